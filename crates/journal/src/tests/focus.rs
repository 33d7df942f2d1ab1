//! The focus timer rings, logs its time and strikes a little.

use rules::alarms::Plan;
use rules::points::Points;

use super::*;
use crate::FocusCommand::*;
use crate::{Clock, Event, Journal};

/// Started at 09:00.
fn focusing() -> (Player, TaskId) {
    let mut player = Player::new();
    let tax = player.add(chore("Tax"));
    player.run(Focus(Start(tax)));
    (player, tax)
}

fn plan(player: &Player) -> Plan {
    let (alarms, now) = player.journal.alarms(Locale::ENGLISH).unwrap();
    Plan::new(&alarms, now.at)
}

fn logged(player: &Player, day: &str) -> Vec<Event> {
    player.journal.day_summaries(date(day), date(day)).unwrap().remove(0).events
}

fn wounds(player: &Player) -> Points {
    player.hero().fight().map(|fight| fight.terms.health - fight.health).unwrap()
}

#[test]
fn it_outlives_the_app_rings_at_its_end_and_is_logged_once() {
    let (mut player, _) = focusing();
    player.journal = Journal::open(&player.folder, Clock::stopped(player.now)).unwrap();
    assert_eq!((plan(&player).next, plan(&player).new.len()), (Some(instant("2027-03-01T08:25:00Z")), 0));
    let (alarms, now) = player.journal.alarms(Locale::ENGLISH).unwrap();
    let ahead = rules::alarms::ahead::requests(&alarms, now.at, Locale::ENGLISH);
    assert_eq!(Vec::from_iter(ahead.iter().map(|request| request.first)), [instant("2027-03-01T08:25:00Z")]);

    player.fly("Asia/Tokyo", "2027-03-01 17:25");
    assert_eq!(
        Vec::from_iter(plan(&player).new.into_iter().map(|notice| notice.title + ": " + &notice.body)),
        ["Time is up: Tax"]
    );
    assert!(player.journal.snapshot().unwrap().focus.unwrap().is_over);
    assert_eq!(plan(&player).new.len(), 1);
    player.run(Focus(Stop));
    assert_eq!(
        (logged(&player, "2027-03-01"), plan(&player)),
        (vec![Event::Focused("Tax".into(), 25)], Plan::default())
    );
}

#[test]
fn one_that_ended_days_ago_is_logged_on_its_own_day_and_one_over_midnight_still_rings() {
    let (mut player, tax) = focusing();
    player.at("2027-03-04 23:50").visit();
    assert_eq!((logged(&player, "2027-03-01"), plan(&player).new.len()), (vec![Event::Focused("Tax".into(), 25)], 0));
    player.run(Focus(Start(tax)));
    player.at("2027-03-05 00:01").journal.wake().unwrap();
    assert_eq!(plan(&player).next, Some(instant("2027-03-04T23:15:00Z")));
    assert_eq!(plan(player.at("2027-03-05 00:15")).new.len(), 1);
}

#[test]
fn leaving_early_costs_nothing_and_logs_the_minutes_so_far() {
    let (mut player, tax) = focusing();
    let before = player.hero();
    player.at("2027-03-01 09:07").run(Focus(Start(tax)));
    player.at("2027-03-01 09:17").run(Focus(SetMinutes(5)));
    player.run(Focus(Stop));
    assert_eq!(
        (logged(&player, "2027-03-01"), player.hero(), plan(&player)),
        (vec![Event::Focused("Tax".into(), 17)], before, Plan::default())
    );
    player.run(Focus(Start(tax)));
    assert_eq!(player.journal.snapshot().unwrap().focus.unwrap().minutes, 5);
}

#[test]
fn five_minutes_strike_for_1_up_to_20_a_day_and_not_during_a_pause() {
    let (mut player, tax) = focusing();
    player.choose(HeroCommand::Fight("dust-bunny".into()));
    player.at("2027-03-01 10:00").run(Focus(Start(tax)));
    assert_eq!(wounds(&player), points(5.));
    player.run(Focus(SetMinutes(180)));
    player.at("2027-03-01 14:00").run(Focus(Start(tax)));
    player.at("2027-03-02 09:00").run(Pause);
    assert_eq!(
        (wounds(&player), player.hero().total_xp(), player.hero().gold()),
        (points(20.), Points::ZERO, Points::ZERO)
    );
    player.run(Focus(Start(tax)));
    player.at("2027-03-02 13:00").run(Resume);
    assert_eq!(wounds(&player), points(20.));
    player.run(Focus(Start(tax)));
    player.at("2027-03-02 13:10").run(Focus(Stop));
    assert_eq!(wounds(&player), points(22.));
}
