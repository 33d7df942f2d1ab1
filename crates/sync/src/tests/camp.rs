//! The camp and the companion on two devices.

use rules::hero::HeroCommand;
use rules::hero::camp::{CampCommand, Piece};

use super::*;

#[test]
fn what_both_devices_buy_build_and_hatch_apart_counts_once() {
    let mut first = Player::new();
    first.finish(8, Difficulty::Hard);
    let habit = first.add(daily("Run"));
    let plant = Piece::Plant(first.view(habit).uuid);
    let mut pair = Pair::of(first, without_account());
    for (player, name, time) in [(&mut pair.a, "Pip", "2027-03-01 10:00"), (&mut pair.b, "Rex", "2027-03-01 11:00")] {
        let commands = [
            CampCommand::Buy("hammock".into()),
            CampCommand::Build("tent".into()),
            CampCommand::Hatch { kind: "fox".into(), name: name.into() },
            CampCommand::PutOut(plant.clone()),
        ];
        commands.into_iter().for_each(|command| player.at(time).choose(HeroCommand::Camp(command)));
    }
    pair.b.choose(HeroCommand::Camp(CampCommand::Move(Piece::Thing("campfire".into()), (8, 0))));
    pair.sync_with_a_newcomer();
    let hero = pair.a.hero();
    assert_eq!(
        (hero.gold(), hero.companions().all.len(), hero.camp().layout.pieces().len()),
        (points(100.0 - 30.0 - 40.0), 1, 4)
    );
    assert_eq!((&hero, pair.b.journal.snapshot().unwrap().camp.plants.len()), (&pair.b.hero(), 1));
}

#[test]
fn focus_time_reaches_the_other_device_but_the_timer_rings_only_here() {
    let mut pair = Pair::with([chore("Tax")]);
    pair.a.run(Command::Focus(journal::FocusCommand::Start(TaskId(1))));
    pair.sync();
    assert_eq!(pair.b.journal.alarms(text::Locale::ENGLISH).unwrap().0.len(), 0);
    pair.a.at("2027-03-02 09:00");
    pair.sync_with_a_newcomer();
    let day = testing::date("2027-03-01");
    assert_eq!(pair.b.journal.day_summaries(day, day).unwrap()[0].events, [journal::Event::Focused("Tax".into(), 25)]);
}
