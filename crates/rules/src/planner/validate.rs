//! Checks what people type: titles, names, addresses, dates and times.

use std::collections::HashSet;

use chrono::{NaiveDate, NaiveTime, Timelike};
use email_address::{EmailAddress, Options};

use super::calendar::is_plausible;
use super::repeat::RepeatError;
use super::{Priority, Target, search};
use crate::points::Points;

pub const TITLE_LIMIT: usize = 1_000;
pub const NOTES_LIMIT: usize = 100_000;
pub const NAME_LIMIT: usize = 40;
/// The most lines that can be pasted into the add bar at one time.
pub const LINE_LIMIT: usize = 1_000;
pub const ALARM_LIMIT: usize = 12;
pub const REMINDER_LIMIT: usize = 100;
pub const LIST_LIMIT: usize = 1_000;
pub const STEP_LIMIT: usize = 500;
pub const TAG_LIMIT: usize = 30;
pub(crate) const TAG_LENGTH_LIMIT: usize = 100;
pub const PRICE_LIMIT: u32 = 1_000_000;
pub const AMOUNT_LIMIT: Points = Points::whole(1_000_000);

/// Why typed text cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invalid {
    EmptyTitle,
    LongTitle(usize),
    LongNotes(usize),
    EmptyName,
    LongName(usize),
    Email(String),
    Date(String),
    Time(String),
    Untrainable(crate::hero::Attribute),
    HabitWithoutStart,
    AlarmWithoutDate,
    ManyAlarms(usize),
    SameAlarmTwice(NaiveTime),
    Repeat(RepeatError),
    TimedTally,
    TargetWithoutHabit,
    Amount(String),
    LongUnit(usize),
    LongStep(usize),
    ManySteps(usize),
    LongTag(usize),
    ManyTags(usize),
    ManyLines(usize),
    LongListName(usize),
    ManyLists,
    Priority(String),
    Reminder(String),
    ManyReminders(usize),
    EarlyReminder,
    ReminderWithoutDate,
    StartAfterDue(NaiveDate, NaiveDate),
    EventWithoutDate,
    LimitWithoutHabit,
    /// Ambiguous words about time, and suggested rewordings.
    Unclear(String, Vec<String>),
    /// An error in one line of a list: the line, and the error.
    InLine(String, Box<Invalid>),
}

impl From<RepeatError> for Invalid {
    fn from(fault: RepeatError) -> Self {
        Self::Repeat(fault)
    }
}

pub fn title(typed: &str) -> Result<String, Invalid> {
    line(typed, TITLE_LIMIT, Invalid::EmptyTitle, Invalid::LongTitle)
}

pub fn name(typed: &str) -> Result<String, Invalid> {
    line(typed, NAME_LIMIT, Invalid::EmptyName, Invalid::LongName)
}

/// A list's name may be as long as a tag, since `#name` makes both.
pub fn list_name(typed: &str) -> Result<String, Invalid> {
    line(typed, TAG_LENGTH_LIMIT, Invalid::EmptyName, Invalid::LongListName)
}

/// Parses "2" or "p2".
pub fn priority(typed: &str) -> Result<Priority, Invalid> {
    let number = typed.trim().trim_start_matches(['p', 'P']).parse().ok();
    number.and_then(Priority::numbered).ok_or_else(|| Invalid::Priority(typed.to_owned()))
}

pub fn step(typed: &str) -> Result<String, Invalid> {
    line(typed, TITLE_LIMIT, Invalid::EmptyTitle, Invalid::LongStep)
}

/// Cleans up tags: splits them at commas, and removes `#` signs, blanks and duplicates.
pub fn tags(typed: &[String]) -> Result<Vec<String>, Invalid> {
    let parts = typed.iter().flat_map(|tags| tags.split(',')).flat_map(|tags| tags.split(" #"));
    let names: Vec<_> =
        parts.map(|tag| tag.trim().trim_start_matches('#').trim()).filter(|tag| !tag.is_empty()).collect();
    if names.len() > TAG_LIMIT {
        return Err(Invalid::ManyTags(names.len()));
    }
    let (mut tags, mut seen) = (Vec::new(), HashSet::new());
    for name in names {
        match line(name, TAG_LENGTH_LIMIT, Invalid::EmptyName, Invalid::LongTag) {
            Ok(tag) if seen.insert(search::plain(&tag)) => tags.push(tag),
            Ok(_) | Err(Invalid::EmptyName) => {}
            Err(invalid) => return Err(invalid),
        }
    }
    Ok(tags)
}

pub fn target(typed: &Target) -> Result<Target, Invalid> {
    if typed.amount == Points::ZERO { Err(Invalid::Amount(typed.amount.to_string())) } else { limit(typed) }
}

/// Like [`target`], but the amount may be zero.
pub fn limit(typed: &Target) -> Result<Target, Invalid> {
    if typed.amount < Points::ZERO || typed.amount > AMOUNT_LIMIT {
        return Err(Invalid::Amount(typed.amount.to_string()));
    }
    match line(&typed.unit, NAME_LIMIT, Invalid::EmptyName, Invalid::LongUnit) {
        Err(Invalid::EmptyName) => Ok(Target::new(typed.amount, "")),
        unit => Ok(Target::new(typed.amount, unit?)),
    }
}

/// Parses "8", "2.5", "2,5" or "10,000". Three digits after a dot or comma mean thousands.
pub fn amount(typed: &str) -> Result<Points, Invalid> {
    let compact = typed.replace(char::is_whitespace, "");
    let (whole, fraction) = compact.rsplit_once(['.', ',']).filter(|(_, end)| end.len() < 3).unwrap_or((&compact, ""));
    let groups: Vec<_> = whole.split(['.', ',']).collect();
    let is_grouped =
        groups.len() == 1 || groups[1..].iter().all(|group| group.len() == 3) && !whole.starts_with(['0', '.', ',']);
    let digits = format!("{}{fraction:0<2}", groups.concat());
    let is_number = is_grouped && !compact.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    let amount = digits.parse().ok().filter(|_| is_number).map(Points::from_hundredths);
    amount.filter(|amount| *amount <= AMOUNT_LIMIT).ok_or_else(|| Invalid::Amount(typed.to_owned()))
}

/// One line of text. Control characters become spaces, so that none can act on a terminal.
fn line(typed: &str, limit: usize, empty: Invalid, long: fn(usize) -> Invalid) -> Result<String, Invalid> {
    let is_blank = |character: char| character.is_whitespace() || character.is_control();
    let is_unseen =
        |character| is_blank(character) || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let trimmed = typed.trim_matches(is_blank);
    match trimmed.chars().count() {
        length if length > limit => Err(long(length)),
        _ if trimmed.chars().all(is_unseen) => Err(empty),
        _ => Ok(trimmed.replace("\r\n", " ").replace(char::is_control, " ")),
    }
}

pub fn notes(typed: &str) -> Result<String, Invalid> {
    match typed.chars().count() {
        length if length > NOTES_LIMIT => Err(Invalid::LongNotes(length)),
        _ => Ok(typed.to_owned()),
    }
}

/// Checks an email address. A blank one gives `None`.
pub fn email(typed: &str) -> Result<Option<String>, Invalid> {
    let address = typed.trim();
    if address.is_empty() {
        return Ok(None);
    }
    let rules = Options::default().with_required_tld().without_display_text().without_domain_literal();
    match EmailAddress::parse_with_options(address, rules) {
        Ok(_) => Ok(Some(address.to_owned())),
        Err(_) => Err(Invalid::Email(address.to_owned())),
    }
}

/// Year, month and day. Other orders are refused, since 01/02 means two different days.
pub fn date(typed: &str) -> Result<NaiveDate, Invalid> {
    let parsed = NaiveDate::parse_from_str(&typed.trim().replace(['/', '.'], "-"), "%Y-%m-%d");
    parsed.ok().and_then(|date| plausible(date).ok()).ok_or_else(|| Invalid::Date(typed.to_owned()))
}

pub fn plausible(date: NaiveDate) -> Result<NaiveDate, Invalid> {
    Some(date).filter(is_plausible).ok_or_else(|| Invalid::Date(date.to_string()))
}

/// Parses 19:30, 19.30, 1930, 7:30 pm or 7pm. A bare 7 is refused, as it could be morning or evening.
pub fn time(typed: &str) -> Result<NaiveTime, Invalid> {
    let compact = typed.to_lowercase().replace(char::is_whitespace, "");
    let half = ["am", "pm"].into_iter().find(|half| compact.ends_with(half));
    let digits = compact.strip_suffix(half.unwrap_or_default()).unwrap_or_default();
    let (hour, minute) = match (digits.split_once([':', '.']), digits.len()) {
        (Some(parts), _) => parts,
        (None, length @ (3 | 4)) => digits.split_at_checked(length - 2).unwrap_or_default(),
        (None, _) => (digits, half.map_or("", |_| "00")),
    };
    let form = if half.is_some() { "%I:%M%p" } else { "%H:%M" };
    let read = NaiveTime::parse_from_str(&format!("{hour}:{minute}{}", half.unwrap_or_default()), form);
    read.ok().filter(|_| minute.len() == 2).ok_or_else(|| Invalid::Time(typed.to_owned()))
}

pub fn whole_minute(time: NaiveTime) -> NaiveTime {
    NaiveTime::from_hms_opt(time.hour(), time.minute(), 0).unwrap_or(time)
}

/// Sorts and checks alarm times. A duplicate is refused, as it is probably a mistake such as 8:00 for 20:00.
pub fn alarms(times: &[NaiveTime]) -> Result<Vec<NaiveTime>, Invalid> {
    let mut times: Vec<_> = times.iter().copied().map(whole_minute).collect();
    times.sort();
    match times.windows(2).find(|pair| pair[0] == pair[1]) {
        _ if times.len() > ALARM_LIMIT => Err(Invalid::ManyAlarms(times.len())),
        Some(pair) => Err(Invalid::SameAlarmTwice(pair[0])),
        None => Ok(times),
    }
}

/// `name`, or the first of "Name (2)", "Name (3)" and so on that `is_free`. A numbered name is cut to fit `limit`.
pub fn free_name(name: &str, limit: usize, is_free: impl Fn(&str) -> bool) -> String {
    let stem: String = name.chars().take(limit - " (999)".len()).collect();
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{} ({number})", stem.trim_end())));
    names.find(|name| is_free(name)).unwrap_or(stem.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_keeps_its_words_and_loses_its_control_characters() {
        for typed in ["🏃‍♀️ Run", "اقرأ كتابًا", "买牛奶", "<b>bold</b>", "'); DROP TABLE tasks;--", "two  spaces"]
        {
            assert_eq!(title(typed).as_deref(), Ok(typed));
        }
        assert_eq!(title("  one\r\ntwo\u{1b}[2J\n").as_deref(), Ok("one two [2J"));
    }

    #[test]
    fn a_title_that_cannot_be_seen_is_empty() {
        for typed in ["", "  \t\n", "\u{a0}", "\u{200b}\u{feff}"] {
            assert_eq!(title(typed), Err(Invalid::EmptyTitle), "{typed:?}");
        }
    }

    #[test]
    fn limits_count_characters_not_bytes() {
        assert!(title(&"字".repeat(1_000)).is_ok());
        assert_eq!(title(&"字".repeat(1_001)), Err(Invalid::LongTitle(1_001)));
        assert!(notes(&"🙂".repeat(100_000)).is_ok());
        assert_eq!(notes(&"a".repeat(100_001)), Err(Invalid::LongNotes(100_001)));
        assert!(name(&"é".repeat(40)).is_ok());
        assert_eq!(name(&"é".repeat(41)), Err(Invalid::LongName(41)));
    }

    #[test]
    fn an_email_address_is_optional_but_must_be_whole() {
        assert_eq!(email("  "), Ok(None));
        assert_eq!(email(" o'neil+todo@mail.example.org "), Ok(Some("o'neil+todo@mail.example.org".into())));
        for typed in [
            "wren",
            "wren@",
            "@example.org",
            "wren@example",
            "a b@example.org",
            "a@@example.org",
            "a@example..org",
            "Wren <w@example.org>",
        ] {
            assert_eq!(email(typed), Err(Invalid::Email(typed.into())));
        }
    }

    #[test]
    fn a_time_is_read_as_people_type_it() {
        for (typed, hour, minute) in [
            ("07:30", 7, 30),
            (" 7.30 ", 7, 30),
            ("730", 7, 30),
            ("1930", 19, 30),
            ("7:30 PM", 19, 30),
            ("7pm", 19, 0),
            ("12 am", 0, 0),
        ] {
            assert_eq!(time(typed), Ok(NaiveTime::from_hms_opt(hour, minute, 0).unwrap()), "{typed}");
        }
        for typed in ["7", "7:3", "24:00", "7:60", "13pm", "pm", "七点", "é1", ""] {
            assert_eq!(time(typed), Err(Invalid::Time(typed.into())));
        }
    }

    #[test]
    fn an_amount_is_read_with_either_decimal_mark_and_with_thousands() {
        for (typed, hundredths) in [
            ("8", 800),
            ("2.5", 250),
            (" 2,25 ", 225),
            (".5", 50),
            ("10,000", 1_000_000),
            ("10 000", 1_000_000),
            ("1.000,5", 100_050),
        ] {
            assert_eq!(amount(typed), Ok(Points::from_hundredths(hundredths)), "{typed}");
        }
        for typed in ["", "-1", "0.125", "1,2,3", "1e3", "eight", "1000001", "99999999999999999999"] {
            assert_eq!(amount(typed), Err(Invalid::Amount(typed.into())));
        }
    }

    #[test]
    fn a_date_is_read_only_where_it_can_mean_one_day() {
        for typed in ["2027-03-01", " 2027-3-1 ", "2027/03/01", "2027.03.01"] {
            assert_eq!(date(typed), Ok(NaiveDate::from_ymd_opt(2027, 3, 1).unwrap()));
        }
        for typed in ["2027-02-30", "01/02/2027", "27-03-01", "01.02.03", "+12027-03-01", "soon", ""] {
            assert_eq!(date(typed), Err(Invalid::Date(typed.into())));
        }
    }
}
