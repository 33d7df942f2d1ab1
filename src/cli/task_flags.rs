//! The flags that `add` and `edit` share.

use clap::Args;
use rules::error::Result;
use rules::hero::{Attribute, Difficulty};
use rules::planner::quick::Reader;
use rules::planner::{Assignee, Due, Repeat, Step, Target, TaskInput, validate};

use super::values::{choice, due, task_id};

#[derive(Args)]
pub(super) struct TaskFlags {
    /// Comments
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    notes: Option<String>,
    /// easy, medium (the default) or hard
    #[arg(long)]
    difficulty: Option<String>,
    /// What it trains: strength, perception, constitution or intelligence
    #[arg(long, value_name = "NAME")]
    attribute: Option<String>,
    /// daily, weekdays, weekly, monthly, yearly, an RFC 5545 rule, or a phrase such as "3 times a week"
    #[arg(long, value_name = "RULE")]
    repeat: Option<String>,
    /// Make the repeat a task that waits to be ticked
    #[arg(long)]
    stays: bool,
    /// Make it a tally, which is counted up or down and is never due
    #[arg(long)]
    tally: bool,
    /// A habit's daily target, such as "8 glasses"
    #[arg(long, value_name = "AMOUNT")]
    target: Option<String>,
    /// A date such as 2027-03-01, or "someday"; else today. With a repeat, its first date
    #[arg(long, value_name = "DATE|someday")]
    due: Option<String>,
    /// The time of day that it is due at
    #[arg(long, value_name = "HH:MM")]
    time: Option<String>,
    /// A time of day to ring at. Give it again for another; a habit then needs a tick for each
    #[arg(long, value_name = "HH:MM")]
    alarm: Vec<String>,
    /// Makes its alarms go on ringing
    #[arg(long, requires = "alarm")]
    until_answered: bool,
    /// A tag. Give it again for another
    #[arg(long, value_name = "NAME")]
    tag: Vec<String>,
    /// A line of its checklist. Give it again for another
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    step: Vec<String>,
    /// Set the priority flag, which is priority 1
    #[arg(long, conflicts_with = "priority")]
    flag: bool,
    /// From 1, the highest, to 4, the default
    #[arg(long, value_name = "1..4")]
    priority: Option<String>,
    /// The list to put it in, which is made if there is none; or Inbox
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    /// The task to put it under. It goes into that task's list
    #[arg(long, value_name = "ID")]
    parent: Option<String>,
    /// Keep it off Today until this date
    #[arg(long, value_name = "DATE")]
    start: Option<String>,
    /// "1 day before", "30 minutes before", "in 2 hours" or 2027-03-01T09:00. Give it again for another
    #[arg(long, value_name = "WHEN")]
    remind: Vec<String>,
    /// Make it an event, which shows and reminds, and neither pays nor hurts
    #[arg(long)]
    event: bool,
    /// Make it a daily limit, such as "2 coffees", or 0 for something given up
    #[arg(long, value_name = "AMOUNT", conflicts_with = "target")]
    at_most: Option<String>,
    /// Who it is for, in a shared list. The default is anyone
    #[arg(long = "for", value_name = "NAME|anyone|everyone|turns")]
    assignee: Option<String>,
}

/// Whether the value takes away what the flag sets.
fn is_none(value: &str) -> bool {
    value.trim().eq_ignore_ascii_case("none")
}

/// Sets `field` if its flag was given.
fn set<T>(field: &mut Option<T>, flag: &Option<String>, read: impl Fn(&str) -> Result<T>) -> Result<()> {
    if let Some(value) = flag {
        *field = (!is_none(value)).then(|| read(value)).transpose()?;
    }
    Ok(())
}

/// Replaces `field` if its flag was given.
fn set_all<T>(field: &mut Vec<T>, flag: &[String], read: impl Fn(&str) -> Result<T>) -> Result<()> {
    if !flag.is_empty() {
        *field = flag.iter().filter(|value| !is_none(value)).map(|value| read(value)).collect::<Result<_>>()?;
    }
    Ok(())
}

fn assignee(typed: &str) -> Assignee {
    match typed.trim().to_lowercase().as_str() {
        "anyone" => Assignee::Anyone,
        "everyone" => Assignee::Everyone,
        "turns" => Assignee::Turns,
        _ => Assignee::Member(typed.to_owned()),
    }
}

/// Parses "8 glasses".
fn amount_of(text: &str) -> Result<Target> {
    let (amount, unit) = text.split_at(text.find(char::is_alphabetic).filter(|at| *at > 0).unwrap_or(text.len()));
    Ok(Target::new(validate::amount(amount)?, unit))
}

impl TaskFlags {
    pub fn has_tags(&self) -> bool {
        !self.tag.is_empty()
    }

    /// Changes in `input` what the flags give, and leaves the rest.
    pub fn apply(&self, mut input: TaskInput, reader: Reader, is_new: bool) -> Result<TaskInput> {
        if let Some(name) = &self.difficulty {
            input.difficulty = choice(name, Difficulty::named, "error-difficulty")?;
        }
        if let Some(number) = self.priority.as_deref().or(self.flag.then_some("1")) {
            input.set_priority(validate::priority(number)?);
        }
        set(&mut input.attribute, &self.attribute, |name| choice(name, Attribute::named, "error-attribute"))?;
        set(&mut input.parent, &self.parent, task_id)?;
        set(&mut input.due_time, &self.time, |time| Ok(validate::time(time)?))?;
        set_all(&mut input.alarms, &self.alarm, |time| Ok(validate::time(time)?))?;
        set_all(&mut input.reminders, &self.remind, |when| Ok(reader.reminder(when)?))?;
        if !self.step.is_empty() {
            let step = |text: &String| input.checklist.iter().find(|old| old.text == *text).cloned();
            input.checklist = self.step.iter().map(|text| step(text).unwrap_or_else(|| Step::new(text))).collect();
        }
        input.assignee = self.assignee.as_deref().map(assignee).or(input.assignee);
        input.notes = self.notes.clone().unwrap_or(input.notes);
        input.list = self.list.clone().or(input.list);
        // A new task has nothing to clear, so there "none" is a word like any other.
        let clears = |values: &[String]| !is_new && matches!(values, [only] if is_none(only));
        input.checklist.retain(|_| !clears(&self.step));
        input.tags.extend(self.tag.iter().filter(|_| !clears(&self.tag)).cloned());
        input.rings_until_answered |= self.until_answered;
        input.tally |= self.tally;
        input.event |= self.event;
        self.apply_dates(input, reader, is_new)
    }

    fn apply_dates(&self, mut input: TaskInput, Reader { today, .. }: Reader, is_new: bool) -> Result<TaskInput> {
        let (due_before, repeated) = (input.due.date(today), input.repeat.is_some() && !is_new);
        set(&mut input.repeat, &self.repeat, |rule| Repeat::parse(rule, today))?;
        set(&mut input.target, &self.target, amount_of)?;
        set(&mut input.at_most, &self.at_most, amount_of)?;
        set(&mut input.start, &self.start, |date| Ok(due(date)?.date(today).unwrap_or(today)))?;
        if [&self.target, &self.at_most].into_iter().flatten().any(|amount| !is_none(amount)) {
            (input.repeat, input.stays) = (input.repeat.or(Some(Repeat::daily())), false);
        }
        let is_undated = input.due == Due::Today || !is_new && due_before.is_none();
        if let Some(repeat) = input.repeat.as_ref().filter(|_| !repeated) {
            let from = input.start.filter(|_| self.due.is_none() && is_undated).unwrap_or(today);
            let is_a_rule = self.repeat.as_ref().is_none_or(|rule| rule.contains('='));
            if is_undated && (from != today || !is_a_rule || !is_new) {
                input.due = Due::On(if is_a_rule { from } else { repeat.natural_start(from) });
            }
            input.stays &= self.repeat.is_none();
        } else if is_new && is_undated && self.start.is_some() {
            // Due today would be before its start. It gets a date only if it needs one.
            let needs_a_date = input.event || input.due_time.is_some() || !input.alarms.is_empty();
            input.due = input.start.map_or(input.due, |start| if needs_a_date { Due::On(start) } else { Due::Someday });
        } else if self.tally && !is_new {
            input.due = Due::Someday;
        }
        input.due = self.due.as_deref().map_or(Ok(input.due), due)?;
        input.stays |= self.stays;
        // A repeat starts as many days ahead of its new date as it did of the old one.
        if let Some((old, new)) = due_before.zip(input.due.date(today)).filter(|_| repeated && self.start.is_none()) {
            input.start = input.start.and_then(|start| start.checked_add_signed(new - old));
        }
        Ok(input)
    }
}
