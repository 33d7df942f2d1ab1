//! What the end of a day writes in the ledger.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveDate, NaiveTime};

use crate::ledger::Midnight;
use crate::planner::{DAYS_TO_MAKE_UP, Place, Task};

/// Lists the tasks that could be missed on `day`. Done ones are included, since a tick can still be undone.
pub fn midnight(day: NaiveDate, tasks: &[Task], day_start: NaiveTime) -> Midnight {
    let mut midnight = Midnight::default();
    let parents: BTreeMap<_, _> = tasks.iter().filter_map(|task| Some((task.id, task.parent?))).collect();
    let can_be_missed =
        |task: &&Task| !task.is_event() && !task.is_forgiven() && task.due(day).is_some_and(|due| due <= day);
    for task in
        tasks.iter().filter(can_be_missed).filter(|task| task.place(day) == Place::Today && task.may_hurt_on(day))
    {
        // The count stops a circle of parents, which only an edited file can have.
        let above = std::iter::successors(task.parent, |parent| parents.get(parent).copied()).take(parents.len());
        midnight.families.extend(above.last().map(|top| (task.id, top)));
        if task.is_limit() {
            midnight.limits.extend((!task.is_too_new(day)).then(|| (task.id, task.stakes())));
        } else if task.quota(day).is_some() {
            let ending = task.whole_quota(day).filter(|quota| quota.last == day);
            midnight.quotas.extend(ending.map(|quota| (task.id, task.stakes(), quota)));
        } else if task.is_too_new(day) || task.due(day) > Some(task.date_on(day, day_start)) {
            midnight.too_new.push(task.id);
        } else if task.due(day) == Some(day) {
            midnight.due.push((task.id, task.stakes()));
        } else {
            midnight.overdue.push((task.id, task.stakes()));
        }
    }
    midnight
}

/// The days from `first` until `today` whose midnight can change anything, in order.
///
/// A task hurts only once between visits, so only its first two due nights matter (the second in case it was ticked,
/// skipped or too new on the first). The last week is kept whole, for "I did it". So catching up on years is as quick
/// as catching up on days.
pub fn nights_that_count(first: NaiveDate, today: NaiveDate, tasks: &[Task]) -> BTreeSet<NaiveDate> {
    let at_stake =
        |task| std::iter::successors(next_at_stake(task, first), move |day| next_at_stake(task, day.succ_opt()?));
    let last_week = (today - DAYS_TO_MAKE_UP).iter_days().take_while(|day| *day < today);
    // The first two nights always count, since an idle boss may heal on the second.
    let turns = |task: &Task| task.sharing.as_ref().map_or(1, |sharing| sharing.people.len().max(1));
    let nights = tasks
        .iter()
        .flat_map(|task| at_stake(task).take(2 * turns(task)))
        .chain(last_week)
        .chain(first.iter_days().take(2));
    nights.filter(|day| (first..today).contains(day)).collect()
}

fn next_at_stake(task: &Task, from: NaiveDate) -> Option<NaiveDate> {
    let from = task.import_info.map_or(from, |import_info| import_info.settled_on().max(from));
    let due = task.due(from).filter(|_| !task.is_forgiven() && !task.is_event() && !task.is_limit())?.max(from);
    Some(task.quota(due).map_or(due, |quota| quota.last))
}
