//! What lets the window sleep until something changes.

use chrono::TimeDelta;
use rules::planner::{Moment, TaskInput};

use crate::fixtures::Player;
use crate::{Clock, Command, FocusCommand, Journal};

fn minutes_to_sleep(player: &Player) -> u64 {
    player.journal.time_until_the_next_change().unwrap().unwrap().as_secs() / 60
}

#[test]
fn the_window_sleeps_until_the_sky_the_late_hours_the_day_or_the_timer_changes() {
    let mut player = Player::new();
    let times = ["09:00", "18:10", "21:00"];
    assert_eq!(times.map(|time| minutes_to_sleep(player.at(&format!("2027-03-01 {time}")))), [540, 170, 180]);

    player.at("2027-03-02 09:00").run(Command::SetDayStart("04:00:00".parse().unwrap()));
    assert_eq!(minutes_to_sleep(player.at("2027-03-02 22:00")), 180);
    let task = player.add(TaskInput::new("Tax"));
    player.run(Command::Focus(FocusCommand::Start(task)));
    assert_eq!(minutes_to_sleep(&player), 25);
}

#[test]
fn nothing_changes_before_the_time_that_it_gives_and_something_does_then() {
    for zone in ["Europe/Berlin", "Asia/Kathmandu", "Australia/Lord_Howe"] {
        let mut player = Player::starting(zone, "2027-03-26 10:07");
        for _ in 0..50 {
            player.journal.snapshot().unwrap();
            let (now, token) = (player.now, player.journal.change_token().unwrap());
            let due = now.at + player.journal.time_until_the_next_change().unwrap().unwrap();
            let mut token_at = |at| player.set_time(Moment { at, ..now }).journal.change_token().unwrap();
            assert_eq!(token_at(due - TimeDelta::seconds(1)), token, "{zone} {due}");
            assert_ne!(token_at(due), token, "{zone} {due}");
        }
    }
}

#[test]
fn a_write_that_is_under_way_is_noticed_without_waiting_for_it() {
    let player = Player::new();
    let other = Journal::open(&player.folder, Clock::stopped(player.now)).unwrap();
    let seen = ["BEGIN IMMEDIATE", "COMMIT"].map(|sql| {
        other.db().execute_batch(sql).unwrap();
        player.journal.is_being_written().unwrap()
    });
    assert_eq!(seen, [true, false]);
}
