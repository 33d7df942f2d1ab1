//! Which tasks the lists show while the user is looking for something.

use std::collections::HashSet;

use journal::TaskView;
use rules::hero::Attribute;
use rules::planner::{Place, Priority, TaskId, search};
use rules::words::HeroWords;

use super::words::{locale, text};

/// A task is shown if it matches all the facets and the search.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Filter {
    pub conditions: Vec<FilterCondition>,
    /// What the search found, if anything is typed.
    pub found: Option<HashSet<TaskId>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum FilterCondition {
    Flagged,
    Overdue,
    Tag(String),
    Attribute(Attribute),
}

impl FilterCondition {
    pub fn name(&self) -> String {
        match self {
            Self::Flagged => text!("edit-flag"),
            Self::Overdue => text!("find-overdue"),
            Self::Tag(tag) => format!("#{tag}"),
            Self::Attribute(attribute) => locale().attribute_name(*attribute),
        }
    }

    pub fn fits(&self, task: &TaskView, today: chrono::NaiveDate) -> bool {
        match self {
            Self::Flagged => task.priority != Priority::None,
            Self::Overdue => !task.done && task.place != Place::WithOthers && task.due.is_some_and(|due| due < today),
            Self::Tag(tag) => task.tags.iter().any(|own| is_same_tag(own, tag)),
            Self::Attribute(attribute) => task.attribute == Some(*attribute),
        }
    }
}

pub(super) fn is_same_tag(one: &str, other: &str) -> bool {
    one == other || search::plain(one) == search::plain(other)
}

impl Filter {
    pub fn narrows(&self) -> bool {
        *self != Self::default()
    }

    pub fn shows(&self, task: &TaskView, today: chrono::NaiveDate) -> bool {
        self.found.as_ref().is_none_or(|found| found.contains(&task.id))
            && self.conditions.iter().all(|condition| condition.fits(task, today))
    }

    pub fn toggle(&mut self, condition: &FilterCondition) {
        match self.conditions.iter().position(|other| other == condition) {
            Some(index) => _ = self.conditions.remove(index),
            None => self.conditions.push(condition.clone()),
        }
    }
}
