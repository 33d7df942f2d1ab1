//! All that can be asked of a journal.

use chrono::{NaiveDate, NaiveTime};
use rusqlite::Connection;

use super::{AccountId, Book, accounts};
use crate::error::Result;
use crate::hero::{Attribute, HeroCommand};
use crate::planner::{Moment, TaskId, TaskInput, typed};
use crate::points::Points;

/// A change to the journal. Each but [`CatchUp`](Self::CatchUp) counts as a visit by the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Makes an account, and opens it.
    NewAccount {
        /// Up to 40 characters, and unlike any other account's.
        name: String,
        /// Kept on the device, and never sent anything.
        email: Option<String>,
    },
    /// Opens another account.
    SwitchAccount(AccountId),
    /// Changes the open account's name and email address.
    EditAccount {
        /// As for a new account.
        name: String,
        /// `None` removes it.
        email: Option<String>,
    },
    /// Deletes an account with all that it holds, for good.
    DeleteAccount(AccountId),
    /// Ends the days that have passed, with nobody looking.
    CatchUp,
    /// Ends the days that have passed, and the absence.
    Visit,
    /// Adds a task or habit at the end of the list.
    Add(TaskInput),
    /// Changes a task from today on.
    Edit(TaskId, TaskInput),
    /// Deletes a task. What it earned stays.
    Remove(TaskId),
    /// Undoes [`Remove`](Self::Remove).
    Restore(TaskId),
    /// Moves the first task to just before the second.
    MoveBefore(TaskId, TaskId),
    /// Moves the first task to just after the second.
    MoveAfter(TaskId, TaskId),
    /// Ticks for today. A habit with several alarms takes a tick for each. Once it is done, a tick changes nothing.
    Tick(TaskId),
    /// Ticks for today or for one of the last seven days: "I did it", which stands for the whole of that day.
    TickOn(TaskId, NaiveDate),
    /// Takes back a habit's last tick of today, or the tick that finished a task.
    Untick(TaskId),
    /// Takes back the tick of this day.
    UntickOn(TaskId, NaiveDate),
    /// Spends one free point.
    SpendPoint(Attribute),
    /// Takes back a point that was spent today.
    RefundPoint(Attribute),
    /// Dresses the hero, trades, uses a skill or starts a fight.
    Hero(HeroCommand),
    /// Takes back today's last purchase, sale or meal of this item.
    TakeBack(String),
    /// Adds one of the user's own rewards to the market.
    AddTreat {
        /// As for a task.
        title: String,
        /// In gold, from 1 to a million.
        price: u32,
    },
    /// Deletes one. What was paid for it stays paid.
    RemoveTreat(i64),
    /// Pays for one.
    BuyTreat(i64),
    /// Marks the morning report as read.
    DismissReport,
    /// Sets the time at which one day ends and the next begins.
    SetDayStart(NaiveTime),
    /// Sets or removes the time of a reminder that says what will hurt that night.
    SetEveningReminder(Option<NaiveTime>),
    /// Returns to the clock's date, where [`Today::doubted_date`](super::Today::doubted_date) has one.
    TrustClock,
}

/// What a command came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It was carried out.
    Done,
    /// It added this task.
    Added(TaskId),
    /// Its tick earned this much XP.
    Earned(Points),
    /// Its tick answered one of a habit's alarms, and this many more ticks finish it.
    TicksLeft(u32),
    /// The task was ticked before, so nothing was paid.
    AlreadyTicked,
}

impl Command {
    pub(super) fn run(self, db: &Connection, account: Option<AccountId>, now: Moment) -> Result<Outcome> {
        let account = match &self {
            Self::NewAccount { name, email } => Some(accounts::create(db, name, email.as_deref(), now)?),
            Self::SwitchAccount(id) | Self::DeleteAccount(id) => Some(*id),
            _ => account,
        };
        let mut book = Book::open(db, account, now)?;
        if self == Self::CatchUp {
            return book.catch_up().map(|()| Outcome::Done);
        }
        book.attend(|book| self.apply(db, book))
    }

    fn apply(self, db: &Connection, book: &mut Book) -> Result<Outcome> {
        match self {
            Self::CatchUp | Self::Visit => {}
            Self::NewAccount { .. } | Self::SwitchAccount(_) => book.store.make_current()?,
            Self::EditAccount { name, email } => book.edit_account(db, &name, email.as_deref())?,
            Self::DeleteAccount(_) => book.store.delete_account()?,
            Self::Add(input) => return book.add(&input).map(Outcome::Added),
            Self::Edit(id, input) => book.edit(id, &input)?,
            Self::Remove(id) => book.remove(id)?,
            Self::Restore(id) => book.restore(id)?,
            Self::MoveBefore(id, other) => book.move_beside(id, other, false)?,
            Self::MoveAfter(id, other) => book.move_beside(id, other, true)?,
            Self::Tick(id) => return book.tick(id, book.day()),
            Self::TickOn(id, day) => return book.tick(id, day),
            Self::Untick(id) => book.untick(id, None)?,
            Self::UntickOn(id, day) => book.untick(id, Some(day))?,
            Self::SpendPoint(attribute) => book.spend_point(attribute)?,
            Self::RefundPoint(attribute) => book.refund_point(attribute)?,
            Self::Hero(command) => book.change_hero(command)?,
            Self::TakeBack(item) => book.take_back_deal(&item)?,
            Self::AddTreat { title, price } => book.add_treat(&title, price)?,
            Self::RemoveTreat(id) => book.remove_treat(id)?,
            Self::BuyTreat(id) => book.buy_treat(id)?,
            Self::DismissReport => book.change_account(|account| account.unreported_since = None)?,
            Self::SetDayStart(time) => book.set_day_start(typed::whole_minute(time))?,
            Self::SetEveningReminder(time) => {
                book.change_account(|account| account.evening_reminder = time.map(typed::whole_minute))?;
            }
            Self::TrustClock => book.trust_clock()?,
        }
        Ok(Outcome::Done)
    }
}
