mod accounts;
mod adventure;
mod alarms;
mod bosses;
mod camp;
mod companion;
mod damage;
mod day_start;
mod days;
mod events;
mod expeditions;
mod focus;
mod growth;
mod history;
mod importing;
mod kinds;
mod late_ticks;
mod limits;
mod lists;
mod mazes;
mod properties;
mod protection;
mod quests;
mod reminders;
mod repeats;
mod restoring;
mod ringing_properties;
mod rule_versions;
mod start_dates;
mod storage;
mod strictness;
mod subtasks;
mod tasks;
mod times;
mod transfer;
mod undo;
mod waking;
mod wrong_clock;

use rules::error::ErrorKind;
use rules::hero::Attribute::*;
use rules::hero::Difficulty::*;
use rules::hero::camp::CampCommand;
use rules::hero::{HeroCommand, Kind};
use rules::planner::{Due, Place, TaskId, TaskInput};
use testing::{assert_generated, date, instant, seeded};
use text::Locale;

use crate::Command::*;
use crate::Outcome;
use crate::fixtures::*;

fn morning_run() -> TaskInput {
    habit("Morning run", Medium, Some(Strength))
}

fn due_on(day: &str, input: TaskInput) -> TaskInput {
    TaskInput { due: Due::On(date(day)), ..input }
}

fn in_list(name: &str, input: TaskInput) -> TaskInput {
    TaskInput { list: Some(name.into()), ..input }
}

fn under(parent: TaskId, input: TaskInput) -> TaskInput {
    TaskInput { parent: Some(parent), ..input }
}

fn camp(command: CampCommand) -> crate::Command {
    Hero(HeroCommand::Camp(command))
}

/// Ticks one task on each of so many days, and stops on the morning after the last.
fn work_for(player: &mut Player, days: usize) {
    for _ in 0..days {
        player.finish(1, Easy);
        player.sleep();
    }
}

/// Ticks this habit on so many days in a row, and stops on the morning after the last.
fn keep_up(player: &mut Player, id: TaskId, days: usize) {
    for _ in 0..days {
        player.tick(id);
        player.sleep();
    }
}
