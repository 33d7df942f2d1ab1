//! Whatever is typed or tapped, at any point of a built-in story.

use proptest::prelude::*;
use proptest::sample::Index;
use testing::{gibberish, seeded};

use super::walkthroughs::{chapters, walkthrough};
use super::*;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_play_always_gets_an_answer_and_breaks_no_script(
        chapter: Index,
        progress: Index,
        is_strong: bool,
        moves in prop::collection::vec((any::<Index>(), prop::option::of(gibberish())), 80),
    ) {
        let (mut table, commands) = walkthrough(&chapter.get(chapters()).name);
        commands[..progress.index(commands.len())].iter().for_each(|command| drop(table.types(command)));
        table.hero = if is_strong { Adventurer::champion() } else { Adventurer::novice() };
        for (tap, line) in moves {
            let taps = [taps(&table.screen()), vec![Act::Undo]].concat();
            let input = line.map_or_else(|| Input::Tapped(tap.get(&taps).clone()), Input::Typed);
            table.give(&input);
            prop_assert_eq!(&table.step.faults, &[]);
            let is_answered = table.step.passages.iter().any(|passage| passage.voice != Voice::Player);
            prop_assert!(is_answered || table.step.quits || table.game.last == Some(Act::Close), "{:?}", input);
            let world = &table.game.world;
            prop_assert!(world.fits(&table.story) && world.pocket.iter().all(|item| !world.lying.contains_key(item)));
        }
    }
}
