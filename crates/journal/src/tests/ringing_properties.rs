//! Months of life on two simulated phones: one that wakes for the next alarm, and one that is planned ahead.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Datelike, Days, NaiveDate, NaiveTime, TimeDelta, Utc};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rules::alarms::ahead::{self, Request, Trigger};
use rules::alarms::{Action, Key, Subject};
use rules::planner::Zone;
use rules::planner::{Calendar, Moment, Reminder};

use super::alarms::ringing_at;
use super::*;

const ZONES: &[&str] =
    &["Europe/Berlin", "America/Santiago", "America/Los_Angeles", "Asia/Kathmandu", "Pacific/Auckland"];
const TIMES: &[&str] = &["00:00", "00:30", "02:30", "07:00", "12:15", "20:00", "23:55"];

type Ring = (TaskId, NaiveDate, NaiveTime);
type Firing = (Ring, DateTime<Utc>);

#[derive(Clone, Debug)]
enum Deed {
    Set { task: Option<Index>, is_habit: bool, due_in: u64, times: Vec<&'static str> },
    Tick(Index),
    Untick(Index),
    Remove(Index),
    Fly(Zone),
}

/// Each deed, and the minutes until the next: mostly hours, and at times nearly two weeks.
fn months() -> impl Strategy<Value = Vec<(Deed, i64)>> {
    let times = prop::sample::subsequence(TIMES, 1..3);
    let set = (prop::option::of(any::<Index>()), any::<bool>(), prop_oneof![3 => Just(0), 1 => 1..20u64], times);
    let deed = prop_oneof![
        4 => set.prop_map(|(task, is_habit, due_in, times)| Deed::Set { task, is_habit, due_in, times }),
        8 => any::<Index>().prop_map(Deed::Tick),
        1 => any::<Index>().prop_map(Deed::Untick),
        1 => any::<Index>().prop_map(Deed::Remove),
        1 => select(ZONES).prop_map(|name| Deed::Fly(name.parse().unwrap())),
    ];
    prop::collection::vec((deed, prop_oneof![12 => 1..1_500i64, 1 => 1..20_000i64]), 90..130)
}

/// Knows what is due without any of the alarm code: from Today, and from the doses that it saw ticked.
struct Witness {
    player: Player,
    most_tasks: usize,
    doses: Vec<Ring>,
    /// Every ring whose time has come, in whatever zone.
    past: BTreeSet<Ring>,
}

impl Witness {
    fn new(most_tasks: usize) -> Self {
        Self {
            player: Player::starting("Europe/Berlin", "2027-03-10 09:00"),
            most_tasks,
            doses: Vec::new(),
            past: BTreeSet::new(),
        }
    }

    fn calendar(&self) -> Calendar {
        Calendar { zone: self.player.now.zone, day_start: NaiveTime::MIN }
    }

    /// Returns the tasks whose alarm a flight jumped over.
    fn act(&mut self, deed: &Deed) -> BTreeSet<TaskId> {
        // The app is open before each deed, a flight too: nothing else tells it what iOS has rung.
        let today = self.player.visit();
        self.player.reconcile();
        let pick = |index: &Index| (!today.tasks.is_empty()).then(|| index.get(&today.tasks));
        let command = match deed {
            Deed::Set { task, is_habit, due_in, times } => {
                let input = ringing_at(times, if *is_habit { morning_run() } else { TaskInput::new("Task") });
                let input = TaskInput { due: Due::On(today.day + Days::new(*due_in)), ..input };
                let first = today.tasks.first().filter(|_| today.tasks.len() >= self.most_tasks);
                Some(match task.as_ref().and_then(pick).or(first) {
                    // Where a dose goes when its alarm moves is for the examples to judge.
                    Some(task) if self.doses.iter().any(|dose| (dose.0, dose.1) == (task.id, today.day)) => {
                        Edit(task.id, TaskInput { alarms: task.alarms.clone(), ..input })
                    }
                    Some(task) => Edit(task.id, input),
                    None => Add(input),
                })
            }
            Deed::Tick(task) => pick(task).map(|task| Tick(task.id)),
            Deed::Untick(task) => pick(task).map(|task| Untick(task.id)),
            Deed::Remove(task) => pick(task).map(|task| Remove(task.id)),
            Deed::Fly(zone) => {
                self.player.set_time(Moment { zone: *zone, ..self.player.now }).visit();
                None
            }
        };
        let view = |id| today.tasks.iter().find(|task| task.id == id).unwrap();
        match command.map(|command| (command.clone(), self.player.journal.run(command))) {
            Some((Tick(id), Ok(Outcome::TicksLeft(_)))) => {
                self.doses.push((id, today.day, view(id).alarm_in_turn.unwrap()))
            }
            Some((Untick(id), Ok(_))) if !view(id).done => {
                self.doses.remove(self.doses.iter().rposition(|dose| dose.0 == id).unwrap());
            }
            _ => {}
        }
        let (now, day) = (self.player.now.at, self.player.today().day);
        let passed = self.due_between(DateTime::<Utc>::MIN_UTC, now);
        self.past.extend(passed.keys());
        passed.into_keys().filter(|ring| ring.1 == day && matches!(deed, Deed::Fly(_))).map(|ring| ring.0).collect()
    }

    /// For today and the days to come. After a flight west an ended day's alarm may come round too, which is not judged.
    fn due_between(&self, after: DateTime<Utc>, until: DateTime<Utc>) -> BTreeMap<Ring, DateTime<Utc>> {
        let (today, mut due) = (self.player.today(), BTreeMap::new());
        for task in today.tasks.iter().filter(|task| task.repeat.is_some() || !task.done) {
            let first = task.due.unwrap().max(today.day + Days::new(task.done.into()));
            for (day, time) in
                first.iter_days().take(17).flat_map(|day| task.alarms.iter().map(move |time| (day, *time)))
            {
                let (ring, at) = ((task.id, day, time), self.calendar().zone.first_instant(day.and_time(time)));
                if after < at && at <= until && !self.doses.contains(&ring) && !self.past.contains(&ring) {
                    due.insert(ring, at);
                }
            }
        }
        due
    }
}

fn ring_of(key: Key, day: NaiveDate) -> Ring {
    let Subject::Task(task) = key.subject else { panic!("{key}") };
    (task, key.day.unwrap_or(day), key.time)
}

/// When iOS would fire this request.
fn firings(request: &Request, calendar: Calendar, after: DateTime<Utc>, until: DateTime<Utc>) -> Vec<DateTime<Utc>> {
    let days = (calendar.date_at(after) - Days::new(1)).iter_days().take(17);
    let on_the_wall = |day: NaiveDate, time| calendar.zone.first_instant(day.and_time(time));
    let mut all = match request.trigger {
        Trigger::Daily(time) => days.map(|day| on_the_wall(day, time)).collect(),
        Trigger::Weekly(weekday, time) => {
            days.filter(|day| day.weekday() == weekday).map(|day| on_the_wall(day, time)).collect()
        }
        Trigger::Once(local) => vec![calendar.zone.first_instant(local)],
        Trigger::At(at) => vec![at],
    };
    all.retain(|at| after < *at && *at <= until);
    all
}

fn planned_ahead(player: &mut Player) -> Vec<Request> {
    player.reconcile();
    let (alarms, now) = player.journal.alarms(Locale::ENGLISH).unwrap();
    let requests = ahead::requests(&alarms, now.at, Locale::ENGLISH);
    assert!(requests.len() <= 64);
    assert_eq!(requests.iter().map(|request| &request.id).collect::<BTreeSet<_>>().len(), requests.len());
    requests
}

/// What fires in a stretch with no code running, and when the user is first told to open the app.
fn fired(witness: &Witness, requests: &[Request], until: DateTime<Utc>) -> (Vec<Firing>, Option<DateTime<Utc>>) {
    let (calendar, now) = (witness.calendar(), witness.player.now.at);
    let (mut rings, mut told) = (Vec::new(), None);
    for request in requests {
        for at in firings(request, calendar, now, until) {
            match Key::parse(&request.id) {
                Some(key) => rings.push((ring_of(key, calendar.date_at(at)), at)),
                None => told = Some(at),
            }
        }
    }
    rings.sort();
    (rings, told)
}

fn leads() -> impl Strategy<Value = Vec<Reminder>> {
    prop::sample::subsequence([0, 45, 600, 1_440, 4_320].map(Reminder::Before).to_vec(), 1..3)
}

/// Acts on at most two tasks, which have these reminders and no alarm. There are no flights.
fn act_with_reminders(player: &mut Player, deed: &Deed, leads: &[Reminder]) {
    let today = player.visit();
    let pick = |index: &Index| (!today.tasks.is_empty()).then(|| index.get(&today.tasks).id);
    let command = match deed {
        Deed::Set { is_habit, due_in, times, .. } if today.tasks.len() < 2 => Some(Add(TaskInput {
            due: Due::On(today.day + Days::new(*due_in)),
            due_time: Some(super::alarms::time(times[0])),
            reminders: leads.to_vec(),
            ..if *is_habit { morning_run() } else { TaskInput::new("Task") }
        })),
        Deed::Tick(task) => pick(task).map(Tick),
        Deed::Remove(task) => pick(task).map(Remove),
        _ => None,
    };
    // A habit that has not begun refuses its tick.
    command.into_iter().for_each(|command| drop(player.journal.run(command)));
}

/// The reminders from now until `end`, worked out from Today alone.
fn reminders_between(player: &Player, end: DateTime<Utc>) -> BTreeSet<(TaskId, DateTime<Utc>)> {
    let (calendar, mut due) = (Calendar { zone: player.now.zone, day_start: NaiveTime::MIN }, BTreeSet::new());
    for task in player.today().tasks {
        let dates =
            task.due.unwrap().iter_days().take(if task.repeat.is_some() { 20 } else { 1 }).skip(task.done.into());
        for (date, reminder) in dates.flat_map(|date| task.reminders.iter().map(move |reminder| (date, reminder))) {
            let Reminder::Before(minutes) = *reminder else { panic!("{reminder}") };
            let at =
                calendar.zone.first_instant(date.and_time(task.due_time.unwrap()) - TimeDelta::minutes(minutes.into()));
            due.extend((player.now.at < at && at <= end).then_some((task.id, at)));
        }
    }
    due
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn on_a_phone_that_wakes_for_each_alarm_each_due_one_rings_exactly_once(life in months()) {
        let (mut witness, mut ever) = (Witness::new(4), BTreeSet::new());
        for (deed, minutes) in &life {
            let jumped_over = witness.act(deed);
            let (start, today) = (witness.player.now, witness.player.today().day);
            let late: Vec<_> = witness.player.reconcile().iter().map(|notice| ring_of(notice.ring.key(), today)).collect();
            prop_assert_eq!(late.iter().filter(|ring| ring.1 == today).map(|ring| ring.0).collect::<BTreeSet<_>>(), jumped_over);
            prop_assert!(late.into_iter().all(|ring| ever.insert(ring)));

            let end = start.at + TimeDelta::minutes(*minutes);
            let (due, mut rung) = (witness.due_between(start.at, end), BTreeMap::new());
            while let Some(at) = witness.player.plan().next.filter(|at| *at <= end) {
                for notice in witness.player.set_time(Moment { at, ..start }).reconcile() {
                    let ring = ring_of(notice.ring.key(), today);
                    prop_assert!(ever.insert(ring), "{ring:?} rang twice");
                    rung.extend((ring.1 >= today).then_some((ring, at)));
                }
            }
            // Two of a task's alarms that the clocks' change puts on one instant ring as one.
            let moments = |rings: &BTreeMap<Ring, _>| rings.iter().map(|(ring, at)| (ring.0, *at)).collect::<BTreeSet<(_, DateTime<Utc>)>>();
            prop_assert_eq!(moments(&rung), moments(&due));
            witness.past.extend(due.keys());
            witness.player.set_time(Moment { at: end, ..start });
        }
    }

    #[test]
    fn planned_ahead_within_64_each_due_alarm_rings_exactly_once(life in months()) {
        let mut witness = Witness::new(2);
        for (deed, minutes) in &life {
            witness.act(deed);
            let (start, today) = (witness.player.now, witness.player.today().day);
            let (end, requests) = (start.at + TimeDelta::minutes(*minutes), planned_ahead(&mut witness.player));
            let (due, (mut rings, _)) = (witness.due_between(start.at, end), fired(&witness, &requests, end));
            rings.retain(|(ring, _)| ring.1 >= today);
            prop_assert_eq!(&rings, &due.clone().into_iter().collect::<Vec<_>>());
            witness.past.extend(due.keys());
            witness.player.set_time(Moment { at: end, ..start });
        }
    }

    #[test]
    fn each_due_reminder_rings_exactly_once_on_both_phones(life in months(), leads in leads()) {
        let mut player = Player::starting("Europe/Berlin", "2027-03-10 09:00");
        for (deed, minutes) in life.iter().take(60) {
            act_with_reminders(&mut player, deed, &leads);
            let (start, requests) = (player.now, planned_ahead(&mut player));
            let (end, calendar) = (start.at + TimeDelta::minutes(*minutes), Calendar { zone: start.zone, day_start: NaiveTime::MIN });
            let (due, mut rung) = (reminders_between(&player, end), BTreeSet::new());
            while let Some(at) = player.plan().next.filter(|at| *at <= end) {
                for notice in player.set_time(Moment { at, ..start }).reconcile() {
                    prop_assert!(rung.insert((notice.ring.subject.task().unwrap(), at)));
                }
            }
            prop_assert_eq!(&rung, &due);

            let of_task = |request: &Request| Key::parse(&request.id).and_then(|key| key.subject.task());
            let told = requests.iter().find(|request| of_task(request).is_none()).map_or(end, |request| request.first.min(end));
            let fired = requests.iter().filter_map(|request| Some((of_task(request)?, firings(request, calendar, start.at, end))));
            let fired: BTreeSet<_> = fired.flat_map(|(task, times)| times.into_iter().map(move |at| (task, at))).collect();
            prop_assert!(fired.is_subset(&due) && due.difference(&fired).all(|(_, at)| *at >= told), "{fired:?} {due:?}");
            player.set_time(Moment { at: end, ..start });
        }
    }

    #[test]
    fn planned_ahead_in_a_crowd_no_habits_ring_and_no_tasks_next_is_lost_in_silence(life in months()) {
        let mut witness = Witness::new(60);
        witness.player.add_many(16, &ringing_at(&["07:00", "20:00"], morning_run()));
        witness.player.add_many(14, &due_on("2027-03-20", ringing_at(&["12:15"], TaskInput::new("Task"))));
// Today's 07:00 has passed, and must not come again if the first deed is a flight west.
witness.past.extend(witness.due_between(DateTime::<Utc>::MIN_UTC, witness.player.now.at).keys());
        for (deed, minutes) in life.iter().take(40) {
            witness.act(deed);
            let (start, today) = (witness.player.now, witness.player.today());
            let (end, requests) = (start.at + TimeDelta::minutes(*minutes), planned_ahead(&mut witness.player));
            let (due, (rings, told)) = (witness.due_between(start.at, end), fired(&witness, &requests, end));
            let mut seen = BTreeSet::new();
            for (ring, at) in &due {
                let is_habit = today.tasks.iter().any(|task| task.id == ring.0 && task.repeat.is_some());
                let count = rings.iter().filter(|fired| **fired == (*ring, *at)).count();
                let must_ring = (seen.insert((ring.0, ring.2)) || is_habit) && told.is_none_or(|told| *at < told);
                prop_assert!(count == 1 || (count == 0 && !must_ring), "{ring:?} rang {count} times");
            }
            witness.past.extend(due.keys());
            witness.player.set_time(Moment { at: end, ..start });
        }
    }
}

#[test]
fn planned_ahead_a_daily_alarm_takes_one_request_and_seven_once_it_is_ticked_early() {
    let mut player = Player::new();
    let run = player.add(ringing_at(&["20:00"], morning_run()));
    let triggers =
        |player: &mut Player| planned_ahead(player).iter().map(|request| request.trigger).collect::<Vec<_>>();
    let time = NaiveTime::from_hms_opt(20, 0, 0).unwrap();
    assert_eq!(triggers(&mut player), [Trigger::Daily(time)]);

    player.tick(run);
    let mut expected: Vec<_> =
        date("2027-03-02").iter_days().take(6).map(|day| Trigger::Weekly(day.weekday(), time)).collect();
    expected.extend([Trigger::Once(date("2027-03-08").and_time(time)), Trigger::At(instant("2027-03-15T19:00:00Z"))]);
    assert_eq!(triggers(&mut player), expected);
}

#[test]
fn planned_ahead_an_unanswered_alarm_comes_again_every_ten_minutes_until_it_is_answered() {
    let mut player = Player::new();
    player.add(TaskInput { rings_until_answered: true, ..ringing_at(&["20:00"], morning_run()) });
    let this_hour = |player: &mut Player| {
        let soon = planned_ahead(player).into_iter().filter(|request| request.first < instant("2027-03-01T20:00:00Z"));
        soon.map(|request| request.first.format("%M").to_string()).collect::<Vec<_>>()
    };
    assert_eq!(this_hour(&mut player), ["00", "10", "20", "30", "40", "50"]);
    assert_eq!(this_hour(player.at("2027-03-01 20:25")), ["30", "40", "50"]);

    let ring = player.plan().still_ringing[0];
    player.journal.answer(ring, Action::Snooze).unwrap();
    assert_eq!(this_hour(&mut player), ["35", "45", "55"]);
    player.journal.answer(ring, Action::Done).unwrap();
    assert!(this_hour(&mut player).is_empty());
}
