//! What has been typed but not saved. It is stored at each change, so that a kill loses none of it.

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use super::bridge::Fields;
use super::widgets::time_text;
use crate::error::Result;
use crate::hero::Kind;
use crate::journal::{Command, Journal, TaskView};
use crate::planner::typed::{self, Invalid};
use crate::planner::{AccountId, Due, Repeat, Step, Target, TaskId, TaskInput, Timing};
use crate::text::Conventions;

pub(super) const ADD_BAR: &str = "add-bar";
pub(super) const EDIT_SHEET: &str = "edit-sheet";
pub(super) const OPEN_STORY: &str = "open-story";

#[derive(Default)]
pub(super) struct Drafts {
    pub add_bar: String,
    pub edit_sheet: Option<Draft>,
    pub open_story: Option<String>,
}

impl Drafts {
    pub fn load(journal: &Journal, account: AccountId) -> Result<Self> {
        let add_bar = journal.draft(account, ADD_BAR)?.unwrap_or_default();
        Ok(Self {
            add_bar,
            edit_sheet: journal.draft(account, EDIT_SHEET)?,
            open_story: journal.draft(account, OPEN_STORY)?,
        })
    }
}

/// The edit sheet's contents. Its fields may be half typed, and stand in for their parts of `input`.
/// What does not fit the chosen kind is kept until saving, so that trying another kind loses nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Draft {
    /// `None` for a task that is not added yet.
    pub id: Option<TaskId>,
    pub input: TaskInput,
    #[serde(default)]
    pub alarms: Vec<Line>,
    #[serde(default)]
    pub steps: Vec<Line>,
    #[serde(default)]
    pub tags: String,
    /// An amount and its unit.
    pub target: Option<(String, String)>,
    pub due_time: Option<String>,
    /// Today's amount, if it differs from the saved one.
    pub so_far: Option<String>,
}

/// One of a list of fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Line {
    /// Stays with the field when another is removed.
    pub key: u32,
    pub text: String,
    #[serde(default)]
    pub done: bool,
}

impl Line {
    pub fn field(&self, list: &str) -> String {
        format!("{list}-{}", self.key)
    }

    fn after(others: &[Self], text: String) -> Self {
        Self { key: others.iter().map(|line| line.key + 1).max().unwrap_or(0), text, done: false }
    }
}

impl Draft {
    pub fn new(input: TaskInput) -> Self {
        let alarms = (0..).zip(&input.alarms).map(|(key, time)| Line { key, text: time_text(*time), done: false });
        let steps =
            (0..).zip(&input.checklist).map(|(key, step)| Line { key, text: step.text.clone(), done: step.done });
        Self {
            id: None,
            alarms: alarms.collect(),
            steps: steps.collect(),
            tags: input.tags.join(", "),
            target: input.target.as_ref().map(|target| (target.amount.to_string(), target.unit.clone())),
            due_time: input.due_time.map(time_text),
            so_far: None,
            input,
        }
    }

    pub fn of(task: &TaskView) -> Self {
        Self { id: Some(task.id), ..Self::new(task.input()) }
    }

    /// Takes the text of those fields that are on screen.
    pub fn take(&mut self, fields: &Fields, saved: Option<&TaskView>) {
        let take = |name: &str, text: &mut String| fields.get(name).into_iter().for_each(|typed| *text = typed);
        take("title", &mut self.input.title);
        take("notes", &mut self.input.notes);
        take("tags", &mut self.tags);
        self.alarms.iter_mut().for_each(|alarm| take(&alarm.field("alarm"), &mut alarm.text));
        self.steps.iter_mut().for_each(|step| take(&step.field("step"), &mut step.text));
        self.due_time.iter_mut().for_each(|time| take("due-time", time));
        if let Some((amount, unit)) = &mut self.target {
            take("target", amount);
            take("unit", unit);
        }
        self.so_far = fields.get("so-far").filter(|typed| saved.is_some_and(|task| *typed != task.so_far.to_string()));
    }

    /// Going back to the saved kind brings its repeat back.
    pub fn set_kind(&mut self, kind: Kind, saved: Option<&TaskView>) {
        self.input.tally = kind == Kind::Tally;
        if self.input.kind() != kind {
            let saved = saved.filter(|saved| saved.kind == kind).map(TaskView::input);
            self.input.stays = saved.as_ref().is_some_and(|saved| saved.stays);
            self.set_repeat(saved.map_or_else(|| (kind == Kind::Habit).then(Repeat::daily), |saved| saved.repeat));
        }
    }

    pub fn set_repeat(&mut self, repeat: Option<Repeat>) {
        if repeat.is_some() && self.input.due == Due::Someday {
            self.input.due = Due::Today;
        }
        self.input.repeat = repeat;
    }

    pub fn has_a_date(&self) -> bool {
        !self.input.tally && self.input.due != Due::Someday
    }

    /// Its dates, were it saved now.
    pub fn timing(&self, saved: Option<&TaskView>, today: NaiveDate) -> Result<Timing, Invalid> {
        let old = saved.map(|task| task.timing.clone()).unwrap_or_default();
        old.revised(&self.fitted(), today, Conventions::of_device().week_start)
    }

    /// The date that the sheet shows: a changed repeat begins today at the earliest. `None` for Someday.
    pub fn date(&self, saved: Option<&TaskView>, today: NaiveDate) -> Option<NaiveDate> {
        let chosen = self.input.due.date(today);
        self.timing(saved, today).map_or(chosen, |timing| timing.due)
    }

    /// At the first of some likely hours that is still free.
    pub fn add_alarm(&mut self) {
        let taken: Vec<_> = self.alarms.iter().filter_map(|alarm| typed::time(&alarm.text).ok()).collect();
        let hours = [8, 20, 12].into_iter().chain(9..24).filter_map(|hour| NaiveTime::from_hms_opt(hour, 0, 0));
        let mut likely = self.due_time.iter().filter_map(|time| typed::time(time).ok()).chain(hours);
        let time = likely.find(|time| !taken.contains(time)).unwrap_or_default();
        self.alarms.push(Line::after(&self.alarms, time_text(time)));
    }

    /// After the step with this key, or else last.
    pub fn add_step(&mut self, after: Option<u32>) {
        let place =
            self.steps.iter().position(|step| Some(step.key) == after).map_or(self.steps.len(), |index| index + 1);
        self.steps.insert(place, Line::after(&self.steps, String::new()));
    }

    /// Without the date and repeat that a tally cannot have.
    fn fitted(&self) -> TaskInput {
        let input = self.input.clone();
        if input.tally { TaskInput { repeat: None, due: Due::Someday, ..input } } else { input }
    }

    pub fn commands(&self) -> Result<Vec<Command>> {
        let alarms = self.alarms.iter().filter(|_| self.has_a_date()).map(|alarm| typed::time(&alarm.text));
        let due_time = self.due_time.as_ref().filter(|_| self.has_a_date()).map(|time| typed::time(time));
        let target = self.target.as_ref().filter(|_| self.input.kind() == Kind::Habit);
        let input = TaskInput {
            alarms: alarms.collect::<Result<_, _>>()?,
            due_time: due_time.transpose()?,
            target: target
                .map(|(amount, unit)| typed::amount(amount).map(|amount| Target::new(amount, unit)))
                .transpose()?,
            checklist: self.steps.iter().map(|step| Step { done: step.done, ..Step::new(&step.text) }).collect(),
            tags: typed::tags(std::slice::from_ref(&self.tags))?,
            ..self.fitted()
        };
        let Some(id) = self.id else { return Ok(vec![Command::Add(input)]) };
        let so_far =
            self.so_far.as_ref().filter(|_| target.is_some()).map(|amount| typed::amount(amount)).transpose()?;
        Ok([Command::Edit(id, input)].into_iter().chain(so_far.map(|amount| Command::SetAmount(id, amount))).collect())
    }
}
