//! Sorts rows into days, for Upcoming and the calendar.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use chrono::{NaiveDate, NaiveTime};
use dioxus::prelude::*;
use rules::hero::Kind;
use rules::planner::{Place, TaskId, order_in_day};

use super::group::Row;

#[derive(Clone, Default, PartialEq)]
pub(in crate::ui) struct DayRows {
    pub rows: Vec<(TaskId, Row)>,
    /// Repeating tasks that are due again on this day, but whose main row is on an earlier day.
    pub again: Vec<(TaskId, Row)>,
}

impl DayRows {
    pub fn count(&self) -> usize {
        self.rows.len() + self.again.len()
    }

    /// These of its rows, counting `rows` and then `again`.
    pub fn part(&self, Range { start, end }: Range<usize>) -> Self {
        let main = self.rows.len();
        let again = self.again[start.saturating_sub(main)..end.saturating_sub(main)].to_vec();
        Self { rows: self.rows[start.min(main)..end.min(main)].to_vec(), again }
    }
}

/// `dates` begins with today, which holds what is overdue too. Repeats show their later dates within it, except daily
/// ones, which would be noise.
pub(super) fn by_day(
    rows: &[Row],
    dates: RangeInclusive<NaiveDate>,
    day_start: NaiveTime,
) -> BTreeMap<NaiveDate, DayRows> {
    let (today, last) = dates.into_inner();
    let mut days = BTreeMap::<_, DayRows>::new();
    for row in rows {
        let task = row.read();
        let has_dates = task.quota.is_none() && task.repeat.as_ref().is_some_and(|repeat| !repeat.is_daily());
        let own_day = match task.place {
            Place::Later => task.due.or(task.start),
            Place::Today if task.kind == Kind::Task || has_dates => Some(today),
            _ => None,
        };
        own_day.into_iter().for_each(|day| days.entry(day).or_default().rows.push((task.id, *row)));
        if has_dates && task.finished_on.is_none() {
            let is_own = |day| task.sharing.iter().all(|sharing| sharing.is_own_on(&task.timing, Some(day)));
            let soon = task.timing.dates(today).take_while(|day| *day <= last);
            for day in soon.filter(|day| *day > today && Some(*day) != own_day && is_own(*day)) {
                days.entry(day).or_default().again.push((task.id, *row));
            }
        }
    }
    for rows in days.values_mut().flat_map(|day| [&mut day.rows, &mut day.again]) {
        rows.sort_by_cached_key(|(_, row)| {
            let time = row.peek().time();
            (time.is_none(), time.map(|time| order_in_day(time, day_start)))
        });
    }
    days
}
