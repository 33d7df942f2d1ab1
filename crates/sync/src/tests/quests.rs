//! Quests and the second book on two devices.

use games::story::{Input, Walkthrough};
use rules::hero::quests::Goal;

use super::*;

#[test]
fn a_quest_is_taken_on_one_device_met_on_both_and_its_episode_finished_on_the_other() {
    let load = |name| chapter(name).unwrap().loaded_story().unwrap();
    let play = |player: &mut Player, name, part: std::ops::Range<usize>| {
        player.journal.play(None, &load(name), None).unwrap();
        let commands = Walkthrough::read(&chapter(name).unwrap().files()).unwrap().commands;
        for (_, command) in commands.into_iter().take(part.end).skip(part.start) {
            player.journal.play(None, &load(name), Some(&Input::Typed(command))).unwrap();
        }
    };
    let live =
        |player: &mut Player, days| (0..days).for_each(|_| _ = (player.finish(1, Difficulty::Easy), player.sleep()));
    let mut first = Player::new();
    live(&mut first, 10);
    play(&mut first, "castle", 0..usize::MAX);
    live(&mut first, 14);
    let mut second = without_account();
    second.set_time(first.now);
    let mut pair = Pair::of(first, second);

    pair.a.journal.take_quest(None, &load("parcel"), "help", Goal::Ticks(15)).unwrap();
    pair.sync();
    pair.a.at("2027-03-25 10:00").finish(9, Difficulty::Easy);
    pair.b.at("2027-03-25 11:00").finish(6, Difficulty::Easy);
    assert_eq!(pair.b.hero().quests()[0].progress, 6);
    pair.sync();
    play(pair.a.at("2027-03-25 12:00"), "parcel", 0..5);
    pair.sync();
    play(pair.b.at("2027-03-25 13:00"), "parcel", 5..usize::MAX);
    pair.sync_with_a_newcomer();
    let hero = pair.a.hero();
    assert!(hero == pair.b.hero() && hero.quests().is_empty() && hero.choice("first_day").is_some());
    assert!(hero.camp().owned().any(|thing| thing.id == "parcel-of-daylight"));
}
