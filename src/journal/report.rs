//! What the nights took, and what "I did it" can still give back.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::{Book, Journal};
use crate::error::Result;
use crate::hero::Kind;
use crate::ledger::{Effect, Entry};
use crate::planner::{DAYS_TO_MAKE_UP, TaskId};
use crate::points::Points;

/// What was missed in some run of nights.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// All the damage of those nights.
    pub damage: Points,
    /// Each faint, oldest first.
    pub faints: Vec<Faint>,
    /// The part of the damage that a boss dealt.
    pub blows: Points,
    /// What was missed, in the list's order. Deleted tasks are left out, though their damage counts.
    pub missed: Vec<Missed>,
}

/// A night on which the hero ran out of health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Faint {
    /// The day that the night ended.
    pub day: NaiveDate,
    /// A fifth of what the hero had.
    pub gold_lost: Points,
}

/// One task or habit in a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Missed {
    /// What commands name it by.
    pub id: TaskId,
    /// Its title now.
    pub title: String,
    /// The health that it cost.
    pub damage: Points,
    /// The longest streak that was broken.
    pub streak_lost: u32,
    /// A shield was used to keep its streak.
    pub was_shielded: bool,
    /// The days that "I did it" can reach, oldest first.
    pub days: Vec<MissedDay>,
}

/// A day that was not ticked in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissedDay {
    /// The day.
    pub day: NaiveDate,
    /// Whether the user has since said "I did it".
    pub made_up: bool,
}

impl Journal {
    /// What the open account missed from this day on.
    ///
    /// # Errors
    /// If there is no account, or the file cannot be read.
    pub fn report(&self, since: NaiveDate) -> Result<Report> {
        self.read_book(|book| book.report(since))
    }
}

#[derive(Default)]
struct Sum {
    is_news: bool,
    damage: Points,
    streak_lost: u32,
    was_shielded: bool,
    days: Vec<MissedDay>,
}

impl Book<'_> {
    pub fn report(&self, since: NaiveDate) -> Result<Report> {
        let mut report = Report::default();
        let mut sums = BTreeMap::<TaskId, Sum>::new();
        for (line, effect) in self.fold_from(since)?.effects {
            match (line.entry, effect) {
                (Entry::Tick(tick), _) if tick.made_on > line.day && tick.stakes.kind != Kind::Tally => {
                    let sum = sums.entry(tick.task).or_default();
                    sum.is_news = true;
                    sum.days.push(MissedDay { day: line.day, made_up: true });
                }
                (Entry::Midnight(midnight), Effect::Night(night)) => {
                    report.faints.extend(night.faint.map(|gold_lost| Faint { day: line.day, gold_lost }));
                    report.blows += night.blows;
                    for miss in night.misses {
                        report.damage += miss.damage;
                        let sum = sums.entry(miss.task).or_default();
                        sum.is_news |= miss.is_news();
                        sum.was_shielded |= night.shielded.contains(&miss.task);
                        sum.damage += miss.damage;
                        sum.streak_lost = sum.streak_lost.max(miss.streak_lost);
                        // Any day of a short week can make it up.
                        let quota = midnight.quotas.iter().find(|(task, ..)| *task == miss.task);
                        for day in quota
                            .map_or(line.day, |(.., quota)| quota.first)
                            .iter_days()
                            .take_while(|day| *day <= line.day)
                        {
                            if quota.is_none() || self.store.tick_on(miss.task, day)?.is_none() {
                                sum.days.push(MissedDay { day, made_up: false });
                            }
                        }
                    }
                }
                _ => {}
            }
        }

        let mut rows = Vec::new();
        for (id, Sum { damage, streak_lost, was_shielded, mut days, .. }) in
            sums.into_iter().filter(|(_, sum)| sum.is_news)
        {
            if let Some(task) = self.store.task(id)? {
                days.retain(|missed| missed.day >= self.day() - DAYS_TO_MAKE_UP);
                days.sort_by_key(|missed| missed.day);
                days.dedup();
                let order = (task.kind() != Kind::Habit, task.position);
                rows.push((order, Missed { id, title: task.details.title, damage, streak_lost, was_shielded, days }));
            }
        }
        rows.sort_by_key(|(order, _)| *order);
        report.missed = rows.into_iter().map(|(_, missed)| missed).collect();
        Ok(report)
    }
}
