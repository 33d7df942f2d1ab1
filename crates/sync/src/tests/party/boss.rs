//! Two newcomers meet a first boss with 350 health: a week at 20 a day each, and half of its twist's 50%.

use super::*;

fn boss(home: &mut Home, name: &str) -> (u32, Points) {
    view(home.by(name)).fight.map(|fight| (fight.number, fight.health)).unwrap()
}

fn gold(home: &mut Home, name: &str) -> Points {
    home.by(name).hero().gold()
}

/// Wren has struck for 200 and Sam for 25, which is 337.5 with the twist.
fn nearly_won() -> Home {
    let mut home = Home::of(&["Sam"]);
    home.by("Wren").finish(8, Difficulty::Hard);
    home.by("Sam").finish(1, Difficulty::Hard);
    home.sync();
    assert_eq!(boss(&mut home, "Sam"), (0, points(12.5)));
    home
}

#[test]
fn private_ticks_strike_and_a_victory_pays_each_member_once() {
    let mut home = nearly_won();
    home.by("Sam").finish(1, Difficulty::Medium);
    home.by("Wren").finish(1, Difficulty::Medium);
    home.sync();
    home.at("02 09:00").sync();
    assert_eq!([gold(&mut home, "Wren"), gold(&mut home, "Sam")], [points(155.0), points(67.5)]);
    let party = view(home.by("Wren"));
    assert_eq!((party.victories, party.new_victory.map(|boss| boss.id.as_str())), (1, Some("dish-tower")));
    assert_eq!(
        party.fight.map(|fight| (fight.boss.id.as_str(), fight.began.to_string())),
        Some(("clutter-crab", "2027-03-02".into()))
    );

    // Someone who joins afterwards is not paid for it.
    home.join(named("Ada")).unwrap();
    assert_eq!((gold(&mut home, "Ada"), view(home.by("Ada")).new_victory), (Points::ZERO, None));
}

#[test]
fn undoing_the_killing_tick_takes_back_only_ones_own_share() {
    let mut home = nearly_won();
    home.by("Sam").add(chore("Last"));
    home.tick("Sam", "Last");
    home.run("Sam", "Last", Command::Untick);
    assert_eq!((gold(&mut home, "Sam"), boss(&mut home, "Sam")), (points(12.5), (0, points(12.5))));

    home.tick("Sam", "Last");
    home.sync();
    home.run("Sam", "Last", Command::Untick);
    home.sync();
    assert_eq!([gold(&mut home, "Wren"), gold(&mut home, "Sam")], [points(150.0), points(12.5)]);
    assert_eq!((view(home.by("Wren")).victories, view(home.by("Sam")).victories), (1, 1));

    home.tick("Sam", "Last");
    assert_eq!(gold(&mut home, "Sam"), points(67.5));
}

#[test]
fn no_other_members_late_change_takes_a_victory_back() {
    let mut home = nearly_won();
    home.by("Sam").finish(1, Difficulty::Medium);
    (1..=8).for_each(|id| _ = home.by("Wren").run(Command::Untick(TaskId(id))));
    home.sync();
    home.by("Sam").add(chore("Later"));
    home.tick("Sam", "Later");
    home.run("Sam", "Later", Command::Untick);
    home.sync();
    assert_eq!([gold(&mut home, "Wren"), gold(&mut home, "Sam")], [points(50.0), points(67.5)]);
    home.assert_agree(&["Wren", "Sam"]);
}

#[test]
fn a_missed_shared_task_heals_the_boss_a_little_and_hurts_no_other_member() {
    let mut home = Home::of(&["Sam"]);
    home.give(daily("Dog"), member("Sam"), &["Sam"]);
    home.by("Sam").add(daily("Private"));
    home.by("Wren").finish(4, Difficulty::Hard);
    home.at("02 09:00").sync();
    assert_eq!(
        (boss(&mut home, "Wren"), home.health(["Wren", "Sam"])),
        ((0, points(257.0)), [points(100.0), points(92.0)])
    );

    // While Sam is away, it heals no more.
    home.at("09 09:00").sync();
    assert_eq!(boss(&mut home, "Wren"), (0, points(257.0)));
}

#[test]
fn a_paused_member_is_not_waited_for_and_the_boss_is_smaller() {
    let mut home = Home::of(&["Sam"]);
    home.by("Sam").run(Command::Pause);
    home.by("Wren").finish(2, Difficulty::Medium);
    home.sync();
    let fight = view(home.by("Wren")).fight.unwrap();
    assert_eq!((fight.max_health, fight.health, fight.waits_for.len()), (points(175.0), points(145.0), 0));
}

#[test]
fn a_cheer_shows_until_it_is_dismissed() {
    let mut home = Home::of(&["Sam"]);
    home.party("Wren", PartyCommand::Cheer("Sam".into()));
    home.party("Wren", PartyCommand::Cheer("Sam".into()));
    home.at("03 09:00").sync();
    assert_eq!((view(home.by("Sam")).cheers, view(home.by("Wren")).cheers), (vec!["Wren".to_owned()], Vec::new()));
    home.party("Sam", PartyCommand::DismissCheers);
    assert_eq!(view(home.by("Sam")).cheers, [""; 0]);
    assert_eq!(
        home.by("Sam").refusal(Command::Party(PartyCommand::Cheer("Sam".into()))),
        "That is you. Name another member."
    );
}

#[test]
fn leaving_and_joining_again_counts_the_days_strikes_once() {
    let mut home = Home::of(&["Sam"]);
    home.by("Sam").finish(4, Difficulty::Hard);
    home.sync();
    assert_eq!(boss(&mut home, "Wren"), (0, points(250.0)));
    home.party("Sam", PartyCommand::Leave);
    home.sync();
    let sam = home.devices.pop().unwrap();
    home.join(sam).unwrap();
    assert_eq!(boss(&mut home, "Wren"), (0, points(250.0)));
}

#[test]
fn a_clock_that_is_ahead_at_joining_does_not_put_off_the_first_fight() {
    let (mut home, mut sam) = (Home::of(&[]), named("Sam"));
    sam.at("2027-03-31 09:00").journal.wake().unwrap();
    party::join(&mut sam.journal, &home.code, Some(home.location())).unwrap();
    home.sync();
    home.by("Wren").finish(2, Difficulty::Hard);
    assert_eq!(boss(&mut home, "Wren"), (0, points(300.0)));
}

#[test]
fn one_busy_first_day_makes_the_next_boss_only_a_little_bigger() {
    let second_boss = |tasks| {
        let mut home = nearly_won();
        home.by("Wren").finish(tasks, Difficulty::Hard);
        home.at("02 09:00").sync();
        boss(&mut home, "Wren").1
    };
    // 200 more strikes on one day add 200 to the week, and the twist at most as much again.
    let more = second_boss(9) - second_boss(1);
    assert!((points(199.0)..=points(400.0)).contains(&more), "{more:?}");
}
