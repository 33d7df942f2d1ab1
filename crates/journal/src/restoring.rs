//! Restores an account from an export or a backup. Newer data is only replaced if the user agrees.

use chrono::NaiveDate;
use rules::error::{Error, Result};
use rules::planner::{AccountId, Moment, validate};
use rusqlite::Connection;
use text::{Message, message};

use super::importing::OnProgress;
use super::{Account, AccountTransaction, Journal};
use crate::backup::Reason;
use crate::store::saved::{LoadedAccounts, Restored};
use crate::store::{Store, accounts};

/// An account found in a file, and how it compares with the copy on this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RestorableAccount {
    /// The account's id in the file, which may differ from its id on this device.
    pub account: AccountId,
    pub name: String,
    pub saved: AccountOverview,
    pub local_copy: LocalCopyStatus,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LocalCopyStatus {
    Absent,
    Same(AccountId),
    /// The local copy was restored from an older file and has not changed since, so it is safe to replace.
    Behind(AccountId),
    /// The local copy may have changes that the file lacks.
    Changed(AccountId, AccountOverview),
}

/// A few figures that help the user tell two copies of an account apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccountOverview {
    pub level: u32,
    pub tasks: u32,
    pub ticks: u32,
    pub last_used: NaiveDate,
}

/// What the user wants done when the local copy of an account has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Replace,
    KeepBoth,
}

impl LocalCopyStatus {
    pub fn id(&self) -> Option<AccountId> {
        match self {
            Self::Absent => None,
            Self::Same(id) | Self::Behind(id) | Self::Changed(id, _) => Some(*id),
        }
    }
}

impl AccountOverview {
    fn of(transaction: &AccountTransaction) -> Result<Self> {
        let ((tasks, ticks), account) = (transaction.store.size()?, &transaction.account);
        Ok(Self {
            level: transaction.ledger_state()?.hero.level(),
            tasks,
            ticks,
            last_used: account.visited_on.unwrap_or(account.day),
        })
    }

    pub fn message(&self) -> Message {
        let (tasks, ticks) = (Message::Grouped(self.tasks as usize), Message::Grouped(self.ticks as usize));
        let date = Message::Date(self.last_used);
        message!(
            "restore-glimpse",
            level = self.level,
            tasks = tasks,
            task_count = self.tasks,
            ticks = ticks,
            tick_count = self.ticks,
            date = date
        )
    }
}

impl Journal {
    #[doc(hidden)]
    pub fn offers(&self, saved: &LoadedAccounts) -> Result<Vec<RestorableAccount>> {
        self.read(|db, now| {
            accounts::all(saved.db())?.iter().map(|account| offer(db, now, saved, account.id)).collect()
        })
    }

    /// Adds every account of a file that was salvaged.
    #[doc(hidden)]
    pub fn restore_all(&mut self, saved: &LoadedAccounts, on_progress: OnProgress) -> Result<Vec<String>> {
        let all: Vec<_> = accounts::all(saved.db())?.iter().map(|account| account.id).collect();
        self.restore(saved, &all, None, on_progress)
    }

    /// Restores these accounts of the file, and opens the first. Returns the name that each has here.
    #[doc(hidden)]
    pub fn restore(
        &mut self,
        saved: &LoadedAccounts,
        wanted: &[AccountId],
        choice: Option<Choice>,
        on_progress: OnProgress,
    ) -> Result<Vec<String>> {
        let plan = |db: &Connection, now| -> Result<Vec<_>> {
            wanted
                .iter()
                .map(|account| offer(db, now, saved, *account).and_then(|offer| permitted(offer, choice)))
                .collect()
        };
        // A restore that is refused, or that changes nothing, must not push out an older backup.
        if choice == Some(Choice::KeepBoth)
            || self.read(plan)?.iter().any(|offer| !matches!(offer.local_copy, LocalCopyStatus::Same(_)))
        {
            self.back_up(Reason::Restore)?;
        }
        self.write_much(|db, now| {
            // Check again inside the write transaction, since another process may have changed the accounts.
            let offers = plan(db, now)?;
            remove_empty_namesakes(db, &offers, choice)?;
            let restore = |offer| restore(db, now, saved, offer, choice, on_progress);
            let restored = offers.iter().map(restore).collect::<Result<Vec<_>>>()?;
            saved.copy_stories_to(db)?;
            if let Some(first) = restored.first() {
                AccountTransaction::open(db, Some(first.id), now)?
                    .run_user_action(|transaction| transaction.store.make_current())?;
            }
            Ok(restored.into_iter().map(|account| account.name).collect())
        })
    }
}

fn offer(db: &Connection, now: Moment, saved: &LoadedAccounts, account: AccountId) -> Result<RestorableAccount> {
    let there = AccountTransaction::open(saved.db(), Some(account), now)?;
    let local_copy = match accounts::with_uuid(db, &there.store.uuid()?)? {
        None => LocalCopyStatus::Absent,
        Some(id) => {
            let here = AccountTransaction::open(db, Some(id), now)?;
            let fingerprint = here.store.fingerprint()?;
            let is_earlier = |last: Restored| {
                last.fingerprint == fingerprint && last.saved_at.is_some() && last.saved_at <= saved.saved_at
            };
            match here.store.restored()?.is_some_and(is_earlier) {
                _ if fingerprint == there.store.fingerprint()? => LocalCopyStatus::Same(id),
                true => LocalCopyStatus::Behind(id),
                false => LocalCopyStatus::Changed(id, AccountOverview::of(&here)?),
            }
        }
    };
    Ok(RestorableAccount { account, saved: AccountOverview::of(&there)?, name: there.account.name, local_copy })
}

fn permitted(offer: RestorableAccount, choice: Option<Choice>) -> Result<RestorableAccount> {
    match (&offer.local_copy, choice) {
        (LocalCopyStatus::Changed(_, here), None) => Err(Error::refused(message!(
            "restore-would-replace",
            name = &offer.name,
            here = here.message(),
            saved = offer.saved.message()
        ))),
        _ => Ok(offer),
    }
}

fn restore(
    db: &Connection,
    now: Moment,
    saved: &LoadedAccounts,
    offer: &RestorableAccount,
    choice: Option<Choice>,
    on_progress: OnProgress,
) -> Result<Account> {
    let (id, uuid) = match (&offer.local_copy, choice) {
        (LocalCopyStatus::Absent, _) => (accounts::next_id(db)?, None),
        (_, Some(Choice::KeepBoth)) => (accounts::next_id(db)?, Some(uuid::Uuid::new_v4().to_string())),
        (LocalCopyStatus::Same(id), _) => return Ok(AccountTransaction::open(db, Some(*id), now)?.account),
        (LocalCopyStatus::Behind(id) | LocalCopyStatus::Changed(id, _), _) => {
            Store::new(db, *id).delete_account().map(|()| (*id, None))?
        }
    };
    let name = free_name(db, &offer.name, id)?;
    let (source, mut done) = (saved.store(offer.account), 0);
    let all = source.row_count()?;
    Store::new(db, id).fill_from(source, uuid.as_deref(), || {
        done += 1;
        on_progress(done.min(all), all);
    })?;

    let mut transaction = AccountTransaction::open(db, Some(id), now)?;
    transaction.change_account(|account| account.name = name)?;
    transaction.refold_all()?;
    transaction.store.set_party_stale(true)?;
    // End the days since the file was saved, as if the user had been away.
    transaction.catch_up()?;
    // A copy with a new UUID is not the party's member.
    if uuid.is_some() { transaction.part_from_party() } else { transaction.follow_party_after_restore() }?;
    transaction
        .store
        .set_restored(&Restored { fingerprint: transaction.store.fingerprint()?, saved_at: saved.saved_at })?;
    Ok(transaction.account)
}

/// Deletes empty accounts that have the same name as one being restored: the user made them only to get past the first
/// screen. Runs before restoring, so that it cannot delete a restored account that is empty.
fn remove_empty_namesakes(db: &Connection, offers: &[RestorableAccount], choice: Option<Choice>) -> Result<()> {
    let keeps_its_name =
        |offer: &&RestorableAccount| offer.local_copy == LocalCopyStatus::Absent || choice != Some(Choice::KeepBoth);
    let names: Vec<_> = offers.iter().filter(keeps_its_name).map(|offer| offer.name.to_lowercase()).collect();
    for other in accounts::all(db)? {
        let (store, is_twin) =
            (Store::new(db, other.id), offers.iter().any(|offer| offer.local_copy.id() == Some(other.id)));
        if !is_twin && names.contains(&other.name.to_lowercase()) && store.is_untouched()? {
            store.delete_account()?;
        }
    }
    Ok(())
}

/// Returns `name`, or one like "Wren (2)" if an account other than `owner` has it.
pub(super) fn free_name(db: &Connection, name: &str, owner: AccountId) -> Result<String> {
    let others = accounts::all(db)?.into_iter().filter(|other| other.id != owner);
    let taken: Vec<_> = others.map(|other| other.name.to_lowercase()).collect();
    Ok(validate::free_name(name, validate::NAME_LIMIT, |name| !taken.contains(&name.to_lowercase())))
}
