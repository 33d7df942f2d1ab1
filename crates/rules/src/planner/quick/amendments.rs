//! Reads phrases that change a repeat, anywhere in the line: an end, days to leave out, or "after done".

use chrono::Weekday;

use super::Recurring;
use super::cursor::Cursor;
use super::notes::RequiredPosition;
use crate::planner::repeat::{End, Pattern, RepeatError, Rule, Unit};

const AFTER_DONE: &[&str] = &[
    "after done",
    "after completion",
    "after completed",
    "after completing",
    "after it is done",
    "after it's done",
    "after finishing",
    "after last done",
    "after last time",
    "after the last time",
    "after the last one",
    "after i last did it",
    "after i do it",
    "after i did it",
    "after i've done it",
    "after doing it",
    "after i finish",
    "from completion",
    "from when i last did it",
    "from when it's done",
    "from when i do it",
    "from last done",
    "from last time",
    "from the last time",
    "since last done",
    "since the last time",
    "since i last did it",
    "when done",
];

#[derive(Clone, Debug)]
pub(super) enum Amendment {
    End(End),
    Lasts(u32, Unit),
    Except(Vec<Weekday>),
    AfterDone,
}

impl Cursor<'_> {
    /// "After done", "after the last watering".
    pub fn says_after_done(&mut self) -> Option<()> {
        if self.skip(AFTER_DONE) {
            return Some(());
        }
        self.word(&["after", "since", "from"])
            .and_then(|_| self.word(&["the last", "last", "i last", "the previous"]))?;
        let is_a_date = self.sees(Self::weekday) || self.sees(Self::unit) || self.sees(Self::named_part);
        self.take(Some)?;
        self.skip(&["it", "them"]);
        (!is_a_date && self.is_before_a_break()).then_some(())
    }

    pub fn amendment(&mut self) -> Option<Amendment> {
        self.counts(RequiredPosition::Anywhere);
        if self.attempt(Self::says_after_done).is_some() {
            return Some(Amendment::AfterDone);
        }
        // With no repeat, "The offer ends 30 June" names its date.
        let repeats = |cursor: &Self| (0..cursor.words.len()).any(|at| Self { at, ..*cursor }.sees(Self::repeat));
        let ends =
            self.attempt(|cursor| cursor.word(&["ending on", "ending", "ends on", "ends"]).filter(|_| repeats(cursor)));
        if ends.is_some() || self.skip(&["up until", "until", "through"]) {
            return Some(Amendment::End(End::Until(self.date_after_a_lead()?)));
        }
        if self.skip(&[
            "except for",
            "except",
            "but not",
            "apart from",
            "excluding",
            "other than",
            "not",
            "but",
            "bar",
            "skip",
        ]) {
            self.skip(&["on the", "at the", "on", "at", "the"]);
            let mut days = self.weekdays()?;
            days.extend(
                self.attempt(|cursor| cursor.word(&["or"]).and_then(|_| cursor.weekdays())).unwrap_or_default(),
            );
            return Some(Amendment::Except(days));
        }
        let is_led = self.skip(&["for the next", "for next", "for"]);
        if let Some((count, unit)) = self.attempt(Self::length).filter(|_| is_led) {
            return Some(Amendment::Lasts(count, unit));
        }
        let count = self.number()?;
        match self.word(&["nights", "mornings", "evenings", "times", "time", "sessions", "payments"])? {
            "nights" | "mornings" | "evenings" => is_led.then_some(Amendment::Lasts(count, Unit::Day)),
            _ => {
                self.counts(if is_led { RequiredPosition::Anywhere } else { RequiredPosition::BesideAnother });
                Some(Amendment::End(End::Count(count)))
            }
        }
    }
}

impl Recurring {
    /// Applies the amendment to this repeat. `None` if it does not fit this repeat.
    pub(super) fn amended(&self, amendment: &Amendment) -> Option<Result<Self, RepeatError>> {
        let (mut new, has_end) = (self.clone(), self.repeat.end.is_some() || self.lasts.is_some());
        match (amendment, &self.repeat.pattern) {
            (Amendment::End(end), _) if !has_end => new.repeat.end = Some(*end),
            (Amendment::Lasts(count, unit), _) if !has_end => new.lasts = Some((*count, *unit)),
            (Amendment::AfterDone, Pattern::Dates(rule)) if rule.is_plain() => {
                new.repeat.pattern = Pattern::AfterDone(rule.interval, rule.unit);
            }
            (Amendment::AfterDone, Pattern::Dates(_)) => new.waits = true,
            (Amendment::Except(left_out), Pattern::Dates(rule)) => {
                let all = || std::iter::successors(Some(Weekday::Mon), |day| Some(day.succ())).take(7).collect();
                let mut days: Vec<_> = match rule.unit {
                    Unit::Day if self.repeat.is_daily() => all(),
                    Unit::Week if !rule.is_plain() => rule.weekdays.iter().map(|(_, day)| *day).collect(),
                    _ => return None,
                };
                days.retain(|day| !left_out.contains(day));
                if days.is_empty() {
                    return Some(Err(RepeatError::Never));
                }
                new.repeat.pattern = Pattern::Dates(Box::new(Rule { interval: rule.interval, ..Rule::on(&days) }));
            }
            _ => return None,
        }
        Some(new.repeat.check().map(|()| new))
    }
}
