//! The state that replaying the ledger produces.

use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::night::{Absence, Night};
use super::recent::RecentTicks;
use super::{DamageProtection, Entry, StreakCorrection, TallyMinus, Tick};
use crate::hero::quests::QuestTick;
use crate::hero::{Hero, Kind};
use crate::planner::{Quota, TaskId};
use crate::points::Points;

/// The hero, and all else that the next entry's effect depends on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LedgerState {
    pub hero: Hero,
    #[serde(default, rename = "mercy")]
    pub protection: DamageProtection,
    pub(super) streaks: BTreeMap<TaskId, u32>,
    /// What has been ticked, and the first day that the tick no longer covers.
    pub(super) done_until: BTreeMap<TaskId, NaiveDate>,
    /// The share that is still missing of each habit begun today.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) missing: BTreeMap<TaskId, (u32, u32)>,
    #[serde(default)]
    pub(super) recent: RecentTicks,
    pub(super) absence: Absence,
}

/// What one entry did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Earned(Points),
    /// A tally's minus: the health lost, and the gold if the hero fainted.
    Lost(Points, Option<Points>),
    Night(Night),
}

impl Default for LedgerState {
    fn default() -> Self {
        Self::new()
    }
}

impl LedgerState {
    pub fn new() -> Self {
        let (protection, streaks, done_until, missing, recent, absence) = Default::default();
        Self { hero: Hero::new(), protection, streaks, done_until, missing, recent, absence }
    }

    pub fn streak(&self, task: TaskId) -> u32 {
        self.streaks.get(&task).copied().unwrap_or(0)
    }

    pub fn is_done(&self, task: TaskId, day: NaiveDate) -> bool {
        self.done_until.get(&task).is_some_and(|until| day < *until)
    }

    pub fn ticks_in(&self, task: TaskId, quota: Quota) -> u32 {
        self.recent.count_since(task, quota.first)
    }

    /// Whether the habit has enough ticks for this week or month, or was skipped in it.
    pub fn is_settled(&self, task: TaskId, quota: Quota) -> bool {
        self.ticks_in(task, quota) >= quota.needed || self.protection.has_skipped(task, quota.first)
    }

    /// Whether the habit would count as missed if its week or month ended now.
    pub fn is_short(&self, task: TaskId, quota: Quota) -> bool {
        !self.is_settled(task, quota) && !self.protection.was_paused(quota.first)
    }

    pub fn apply(&mut self, day: NaiveDate, entry: &Entry) -> Effect {
        match entry {
            Entry::Visit => self.absence = Absence::default(),
            Entry::PointSpent(attribute) => self.hero.spend_point(*attribute),
            Entry::Reward(reward) => {
                self.hero.receive(&reward.prize);
                reward.story_won().into_iter().for_each(|story| self.hero.note_story_won(story));
                reward.feat().into_iter().for_each(|feat| self.hero.note_feat(feat));
            }
            Entry::Rules(version) => self.hero.adopt_rules(*version),
            Entry::ManaSpent(mana) => self.hero.spend_mana(*mana),
            Entry::Hero(change) => self.hero.apply(change, day),
            Entry::Part(part) => _ = self.missing.insert(part.task, part.missing),
            Entry::Skip(skip) if skip.turn.is_none() => self.protection.skip(skip.task, day),
            Entry::Paused(is_paused) => self.protection.set_paused(*is_paused, day),
            Entry::Gentle(is_gentle) => self.protection.is_gentle = *is_gentle,
            Entry::Balanced(is_balanced) => self.protection.is_balanced = *is_balanced,
            Entry::StreakCorrection(correction) => self.mend(day, correction),
            Entry::Saved(saving) => self.hero.give_gold(saving.gold),
            Entry::DoneByOther(done) if done.time.is_none() => {
                self.cover(done.task, day);
                self.recent.set(done.task, day, true);
            }
            Entry::Excused(task) => {
                self.cover(*task, day);
                self.protection.skip(*task, day);
            }
            Entry::DoneByOther(_) => {}
            Entry::Skip(_) | Entry::Extra(_) | Entry::CheckIn(_) | Entry::Struck(_) | Entry::Lap(_) => {}
            Entry::Tick(tick) => return Effect::Earned(self.tick(day, tick)),
            Entry::Slip(slip) => return self.slip(slip),
            Entry::Midnight(midnight) => {
                self.hero.end_trip();
                return Effect::Night(self.end_day(day, midnight));
            }
        }
        Effect::None
    }

    fn tick(&mut self, day: NaiveDate, tick: &Tick) -> Points {
        let streak = if tick.stakes.kind == Kind::Habit { self.streak(tick.task) } else { 0 };
        let mut done_until = day + Days::new(1);
        match tick.stakes.kind {
            Kind::Habit => {
                self.streaks.insert(tick.task, streak + 1);
                self.recent.set(tick.task, day, true);
            }
            // A late tick also covers the days until it was made, whose midnights still list the task as open.
            Kind::Task => {
                let comes_round = tick.turn.and_then(|turn| turn.to).unwrap_or(tick.made_on);
                done_until = done_until.max(tick.made_on.min(comes_round));
            }
            Kind::Tally => {}
        }
        self.done_until.insert(tick.task, done_until);
        let xp = self.hero.tick(tick.stakes, streak);
        self.hero.follow_tick(tick.stakes, streak, day, tick.find.as_ref());
        tick.pennant.iter().for_each(|pennant| self.hero.finish_list(pennant));
        let (stakes, day_count, is_oldest) = (tick.stakes, self.hero.record().days, tick.is_oldest);
        self.hero.count_for_quests(&QuestTick { stakes, streak: streak + 1, day_count, is_oldest });
        if self.protection.paused_since.is_none() {
            self.hero.strike_with_tick(tick.stakes, streak, day);
        }
        xp
    }

    /// Keeps the task from being missed on this day.
    fn cover(&mut self, task: TaskId, day: NaiveDate) {
        let until = self.done_until.entry(task).or_insert(day);
        *until = (day + Days::new(1)).max(*until);
    }

    fn slip(&mut self, slip: &TallyMinus) -> Effect {
        let damage = if self.protection.prevents_damage() { Points::ZERO } else { self.hero.damage(slip.stakes, 0) };
        Effect::Lost(damage, self.take_damage(damage, slip.spared))
    }

    fn mend(&mut self, day: NaiveDate, correction: &StreakCorrection) {
        // Only an import makes a correction for the current day.
        if correction.day == day {
            self.done_until.insert(correction.task, day + Days::new(correction.is_done.into()));
        }
        self.streaks.insert(correction.task, correction.streak + u32::from(self.is_done(correction.task, day)));
        self.recent.set(correction.task, correction.day, correction.is_done);
    }

    /// Returns the gold lost, if the hero fainted.
    pub(super) fn take_damage(&mut self, damage: Points, is_spared: bool) -> Option<Points> {
        if is_spared {
            self.hero.hurt_without_fainting(damage);
            return None;
        }
        self.hero.hurt(damage)
    }
}
