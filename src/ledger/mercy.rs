//! What keeps a night from hurting: a skip, a pause, or the gentle mode.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::recent::LONGEST_PERIOD;
use crate::planner::TaskId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mercy {
    pub paused_since: Option<NaiveDate>,
    pub is_gentle: bool,
    /// The last day that ended in a pause.
    last_paused: Option<NaiveDate>,
    /// Each task's latest.
    skips: BTreeMap<TaskId, NaiveDate>,
}

impl Mercy {
    pub(super) fn skip(&mut self, task: TaskId, day: NaiveDate) {
        self.skips.insert(task, day);
    }

    pub(super) fn set_paused(&mut self, is_paused: bool, day: NaiveDate) {
        self.paused_since = is_paused.then(|| self.paused_since.unwrap_or(day));
    }

    pub fn prevents_damage(&self) -> bool {
        self.is_gentle || self.paused_since.is_some()
    }

    pub fn has_skipped(&self, task: TaskId, since: NaiveDate) -> bool {
        self.skips.get(&task).is_some_and(|day| *day >= since)
    }

    pub fn was_paused(&self, since: NaiveDate) -> bool {
        self.last_paused.is_some_and(|day| day >= since)
    }

    pub(super) fn end_day(&mut self, day: NaiveDate) {
        self.last_paused = self.paused_since.map(|_| day).or(self.last_paused);
        self.skips.retain(|_, skipped| (day - *skipped).num_days() < LONGEST_PERIOD);
    }
}
