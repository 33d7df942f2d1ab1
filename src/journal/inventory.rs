//! What the hero owns.

use super::Book;
use crate::error::{Error, Result, excerpt};
use crate::hero::catalogue::{self, Purpose};
use crate::ledger::Entry;
use crate::points::Points;
use crate::text::{item_name, text};

impl Book<'_> {
    pub fn eat(&self, item: &str) -> Result<()> {
        let hero = self.standing()?.hero;
        let ware = catalogue::find(item).filter(|ware| hero.inventory().contains(&ware.id));
        let ware = ware.ok_or_else(|| Error::refused(text!("error-not-owned", item = excerpt(item))))?;
        let Purpose::Food { heals } = ware.purpose else {
            return Err(Error::refused(text!("error-not-food", item = item_name(item))));
        };
        if hero.health() == hero.max_health() {
            return Err(Error::refused(text!("error-not-hungry", item = item_name(item))));
        }
        self.record(self.day(), &Entry::Ate { food: ware.id.clone(), heals: Points::whole(heals) })
    }

    pub fn uneat(&self, item: &str) -> Result<()> {
        let today = self.store.lines_from(self.day())?;
        match today.iter().rfind(|line| matches!(&line.entry, Entry::Ate { food, .. } if food == item)) {
            Some(line) => self.store.erase(line),
            None => Err(Error::refused(text!("error-nothing-eaten", item = excerpt(item)))),
        }
    }
}
