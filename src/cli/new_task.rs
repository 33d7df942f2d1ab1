//! `add`.

use chrono::NaiveDate;
use clap::Args;

use super::arguments::{choice, due};
use crate::error::Result;
use crate::hero::{Attribute, Difficulty};
use crate::journal::{Command, Journal, Outcome};
use crate::planner::quick::Reader;
use crate::planner::{Due, Repeat, Step, Target, TaskInput, typed};
use crate::text::Conventions;

#[derive(Args)]
pub(super) struct NewTask {
    #[arg(required_unless_present = "quick", conflicts_with = "quick")]
    title: Option<String>,
    /// Read the title, date, repeat, alarm and tags from plain English. Each line is a task
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    quick: Option<String>,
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
    /// Set the priority flag
    #[arg(long)]
    flag: bool,
}

impl NewTask {
    /// Returns each new id, on a line of its own.
    pub fn add(&self, journal: &mut Journal) -> Result<String> {
        let today = journal.day()?;
        let inputs = match &self.quick {
            Some(text) => Reader { today, week_start: Conventions::of_device().week_start }.read_lines(text, &[])?,
            None => vec![TaskInput::new(self.title.clone().unwrap_or_default())],
        };
        let commands = inputs.into_iter().map(|input| self.with_flags(input, today).map(Command::Add));
        let outcomes = journal.run_all(commands.collect::<Result<_>>()?)?;
        let ids = outcomes
            .iter()
            .filter_map(|outcome| if let Outcome::Added(id) = outcome { Some(id.to_string()) } else { None });
        Ok(ids.collect::<Vec<_>>().join("\n"))
    }

    /// A flag wins over what the text says.
    fn with_flags(&self, mut input: TaskInput, today: NaiveDate) -> Result<TaskInput> {
        if let Some(name) = &self.difficulty {
            input.difficulty = choice(name, Difficulty::named, "error-difficulty")?;
        }
        if let Some(name) = &self.attribute {
            input.attribute = Some(choice(name, Attribute::named, "error-attribute")?);
        }
        if let Some(rule) = &self.repeat {
            let repeat = Repeat::parse(rule, today)?;
            if input.due == Due::Today && !rule.contains('=') {
                input.due = Due::On(repeat.natural_start(today));
            }
            input.repeat = Some(repeat);
        }
        if let Some(target) = &self.target {
            let (amount, unit) =
                target.split_at(target.find(char::is_alphabetic).filter(|at| *at > 0).unwrap_or(target.len()));
            input.target = Some(Target::new(typed::amount(amount)?, unit));
            input.repeat.get_or_insert_with(Repeat::daily);
        }
        if !self.alarm.is_empty() {
            input.alarms = self.alarm.iter().map(|time| typed::time(time)).collect::<Result<_, _>>()?;
        }
        input.due = self.due.as_deref().map_or(Ok(input.due), due)?;
        input.due_time = self.time.as_deref().map(typed::time).transpose()?.or(input.due_time);
        input.notes = self.notes.clone().unwrap_or_default();
        input.tags.extend(self.tag.iter().cloned());
        input.checklist = self.step.iter().map(Step::new).collect();
        input.flagged |= self.flag;
        Ok(TaskInput { stays: self.stays, tally: self.tally, rings_until_answered: self.until_answered, ..input })
    }
}
