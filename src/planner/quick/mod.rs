//! Reads a task from plain English. `docs/add-bar.md` has the grammar.

mod dates;
mod repeats;
#[cfg(test)]
mod tests;
mod words;

use std::mem::discriminant;
use std::ops::Range;

use chrono::{NaiveDate, NaiveTime, Weekday};

use self::words::{Cursor, Word};
use super::repeat::{End, Fault, Repeat, Unit};
use super::typed::{self, Invalid};
use super::{Due, Target, TaskInput};
use crate::hero::{Attribute, Difficulty};
use crate::points::Points;
use crate::text::text;

pub(crate) const LINE_LIMIT: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Due(Due),
    Times(Vec<NaiveTime>),
    Repeat(Result<Recurring, Fault>),
    Tag(String),
    Attribute(Attribute),
    Difficulty(Difficulty),
    Flag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recurring {
    pub repeat: Repeat,
    /// Times a day.
    pub target: Option<u32>,
    /// How long it goes on, from a first date that may be named elsewhere.
    lasts: Option<(u32, Unit)>,
}

/// Words that were understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chip {
    /// In lower case, as [`Reader::read`] takes them to leave them in the title.
    pub words: String,
    pub meaning: Meaning,
    span: Range<usize>,
    /// A repeat's end, where other chips stand between the two.
    later_span: Option<Range<usize>>,
    /// Such as "sun" or "weekly", which are more often part of a title, unless they end it.
    only_at_end: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub title: String,
    pub chips: Vec<Chip>,
    today: NaiveDate,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Reader {
    pub today: NaiveDate,
    pub week_start: Weekday,
}

/// After one of these, "sun" and "weekly" are plain words.
const LEADS_A_NOUN: &[&str] = &[
    "the", "a", "an", "my", "our", "your", "his", "her", "their", "its", "of", "about", "for", "some", "last", "black",
    "good", "palm", "easter",
];

impl Reader {
    pub fn read(self, text: &str, dismissed: &[String]) -> Reading {
        // A longer text is refused for its length, and need not be read.
        let words = if text.len() > 8 * typed::TITLE_LIMIT { Vec::new() } else { words::split(text) };
        let chips = self.find_chips(&words);

        let later_spans: Vec<_> = chips.iter().filter_map(|chip| chip.later_span.clone()).collect();
        let (mut kept, mut end) = (Vec::<Chip>::new(), words.len());
        for chip in chips.into_iter().rev() {
            end = later_spans.iter().find(|span| span.end == end).map_or(end, |span| span.start);
            let follows_a_lead =
                chip.span.start > 0 && LEADS_A_NOUN.contains(&words[chip.span.start - 1].lower.as_str());
            let is_at_end = chip.span.end == end;
            let is_second = !matches!(chip.meaning, Meaning::Tag(_) | Meaning::Times(_))
                && kept.iter().any(|later| discriminant(&later.meaning) == discriminant(&chip.meaning));
            if !is_second && (!chip.only_at_end || is_at_end && !follows_a_lead) {
                // Tapping one chip away leaves the others as they are.
                end = if is_at_end { chip.span.start } else { end };
                kept.splice(..0, Some(chip).filter(|chip| !dismissed.contains(&chip.words)));
            }
        }

        let title = title_without(text, &words, &kept);
        match title.is_empty() {
            true => Reading { title: text.trim().to_owned(), chips: Vec::new(), today: self.today },
            false => Reading { title, chips: kept, today: self.today },
        }
    }

    /// A task for each line. In a list, one that says nothing of when goes to Someday.
    pub fn read_lines(self, text: &str, dismissed: &[String]) -> Result<Vec<TaskInput>, Invalid> {
        let lines: Vec<_> = text.split(['\n', '\r']).map(without_bullet).filter(|line| !line.is_empty()).collect();
        if lines.len() > LINE_LIMIT {
            return Err(Invalid::ManyLines(lines.len()));
        }
        if lines.len() < 2 {
            return Ok(vec![self.read(text, dismissed).input(Due::Today)?]);
        }
        let read = |line: &str| {
            let input = self.read(line, dismissed).input(Due::Someday)?;
            input.check(self.today, self.week_start).map(|_| input)
        };
        let named = |line: &str, cause| Invalid::InLine(line.to_owned(), Box::new(cause));
        lines.into_iter().map(|line| read(line).map_err(|cause| named(line, cause))).collect()
    }

    fn find_chips(self, words: &[Word]) -> Vec<Chip> {
        let (mut chips, mut start) = (Vec::new(), 0);
        while start < words.len() {
            if let Some(after) = end_the_repeat(&mut chips, Cursor::new(words, start, self)) {
                start = after;
                continue;
            }
            let readers = [Cursor::mark, Cursor::repeat, Cursor::due, Cursor::times];
            let found = readers.into_iter().find_map(|read| {
                let mut cursor = Cursor::new(words, start, self);
                read(&mut cursor).map(|meaning| (meaning, cursor))
            });
            let Some((meaning, Cursor { at, only_at_end, .. })) = found else {
                start += 1;
                continue;
            };
            let said = words[start..at].iter().map(|word| word.lower.as_str()).collect::<Vec<_>>().join(" ");
            chips.push(Chip { words: said, meaning, span: start..at, later_span: None, only_at_end });
            start = at;
        }
        chips
    }
}

/// In "daily 8am until 5 April", the end belongs to the repeat. Returns the word after it.
fn end_the_repeat(chips: &mut [Chip], mut cursor: Cursor) -> Option<usize> {
    let (start, mut next) = (cursor.at, cursor.at);
    let mut run =
        chips.iter_mut().rev().take_while(|chip| std::mem::replace(&mut next, chip.span.start) == chip.span.end);
    let chip = run.find(|chip| matches!(chip.meaning, Meaning::Repeat(_)))?;
    let Meaning::Repeat(Ok(mut recurring @ Recurring { lasts: None, repeat: Repeat { end: None, .. }, .. })) =
        chip.meaning.clone()
    else {
        return None;
    };
    cursor.end(&mut recurring)?;
    chip.meaning = Meaning::Repeat(recurring.repeat.check().map(|()| recurring));
    (chip.later_span, chip.only_at_end) = (Some(start..cursor.at), false);
    Some(cursor.at)
}

/// A repeat alone, as `--repeat` takes it.
pub(super) fn repeat(text: &str, today: NaiveDate) -> Result<Repeat, Fault> {
    let words = words::split(text);
    let mut cursor = Cursor::new(&words, 0, Reader { today, week_start: Weekday::Mon });
    // Here one weekday can only mean each week.
    let meaning = cursor.attempt(Cursor::repeat).or_else(|| Some(Meaning::Repeat(Ok(cursor.one_weekday()?))));
    match meaning {
        Some(Meaning::Repeat(Err(fault))) => Err(fault),
        Some(Meaning::Repeat(Ok(Recurring { target: Some(_), .. }))) => Err(Fault::WithinADay),
        Some(Meaning::Repeat(Ok(recurring))) if cursor.at == words.len() => Ok(recurring.starting_on(today)),
        _ => Err(Fault::Unreadable(text.to_owned())),
    }
}

impl Recurring {
    pub fn starting_on(&self, first: NaiveDate) -> Repeat {
        let until = self.lasts.and_then(|(count, unit)| unit.after(first, count)?.pred_opt());
        Repeat { end: until.map(End::Until).or(self.repeat.end), ..self.repeat.clone() }
    }
}

impl Reading {
    /// `undated` is for a task that says nothing of when.
    pub fn input(&self, undated: Due) -> Result<TaskInput, Invalid> {
        let (mut input, mut due, mut recurring) = (TaskInput::new(&self.title), None, None);
        for chip in &self.chips {
            match &chip.meaning {
                Meaning::Due(named) => due = Some(*named),
                Meaning::Times(times) => input.alarms.extend(times),
                Meaning::Repeat(read) => recurring = Some(read.clone().map_err(Invalid::Repeat)?),
                Meaning::Tag(tag) => input.tags.push(tag.clone()),
                Meaning::Attribute(attribute) => input.attribute = Some(*attribute),
                Meaning::Difficulty(difficulty) => input.difficulty = *difficulty,
                Meaning::Flag => input.flagged = true,
            }
        }
        input.due_time = input.alarms.first().copied();
        input.due = due.unwrap_or(if recurring.is_some() || input.due_time.is_some() { Due::Today } else { undated });
        if let (Some(recurring), Some(from)) = (&recurring, input.due.date(self.today)) {
            let first = recurring.repeat.natural_start(from);
            input.due = if first == self.today { Due::Today } else { Due::On(first) };
            input.repeat = Some(recurring.starting_on(first));
            input.target = recurring.target.map(|times| Target::new(Points::whole(times.into()), text!("unit-times")));
        } else {
            input.repeat = recurring.map(|recurring| recurring.repeat);
        }
        Ok(input)
    }
}

impl Repeat {
    /// "Every other Friday" means the coming Friday, though the rule alone would count its weeks from this one.
    pub(crate) fn natural_start(&self, from: NaiveDate) -> NaiveDate {
        let each_time = self.rule().map(|rule| super::Rule { interval: 1, ..rule.clone() });
        each_time.and_then(|rule| rule.dates(from, from, NaiveDate::MAX).next()).unwrap_or(from)
    }
}

fn title_without(text: &str, words: &[Word], chips: &[Chip]) -> String {
    let (mut parts, mut from) = (Vec::new(), 0);
    let mut spans: Vec<_> = chips.iter().flat_map(|chip| chip.later_span.iter().chain([&chip.span])).collect();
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

pub(crate) fn without_bullet(line: &str) -> &str {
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
