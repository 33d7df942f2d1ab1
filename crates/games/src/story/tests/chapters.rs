//! The first book keeps its promises.

use std::collections::BTreeSet;

use rules::points::Points;

use super::walkthroughs::*;
use super::*;

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    ["village", "mill", "castle"].into_iter()
}

#[test]
fn each_has_its_rooms_items_characters_and_riddle() {
    for name in names() {
        let story = walkthrough(name).0.story;
        assert!(story.rooms.len() >= 12 && story.items.len() >= 8 && story.characters.len() >= 2, "{name}");
        assert!(story.items.iter().any(|item| item.weight >= Some(20.0)), "{name} has nothing heavy");
        assert!(story.items.iter().any(|item| item.edible) && story.items.iter().any(|item| item.need_input), "{name}");
        let pictures: BTreeSet<_> =
            story.rooms.iter().map(|room| format!("{:?} {:?}", room.scene, room.props)).collect();
        assert_eq!(pictures.len(), story.rooms.len(), "two rooms of {name} look the same");
        // A maze has loops: more passages than a tree of its rooms would.
        let passages = story
            .rooms
            .iter()
            .flat_map(|room| room.exits.iter().map(|exit| BTreeSet::from([&room.name, &exit.to.name])));
        assert!(passages.collect::<BTreeSet<_>>().len() > story.rooms.len(), "{name}");
    }
}

#[test]
fn each_walkthrough_wins_with_no_command_refused_and_collects_every_reward() {
    names().for_each(wins_and_collects_every_reward);
}

#[test]
fn the_first_pays_a_third_of_a_level() {
    let xp: Points = walkthrough("village").0.story.rewards.values().map(|prize| prize.xp).sum();
    assert_eq!((xp, Hero::new().xp_needed()), (Points::whole(330), Points::whole(1_000)));
}

#[test]
fn each_step_of_each_walkthrough_can_be_tapped_riddles_aside() {
    names().for_each(can_be_tapped_riddles_aside);
}

#[test]
fn a_game_saved_at_any_turn_resumes_the_same() {
    names().for_each(resumes_the_same_at_any_turn);
}

#[test]
fn every_room_along_the_way_has_nouns_to_tap_and_each_has_a_text_of_its_own() {
    names().for_each(has_a_text_for_each_noun);
}

fn can_always_be_won_and_can_be_lost(name: &str) {
    let survey = search(&walkthrough(name).0.story, drop).map_err(|fault| fault.to_string()).unwrap();
    assert!(survey.losses > 0 && survey.states > 1_000, "{survey:?}");
}

#[test]
fn a_new_hero_can_win_the_village_from_every_state_not_declared_lost() {
    can_always_be_won_and_can_be_lost("village");
}

#[test]
fn a_new_hero_can_win_the_mill_from_every_state_not_declared_lost() {
    can_always_be_won_and_can_be_lost("mill");
}

#[test]
fn a_new_hero_can_win_the_castle_from_every_state_not_declared_lost() {
    can_always_be_won_and_can_be_lost("castle");
}
