//! The state that the ledger folds into.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Entry, Midnight, Tick};
use crate::hero::{Hero, Kind, Stakes};
use crate::planner::TaskId;
use crate::points::Points;

/// The hero, and all else that the next entry's effect depends on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub hero: Hero,
    streaks: BTreeMap<TaskId, u32>,
    /// What has been ticked, and the first day that the tick no longer covers.
    done_until: BTreeMap<TaskId, NaiveDate>,
    /// The share that is still missing of each habit begun today.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    missing: BTreeMap<TaskId, (u32, u32)>,
    absence: Absence,
}

/// What has happened since the last visit, and so may not happen again before the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Absence {
    wounds: BTreeSet<TaskId>,
    fainted: bool,
    /// Habits whose streaks a shield holds.
    shielded: BTreeSet<TaskId>,
    boss_rested: bool,
}

/// What one entry did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    None,
    Earned(Points),
    Night(Night),
}

#[derive(Clone, Debug, PartialEq, Eq)]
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

impl Standing {
    pub fn new() -> Self {
        Self {
            hero: Hero::new(),
            streaks: BTreeMap::new(),
            done_until: BTreeMap::new(),
            missing: BTreeMap::new(),
            absence: Absence::default(),
        }
    }

    pub fn streak(&self, task: TaskId) -> u32 {
        self.streaks.get(&task).copied().unwrap_or(0)
    }

    pub fn is_done(&self, task: TaskId, day: NaiveDate) -> bool {
        self.done_until.get(&task).is_some_and(|until| day < *until)
    }

    pub fn apply(&mut self, day: NaiveDate, entry: &Entry) -> Effect {
        match entry {
            Entry::Visit => self.absence = Absence::default(),
            Entry::PointSpent(attribute) => self.hero.spend_point(*attribute),
            Entry::Reward(reward) => {
                self.hero.receive(&reward.prize);
                reward.story_won().into_iter().for_each(|story| self.hero.note_story_won(story));
            }
            Entry::ManaSpent(mana) => self.hero.spend_mana(*mana),
            Entry::Hero(change) => self.hero.apply(change, day),
            Entry::Part(part) => _ = self.missing.insert(part.task, part.missing),
            Entry::Tick(tick) => return Effect::Earned(self.tick(day, tick)),
            Entry::Midnight(midnight) => return Effect::Night(self.end_day(day, midnight)),
        }
        Effect::None
    }

    fn tick(&mut self, day: NaiveDate, tick: &Tick) -> Points {
        let streak = self.streak(tick.task);
        let mut done_until = day + Days::new(1);
        match tick.stakes.kind {
            Kind::Habit => _ = self.streaks.insert(tick.task, streak + 1),
            // The midnights between the two days were written while it still seemed open.
            Kind::Task => done_until = done_until.max(tick.made_on),
        }
        self.done_until.insert(tick.task, done_until);
        let xp = self.hero.tick(tick.stakes, streak);
        self.hero.follow_tick(tick.stakes, streak, day, tick.find.as_ref());
        xp
    }

    fn end_day(&mut self, day: NaiveDate, midnight: &Midnight) -> Night {
        let open = |list: &[(TaskId, Stakes)]| -> Vec<_> {
            list.iter().copied().filter(|(task, _)| !self.is_done(*task, day)).collect()
        };
        let (due, overdue) = (open(&midnight.due), open(&midnight.overdue));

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

        let too_new = midnight.too_new.iter().copied().filter(|task| !self.is_done(*task, day));
        misses.extend(too_new.map(|task| Miss { task, damage: Points::ZERO, streak_lost: 0, overdue: false }));

        let blows = self.add_blows_and_ward(&mut misses, day);
        self.absence.boss_rested = self.absence.boss_rested || self.hero.let_boss_rest(day);
        let faint = self.take(misses.iter().map(|miss| miss.damage).sum(), midnight.spared);
        self.done_until.retain(|_, until| *until > day + Days::new(1));
        self.missing.clear();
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
        let (blow, mut count) = (self.hero.blow_on(day).percent(felt), 0);
        for miss in misses.iter_mut().filter(|miss| miss.damage > Points::ZERO) {
            miss.damage = miss.damage.percent(felt) + blow;
            count += 1;
        }
        self.hero.suffer_blows(count, blow.times(count, 1));
        blow.times(count, 1)
    }

    /// One absence, one wound.
    fn wound(&mut self, task: TaskId, stakes: Stakes) -> Points {
        if !self.absence.wounds.insert(task) {
            return Points::ZERO;
        }
        let (missing, whole) =
            self.missing.get(&task).copied().filter(|_| stakes.kind == Kind::Habit).unwrap_or((1, 1));
        self.hero.damage(stakes, self.streak(task)).times(missing.into(), whole.max(1).into())
    }

    fn take(&mut self, damage: Points, spared: bool) -> Option<Points> {
        if spared || self.absence.fainted {
            self.hero.hurt_without_fainting(damage);
            return None;
        }
        let faint = self.hero.hurt(damage);
        self.absence.fainted = faint.is_some();
        faint
    }
}
