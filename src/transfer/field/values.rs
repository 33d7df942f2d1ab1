//! What each field holds, written as text and read from it.

use chrono::{NaiveDate, NaiveTime};

use super::{Field, heading};
use crate::hero::{Attribute, Difficulty, Kind};
use crate::planner::{Repeat, Step, Target, search, typed};
use crate::points::Points;
use crate::transfer::item::own_id;
use crate::transfer::read::Dates;
use crate::transfer::{HISTORY_LIMIT, Item, Past, STREAK_LIMIT};

const YES: &[&str] = &["yes", "y", "true", "1", "x", "[x]", "✓", "✔", "✅", "☑", "ja", "wahr", "oui", "vrai", "si"];
const NO: &[&str] = &["no", "n", "false", "0", "-", "[]", "☐", "none", "never", "n/a", "nein", "falsch", "non", "faux"];
const DONE: &[&str] = &["done", "complete", "completed", "finished", "closed", "checked", "100%", "erledigt"];
const OPEN: &[&str] = &["open", "todo", "notstarted", "pending", "incomplete", "notdone", "needsaction", "0%", "offen"];
const CANCELLED: &[&str] = &["cancelled", "canceled", "wontdo", "abandoned", "dropped", "deleted"];
const HIGH: &[&str] = &["high", "highest", "urgent", "important", "critical", "a", "p1", "!", "!!", "!!!", "hoch"];
const UNTIL_ANSWERED: &str = "until-answered";

/// A spreadsheet's cell holds 32,767 characters, so more days than this are written as ranges.
const MOST_DAYS_LISTED: usize = 2_000;

pub(in crate::transfer) fn says_cancelled(status: &str) -> bool {
    CANCELLED.contains(&heading(status).as_str())
}

impl Field {
    /// Empty where there is nothing to say.
    pub fn write(self, item: &Item) -> String {
        let input = &item.input;
        let date = |date: Option<NaiveDate>| date.map(|date| date.to_string()).unwrap_or_default();
        let time = |time: &NaiveTime| time.format("%H:%M").to_string();
        let word = |word: &str, is_so: bool| if is_so { word.to_owned() } else { String::new() };
        let step = |step: &Step| format!("[{}] {}", if step.done { 'x' } else { ' ' }, step.text);
        match self {
            Self::Title => input.title.clone(),
            // Other control characters would make the file no text.
            Self::Notes => (input.notes.replace("\r\n", "\n").replace('\r', "\n"))
                .replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), " "),
            Self::Due => date(item.due()),
            Self::Time => input.due_time.as_ref().map(time).unwrap_or_default(),
            Self::Repeat => input.repeat.as_ref().map(Repeat::to_string).unwrap_or_default(),
            Self::Kind => input.kind().name().into(),
            Self::Start => date(item.start),
            Self::Done => date(item.done_on),
            Self::Tags => input.tags.join(", "),
            Self::Checklist => input.checklist.iter().map(step).collect::<Vec<_>>().join("\n"),
            Self::Priority => word("high", input.flagged),
            Self::Difficulty => input.difficulty.name().into(),
            Self::Attribute => input.attribute.map(Attribute::name).unwrap_or_default().into(),
            Self::Alarms => input.alarms.iter().map(time).collect::<Vec<_>>().join(","),
            Self::Ring => word(UNTIL_ANSWERED, input.rings_until_answered),
            Self::Target => input.target.as_ref().map(|target| target.amount.to_string()).unwrap_or_default(),
            Self::Unit => input.target.as_ref().map(|target| target.unit.clone()).unwrap_or_default(),
            Self::Archived => word("yes", item.archived),
            Self::Added => date(item.added_on),
            Self::Streak => word(&item.streak.to_string(), item.streak > 0),
            Self::History => write_days(item, Past::Done),
            Self::Skipped => write_days(item, Past::Skipped),
            Self::Id => item.id.as_deref().and_then(|id| id.strip_prefix("id:")).unwrap_or_default().into(),
        }
    }

    /// What cannot be used goes into the notes, under this label.
    pub fn read(self, item: &mut Item, label: &str, text: &str, dates: &Dates) {
        if !text.trim().is_empty() && self.apply(item, text, dates).is_none() {
            match self {
                Self::Due | Self::Time | Self::Repeat | Self::Alarms | Self::Added => {
                    item.keep_unread(label, text.trim())
                }
                _ => item.keep(label, text.trim()),
            }
        }
    }

    fn apply(self, item: &mut Item, text: &str, dates: &Dates) -> Option<()> {
        let (text, line) = (text.trim(), item.spot.line);
        let word =
            if text.len() < 20 { search::plain(text).replace([' ', '_', '\u{fe0f}'], "") } else { String::new() };
        let is = |words: &[&str]| words.contains(&word.as_str()) || words.contains(&word.replace('-', "").as_str());
        let (input, day) = (&mut item.input, || Some(dates.read(text, line)?.0));
        match self {
            Self::Title => input.title = text.into(),
            Self::Notes => item.add_note(text),
            Self::Tags => input.tags.extend(text.split([',', '\n']).map(|tag| tag.trim().to_owned())),
            Self::Checklist => input.checklist.extend(text.lines().map(read_step)),
            Self::Unit => input.target.as_mut()?.unit = text.into(),
            _ if is(NO) => {}
            Self::Due if word == "someday" => {}
            Self::Due => dates.set_due(item, text)?,
            Self::Time => input.due_time = Some(Dates::time(text)?),
            Self::Repeat => input.repeat = Some(Repeat::read(text, dates.here.today).ok()?),
            Self::Kind => match Kind::named(text)? {
                Kind::Task => {}
                Kind::Tally => input.tally = true,
                Kind::Habit => (input.stays, input.repeat) = (false, input.repeat.take().or(Some(Repeat::daily()))),
            },
            Self::Start => item.start = Some(day().filter(|_| input.repeat.is_some())?),
            Self::Done if is(OPEN) => {}
            Self::Done if is(YES) || is(DONE) => item.finish(None),
            Self::Done => item.finish(Some(day()?)),
            Self::Priority => input.flagged = (is(YES) || is(HIGH)).then_some(true)?,
            Self::Difficulty => input.difficulty = Difficulty::named(text)?,
            Self::Attribute => {
                input.attribute = Some(Attribute::named(text).filter(|named| Attribute::TRAINABLE.contains(named))?);
            }
            Self::Alarms => match text.split([',', ';']).map(Dates::time).collect::<Option<Vec<_>>>() {
                Some(times) => input.alarms.extend(times),
                None => item.add_alarm(dates.read(text, line).and_then(|(day, time)| Some(day.and_time(time?)))?),
            },
            Self::Ring => input.rings_until_answered = (text == UNTIL_ANSWERED).then_some(true)?,
            Self::Target => {
                input.target = Some(Target::new(typed::amount(text).ok().filter(|amount| *amount > Points::ZERO)?, ""));
            }
            Self::Archived => item.archived = is(YES).then_some(true)?,
            Self::Added => item.added_on = Some(day()?),
            Self::Streak => item.streak = text.parse().ok().filter(|streak| *streak <= STREAK_LIMIT)?,
            Self::History => read_days(item, Past::Done, text, dates)?,
            Self::Skipped => read_days(item, Past::Skipped, text, dates)?,
            // A row's number would be the same in every file.
            Self::Id => item.id = Some(own_id(&uuid::Uuid::try_parse(text).ok()?.to_string())),
        }
        Some(())
    }
}

fn read_step(line: &str) -> Step {
    let line = line.trim();
    let ticked = line.strip_prefix("[x]").or_else(|| line.strip_prefix("[X]"));
    Step { text: ticked.or_else(|| line.strip_prefix("[ ]")).unwrap_or(line).trim().into(), done: ticked.is_some() }
}

fn write_days(item: &Item, wanted: Past) -> String {
    let days: Vec<_> = item.history.iter().filter(|(_, past)| *past == wanted).map(|(day, _)| *day).collect();
    let runs = days.chunk_by(|day, next| days.len() > MOST_DAYS_LISTED && day.succ_opt() == Some(*next));
    let run = |run: &[NaiveDate]| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    };
    runs.map(run).collect::<Vec<_>>().join(" ")
}

fn read_days(item: &mut Item, past: Past, text: &str, dates: &Dates) -> Option<()> {
    let line = item.spot.line;
    let day = |text| Some(dates.read(text, line)?.0);
    let run = |run| match str::split_once(run, "..") {
        Some((first, last)) => Some((day(first)?, day(last)?.min(dates.here.today))),
        None => day(run).map(|day| (day, day)),
    };
    let runs = text.split([' ', ',', ';', '\n']).filter(|run| !run.is_empty()).map(run).collect::<Option<Vec<_>>>()?;
    let days = runs.into_iter().flat_map(|(first, last)| first.iter_days().take_while(move |day| *day <= last));
    // One day too many has the file refused. A task may give this field again and again, and so fill the memory first.
    let room = (HISTORY_LIMIT + 1).saturating_sub(item.history.len());
    item.history.extend(days.take(room).map(|day| (day, past)));
    Some(())
}
