//! The companion hatches, grows and travels by days with a tick.

use rules::hero::camp::CampCommand::*;

use super::*;

fn hatch(kind: &str, name: &str) -> crate::Command {
    camp(Hatch { kind: kind.into(), name: name.into() })
}

/// On the morning after the hatching.
fn with_a_fox() -> Player {
    let mut player = Player::new();
    player.finish(2, Easy);
    player.run(hatch("fox", " Pip "));
    player.sleep();
    player
}

#[test]
fn the_egg_hatches_after_two_ticks_and_needs_a_name() {
    let mut player = Player::new();
    player.finish(1, Easy);
    assert_eq!(player.refusal(hatch("fox", "Pip")), "No egg is ready to hatch.");
    player.finish(1, Easy);
    assert_eq!(player.refusal(hatch("fox", " ")), "The name is empty.");
    assert_eq!(player.refusal(hatch("yeti", "Pip")), "You cannot choose that companion.");
    player.run(hatch("owl", " Pip "));
    assert_eq!(player.hero().companions().chosen().unwrap().name, "Pip");
    assert_eq!(player.refusal(hatch("fox", "Rex")), "No egg is ready to hatch.");
}

#[test]
fn it_sets_out_at_the_second_tick_and_is_back_at_the_fourth_and_an_undo_is_exact() {
    let mut player = with_a_fox();
    let tasks = player.add_many(5, &chore("Chore"));
    let state = |player: &Player| {
        let hero = player.hero();
        (
            hero.ticks_until_companion_returns(),
            hero.companions().trips,
            hero.camp().materials(),
            hero.camp().owned().count(),
        )
    };
    let states = tasks.iter().map(|id| {
        player.tick(*id);
        state(&player)
    });
    assert_eq!(
        Vec::from_iter(states),
        [(None, 0, 0, 1), (Some(2), 0, 0, 1), (Some(1), 0, 0, 1), (None, 1, 2, 2), (None, 1, 2, 2)]
    );
    tasks[..2].iter().for_each(|id| _ = player.run(Untick(*id)));
    assert_eq!(state(&player), (Some(1), 0, 0, 1));
}

#[test]
fn one_tick_brings_a_trip_by_morning_and_reading_it_earns_nothing() {
    let mut player = with_a_fox();
    work_for(&mut player, 3);
    player.at("2027-04-01 09:00").visit();
    let before = player.hero();
    assert_eq!(
        (before.companions().trips, before.camp().materials(), before.companions().has_unread_trip()),
        (3, 6, true)
    );
    player.run(camp(ReadTrips));
    assert_eq!((player.hero().camp(), player.hero().companions().has_unread_trip()), (before.camp(), false));
}

#[test]
fn after_four_days_with_nothing_new_it_brings_the_oldest_thing_on_sale() {
    let mut player = with_a_fox();
    // The first trip finds a thing of its own.
    work_for(&mut player, 4);
    assert_eq!((player.hero().companions().last_present.clone(), player.hero().camp().owned().count()), (None, 2));
    let gold = player.hero().gold();
    work_for(&mut player, 1);
    assert_eq!(
        (player.hero().companions().last_present.clone(), player.hero().gold()),
        (Some((4, "hammock".into())), gold + points(2.5))
    );
}

#[test]
fn a_choice_is_made_once_and_only_on_a_trip_that_has_one() {
    let mut player = with_a_fox();
    let trip = rules::hero::camp::trips::all().iter().position(|trip| !trip.choices.is_empty()).unwrap();
    let choose = |trip: usize, choice| camp(ChooseOnTrip { trip: trip as u32, choice });
    assert_eq!(player.refusal(choose(trip, 0)), "Your companion has not been on that trip.");
    work_for(&mut player, trip + 1);
    assert!(player.journal.run(choose(0, 0)).is_err() && player.journal.run(choose(trip, 2)).is_err());
    [1, 0].into_iter().for_each(|choice| _ = player.run(choose(trip, choice)));
    assert_eq!(player.hero().companions().choices[&(trip as u32)], 1);
}

#[test]
fn it_grows_after_14_and_45_days_with_a_tick_whatever_is_missed_and_another_egg_comes_after_90() {
    let mut player = with_a_fox();
    player.add(morning_run());
    let mut stage_after = |days| {
        work_for(&mut player, days);
        player.sleep();
        (player.hero().companions().chosen().unwrap().stage(), player.hero().can_hatch())
    };
    assert_eq!(
        [13, 1, 30, 1, 44, 1].map(&mut stage_after),
        [(1, false), (2, false), (2, false), (3, false), (3, false), (3, true)]
    );
    assert_eq!(player.refusal(hatch("fox", "Rex")), "You cannot choose that companion.");
    player.run(hatch("frog", "Rex"));
    work_for(&mut player, 1);
    player.run(camp(ChooseCompanion("fox".into())));
    let companions = player.hero().companions().clone();
    assert_eq!((companions.chosen().unwrap().days, companions.all[1].days), (90, 1));
}
