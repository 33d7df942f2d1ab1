//! What a platform asks of the journal: every account's alarms, and what the user answered.

use chrono::{DateTime, TimeDelta, Utc};

use super::{AccountId, Book, Command, Journal, Outcome};
use crate::alarms::{Action, Alarm, Key, Mark, Ring, SNOOZE, Subject};
use crate::error::Result;
use crate::planner::{Moment, typed};
use crate::store::{Store, accounts};

/// Long enough to lock the phone.
const TEST_DELAY: TimeDelta = TimeDelta::seconds(5);

impl Journal {
    /// Ends the days that have passed in every account, with nobody looking.
    pub(crate) fn wake(&mut self) -> Result<()> {
        self.write(|db, now| {
            accounts::all(db)?.iter().try_for_each(|account| Command::CatchUp.run(db, Some(account.id), now).map(drop))
        })
    }

    /// The alarms of every account, and the moment that they were read at.
    pub(crate) fn alarms(&self) -> Result<(Vec<Alarm>, Moment)> {
        self.read(|db, now| {
            let (accounts, mut all) = (accounts::all(db)?, Vec::new());
            for account in &accounts {
                for mut alarm in Book::open(db, Some(account.id), now)?.alarms()? {
                    if accounts.len() > 1 {
                        alarm.words = alarm.words.for_account(&account.name);
                    }
                    all.push(alarm);
                }
            }
            Ok((all, now))
        })
    }

    /// Marks those that are still due: the user may have snoozed one since it was shown.
    pub(crate) fn mark_rung(&mut self, rings: &[Ring]) -> Result<()> {
        if rings.is_empty() {
            return Ok(());
        }
        self.write(|db, now| {
            for account in accounts::all(db)? {
                let book = Book::open(db, Some(account.id), now)?;
                for ring in book.due_rings()?.into_iter().filter(|ring| rings.contains(ring)) {
                    book.store.set_mark(ring, Mark::Rung)?;
                }
            }
            Ok(())
        })
    }

    /// The ring that a key stood for at this instant, unless its account has been deleted.
    pub(crate) fn ring_of(&self, key: Key, shown_at: DateTime<Utc>) -> Result<Option<Ring>> {
        self.read(|db, now| {
            if Store::new(db, key.account).account()?.is_none() {
                return Ok(None);
            }
            let calendar = Book::open(db, Some(key.account), now)?.calendar();
            Ok(Some(key.on(key.day.unwrap_or_else(|| calendar.date_at(shown_at)))))
        })
    }

    /// Done counts for the day that the alarm rang on, and never unticks. Open switches to the ring's account.
    pub(crate) fn answer(&mut self, ring: Ring, action: Action) -> Result<Outcome> {
        self.attend(Some(ring.account), |book| {
            // A task that has been deleted or archived meanwhile has nothing left to tick.
            if let (Action::Done, Subject::Task(id)) = (action, ring.subject)
                && let Some(task) = book.store.task(id)?.filter(|task| !task.archived)
            {
                return book.tick_for(task, ring.day, Some(ring.time));
            }
            let mark = match action {
                Action::Snooze => Mark::SnoozedUntil(book.now.at + SNOOZE),
                Action::Done | Action::Open => Mark::Skipped,
            };
            book.store.set_mark(ring, mark)?;
            if action == Action::Open {
                book.store.make_current()?;
            }
            Ok(Outcome::Done)
        })
    }

    /// Goes the whole way that a real alarm does.
    pub(crate) fn ring_test_alarm(&mut self, account: Option<AccountId>) -> Result<()> {
        self.attend(account, |book| {
            let now = book.now;
            let time = typed::whole_minute(now.at.with_timezone(&now.zone).time());
            let ring = Ring { account: book.account.id, subject: Subject::Test, day: book.day(), time };
            book.store.set_mark(ring, Mark::SnoozedUntil(now.at + TEST_DELAY))
        })
    }
}
