//! Quests are met by real work, and open stories.

use std::sync::Arc;

use formats::story_library::{self, LoadedStory};
use games::story::fixtures::files;
use games::story::{Input, Walkthrough};
use proptest::prelude::*;
use rules::hero::bosses;
use rules::hero::quests::Goal;

use super::*;
use crate::{FocusCommand, StoryGate};

/// Adds a story that opens with a quest that has these ways.
fn gate(player: &mut Player, ways: &str) -> Arc<LoadedStory> {
    let manifest = format!(
        r#"{{title: "The Gate", intro: "A gate.", goal: "Get in.", opens_with: "oil", previously: "You walked here.",
          values: {{first_day: "saved"}}, remembers: ["first_day"],
          quests: [{{name: "oil", giver: "The porter", asks: "Help.", ways: [{ways}]}}],
          rooms: [{{name: "Road", desc: "here.", rules: [{{on: "knock", run: "game.win('It opens.')"}}]}}]}}"#
    );
    let files = files(&[("story.json5", &manifest), ("walkthrough.txt", "knock")]);
    let story = LoadedStory::prove(&files).unwrap();
    player.journal.add_story(&story, &files).unwrap();
    player.journal.loaded_story(&story.id).unwrap().unwrap()
}

fn ways(player: &Player, story: &LoadedStory) -> Vec<Goal> {
    player.journal.quests_of(story).unwrap().offers.remove(0).ways
}

/// Takes the quest in this way.
fn take(player: &mut Player, way: &str) -> Arc<LoadedStory> {
    let story = gate(player, way);
    player.journal.take_quest(None, &story, "oil", ways(player, &story)[0]).unwrap();
    story
}

fn progress(player: &Player) -> u32 {
    player.hero().quests()[0].progress
}

fn types(player: &mut Player, story: &LoadedStory, line: Option<&str>) -> String {
    let played = player.journal.play(None, story, line.map(|line| Input::Typed(line.into())).as_ref()).unwrap();
    Vec::from_iter(played.step.passages.into_iter().map(|passage| passage.text)).join(" ")
}

#[test]
fn only_the_ways_that_fit_the_list_are_offered_and_there_are_always_two() {
    let mut player = Player::new();
    let story = gate(&mut player, "{strength: 3}, {streak: 5}, {oldest: true}, {hard: 2}, {focus: 60}");
    assert_eq!(ways(&player, &story), [Goal::Days(3), Goal::Ticks(10)]);
    let refusal = player.journal.take_quest(None, &story, "oil", Goal::Streak(5)).unwrap_err();
    assert_eq!(refusal.to_string(), "That quest is not on offer.");
    player.add(morning_run());
    assert_eq!(ways(&player, &story), [Goal::Training(Strength, 3), Goal::Streak(5), Goal::FocusMinutes(60)]);
    player.add(task("Tax", Hard, None));
    assert_eq!(ways(&player, &story)[2..4], [Goal::OldestTask, Goal::HardTicks(2)]);
}

#[test]
fn work_counts_from_the_taking_and_an_undo_takes_it_back_but_a_begun_story_stays_open() {
    let mut player = Player::new();
    let lifts = player.add_many(3, &task("Lift", Easy, Some(Strength)));
    player.tick(lifts[0]);
    let story = take(&mut player, "{strength: 2}");
    player.finish(1, Hard);
    player.tick(lifts[1]);
    let refusal = player.journal.play(None, &story, None).unwrap_err().to_string();
    assert_eq!((progress(&player), &*refusal), (1, "“The Gate” opens when its quest is met."));

    player.tick(lifts[2]);
    player.run(Untick(lifts[2]));
    assert!(progress(&player) == 1 && player.journal.play(None, &story, None).is_err());
    player.tick(lifts[2]);
    assert!(types(&mut player, &story, None).contains("A gate.") && player.hero().quests().is_empty());
    player.run(Untick(lifts[2]));
    assert!(types(&mut player, &story, Some("knock")).contains("It opens."));
}

#[test]
fn a_streak_counts_its_days_since_the_taking_and_a_miss_takes_nothing_away() {
    let mut player = Player::new();
    let run = player.add(morning_run());
    let live = |player: &mut Player, is_kept: bool| {
        is_kept.then(|| player.tick(run));
        player.sleep().hero.quests().first().map(|quest| quest.progress)
    };
    [true; 4].into_iter().for_each(|is_kept| _ = live(&mut player, is_kept));
    take(&mut player, "{streak: 3}");
    let days = [true, true, false, true, true, true].map(|is_kept| live(&mut player, is_kept).unwrap());
    assert_eq!(days, [1, 2, 2, 2, 2, 3]);
}

#[test]
fn days_count_once_each_and_a_year_away_changes_nothing() {
    let mut player = Player::new();
    take(&mut player, "{days: 2}");
    player.finish(3, Easy);
    let health = player.hero().health();
    player.at("2028-03-01 09:00").visit();
    assert_eq!((progress(&player), player.hero().health()), (1, health));
    player.finish(1, Easy);
    assert!(player.hero().quests()[0].is_met());
}

#[test]
fn the_task_that_has_waited_longest_is_the_first_added_of_those_that_can_be_done() {
    let mut player = Player::new();
    player.add(morning_run());
    player.add(due_on("2027-06-01", chore("Summer")));
    let [shed, tax, bins] = ["Shed", "Tax", "Bins"].map(|title| player.add(chore(title)));
    let story = take(&mut player, "{oldest: true}");
    assert_eq!(player.journal.quests_of(&story).unwrap().oldest_task.unwrap(), "Shed");
    player.tick(bins);
    assert_eq!(progress(&player), 0);
    player.run(Remove(shed));
    player.tick(tax);
    assert_eq!(progress(&player), 1);
}

#[test]
fn focus_minutes_add_up_and_another_way_begins_afresh() {
    let mut player = Player::new();
    let tax = player.add(chore("Tax"));
    let story = take(&mut player, "{focus: 60}, {ticks: 5}");
    player.run(Focus(FocusCommand::Start(tax)));
    player.sleep();
    assert_eq!(progress(&player), 25);
    for (goal, after) in [(Goal::FocusMinutes(60), 25), (Goal::Ticks(5), 0)] {
        player.journal.take_quest(None, &story, "oil", goal).unwrap();
        assert_eq!((player.hero().quests().len(), progress(&player)), (1, after));
    }
    player.journal.put_quest_aside(None, &player.hero().quests()[0].terms).unwrap();
    assert_eq!(player.hero().quests(), []);
}

#[test]
fn a_week_away_brings_a_reminder_and_an_added_story_cannot_change_the_books_choices() {
    let mut player = Player::new();
    let story = take(&mut player, "{ticks: 1}");
    player.finish(1, Easy);
    types(&mut player, &story, None);
    assert!(!types(player.at("2027-03-07 09:00"), &story, None).contains("You walked here."));
    assert!(types(player.at("2027-03-14 09:00"), &story, None).contains("Previously: You walked here."));
    types(&mut player, &story, Some("knock"));
    assert_eq!(["own:first_day", "first_day"].map(|name| player.hero().choice(name).is_some()), [true, false]);
}

#[test]
fn an_episode_needs_the_story_before_it_14_days_with_a_tick_and_its_quest_and_leaves_a_keepsake() {
    let mut player = Player::new();
    let load = |name| chapter(name).unwrap().loaded_story().unwrap();
    let live = |player: &mut Player, days| (0..days).for_each(|_| _ = (player.finish(1, Easy), player.sleep()));
    let win = |player: &mut Player, name| {
        types(player, &load(name), None);
        let commands = Walkthrough::read(&chapter(name).unwrap().files()).unwrap().commands;
        commands.iter().for_each(|(_, command)| drop(types(player, &load(name), Some(command))));
    };
    let state = |player: &Player| player.journal.quests_of(&load("parcel")).unwrap().gate;
    live(&mut player, 10);
    assert!(state(&player).comes_later && player.journal.stories().unwrap().len() == 3);
    win(&mut player, "castle");
    assert_eq!(state(&player), StoryGate { comes_later: false, days_to_wait: 14, needs_its_quest: true });

    let days = ways(&player, &load("parcel")).into_iter().find(|goal| matches!(goal, Goal::Days(_))).unwrap();
    player.journal.take_quest(None, &load("parcel"), "help", days).unwrap();
    live(&mut player, 13);
    assert_eq!(state(&player), StoryGate { comes_later: false, days_to_wait: 1, needs_its_quest: false });
    live(&mut player, 1);
    win(&mut player, "parcel");
    let hero = player.hero();
    assert!(hero.camp().owned().any(|thing| thing.id == "parcel-of-daylight") && hero.choice("first_day").is_some());
    assert_eq!(story_library::next_episode(&hero).unwrap().name, "riddle");
    assert!(!hero.has_heard_of(bosses::find("backlog").unwrap()));
    assert!(player.denied(HeroCommand::Fight("backlog".into())).contains("backlog"));
}

#[test]
fn each_episode_has_a_keepsake_and_each_arc_ends_in_a_boss() {
    use rules::hero::camp::things::{self, Source};

    let episodes = Vec::from_iter(story_library::chapters().iter().filter(|chapter| chapter.after.is_some()));
    for episode in &episodes {
        let keepsakes = things::all().iter().filter(|thing| thing.from == Source::Story(episode.name.clone()));
        assert_eq!(keepsakes.count(), 1, "{}", episode.name);
    }
    let revealed_by = bosses::all().iter().filter_map(|boss| chapter(boss.after.as_ref()?));
    assert_eq!(Vec::from_iter(revealed_by.map(story_library::Chapter::number)), [6, 12, 18, 24]);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn undoing_a_tick_leaves_the_quest_as_it_was(
        way in prop::sample::select(&["{ticks: 3}", "{strength: 2}", "{hard: 2}", "{streak: 2}", "{days: 2}", "{oldest: true}"][..]),
        steps in prop::collection::vec((0..4_usize, any::<bool>()), 6),
    ) {
        let mut player = Player::new();
        let all = [morning_run(), task("Tax", Hard, None), task("Lift", Hard, Some(Strength)), habit("Read", Easy, None)].map(|input| player.add(input));
        take(&mut player, way);
        for (index, sleeps) in steps {
            let before = player.hero().quests().to_vec();
            if player.today().tasks.iter().any(|task| task.id == all[index] && !task.done) {
                player.tick(all[index]);
                player.run(Untick(all[index]));
                prop_assert_eq!(&player.hero().quests().to_vec(), &before);
                player.tick(all[index]);
            }
            sleeps.then(|| player.sleep());
            prop_assert!(progress(&player) >= before[0].progress);
        }
    }
}
