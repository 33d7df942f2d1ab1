//! Runs hero commands, and makes the random rolls for the market's daily offer and for item drops.

use chrono::{Datelike, NaiveDate};
use rules::error::{Refusal, Result};
use rules::hero::catalogue::CatalogueItem;
use rules::hero::{Change, CommandContext, Dice, Find, Hero, HeroCommand, HeroRefusal};
use rules::ledger::Entry;
use rules::planner::TaskId;

use super::camp::with_checked_name;
use super::{AccountTransaction, Journal};

impl Journal {
    /// The market's offer of the day.
    #[doc(hidden)]
    pub fn offer(&self) -> Result<Option<&'static CatalogueItem>> {
        self.read_account(|transaction| transaction.offer())
    }
}

impl AccountTransaction<'_> {
    pub fn change_hero(&self, command: HeroCommand) -> Result<()> {
        let ledger_state = self.ledger_state()?;
        let is_paused = ledger_state.protection.paused_since.is_some();
        let occasion = CommandContext { day: self.day(), dice: self.dice(), offer: self.offer()?, is_paused };
        self.record_change(ledger_state.hero.decide(with_checked_name(command)?, &occasion))
    }

    pub fn record_change(&self, decision: Result<Change, HeroRefusal>) -> Result<()> {
        self.record(self.day(), &Entry::Hero(decision?))
    }

    pub fn undo_purchase_or_sale(&self, item: &str) -> Result<()> {
        let today = self.store.ledger_rows_from(self.day())?;
        match today.iter().rfind(|line| matches!(&line.entry, Entry::Hero(change) if change.item() == Some(item))) {
            Some(line) => self.store.erase(line),
            None => Err(Refusal::NothingToTakeBack { item: item.into() }.into()),
        }
    }

    /// The account's random numbers. They are seeded from values that never change, so renaming does not re-roll.
    fn dice(&self) -> Dice {
        Dice::new(self.account.seed).with(self.account.first_day.num_days_from_ce().to_le_bytes())
    }

    pub fn hero_at_day_start(&self, day: NaiveDate) -> Result<Hero> {
        Ok(self.store.opening(day)?.map_or_else(Hero::new, |(_, ledger_state)| ledger_state.hero))
    }

    pub fn offer(&self) -> Result<Option<&'static CatalogueItem>> {
        Ok(self.hero_at_day_start(self.day())?.offer(self.dice().on(self.day())))
    }

    pub fn find(&self, task: TaskId, day: NaiveDate) -> Result<Option<Find>> {
        let hero = self.hero_at_day_start(day)?;
        let Some(find) = hero.find(self.dice().on(day), task.0) else { return Ok(None) };
        let was_due =
            |entry: &Entry| matches!(entry, Entry::Tick(tick) if tick.find.as_ref().is_some_and(|find| find.was_due));
        let has_had_its_due = find.was_due
            && self.store.ledger_rows_from(day)?.iter().any(|line| line.day == day && was_due(&line.entry));
        Ok(Some(find).filter(|_| !has_had_its_due))
    }
}
