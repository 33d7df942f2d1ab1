//! The changes that an edit of a shared task can hold.

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use crate::hero::{Attribute, Difficulty};
use crate::planner::{Assignee, Details, KeptStep, Priority, Reminder, Schedule, Start, Target, Task, Timing};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The shared list's id. `None` takes the task away from the party.
    List(Option<String>),
    Parent(Option<String>),
    For(Assignee),
    Deleted(bool),
    Archived(bool),
    Title(String),
    /// With the stamp of the notes that its author had seen.
    Notes(String, i64),
    Difficulty(Difficulty),
    Attribute(Option<Attribute>),
    Priority(Priority),
    Tags(Vec<String>),
    /// With the due date that its author had seen.
    When(Box<When>, Option<NaiveDate>),
    /// The steps that its author had seen, and the new ones.
    Steps(Vec<String>, Vec<String>),
    /// A step's text, which of the steps with that text it is, and the day it was ticked.
    StepDone(String, usize, Option<NaiveDate>),
}

/// The fields that must fit together, and so are changed as one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct When {
    pub schedule: Option<Schedule>,
    pub due: Option<NaiveDate>,
    pub rounds: u32,
    pub put_off_from: Option<NaiveDate>,
    pub is_event: bool,
    pub tally: bool,
    pub target: Option<Target>,
    pub at_most: Option<Target>,
    pub alarms: Vec<NaiveTime>,
    pub rings_until_answered: bool,
    pub due_time: Option<NaiveTime>,
    pub start: Option<Start>,
    pub reminders: Vec<Reminder>,
}

impl When {
    fn of(details: &Details) -> Self {
        let Details {
            timing, tally, target, at_most, alarms, rings_until_answered, due_time, start, reminders, ..
        } = details.clone();
        let Timing { schedule, due, rounds, put_off_from, is_event } = timing;
        Self {
            schedule,
            due,
            rounds,
            put_off_from,
            is_event,
            tally,
            target,
            at_most,
            alarms,
            rings_until_answered,
            due_time,
            start,
            reminders,
        }
    }

    pub(super) fn put_in(self, details: &mut Details) {
        let Self { schedule, due, rounds, put_off_from, is_event, .. } = self;
        details.timing = Timing { schedule, due, rounds, put_off_from, is_event };
        (details.tally, details.target, details.at_most) = (self.tally, self.target, self.at_most);
        (details.alarms, details.rings_until_answered) = (self.alarms, self.rings_until_answered);
        (details.due_time, details.start, details.reminders) = (self.due_time, self.start, self.reminders);
    }
}

pub(super) fn texts(steps: &[KeptStep]) -> Vec<String> {
    steps.iter().map(|step| step.text.clone()).collect()
}

/// Which of the steps with its text this one is.
fn copy_of(steps: &[KeptStep], index: usize) -> usize {
    steps[..index].iter().filter(|step| step.text == steps[index].text).count()
}

/// Steps with these texts, each ticked as it is in `old`.
pub(super) fn with_texts(old: &[KeptStep], texts: &[String]) -> Vec<KeptStep> {
    let mut old = old.to_vec();
    let step = |text: &String| match old.iter().position(|step| step.text == *text) {
        Some(index) => old.remove(index),
        None => KeptStep { text: text.clone(), done_on: None },
    };
    texts.iter().map(step).collect()
}

/// Sets the task's dates for every member, whatever each had.
pub fn dates_of(task: &Task) -> Change {
    Change::When(Box::new(When::of(&task.details)), None)
}

/// What turns `old` into `new`, or with no `old` all of `new`. The list, the parent and the assignee are left out.
pub fn changes_between(old: Option<&Task>, new: &Task, notes_stamp: i64) -> Vec<Change> {
    let was_due = old.and_then(|old| old.details.timing.due);
    let fields = |Task { details, archived, .. }: &Task| {
        [
            Change::Archived(*archived),
            Change::Title(details.title.clone()),
            Change::Notes(details.notes.clone(), notes_stamp),
            Change::Difficulty(details.difficulty),
            Change::Attribute(details.attribute),
            Change::Priority(details.priority),
            Change::Tags(details.tags.clone()),
            Change::When(Box::new(When::of(details)), was_due),
        ]
    };
    let before = old.map(fields);
    let mut changes = fields(new).to_vec();
    changes.retain(|change| before.as_ref().is_none_or(|before| !before.contains(change)));

    let (old_steps, steps) = (old.map_or(&[][..], |old| &old.details.checklist), &new.details.checklist);
    changes.extend((texts(old_steps) != texts(steps)).then(|| Change::Steps(texts(old_steps), texts(steps))));
    let pairs = with_texts(old_steps, &texts(steps)).into_iter().zip(steps).enumerate();
    let ticked = pairs.filter(|(_, (old, new))| old.done_on != new.done_on);
    changes
        .extend(ticked.map(|(index, (_, new))| Change::StepDone(new.text.clone(), copy_of(steps, index), new.done_on)));
    changes
}
