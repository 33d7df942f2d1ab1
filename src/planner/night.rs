//! What the end of a day writes in the ledger.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::{DAYS_TO_MAKE_UP, Place, Task};
use crate::ledger::Midnight;

/// Lists what was at stake on this day, done or not: a tick can still be added or undone.
pub(crate) fn midnight(day: NaiveDate, tasks: &[Task]) -> Midnight {
    let mut midnight = Midnight::default();
    for task in tasks.iter().filter(|task| task.place(day) == Place::Today) {
        if task.is_too_new(day) {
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
/// Nothing hurts twice in one absence, so a task matters on the first night that it is due, and on the
/// next in case it was too new for that one. The last week is kept whole, for "I did it". An absence of
/// years is thus no more work than one of days.
pub(crate) fn nights_that_count(first: NaiveDate, today: NaiveDate, tasks: &[Task]) -> BTreeSet<NaiveDate> {
    let first_due = tasks.iter().filter_map(|task| task.due(first)).map(|due| due.max(first));
    let last_week = (today - DAYS_TO_MAKE_UP).iter_days().take_while(|day| *day < today);
    first_due
        .flat_map(|due| due.iter_days().take(2))
        .chain(last_week)
        .chain([first])
        .filter(|day| (first..today).contains(day))
        .collect()
}
