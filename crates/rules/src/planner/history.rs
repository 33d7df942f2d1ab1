//! A habit's past, day by day. It is computed from schedules and check-ins, since the ledger omits some midnights.

use std::ops::Range;

use chrono::{Datelike, Days, NaiveDate};

use super::{Quota, Schedule, Task};

/// What the ledger says of one habit. A range's end is the first day after it.
#[derive(Default)]
pub struct HabitLog {
    pub done: Vec<NaiveDate>,
    pub skipped: Vec<NaiveDate>,
    /// How much of the habit was done on each partly done day, from 0 to 1.
    pub shares: Vec<(NaiveDate, f64)>,
    /// The days on which a limit was passed, in order.
    pub over: Vec<NaiveDate>,
    pub pauses: Vec<Range<NaiveDate>>,
    pub shields: Vec<Range<NaiveDate>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    /// The habit was not due.
    Off,
    /// An optional day of a habit such as "3 times a week".
    Free,
    /// Today, while it is due.
    Open,
    Done,
    Partly,
    Missed,
    Skipped,
    Paused,
}

impl Mark {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day {
    pub date: NaiveDate,
    pub mark: Mark,
    /// The streak at the end of the day.
    pub streak: u32,
    /// The habit's strength, from 0 to 1.
    pub strength: f64,
}

/// A habit's days, from the oldest to today.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub days: Vec<Day>,
    /// Whether a streak broke on any of these days.
    pub is_broken: bool,
}

/// The share of strength that carries over to the next day, for a habit due `frequency` times a day.
fn retention(frequency: f64) -> f64 {
    0.5_f64.powf(frequency.sqrt() / 13.0)
}

/// After this many days, less than a thousandth of a habit's strength is left.
pub fn days_that_matter(schedule: &Schedule) -> Days {
    Days::new((0.001_f64.ln() / retention(schedule.frequency()).ln()).ceil() as u64)
}

impl Task {
    /// The first day that it has a history for.
    pub fn first_day(&self) -> NaiveDate {
        let first = self.past_schedules.first().map_or(self.details.timing.of_habit(), |past| past.schedule.as_ref());
        first.map_or(self.added_on, |schedule| schedule.start.min(self.added_on))
    }

    pub fn was_a_habit_on(&self, day: NaiveDate) -> bool {
        let past = self.past_schedules.iter().find(|past| day < past.until);
        past.and_then(|past| past.schedule.as_ref()).is_some_and(|schedule| schedule.covers(day))
    }

    fn stretches(&self, today: NaiveDate) -> impl Iterator<Item = (Range<NaiveDate>, Option<&Schedule>)> {
        let past = self.past_schedules.iter().map(|past| (past.until, past.schedule.as_ref()));
        let all = past.chain([(today + Days::new(1), self.habit_schedule())]);
        all.scan(self.first_day(), |from, (until, schedule)| Some((std::mem::replace(from, until)..until, schedule)))
    }
}

impl History {
    /// Builds the history from `from` to `today`. Streaks are right only if `from` is the habit's first day or earlier.
    pub fn of(task: &Task, facts: &HabitLog, from: NaiveDate, today: NaiveDate) -> Self {
        let dates = from.iter_days().take_while(|date| *date <= today);
        let days = dates.map(|date| Day { date, mark: Mark::Off, streak: 0, strength: 0.0 }).collect();
        let mut history = Self { days, is_broken: false };
        for (stretch, schedule) in task.stretches(today) {
            let Some(schedule) = schedule else { continue };
            let mark = if schedule.quota(today).is_some() { Mark::Free } else { Mark::Missed };
            let due = schedule.dates_from(stretch.start.max(from)).take_while(|date| *date < stretch.end);
            let due = due.filter(|date| stretch.end <= today || task.may_hurt_on(*date));
            due.filter(|date| !task.is_too_new(*date) || *date == today).for_each(|date| history.mark(date, |_| mark));
        }
        if task.is_limit() {
            // A limit is missed only by going over it. On a day with no visit, nobody knows.
            let kept_or_unknown = history.days.iter_mut().filter(|day| day.date < today && day.mark == Mark::Missed);
            kept_or_unknown
                .filter(|day| facts.over.binary_search(&day.date).is_err())
                .for_each(|day| day.mark = Mark::Off);
        }
        history.mark(today, |mark| if mark == Mark::Missed { Mark::Open } else { mark });
        for (date, _) in &facts.shares {
            history.mark(*date, |mark| if mark == Mark::Missed { Mark::Partly } else { mark });
        }
        for pause in &facts.pauses {
            let paused = pause.start.max(from).iter_days().take_while(|date| *date < pause.end && *date <= today);
            paused.for_each(|date| history.mark(date, |mark| if mark == Mark::Off { mark } else { Mark::Paused }));
        }
        facts.skipped.iter().for_each(|date| history.mark(*date, |_| Mark::Skipped));
        facts.done.iter().for_each(|date| history.mark(*date, |_| Mark::Done));
        history.follow(task, facts, today);
        history
    }

    fn index(&self, date: NaiveDate) -> Option<usize> {
        usize::try_from((date - self.days.first()?.date).num_days()).ok().filter(|index| *index < self.days.len())
    }

    pub fn day(&self, date: NaiveDate) -> Option<&Day> {
        self.days.get(self.index(date)?)
    }

    fn mark(&mut self, date: NaiveDate, change: impl FnOnce(Mark) -> Mark) {
        if let Some(index) = self.index(date) {
            self.days[index].mark = change(self.days[index].mark);
        }
    }

    /// The days of a week or month that would end at this index.
    fn period_before(&self, index: usize, quota: Quota) -> &[Day] {
        &self.days[index.saturating_sub((quota.last - quota.first).num_days() as usize)..=index]
    }

    /// Works out each day's streak and strength.
    fn follow(&mut self, task: &Task, facts: &HabitLog, today: NaiveDate) {
        let (mut streak, mut strength, mut last_result) = (0, 0.0, 0.0);
        let mut stretches =
            task.stretches(today).map(|(days, schedule)| (days, schedule.map(|own| (own, retention(own.frequency())))));
        let mut stretch = stretches.next();
        for index in 0..self.days.len() {
            let Day { date, mark, .. } = self.days[index];
            while stretch.as_ref().is_some_and(|(days, _)| days.end <= date) {
                stretch = stretches.next();
            }
            let mut is_broken = matches!(mark, Mark::Missed | Mark::Partly);
            if let Some((days, Some((schedule, kept)))) = &stretch {
                let is_paused = || facts.pauses.iter().any(|pause| pause.contains(&date));
                let result = match (mark, schedule.quota(date)) {
                    (Mark::Done | Mark::Free, Some(quota)) => {
                        let period = self.period_before(index, quota);
                        let ticks = period.iter().filter(|day| day.mark == Mark::Done).count() as u32;
                        let since = days.start.max(task.added_on);
                        let ends_whole =
                            date == quota.last && date < today && schedule.whole_quota(date, since).is_some();
                        is_broken =
                            ends_whole && !task.is_too_new(date) && ticks < quota.needed && !is_excused(quota, facts);
                        Some((f64::from(ticks) / f64::from(quota.needed)).min(1.0))
                    }
                    (Mark::Done, _) => Some(1.0),
                    (Mark::Missed, _) => Some(0.0),
                    (Mark::Partly, _) => facts.shares.iter().rfind(|(day, _)| *day == date).map(|(_, share)| *share),
                    // A day on which the habit is not due repeats the last due day's result.
                    (Mark::Off, _) if schedule.covers(date) && !is_paused() => Some(last_result),
                    _ => None,
                };
                if let Some(result) = result.filter(|_| date < today || mark == Mark::Done) {
                    (strength, last_result) = (kept * strength + (1.0 - kept) * result, result);
                }
            }
            streak += u32::from(mark == Mark::Done);
            if is_broken && !facts.shields.iter().any(|shield| shield.contains(&date)) {
                (streak, self.is_broken) = (0, true);
            }
            if let Some(import_info) = task.import_info.filter(|import_info| date.succ_opt() == Some(import_info.on)) {
                streak = streak.max(import_info.streak);
            }
            (self.days[index].streak, self.days[index].strength) = (streak, strength);
        }
    }

    pub fn streak_before(&self, date: NaiveDate) -> u32 {
        self.day(date - Days::new(1)).map_or(0, |day| day.streak)
    }

    pub fn best_streak(&self) -> u32 {
        let mut before = 0;
        // In a week that misses its quota, a tick on the last day still counts before the streak breaks.
        let peaks =
            self.days.iter().map(|day| std::mem::replace(&mut before, day.streak) + u32::from(day.mark == Mark::Done));
        peaks.max().unwrap_or(0)
    }

    pub fn strength(&self) -> f64 {
        self.days.last().map_or(0.0, |day| day.strength)
    }

    /// For each weekday from Monday: how often the habit was done, and how often it could have been.
    pub fn by_weekday(&self) -> [(u32, u32); 7] {
        let mut counts = [(0, 0); 7];
        for (index, day) in self.days.iter().enumerate() {
            let (done, of) = &mut counts[day.date.weekday().num_days_from_monday() as usize];
            let is_over = index + 1 < self.days.len();
            *done += u32::from(day.mark == Mark::Done);
            *of += u32::from(
                day.mark == Mark::Done || is_over && matches!(day.mark, Mark::Missed | Mark::Partly | Mark::Free),
            );
        }
        counts
    }
}

fn is_excused(quota: Quota, facts: &HabitLog) -> bool {
    facts.skipped.iter().any(|day| (quota.first..=quota.last).contains(day))
        || facts.pauses.iter().any(|pause| pause.start <= quota.last && pause.end > quota.first)
}
