//! Reads a priority, a start date, reminders and a limit.

use chrono::{NaiveDate, NaiveTime};

use super::Meaning;
use super::cursor::Cursor;
use super::half_day::AmPmContext;
use super::meaning::TypedReminder;
use super::notes::{DayPart, RequiredPosition};
use crate::planner::{Reminder, Target, Unit, validate};
use crate::points::Points;

const BEFORE: &[&str] = &["before", "beforehand", "earlier", "early", "ahead", "in advance", "prior"];

impl Cursor<'_> {
    /// "p1", but not the page in "Read p2".
    pub fn priority(&mut self) -> Option<Meaning> {
        let (is_first, is_a_page) = (self.at == 0 && self.peek()?.typed.starts_with('p'), self.follows("leads-a-page"));
        let priority =
            self.take(|word| validate::priority(word.strip_prefix('p')?).ok().filter(|_| word.len() == 2))?;
        self.counts(if is_first { RequiredPosition::Anywhere } else { RequiredPosition::BeforeABreak });
        (!is_a_page).then_some(Meaning::Priority(priority))
    }

    /// "Start 18 Jan". "Starting 18 Jan" is a start date only beside a due date, since it also begins a repeat.
    pub fn start_date(&mut self) -> Option<Meaning> {
        // A line that begins with "Start" says what to start.
        let lead = (self.at > 0 && !self.follows("articles"))
            .then(|| self.word(&["start", "starting", "starts", "from"]))??;
        self.skip(&["on", "date"]);
        let date = self.date_after_a_lead()?;
        self.counts(RequiredPosition::Anywhere);
        (lead == "start" || self.sees(|cursor| cursor.word(&["due"]))).then_some(Meaning::Start(date))
    }

    /// "Remind me 1 day before and 1 hour before", "remind in 2 hours", "remind friday 9am".
    pub fn reminders(&mut self) -> Option<Meaning> {
        let is_first = self.at == 0;
        let lead = self.word(&["remind me", "remind", "alert me", "with a reminder", "reminder"])?;
        let mut all: Vec<_> = self.attempt(Self::lengths_before).unwrap_or_default();
        // In "Remind me tomorrow to call" and "Send reminder tomorrow", the date is the task's.
        if all.is_empty() && (is_first || lead == "reminder") {
            return None;
        }
        while let Some(more) = self.attempt(|cursor| {
            let is_led = cursor.skip(&["and"]) || all.is_empty();
            cursor.attempt(|cursor| cursor.lengths_before().map(Ok)).or_else(|| is_led.then(|| cursor.moment())?)
        }) {
            match more {
                Ok(more) => all.extend(more),
                Err(question) => return Some(question),
            }
        }
        self.counts(RequiredPosition::Anywhere);
        (!all.is_empty()).then_some(Meaning::Reminders(all))
    }

    /// "The day before", "1 day and 1 hour before".
    fn lengths_before(&mut self) -> Option<Vec<TypedReminder>> {
        let minutes_of = |(count, unit): (u32, Unit)| count.checked_mul(unit.usual_days())?.checked_mul(24 * 60);
        let one = |cursor: &mut Self| {
            let unit = |cursor: &mut Self| cursor.word(&["the"]).and_then(|_| Some((1, cursor.take(Unit::named)?)));
            let days = cursor.attempt(Self::length).or_else(|| cursor.attempt(unit)).and_then(minutes_of);
            days.or_else(|| cursor.attempt(Self::minutes)).or_else(|| cursor.take(Reminder::minutes_in))
        };
        let lengths = self.list(one)?;
        self.word(BEFORE).map(|_| lengths.into_iter().map(TypedReminder::Before).collect())
    }

    /// A date, a time or both. `Err` is the question to ask, if the time could be in the morning or the evening.
    fn moment(&mut self) -> Option<Result<Vec<TypedReminder>, Meaning>> {
        if let Some(at) = self.attempt(Self::in_hours) {
            return Some(Ok(vec![TypedReminder::At(Some(at.date()), at.time())]));
        }
        let day = |cursor: &mut Self| -> Option<NaiveDate> { cursor.due()?.date(cursor.reader.today) };
        let (start, date, clock_start) = (self.at, self.attempt(day), self.at);
        let (clocks, clock_end) = (self.attempt(Self::clocks), self.at);
        let date = date.or_else(|| clocks.as_ref().and_then(|_| self.attempt(day)));
        let Some(clocks) = clocks else {
            let hour = |part| if part == DayPart::Night { 18 } else { 14 };
            let later = self.notes.part.filter(|part| *part != DayPart::Morning);
            let time = later.and_then(|part| NaiveTime::from_hms_opt(hour(part), 0, 0));
            return Some(Ok(vec![TypedReminder::At(Some(date?), time.unwrap_or(Reminder::USUAL_TIME))]));
        };
        let (part, now) = (self.notes.part, self.reader.now);
        let context = AmPmContext { part, title: Vec::new(), date, repeats: false, is_daily: false, now };
        let reworded = |times: Vec<NaiveTime>| {
            let before = Self { at: clock_start, ..*self }.said_since(start);
            let words = ["remind", &before, &super::half_day::in_words(&times), &self.said_since(clock_end)];
            words.into_iter().filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" ")
        };
        Some(match context.settle(&clocks) {
            Ok(times) => Ok(times.into_iter().map(|time| TypedReminder::At(date, time)).collect()),
            Err(readings) => Err(Meaning::Question(readings.map(reworded).into())),
        })
    }

    /// "At most 2 coffees", "max 30 minutes a day", "Days since".
    pub fn limit(&mut self) -> Option<Meaning> {
        let is_first = self.at == 0;
        self.counts(RequiredPosition::Anywhere);
        if is_first && self.skip(&["days since", "days without"]) {
            return self.peek().map(|_| Meaning::Limit(Target::new(Points::ZERO, "")));
        }
        let lead = self.word(&["at most", "no more than", "maximum", "max"])?;
        let amount =
            self.take(|word| validate::amount(word).ok()).or_else(|| Some(Points::whole(self.number()?.into())))?;
        let (each_day, start) = (|cursor: &mut Self| cursor.word(&["a day", "per day"]), self.at);
        while self.at < start + 3 && !self.is_before_a_break() && !self.sees(|cursor| cursor.word(&["a", "per"])) {
            self.at += 1;
        }
        let unit = self.said_since(start);
        let ends_here = self.peek().is_none() || self.sees(Self::mark);
        let is_daily = self.attempt(each_day).is_some() || self.sees(|cursor| cursor.word(&["daily", "every day"]));
        // "Buy a gift, at most 20 pounds" is no habit, and in "Paracetamol max 4 a day" the number is a warning.
        let is_a_dose = self.words.iter().any(|word| word.is_among("medicines"));
        ((is_daily || is_first && ends_here && lead != "max") && !is_a_dose)
            .then(|| Meaning::Limit(Target::new(amount, unit)))
    }
}
