//! Phrases that speak of time, and that people mean in more than one way.

use chrono::Month;

use super::cursor::Cursor;
use super::notes::RequiredPosition;
use super::words::digits;
use crate::planner::Unit;

/// Ambiguous phrases, each with suggested rewordings.
const UNCLEAR: [(&[&str], &[&str]); 5] = [
    (&["biweekly", "bi-weekly"], &["every 2 weeks", "twice a week"]),
    (&["bimonthly", "bi-monthly"], &["every 2 months", "twice a month"]),
    (&["twice a year", "twice yearly", "2 times a year", "2x a year", "biannually"], &["every 6 months"]),
    (&["every school day", "on school days", "every schoolday"], &["every weekday"]),
    (
        &["every school night", "on school nights", "every weeknight", "weeknights"],
        &["every sun-thu night", "every weekday night"],
    ),
];

impl Cursor<'_> {
    /// Reads an ambiguous phrase, and returns suggested rewordings. The list may be empty.
    pub fn unclear(&mut self) -> Option<Vec<String>> {
        self.counts(RequiredPosition::BeforeABreak);
        if let Some((_, clearer)) = UNCLEAR.iter().find(|(said, _)| self.skip(said)) {
            return Some(clearer.iter().map(|words| words.to_string()).collect());
        }
        let readers = [
            Self::either,
            Self::every_second,
            Self::vague_count,
            Self::whole_month,
            Self::days_away,
            Self::rate,
            Self::tom,
        ];
        readers.into_iter().find_map(|read| self.attempt(read))
    }

    pub fn said_since(&self, start: usize) -> String {
        self.words[start..self.at].iter().map(|word| word.typed).collect::<Vec<_>>().join(" ")
    }

    /// "Tuesday or Wednesday".
    fn either(&mut self) -> Option<Vec<String>> {
        let start = self.at;
        self.due()?;
        let (first, middle) = (self.said_since(start), self.word(&["or"]).map(|_| self.at)?);
        self.due().map(|_| vec![first, self.said_since(middle)])
    }

    /// "Every second Tuesday".
    fn every_second(&mut self) -> Option<Vec<String>> {
        self.word(&["every second"])?;
        let start = self.at;
        self.weekday()?;
        let day = self.said_since(start);
        self.counts(RequiredPosition::Anywhere);
        Some(vec![format!("every other {day}"), format!("2nd {day} of the month")])
    }

    /// "Every few weeks", "in 2-3 days", "every 2 weekdays", "3 times a year".
    fn vague_count(&mut self) -> Option<Vec<String>> {
        let lead = self.word(&["every", "in a", "in", "a"]).map(|lead| if lead == "every" { lead } else { "in" });
        let joined = self.take(|word| word.split_once('-').and_then(|(least, most)| digits(least).zip(digits(most))));
        let spelt =
            |cursor: &mut Self| Some((cursor.number()?, cursor.word(&["to", "or"]).and_then(|_| cursor.number())?));
        let counts = match joined.or_else(|| self.attempt(spelt)) {
            Some((least, most)) => [least, most],
            None if self.skip(&["few", "several"]) => [3, 4],
            None if lead == Some("every") => {
                let counts_workdays = self.number().is_some() || self.skip(&["other"]);
                return (counts_workdays && self.skip(super::dates::WORKDAY)
                    || self.skip(&["so often", "now and then"]))
                .then(Vec::new);
            }
            None => {
                return self.number().and_then(|_| self.word(&["times a year", "times per year"])).map(|_| Vec::new());
            }
        };
        if self.skip(&["times a", "times per", "x a"]) {
            let unit = self.take(Unit::named)?;
            return Some(counts.map(|count| format!("{count} times a {}", unit.name())).into());
        }
        let (lead, unit) = (lead?, self.unit()?);
        Some(counts.map(|count| format!("{lead} {count} {}s", unit.name())).into())
    }

    /// "In March", "by March", "every March".
    fn whole_month(&mut self) -> Option<Vec<String>> {
        let lead =
            self.word(&["sometime in", "in early", "in late", "in", "by", "before", "next", "every", "early", "late"])?;
        let month = Month::try_from(self.month()? as u8).ok()?.name();
        let month = self.year().map_or(month.to_owned(), |year| format!("{month} {year}"));
        self.counts(RequiredPosition::AtTheEnd);
        Some(match lead {
            "every" => vec![format!("every 1 {month}")],
            _ => vec![format!("1 {month}"), format!("end of {month}")],
        })
    }

    /// "Camping Friday to Sunday" is one trip, or three days of each week.
    fn days_away(&mut self) -> Option<Vec<String>> {
        self.skip(&["from"]);
        let start = self.at;
        let first = self.weekday().filter(|day| *day != chrono::Weekday::Mon)?;
        self.word(&["to"]).and_then(|_| self.weekday())?;
        Some(vec![format!("on {first}"), format!("every {}", self.said_since(start))])
    }

    /// "Save £20 a week" repeats, and "Cancel the gym, £30 a month" does not.
    fn rate(&mut self) -> Option<Vec<String>> {
        self.follows_an_amount().then(|| self.word(&["a", "per"]))??;
        let unit = self.take(Unit::named).filter(|unit| matches!(unit, Unit::Week | Unit::Month))?;
        self.counts(RequiredPosition::AtTheEnd);
        Some(vec![format!("every {}", unit.name())])
    }

    /// "tom" is Todoist's short word for tomorrow, but is also a name.
    fn tom(&mut self) -> Option<Vec<String>> {
        let could_be_a_date = self.at > 1 && self.peek()?.typed == "tom" && !self.follows("leads-a-name");
        self.counts(RequiredPosition::AtTheEnd);
        self.word(&["tom"]).filter(|_| could_be_a_date).map(|_| vec!["tomorrow".to_owned()])
    }
}
