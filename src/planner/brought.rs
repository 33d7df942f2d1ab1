//! What an imported task came with.

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

const DAYS_TO_SETTLE_IN: Days = Days::new(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Brought {
    pub on: NaiveDate,
    /// Its date, if that had passed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub overdue: Option<NaiveDate>,
    /// As that day began, by the other app's count. Its history may be too short to show all of it.
    pub streak: u32,
}

impl Brought {
    /// The first day at whose end it can hurt.
    pub fn settled_on(self) -> NaiveDate {
        self.on + DAYS_TO_SETTLE_IN
    }

    pub fn is_new_on(self, day: NaiveDate) -> bool {
        (self.on..self.settled_on()).contains(&day)
    }
}
