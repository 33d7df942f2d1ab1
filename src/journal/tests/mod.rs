mod accounts;
mod adventure;
mod alarms;
mod bosses;
mod days;
mod growth;
mod late_ticks;
mod properties;
mod ringing_properties;
mod storage;
mod tasks;
mod undo;
mod wrong_clock;

use crate::Attribute::*;
use crate::Command::*;
use crate::Difficulty::*;
use crate::testing::*;
use crate::{Due, ErrorKind, Outcome, Place, TaskId, TaskInput};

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
