//! A tally's plus and minus.

use chrono::NaiveDate;
use rules::error::{Refusal, Result};
use rules::hero::Kind;
use rules::ledger::{Effect, Entry, TAPS_THAT_PAY, TallyMinus, Tick};
use rules::planner::{Task, TaskId};
use rules::points::Points;

use super::{AccountTransaction, Outcome};

impl AccountTransaction<'_> {
    pub fn plus(&self, mut task: Task, day: NaiveDate) -> Result<Outcome> {
        let before = self.progress(task.id, day)?.pluses;
        if before >= TAPS_THAT_PAY {
            return self.record(day, &Entry::Extra(task.id)).map(|()| Outcome::Counted);
        }
        task.check_ins += u32::from(before == 0);
        // Only the day's first plus can drop an item, so a tally has the same chance as any other task.
        let find = self.find(task.id, day)?.filter(|_| before == 0);
        self.pay(&task, day, self.now.at, Tick { find, ..Tick::plain(task.id, task.stakes(), self.day()) })
    }

    pub fn minus(&self, id: TaskId) -> Result<Outcome> {
        let task = self.task(id)?;
        if task.kind() != Kind::Tally {
            return Err(Refusal::NotATally { title: task.details.title.clone() }.into());
        }
        let slip = Entry::Slip(TallyMinus { task: id, stakes: task.stakes(), spared: false });
        let effect = self.ledger_state()?.apply(self.day(), &slip);
        self.record(self.day(), &slip)?;
        Ok(match effect {
            Effect::Lost(_, Some(gold)) => Outcome::Fainted(gold),
            Effect::Lost(health, None) => Outcome::Lost(health),
            _ => Outcome::Lost(Points::ZERO),
        })
    }
}
