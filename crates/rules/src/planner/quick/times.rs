//! Times of day as they are said, which may leave open whether it is morning or evening.

use chrono::{NaiveDateTime, TimeDelta};

use super::cursor::Cursor;
use super::notes::{DayPart, RequiredPosition};
use super::words::digits;
use crate::planner::validate;

const LEADS: &[&str] = &[
    "at around",
    "at about",
    "due at",
    "due by",
    "starting at",
    "at",
    "by",
    "@",
    "around",
    "before",
    "after",
    "from",
    "between",
    "due",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TypedTime {
    pub hour: u32,
    pub minute: u32,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// "7pm", "noon": am or pm is known, and the hour is on the 24-hour clock.
    Settled,
    /// "07:30", "19:30": a 24-hour time. Other times in the same list are read as 24-hour too.
    Digital,
    /// "7:30".
    WithColon,
    /// "7.30", which is as often a price.
    WithDot,
    /// "Half past seven", "7 o’clock".
    Spoken,
    /// "7".
    Bare,
}

impl TypedTime {
    pub fn is_open(self) -> bool {
        !matches!(self.form, Form::Settled | Form::Digital)
    }

    pub fn settled(self, part: DayPart) -> Self {
        let is_after_noon = part == DayPart::Afternoon || part == DayPart::Night && (5..12).contains(&self.hour);
        let hour = self.hour % 12 + 12 * u32::from(is_after_noon);
        if self.is_open() { Self { hour, form: Form::Settled, ..self } } else { self }
    }

    /// "7", "7:30", "7.30", "730pm", "19h30", "7ish".
    fn of(word: &str) -> Option<Self> {
        // "7:30p". Alone, "7p" is as often pence.
        let word = if word.contains(':') && word.ends_with(['a', 'p']) { &format!("{word}m") } else { word };
        let word = word.trim_start_matches('@').trim_end_matches("ish").trim_end_matches('-').replace(".m", "m");
        let half = ["am", "pm"].into_iter().find(|half| word.ends_with(half));
        let hours_mark = ["hrs", "h"].into_iter().find(|mark| word.ends_with(mark) && word.len() > 3 + mark.len());
        let figures = &word[..word.len() - half.or(hours_mark).map_or(0, str::len)];
        let (hour, minute, form) = match figures.split_once([':', '.', 'h']) {
            Some((hour, minute)) if figures.contains('.') => (hour, minute, Form::WithDot),
            Some((hour, minute)) if figures.contains(':') || hour.len() == 2 => (hour, minute, Form::WithColon),
            Some(_) => return None,
            None if figures.len() > 2 => {
                figures.split_at_checked(figures.len() - 2).map(|(a, b)| (a, b, Form::Bare))?
            }
            None => (figures, "00", Form::Bare),
        };
        let is_digital = hour.len() == 2 && hour.starts_with('0') || digits(hour)? > 12 || hour == "0";
        let clock = Self { hour: digits(hour)?, minute: digits(minute).filter(|_| minute.len() == 2)?, form };
        (clock.hour < 24 && clock.minute < 60 && hour.len() <= 2).then_some(())?;
        Some(match half {
            Some(half) => clock.with_half(half)?,
            None if is_digital && (form == Form::WithColon || hours_mark.is_some()) => {
                Self { form: Form::Digital, ..clock }
            }
            None => clock,
        })
    }

    fn with_half(self, half: &str) -> Option<Self> {
        let hour = match (self.hour, half) {
            (13.., "am") => return None,
            (hour, "am") => hour % 12,
            (hour, _) => hour % 12 + 12,
        };
        Some(Self { hour, form: Form::Settled, ..self })
    }
}

impl Cursor<'_> {
    /// The "morning" of "tomorrow morning".
    pub fn part_of_day(&mut self) -> Option<()> {
        self.notes.part = Some(self.named_part()?);
        Some(())
    }

    pub fn named_part(&mut self) -> Option<DayPart> {
        let names: [(&[_], _); 3] = [
            (&["morning", "mornings", "am", "first thing"], DayPart::Morning),
            (&["afternoon", "afternoons", "pm", "lunchtime"], DayPart::Afternoon),
            (&["evening", "evenings", "night", "nights"], DayPart::Night),
        ];
        names.into_iter().find(|(names, _)| self.skip(names)).map(|(_, part)| part)
    }

    pub fn in_a_part_of_day(&mut self) -> Option<()> {
        self.word(&["in the", "at"])?;
        self.counts(RequiredPosition::BesideAnother);
        self.part_of_day().filter(|()| self.is_before_a_break())
    }

    /// "In 2 hours", "in half an hour", "90 minutes from now".
    pub fn in_hours(&mut self) -> Option<NaiveDateTime> {
        let is_led = self.skip(&["in about", "in"]);
        let minutes: u32 = self.list(Self::minutes)?.into_iter().try_fold(0, u32::checked_add)?;
        (self.skip(&["from now", "time"]) || is_led).then_some(())?;
        // "Run 5k in 30 minutes" is a goal.
        let is_a_distance = |word: &super::words::Word| {
            ["km", "miles", "mile", "laps", "lengths", "marathon"].contains(&word.lower.as_str())
                || word.lower.strip_suffix("km").or(word.lower.strip_suffix('k')).and_then(digits).is_some()
        };
        (!self.words[..self.at].iter().any(is_a_distance)).then_some(())?;
        self.counts(RequiredPosition::Anywhere);
        let instant = self.reader.now.checked_add_signed(TimeDelta::minutes(minutes.into()))?;
        validate::plausible(instant.date()).ok().map(|date| date.and_time(validate::whole_minute(instant.time())))
    }

    /// A length of hours or minutes.
    pub fn minutes(&mut self) -> Option<u32> {
        let spoken = [("an hour and a half", 90), ("half an hour", 30), ("half hour", 30), ("a half hour", 30)];
        let spoken =
            spoken.into_iter().chain([("an hour", 60), ("a couple of hours", 120), ("a quarter of an hour", 15)]);
        if let Some((_, minutes)) = spoken.into_iter().find(|(words, _)| self.skip(&[words])) {
            return Some(minutes);
        }
        let joined = |word: &'_ str| {
            let (count, unit) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
            Some((count.parse::<f32>().ok().filter(|count| (0.1..100_000.0).contains(count))?, unit.to_owned()))
        };
        let (count, unit) = self.take(joined).or_else(|| Some((self.number()? as f32, String::new())))?;
        let unit = if unit.is_empty() { self.take(Some)? } else { &unit };
        match unit.strip_suffix('s').unwrap_or(unit) {
            "hour" | "hr" | "h" => Some((count * 60.0).round() as u32),
            "minute" | "min" => Some(count.round() as u32),
            _ => None,
        }
    }

    /// Reads one time, a list of times, or a range. Only a range's start is kept.
    pub fn clocks(&mut self) -> Option<Vec<TypedTime>> {
        let (before, lead) = (*self, self.word(LEADS));
        let lead = lead.or(self.peek()?.lower.starts_with('@').then_some("@"));
        let first_word = self.peek()?;
        let mut clocks = match self.attempt(|cursor| cursor.range(lead)) {
            Some(start) => vec![start],
            None if lead == Some("between") => return None,
            None => vec![self.clock(lead)?],
        };
        while let Some(next) = self.attempt(|cursor| cursor.next_clock().filter(|_| !cursor.notes.is_range)) {
            clocks.push(next);
        }
        if self.attempt(|cursor| cursor.word(&["for"]).and_then(|_| cursor.list(Self::minutes))).is_some() {
            self.notes.is_range = true;
        }
        let first = clocks[0];
        let is_clear =
            clocks.iter().any(|clock| !clock.is_open() || matches!(clock.form, Form::WithColon | Form::Spoken));
        // "0730 and 1930", but not the "0345" of a telephone number.
        let is_clear = is_clear || clocks.len() > 1 && first_word.lower.len() == 4 && first_word.lower.starts_with('0');
        let is_named = first_word.lower.starts_with(char::is_alphabetic) && !first.is_open() && lead.is_none();
        if lead.is_none() && before.is_in_a_reference(first) {
            return None;
        }
        let firmness = match (lead, first.form) {
            _ if is_named => RequiredPosition::BeforeABreak,
            _ if is_clear => RequiredPosition::Anywhere,
            (Some("at" | "@" | "at around" | "at about"), Form::WithDot) if first.hour > 0 => {
                RequiredPosition::Anywhere
            }
            (None, Form::Bare) if !self.notes.is_range && first_word.lower.len() < 4 => return None,
            (None | Some("from" | "after" | "due"), _) => RequiredPosition::BesideAnother,
            _ if !self.is_before_a_break() && !self.sees(Self::due) && !self.sees(Self::repeat) => {
                // "Tonight at 8 sew the labels", but not "Friday at 8 Mill Road".
                let is_an_address = self.words[self.at..].iter().take(3).any(|word| word.is_among("streets"));
                (matches!(lead, Some("at" | "@")) && first.hour <= 12 && !is_an_address)
                    .then_some(RequiredPosition::BesideAnother)?
            }
            // These are not times: "Keep the heating at 19", "Bake at 200", "Raise the dose by 5".
            _ if first_word.lower.len() == 3 && first.hour < 6 && first.form == Form::Bare => return None,
            _ if first.hour > 12 && first_word.lower.len() == 2 || self.words[0].is_among("measures") => {
                RequiredPosition::BesideAnother
            }
            _ => RequiredPosition::Anywhere,
        };
        // These are not times: "Read 1984 tonight", "invoice 1042 by Friday", "2025 tax return".
        let is_odd =
            first.minute % 5 != 0 || first.hour == 20 && (20..40).contains(&first.minute) && first.minute != 30;
        let is_figures = first.form == Form::Bare && first_word.lower.len() > 2 && !self.notes.is_range;
        (!(is_figures && is_odd || first.form == Form::WithDot && lead.is_none() && is_odd)).then_some(())?;
        self.counts(firmness);
        let is_digital = |clock: TypedTime| clock.hour > 12 || clock.hour == 0 || first_word.lower.starts_with('0');
        let settle = |clock: TypedTime| {
            if clock.is_open() && is_digital(clock) { TypedTime { form: Form::Digital, ..clock } } else { clock }
        };
        Some(clocks.into_iter().map(settle).collect())
    }

    /// Whether the number is a reference and not a time: "Chapter 3:16", "room 4.15", "Romans 8:28".
    fn is_in_a_reference(&self, clock: TypedTime) -> bool {
        let is_studied = self.at > 1 && self.words[self.at - 2].is_among("studies");
        let is_a_verse =
            self.follows("books") || self.follows("books-or-people") && (is_studied || !clock.minute.is_multiple_of(5));
        clock.form != Form::Settled && (self.follows("labels") || is_a_verse)
    }

    /// A time that could be nothing else.
    pub fn clear_clock(&mut self) -> Option<TypedTime> {
        let joined = self.take(|word| TypedTime::of(word.rsplit_once('-')?.1));
        joined.or_else(|| self.plain_clock()).filter(|clock| clock.form != Form::Bare)
    }

    fn next_clock(&mut self) -> Option<TypedTime> {
        let is_joined = self.skip(&["and again at", "and at", "and then", "and", "then", "/"]);
        let is_listed = is_joined || self.previous().is_none();
        let clock = self.clock(None).filter(|_| !self.sees(Self::month))?;
        let is_alone = self.is_before_a_break() || self.sees(Self::repeat) || self.sees(Self::due);
        (clock.form != Form::Bare || is_listed && is_alone).then_some(clock)
    }

    /// "6-7pm", "2pm to 3pm", "between 10 and 12".
    fn range(&mut self, lead: Option<&str>) -> Option<TypedTime> {
        let joined = self.take(|word| {
            let (start, end) = word.split_once('-')?;
            // "7a-7p".
            let ending =
                if [start, end].iter().all(|time| time.ends_with(['a', 'p'])) && word.contains('p') { "m" } else { "" };
            TypedTime::of(&format!("{start}{ending}")).zip(TypedTime::of(&format!("{end}{ending}")))
        });
        let (start, end) = match joined {
            Some((start, end)) => (start, self.with_what_follows(end)?),
            None => {
                let start = self.clock(lead)?;
                self.word(if lead == Some("between") { &["and"] } else { &["to", "-", "until"] })?;
                // "At 10 to 3" is one time.
                let is_minutes = start.form == Form::Bare && lead == Some("at") && start.hour % 5 == 0;
                (start, self.clock(None).filter(|_| !is_minutes)?)
            }
        };
        let counts_things = end.form == Form::Bare && (self.sees(Self::unit) || self.sees(Self::month));
        self.notes.is_range = (!counts_things).then_some(true)?;
        let afternoon = start.settled(DayPart::Afternoon);
        Some(match end.form {
            Form::Digital if start.is_open() => TypedTime { form: Form::Digital, ..start },
            Form::Settled if afternoon.hour <= end.hour => afternoon,
            Form::Settled if start.hour % 12 <= end.hour => start.settled(DayPart::Morning),
            Form::Settled => afternoon,
            // "8-4" is a working day.
            _ if start.is_open() && (6..12).contains(&start.hour) && end.hour % 12 < start.hour && end.hour <= 12 => {
                TypedTime { form: if start.form == Form::Bare { Form::WithDot } else { start.form }, ..start }
            }
            _ => start,
        })
    }

    fn clock(&mut self, lead: Option<&str>) -> Option<TypedTime> {
        let settled = |hour, minute| Some(TypedTime { hour, minute, form: Form::Settled });
        if self.skip(&["noon", "midday", "12 noon", "12 midday"]) {
            return settled(12, 0);
        }
        if self.skip(&["midnight", "12 midnight"]) {
            self.notes.part = Some(DayPart::Night);
            return if matches!(lead, Some("by" | "before" | "due" | "due by")) {
                settled(23, 59)
            } else {
                settled(0, 0)
            };
        }
        let clock = self.attempt(|cursor| cursor.spoken_clock(lead.is_some())).or_else(|| self.plain_clock())?;
        let part = self.attempt(|cursor| cursor.word(&["in the", "at"]).and_then(|_| cursor.named_part()));
        self.notes.part = self.notes.part.or(part.filter(|part| *part == DayPart::Night));
        Some(part.map_or(clock, |part| clock.settled(part)))
    }

    fn plain_clock(&mut self) -> Option<TypedTime> {
        let clock = self.take(TypedTime::of).or_else(|| {
            let hour = self.number().filter(|hour| (1..=12).contains(hour))?;
            let minute = self.attempt(|cursor| cursor.number().filter(|minute| (10..60).contains(minute)));
            Some(TypedTime {
                hour,
                minute: minute.unwrap_or(0),
                form: if minute.is_some() { Form::WithDot } else { Form::Bare },
            })
        })?;
        // "7 30 pm".
        let minute = self.attempt(|cursor| {
            let minute = cursor.take(|word| Some(word).filter(|word| word.len() == 2).and_then(digits))?;
            (clock.form == Form::Bare && minute < 60 && cursor.sees(|cursor| cursor.word(&["am", "pm"])))
                .then_some(minute)
        });
        self.with_what_follows(TypedTime { minute: minute.unwrap_or(clock.minute), ..clock })
    }

    fn with_what_follows(&mut self, clock: TypedTime) -> Option<TypedTime> {
        let clock = if self.skip(&["o'clock", "o clock"]) { TypedTime { form: Form::Spoken, ..clock } } else { clock };
        let clock = self.word(&["am", "pm"]).map_or(Some(clock), |half| clock.with_half(half));
        self.skip(&["sharp", "ish"]);
        clock
    }

    /// "Half past 3", "quarter to 9", "half 7".
    fn spoken_clock(&mut self, is_led: bool) -> Option<TypedTime> {
        let named = self.word(&["half", "a quarter", "quarter"]).map(|name| if name == "half" { 30 } else { 15 });
        let minutes = named.or_else(|| self.number().filter(|minutes| [5, 10, 20, 25].contains(minutes)))?;
        let way = self.word(&["past", "after", "to"]);
        (way.is_some() || minutes == 30).then_some(())?;
        (named.is_some() || is_led || way == Some("past")).then_some(())?;
        let hour = self.plain_clock().filter(|clock| clock.minute == 0)?;
        // "Half 2 onions" is not a time.
        (way.is_some() || self.is_before_a_break() || self.sees(Self::due)).then_some(())?;
        let form = if hour.is_open() { Form::Spoken } else { hour.form };
        Some(match way {
            Some("to") if hour.is_open() => TypedTime { hour: (hour.hour + 10) % 12 + 1, minute: 60 - minutes, form },
            Some("to") => TypedTime { hour: (hour.hour + 23) % 24, minute: 60 - minutes, form },
            _ => TypedTime { minute: minutes, form, ..hour },
        })
    }
}
