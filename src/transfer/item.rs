//! A task on its way in or out.

use chrono::{NaiveDate, NaiveDateTime, NaiveTime};

use super::Spot;
use crate::planner::repeat::{End, Pattern};
use crate::planner::{Due, Repeat, Rule, Task, TaskInput, Unit};
use crate::points::Points;
use crate::text::text;

/// One day of a history. Where a file says two things of a day, the first of these holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Past {
    Done,
    Skipped,
    /// Of a target that was not reached.
    Amount(Points),
}

/// A date, and the local time if it has one.
pub(super) type When = (NaiveDate, Option<NaiveTime>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub spot: Spot,
    /// The same in every export, and unlike any other app's.
    pub id: Option<String>,
    /// What its subtasks call it.
    pub key: Option<String>,
    pub parent: Option<String>,
    /// With a repeat, `due` is its next date.
    pub input: TaskInput,
    /// A repeat's first date.
    pub start: Option<NaiveDate>,
    /// A date such as "tomorrow", which is another each day that the file is read.
    pub loose_date: Option<String>,
    /// A tag that comes from the file's name, and so may differ when it is read again.
    pub project: Option<String>,
    pub added_on: Option<NaiveDate>,
    pub is_done: bool,
    pub done_on: Option<NaiveDate>,
    pub archived: bool,
    pub history: Vec<(NaiveDate, Past)>,
    /// By the other app's count, with today's tick.
    pub streak: u32,
    /// Makes it one of the user's own rewards.
    pub price: Option<u32>,
    /// Lines for the end of its notes.
    pub extras: Vec<String>,
    /// What the report says of it.
    pub remarks: Vec<String>,
}

impl Item {
    /// Undated. Any repeat that it is given stays until done, as in a to-do app.
    pub fn new(line: usize, title: impl Into<String>) -> Self {
        Self {
            spot: Spot::line(line),
            id: None,
            key: None,
            parent: None,
            input: TaskInput { due: Due::Someday, stays: true, ..TaskInput::new(title) },
            start: None,
            loose_date: None,
            project: None,
            added_on: None,
            is_done: false,
            done_on: None,
            archived: false,
            history: Vec::new(),
            streak: 0,
            price: None,
            extras: Vec::new(),
            remarks: Vec::new(),
        }
    }

    /// One of ours, without its history.
    pub fn of(task: Task, uuid: &str, today: NaiveDate) -> Self {
        let (checklist, due, details) = (task.checklist(today), task.due(today), task.details);
        let (timing, is_habit) = (&details.timing, details.timing.of_habit().is_some());
        let repeat = timing.schedule.as_ref().map(|schedule| match (&schedule.repeat.pattern, schedule.repeat.end) {
            (Pattern::AfterDone(..), Some(End::Count(count))) => {
                Repeat { end: Some(End::Count(count.saturating_sub(timing.rounds).max(1))), ..schedule.repeat.clone() }
            }
            _ => schedule.repeat.clone(),
        });
        Self {
            id: Some(own_id(uuid)),
            start: timing.schedule.as_ref().map(|schedule| schedule.start),
            added_on: Some(task.added_on),
            is_done: task.finished_on.is_some() && !is_habit,
            done_on: task.finished_on.filter(|_| !is_habit),
            archived: task.archived,
            input: TaskInput {
                title: details.title,
                notes: details.notes,
                difficulty: details.difficulty,
                attribute: details.attribute,
                repeat,
                due: due.map_or(Due::Someday, Due::On),
                alarms: details.alarms,
                rings_until_answered: details.rings_until_answered,
                stays: !is_habit,
                tally: details.tally,
                target: details.target,
                checklist,
                tags: details.tags,
                flagged: details.flagged,
                due_time: details.due_time,
            },
            ..Self::new(0, "")
        }
    }

    pub fn due(&self) -> Option<NaiveDate> {
        if let Due::On(date) = self.input.due { Some(date) } else { None }
    }

    pub(super) fn set_due(&mut self, (date, time): When) {
        (self.input.due, self.input.due_time) = (Due::On(date), time.or(self.input.due_time));
    }

    pub(super) fn finish(&mut self, day: Option<NaiveDate>) {
        (self.is_done, self.done_on) = (true, day.or(self.done_on));
    }

    pub(super) fn add_note(&mut self, note: &str) {
        if !note.trim().is_empty() {
            let gap = if self.input.notes.is_empty() { "" } else { "\n\n" };
            self.input.notes.extend([gap, note]);
        }
    }

    /// Our alarms ring on the day that a task is due, and on no other.
    pub(super) fn add_alarm(&mut self, at: NaiveDateTime) {
        match self.due() == Some(at.date()) {
            true => self.input.alarms.push(at.time()),
            false => self.keep(&text!("label-alarm-elsewhen"), at.format("%Y-%m-%d %H:%M")),
        }
    }

    /// As RFC 5545 writes it, or in words.
    pub(super) fn set_repeat(&mut self, rule: &str, today: NaiveDate) {
        match Repeat::read(rule, today) {
            Ok(repeat) => self.input.repeat = Some(repeat),
            Err(_) => self.keep_unread(&text!("label-repeat"), rule),
        }
    }

    /// Makes its repeat count from the day that it is done. One that picks its days cannot.
    pub(super) fn count_from_done(&mut self) {
        let Some(repeat) = &mut self.input.repeat else { return };
        match repeat.rule() {
            Some(rule) if rule.is_plain() => repeat.pattern = Pattern::AfterDone(rule.interval, rule.unit),
            // A tick moves such a task to the next of its days, as it did there.
            Some(Rule { interval: 1, unit: Unit::Day | Unit::Week, .. }) | None => {}
            Some(_) => self.remark(text!("remark-keeps-its-dates")),
        }
    }

    /// Puts in the notes what has no place.
    pub(super) fn keep(&mut self, label: &str, value: impl std::fmt::Display) {
        self.extras.push(format!("{label}: {value}"));
        self.remark(text!("remark-kept", label = label));
    }

    pub(super) fn keep_unread(&mut self, label: &str, value: impl std::fmt::Display) {
        self.extras.push(format!("{label}: {value}"));
        self.remark(text!("remark-unread", label = label));
    }

    pub(super) fn remark(&mut self, sentence: String) {
        // Only the last few are looked at, so that a row of a million cells takes no longer than it is long.
        if !self.remarks.iter().rev().take(32).any(|said| *said == sentence) {
            self.remarks.push(sentence);
        }
    }
}

/// A task that we exported is known again by this, as is one with an iCalendar UID.
pub(super) fn own_id(uuid: &str) -> String {
    format!("id:{uuid}")
}
