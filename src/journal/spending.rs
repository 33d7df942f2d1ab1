//! Free points.

use super::Book;
use crate::error::{Error, Result};
use crate::hero::Attribute;
use crate::ledger::Entry;
use crate::text::{attribute_name, text};

impl Book<'_> {
    pub fn spend_point(&self, attribute: Attribute) -> Result<()> {
        if self.standing()?.hero.free_points() == 0 {
            return Err(Error::refused(text!("error-no-free-points")));
        }
        self.record(self.day(), &Entry::PointSpent(attribute))?;
        Ok(())
    }

    pub fn refund_point(&self, attribute: Attribute) -> Result<()> {
        let today = self.store.lines_from(self.day())?;
        match today.iter().rfind(|line| line.entry == Entry::PointSpent(attribute)) {
            Some(line) => self.store.erase(line),
            None => Err(Error::refused(text!("error-nothing-to-refund", attribute = attribute_name(attribute)))),
        }
    }
}
