//! A tally's plus and minus.

use chrono::NaiveDate;

use super::{Book, Outcome};
use crate::error::{Error, Result, excerpt};
use crate::hero::Kind;
use crate::ledger::{Effect, Entry, Slip, Tick};
use crate::planner::{Task, TaskId};
use crate::points::Points;
use crate::text::text;

pub(crate) const TAPS_THAT_PAY: u32 = 3;

impl Book<'_> {
    pub fn plus(&self, mut task: Task, day: NaiveDate) -> Result<Outcome> {
        let before = self.progress(task.id, day)?.pluses;
        if before >= TAPS_THAT_PAY {
            return self.record(day, &Entry::Extra(task.id)).map(|()| Outcome::Counted);
        }
        task.check_ins += u32::from(before == 0);
        // A day has one roll, as for any other task.
        let find = self.find(task.id, day)?.filter(|_| before == 0);
        self.pay(
            &task,
            day,
            self.now.at,
            Tick { task: task.id, stakes: task.stakes(), made_on: self.day(), find, turn: None },
        )
    }

    pub fn minus(&self, id: TaskId) -> Result<Outcome> {
        let task = self.task(id)?;
        if task.kind() != Kind::Tally {
            return Err(Error::refused(text!("error-not-a-tally", title = excerpt(&task.details.title))));
        }
        let slip = Entry::Slip(Slip { task: id, stakes: task.stakes(), spared: false });
        let effect = self.standing()?.apply(self.day(), &slip);
        self.record(self.day(), &slip)?;
        Ok(match effect {
            Effect::Lost(_, Some(gold)) => Outcome::Fainted(gold),
            Effect::Lost(health, None) => Outcome::Lost(health),
            _ => Outcome::Lost(Points::ZERO),
        })
    }
}
