//! What a midnight does to the hero and the streaks.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Midnight, Standing};
use crate::hero::{Kind, Stakes};
use crate::planner::TaskId;
use crate::points::Points;

/// What has happened since the last visit, and so may not happen again before the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Absence {
    wounds: BTreeSet<TaskId>,
    fainted: bool,
    /// Habits whose streaks a shield holds.
    shielded: BTreeSet<TaskId>,
    boss_rested: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Night {
    pub misses: Vec<Miss>,
    /// The gold lost, if the hero fainted.
    pub faint: Option<Points>,
    /// The part of the misses' damage that a boss dealt.
    pub blows: Points,
    /// The habits that a shield was used for.
    pub shielded: Vec<TaskId>,
}

impl Night {
    /// Whether it took anything, and so calls for a morning report.
    pub fn has_news(&self) -> bool {
        self.misses.iter().any(|miss| miss.damage > Points::ZERO || miss.streak_lost > 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Miss {
    pub task: TaskId,
    pub damage: Points,
    pub streak_lost: u32,
    pub overdue: bool,
}

impl Miss {
    /// A backlog that did no harm is no news.
    pub fn is_news(&self) -> bool {
        !self.overdue || self.damage > Points::ZERO
    }
}

type AtStake = Vec<(TaskId, Stakes)>;

impl Standing {
    pub(super) fn end_day(&mut self, day: NaiveDate, midnight: &Midnight) -> Night {
        let night = if self.mercy.paused_since.is_some() { Night::default() } else { self.suffer(day, midnight) };
        self.mercy.end_day(day);
        self.recent.end_day(day);
        self.done_until.retain(|_, until| *until > day);
        self.missing.clear();
        night
    }

    /// What was due and what was overdue, of all that is not done.
    fn missed(&self, day: NaiveDate, midnight: &Midnight) -> (AtStake, AtStake) {
        let open = |list: &[(TaskId, Stakes)]| -> AtStake {
            let is_skipped = |task, stakes: Stakes| stakes.kind == Kind::Habit && self.mercy.has_skipped(task, day);
            list.iter()
                .copied()
                .filter(|(task, stakes)| !self.is_done(*task, day) && !is_skipped(*task, *stakes))
                .collect()
        };
        // "I did it" may have moved a repeating task on to this very day.
        let (come_round, overdue): (AtStake, _) =
            open(&midnight.overdue).into_iter().partition(|(task, _)| self.done_until.get(task) == Some(&day));
        let short = midnight.quotas.iter().filter(|(task, _, quota)| self.is_short(*task, *quota));
        let short = short.map(|(task, stakes, _)| (*task, *stakes));
        (open(&midnight.due).into_iter().chain(come_round).chain(short).collect(), overdue)
    }

    fn suffer(&mut self, day: NaiveDate, midnight: &Midnight) -> Night {
        let (due, overdue) = self.missed(day, midnight);
        // A short week costs the same, however far its last day came.
        self.missing.retain(|task, _| midnight.quotas.iter().all(|(other, ..)| other != task));

        // Among equals, one that has hurt already: a backlog must not take turns through an absence.
        let worst_overdue = overdue
            .iter()
            .max_by_key(|(task, stakes)| (stakes.xp(0), self.absence.wounds.contains(task), Reverse(*task)))
            .map(|(task, _)| *task);

        let shielded = self.shield_streaks(&due, day);
        let mut misses = Vec::with_capacity(due.len() + overdue.len());
        for (task, stakes) in due {
            let damage = self.wound(task, stakes);
            let is_lost = !self.absence.shielded.contains(&task);
            let streak = is_lost.then(|| self.streaks.remove(&task)).flatten().filter(|_| stakes.kind == Kind::Habit);
            misses.push(Miss { task, damage, streak_lost: streak.unwrap_or(0), overdue: false });
        }
        for (task, stakes) in overdue {
            let damage = if Some(task) == worst_overdue { self.wound(task, stakes) } else { Points::ZERO };
            misses.push(Miss { task, damage, streak_lost: 0, overdue: true });
        }

        let too_new = midnight.too_new.iter().copied();
        let too_new = too_new.filter(|task| !self.is_done(*task, day) && !self.mercy.has_skipped(*task, day));
        misses.extend(too_new.map(|task| Miss { task, damage: Points::ZERO, streak_lost: 0, overdue: false }));

        let blows = self.add_blows_and_ward(&mut misses, day);
        self.absence.boss_rested = self.absence.boss_rested || self.hero.let_boss_rest(day);
        let faint =
            self.take_damage(misses.iter().map(|miss| miss.damage).sum(), midnight.spared || self.absence.fainted);
        self.absence.fainted |= faint.is_some();
        Night { misses, faint, blows, shielded }
    }

    /// The longest first. A shield holds until the next visit.
    fn shield_streaks(&mut self, missed: &[(TaskId, Stakes)], day: NaiveDate) -> Vec<TaskId> {
        let habits =
            missed.iter().filter(|(task, stakes)| stakes.kind == Kind::Habit && !self.absence.shielded.contains(task));
        let mut habits: Vec<_> = habits.map(|(task, _)| (Reverse(self.streak(*task)), *task)).collect();
        habits.sort();
        habits.retain(|(Reverse(streak), _)| self.hero.shield_streak(*streak, day));
        let shielded: Vec<_> = habits.into_iter().map(|(_, task)| task).collect();
        self.absence.shielded.extend(&shielded);
        shielded
    }

    /// Only a miss that hurts lets the boss strike, so that nothing hurts twice. Returns the boss's part.
    fn add_blows_and_ward(&mut self, misses: &mut [Miss], day: NaiveDate) -> Points {
        let felt = 100 - self.hero.ward_on(day);
        let (blow, mut count) = (self.hero.blow_on(day), 0);
        for miss in misses.iter_mut().filter(|miss| miss.damage > Points::ZERO) {
            miss.damage = miss.damage.percent(felt) + blow;
            count += 1;
        }
        self.hero.suffer_blows(count, blow.times(count, 1));
        blow.times(count, 1)
    }

    /// One absence, one wound.
    fn wound(&mut self, task: TaskId, stakes: Stakes) -> Points {
        if self.mercy.is_gentle || !self.absence.wounds.insert(task) {
            return Points::ZERO;
        }
        let (missing, whole) =
            self.missing.get(&task).copied().filter(|_| stakes.kind == Kind::Habit).unwrap_or((1, 1));
        self.hero.damage(stakes, self.streak(task)).times(missing.into(), whole.max(1).into())
    }
}
