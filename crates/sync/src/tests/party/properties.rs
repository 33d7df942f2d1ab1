//! Four members through weeks of random use, with files that come late, twice, cut off and out of order.
//!
//! Wren has a phone and a laptop, Sam and Kit share a tablet, and Ada may leave or be removed.

use chrono::{Days, TimeDelta};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rules::planner::{Due, Moment};

use super::*;

const RUNS: usize = 4;
/// Each person on each of their devices.
const SEATS: [(&str, usize); 5] = [("Wren", 0), ("Sam", 1), ("Kit", 1), ("Ada", 2), ("Wren", 3)];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Add,
    Tick,
    Accept,
    Work,
    Untick,
    DidItYesterday,
    Skip,
    Postpone,
    Rename,
    Give,
    Archive,
    Remove,
    Pause,
    Save,
    Part,
    Wait(i64),
    Sync(u64),
}

fn actions() -> impl Strategy<Value = Vec<(Action, usize, usize)>> {
    use Action::*;
    let others = prop::sample::select(
        &[Untick, DidItYesterday, Skip, Postpone, Rename, Give, Archive, Remove, Pause, Save, Part][..],
    );
    let action = prop_oneof![
        5 => Just(Add),
        20 => Just(Tick),
        6 => Just(Accept),
        10 => Just(Work),
        24 => others,
        10 => (3..40_i64).prop_map(Wait),
        20 => any::<u64>().prop_map(Sync),
    ];
    prop::collection::vec((action, 0..SEATS.len(), 0..1000_usize), 220)
}

fn assignee(number: usize) -> Assignee {
    [
        Assignee::Anyone,
        Assignee::Turns,
        Assignee::Everyone,
        member("Wren"),
        member("Sam"),
        member("Ada"),
        Assignee::Turns,
    ][number % 7]
        .clone()
}

fn new_task(number: usize) -> TaskInput {
    let (rule, stays) =
        [("daily", false), ("weekly", true), ("daily", true), ("3 times a week", false), ("", false)][number % 5];
    let repeat = Some(rule).filter(|rule| !rule.is_empty()).and_then(|rule| repeating(rule).repeat);
    shared(TaskInput { repeat, stays, ..chore(&format!("Task {number}")) }, assignee(number / 5))
}

struct World {
    home: Home,
    /// Each device's own copy of the party's place, and last the place of Wren's own sync.
    places: Vec<TempDir>,
}

impl World {
    fn new() -> Self {
        let (mut home, places) = (Home::of(&["Sam", "Ada"]), Vec::from_iter((0..4).map(|_| TempDir::new().unwrap())));
        let (tablet, location) = (&mut home.devices[1], |index: usize| Location::Folder(places[index].path().into()));
        tablet.run(Command::new_account("Kit", None));
        party::join(&mut tablet.journal, &home.code, None).unwrap();
        home.party("Wren", PartyCommand::NameGoal { title: "Pizza night".into(), price: 1_000 });
        [0, 6, 7, 11, 18, 24].into_iter().for_each(|number| _ = home.by("Wren").add(new_task(number)));
        home.sync();
        (0..3).for_each(|device| party::set_place(&mut home.devices[device].journal, location(device)).unwrap());
        let (code, mut laptop) = (crate::start(&mut home.devices[0].journal, location(3)).unwrap(), without_account());
        crate::join(&mut laptop.journal, location(3), code).unwrap();
        home.devices.push(laptop);
        let mut world = Self { home, places };
        world.meet();
        world
    }

    fn sync(&mut self, device: usize, luck: u64) {
        if device < 3 {
            carry(self.places[..3].iter(), &self.places[device], luck);
        }
        if [0, 3].contains(&device) && luck & 48 != 0 {
            exchange(&mut self.home.devices[device]);
        }
        exchange_party(&mut self.home.devices[device]);
    }

    fn meet(&mut self) {
        (0..16).for_each(|turn| self.sync(turn % 4, u64::MAX));
    }

    fn step(&mut self, (action, seat, number): (Action, usize, usize)) {
        let pause = if let Action::Wait(hours) = action { TimeDelta::hours(hours) } else { TimeDelta::minutes(1) };
        let (now, (name, device)) = (self.home.devices[0].now, SEATS[seat]);
        self.home.devices.iter_mut().for_each(|player| _ = player.set_time(Moment { at: now.at + pause, ..now }));
        if let Action::Sync(luck) = action {
            return self.sync(device, luck);
        }
        let player = if device == 3 { &mut self.home.devices[3] } else { self.home.by(name) };
        let (today, mut tasks) = (player.visit(), all_tasks(player));
        tasks.retain(|task| task.sharing.is_some());
        let Some(task) = tasks.get(number % tasks.len().max(1)) else { return };
        let command = match action {
            Action::Add => Command::Add(new_task(number)),
            Action::Tick => Command::Tick(task.id),
            Action::Accept => Command::Party(PartyCommand::Accept(task.id)),
            Action::Work => return player.finish(2, Difficulty::Hard),
            Action::Untick => Command::Untick(task.id),
            Action::DidItYesterday => Command::TickOn(task.id, today.day - Days::new(1)),
            Action::Skip => Command::Skip(task.id),
            Action::Postpone => Command::Postpone(task.id, Due::On(today.day + Days::new(number as u64 % 5))),
            Action::Rename => Command::Edit(task.id, TaskInput { title: format!("Renamed {number}"), ..task.input() }),
            Action::Give => Command::Edit(task.id, TaskInput { assignee: Some(assignee(number / 3)), ..task.input() }),
            Action::Archive => Command::SetArchived(task.id, task.place != Place::Archived),
            Action::Remove => Command::Remove(task.id),
            Action::Pause if today.paused_since.is_some() => Command::Resume,
            Action::Pause => Command::Pause,
            Action::Save => Command::Party(PartyCommand::SaveGold(5)),
            Action::Part if name == "Ada" => Command::Party(PartyCommand::Leave),
            Action::Part => return drop(party::remove(&mut player.journal, "Ada")),
            Action::Wait(_) | Action::Sync(_) => return,
        };
        let refusal = player.journal.run(command).err();
        assert!(refusal.iter().all(|error| !matches!(error.cause(), rules::error::Cause::Outside(_))), "{refusal:?}");
    }
}

fn times_paid(player: &Player) -> usize {
    let sql = "SELECT count(*) FROM ledger WHERE account = ? AND entry ->> '$.reward.source' LIKE 'party/%'";
    player.journal.db().query_row(sql, [player.today().account.id.0], |row| row.get::<_, u32>(0)).unwrap() as usize
}

#[test]
fn a_party_converges() {
    let runs = std::env::var("SYNC_RUNS").map_or(RUNS, |runs| runs.parse().unwrap());
    let (mut runner, mut victories) = (TestRunner::new(testing::seeded(1)), 0);
    for run in 0..runs {
        println!("run {run}");
        let mut world = World::new();
        actions().new_tree(&mut runner).unwrap().current().into_iter().for_each(|step| world.step(step));
        world.home.devices.iter_mut().for_each(|player| player.journal.wake().unwrap());
        world.meet();
        let home = &mut world.home;
        let members = names(home.by("Wren"));
        home.assert_agree(&Vec::from_iter(members.iter().map(String::as_str)));
        assert_eq!(home.by("Ada").journal.party().unwrap().is_some(), members.len() == 4);
        assert_same(&home.devices[0], &home.devices[3]);
        assert_eq!(agreed(&home.devices[0]), agreed(&home.devices[3]));
        let won = view(home.by("Wren")).victories;
        // Someone who undid a killing tick may still be waiting for their share.
        assert!(
            ["Wren", "Sam", "Kit"]
                .iter()
                .all(|name| (won.saturating_sub(1)..=won + 1).contains(&times_paid(home.by(name))))
        );
        victories += won;
    }
    assert!(victories >= runs);
}
