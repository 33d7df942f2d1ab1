//! When the account began to sync. The midnights before that stay as they were stored.

use chrono::NaiveDate;
use rules::error::Result;
use rules::planner::validate::plausible;

use super::documents::Documents;
use super::names::Container;

impl Documents<'_> {
    /// Notes that sync began on this day, or that the user took the journal back to it.
    pub fn sync_from(&self, day: NaiveDate) -> Result<()> {
        self.map(&Container::Origins)?.set(&day.to_string(), &day)
    }

    /// The first day whose midnight is worked out. `None` until the account has arrived.
    pub fn first_synced_day(&self) -> Result<Option<NaiveDate>> {
        let days = self.map(&Container::Origins)?.entries("")?.into_iter().map(|(_, day)| day);
        // Each day since then is worked out, which for one far back would take minutes.
        Ok(days.filter(|day| plausible(*day).is_ok()).min())
    }
}
