//! Makes a task of an item. What does not fit goes into the notes, so that no entry is refused for a part of it.

use chrono::{Days, NaiveDate, Weekday};

use super::{Item, Past};
use crate::hero::Kind;
use crate::planner::history::{Facts, History};
use crate::planner::repeat::{End, Pattern};
use crate::planner::typed::{self, Invalid};
use crate::planner::{Brought, Due, Schedule, Task, TaskId, TaskInput, Timing};
use crate::text::{grouped, text};

#[derive(Debug)]
pub(crate) struct Fitted {
    pub task: Task,
    /// In order, a day once, and none after today.
    pub history: Vec<(NaiveDate, Past)>,
    /// As today began.
    pub streak: u32,
    pub remarks: Vec<String>,
}

pub(crate) fn fit(item: &Item, id: TaskId, today: NaiveDate, week_start: Weekday) -> Result<Fitted, Invalid> {
    let mut item = item.clone();
    item.input.tags.splice(..0, item.project.take());
    item.fit_history(today);
    let timing = item.fit_timing(today, week_start);
    item.fit_alarms(&timing);
    item.fit_lists();
    let is_habit = timing.of_habit().is_some();
    if let Some(target) = item.input.target.take_if(|target| !is_habit || typed::target(target).is_err()) {
        item.keep(&text!("label-target"), format!("{} {}", target.amount, target.unit));
    }
    if !is_habit && item.streak > 0 {
        item.keep(&text!("label-streak"), item.streak);
    }
    item.fit_text();

    // The timing is settled, and may be one that a new task could not have: a repeat that has ended, say.
    let (target, tally) = (item.input.target.take(), item.input.tally);
    let dated = TaskInput {
        repeat: None,
        tally: false,
        due: Due::Today,
        ..std::mem::replace(&mut item.input, TaskInput::new(""))
    };
    let mut details = dated.check(today, week_start)?;
    details.due_time = details.due_time.filter(|_| timing.due.is_some());
    (details.timing, details.tally, details.target) = (timing, tally, target.as_ref().map(typed::target).transpose()?);
    Ok(item.into_task(Task::new(id, details, today, false), today))
}

impl Item {
    fn fit_history(&mut self, today: NaiveDate) {
        self.done_on = self.done_on.map(|day| day.min(today));
        if self.history.is_empty() && self.input.kind() == Kind::Task {
            self.history.extend(self.done_on.map(|day| (day, Past::Done)));
        }
        self.history.sort();
        self.history.dedup_by_key(|(day, _)| *day);
        let count = self.history.len();
        self.history.retain(|(day, _)| *day <= today && typed::plausible(*day).is_ok());
        if self.history.len() < count {
            self.remark(text!("remark-days-to-come"));
        }
    }

    fn fit_timing(&mut self, today: NaiveDate, week_start: Weekday) -> Timing {
        if self.input.tally {
            self.due().into_iter().for_each(|due| self.keep(&text!("label-due"), due));
            self.input.repeat.take().into_iter().for_each(|repeat| self.keep(&text!("label-repeat"), repeat));
            return Timing::default();
        }
        let once = Timing { due: self.due(), ..Timing::default() };
        let Some(repeat) = self.input.repeat.clone() else { return once };
        let start = self.start.into_iter().chain(self.due()).min().unwrap_or_else(|| repeat.natural_start(today));
        let Ok(mut schedule) = Schedule::new(repeat.clone(), start, self.input.stays, week_start) else {
            self.keep(&text!("label-ended-repeat"), repeat);
            return once;
        };
        let due = if schedule.stays {
            let is_done_today = self.history.last().is_some_and(|(day, _)| *day == today);
            let next = || match schedule.repeat.pattern {
                Pattern::AfterDone(..) => Some(start.max(today)),
                _ => schedule.first_from(today + Days::new(is_done_today.into())),
            };
            self.due().or_else(next).unwrap_or_else(|| {
                self.is_done = true;
                schedule.last.unwrap_or(start)
            })
        } else {
            let first_known = self.history.first().map_or(today.max(start), |(day, _)| *day);
            // Gaps in its history were missed, and days of which the file says nothing were not.
            if (first_known < start || self.added_on.is_none()) && !matches!(repeat.end, Some(End::Count(_))) {
                let round = repeat.rule().map_or(1, |rule| u64::from(rule.interval * rule.unit.usual_days()));
                let too_late = u64::try_from((start - first_known).num_days()).unwrap_or(0);
                schedule.start = typed::plausible(start - Days::new(too_late.next_multiple_of(round))).unwrap_or(start);
                schedule.start = schedule.first_from(first_known).unwrap_or(start);
            }
            schedule.start
        };
        Timing { schedule: Some(schedule), due: Some(due), rounds: 0 }
    }

    fn fit_alarms(&mut self, timing: &Timing) {
        let mut alarms: Vec<_> = self.input.alarms.drain(..).map(typed::whole_minute).collect();
        alarms.sort();
        alarms.dedup();
        let room = if timing.due.is_some() { typed::ALARM_LIMIT } else { 0 };
        for time in alarms.split_off(room.min(alarms.len())) {
            self.keep(&text!("label-alarm"), time.format("%H:%M"));
        }
        self.input.alarms = alarms;
        if let Some(time) = self.input.due_time.take_if(|_| timing.due.is_none()) {
            self.keep(&text!("label-time"), time.format("%H:%M"));
        }
    }

    fn fit_lists(&mut self) {
        let mut tags = Vec::new();
        for tag in std::mem::take(&mut self.input.tags) {
            // A comma would make two of it.
            tags.push(tag.replace(", ", " ").replace(',', " ").replace(" #", " "));
            match typed::tags(&tags) {
                Ok(checked) => tags = checked,
                Err(_) => self.keep(&text!("label-tag"), tags.pop().unwrap_or_default()),
            }
        }
        self.input.tags = tags;

        for step in std::mem::take(&mut self.input.checklist) {
            match typed::step(&step.text) {
                Ok(_) if self.input.checklist.len() < typed::STEP_LIMIT => self.input.checklist.push(step),
                Err(Invalid::EmptyTitle) => {}
                _ => self.keep(&text!("label-step"), step.text),
            }
        }
    }

    fn fit_text(&mut self) {
        let title = self.input.title.trim().to_owned();
        if let Some((end, _)) = title.char_indices().nth(typed::TITLE_LIMIT) {
            self.input.title = title[..end].to_owned();
            self.keep(&text!("label-long-title"), title);
        }
        let extras = std::mem::take(&mut self.extras).join("\n");
        self.add_note(&extras);
        if let Some((end, _)) = self.input.notes.char_indices().nth(typed::NOTES_LIMIT) {
            self.input.notes.truncate(end);
            self.remark(text!("remark-long-notes", limit = grouped(typed::NOTES_LIMIT)));
        }
    }

    fn into_task(mut self, mut task: Task, today: NaiveDate) -> Fitted {
        let (kind, yesterday) = (task.kind(), today - Days::new(1));
        let has_target = task.details.target.is_some();
        self.history.retain(|(_, past)| match past {
            Past::Done => true,
            Past::Skipped => kind == Kind::Habit,
            Past::Amount(_) => has_target,
        });
        let is_done_today = self.history.last() == Some(&(today, Past::Done));
        let streak = if kind == Kind::Habit { self.streak.saturating_sub(is_done_today.into()) } else { 0 };

        let due = task.details.timing.due;
        if self.is_done && kind == Kind::Task {
            task.finished_on = self.done_on.or(Some(due.map_or(yesterday, |due| due.min(yesterday))));
        }
        let first_known = self.history.first().map(|(day, _)| *day);
        let beginnings = [self.added_on, first_known, task.finished_on, (streak > 0).then_some(yesterday)];
        task.added_on = beginnings.into_iter().flatten().fold(today, NaiveDate::min);
        let ticks = self.history.iter().filter(|(_, past)| *past == Past::Done).count() as u32;
        task.check_ins = ticks.max(task.finished_on.is_some().into());
        let overdue = due.filter(|due| kind == Kind::Task && *due < today && !self.is_done);
        task.brought = Some(Brought { on: today, overdue, streak });
        task.close_if_ended(today);
        if self.archived {
            let until = self.history.last().map_or(today, |(day, _)| *day + Days::new(1)).min(today);
            task.end_era(until, task.habit_schedule().cloned().as_ref(), None);
            task.archived = true;
        }
        let streak = if kind == Kind::Habit { streak_before(&task, &self.history, today) } else { 0 };
        Fitted { task, history: self.history, streak, remarks: self.remarks }
    }
}

/// Looks back only as far as the streak reaches, since most are short and a history may be ten years long.
fn streak_before(task: &Task, history: &[(NaiveDate, Past)], today: NaiveDate) -> u32 {
    let mut reach = 16;
    loop {
        let from = today - Days::new(reach);
        let from = task.quota(from).map_or(from, |quota| quota.first);
        let (earlier, recent) = history.split_at(history.partition_point(|(day, _)| *day < from));
        let days_of = |wanted| recent.iter().filter(move |(_, past)| *past == wanted).map(|(day, _)| *day);
        let mut facts = Facts { skipped: days_of(Past::Skipped).collect(), ..Facts::default() };
        facts.done.extend(days_of(Past::Done).filter(|day| *day < today));
        let window = History::of(task, &facts, from, today);
        if earlier.is_empty() || window.is_broken {
            return window.streak_before(today);
        }
        reach *= 8;
    }
}
