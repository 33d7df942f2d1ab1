//! What is measured over a simulated life, and the goals for it.

use std::collections::{BTreeSet, VecDeque};

use rules::hero::catalogue::{self, Slot};
use rules::hero::{Hero, achievements, skills};
use rules::points::Points;

/// A day's gold is the average over this many days.
const DAYS_OF_INCOME: usize = 28;

/// The results of a simulation. Days are counted from 1.
#[derive(Debug, Default)]
#[allow(missing_docs)]
pub struct Results {
    pub first_drop: Option<u32>,
    pub first_purchase: Option<u32>,
    pub first_victory: Option<u32>,
    pub first_hatching: Option<u32>,
    /// The most days with a tick in a row on which the hero gained nothing for the first time.
    pub longest_wait: u32,
    /// Days on which nothing unowned for the camp cost more than a week's gold.
    pub days_with_nothing_to_save_for: u32,
    /// Days on which nothing in the camp's shop could be had within three more days.
    pub days_with_nothing_in_reach: u32,
    /// Days on which duplicates or materials had no use left.
    pub days_with_useless_drops: u32,
    /// The day on which the second book was finished, and the most days between two wins before that.
    pub last_episode: Option<u32>,
    pub longest_wait_for_a_story: u32,
    pub faints: usize,
    /// The percentage of XP that came from games, bosses and doubled tasks.
    pub percent_xp_from_games: i64,
    pub level: u32,
    pub victories: u32,
    pub drops: u32,
    pub things: usize,
    pub unearned_achievements: Vec<&'static str>,
}

#[derive(Default)]
pub(super) struct Measurer {
    pub results: Results,
    gained: BTreeSet<String>,
    /// The count of days with a tick at the last gain.
    last_gain: u32,
    income: VecDeque<Points>,
}

/// What changes the picture or what can be done. Gear counts once it is worn, and nothing counts for being on sale.
fn gains(hero: &Hero) -> impl Iterator<Item = String> {
    let worn = Slot::ALL.into_iter().filter_map(|slot| hero.equipped(slot)).map(|item| format!("gear {}", item.id));
    let skills = skills::all().iter().filter(|skill| hero.knows(skill)).map(|skill| format!("skill {}", skill.id));
    let companions = hero.companions().all.iter().map(|own| format!("companion {} {}", own.kind, own.stage()));
    let things = hero.camp().owned().map(|thing| format!("thing {}", thing.id));
    worn.chain(skills).chain(companions).chain(things)
}

impl Measurer {
    /// Call it at the end of each day, after the shopping, with the gold that the day earned.
    pub fn note_day(&mut self, day: u32, hero: &Hero, earned: Points) {
        let (results, record, known) = (&mut self.results, hero.record(), self.gained.len());
        let first = |before: Option<u32>, is_so: bool| before.or(is_so.then_some(day));
        results.first_drop = first(results.first_drop, record.finds > 0);
        results.first_purchase = first(results.first_purchase, record.purchases > 0 || hero.camp().owned().count() > 1);
        results.first_victory = first(results.first_victory, record.victories() > 0);
        results.first_hatching = first(results.first_hatching, hero.companions().chosen().is_some());
        (results.level, results.victories, results.drops) = (hero.level(), record.victories(), record.finds);
        results.things = hero.camp().owned().count();
        let unearned = achievements::all().iter().filter(|achievement| !hero.has_earned(achievement));
        results.unearned_achievements = unearned.map(|achievement| achievement.id.as_str()).collect();

        self.gained.extend(gains(hero));
        self.last_gain = if self.gained.len() > known { record.days } else { self.last_gain };
        results.longest_wait = results.longest_wait.max(record.days - self.last_gain);

        self.income.truncate(DAYS_OF_INCOME - 1);
        self.income.push_front(earned);
        let gold_in = |days| self.income.iter().copied().sum::<Points>().times(days, self.income.len() as i64);
        let plans = || hero.things_to_build().filter_map(|(thing, _)| thing.plan());
        let has_a_goal = plans().any(|plan| Points::whole(plan.price) > gold_in(7));
        let is_in_reach = hero.things_to_buy().any(|(_, price, days)| days <= 3 && price <= hero.gold() + gold_in(3));
        let to_improve = catalogue::all().iter().filter_map(|item| hero.cost_to_improve(item));
        let materials_wanted: i64 = plans().map(|plan| plan.materials).chain(to_improve).sum();
        results.days_with_nothing_to_save_for += u32::from(!has_a_goal);
        results.days_with_nothing_in_reach += u32::from(!is_in_reach);
        results.days_with_useless_drops +=
            u32::from(materials_wanted <= hero.camp().materials() || !hero.duplicates().is_empty());
    }
}

impl Results {
    /// The goals for every player that this one misses.
    pub fn missed_goals(&self) -> Vec<&'static str> {
        missed([
            (self.first_hatching.is_some_and(|day| day <= 3), "a companion within 3 days"),
            (self.longest_wait <= 4, "at most 4 days with a tick and nothing gained"),
            (self.days_with_nothing_to_save_for == 0, "always something that costs more than a week's gold"),
            (self.days_with_nothing_in_reach == 0, "always something within 3 days' reach"),
            (self.last_episode.is_none_or(|day| day >= 183), "six months or more for the second book"),
            (self.days_with_useless_drops == 0, "no useless drop"),
            (self.percent_xp_from_games < 25, "under a quarter of XP from games"),
        ])
    }

    /// The further goals for the middle player that this one misses.
    pub fn missed_goals_of_the_middle_player(&self) -> Vec<&'static str> {
        missed([
            (self.first_drop.is_some_and(|day| day <= 2), "a drop within 2 days"),
            (self.first_purchase.is_some_and(|day| day <= 3), "a purchase within 3 days"),
            (self.first_victory.is_some_and(|day| (3..=5).contains(&day)), "a first victory in 3 to 5 days"),
            (self.last_episode.is_some_and(|day| (330..=400).contains(&day)), "the last episode on day 330 to 400"),
            (self.longest_wait_for_a_story <= 21, "an episode every 21 days"),
            (self.faints <= 4, "4 faints at most"),
        ])
    }
}

fn missed<const COUNT: usize>(goals: [(bool, &'static str); COUNT]) -> Vec<&'static str> {
    goals.into_iter().filter(|(is_met, _)| !is_met).map(|(_, goal)| goal).collect()
}
