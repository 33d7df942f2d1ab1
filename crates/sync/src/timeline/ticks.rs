//! Ticks and skips that were made apart. Each is done again on the task as it then stood, unless it had been done already.

use journal::store::Store;
use rules::error::Result;
use rules::hero::Kind;
use rules::planner::Task;
use serde_json::{Value, json};

use super::fields::Timeline;
use crate::shared::edits::{Done, Edit, How};
use crate::shared::stamp::{Seen, Stamp};

struct Made {
    stamp: Stamp,
    seen: Seen,
    done: Done,
}

pub(super) struct Ticks<'db> {
    store: Store<'db>,
    counted: Vec<Made>,
    /// Those that were doubles. One counts after all if the first is taken back by a device that had not seen it.
    waiting: Vec<Made>,
}

impl<'db> Ticks<'db> {
    pub fn new(store: Store<'db>) -> Self {
        Self { store, counted: Vec::new(), waiting: Vec::new() }
    }

    /// Keeps track of an edit that was applied as it is.
    pub fn follow(&mut self, stamp: Stamp, edit: &Edit, timeline: &mut Timeline) -> Result<()> {
        let is_undone = |made: &Made| edit.undone.iter().any(|(stamp, _)| *stamp == made.stamp);
        if !edit.undone.is_empty() {
            self.counted.retain(|made| !is_undone(made));
            self.waiting.retain(|made| !is_undone(made));
        }
        self.counted.extend(edit.done.map(|done| Made { stamp, seen: edit.seen.clone(), done }));
        if edit.undone.is_empty() || self.waiting.is_empty() { Ok(()) } else { self.change(timeline, Self::retry) }
    }

    /// Applies the ticks, skips and undos of an edit that was made apart.
    pub fn redo(&mut self, stamp: Stamp, edit: &Edit, timeline: &mut Timeline) -> Result<()> {
        if edit.done.is_none() && edit.undone.is_empty() {
            return Ok(());
        }
        self.change(timeline, |ticks, task, timeline| {
            edit.undone.iter().for_each(|(stamp, done)| ticks.take_back(task, *stamp, *done, timeline));
            if !edit.undone.is_empty() {
                ticks.retry(task, timeline);
            }
            edit.done
                .into_iter()
                .for_each(|done| ticks.make(task, Made { stamp, seen: edit.seen.clone(), done }, timeline));
        })
    }

    fn change(
        &mut self,
        timeline: &mut Timeline,
        work: impl FnOnce(&mut Self, &mut Task, &mut Timeline),
    ) -> Result<()> {
        let mut row = Value::from(timeline.fields.clone());
        [row["id"], row["position"], row["check_ins"]] = [0, 0, 0].map(Value::from);
        [row["list"], row["parent"]] = [Value::Null, Value::Null];
        let mut task = self.store.task_of(&row)?;
        work(self, &mut task, timeline);
        let timing = &task.details.timing;
        timeline.put("due", json!(timing.due));
        timeline.put("rounds", json!(timing.rounds));
        timeline.put("put_off_from", json!(timing.put_off_from));
        timeline.put("finished_on", json!(task.finished_on));
        timeline.put("steps_from", json!(task.steps_from));
        Ok(())
    }

    fn retry(&mut self, task: &mut Task, timeline: &mut Timeline) {
        std::mem::take(&mut self.waiting).into_iter().for_each(|made| self.make(task, made, timeline));
    }

    fn take_back(&mut self, task: &mut Task, stamp: Stamp, as_made: Done, timeline: &Timeline) {
        self.waiting.retain(|made| made.stamp != stamp);
        let counted =
            self.counted.iter().rposition(|made| made.stamp == stamp).map(|index| self.counted.remove(index).done);
        if let Some(done) = counted.or(Some(as_made).filter(|_| !timeline.doubles.contains_key(&stamp))) {
            task.finished_on.take_if(|finished| *finished == done.day);
            done.turn.into_iter().for_each(|turn| task.move_back(turn));
        }
    }

    fn make(&mut self, task: &mut Task, mut made: Made, timeline: &mut Timeline) {
        let (Done { how, day, turn }, timing) = (made.done, &task.details.timing);
        if task.kind() != Kind::Task || task.is_event() {
            return;
        }
        let unseen = || self.counted.iter().filter(|other| !made.seen.has(other.stamp)).map(|other| other.done);
        let is_dealt_with = timing.is_rare() || timing.due > Some(day);
        let same_date =
            unseen().find(|other| is_dealt_with && other.turn.zip(turn).is_some_and(|(one, own)| one.from == own.from));
        let is_ticked = how == How::Tick && unseen().any(|other| other.how == How::Tick && other.day == day);
        // It pays, but the date has moved on already: by a skip, or by a tick for a later date.
        let leaves_the_date = how == How::Tick
            && (same_date.is_some_and(|other| other.how == How::Skip)
                || unseen().any(|other| {
                    turn.and_then(|own| own.to).is_some_and(|next| next <= other.day) && !timing.is_rare()
                }));
        let is_over = match how {
            // Another member's tick finishes a shared task too, and does not take this one's pay.
            How::Tick if task.sharing.is_some() && timing.schedule.is_none() => {
                self.counted.iter().any(|other| other.done.how == How::Tick && other.done.day <= day)
            }
            How::Tick => task.finished_on.is_some_and(|finished| finished <= day),
            How::Skip | How::NextDate => task.finished_on.is_some() || timing.due.is_none(),
        };
        if is_ticked || is_over || same_date.is_some() && !leaves_the_date {
            timeline.doubles.insert(made.stamp, day);
            return self.waiting.push(made);
        }
        timeline.doubles.remove(&made.stamp);
        if leaves_the_date {
            return self.counted.push(made);
        }
        made.done.turn = match how {
            How::Skip => task.turn_by_skipping(day),
            _ => task.turn(day).filter(|_| task.details.timing.schedule.is_some()),
        };
        match made.done.turn {
            Some(turn) => task.move_on(turn, day),
            None => {
                // A one-off task is done once, so "I did it" for an earlier day replaces the later tick.
                let later = task.finished_on.replace(day);
                for other in
                    self.counted.extract_if(.., |other| other.done.how == How::Tick && Some(other.done.day) == later)
                {
                    timeline.doubles.insert(other.stamp, other.done.day);
                    self.waiting.push(other);
                }
            }
        }
        timeline.turns.insert(made.stamp, made.done.turn);
        self.counted.push(made);
    }
}
