//! What has been typed but not saved. It is stored at each change, so that a kill loses none of it.

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use super::widgets::time_text;
use crate::error::Result;
use crate::journal::{Command, Journal, TaskView};
use crate::planner::{AccountId, Due, Repeat, TaskId, TaskInput, typed};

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

/// The edit sheet's contents.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Draft {
    /// `None` for a task that is not added yet.
    pub id: Option<TaskId>,
    pub input: TaskInput,
    /// The alarms' fields. They may be half typed, and stand in for `input.alarms`.
    #[serde(default)]
    pub alarms: Vec<TypedAlarm>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TypedAlarm {
    /// Stays with the field when another is removed.
    pub key: u32,
    pub text: String,
}

impl TypedAlarm {
    pub fn field(&self) -> String {
        format!("alarm-{}", self.key)
    }
}

impl Draft {
    pub fn new(input: TaskInput) -> Self {
        let alarms = (0..).zip(&input.alarms).map(|(key, time)| TypedAlarm { key, text: time_text(*time) }).collect();
        Self { id: None, input, alarms }
    }

    pub fn of(task: &TaskView) -> Self {
        Self { id: Some(task.id), ..Self::new(task.input()) }
    }

    /// A habit that has begun has no date left to choose.
    pub fn is_running_habit(&self, today: NaiveDate) -> bool {
        self.input.repeat.is_some() && self.date(today).is_some_and(|first| first < today)
    }

    /// A change of kind acts from today on. Changing back restores the saved date.
    pub fn set_repeat(&mut self, repeat: Option<Repeat>, saved: Option<Self>, today: NaiveDate) {
        let is_to_come = self.date(today).is_some_and(|date| date > today);
        if self.input.repeat != repeat && !is_to_come {
            self.input.due =
                saved.filter(|saved| saved.input.repeat == repeat).map_or(Due::Today, |saved| saved.input.due);
        }
        self.input.repeat = repeat;
    }

    /// `None` for Someday.
    pub fn date(&self, today: NaiveDate) -> Option<NaiveDate> {
        match self.input.due {
            Due::Today => Some(today),
            Due::On(date) => Some(date),
            Due::Someday => None,
        }
    }

    /// At the first of some likely hours that is still free.
    pub fn add_alarm(&mut self) {
        let taken: Vec<_> = self.alarms.iter().filter_map(|alarm| typed::time(&alarm.text).ok()).collect();
        let mut likely = [8, 20, 12].into_iter().chain(9..24).filter_map(|hour| NaiveTime::from_hms_opt(hour, 0, 0));
        let time = likely.find(|time| !taken.contains(time)).unwrap_or_default();
        let key = self.alarms.iter().map(|alarm| alarm.key + 1).max().unwrap_or(0);
        self.alarms.push(TypedAlarm { key, text: time_text(time) });
    }

    pub fn command(&self) -> Result<Command> {
        let kept = self.alarms.iter().filter(|_| self.input.due != Due::Someday);
        let alarms = kept.map(|alarm| typed::time(&alarm.text)).collect::<Result<_, _>>()?;
        let input = TaskInput { alarms, ..self.input.clone() };
        Ok(match self.id {
            Some(id) => Command::Edit(id, input),
            None => Command::Add(input),
        })
    }
}
