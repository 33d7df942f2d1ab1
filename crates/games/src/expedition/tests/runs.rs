//! Whole runs: played by the bot, played at random, saved and paid for.

use proptest::prelude::*;
use rules::hero::{Dice, Prize};
use rules::points::Points;

use super::*;

const MINUTE: u32 = 3_600;

#[test]
fn the_bot_finishes_the_tutorial_lesson_by_lesson() {
    let mut run = Run::tutorial(member("mage")).unwrap();
    let mut bot = bot::Bot::in_seat(0);
    let mut lessons = vec![run.lesson.unwrap()];
    while !run.is_won() && run.tick < MINUTE {
        let order = bot.order(&run).filter(|_| run.lesson != Some(Lesson::Town));
        match order {
            Some(order) => run.obey(0, order, &mut Vec::new()),
            None => run.step([bot.buttons(&run); MOST_PLAYERS], &mut Vec::new()),
        }
        lessons.push(run.lesson.unwrap());
    }
    lessons.dedup();
    assert_eq!((run.is_won(), lessons), (true, Lesson::ALL.to_vec()));
}

#[test]
fn the_bot_wins_with_every_class_and_learns_all_its_moves() {
    for (seed, fighter_class) in (1..).zip(FighterClass::all()) {
        let mut run = run_of(seed, "trek", &[&fighter_class.id]);
        bot::play(&mut run, 25 * MINUTE);
        assert!(run.is_won() && run.winnings(0).is_a_win(), "{fighter_class:?}");
        assert_eq!(run.players[0].known_skills(), fighter_class.skills);
    }
}

/// An achievement asks for this.
#[test]
fn the_hardest_difficulty_can_be_won_alone() {
    let mut run = run_of(1, "ordeal", &["warrior"]);
    bot::play(&mut run, 40 * MINUTE);
    assert!(run.is_won());
}

#[test]
fn a_town_heals_and_only_there_can_skills_be_changed() {
    let mut yard = Yard::new("warrior");
    yard.run.gain(360, &mut yard.events);
    let names = |yard: &Yard| yard.player().slots.map(|slot| slot.map_or("", |skill| &skill.get().id));
    assert_eq!((yard.player().level, names(&yard)), (5, ["rush", "whirl", "uppercut"]));

    let put = |yard: &mut Yard, slot, skill| {
        yard.run.obey(0, Order::Slot(slot, Move::named(skill)), &mut Vec::new());
        names(yard)
    };
    assert_eq!(put(&mut yard, 0, "quake"), ["rush", "whirl", "uppercut"]);
    yard.run.players[0].fighter.health = 1;
    yard.until(Buttons::LEFT, |yard| yard.run.is_in_town(yard.player()));
    assert_eq!(yard.wait(60).player().fighter.health, 158);
    assert_eq!(put(&mut yard, 0, "quake"), ["quake", "whirl", "uppercut"]);
    assert_eq!(put(&mut yard, 2, "quake"), ["uppercut", "whirl", "quake"]);
    assert_eq!(put(&mut yard, 1, ""), ["uppercut", "", "quake"]);
    for (slot, skill) in [(1, "bulwark"), (1, "fan"), (3, "rush")] {
        assert_eq!(put(&mut yard, slot, skill), ["uppercut", "", "quake"]);
    }
}

#[test]
fn a_chest_gives_each_player_one_charm() {
    let mut yard = Yard::in_room("warrior", "island");
    yard.run.map.change(yard.player().room(), |room| room.has_chest = true);
    yard.stand_in((14, 8));
    assert_eq!((yard.wait(30).player().charms.len(), yard.player().coins), (1, 25));
}

#[test]
fn a_prize_is_a_share_for_each_boss_and_has_a_cap() {
    let prize = |difficulty, bosses, coins| {
        let winnings = Winnings { difficulty: RunDifficulty::named(difficulty).unwrap(), bosses, coins, chests: 0 };
        let Prize { xp, gold, .. } = winnings.prize(&Hero::new(), Dice::new(0));
        ([xp, gold], winnings.feats().count())
    };
    assert_eq!(prize("trek", 0, 7), ([0, 0].map(Points::whole), 0));
    assert_eq!(prize("trek", 1, 100), ([3, 12].map(Points::whole), 0));
    assert_eq!(prize("trek", 4, 400), ([12, 50].map(Points::whole), 1));
    assert_eq!(prize("ordeal", u8::MAX, u32::MAX), ([15, 70].map(Points::whole), 2));

    let winnings = Winnings { difficulty: RunDifficulty::named("trek").unwrap(), bosses: 4, coins: 0, chests: 3 };
    let drops = (0..2_000).filter(|seed| !winnings.prize(&Hero::new(), Dice::new(*seed)).items.is_empty()).count();
    // 25%, and 3% for each chest.
    assert!((620..740).contains(&drops), "{drops}");
}

/// Anyone's first room, with each player's buttons held for a while at a time.
fn mash(run: &mut Run, presses: &[([u8; MOST_PLAYERS], u8)]) {
    for (buttons, ticks) in presses {
        (0..*ticks).for_each(|_| run.step(buttons.map(Buttons), &mut Vec::new()));
    }
}

proptest! {
    #![proptest_config(testing::seeded(12))]

    #[test]
    fn the_same_seed_and_inputs_give_the_same_state_even_through_a_save(
        seed: Seed,
        presses in prop::collection::vec((any::<[u8; MOST_PLAYERS]>(), 1..40_u8), 80),
    ) {
        let begin = || {
            let mut run = run_of(seed, "ordeal", &["warrior", "mage", "rogue", "healer"]);
            run.gain(1_000, &mut Vec::new());
            let fight = run.foes[seed as usize % run.foes.len()].room.foot_of((14, 14));
            run.players.iter_mut().for_each(|player| player.stand_at(fight));
            run
        };
        let (mut straight, mut saved) = (begin(), begin());
        mash(&mut straight, &presses);
        for part in presses.chunks(20) {
            mash(&mut saved, part);
            saved = serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap();
            prop_assert!(saved.is_sound());
            prop_assert!(saved.players.iter().all(|player| player.hurtbox().is_clear(&saved.map)));
        }
        prop_assert!(straight == saved && straight.foes != begin().foes);
    }
}

#[test]
fn a_run_with_any_one_number_changed_is_unsound_or_plays_on() {
    let mut yard = Yard::new("mage").with("toadstool", 40).with("mole", 80);
    yard.until(Buttons::ATTACK, |yard| !yard.run.shots.is_empty() && !yard.run.pickups.is_empty());
    let run = yard.run;
    let json = serde_json::to_string(&run).unwrap();
    let is_a_digit = |index: usize| json.as_bytes()[index].is_ascii_digit();
    let mut unsound = 0;
    for start in (1..json.len()).filter(|index| is_a_digit(*index) && !is_a_digit(index - 1)) {
        let end = (start..).find(|index| !is_a_digit(*index)).unwrap();
        for number in ["0", "255", "65535", "2147483647", "4294967295"] {
            match serde_json::from_str::<Run>(&[&json[..start], number, &json[end..]].concat()) {
                Ok(mut changed) if changed.is_sound() => mash(&mut changed, &[([255; MOST_PLAYERS], 30)]),
                Ok(_) => unsound += 1,
                Err(_) => {}
            }
        }
    }
    assert!(unsound > 10);
}
