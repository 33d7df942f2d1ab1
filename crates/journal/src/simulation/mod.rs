//! Simulates years of play on a real journal, to help balance the game. Not part of the stable API.

mod player;
mod results;

use std::path::Path;

use chrono::{DateTime, Days, TimeDelta};
use formats::story_library;
use rules::error::Result;
use rules::hero::HeroCommand;
use rules::planner::Moment;
use rules::planner::Zone;
use rules::points::Points;

pub use self::player::Player;
use self::player::Simulation;
use self::results::Measurer;
pub use self::results::Results;
use crate::store::sql_error;
use crate::{Clock, Command, Journal};

/// Simulates this many days. The player always fights a boss, spends all mana, buys for the camp and buys better gear,
/// plays each chapter as it opens, and plays a maze a day.
///
/// # Errors
/// If the folder cannot be written.
pub fn live(folder: &Path, player: Player, days: u32) -> Result<Results> {
    let noon_of = |day: u32| {
        let at = DateTime::UNIX_EPOCH + TimeDelta::days(20_000 + player.seed + i64::from(day)) + TimeDelta::hours(12);
        Clock::stopped(Moment { at, zone: Zone::UTC, week_start: chrono::Weekday::Mon })
    };
    let mut life = Simulation {
        player,
        journal: Journal::open(folder, noon_of(1))?,
        xp_from_work: Points::ZERO,
        days_of_wins: Vec::new(),
    };
    life.journal.db().pragma_update(None, "synchronous", "OFF").map_err(sql_error)?;
    life.journal.run(Command::NewAccount { name: "Wren".into(), email: None })?;
    life.choose(HeroCommand::ChooseClass(player.class))?;

    let mut measurer = Measurer::default();
    for day in 1..=days {
        life.journal.set_clock(noon_of(day));
        life.journal.run(Command::Visit)?;
        let date = life.journal.day()?;
        measurer.results.faints += life.journal.report(date - Days::new(1))?.faints.len();
        life.live_day(day)?;
        let earned = life.journal.day_summaries(date, date)?.iter().map(|summary| summary.gold).sum();
        measurer.note_day(day, &life.hero()?, earned);
    }
    let total = life.hero()?.total_xp().hundredths().max(1);
    let (wins, is_finished) = (&life.days_of_wins, life.days_of_wins.len() == story_library::chapters().len());
    measurer.results.last_episode = wins.last().copied().filter(|_| is_finished);
    measurer.results.longest_wait_for_a_story = wins.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
    Ok(Results { percent_xp_from_games: 100 - 100 * life.xp_from_work.hundredths() / total, ..measurer.results })
}

#[cfg(test)]
#[test]
fn the_middle_players_first_year_meets_every_goal() {
    let class = rules::hero::Class::Mage;
    let player = Player { things_a_day: 8, percent_kept: 85, class, plays_expeditions: false, seed: 0 };
    let year = live(tempfile::tempdir().unwrap().path(), player, 365).unwrap();
    assert_eq!([year.missed_goals(), year.missed_goals_of_the_middle_player()].concat(), [""; 0], "{year:?}");
    assert!(year.faints <= 2, "{year:?}");
    // The year earns every other achievement. `tests::growth` earns the first five, and `tests::expeditions` the rest.
    let left = ["steadfast", "centurion", "evergreen", "living-legend", "unstoppable", "trailblazer", "dawnbreaker"];
    assert!(year.unearned_achievements.iter().all(|id| left.contains(id)), "{year:?}");
}
