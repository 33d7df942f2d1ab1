//! The user's own rewards: "An episode, 30 gold".

use super::{Book, Journal};
use crate::error::{Error, Result, excerpt};
use crate::planner::typed::{self, PRICE_LIMIT};
use crate::points::Points;
use crate::text::{grouped, text};

/// Something in real life that the user lets themselves buy with gold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Treat {
    /// What commands name it by.
    pub id: i64,
    /// In the user's words.
    pub title: String,
    /// In gold.
    pub price: u32,
}

impl Treat {
    /// As the ledger and [`Command::TakeBack`](super::Command::TakeBack) know it.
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
        self.read_book(|book| book.store.treats())
    }
}

/// As it is typed in a form: "30", "1,000", "30 gold".
pub(crate) fn typed_price(typed: &str) -> Result<u32> {
    let digits = typed.trim().trim_end_matches(char::is_alphabetic).trim_end();
    let is_grouped = digits.split([',', ' ']).skip(1).all(|group| group.len() == 3);
    digits.replace([',', ' '], "").parse().ok().filter(|_| is_grouped).ok_or_else(|| bad_price(typed))
}

fn bad_price(typed: &str) -> Error {
    Error::refused(text!("error-price", typed = excerpt(typed), limit = grouped(PRICE_LIMIT as usize)))
}

impl Book<'_> {
    pub fn add_treat(&self, title: &str, price: u32) -> Result<()> {
        let title = typed::title(title)?;
        if !(1..=PRICE_LIMIT).contains(&price) {
            return Err(bad_price(&price.to_string()));
        }
        self.store.add_treat(&title, price, None)
    }

    fn treat(&self, id: i64) -> Result<Treat> {
        let treat = self.store.treats()?.into_iter().find(|treat| treat.id == id);
        treat.ok_or_else(|| Error::refused(text!("error-unknown-id", id = id.to_string())))
    }

    pub fn remove_treat(&self, id: i64) -> Result<()> {
        self.store.remove_treat(self.treat(id)?.id)
    }

    pub fn buy_treat(&self, id: i64) -> Result<()> {
        let treat = self.treat(id)?;
        let price = Points::whole(treat.price.into());
        self.record_change(self.standing()?.hero.pay_for(treat.item(), &excerpt(&treat.title), price))
    }
}
