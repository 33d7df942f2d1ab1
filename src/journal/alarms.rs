//! Gathers an account's alarms from its tasks, its ledger and its marks.

use std::collections::BTreeMap;

use chrono::{DateTime, Days, FixedOffset, NaiveDate, NaiveTime};

use super::progress::Progress;
use super::{Book, Journal};
use crate::alarms::{Alarm, Mark, Plan, Ring, Subject, Words};
use crate::error::Result;
use crate::hero::Kind;
use crate::ledger::{Effect, Entry};
use crate::planner::{self, TaskId};
use crate::points::Points;
use crate::text::Conventions;

impl Journal {
    /// When each of the open account's tasks rings next, in the local zone. One that will not is left out.
    pub(crate) fn next_alarms(&self) -> Result<BTreeMap<TaskId, DateTime<FixedOffset>>> {
        self.read_book(|book| {
            let mut next = BTreeMap::new();
            for alarm in book.alarms()? {
                if let (Subject::Task(id), Some(at)) = (alarm.subject, alarm.next(book.now.at)) {
                    let at = at.with_timezone(&book.now.zone).fixed_offset();
                    next.entry(id).and_modify(|soonest| *soonest = at.min(*soonest)).or_insert(at);
                }
            }
            Ok(next)
        })
    }
}

impl Book<'_> {
    /// The day that alarms go by. It does not wait for the days to be ended, which a full disk could prevent.
    fn alarm_day(&self) -> NaiveDate {
        self.day().max(self.clock_date())
    }

    pub fn alarms(&self) -> Result<Vec<Alarm>> {
        self.alarms_beside(self.evening_alarms()?, &self.store.marks()?)
    }

    fn alarms_beside(&self, evening: Vec<Alarm>, marks: &[(Ring, Mark)]) -> Result<Vec<Alarm>> {
        let mut alarms = self.task_alarms()?;
        alarms.extend(evening);
        let tests = marks.iter().filter(|(ring, _)| ring.subject == Subject::Test);
        alarms.extend(tests.map(|(ring, _)| self.one_day_alarm(Subject::Test, ring.day, ring.time, Words::of_test())));
        for alarm in &mut alarms {
            let own = marks.iter().filter(|(ring, _)| *ring == alarm.ring(ring.day));
            alarm.marks = own.map(|(ring, mark)| (ring.day, *mark)).collect();
        }
        Ok(alarms)
    }

    pub fn due_rings(&self) -> Result<Vec<Ring>> {
        // Each command asks this before and after, so the night is foreseen only when its reminder could be due.
        let (marks, day) = (self.store.marks()?, self.alarm_day());
        let could_be_due = self.account.evening_reminder.is_some_and(|time| {
            let ring = Ring { account: self.account.id, subject: Subject::Evening, day, time };
            self.calendar().instant_of(day, time) <= self.now.at && marks.iter().all(|(other, _)| *other != ring)
        });
        let evening = if could_be_due { self.evening_alarms()? } else { Vec::new() };
        Ok(Plan::new(&self.alarms_beside(evening, &marks)?, self.now.at).due)
    }

    /// An alarm whose time had passed when the user's change made it wanted does not ring for that day.
    pub fn skip_rings_not_in(&self, due_before: &[Ring]) -> Result<()> {
        let mut made_due = self.due_rings()?.into_iter().filter(|ring| !due_before.contains(ring));
        made_due.try_for_each(|ring| self.store.set_mark(ring, Mark::Skipped))
    }

    fn one_day_alarm(&self, subject: Subject, day: NaiveDate, time: NaiveTime, words: Words) -> Alarm {
        Alarm {
            account: self.account.id,
            subject,
            time,
            words,
            rings_until_answered: false,
            is_habit: false,
            calendar: self.calendar(),
            today: self.alarm_day(),
            first_day: day,
            last_day: Some(day),
            schedule: None,
            answered: Vec::new(),
            marks: BTreeMap::new(),
        }
    }

    /// A task rings on each day that it is on Today, until it is done or skipped.
    fn task_alarms(&self) -> Result<Vec<Alarm>> {
        let tasks = self.store.tasks_with_alarms()?;
        let (today, mut alarms) = (self.alarm_day(), Vec::new());
        let yesterday = today - Days::new(1);
        let lines = if tasks.is_empty() { Vec::new() } else { self.store.lines_from(yesterday)? };
        let standing = tasks.iter().any(|task| task.quota(today).is_some()).then(|| self.standing()).transpose()?;
        for task in &tasks {
            let Some(begins) = task.details.timing.due.map(|due| due.max(task.added_on)) else { continue };
            let settled =
                task.quota(today).filter(|quota| standing.as_ref().is_some_and(|now| now.is_settled(task.id, *quota)));
            let first_day = settled.map_or(begins, |quota| quota.last + Days::new(1));
            let [before, now] = [yesterday, today].map(|day| Progress::of(task.id, day, &lines));
            for (place, time) in self.calendar().in_order(&task.details.alarms).into_iter().enumerate() {
                // Once today's is answered, yesterday's has nothing more to say.
                let answered = match (before.answers(time) || before.is_skipped, now.answers(time) || now.is_skipped) {
                    (_, true) => vec![yesterday, today],
                    (true, false) => vec![yesterday],
                    (false, false) => Vec::new(),
                };
                let words = Words::of_task(task, time, place, Conventions::of_device());
                alarms.push(Alarm {
                    rings_until_answered: task.details.rings_until_answered,
                    is_habit: task.kind() == Kind::Habit,
                    last_day: None,
                    schedule: task.habit_schedule().cloned(),
                    answered,
                    ..self.one_day_alarm(Subject::Task(task.id), first_day, time, words)
                });
            }
        }
        Ok(alarms)
    }

    /// For tonight and tomorrow night, if they would hurt with nothing more ticked.
    fn evening_alarms(&self) -> Result<Vec<Alarm>> {
        let Some(time) = self.account.evening_reminder else { return Ok(Vec::new()) };
        let (today, tasks) = (self.alarm_day(), self.store.tasks_open_on(self.day())?);
        let (mut standing, mut alarms) = (self.standing()?, Vec::new());
        for day in planner::nights_that_count(self.day(), today + Days::new(2), &tasks) {
            let Effect::Night(night) = standing.apply(day, &Entry::Midnight(planner::midnight(day, &tasks))) else {
                continue;
            };
            let wounds: BTreeMap<_, _> = night
                .misses
                .iter()
                .filter(|miss| miss.damage > Points::ZERO)
                .map(|miss| (miss.task, miss.damage))
                .collect();
            if day >= today && !wounds.is_empty() {
                let hurting = tasks.iter().filter(|task| wounds.contains_key(&task.id));
                let titles: Vec<_> = hurting.map(|task| task.details.title.as_str()).collect();
                let (damage, faints) = (wounds.into_values().sum(), night.faint.is_some());
                let words =
                    Words::of_evening(damage, faints, &titles, self.account.day_start, Conventions::of_device());
                alarms.push(self.one_day_alarm(Subject::Evening, day, time, words));
            }
        }
        Ok(alarms)
    }
}
