//! All that can be asked of a journal.

use chrono::{NaiveDate, NaiveTime};
use rusqlite::Connection;

use super::{AccountId, Book, accounts};
use crate::error::Result;
use crate::hero::{Attribute, HeroCommand};
use crate::planner::{Due, Moment, TaskId, TaskInput, typed};
use crate::points::Points;

/// A change to the journal. Each but [`CatchUp`](Self::CatchUp) counts as a visit by the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Makes an account, and opens it. Build it with [`Command::new_account`].
    #[non_exhaustive]
    NewAccount {
        /// Up to 40 characters, and unlike any other account's.
        name: String,
        /// Kept on the device, and never sent anything.
        email: Option<String>,
    },
    /// Opens another account.
    SwitchAccount(AccountId),
    /// Changes the open account's name and email address. Build it with [`Command::edit_account`].
    #[non_exhaustive]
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
    /// Puts a task away, or brings it back. Its history stays, and the days between count for nothing.
    SetArchived(TaskId, bool),
    /// Replaces a task's tags.
    SetTags(TaskId, Vec<String>),
    /// Ticks or unticks a line of a checklist, counted from 0.
    TickStep(TaskId, usize, bool),
    /// Gives a task another date. A repeat's later dates stay as they are.
    Postpone(TaskId, Due),
    /// Excuses a habit for today, or one of so many times for its week or month. A repeating task moves to its next
    /// date, and any other to the next day.
    Skip(TaskId),
    /// Begins a pause, in which nothing is missed and bosses are frozen. Alarms still ring.
    Pause,
    /// Ends a pause. Tonight counts again.
    Resume,
    /// Turns all damage off or on.
    SetGentle(bool),
    /// Moves the first task to just before the second.
    MoveBefore(TaskId, TaskId),
    /// Moves the first task to just after the second.
    MoveAfter(TaskId, TaskId),
    /// Ticks for today. A habit with several alarms takes a tick for each, and one with a target a tick for each step.
    /// Once it is done, a tick changes nothing. On a tally, it is a plus.
    Tick(TaskId),
    /// Ticks for today or for one of the last seven days: "I did it", which stands for the whole of that day.
    TickOn(TaskId, NaiveDate),
    /// A tally's minus.
    Minus(TaskId),
    /// Says how much of a habit's target is done today.
    SetAmount(TaskId, Points),
    /// Says whether a habit was done on a day more than seven days ago. It mends the streak, and pays nothing.
    Correct(TaskId, NaiveDate, bool),
    /// Sets the user's own note for a day. An empty one removes it.
    SetNote(NaiveDate, String),
    /// Takes back today's last tick, tap or skip, or the tick that finished a task.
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
    /// Adds one of the user's own rewards to the market. Build it with [`Command::add_treat`].
    #[non_exhaustive]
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
    /// Its tick left a habit short of the day's count, and this many more ticks finish it.
    TicksLeft(u32),
    /// The task was ticked before, so nothing was paid.
    AlreadyTicked,
    /// Its plus was counted, but a tally pays for the first three of a day alone.
    Counted,
    /// Its minus cost this much health.
    Lost(Points),
    /// Its minus made the hero faint, and lose this much gold.
    Fainted(Points),
}

impl Command {
    /// A [`NewAccount`](Self::NewAccount).
    pub fn new_account(name: impl Into<String>, email: Option<String>) -> Self {
        Self::NewAccount { name: name.into(), email }
    }

    /// An [`EditAccount`](Self::EditAccount).
    pub fn edit_account(name: impl Into<String>, email: Option<String>) -> Self {
        Self::EditAccount { name: name.into(), email }
    }

    /// An [`AddTreat`](Self::AddTreat).
    pub fn add_treat(title: impl Into<String>, price: u32) -> Self {
        Self::AddTreat { title: title.into(), price }
    }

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
            Self::SetArchived(id, archived) => book.set_archived(id, archived)?,
            Self::SetTags(id, tags) => book.set_tags(id, &tags)?,
            Self::TickStep(id, index, is_done) => book.tick_step(id, index, is_done)?,
            Self::Postpone(id, due) => book.postpone(id, due)?,
            Self::Skip(id) => book.skip(id)?,
            Self::Pause => book.set_paused(true)?,
            Self::Resume => book.set_paused(false)?,
            Self::SetGentle(is_gentle) => book.set_gentle(is_gentle)?,
            Self::Minus(id) => return book.minus(id),
            Self::SetAmount(id, amount) => return book.set_amount(id, amount),
            Self::Correct(id, day, is_done) => book.correct(id, day, is_done)?,
            Self::SetNote(day, note) => book.set_note(day, &note)?,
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
