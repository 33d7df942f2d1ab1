//! The commands that change a journal, and their outcomes.

use chrono::{NaiveDate, NaiveTime};
use rules::hero::{Attribute, HeroCommand};
use rules::ledger::Strictness;
use rules::party::PartyCommand;
use rules::planner::{AccountId, Colour, Due, ListId, TaskId, TaskInput};
use rules::points::Points;

use super::focus::FocusCommand;

/// A change to the journal. Each but [`CatchUp`](Self::CatchUp) counts as a visit by the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Makes an account, and opens it. Build it with [`Command::new_account`].
    #[non_exhaustive]
    NewAccount {
        /// Up to 40 characters, and unlike any other account's.
        name: String,
        /// Stored on the device only. No mail is ever sent to it.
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
    /// Ends the days that have passed, without counting as a visit by the user.
    CatchUp,
    /// Ends the days that have passed, and records that the user opened the app today.
    Visit,
    /// Adds a task or habit at the end of the list.
    Add(TaskInput),
    /// Changes a task from today on.
    Edit(TaskId, TaskInput),
    /// Deletes a task and its subtasks. What it earned stays.
    Remove(TaskId),
    /// Undoes [`Remove`](Self::Remove).
    Restore(TaskId),
    /// Archives a task (`true`) or brings it back. Its history stays, and archived days are never missed.
    SetArchived(TaskId, bool),
    /// Replaces a task's tags.
    SetTags(TaskId, Vec<String>),
    /// Moves a task and its subtasks to the list of this name, which is made if there is none. `None` is the Inbox.
    SetList(TaskId, Option<String>),
    /// Makes the first task a subtask of the second, or with `None` a task of its own.
    SetParent(TaskId, Option<TaskId>),
    /// Adds a list with this name and colour at the end.
    AddList(String, Colour),
    /// Changes a list's name and colour.
    EditList(ListId, String, Colour),
    /// Moves a list to this place among [`Today::lists`](super::Today::lists), counted from 0.
    MoveList(ListId, usize),
    /// Archives a list with its open tasks (`true`), or brings them back.
    SetListArchived(ListId, bool),
    /// Deletes a list. Its tasks go to the Inbox.
    RemoveList(ListId),
    /// Undoes [`RemoveList`](Self::RemoveList).
    RestoreList(ListId),
    /// Ticks or unticks a line of a checklist, counted from 0.
    TickStep(TaskId, usize, bool),
    /// Gives a task another date. A repeat's later dates stay as they are.
    Postpone(TaskId, Due),
    /// Excuses a habit for today. For a habit like "3 times a week", excuses one of those times. A repeating task moves
    /// to its next date, and any other task to the next day.
    Skip(TaskId),
    /// Ticks one of a habit's times for today.
    TickTime(TaskId, NaiveTime),
    /// Skips one of a habit's times for today, which neither hurts nor breaks the streak.
    SkipTime(TaskId, NaiveTime),
    /// Begins a pause, in which nothing is missed and bosses are frozen. Alarms still ring.
    Pause,
    /// Ends a pause. Tonight counts again.
    Resume,
    /// Turns all damage off, or returns to the strictness before that.
    SetGentle(bool),
    /// Sets how much misses hurt, from tonight on.
    SetStrictness(Strictness),
    /// Moves the first task to just before the second.
    MoveBefore(TaskId, TaskId),
    /// Moves the first task to just after the second.
    MoveAfter(TaskId, TaskId),
    /// Ticks for today. A habit with several alarms takes a tick for each, and one with a target a tick for each step.
    /// Once it is done, a tick changes nothing. On a tally it is a plus, and on a limit it counts one.
    Tick(TaskId),
    /// Marks a task as fully done on today or one of the last seven days. This is the app's "I did it".
    TickOn(TaskId, NaiveDate),
    /// Counts a minus on a tally.
    Minus(TaskId),
    /// Says how much of a habit's target is done today, or of its limit is used.
    SetAmount(TaskId, Points),
    /// Sets whether a habit was done on a day more than seven days ago. Updates the streak, but earns nothing.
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
        /// The reward's title, with the same limits as a task's.
        title: String,
        /// In gold, from 1 to a million.
        price: u32,
    },
    /// Deletes one of the user's own rewards. Gold spent on it is not refunded.
    RemoveTreat(i64),
    /// Brings back a deleted reward.
    RestoreTreat(i64),
    /// Buys one of the user's own rewards with gold.
    BuyTreat(i64),
    /// Marks the morning report as read.
    DismissReport,
    /// Sets the time at which one day ends and the next begins.
    SetDayStart(NaiveTime),
    /// Sets or removes the time of a reminder that says what will hurt that night.
    SetEveningReminder(Option<NaiveTime>),
    /// Takes a backup, then rolls the journal back to the clock's date. Does nothing unless
    /// [`Today::doubted_date`](super::Today::doubted_date) is set.
    TrustClock,
    #[doc(hidden)]
    Party(PartyCommand),
    #[doc(hidden)]
    Focus(FocusCommand),
}

/// The result of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The command was carried out.
    Done,
    /// This task was added.
    Added(TaskId),
    /// The tick earned this much XP.
    Earned(Points),
    /// The tick was counted, and the habit needs this many more today.
    TicksLeft(u32),
    /// The task was ticked before, so nothing was paid.
    AlreadyTicked,
    /// The tick moved a monthly or rarer repeat past another date. It earned nothing: a task pays once a day.
    MovedOn,
    /// The plus was counted but earned nothing: a tally pays only for the first three of a day, and a limit at
    /// the day's end.
    Counted,
    /// The minus cost this much health.
    Lost(Points),
    /// The minus made the hero faint, and lose this much gold.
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

    /// The task that this command changes. Deleting or reordering a task does not count as using it.
    #[doc(hidden)]
    pub fn task_used(&self) -> Option<TaskId> {
        use Command::*;
        match self {
            Edit(id, _)
            | SetArchived(id, _)
            | SetTags(id, _)
            | SetList(id, _)
            | SetParent(id, _)
            | TickStep(id, ..)
            | Postpone(id, _)
            | Skip(id)
            | TickTime(id, _)
            | SkipTime(id, _)
            | Tick(id)
            | TickOn(id, _)
            | Minus(id)
            | SetAmount(id, _)
            | Correct(id, ..)
            | Untick(id)
            | UntickOn(id, _) => Some(*id),
            _ => None,
        }
    }
}
