use rules::alarms::{Action, Subject, ahead};
use rules::planner::Reminder;

use super::alarms::{ringing_at, time};
use super::*;

pub(super) fn reminding(reminders: &[&str], input: TaskInput) -> TaskInput {
    TaskInput { reminders: reminders.iter().map(|text| Reminder::parse(text).unwrap()).collect(), ..input }
}

fn dentist() -> TaskInput {
    TaskInput { due_time: Some(time("15:30")), ..due_on("2027-03-04", TaskInput::new("Dentist")) }
}

fn undated() -> TaskInput {
    TaskInput { due: Due::Someday, ..TaskInput::new("Call back") }
}

impl Player {
    /// The local times of the next rings, up to so many.
    fn rings(&mut self, most: usize) -> Vec<String> {
        let next =
            || self.plan().next.map(|_| self.now.zone.local(self.ring_next().0).format("%m-%d %H:%M").to_string());
        std::iter::from_fn(next).take(most).collect()
    }
}

#[test]
fn each_reminder_rings_once_and_says_when_the_task_is_due() {
    let mut player = Player::new();
    player.add(reminding(&["1 hour before", "1 day before", "2 days before", "2027-03-02T08:00"], dentist()));
    assert_eq!(player.rings(2), ["03-02 08:00", "03-02 15:30"]);
    let notice = player.at("2027-03-03 15:30").reconcile().remove(0);
    assert_eq!(notice.body, format!("Tomorrow at {} · Reminder", Locale::ENGLISH.time(time("15:30"))));
    assert_eq!(player.rings(9), ["03-04 14:30"]);
}

#[test]
fn a_due_time_alone_rings_nothing_and_a_reminder_at_an_alarms_time_does_not_ring_beside_it() {
    let mut player = Player::new();
    player.add(dentist());
    assert_eq!(player.plan().next, None);
    player.add(reminding(&["0 minutes before"], ringing_at(&["15:30"], dentist())));
    assert_eq!(player.rings(1), ["03-04 15:30"]);
}

#[test]
fn a_reminder_follows_its_tasks_date_and_stops_with_a_tick() {
    let mut player = Player::new();
    let id = player.add(reminding(&["3 days before"], due_on("2027-03-25", repeating("monthly"))));
    assert_eq!(player.rings(1), ["03-22 09:00"]);
    player.run(Postpone(id, Due::On(date("2027-03-27"))));
    let (_, ring) = player.ring_next();
    assert_eq!(player.answer(ring, Action::Done), Outcome::Earned(points(10.)));
    assert_eq!(player.answer(ring, Action::Done), Outcome::AlreadyTicked);
    assert_eq!(
        (player.plan().still_ringing, player.rings(2)),
        (vec![], vec!["04-22 09:00".to_owned(), "05-22 09:00".to_owned()])
    );
}

#[test]
fn an_undated_task_reminds_at_a_time_even_a_day_late_but_not_before_a_date_that_it_lacks() {
    let mut player = Player::new();
    player.add(reminding(&["2027-03-01T11:00", "2027-02-28T11:00"], undated()));
    assert_eq!(player.reconcile(), []);
    assert_eq!(player.at("2027-03-02 20:00").reconcile()[0].ring.day, date("2027-03-01"));
    assert!(player.refusal(Add(reminding(&["1 day before"], undated()))).contains("needs a due date"));
}

#[test]
fn a_task_is_snoozed_for_ten_minutes_an_hour_until_the_evening_or_until_tomorrow() {
    for (action, again) in [
        (Action::Snooze, "03-01 11:10"),
        (Action::SnoozeHour, "03-01 12:00"),
        (Action::SnoozeEvening, "03-01 18:00"),
        (Action::SnoozeTomorrow, "03-02 09:00"),
    ] {
        let mut player = Player::new();
        player.add(reminding(&["2027-03-01T11:00"], undated()));
        let (_, ring) = player.ring_next();
        player.answer(ring, action);
        assert_eq!((player.plan().still_ringing, player.rings(9)), (vec![], vec![again.to_owned()]));
    }
}

#[test]
fn a_reminder_can_be_put_off_day_after_day_without_piling_up() {
    let mut player = Player::new();
    let id = player.add(reminding(&["2027-03-01T11:00"], undated()));
    for _ in 0..5 {
        let (_, ring) = player.ring_next();
        player.answer(ring, Action::SnoozeTomorrow);
    }
    assert_eq!(player.view(id).reminders, [Reminder::parse("2027-03-06T09:00").unwrap()]);
}

#[test]
fn a_habits_snooze_never_reaches_its_next_time_or_its_days_end() {
    for (alarms, action, again) in [
        (&["10:00", "14:00"][..], Action::SnoozeEvening, "03-01 13:00"),
        (&["10:00", "10:30"], Action::SnoozeHour, "03-01 10:10"),
        (&["10:00", "10:05"], Action::Snooze, "03-01 10:04"),
        (&["23:30"], Action::SnoozeHour, "03-01 23:59"),
        (&["10:00"], Action::SnoozeTomorrow, "03-01 23:59"),
    ] {
        let mut player = Player::new();
        player.add(ringing_at(alarms, morning_run()));
        let (_, ring) = player.ring_next();
        player.answer(ring, action);
        assert_eq!(player.rings(1), [again], "{alarms:?}");
    }
}

#[test]
fn a_long_snooze_rings_at_once_if_the_clock_is_set_back() {
    let mut player = Player::new();
    player.add(ringing_at(&["12:00"], morning_run()));
    let (_, ring) = player.ring_next();
    player.answer(ring, Action::SnoozeHour);
    assert_eq!(player.at("2027-03-01 10:00").reconcile().len(), 1);
}

#[test]
fn planned_ahead_a_reminder_never_displaces_an_alarm_and_one_that_does_not_fit_is_told_of() {
    let mut player = Player::new();
    player.add_many(20, &ringing_at(&["10:00", "20:00"], morning_run()));
    let requests = |player: &Player| {
        let (alarms, now) = player.journal.alarms(Locale::ENGLISH).unwrap();
        ahead::requests(&alarms, now.at, Locale::ENGLISH)
    };
    let of_alarms = requests(&player);
    player.add_many(30, &reminding(&["2027-03-01T09:30"], undated()));
    let all = requests(&player);
    let is_a_reminder =
        |id: &str| rules::alarms::Key::parse(id).is_some_and(|key| matches!(key.subject, Subject::Reminder(_)));
    assert_eq!(
        (all.len(), &all[..40], all.iter().filter(|request| is_a_reminder(&request.id)).count()),
        (64, &of_alarms[..], 23)
    );
    assert_eq!((all[63].id.as_str(), all[63].first), ("open-the-app", instant("2027-03-01T08:30:00Z")));
}
