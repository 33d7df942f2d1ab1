//! Brings an account back from an export or a backup, and never over newer data unasked.

use chrono::NaiveDate;
use rusqlite::Connection;

use super::fold::DAYS_THAT_LINGER;
use super::importing::OnProgress;
use super::{Account, Book, Journal};
use crate::backup::Reason;
use crate::error::{Error, Result};
use crate::planner::{AccountId, Moment, typed};
use crate::store::saved::{Restored, Saved};
use crate::store::{Store, accounts};
use crate::text::{Conventions, grouped, text};

/// An account in a file, beside what this device has of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    /// Within the file.
    pub account: AccountId,
    pub name: String,
    pub saved: Glimpse,
    pub twin: Twin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Twin {
    Absent,
    Same(AccountId),
    /// Untouched since it was restored from an earlier file.
    Behind(AccountId),
    /// It may hold what the file does not.
    Changed(AccountId, Glimpse),
}

/// Enough to tell two states of an account apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Glimpse {
    pub level: u32,
    pub tasks: u32,
    pub ticks: u32,
    pub last_used: NaiveDate,
}

/// What the user says of a twin that has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Replace,
    KeepBoth,
}

impl Twin {
    pub fn id(&self) -> Option<AccountId> {
        match self {
            Self::Absent => None,
            Self::Same(id) | Self::Behind(id) | Self::Changed(id, _) => Some(*id),
        }
    }
}

impl Glimpse {
    fn of(book: &Book) -> Result<Self> {
        let ((tasks, ticks), account) = (book.store.size()?, &book.account);
        Ok(Self {
            level: book.standing()?.hero.level(),
            tasks,
            ticks,
            last_used: account.visited_on.unwrap_or(account.day),
        })
    }

    pub fn words(&self) -> String {
        let (tasks, ticks) = (grouped(self.tasks as usize), grouped(self.ticks as usize));
        let date = Conventions::of_device().date_with_year(self.last_used);
        text!(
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
    pub(crate) fn offers(&self, saved: &Saved) -> Result<Vec<Offer>> {
        self.read(|db, now| {
            accounts::all(saved.db())?.iter().map(|account| offer(db, now, saved, account.id)).collect()
        })
    }

    /// Restores these accounts of the file, and opens the first. Returns the name that each has here.
    pub(crate) fn restore(
        &mut self,
        saved: &Saved,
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
        if choice == Some(Choice::KeepBoth) || self.read(plan)?.iter().any(|offer| !matches!(offer.twin, Twin::Same(_)))
        {
            self.back_up(Reason::Restore)?;
        }
        self.write_much(|db, now| {
            // Asked again, now that nothing else can write.
            let offers = plan(db, now)?;
            remove_empty_namesakes(db, &offers, choice)?;
            let restore = |offer| restore(db, now, saved, offer, choice, on_progress);
            let restored = offers.iter().map(restore).collect::<Result<Vec<_>>>()?;
            saved.copy_stories_to(db)?;
            if let Some(first) = restored.first() {
                Book::open(db, Some(first.id), now)?.attend(|book| book.store.make_current())?;
            }
            Ok(restored.into_iter().map(|account| account.name).collect())
        })
    }
}

fn offer(db: &Connection, now: Moment, saved: &Saved, account: AccountId) -> Result<Offer> {
    let there = Book::open(saved.db(), Some(account), now)?;
    let twin = match accounts::with_uuid(db, &there.store.uuid()?)? {
        None => Twin::Absent,
        Some(id) => {
            let here = Book::open(db, Some(id), now)?;
            let fingerprint = here.store.fingerprint()?;
            let is_earlier = |last: Restored| {
                last.fingerprint == fingerprint && last.saved_at.is_some() && last.saved_at <= saved.saved_at
            };
            match here.store.restored()?.is_some_and(is_earlier) {
                _ if fingerprint == there.store.fingerprint()? => Twin::Same(id),
                true => Twin::Behind(id),
                false => Twin::Changed(id, Glimpse::of(&here)?),
            }
        }
    };
    Ok(Offer { account, saved: Glimpse::of(&there)?, name: there.account.name, twin })
}

fn permitted(offer: Offer, choice: Option<Choice>) -> Result<Offer> {
    match (&offer.twin, choice) {
        (Twin::Changed(_, here), None) => Err(Error::refused(text!(
            "restore-would-replace",
            name = &offer.name,
            here = here.words(),
            saved = offer.saved.words()
        ))),
        _ => Ok(offer),
    }
}

fn restore(
    db: &Connection,
    now: Moment,
    saved: &Saved,
    offer: &Offer,
    choice: Option<Choice>,
    on_progress: OnProgress,
) -> Result<Account> {
    let (id, uuid) = match (&offer.twin, choice) {
        (Twin::Absent, _) => (accounts::next_id(db)?, None),
        (_, Some(Choice::KeepBoth)) => (accounts::next_id(db)?, Some(uuid::Uuid::new_v4().to_string())),
        (Twin::Same(id), _) => return Ok(Book::open(db, Some(*id), now)?.account),
        (Twin::Behind(id) | Twin::Changed(id, _), _) => Store::new(db, *id).delete_account().map(|()| (*id, None))?,
    };
    let name = free_name(db, &offer.name)?;
    let (source, mut done) = (saved.store(offer.account), 0);
    let all = source.row_count()?;
    Store::new(db, id).fill_from(source, uuid.as_deref(), || {
        done += 1;
        on_progress(done.min(all), all);
    })?;

    let mut book = Book::open(db, Some(id), now)?;
    book.change_account(|account| account.name = name)?;
    book.refold_from(book.account.first_day - DAYS_THAT_LINGER)?;
    // The days since it was saved end as one absence.
    book.catch_up()?;
    book.store.set_restored(&Restored { fingerprint: book.store.fingerprint()?, saved_at: saved.saved_at })?;
    Ok(book.account)
}

/// They were made only to get past the first screen. It is done before any restore, whose account may be empty too.
fn remove_empty_namesakes(db: &Connection, offers: &[Offer], choice: Option<Choice>) -> Result<()> {
    let keeps_its_name = |offer: &&Offer| offer.twin == Twin::Absent || choice != Some(Choice::KeepBoth);
    let names: Vec<_> = offers.iter().filter(keeps_its_name).map(|offer| offer.name.to_lowercase()).collect();
    for other in accounts::all(db)? {
        let (store, is_twin) = (Store::new(db, other.id), offers.iter().any(|offer| offer.twin.id() == Some(other.id)));
        if !is_twin && names.contains(&other.name.to_lowercase()) && store.is_untouched()? {
            store.delete_account()?;
        }
    }
    Ok(())
}

/// Beside a namesake, the name gets a number.
fn free_name(db: &Connection, name: &str) -> Result<String> {
    let taken: Vec<_> = accounts::all(db)?.iter().map(|other| other.name.to_lowercase()).collect();
    let stem: String = name.chars().take(typed::NAME_LIMIT - 6).collect();
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{} ({number})", stem.trim_end())));
    Ok(names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or(stem.clone()))
}
