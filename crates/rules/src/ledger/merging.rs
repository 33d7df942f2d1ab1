//! Joins what several devices recorded for one task on one day, so that taps add up and nothing pays twice.

use chrono::{NaiveDate, NaiveTime};

use super::{Entry, PartialTick, Skip, TAPS_THAT_PAY, Tick};
use crate::hero::{Kind, Stakes};
use crate::planner::Task;
use crate::points::Points;

/// One device's entry.
pub struct Tap {
    pub entry: Entry,
    /// What a partial tick added to the amount that its device had seen.
    pub added: Points,
    /// What the task was worth at that time, in case this tap turns out to finish it.
    pub stakes: Stakes,
}

/// Returns the entries that one device would have made, each with the index of the entry that it comes from.
///
/// `taps` are in the order that they were made, and `task` is as it stood at the end of the day.
pub fn merge_taps(task: &Task, day: NaiveDate, taps: Vec<Tap>) -> Vec<(usize, Entry)> {
    let mut merged =
        MergedDay { task, day, stakes: task.stakes(), entries: Vec::new(), so_far: Points::ZERO, times: Vec::new() };
    for (index, Tap { entry, added, stakes }) in taps.into_iter().enumerate() {
        merged.stakes = stakes;
        let entries = merged.follow(entry, added);
        merged.entries.extend(entries.into_iter().map(|entry| (index, entry)));
    }
    if task.details.at_most.as_ref().is_some_and(|at_most| merged.so_far > at_most.amount) {
        merged.entries.retain(|(_, entry)| !matches!(entry, Entry::Tick(_)));
    }
    merged.entries
}

struct MergedDay<'task> {
    task: &'task Task,
    day: NaiveDate,
    stakes: Stakes,
    entries: Vec<(usize, Entry)>,
    so_far: Points,
    /// The alarms that were answered, each with whether it was skipped.
    times: Vec<(NaiveTime, bool)>,
}

impl MergedDay<'_> {
    fn ticks(&mut self) -> impl Iterator<Item = &mut Tick> {
        self.entries.iter_mut().filter_map(|(_, entry)| if let Entry::Tick(tick) = entry { Some(tick) } else { None })
    }

    fn has(&self, wanted: &Entry) -> bool {
        self.entries.iter().any(|(_, entry)| entry == wanted)
    }

    fn new_tick(&self) -> Tick {
        Tick::plain(self.task.id, self.stakes, self.day)
    }

    fn follow(&mut self, entry: Entry, added: Points) -> Vec<Entry> {
        let is_done = self.ticks().next().is_some();
        match entry {
            Entry::Extra(_) => self.plus(self.new_tick()),
            Entry::Tick(tick) if tick.stakes.kind == Kind::Tally => self.plus(tick),
            Entry::Tick(tick) if is_done => self.keep_find(tick),
            Entry::Part(_) | Entry::Skip(Skip { turn: None, .. }) if is_done && !self.task.is_limit() => Vec::new(),
            Entry::Part(part) => self.part(part, added),
            Entry::Skip(Skip { turn: None, .. })
            | Entry::CheckIn(_)
            | Entry::Struck(_)
            | Entry::DoneByOther(_)
            | Entry::Excused(_)
                if self.has(&entry) =>
            {
                Vec::new()
            }
            _ => vec![entry],
        }
    }

    /// Gives the day's first tick the item that this one found, unless it has its own.
    fn keep_find(&mut self, tick: Tick) -> Vec<Entry> {
        if let Some(first) = self.ticks().next() {
            first.find = first.find.take().or(tick.find);
        }
        Vec::new()
    }

    fn plus(&mut self, tick: Tick) -> Vec<Entry> {
        let paid = self.ticks().count() as u32;
        let later = if paid < TAPS_THAT_PAY {
            Entry::Tick(Tick { find: None, ..tick.clone() })
        } else {
            Entry::Extra(tick.task)
        };
        if paid == 0 { vec![Entry::Tick(tick)] } else { [self.keep_find(tick), vec![later]].concat() }
    }

    fn part(&mut self, part: PartialTick, added: Points) -> Vec<Entry> {
        self.so_far = (self.so_far + added).max(Points::ZERO);
        let details = &self.task.details;
        match (&details.at_most, &details.target) {
            (Some(at_most), _) => vec![Entry::Part(PartialTick::of_limit(part.task, self.so_far, at_most))],
            (_, Some(target)) if self.so_far >= target.amount => vec![Entry::Tick(self.new_tick())],
            (_, Some(target)) => {
                vec![Entry::Part(PartialTick {
                    alarm: part.alarm,
                    ..PartialTick::of_target(part.task, self.so_far, target)
                })]
            }
            _ => self.dose(part),
        }
    }

    /// One of a habit's several times. The first answer to each counts.
    fn dose(&mut self, part: PartialTick) -> Vec<Entry> {
        let Some(alarm) = part.alarm.filter(|_| self.task.ticks_needed() > 1) else { return vec![Entry::Part(part)] };
        let is_answered = |times: &[(NaiveTime, bool)], alarm: &NaiveTime| times.iter().any(|(time, _)| time == alarm);
        if is_answered(&self.times, &alarm) {
            return Vec::new();
        }
        self.times.push((alarm, part.skipped));
        let left = self.task.details.alarms.iter().filter(|alarm| !is_answered(&self.times, alarm)).count() as u32;
        let own = Entry::Part(PartialTick { missing: (left, self.task.ticks_needed() as u32), ..part });
        match left {
            1.. => vec![own],
            0 if !part.skipped => vec![Entry::Tick(self.new_tick())],
            0 if self.times.iter().all(|(_, is_skipped)| *is_skipped) => {
                vec![own, Entry::Skip(Skip::of_habit(part.task))]
            }
            0 => vec![own, Entry::Tick(self.new_tick())],
        }
    }
}
