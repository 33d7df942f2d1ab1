//! Moves a task's dates when the clock is set back or a day is renamed.

use chrono::{Days, NaiveDate, NaiveTime};

use super::task::PastSchedule;
use super::{Schedule, Task};

impl Task {
    /// For a clock set back: the schedule of a habit or daily task begun by `journal`, moved to start by `clock`.
    pub fn begun_by(&self, clock: NaiveDate, journal: NaiveDate) -> Option<Schedule> {
        let schedule = self.details.timing.schedule.as_ref().filter(|own| !own.stays || own.repeat.is_daily())?;
        let moved =
            || Schedule { repeat: schedule.repeat.with_implied_days(schedule.start), start: clock, ..schedule.clone() };
        (schedule.start <= journal).then(|| if schedule.start <= clock { schedule.clone() } else { moved() })
    }

    /// Moves the task's recorded dates that are after `day` back to `day`. A due date that the user chose stays.
    pub fn pull_back_to(&mut self, day: NaiveDate) {
        let timing = &mut self.details.timing;
        if self.added_on > day {
            let began_at_once = |schedule: &&mut Schedule| {
                [self.added_on, schedule.repeat.natural_start(self.added_on)].contains(&schedule.start)
            };
            if let Some(schedule) = timing.schedule.as_mut().filter(began_at_once) {
                let start = schedule.repeat.natural_start(day);
                *schedule = Schedule::new(schedule.repeat.clone(), start, schedule.stays, schedule.week_start)
                    .unwrap_or_else(|_| schedule.clone());
                timing.due = if schedule.stays { schedule.first_from(day) } else { Some(schedule.start) };
            } else if timing.due == Some(self.added_on) {
                timing.due = Some(day);
            }
            self.added_on = day;
        }
        self.steps_from = self.steps_from.map(|from| from.min(day + Days::new(1)));
        for step in &mut self.details.checklist {
            step.done_on = step.done_on.map(|done| done.min(day));
        }
        self.finished_on = self.finished_on.map(|finished| finished.min(day));
        self.import_info.iter_mut().for_each(|import_info| import_info.on = import_info.on.min(day));
        self.past_schedules.iter_mut().for_each(|past| past.until = past.until.min(day));
        self.past_schedules.dedup_by_key(|past| past.until);
        self.close_if_ended(day);
    }

    /// Adjusts the task when the account's day `old` is renamed to the next date. Alarms ring at the same instants, the
    /// same tasks are due tonight, and the skipped date does not count against a habit.
    pub fn follow_renamed_day(&mut self, old: NaiveDate, day_start: NaiveTime) {
        let (new, before) = (old + Days::new(1), self.habit_schedule().cloned());
        let rename = |day: &mut NaiveDate| *day = if *day == old { new } else { *day };
        let later = |day: NaiveDate| day.succ_opt().unwrap_or(day).min(super::LAST_DAY);
        let is_open = self.finished_on.is_none_or(|finished| finished >= old);
        // A task timed on the evening before already uses the calendar date, so it does not move.
        let is_open = is_open && self.date_on(old, day_start) == old;
        let timing = &mut self.details.timing;
        if is_open && (before.is_some() || !self.details.alarms.is_empty()) {
            (timing.due, timing.put_off_from) = (timing.due.map(later), timing.put_off_from.map(later));
            for schedule in timing.schedule.iter_mut() {
                (schedule.repeat, schedule.start) = (schedule.repeat.shifted(1), later(schedule.start));
                schedule.last = schedule.last.map(later);
            }
        } else if is_open && timing.due.is_some_and(|due| (old..=new).contains(&due)) {
            timing.due = timing.due.map(later);
        }
        if before.is_some() && is_open && self.added_on < old {
            if self.past_schedules.last().is_none_or(|past| past.until < old) {
                self.past_schedules.push(PastSchedule { until: old, schedule: before });
            }
            self.past_schedules.push(PastSchedule { until: new, schedule: None });
        }
        rename(&mut self.added_on);
        self.finished_on.iter_mut().for_each(rename);
        self.details.checklist.iter_mut().filter_map(|step| step.done_on.as_mut()).for_each(rename);
        self.steps_from = self.steps_from.map(|from| if from > old { later(from) } else { from });
        if let Some(import_info) = &mut self.import_info {
            import_info.on = if import_info.is_new_on(old) { later(import_info.on) } else { import_info.on };
            import_info.overdue =
                import_info.overdue.map(|due| if self.details.alarms.is_empty() { due } else { later(due) });
        }
    }
}
