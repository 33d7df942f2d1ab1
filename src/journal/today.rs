//! The hero and the list, as they stand.

use chrono::{NaiveDate, NaiveTime};

use super::fold::Fold;
use super::progress::Progress;
use super::{Account, Book, Journal};
use crate::error::Result;
use crate::hero::{Attribute, Difficulty, Hero, Kind};
use crate::ledger::Standing;
use crate::planner::{Due, Place, Repeat, Task, TaskId, TaskInput};
use crate::store::ledger::Line;

/// The open account on the journal's day.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Today {
    /// The journal's day, which is ahead of the clock's after a flight west.
    pub day: NaiveDate,
    /// Whose it is.
    pub account: Account,
    /// The hero now.
    pub hero: Hero,
    /// All that was not finished before today, later and Someday tasks too: habits first, each in the user's order.
    pub tasks: Vec<TaskView>,
    /// The clock's date, if that is so far back that the journal does not follow it unasked.
    pub doubted_date: Option<NaiveDate>,
}

/// A task or habit, as of the journal's day.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TaskView {
    /// What commands name it by.
    pub id: TaskId,
    /// One line.
    pub title: String,
    /// The user's comments.
    pub notes: String,
    /// Task or habit.
    pub kind: Kind,
    /// Sets what it earns and costs.
    pub difficulty: Difficulty,
    /// What it trains.
    pub attribute: Option<Attribute>,
    /// How a habit repeats.
    pub repeat: Option<Repeat>,
    /// The date it is due now or next. `None` is Someday.
    pub due: Option<NaiveDate>,
    /// Which list it is on.
    pub place: Place,
    /// Whether a habit is ticked today, or a task at all.
    pub done: bool,
    /// A habit's days in a row.
    pub streak: u32,
    /// The number of days on which it was ever done.
    pub check_ins: u32,
    /// The times of day at which it rings, in the day's order.
    pub alarms: Vec<NaiveTime>,
    /// Whether an alarm goes on ringing, rather than sounding once.
    pub rings_until_answered: bool,
    /// The ticks that it still needs: more than one for a habit with several alarms.
    pub ticks_left: u32,
    /// For something with alarms, the local time of each tick made today.
    pub ticked_at: Vec<NaiveTime>,
    /// The alarm that the next tick would answer, where each needs its own.
    pub(crate) alarm_in_turn: Option<NaiveTime>,
    /// A habit's first date, which `due` stops showing once it has passed.
    pub(crate) first_due: Option<NaiveDate>,
    /// Added too late today to hurt tonight.
    pub(crate) too_new: bool,
}

impl TaskView {
    fn new(book: &Book, task: Task, standing: &Standing, lines: &[Line]) -> Self {
        let (kind, today, calendar) = (task.kind(), book.day(), book.calendar());
        let done = task.finished_on.is_some() || standing.is_done(task.id, today);
        let progress = Progress::of(task.id, today, if task.details.alarms.is_empty() { &[] } else { lines });
        Self {
            id: task.id,
            kind,
            due: task.due(today),
            place: task.place(today),
            done,
            alarms: calendar.in_order(&task.details.alarms),
            rings_until_answered: task.details.rings_until_answered,
            ticks_left: if done { 0 } else { progress.open_alarms(&task, calendar).len().max(1) as u32 },
            ticked_at: progress.made_at.iter().map(|at| at.with_timezone(&calendar.zone).time()).collect(),
            alarm_in_turn: progress.alarm_at(&task, calendar, today, book.now.at),
            streak: if kind == Kind::Habit { standing.streak(task.id) } else { 0 },
            check_ins: task.check_ins,
            too_new: task.is_too_new(today),
            title: task.details.title,
            notes: task.details.notes,
            difficulty: task.details.difficulty,
            attribute: task.details.attribute,
            repeat: task.details.repeat,
            first_due: task.details.due,
        }
    }

    /// The task as it is, to change and hand to [`Command::Edit`](super::Command::Edit).
    pub fn input(&self) -> TaskInput {
        TaskInput {
            title: self.title.clone(),
            notes: self.notes.clone(),
            difficulty: self.difficulty,
            attribute: self.attribute,
            repeat: self.repeat,
            due: self.first_due.map_or(Due::Someday, Due::On),
            alarms: self.alarms.clone(),
            rings_until_answered: self.rings_until_answered,
        }
    }
}

impl Journal {
    /// The open account as the last command left it. Run [`Command::Visit`](super::Command::Visit) first
    /// to end the days that have passed since.
    ///
    /// # Errors
    /// If there is no account, or the file cannot be read.
    pub fn today(&self) -> Result<Today> {
        self.read_book(|book| book.today())
    }

    /// The tasks that were finished before today, latest first.
    ///
    /// # Errors
    /// If there is no account, or the file cannot be read.
    pub fn finished(&self) -> Result<Vec<TaskView>> {
        self.read_book(|book| {
            let (standing, tasks) = (book.standing()?, book.store.tasks_finished_before(book.day())?);
            Ok(tasks.into_iter().map(|task| TaskView::new(book, task, &standing, &[])).collect())
        })
    }
}

impl Book<'_> {
    pub fn today(&self) -> Result<Today> {
        let day = self.day();
        let Fold { standing, effects } = self.fold_from(day)?;
        let lines: Vec<_> = effects.into_iter().map(|(line, _)| line).collect();
        let open = self.store.tasks_open_on(day)?;
        let mut tasks: Vec<_> = open.into_iter().map(|task| TaskView::new(self, task, &standing, &lines)).collect();
        tasks.sort_by_key(|task| task.kind != Kind::Habit);
        Ok(Today {
            day,
            account: self.account.clone(),
            hero: standing.hero,
            tasks,
            doubted_date: self.date_far_behind(),
        })
    }
}
