//! What has been typed but not saved. It is stored at each change, so that a kill loses none of it.

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::journal::{AccountId, Command, Journal, TaskView};
use crate::planner::{Due, Repeat, TaskId, TaskInput, typed};
use crate::text::text;

pub(super) const ADD_BAR: &str = "add-bar";
pub(super) const EDIT_SHEET: &str = "edit-sheet";

#[derive(Default)]
pub(super) struct Drafts {
    pub add_bar: String,
    pub edit_sheet: Option<Draft>,
}

impl Drafts {
    pub fn load(journal: &Journal, account: AccountId) -> Result<Self> {
        let add_bar = journal.draft(account, ADD_BAR)?.unwrap_or_default();
        Ok(Self { add_bar, edit_sheet: journal.draft(account, EDIT_SHEET)? })
    }
}

/// The edit sheet's contents.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Draft {
    /// `None` for a task that is not added yet.
    pub id: Option<TaskId>,
    pub input: TaskInput,
    /// The date field, while it shows. It may be half typed, and stands in for `input.due`.
    pub typed_date: Option<String>,
}

impl Draft {
    pub fn new(input: TaskInput) -> Self {
        Self { id: None, input, typed_date: None }
    }

    pub fn of(task: &TaskView, today: NaiveDate) -> Self {
        let mut draft = Self { id: Some(task.id), ..Self::new(task.input()) };
        if let Due::On(date) = draft.input.due
            && !(today..=today + Days::new(1)).contains(&date)
            && !draft.is_running_habit(today)
        {
            draft.typed_date = Some(date.to_string());
        }
        draft
    }

    /// A habit that has begun has no date left to choose.
    pub fn is_running_habit(&self, today: NaiveDate) -> bool {
        let has_begun = matches!(self.input.due, Due::On(first) if first < today);
        self.input.repeat.is_some() && has_begun && self.typed_date.is_none()
    }

    /// A change of kind acts from today on. Changing back restores the saved date.
    pub fn set_repeat(&mut self, repeat: Option<Repeat>, saved: Option<Self>, today: NaiveDate) {
        let is_to_come = self.date(today).is_some_and(|date| date > today);
        match saved.filter(|saved| saved.input.repeat == repeat) {
            _ if self.input.repeat == repeat || is_to_come => {}
            Some(saved) => (self.input.due, self.typed_date) = (saved.input.due, saved.typed_date),
            None => self.set_due(Due::Today),
        }
        self.input.repeat = repeat;
    }

    pub fn set_due(&mut self, due: Due) {
        (self.input.due, self.typed_date) = (due, None);
    }

    /// `None` for Someday, and while the typed date is none.
    pub fn date(&self, today: NaiveDate) -> Option<NaiveDate> {
        match (&self.typed_date, self.input.due) {
            (Some(date), _) => typed::date(date).ok(),
            (None, Due::Today) => Some(today),
            (None, Due::On(date)) => Some(date),
            (None, Due::Someday) => None,
        }
    }

    pub fn command(&self) -> Result<Command> {
        let mut input = self.input.clone();
        if let Some(date) = &self.typed_date {
            if date.is_empty() {
                return Err(Error::refused(text!("error-date-unfinished")));
            }
            input.due = Due::On(typed::date(date)?);
        }
        Ok(match self.id {
            Some(id) => Command::Edit(id, input),
            None => Command::Add(input),
        })
    }
}
