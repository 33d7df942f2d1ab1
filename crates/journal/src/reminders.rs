//! Works out when a task's reminders ring, and snoozes a ring.

use std::collections::BTreeMap;

use chrono::{DateTime, Days, NaiveDate, NaiveTime, Utc};
use rules::alarms::{Action, Alarm, NotificationText, Ring, RingStatus, Subject, snooze};
use rules::error::Result;
use rules::hero::Kind;
use rules::planner::{Reminder, Task, validate};
use text::Locale;

use super::AccountTransaction;

/// How many of a repeat's dates are planned for. iOS is told of two weeks, and needs to see one more.
pub(super) const DATES_PLANNED: usize = 18;
/// Enough to find that many turns of one member's among a whole party's.
pub(super) const DATES_LOOKED_AT: usize = 2 * DATES_PLANNED * rules::party::MOST_MEMBERS;

/// The rings at one time of day: each one's day, and the due date that it is about.
type Rings = BTreeMap<NaiveDate, Option<NaiveDate>>;

impl AccountTransaction<'_> {
    /// An alarm for each time of day at which the task reminds. `is_answered` says whether it was done on a day.
    pub fn reminders_of(
        &self,
        task: &Task,
        today: NaiveDate,
        is_answered: impl Fn(NaiveDate) -> bool,
        locale: Option<Locale>,
    ) -> Vec<Alarm> {
        let (details, is_habit, calendar) = (&task.details, task.kind() == Kind::Habit, self.calendar());
        let mut by_time = BTreeMap::<NaiveTime, Rings>::new();
        for reminder in &details.reminders {
            if let Reminder::At(at) = reminder {
                let day = calendar.day_of(*at);
                if !is_answered(day) && task.rings_for(task.due(day)) {
                    by_time.entry(at.time()).or_default().insert(day, task.due(today));
                }
                continue;
            }
            let ring_for = |due: NaiveDate| {
                // A habit's date is a day of the journal, whose times may fall on the calendar's next date.
                let time = details.due_time.unwrap_or(Reminder::USUAL_TIME);
                let date = if is_habit { calendar.date_of(due, time) } else { due };
                let at = reminder.rings_at(date, Some(time));
                (at.time(), calendar.day_of(at), due)
            };
            let dates = details.timing.dates(if is_habit { today - Days::new(1) } else { today });
            let dates = dates.take(DATES_LOOKED_AT).filter(|date| task.rings_for(Some(*date)));
            let rings = dates.map(ring_for).skip_while(|(_, day, _)| *day + Days::new(1) < today).take(DATES_PLANNED);
            for (time, day, due) in rings {
                let is_the_alarm = day == due && details.alarms.contains(&time);
                if !(is_the_alarm || is_habit && is_answered(due)) {
                    by_time.entry(time).or_default().entry(day).or_insert(Some(due));
                }
            }
        }
        let alarm = |(time, rings): (NaiveTime, Rings)| {
            // Done ticks the day of the ring, which is wrong for a habit's reminder on the day before.
            let is_on_its_day = !is_habit || rings.iter().all(|(day, due)| Some(*day) == *due);
            let words = locale.map(|locale| NotificationText::of_reminder(task, &rings, locale)).unwrap_or_default();
            Alarm {
                actions: Action::buttons(
                    is_on_its_day && !task.is_event() && !task.is_limit(),
                    is_habit || task.is_event(),
                ),
                is_habit,
                today,
                last_day: None,
                listed: Some(rings.into_keys().collect()),
                ..self.one_day_alarm(Subject::Reminder(task.id), today - Days::new(1), time, words)
            }
        };
        by_time.into_iter().map(alarm).collect()
    }

    /// Makes the ring come again at `wanted`, or sooner for a habit. Returns when it will.
    pub fn snooze(&self, ring: Ring, wanted: DateTime<Utc>) -> Result<DateTime<Utc>> {
        let (now, calendar) = (self.now.at, self.calendar());
        let task = ring.subject.task().map(|id| self.store.task(id)).transpose()?.flatten();
        let until = match task {
            Some(habit) if habit.kind() == Kind::Habit => {
                let alarms = self.alarms(Locale::ENGLISH)?;
                let own = alarms.iter().filter(|alarm| alarm.subject.task() == Some(habit.id));
                let next = own.filter_map(|alarm| Some(alarm.instant(alarm.coming(now).next()?))).min();
                snooze::within_habit(wanted, now, next, calendar.end_of(ring.day))
            }
            // A mark is forgotten after a day, so a long snooze into another day is kept as a reminder.
            Some(mut task) if wanted - now > rules::alarms::SNOOZE && calendar.date_at(wanted) > ring.day => {
                let local = calendar.zone.local(wanted);
                let snoozed = Reminder::At(calendar.date_of(ring.day, ring.time).and_time(ring.time));
                task.details.reminders.retain(|reminder| *reminder != snoozed);
                task.details.reminders.push(Reminder::At(local.date().and_time(validate::whole_minute(local.time()))));
                task.details.reminders = Reminder::checked(&task.details.reminders)?;
                self.store.save_task(&task)?;
                return self.store.set_mark(ring, RingStatus::Skipped).map(|()| wanted);
            }
            _ => wanted,
        };
        self.store.set_mark(ring, RingStatus::snoozed(now, until)).map(|()| until)
    }
}
