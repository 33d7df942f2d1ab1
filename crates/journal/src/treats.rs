//! The user's own rewards: "An episode, 30 gold".

use rules::error::{Error, Refusal, Result};
use rules::planner::validate::{self, PRICE_LIMIT};
use rules::points::Points;

use super::{AccountTransaction, Journal};
use crate::store::treats::Treat;

impl Treat {
    /// The reward's name in the ledger and in [`Command::TakeBack`](super::Command::TakeBack), such as `treat:3`.
    pub fn item(&self) -> String {
        format!("treat:{}", self.id)
    }
}

impl Journal {
    /// The user's own rewards, cheapest first.
    ///
    /// # Errors
    /// If there is no account, or the file cannot be read.
    pub fn treats(&self) -> Result<Vec<Treat>> {
        self.read_account(|transaction| transaction.store.treats())
    }
}

/// Parses a price typed in a form, such as "30", "1,000" or "30 gold".
pub fn typed_price(typed: &str) -> Result<u32> {
    let digits = typed.trim().trim_end_matches(char::is_alphabetic).trim_end();
    let is_grouped = digits.split([',', ' ']).skip(1).all(|group| group.len() == 3);
    digits.replace([',', ' '], "").parse().ok().filter(|_| is_grouped).ok_or_else(|| bad_price(typed))
}

pub(crate) fn checked_price(price: u32) -> Result<Points> {
    if (1..=PRICE_LIMIT).contains(&price) {
        Ok(Points::whole(price.into()))
    } else {
        Err(bad_price(&price.to_string()))
    }
}

fn bad_price(typed: &str) -> Error {
    Error::from(Refusal::BadPrice { typed: typed.into() })
}

fn unknown_treat(id: i64) -> Error {
    Error::from(Refusal::UnknownReward { id })
}

impl AccountTransaction<'_> {
    pub fn add_treat(&self, title: &str, price: u32) -> Result<()> {
        let title = validate::title(title)?;
        checked_price(price)?;
        self.store.add_treat(&title, price, None)
    }

    fn treat(&self, id: i64) -> Result<Treat> {
        let treat = self.store.treats()?.into_iter().find(|treat| treat.id == id);
        treat.ok_or_else(|| unknown_treat(id))
    }

    pub fn remove_treat(&self, id: i64) -> Result<()> {
        self.store.set_treat_deleted(self.treat(id)?.id, true).map(drop)
    }

    pub fn restore_treat(&self, id: i64) -> Result<()> {
        self.store.set_treat_deleted(id, false)?.then_some(()).ok_or_else(|| unknown_treat(id))
    }

    pub fn buy_treat(&self, id: i64) -> Result<()> {
        let treat = self.treat(id)?;
        let price = Points::whole(treat.price.into());
        self.record_change(self.ledger_state()?.hero.pay_for(treat.item(), Some(treat.title), price))
    }
}
