//! Prints the table in `docs/growing.md`, and fails if any player misses a goal.

use heros_journal::Class;
use journal::simulation::{Player, Results, live};

const DAYS: u32 = 730;
const LIVES_A_CLASS: usize = 2;

type Figure = fn(&Results) -> i64;

fn lives(things_a_day: usize, percent_kept: u64) -> Vec<Results> {
    let players = Class::ALL.iter().flat_map(|class| [*class; LIVES_A_CLASS]);
    let life = |(class, seed)| {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
        let player = Player { things_a_day, percent_kept, class, plays_expeditions: seed % 2 == 1, seed };
        live(folder.path(), player, DAYS).expect("two years")
    };
    players.zip(0..).map(life).collect()
}

fn main() {
    let all = std::thread::scope(|scope| {
        [(3, 60), (8, 85), (20, 98)]
            .map(|(things, kept)| scope.spawn(move || lives(things, kept)))
            .map(|lives| lives.join().expect("the lives"))
    });
    let rows: [(&str, Figure); 16] = [
        ("Day of the first drop", |life| life.first_drop.map_or(-1, i64::from)),
        ("Day of the first purchase", |life| life.first_purchase.map_or(-1, i64::from)),
        ("Day that the first boss falls", |life| life.first_victory.map_or(-1, i64::from)),
        ("Day that the egg hatches", |life| life.first_hatching.map_or(-1, i64::from)),
        ("Most days with a tick and nothing gained", |life| life.longest_wait.into()),
        ("Days with nothing to save for", |life| life.days_with_nothing_to_save_for.into()),
        ("Days with nothing in reach", |life| life.days_with_nothing_in_reach.into()),
        ("Days with useless drops", |life| life.days_with_useless_drops.into()),
        ("Day of the last episode", |life| life.last_episode.map_or(-1, i64::from)),
        ("Most days between two stories", |life| life.longest_wait_for_a_story.into()),
        ("Faints", |life| life.faints as i64),
        ("XP from games, %", |life| life.percent_xp_from_games),
        ("Level", |life| life.level.into()),
        ("Victories", |life| life.victories.into()),
        ("Drops from ticks", |life| life.drops.into()),
        ("Things in the camp", |life| life.things as i64),
    ];
    for (name, figure) in rows {
        let ranges = all.each_ref().map(|lives| {
            let (least, most) = lives
                .iter()
                .map(figure)
                .fold((i64::MAX, i64::MIN), |(least, most), one| (least.min(one), most.max(one)));
            if least == most { least.to_string() } else { format!("{least} to {most}") }
        });
        println!("| {name} | {} |", ranges.join(" | "));
    }
    let of_all = all.iter().flatten().map(|life| (life.missed_goals(), life));
    let of_the_middle = all[1].iter().map(|life| (life.missed_goals_of_the_middle_player(), life));
    let missed: Vec<_> = of_all.chain(of_the_middle).filter(|(goals, _)| !goals.is_empty()).collect();
    assert!(missed.is_empty(), "{missed:?}");
}
