//! What stories do to the hero, and what the journal keeps of them.

use std::sync::Arc;

use formats::story_library::LoadedStory;
use games::story::fixtures::house_with;
use games::story::{Files, Input, Voice};
use proptest::prelude::*;
use rules::hero::{Difficulty, HeroCommand};
use rules::points::Points;
use testing::{gibberish, seeded};

use crate::fixtures::*;
use crate::*;

fn village() -> Arc<LoadedStory> {
    chapter("village").unwrap().loaded_story().unwrap()
}

fn walkthrough() -> Vec<String> {
    let text = chapter("village").unwrap().files().get("walkthrough.txt").unwrap().text().unwrap();
    text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()).map(str::to_owned).collect()
}

/// Gives what the lines were said to have paid.
fn play(player: &mut Player, loaded_story: &LoadedStory, lines: &[impl AsRef<str>]) -> Vec<String> {
    player.journal.play(None, loaded_story, None).unwrap();
    let turns = lines
        .iter()
        .map(|line| player.journal.play(None, loaded_story, Some(&Input::Typed(line.as_ref().into()))).unwrap());
    let passages = turns.flat_map(|played| played.step.passages);
    passages.filter(|passage| passage.voice == Voice::Reward).map(|passage| passage.text).collect()
}

fn add(player: &mut Player, files: &Files) -> Arc<LoadedStory> {
    let loaded_story = LoadedStory::prove(files).unwrap();
    player.journal.add_story(&loaded_story, files).unwrap();
    player.journal.loaded_story(&loaded_story.id).unwrap().unwrap()
}

const FIRST_PUZZLE: [&str; 2] = ["take paintbrush", "use it on sign"];

#[test]
fn a_reward_is_on_today_at_once_and_undo_or_a_new_game_never_pays_it_again() {
    let mut player = Player::new();
    assert_eq!(play(&mut player, &village(), &FIRST_PUZZLE), ["+20 XP · +5 gold"]);
    assert_eq!((player.hero().xp(), player.hero().gold()), (points(20.0), points(5.0)));
    player.sleep();
    let again = ["undo", "use paintbrush on sign", "new game", "take paintbrush. paint sign"];
    assert_eq!((play(&mut player, &village(), &again).len(), player.hero().xp()), (0, points(20.0)));

    player.run(Command::NewAccount { name: "Robin".into(), email: None });
    assert_eq!(play(&mut player, &village(), &FIRST_PUZZLE).len(), 1);
}

#[test]
fn the_first_chapter_pays_330_xp_60_gold_a_food_and_a_keepsake() {
    let mut player = Player::new();
    play(&mut player, &village(), &walkthrough());
    let hero = player.sleep().hero;
    assert_eq!((hero.xp(), hero.gold()), (points(330.0), points(60.0)));
    assert_eq!(hero.inventory(), ["honey-bun", "morning-bell", "ranger-tunic", "wooden-sword"]);
    assert!(player.journal.stories().unwrap()[0].was_won);
}

#[test]
fn food_heals_once_and_is_not_wasted() {
    let mut player = Player::new();
    play(&mut player, &village(), &walkthrough());
    let eat = || Command::Hero(HeroCommand::Eat("honey-bun".into()));
    assert_eq!(player.refusal(eat()), "Health is full, so Honey bun is kept for later.");
    assert_eq!(player.denied(HeroCommand::Eat("morning-bell".into())), "Morning bell is not food.");
    player.add_many(4, &task("Tax", Difficulty::Hard, None));
    assert_eq!(player.sleep().hero.health(), points(60.0));

    player.run(eat());
    assert_eq!((player.hero().health(), player.hero().count_of("honey-bun")), (points(85.0), 0));
    assert_eq!(player.refusal(eat()), "The hero has no “honey-bun”.");
    player.run(Command::TakeBack("honey-bun".into()));
    assert_eq!((player.hero().health(), player.hero().count_of("honey-bun")), (points(60.0), 1));
}

#[test]
fn a_spell_costs_the_heros_mana_and_a_storys_xp_brings_none_back() {
    let mut player = Player::new();
    let house = add(&mut player, &house_with(&[], &[]));
    play(&mut player, &house, &["n. cast kindle", "undo", "s. take key. d. ring bell"]);
    assert_eq!((player.hero().mana(), player.hero().xp()), (points(90.0), points(10.0)));
}

#[test]
fn mana_that_was_spent_is_owed_if_its_tick_is_taken_back() {
    let mut player = Player::new();
    let house = add(&mut player, &house_with(&[], &[]));
    play(&mut player, &house, &[["n"].as_slice(), &["cast kindle. undo"; 10]].concat());
    let tax = player.add(task("Tax", Difficulty::Hard, None));
    player.tick(tax);
    play(&mut player, &house, &["cast kindle"]);
    assert_eq!(player.hero().mana(), points(2.5));
    player.run(Command::Untick(tax));
    assert_eq!(player.hero().mana(), Points::ZERO);
    player.tick(tax);
    assert_eq!(player.hero().mana(), points(2.5));
}

#[test]
fn a_story_from_outside_pays_10_xp_and_5_gold_whatever_it_claims() {
    let mut player = Player::new();
    let files = house_with(&[("The House", "village")], &[]);
    let (house, lines) = (add(&mut player, &files), ["new game. n. cast kindle", "s. take key. d. ring bell"]);
    assert_eq!(play(&mut player, &house, &lines), ["+10 XP · +5 gold"]);
    player.journal.remove_story(&house.id).unwrap();
    assert!(player.journal.loaded_story(&house.id).unwrap().is_none());
    let house = add(&mut player, &files);
    assert_eq!((play(&mut player, &house, &lines).len(), player.hero().xp()), (0, points(10.0)));
}

#[test]
fn the_later_chapters_open_after_3_and_10_days_with_a_tick() {
    let mut player = Player::new();
    let waits = |player: &Player| {
        player.journal.stories().unwrap().iter().map(|story| story.gate.days_to_wait).collect::<Vec<_>>()
    };
    let mill = chapter("mill").unwrap().loaded_story().unwrap();
    player.finish(5, Difficulty::Easy);
    player.sleep();
    player.sleep();
    assert_eq!(waits(&player), [0, 2, 9]);
    assert_eq!(
        player.journal.play(None, &mill, None).unwrap_err().to_string(),
        "Finish a task on 2 more days to unlock The Old Mill."
    );
    player.finish(1, Difficulty::Easy);
    player.sleep();
    let third = player.add(task("Chore", Difficulty::Easy, None));
    player.tick(third);
    assert_eq!(waits(&player), [0, 0, 7]);

    player.journal.play(None, &mill, None).unwrap();
    player.run(Command::Untick(third));
    assert_eq!(waits(&player), [0, 0, 8]);
}

#[test]
fn a_save_goes_on_in_a_new_edition_unless_that_lacks_what_it_names() {
    let mut player = Player::new();
    let house = add(&mut player, &house_with(&[], &[("a.png", "pixels")]));
    play(&mut player, &house, &["n. hatch"]);
    assert_eq!(player.journal.story_file(&house.id, "a.png").unwrap(), b"pixels");

    let house = add(&mut player, &house_with(&[("in a scullery.", "among pans.")], &[]));
    let mut elsewhere = Journal::open(&player.folder, Clock::stopped(player.now)).unwrap();
    assert_eq!(elsewhere.play(None, &house, None).unwrap().step.passages[2].text, "You are among pans.");

    let house = add(
        &mut player,
        &house_with(&[(r#"name: "Scullery""#, r#"name: "Pantry""#), (r#": "Scullery""#, r#": "Pantry""#)], &[]),
    );
    let played = player.journal.play(None, &house, None).unwrap();
    assert_eq!(&**played.game.room(), "Hall");
    assert!(played.step.passages.last().unwrap().text.starts_with("This story has changed"));
    assert_eq!(player.journal.stories().unwrap().len(), 4);
}

#[test]
fn a_turn_that_cannot_be_saved_pays_nothing() {
    let mut player = Player::new();
    play(&mut player, &village(), &FIRST_PUZZLE[..1]);
    let refuse = "CREATE TRIGGER full BEFORE INSERT ON story_saves BEGIN SELECT RAISE(ABORT, 'no room'); END";
    player.journal.db().execute_batch(refuse).unwrap();
    assert!(player.journal.play(None, &village(), Some(&Input::Typed(FIRST_PUZZLE[1].into()))).is_err());
    assert_eq!(player.hero().xp(), Points::ZERO);
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn random_play_never_pays_twice(detours in prop::collection::vec((0..40_usize, gibberish(), 0..4_usize), 4)) {
        let (mut player, walkthrough) = (Player::new(), walkthrough());
        for (progress, line, undos) in detours {
            play(&mut player, &village(), &[&["new game".into()], &walkthrough[..progress], &[line], &vec!["undo".into(); undos][..]].concat());
        }
        play(&mut player, &village(), &[&["new game".into()], &walkthrough[..]].concat());
        let hero = player.hero();
        prop_assert_eq!((hero.xp(), hero.gold(), hero.inventory().len()), (points(330.0), points(60.0), 4));
    }
}
