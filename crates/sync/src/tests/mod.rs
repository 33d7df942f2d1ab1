//! Devices with stopped clocks, which sync through a folder.

mod camp;
mod copies;
mod devices;
mod edits;
mod expeditions;
mod files;
mod nearby;
mod nights;
mod party;
mod properties;
mod quests;
mod ticks;

use std::fs;
use std::path::PathBuf;

use journal::fixtures::*;
use journal::{Command, TaskView};
use rules::hero::Difficulty;
use rules::planner::{TaskId, TaskInput};
use tempfile::TempDir;

use crate::{Code, Exchanged, Location};

/// Two devices with one account. It is 09:00 on Monday 1 March 2027, in Berlin.
struct Pair {
    a: Player,
    b: Player,
    code: Code,
    place: TempDir,
}

fn without_account() -> Player {
    let mut player = Player::new();
    player.run(Command::DeleteAccount(player.today().account.id));
    player
}

fn exchange(player: &mut Player) -> Exchanged {
    crate::exchange(&mut player.journal, None).unwrap()
}

impl Pair {
    /// The tasks have the ids 1, 2 and so on, on both.
    fn with(tasks: impl IntoIterator<Item = TaskInput>) -> Self {
        let mut first = Player::new();
        tasks.into_iter().for_each(|task| _ = first.add(task));
        Self::of(first, without_account())
    }

    fn of(mut a: Player, b: Player) -> Self {
        let place = TempDir::new().unwrap();
        let code = crate::start(&mut a.journal, Location::Folder(place.path().into())).unwrap();
        let mut pair = Self { a, b, code, place };
        let (location, now) = (pair.location(), pair.a.now);
        crate::join(&mut pair.b.set_time(now).journal, location, pair.code.clone()).unwrap();
        pair.sync();
        pair
    }

    fn location(&self) -> Location {
        Location::Folder(self.place.path().into())
    }

    fn files(&self) -> Vec<PathBuf> {
        testing::all_files(self.place.path())
    }

    /// The file that this device's exchange writes.
    fn next_file(&mut self, device: fn(&mut Self) -> &mut Player) -> PathBuf {
        let before = self.files();
        exchange(device(self));
        self.files().into_iter().find(|file| !before.contains(file)).unwrap()
    }

    /// Exchanges until both have it all, at the later of their clocks. They must then agree, and so must a new device.
    #[track_caller]
    fn sync(&mut self) {
        let at = self.a.now.at.max(self.b.now.at);
        for _ in 0..2 {
            for player in [&mut self.a, &mut self.b] {
                let now = rules::planner::Moment { at, ..player.now };
                exchange(player.set_time(now));
            }
        }
        assert_same(&self.a, &self.b);
    }

    #[track_caller]
    fn sync_with_a_newcomer(&mut self) {
        self.sync();
        let mut new = without_account();
        crate::join(&mut new.set_time(self.a.now).journal, self.location(), self.code.clone()).unwrap();
        assert_same(&self.a, &new);
    }
}

fn all_tasks(player: &Player) -> Vec<TaskView> {
    [player.today().tasks, player.journal.finished().unwrap()].concat()
}

fn titled(player: &Player, title: &str) -> TaskView {
    all_tasks(player).into_iter().find(|task| task.title == title).unwrap_or_else(|| panic!("no {title}"))
}

fn titles(player: &Player) -> Vec<String> {
    player.today().tasks.into_iter().map(|task| task.title).collect()
}

fn edit(player: &mut Player, id: TaskId, change: impl FnOnce(&mut TaskInput)) {
    let mut input = player.view(id).input();
    change(&mut input);
    player.run(Command::Edit(id, input));
}

fn daily(title: &str) -> TaskInput {
    habit(title, Difficulty::Medium, None)
}

/// All that the user can see, line by line, without the ids that belong to one device.
fn shown(player: &Player) -> Vec<String> {
    let (today, tasks) = (player.today(), all_tasks(player));
    let mut lines = vec![format!("{:?}", (today.day, &today.hero, today.paused_since, today.strictness))];
    for mut task in tasks.iter().cloned() {
        let parent = tasks.iter().find(|other| Some(other.id) == task.parent).map(|parent| &parent.uuid);
        (task.id, task.parent, task.ticked_at) = (TaskId(0), None, Vec::new());
        lines.push(format!("{task:?} under {parent:?}"));
    }
    lines.extend(today.lists.iter().map(|list| format!("{:?}", (&list.name, list.colour, list.archived))));
    lines.extend(player.journal.treats().unwrap().iter().map(|treat| format!("{} {}", treat.title, treat.price)));
    for day in player.journal.day_summaries(today.account.first_day, today.day).unwrap() {
        let done: Vec<_> = day.activities.iter().map(|one| (&one.title, one.kind, one.times, one.amount)).collect();
        lines.push(format!("{:?}", (day.day, day.xp, day.gold, day.damage, &day.note, &day.events, done)));
    }
    lines
}

/// Each must also be a journal whose backup would restore.
#[track_caller]
fn assert_same(one: &Player, other: &Player) {
    let (first, second) = (shown(one), shown(other));
    first.iter().zip(&second).for_each(|(first, second)| assert_eq!(first, second));
    assert_eq!(first.len(), second.len());
    other.journal.read_replica(None, |replica| replica.store().check_for_export()).unwrap();
}

/// Copies files between copies of a place. Two bits of `luck` for each say whether it stays away, is cut off, comes under a second name, or comes whole.
fn carry<'all>(from: impl Iterator<Item = &'all TempDir>, to: &TempDir, mut luck: u64) {
    let target = to.path();
    let mut files: Vec<_> = from.flat_map(|place| testing::all_files(place.path())).collect();
    files.sort_by_key(|file| file.metadata().unwrap().modified().unwrap());
    for file in files {
        let (copy, bytes) = (target.join(file.file_name().unwrap()), fs::read(&file).unwrap());
        if copy.metadata().is_ok_and(|about| about.len() >= bytes.len() as u64) {
            continue;
        }
        luck = luck.rotate_right(2);
        match luck & 3 {
            0 => {}
            1 => fs::write(copy, &bytes[..bytes.len() / 2]).unwrap(),
            2 if luck & 12 == 0 => fs::write(copy.to_str().unwrap().replace(".hj", "-2.hj"), bytes).unwrap(),
            _ => fs::write(copy, bytes).unwrap(),
        }
    }
}
