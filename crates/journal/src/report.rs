//! The morning report: what was missed, the damage it did, and the days that "I did it" can still fix.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rules::error::Result;
use rules::hero::Kind;
use rules::ledger::{Effect, Entry};
use rules::planner::{DAYS_TO_MAKE_UP, TaskId};
use rules::points::Points;

use super::{Account, AccountTransaction, Journal};

/// What was missed over one or more nights.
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
    /// Whether the misses would have cost more, but for the balanced strictness.
    pub is_capped: bool,
}

/// A night on which the hero ran out of health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Faint {
    /// The day at whose end the hero fainted.
    pub day: NaiveDate,
    /// A fifth of what the hero had.
    pub gold_lost: Points,
}

/// One task or habit in a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Missed {
    /// The task's id, for use in commands.
    pub id: TaskId,
    /// Its title now.
    pub title: String,
    /// The health that it cost.
    pub damage: Points,
    /// The longest streak that was broken.
    pub streak_lost: u32,
    /// A shield was used to keep its streak.
    pub was_shielded: bool,
    /// The missed days that are recent enough for "I did it", oldest first.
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
        self.read_account(|transaction| transaction.report(since))
    }

    /// The report for the nights since the last visit before today, and the date of that visit.
    #[doc(hidden)]
    pub fn report_of_absence(&self) -> Result<(Report, NaiveDate)> {
        self.read_account(|transaction| {
            let since = transaction.store.last_visit_before(transaction.day())?.unwrap_or(transaction.day());
            Ok((transaction.report(since)?, since))
        })
    }
}

#[derive(Default)]
struct MissTotals {
    is_news: bool,
    damage: Points,
    streak_lost: u32,
    was_shielded: bool,
    days: Vec<MissedDay>,
}

impl AccountTransaction<'_> {
    /// Drops the morning report if nothing that it told of still stands.
    pub fn forget_report_without_news(&self) -> Result<()> {
        let Some(since) = self.account.unreported_since else { return Ok(()) };
        if self
            .fold_from(since)?
            .effects
            .iter()
            .any(|(_, effect)| matches!(effect, Effect::Night(night) if night.has_news()))
        {
            return Ok(());
        }
        self.store.save_account(&Account { unreported_since: None, ..self.account.clone() })
    }

    pub fn report(&self, since: NaiveDate) -> Result<Report> {
        let mut report = Report::default();
        let mut sums = BTreeMap::<TaskId, MissTotals>::new();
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
                    report.is_capped |= night.is_capped;
                    for miss in night.misses {
                        report.damage += miss.damage;
                        let sum = sums.entry(miss.task).or_default();
                        sum.is_news |= miss.is_news();
                        sum.was_shielded |= night.shielded.contains(&miss.task);
                        sum.damage += miss.damage;
                        sum.streak_lost = sum.streak_lost.max(miss.streak_lost);
                        if midnight.limits.iter().any(|(limit, _)| *limit == miss.task) {
                            continue;
                        }
                        // For a habit like "3 times a week", any unticked day of that week can make up the miss.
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
        for (id, MissTotals { damage, streak_lost, was_shielded, mut days, .. }) in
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
