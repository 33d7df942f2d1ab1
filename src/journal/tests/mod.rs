mod accounts;
mod adventure;
mod alarms;
mod bosses;
mod days;
mod expeditions;
mod growth;
mod history;
mod importing;
mod kinds;
mod late_ticks;
mod mazes;
mod mercy;
mod properties;
mod repeats;
mod restoring;
mod ringing_properties;
mod storage;
mod tasks;
mod undo;
mod wrong_clock;

use crate::Attribute::*;
use crate::Command::*;
use crate::Difficulty::*;
use crate::testing::*;
use crate::{Due, ErrorKind, Kind, Outcome, Place, TaskId, TaskInput};

fn morning_run() -> TaskInput {
    habit("Morning run", Medium, Some(Strength))
}

fn due_on(day: &str, input: TaskInput) -> TaskInput {
    TaskInput { due: Due::On(date(day)), ..input }
}

/// Ticks this habit on so many days in a row, and stops on the morning after the last.
fn keep_up(player: &mut Player, id: TaskId, days: usize) {
    for _ in 0..days {
        player.tick(id);
        player.sleep();
    }
}
