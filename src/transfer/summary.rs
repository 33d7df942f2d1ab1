//! What an import brings and what it does not: the preview, and afterwards the report.

use super::gather::gather;
use super::{Fitted, Haul, Remark, Source};
use crate::hero::Kind;
use crate::text::{grouped, text};

/// Enough to see that the file was read rightly.
const EXAMPLES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub source: Source,
    pub tasks: usize,
    pub finished: usize,
    pub habits: usize,
    pub tallies: usize,
    pub treats: usize,
    /// Of what repeats.
    pub check_ins: usize,
    /// With its habit's title.
    pub longest_streak: Option<(u32, String)>,
    pub examples: Vec<String>,
    /// Here from an earlier import.
    pub known: usize,
    pub left_out: Vec<Remark>,
    pub changed: Vec<Remark>,
    /// Its number, once it is done.
    pub import: Option<i64>,
}

impl Summary {
    pub fn of(haul: &Haul) -> Self {
        let [tasks, finished, habits, tallies, treats, check_ins, known] = [0; 7];
        let (longest_streak, examples, changed, import) = Default::default();
        let (source, left_out) = (haul.source, haul.left_out.clone());
        Self {
            source,
            tasks,
            finished,
            habits,
            tallies,
            treats,
            check_ins,
            longest_streak,
            examples,
            known,
            left_out,
            changed,
            import,
        }
    }

    pub fn count(&mut self, Fitted { task, streak, history, .. }: &Fitted) {
        *match task.kind() {
            Kind::Habit => &mut self.habits,
            Kind::Tally => &mut self.tallies,
            Kind::Task if task.finished_on.is_some() => &mut self.finished,
            Kind::Task => &mut self.tasks,
        } += 1;
        if task.details.timing.schedule.is_some() || task.details.tally {
            self.check_ins += task.check_ins as usize;
        }
        let today = task.brought.map(|brought| (brought.on, super::Past::Done));
        let streak = streak + u32::from(task.kind() == Kind::Habit && history.last() == today.as_ref());
        if !task.archived && streak > self.longest_streak.as_ref().map_or(1, |(longest, _)| *longest) {
            self.longest_streak = Some((streak, task.details.title.clone()));
        }
        if self.examples.len() < EXAMPLES && task.finished_on.is_none() {
            self.examples.push(crate::error::excerpt(&task.details.title));
        }
    }

    pub fn new_ones(&self) -> usize {
        self.tasks + self.finished + self.habits + self.tallies + self.treats
    }

    /// Each kind that there is any of, with its number and its name: "12", "habits".
    pub fn counts(&self) -> Vec<(String, String)> {
        let kinds = [
            (self.habits, "brings-habits"),
            (self.tasks, "brings-tasks"),
            (self.tallies, "brings-tallies"),
            (self.treats, "brings-rewards"),
            (self.finished, "brings-finished"),
            (self.check_ins, "brings-check-ins"),
        ];
        let some = kinds.into_iter().filter(|(count, _)| *count > 0);
        some.map(|(count, message)| (grouped(count), text!(message, count = count))).collect()
    }
}

/// Those that say the same, together, in the order of the file.
pub(crate) fn by_sentence(remarks: &[Remark]) -> Vec<(&str, Vec<&Remark>)> {
    let mut sorted: Vec<_> = remarks.iter().collect();
    sorted.sort_by_key(|remark| &remark.spot);
    let mut groups = Vec::new();
    for group in gather(sorted, |remark| Some(remark.sentence.clone())) {
        let first: &Remark = group[0];
        groups.push((first.sentence.as_str(), group));
    }
    groups
}
