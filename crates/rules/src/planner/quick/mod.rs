//! Reads a task from plain English. `docs/add-bar.md` has the grammar.
//!
//! `phrase` finds what could be a date, a time or a repeat, `choice` decides which of those count, and `chips` gives
//! each its meaning. Whatever is left in doubt becomes a question.

mod amendments;
mod calendar_dates;
mod chips;
mod choice;
mod cursor;
mod dates;
mod extras;
mod half_day;
mod leftovers;
mod meaning;
mod notes;
mod phrase;
mod reading;
mod repeats;
#[cfg(test)]
mod tests;
mod times;
mod unclear;
mod vocabulary;
mod words;

pub use self::meaning::{Meaning, Reader, Recurring, SWAP_KIND, TypedReminder};
pub use self::reading::{Chip, Reading};

use chrono::{NaiveDate, NaiveTime};
use text::Locale;

use self::choice::Line;
use self::cursor::Cursor;
use self::words::Word;
use super::repeat::{End, Repeat, RepeatError};
use super::validate::{self, Invalid};
use super::{Due, Reminder, TaskInput};

impl Reader {
    /// A reader with no time of day or date order, for text that was not just typed on this device.
    pub fn on(today: NaiveDate) -> Self {
        Self { today, now: today.into(), day_start: NaiveTime::MIN, locale: Locale::ENGLISH.without_date_order() }
    }

    pub fn read(self, text: &str, dismissed: &[String]) -> Reading {
        // A longer text is refused for its length, and need not be read.
        let words = if text.chars().nth(2 * validate::TITLE_LIMIT).is_some() { Vec::new() } else { words::split(text) };
        let line = Line { start: Cursor::new(&words, 0, self), phrases: phrase::find(&words, self) };
        let chips = line.chips(dismissed);
        let (title, is_swapped) = (title_without(text, &words, &chips), dismissed.iter().any(|key| key == SWAP_KIND));
        let title = title_of_a_limit(&title, &chips).unwrap_or(title);
        match title.is_empty() {
            true => Reading { title: text.trim().to_owned(), chips: Vec::new(), is_swapped, reader: self },
            false => Reading { title, chips, is_swapped, reader: self },
        }
    }

    /// Reads one task per line, or returns the first error. With several lines, undated tasks go to Someday.
    pub fn read_lines(self, text: &str) -> Result<Vec<TaskInput>, Invalid> {
        let lines = lines_of(text)?;
        if lines.len() < 2 {
            return Ok(vec![self.read(text, &[]).input(Due::Today)?]);
        }
        let named = |line: &str, cause| Invalid::InLine(line.to_owned(), Box::new(cause));
        lines.into_iter().map(|line| self.read_listed(line).map_err(|cause| named(line, cause))).collect()
    }

    /// Reads a reminder as `--remind` takes it: in its printed form, or as the add bar does after "remind".
    pub fn reminder(self, text: &str) -> Result<Reminder, Invalid> {
        let in_words = || {
            let input = self.read(&format!("_ remind {text}"), &[]).input(Due::Today).ok()?;
            (input.title == "_" && input.reminders.len() == 1).then(|| input.reminders[0])
        };
        Reminder::parse(text).or_else(in_words).ok_or_else(|| Invalid::Reminder(text.to_owned()))
    }

    pub fn read_listed(self, line: &str) -> Result<TaskInput, Invalid> {
        let input = self.read(line, &[]).input(Due::Someday)?;
        input.check(self.today, self.locale.week_start).map(|_| input)
    }
}

/// Splits text into lines, removing bullets and blank lines.
pub fn lines_of(text: &str) -> Result<Vec<&str>, Invalid> {
    let lines: Vec<_> = text.split(['\n', '\r']).map(without_bullet).filter(|line| !line.is_empty()).collect();
    if lines.len() > validate::LINE_LIMIT { Err(Invalid::ManyLines(lines.len())) } else { Ok(lines) }
}

/// Parses text that is only a repeat, as `--repeat` takes it.
pub fn repeat(text: &str, today: NaiveDate) -> Result<Repeat, RepeatError> {
    let unreadable = || RepeatError::Unreadable(text.to_owned());
    let words = words::split(text);
    let mut cursor = Cursor::new(&words, 0, Reader::on(today));
    // Here one weekday can only mean each week.
    let mut recurring =
        cursor.attempt(Cursor::repeat).or_else(|| cursor.one_weekday().map(Ok)).ok_or_else(unreadable)??;
    while let Some(amendment) = cursor.attempt(Cursor::amendment) {
        recurring = recurring.amended(&amendment).ok_or_else(unreadable)??;
    }
    match recurring {
        Recurring { target: Some(_), .. } => Err(RepeatError::WithinADay),
        _ if cursor.at < words.len() || cursor.notes.doubt.is_some() || recurring.waits => Err(unreadable()),
        _ => Ok(recurring.starting_on(today)),
    }
}

impl Recurring {
    pub fn starting_on(&self, first: NaiveDate) -> Repeat {
        let until = self.lasts.and_then(|(count, unit)| unit.after(first, count)?.pred_opt());
        Repeat { end: until.map(End::Until).or(self.repeat.end), ..self.repeat.clone() }
    }
}

impl Repeat {
    /// The first matching day from `from`, ignoring the interval. So "every other Friday" starts on the coming Friday.
    #[doc(hidden)]
    pub fn natural_start(&self, from: NaiveDate) -> NaiveDate {
        let each_time = self.rule().map(|rule| super::Rule { interval: 1, ..rule.clone() });
        each_time.and_then(|rule| rule.dates(from, from, NaiveDate::MAX).next()).unwrap_or(from)
    }
}

fn title_without(text: &str, words: &[Word], chips: &[Chip]) -> String {
    let (mut parts, mut from) = (Vec::new(), 0);
    let mut spans: Vec<_> = chips.iter().flat_map(|chip| &chip.spans).collect();
    spans.sort_by_key(|span| span.start);
    for span in spans {
        parts.push(text[from..words[span.start].bytes.start].trim());
        from = words[span.end - 1].bytes.end;
    }
    parts.push(text[from..].trim());
    parts.retain(|part| !part.is_empty());
    let title = parts.join(" ");
    if chips.is_empty() {
        title
    } else {
        title.trim_end_matches([',', ';', ':', '-', '–', ' ']).trim_start_matches("- ").to_owned()
    }
}

/// "At most 2 coffees" is titled "Coffees", and "Days since smoking" "Smoking".
fn title_of_a_limit(title: &str, chips: &[Chip]) -> Option<String> {
    let Some(Chip { meaning: Meaning::Limit(limit), bytes, .. }) = chips.first() else { return None };
    let mut letters = if title.is_empty() { &limit.unit } else { title }.chars();
    (bytes.start == 0).then_some(letters.next()?.to_uppercase().chain(letters).collect())
}

pub fn without_bullet(line: &str) -> &str {
    let line = line.trim().trim_start_matches('\u{feff}');
    let after_number = line.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let numbered =
        after_number.strip_prefix(['.', ')']).filter(|_| (1..=3).contains(&(line.len() - after_number.len())));
    let rest = numbered.or_else(|| line.strip_prefix(['-', '*', '+', '•', '◦', '–', '☐']));
    let line = rest.filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace)).unwrap_or(line).trim();
    ["[ ]", "[]", "[x]", "[X]", "☐", "☑", "☒", "✓", "✔", "✅"]
        .iter()
        .find_map(|tick_box| line.strip_prefix(tick_box))
        .unwrap_or(line)
        .trim()
}
