//! What the window needs beyond the public views: one consistent snapshot, its drafts and its preferences.

use std::time::Duration;

use rules::error::Result;
use rules::hero::camp::Setting;
use rules::planner::{AccountId, DayChange, TaskId};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::party::{PartyNotices, PartyView};
use super::{Account, AccountTransaction, CampView, Command, FocusTimer, Journal, Outcome, Today, if_any};
use crate::store::preferences::{self, Preferences};
use crate::store::{self, Store, accounts, sql_error};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub accounts: Vec<Account>,
    /// `None` until the first account is made.
    pub today: Option<Today>,
    /// Whether something added now would be too new to hurt tonight.
    pub is_late: bool,
    /// Whether the open account syncs.
    pub is_syncing: bool,
    pub party: Option<PartyView>,
    pub party_notices: PartyNotices,
    pub camp: CampView,
    pub focus: Option<FocusTimer>,
    pub preferences: Preferences,
}

/// A cheap value to compare. When it changes, the window should take a new snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChangeToken {
    writes_by_others: i64,
    clock: Option<(DayChange, bool, Setting)>,
    is_focus_due: bool,
}

impl Journal {
    /// Ends the days that have passed, without a visit, and reads all that the window shows.
    #[doc(hidden)]
    pub fn snapshot(&mut self) -> Result<Snapshot> {
        let token = self.change_token()?;
        if token.is_focus_due || token.clock.is_some_and(|(change, ..)| change != DayChange::None) {
            self.run(Command::CatchUp)?;
        }
        self.read(|db, now| {
            let transaction = if_any(AccountTransaction::open(db, None, now))?;
            let today = transaction.as_ref().map(AccountTransaction::today).transpose()?;
            let camp = transaction.as_ref().zip(today.as_ref()).map(|(own, today)| own.camp_view(&today.hero));
            Ok(Snapshot {
                camp: camp.transpose()?.unwrap_or_default(),
                focus: transaction.as_ref().map(AccountTransaction::focus_timer).transpose()?.flatten(),
                accounts: accounts::all(db)?,
                today,
                is_syncing: transaction.as_ref().map_or(Ok(false), |transaction| transaction.store.is_syncing())?,
                party: transaction.as_ref().map(AccountTransaction::party).transpose()?.flatten(),
                party_notices: transaction
                    .as_ref()
                    .map(AccountTransaction::party_notices)
                    .transpose()?
                    .unwrap_or_default(),
                is_late: transaction.is_some_and(|transaction| transaction.is_late()),
                preferences: preferences::preferences(db)?,
            })
        })
    }

    #[doc(hidden)]
    pub fn change_token(&self) -> Result<ChangeToken> {
        self.read(|db, now| {
            let transaction = if_any(AccountTransaction::open(db, None, now))?;
            let focus = transaction.as_ref().map(AccountTransaction::focus_timer).transpose()?.flatten();
            Ok(ChangeToken {
                is_focus_due: focus.is_some_and(|timer| timer.is_due(now.at)),
                writes_by_others: db.pragma_query_value(None, "data_version", |row| row.get(0)).map_err(sql_error)?,
                clock: transaction.map(|transaction| {
                    (
                        DayChange::between(transaction.day(), transaction.clock_date()),
                        transaction.is_late(),
                        transaction.setting(),
                    )
                }),
            })
        })
    }

    /// How long the `ChangeToken` will stay as it is if nobody writes. `None` if there is no account.
    #[doc(hidden)]
    pub fn time_until_the_next_change(&self) -> Result<Option<Duration>> {
        let wait = self.read_account(|transaction| {
            let (calendar, now) = (transaction.calendar(), transaction.now);
            let changes = [
                Some(calendar.end_of(transaction.clock_date())),
                Some(calendar.late_from(transaction.day())),
                Setting::next_change(now.at, now.zone),
                transaction.focus_timer()?.map(|timer| timer.ends()),
            ];
            Ok(changes.into_iter().flatten().filter(|at| *at > now.at).min().and_then(|at| (at - now.at).to_std().ok()))
        });
        Ok(if_any(wait)?.flatten())
    }

    /// Whether another connection is in the middle of a write, which a read cannot see yet.
    #[doc(hidden)]
    pub fn is_being_written(&self) -> Result<bool> {
        store::is_locked(&self.db).map_err(|error| self.own(error))
    }

    #[doc(hidden)]
    pub fn recently_deleted(&self) -> Result<Vec<(TaskId, String)>> {
        self.read_account(|transaction| transaction.store.recently_deleted())
    }

    #[doc(hidden)]
    pub fn draft<T: DeserializeOwned>(&self, account: AccountId, slot: &str) -> Result<Option<T>> {
        self.read(|db, _| Store::new(db, account).draft(slot))
    }

    /// Reads a draft of the open account.
    #[doc(hidden)]
    pub fn own_draft<T: DeserializeOwned>(&self, slot: &str) -> Result<Option<T>> {
        self.read_account(|transaction| transaction.store.draft(slot))
    }

    #[doc(hidden)]
    pub fn set_draft<T: Serialize>(&mut self, account: AccountId, slot: &str, draft: Option<T>) -> Result<()> {
        self.write(|db, _| Store::new(db, account).set_draft(slot, draft))
    }

    /// Runs the commands and deletes the draft in one transaction, so a crash cannot lose it or save it twice.
    #[doc(hidden)]
    pub fn run_draft(
        &mut self,
        account: Option<AccountId>,
        slot: &str,
        commands: Vec<Command>,
    ) -> Result<Vec<Outcome>> {
        self.write(|db, now| {
            AccountTransaction::open(db, account, now)?.store.set_draft(slot, None::<()>)?;
            commands.into_iter().map(|command| command.run(db, account, now)).collect()
        })
    }

    #[doc(hidden)]
    pub fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> Result<()> {
        self.write(|db, _| {
            let mut preferences = preferences::preferences(db)?;
            change(&mut preferences);
            preferences::set_preferences(db, preferences)
        })
    }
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
