//! Carries out what is chosen for the hero, and rolls what depends on the day.

use chrono::{Datelike, NaiveDate};

use super::{Book, Journal};
use crate::error::{Error, Result, excerpt};
use crate::hero::catalogue::Ware;
use crate::hero::{Change, Dice, Find, Hero, HeroCommand, Occasion};
use crate::ledger::Entry;
use crate::planner::TaskId;
use crate::text::text;

impl Journal {
    /// The market's offer of the day.
    pub(crate) fn offer(&self) -> Result<Option<&'static Ware>> {
        self.read_book(|book| book.offer())
    }
}

impl Book<'_> {
    pub fn change_hero(&self, command: HeroCommand) -> Result<()> {
        let standing = self.standing()?;
        let is_paused = standing.mercy.paused_since.is_some();
        let occasion = Occasion { day: self.day(), dice: self.dice(), offer: self.offer()?, is_paused };
        self.record_change(standing.hero.decide(command, &occasion))
    }

    pub fn record_change(&self, decision: Result<Change, String>) -> Result<()> {
        self.record(self.day(), &Entry::Hero(decision.map_err(Error::refused)?))
    }

    pub fn take_back_deal(&self, item: &str) -> Result<()> {
        let today = self.store.lines_from(self.day())?;
        match today.iter().rfind(|line| matches!(&line.entry, Entry::Hero(change) if change.item() == Some(item))) {
            Some(line) => self.store.erase(line),
            None => Err(Error::refused(text!("error-nothing-to-take-back", item = excerpt(item)))),
        }
    }

    /// From what never changes about an account, so that renaming it rolls nothing anew.
    fn dice(&self) -> Dice {
        Dice::new(self.account.seed).with(self.account.first_day.num_days_from_ce().to_le_bytes())
    }

    pub fn hero_at_dawn(&self, day: NaiveDate) -> Result<Hero> {
        Ok(self.store.opening(day)?.map_or_else(Hero::new, |(_, standing)| standing.hero))
    }

    pub fn offer(&self) -> Result<Option<&'static Ware>> {
        Ok(self.hero_at_dawn(self.day())?.offer(self.dice().on(self.day())))
    }

    pub fn find(&self, task: TaskId, day: NaiveDate) -> Result<Option<Find>> {
        let hero = self.hero_at_dawn(day)?;
        let Some(find) = hero.find(self.dice().on(day), task.0) else { return Ok(None) };
        let was_due =
            |entry: &Entry| matches!(entry, Entry::Tick(tick) if tick.find.as_ref().is_some_and(|find| find.was_due));
        let has_had_its_due =
            find.was_due && self.store.lines_from(day)?.iter().any(|line| line.day == day && was_due(&line.entry));
        Ok(Some(find).filter(|_| !has_had_its_due))
    }
}
