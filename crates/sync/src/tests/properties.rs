//! Three devices through months of random use, with files that come late, twice, cut off and out of order.
//!
//! One more device does the same things at the same times, and never syncs.

use std::collections::{BTreeSet, HashMap};

use chrono::{Days, NaiveDate, TimeDelta};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rules::planner::{Due, Moment, Target};

use super::*;

const RUNS: usize = 10;
const DEVICES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Add,
    Tick,
    Untick,
    DidItYesterday,
    Skip,
    Postpone,
    Rename,
    Harden,
    Archive,
    Remove,
    Pause,
    Wait(i64),
    /// Carries some of the others' files here, by the bits of this number, and exchanges.
    Sync(u64),
    /// Every device gets everything.
    Meet,
}

fn actions() -> impl Strategy<Value = Vec<(Action, usize, usize)>> {
    use Action::*;
    let others =
        prop::sample::select(&[Untick, DidItYesterday, Skip, Postpone, Rename, Harden, Archive, Remove, Pause][..]);
    let action = prop_oneof![
        3 => Just(Add),
        30 => Just(Tick),
        16 => others,
        14 => (3..30_i64).prop_map(Wait),
        1 => (200..500_i64).prop_map(Wait),
        8 => any::<u64>().prop_map(Sync),
        2 => Just(Meet),
    ];
    prop::collection::vec((action, 0..DEVICES, 0..1000_usize), 260)
}

/// A task of each kind in turn. Its tag names it, since its title may change.
fn new_task(number: usize) -> TaskInput {
    let mut input = task(&format!("Task {number}"), Difficulty::Easy, None);
    let mut repeats = |rule: &str, stays| (input.repeat, input.stays) = (repeating(rule).repeat, stays);
    match number % 9 {
        0 | 2 | 4 | 5 => repeats("daily", false),
        1 => repeats("weekly", true),
        3 => repeats("3 times a week", false),
        6 => repeats("monthly", true),
        _ => {}
    }
    match number % 9 {
        2 => input.target = Some(Target::new(points(2.0), "cups")),
        4 => input.at_most = Some(Target::new(points(1.0), "cups")),
        5 => input.alarms = ["08:00", "20:00"].map(|time| time.parse().unwrap()).to_vec(),
        7 => input.tally = true,
        _ => {}
    }
    input.tags = vec![format!("t{number}")];
    input
}

/// Does the action on the task with this tag. Returns whether that was allowed.
fn act(player: &mut Player, action: Action, tag: &str, number: usize) -> bool {
    let today = player.visit();
    let task = all_tasks(player).into_iter().find(|task| task.tags == [tag]);
    let changed = |change: &dyn Fn(&mut TaskInput)| {
        let mut input = task.as_ref()?.input();
        change(&mut input);
        Some(Command::Edit(task.as_ref()?.id, input))
    };
    let command = match (action, &task) {
        (Action::Pause, _) => Some(if today.paused_since.is_some() { Command::Resume } else { Command::Pause }),
        (Action::Tick, Some(task)) if !task.alarms.is_empty() => {
            Some(Command::TickTime(task.id, task.alarms[number % 2]))
        }
        (Action::Tick, Some(task)) => Some(Command::Tick(task.id)),
        (Action::Untick, Some(task)) => Some(Command::Untick(task.id)),
        (Action::DidItYesterday, Some(task)) => Some(Command::TickOn(task.id, today.day - Days::new(1))),
        (Action::Skip, Some(task)) => Some(Command::Skip(task.id)),
        (Action::Postpone, Some(task)) => {
            Some(Command::Postpone(task.id, Due::On(today.day + Days::new(number as u64 % 5))))
        }
        (Action::Rename, _) => changed(&|input| input.title = format!("Renamed {number}")),
        (Action::Harden, _) => changed(&|input| input.difficulty = Difficulty::ALL[number % 2]),
        (Action::Archive, Some(task)) => {
            Some(Command::SetArchived(task.id, task.place != rules::planner::Place::Archived))
        }
        (Action::Remove, Some(task)) => Some(Command::Remove(task.id)),
        _ => None,
    };
    command.is_some_and(|command| player.journal.run(command).is_ok())
}

struct World {
    /// Each with its own copy of the place.
    devices: Vec<(Player, TempDir)>,
    alone: Player,
    tasks: usize,
    /// Since they all last met: what each device has done to each field of each task.
    apart: HashMap<(String, &'static str), Vec<(usize, bool)>>,
    has_clashed: bool,
}

impl World {
    fn new() -> Self {
        let (mut first, mut alone, place) = (Player::new(), Player::new(), TempDir::new().unwrap());
        (0..6).for_each(|number| _ = [&mut first, &mut alone].map(|player| player.add(new_task(number))));
        let code = crate::start(&mut first.journal, Location::Folder(place.path().into())).unwrap();
        let mut world =
            Self { devices: vec![(first, place)], alone, tasks: 6, apart: HashMap::new(), has_clashed: false };
        for index in 1..DEVICES {
            world.devices.push((without_account(), TempDir::new().unwrap()));
            world.carry(index, u64::MAX);
            let (player, place) = &mut world.devices[index];
            crate::join(&mut player.journal, Location::Folder(place.path().into()), code.clone()).unwrap();
        }
        world
    }

    fn carry(&self, to: usize, luck: u64) {
        carry(self.devices.iter().map(|(_, place)| place), &self.devices[to].1, luck);
    }

    fn sync(&mut self, device: usize, luck: u64) {
        self.carry(device, luck);
        exchange(self.devices[device].0.set_time(self.alone.now));
    }

    fn meet(&mut self) {
        (0..2 * DEVICES - 1).for_each(|turn| self.sync(turn % DEVICES, u64::MAX));
        self.apart.clear();
    }

    fn step(&mut self, (action, device, number): (Action, usize, usize), may_clash: bool) {
        let pause = if let Action::Wait(hours) = action { TimeDelta::hours(hours) } else { TimeDelta::minutes(1) };
        let now = Moment { at: self.alone.now.at + pause, ..self.alone.now };
        self.alone.set_time(now);
        let (player, chosen) = (self.devices[device].0.set_time(now), number % self.tasks);
        match action {
            Action::Wait(_) => {}
            Action::Sync(luck) => self.sync(device, luck),
            Action::Meet => self.meet(),
            Action::Add => {
                _ = [player, &mut self.alone].map(|player| player.add(new_task(self.tasks)));
                self.tasks += 1;
            }
            _ => {
                let (tag, field) = match action {
                    Action::Pause => (String::new(), "pause"),
                    Action::Rename => (format!("t{chosen}"), "title"),
                    Action::Harden => (format!("t{chosen}"), "difficulty"),
                    _ => (format!("t{chosen}"), "progress"),
                };
                // Two ticks are no clash, unless each would move the date of a task that repeats.
                let adds_up = action == Action::Tick && !new_task(chosen).stays;
                let earlier = self.apart.entry((tag.clone(), field)).or_default();
                let clashes =
                    earlier.iter().any(|(other, also_adds_up)| *other != device && !(adds_up && *also_adds_up));
                if clashes && !may_clash {
                    return;
                }
                self.alone.visit();
                if act(player, action, &tag, number) {
                    act(&mut self.alone, action, &tag, number);
                    earlier.push((device, adds_up));
                    self.has_clashed |= clashes;
                }
            }
        }
    }
}

fn faints(player: &Player) -> BTreeSet<NaiveDate> {
    let days = player.journal.day_summaries(testing::date("2027-03-01"), player.today().day).unwrap();
    days.iter()
        .filter(|day| day.events.iter().any(|event| matches!(event, journal::Event::Fainted(_))))
        .map(|day| day.day)
        .collect()
}

/// What must not depend on whether there is one device or three. Finds are left out, since each device rolls its own.
fn outcome(player: &Player) -> Vec<String> {
    let (hero, mut tasks) = (player.hero(), all_tasks(player));
    tasks.sort_by_key(|task| task.tags.clone());
    let days = player.journal.day_summaries(testing::date("2027-03-01"), player.today().day).unwrap();
    let days = days.into_iter().map(|day| format!("{:?}", (day.day, day.xp, day.damage, day.done())));
    let tasks = tasks.into_iter().map(|task| {
        let TaskView { tags, title, difficulty, due, place, done, skipped, streak, check_ins, so_far, pluses, .. } =
            task;
        format!("{:?}", (tags, title, difficulty, due, place, done, skipped, streak, check_ins, so_far, pluses))
    });
    days.chain(tasks).chain([format!("{:?}", (hero.total_xp(), hero.health(), hero.gold(), hero.mana()))]).collect()
}

#[test]
fn three_devices_converge_and_match_a_single_one() {
    let runs = std::env::var("SYNC_RUNS").map_or(RUNS, |runs| runs.parse().unwrap());
    let (mut runner, mut compared) = (TestRunner::new(testing::seeded(1)), 0);
    // Devices get random ids, so which runs can be compared differs a little each time. More runs make up for it.
    for run in 0..2 * runs {
        if run >= runs && compared * 10 >= runs * 8 {
            break;
        }
        let mut world = World::new();
        actions().new_tree(&mut runner).unwrap().current().into_iter().for_each(|step| world.step(step, run % 10 == 0));
        world.meet();
        world.alone.run(Command::CatchUp);
        let first = &world.devices[0].0;
        assert!(first.today().day > testing::date("2027-03-20"));
        world.devices[1..].iter().for_each(|(other, _)| assert_same(first, other));
        if !world.has_clashed && faints(&world.alone).is_subset(&faints(first)) {
            let (synced, alone) = (outcome(first), outcome(&world.alone));
            synced.iter().zip(&alone).for_each(|(synced, alone)| assert_eq!(synced, alone, "run {run}"));
            assert_eq!(synced.len(), alone.len(), "run {run}");
            compared += 1;
        }
    }
    assert!(compared * 10 >= runs * 8, "{compared} of {runs}");
}
