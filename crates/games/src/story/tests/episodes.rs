//! The second book keeps its promises.

use std::collections::{BTreeMap, BTreeSet};

use rules::hero::Prize;
use rules::points::Points;

use super::walkthroughs::*;
use super::*;

fn stories() -> impl Iterator<Item = Story> {
    chapters().iter().filter(|chapter| chapter.after.is_some()).map(|episode| walkthrough(&episode.name).0.story)
}

/// All that is told along the walkthrough, which must win.
fn telling(story: &Story, commands: &[String], hero: &Adventurer) -> Vec<Passage> {
    let (mut game, mut told) = Game::begin(story, hero);
    for command in commands {
        let step = game.step(story, hero, &Input::Typed(command.clone()));
        assert!(!step.was_refused && step.faults.is_empty(), "{command}: {:?}", step.faults);
        // A script keeps the indentation of a continued line.
        assert_eq!(step.passages.iter().find(|passage| passage.text.contains("  ")), None);
        told.passages.extend(step.passages);
    }
    assert_eq!(game.ending(), Some(Ending::Won), "{:?}", hero.choices);
    told.passages
}

fn is_sound(name: &str) {
    let (Table { story, .. }, commands) = walkthrough(name);
    let quest = story.opens_with.as_ref().and_then(|name| story.quest(name)).expect("an opening quest");
    assert!(quest.ways.len() >= 3 && quest.sprite.is_some() && !story.previously.is_empty() && !story.hints.is_empty());
    assert!(story.rooms.len() >= 5 && commands.len() >= 15, "too short");
    let pictures: BTreeSet<_> = story.rooms.iter().map(|room| format!("{:?} {:?}", room.scene, room.props)).collect();
    assert_eq!(pictures.len(), story.rooms.len(), "two rooms look the same");
    let total = |amount: fn(&Prize) -> Points| story.rewards.values().map(amount).sum::<Points>();
    assert_eq!((total(|prize| prize.xp), total(|prize| prize.gold)), (Points::whole(15), Points::whole(10)));

    wins_and_collects_every_reward(name);
    can_be_tapped_riddles_aside(name);
    resumes_the_same_at_any_turn(name);
    has_a_text_for_each_noun(name);

    let plain = telling(&story, &commands, &Adventurer::novice());
    assert!(
        telling(&story, &commands, &Adventurer::champion()) != plain,
        "the hero's class, companion and bosses change nothing"
    );
    for (choice, all) in &story.recalls {
        let choices = BTreeMap::from([(choice.clone(), all[1].clone())]);
        assert!(
            telling(&story, &commands, &Adventurer { choices, ..Adventurer::novice() }) != plain,
            "{choice} changes nothing"
        );
    }
    assert_eq!(search(&story, drop).map_err(|fault| fault.to_string()).unwrap().losses, 0);
}

macro_rules! episodes {
    ($($name:ident)*) => {
        mod is_sound {
            $(#[test] fn $name() { super::is_sound(stringify!($name)) })*
        }

        #[test]
        fn each_follows_the_one_before_and_has_a_test() {
            let names = ["castle", $(stringify!($name)),*];
            let found = chapters().iter().filter_map(|chapter| Some([chapter.after.as_deref()?, &chapter.name]));
            assert_eq!((Vec::from_iter(found), names.len() - 1), (Vec::from_iter(names.windows(2).map(|pair| [pair[0], pair[1]])), 24));
        }
    };
}

episodes! {
    parcel riddle sorting market fair locks customs becalmed inn lamp scraps lagoon
    sleeper clouds stars dawn foreman eve thursday spares evidence potluck list wednesday
}

#[test]
fn each_choice_is_made_before_it_is_read_and_is_read_with_the_same_values() {
    let mut made = BTreeMap::new();
    for story in stories() {
        for (choice, all) in &story.recalls {
            let known: &mut Option<BTreeSet<_>> = made.get_mut(choice).expect(choice);
            let all = BTreeSet::from_iter(all.clone());
            assert_eq!(known.get_or_insert(all.clone()), &all, "{}", story.title);
        }
        made.extend(story.remembers.iter().map(|choice| (choice.clone(), None)));
    }
    assert!(made.len() == 12 && made.values().all(Option::is_some), "{made:?}");
}

#[test]
fn each_walkthrough_makes_a_choice_that_later_episodes_know() {
    let read: BTreeMap<_, _> = stories().flat_map(|story| story.recalls).collect();
    for episode in chapters().iter().filter(|chapter| chapter.after.is_some()) {
        let (mut table, commands) = walkthrough(&episode.name);
        commands.iter().for_each(|command| drop(table.types(command)));
        let known = table.game.choices(&table.story).filter(|(choice, chosen)| read[*choice].contains(chosen));
        assert_eq!(known.count(), table.story.remembers.len(), "{}", episode.name);
    }
}
