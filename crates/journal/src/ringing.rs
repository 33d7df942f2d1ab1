//! What the platform code uses to ring alarms: lists every account's alarms and stores the user's answers.

use chrono::{DateTime, TimeDelta, Utc};
use rules::alarms::{Action, Alarm, Key, Ring, RingStatus, Subject, snooze};
use rules::error::Result;
use rules::planner::{AccountId, Moment, Task, validate};
use text::Locale;

use super::account_transaction::Rings;
use super::{AccountTransaction, Command, Journal, Outcome};
use crate::store::{Store, accounts};

/// The wait before a test alarm rings. It is long enough to lock the phone.
const TEST_DELAY: TimeDelta = TimeDelta::seconds(5);

impl Journal {
    /// Ends the days that have passed in every account, without counting as a visit.
    #[doc(hidden)]
    pub fn wake(&mut self) -> Result<()> {
        self.write(|db, now| {
            accounts::all(db)?.iter().try_for_each(|account| Command::CatchUp.run(db, Some(account.id), now).map(drop))
        })
    }

    /// The alarms of every account, and the moment that they were read at.
    #[doc(hidden)]
    pub fn alarms(&self, locale: Locale) -> Result<(Vec<Alarm>, Moment)> {
        self.read(|db, now| {
            let (accounts, mut all) = (accounts::all(db)?, Vec::new());
            for account in &accounts {
                for mut alarm in AccountTransaction::open(db, Some(account.id), now)?.alarms(locale)? {
                    if accounts.len() > 1 {
                        alarm.words = alarm.words.for_account(&account.name);
                    }
                    all.push(alarm);
                }
            }
            Ok((all, now))
        })
    }

    /// Marks these alarms as rung, if they are still due. The user may have snoozed one since it was shown.
    #[doc(hidden)]
    pub fn mark_rung(&mut self, rings: &[Ring]) -> Result<()> {
        if rings.is_empty() {
            return Ok(());
        }
        self.write(|db, now| {
            for account in accounts::all(db)? {
                let transaction = AccountTransaction::open(db, Some(account.id), now)?;
                for ring in transaction.due_rings(Rings::All)?.into_iter().filter(|ring| rings.contains(ring)) {
                    transaction.store.set_mark(ring, RingStatus::Rung)?;
                }
            }
            Ok(())
        })
    }

    /// Finds the ring that a notification shown at `shown_at` was for. `None` if its account has been deleted.
    #[doc(hidden)]
    pub fn ring_of(&self, key: Key, shown_at: DateTime<Utc>) -> Result<Option<Ring>> {
        self.read(|db, now| {
            if Store::new(db, key.account).account()?.is_none() {
                return Ok(None);
            }
            let calendar = AccountTransaction::open(db, Some(key.account), now)?.calendar();
            Ok(Some(key.on(key.day.unwrap_or_else(|| calendar.date_at(shown_at)))))
        })
    }

    /// Handles a notification's button. Done ticks the day the alarm rang on, and Open switches to its account.
    #[doc(hidden)]
    pub fn answer(&mut self, ring: Ring, action: Action) -> Result<Outcome> {
        self.run_user_action(Some(ring.account), |transaction| {
            if let Some(until) = snooze::end(action, transaction.now.at, transaction.calendar()) {
                return transaction.snooze(ring, until).map(|_| Outcome::Done);
            }
            // A task that has been deleted or archived meanwhile has nothing left to tick.
            if let (Action::Done, Some(id)) = (action, ring.subject.task())
                && let Some(task) = transaction.store.task(id)?
                && !(task.archived || task.is_event() || task.is_limit())
            {
                return transaction.tick_from(ring, task);
            }
            transaction.store.set_mark(ring, RingStatus::Skipped)?;
            if action == Action::Open {
                transaction.store.make_current()?;
            }
            Ok(Outcome::Done)
        })
    }

    /// Snoozes a ring from within the app, and returns when it will ring again.
    #[doc(hidden)]
    pub fn snooze(&mut self, ring: Ring, action: Action) -> Result<Option<DateTime<Utc>>> {
        self.run_user_action(Some(ring.account), |transaction| {
            let wanted = snooze::end(action, transaction.now.at, transaction.calendar());
            wanted.map(|until| transaction.snooze(ring, until)).transpose()
        })
    }

    /// Schedules a test alarm, which rings through the same code as a real one.
    #[doc(hidden)]
    pub fn ring_test_alarm(&mut self, account: Option<AccountId>) -> Result<()> {
        self.run_user_action(account, |transaction| {
            let now = transaction.now;
            let time = validate::whole_minute(now.zone.local(now.at).time());
            let ring = Ring {
                account: transaction.account.id,
                subject: Subject::Test,
                day: transaction.doubted_date()?.unwrap_or(transaction.day()),
                time,
            };
            transaction.store.set_mark(ring, RingStatus::SnoozedUntil(now.at + TEST_DELAY))
        })
    }
}

impl AccountTransaction<'_> {
    fn tick_from(&self, ring: Ring, task: Task) -> Result<Outcome> {
        let (is_doubted, is_reminder) = (self.doubted_date()?.is_some(), !ring.subject.is_alarm());
        // A reminder names no dose, so only its mark keeps a Done that arrives twice from ticking two.
        if is_reminder && self.store.marks()?.contains(&(ring, RingStatus::Skipped)) {
            return Ok(Outcome::AlreadyTicked);
        }
        self.store.note_use(task.id)?;
        if is_doubted || is_reminder {
            self.store.set_mark(ring, RingStatus::Skipped)?;
        }
        // With the clock behind the journal, the ring's day is not the journal's. A reminder may be for a later date.
        let is_for_today = is_doubted || is_reminder && task.due(ring.day).is_none_or(|due| due > ring.day);
        self.tick_for(task, if is_for_today { self.day() } else { ring.day }, Some(ring.time))
    }
}
