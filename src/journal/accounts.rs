//! Local accounts: one hero and one list each.

use chrono::{NaiveDate, NaiveTime};
use rusqlite::Connection;

use super::{Book, Journal};
use crate::error::{Error, Result};
use crate::planner::{AccountId, Calendar, Moment, typed};
use crate::store::accounts;
use crate::text::text;

/// One person's account.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// What commands name it by.
    pub id: AccountId,
    /// The user's name, and the hero's.
    pub name: String,
    /// If the user gave one.
    pub email: Option<String>,
    /// When one day ends and the next begins.
    pub day_start: NaiveTime,
    /// When to say what will hurt that night, if at all.
    pub evening_reminder: Option<NaiveTime>,
    pub(crate) seed: i64,
    pub(crate) first_day: NaiveDate,
    pub(crate) day: NaiveDate,
    pub(crate) visited_on: Option<NaiveDate>,
    pub(crate) unreported_since: Option<NaiveDate>,
}

impl Journal {
    /// Every account on the device, oldest first.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn accounts(&self) -> Result<Vec<Account>> {
        self.read(|db, _| accounts::all(db))
    }
}

pub(super) fn create(db: &Connection, name: &str, email: Option<&str>, now: Moment) -> Result<AccountId> {
    let name = free_name(db, name, None)?;
    let email = typed::email(email.unwrap_or_default())?;
    let day = Calendar { zone: now.zone, day_start: NaiveTime::MIN }.date_at(now.at);
    accounts::insert(db, &name, email.as_deref(), day)
}

impl Book<'_> {
    pub fn edit_account(&mut self, db: &Connection, name: &str, email: Option<&str>) -> Result<()> {
        let name = free_name(db, name, Some(self.account.id))?;
        let email = typed::email(email.unwrap_or_default())?;
        self.change_account(|account| (account.name, account.email) = (name, email))
    }
}

/// The list of accounts shows nothing but names, so no two may look alike.
fn free_name(db: &Connection, typed: &str, owner: Option<AccountId>) -> Result<String> {
    let name = typed::name(typed)?;
    let is_taken = |other: &Account| Some(other.id) != owner && other.name.to_lowercase() == name.to_lowercase();
    if accounts::all(db)?.iter().any(is_taken) {
        return Err(Error::refused(text!("error-name-taken", name = name)));
    }
    Ok(name)
}
