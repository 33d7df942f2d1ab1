//! A household with stopped clocks. Wren founds the party at 09:00 on Monday 1 March 2027.

mod boss;
mod devices;
mod lists;
mod members;
mod month;
mod privacy;
mod properties;
mod refusals;
mod savings;
mod tasks;

use journal::files::Contents;
use journal::party::PartyView;
use journal::replica::Wanted;
use rules::party::PartyCommand;
use rules::planner::{Assignee, Place};
use rules::points::Points;

use super::*;
use crate::party::{self, PartyExchanged};

struct Home {
    devices: Vec<Player>,
    place: TempDir,
    code: Code,
}

fn named(name: &str) -> Player {
    let mut player = Player::new();
    player.run(Command::edit_account(name, None));
    player
}

fn exchange_party(player: &mut Player) -> PartyExchanged {
    let connected = party::connected(&player.journal).unwrap();
    connected.first().map(|own| party::exchange(&mut player.journal, &own.party).unwrap()).unwrap_or_default()
}

fn shared(input: TaskInput, assignee: Assignee) -> TaskInput {
    TaskInput { list: Some("Chores".into()), assignee: Some(assignee), ..input }
}

fn member(name: &str) -> Assignee {
    Assignee::Member(name.into())
}

fn view(player: &Player) -> PartyView {
    player.journal.party().unwrap().unwrap()
}

fn names(player: &Player) -> Vec<String> {
    view(player).members.into_iter().map(|member| member.name).collect()
}

fn on_today(player: &Player) -> Vec<String> {
    player.today().tasks.into_iter().filter(|task| task.place == Place::Today).map(|task| task.title).collect()
}

fn list_named(player: &Player, name: &str) -> rules::planner::ListId {
    player.today().lists.iter().find(|list| list.name == name).unwrap().id
}

fn contents(player: &Player, file: &str) -> Contents {
    journal::files::read(file.as_bytes(), "file.csv", player.journal.here().unwrap(), None).unwrap()
}

impl Home {
    /// Each person has a device of their own, and they share the list "Chores".
    fn of(others: &[&str]) -> Self {
        let mut home = Self::founded_by(Player::new());
        others.iter().for_each(|name| home.join(named(name)).unwrap());
        home
    }

    fn founded_by(mut wren: Player) -> Self {
        let place = TempDir::new().unwrap();
        let code = party::found(&mut wren.journal, "Our home", Some(Location::Folder(place.path().into()))).unwrap();
        wren.run(Command::AddList("Chores".into(), rules::planner::Colour::Blue));
        wren.run(Command::Party(PartyCommand::Share(list_named(&wren, "Chores"))));
        let mut home = Self { devices: vec![wren], place, code };
        home.sync();
        home
    }

    fn location(&self) -> Location {
        Location::Folder(self.place.path().into())
    }

    fn join(&mut self, mut player: Player) -> Result<(), String> {
        player.set_time(self.devices[0].now);
        party::join(&mut player.journal, &self.code, Some(self.location())).map_err(|error| error.to_string())?;
        self.devices.push(player);
        self.sync();
        Ok(())
    }

    /// Adds an account on Wren's device, which joins with a tap.
    fn join_on_the_tablet(&mut self, name: &str) {
        let tablet = &mut self.devices[0];
        tablet.run(Command::new_account(name, None));
        let (id, _) = party::parties_here(&tablet.journal).unwrap().remove(0);
        party::join_here(&mut tablet.journal, &id, None).unwrap();
        self.sync();
    }

    /// The first device that has this person's account, with that open. Opening it is no visit.
    fn by(&mut self, name: &str) -> &mut Player {
        let account =
            |player: &Player| player.journal.accounts().unwrap().into_iter().find(|account| account.name == name);
        let (id, player) = self.devices.iter_mut().find_map(|player| Some((account(player)?.id, player))).unwrap();
        player.journal.write_replica(Wanted::Id(id), |replica| replica.store().make_current()).unwrap();
        player
    }

    fn sync(&mut self) {
        for _ in 0..2 {
            self.devices.iter_mut().for_each(|player| _ = exchange_party(player));
        }
    }

    /// Moves every clock to this time in March, and ends the days that have passed.
    fn at(&mut self, day_and_time: &str) -> &mut Self {
        for player in &mut self.devices {
            player.at(&format!("2027-03-{day_and_time}")).journal.wake().unwrap();
        }
        self
    }

    fn task(&mut self, name: &str, title: &str) -> TaskView {
        titled(self.by(name), title)
    }

    fn run(&mut self, name: &str, title: &str, command: fn(TaskId) -> Command) -> journal::Outcome {
        let id = self.task(name, title).id;
        self.by(name).run(command(id))
    }

    fn tick(&mut self, name: &str, title: &str) -> journal::Outcome {
        self.run(name, title, Command::Tick)
    }

    fn accept(&mut self, name: &str, title: &str) {
        self.run(name, title, |id| Command::Party(PartyCommand::Accept(id)));
    }

    fn edit(&mut self, name: &str, title: &str, change: impl FnOnce(&mut TaskInput)) {
        let id = self.task(name, title).id;
        edit(self.by(name), id, change);
    }

    fn party(&mut self, name: &str, command: PartyCommand) {
        self.by(name).run(Command::Party(command));
    }

    /// Wren gives this task, and each of `accepting` accepts it.
    fn give(&mut self, input: TaskInput, assignee: Assignee, accepting: &[&str]) {
        let title = input.title.clone();
        self.by("Wren").add(shared(input, assignee));
        self.sync();
        accepting.iter().for_each(|name| self.accept(name, &title));
        self.sync();
    }

    fn health<const COUNT: usize>(&mut self, names: [&str; COUNT]) -> [Points; COUNT] {
        names.map(|name| self.by(name).hero().health())
    }

    /// Each of these members must see the same tasks, turns, boss and reward, in a journal whose backup would restore.
    #[track_caller]
    fn assert_agree(&mut self, names: &[&str]) {
        let first = agreed(self.by(names[0]));
        for name in names {
            let player = self.by(name);
            let own = agreed(player);
            own.iter().zip(&first).for_each(|(own, first)| assert_eq!(own, first, "{name}"));
            assert_eq!(own.len(), first.len(), "{name}");
            player.journal.read_replica(None, |replica| replica.store().check_for_export()).unwrap();
        }
    }
}

/// What must be the same for every member.
fn agreed(player: &Player) -> Vec<String> {
    let (party, mut tasks) = (view(player), all_tasks(player));
    tasks.retain(|task| task.sharing.iter().any(|sharing| sharing.id.is_some()));
    tasks.sort_by_key(|task| task.uuid.clone());
    let tasks = tasks.into_iter().map(|task| {
        let assignee = task.sharing.map(|sharing| sharing.assignee);
        // A member can skip a week of "3 times a week" for themselves.
        let progress = (assignee != Some(Assignee::Everyone) && task.quota.is_none()).then_some((
            task.due,
            task.finished_on,
            task.checklist,
        ));
        let is_archived = task.place == Place::Archived;
        format!(
            "{:?}",
            (
                task.uuid,
                task.title,
                task.notes,
                task.difficulty,
                task.repeat.map(String::from),
                assignee,
                task.assignee,
                is_archived,
                progress
            )
        )
    });
    let members: Vec<_> =
        party.members.iter().map(|own| (&own.name, own.level, own.chores, own.strikes_today)).collect();
    tasks.chain([format!("{:?}", (members, party.fight, party.victories, party.goal))]).collect()
}
