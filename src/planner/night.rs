//! What the end of a day writes in the ledger.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::{DAYS_TO_MAKE_UP, Place, Task};
use crate::hero::Kind;
use crate::ledger::Midnight;

/// Lists what was at stake on this day, done or not: a tick can still be added or undone.
pub(crate) fn midnight(day: NaiveDate, tasks: &[Task]) -> Midnight {
    let mut midnight = Midnight::default();
    let can_be_missed = |task: &&Task| task.kind() != Kind::Tally && !task.is_forgiven();
    for task in tasks.iter().filter(can_be_missed).filter(|task| task.place(day) == Place::Today) {
        if task.quota(day).is_some() {
            let ending = task.whole_quota(day).filter(|quota| quota.last == day);
            midnight.quotas.extend(ending.map(|quota| (task.id, task.stakes(), quota)));
        } else if task.is_too_new(day) {
            midnight.too_new.push(task.id);
        } else if task.due(day) == Some(day) {
            midnight.due.push((task.id, task.stakes()));
        } else {
            midnight.overdue.push((task.id, task.stakes()));
        }
    }
    midnight
}

/// The days from `first` until `today` whose end can change anything, in order.
///
/// Nothing hurts twice in one absence, so a task matters on the first night that it is at stake, and on the
/// next in case it was ticked, skipped or too new for that one. The last week is kept whole, for "I did it".
/// An absence of years is thus no more work than one of days.
pub(crate) fn nights_that_count(first: NaiveDate, today: NaiveDate, tasks: &[Task]) -> BTreeSet<NaiveDate> {
    let at_stake =
        |task| std::iter::successors(next_at_stake(task, first), move |day| next_at_stake(task, day.succ_opt()?));
    let last_week = (today - DAYS_TO_MAKE_UP).iter_days().take_while(|day| *day < today);
    // A boss may rest on the second night.
    let nights = tasks.iter().flat_map(|task| at_stake(task).take(2)).chain(last_week).chain(first.iter_days().take(2));
    nights.filter(|day| (first..today).contains(day)).collect()
}

fn next_at_stake(task: &Task, from: NaiveDate) -> Option<NaiveDate> {
    let from = task.brought.map_or(from, |brought| brought.settled_on().max(from));
    let due = task.due(from).filter(|_| !task.is_forgiven())?.max(from);
    Some(task.quota(due).map_or(due, |quota| quota.last))
}
