//! Builds an account's alarms from its tasks, its ledger and its marks (rung, snoozed or skipped).

use std::collections::BTreeMap;

use chrono::{DateTime, Days, FixedOffset, NaiveDate, NaiveTime};
use rules::alarms::{Action, Alarm, NotificationText, Plan, Ring, RingStatus, Subject};
use rules::error::Result;
use rules::hero::Kind;
use rules::ledger::{self, Effect, Entry, Midnight};
use rules::planner::{Quota, Task, TaskId, TimeState};
use rules::points::Points;
use text::Locale;

use super::account_transaction::Rings;
use super::progress::Progress;
use super::reminders::{DATES_LOOKED_AT, DATES_PLANNED};
use super::{AccountTransaction, Journal};

impl Journal {
    /// When each task of the open account rings next, in local time. Tasks with no coming alarm are left out.
    #[doc(hidden)]
    pub fn next_alarms(&self) -> Result<BTreeMap<TaskId, DateTime<FixedOffset>>> {
        self.read_account(|transaction| {
            let mut next = BTreeMap::new();
            for alarm in transaction.alarms(Locale::ENGLISH)? {
                if let (Some(id), Some(at)) = (alarm.subject.task(), alarm.next(transaction.now.at)) {
                    let at = at.with_timezone(&transaction.now.zone.offset_at(at));
                    next.entry(id).and_modify(|soonest| *soonest = at.min(*soonest)).or_insert(at);
                }
            }
            Ok(next)
        })
    }
}

impl AccountTransaction<'_> {
    /// The day to work out alarms for. It follows the clock even if a full disk kept the last day from ending, or the
    /// clock looks wrong, because a day without alarms could mean a missed medicine.
    fn alarm_day(&self) -> Result<NaiveDate> {
        Ok(self.doubted_date()?.unwrap_or(self.day().max(self.clock_date())))
    }

    pub fn alarms(&self, locale: Locale) -> Result<Vec<Alarm>> {
        let mut alarms = self.task_alarms(Some(locale))?;
        alarms.extend(self.evening_alarms(locale)?);
        self.complete(alarms, &self.store.marks()?, locale)
    }

    /// Adds the test alarms and the focus timer's, and gives each alarm its marks.
    fn complete(&self, mut alarms: Vec<Alarm>, marks: &[(Ring, RingStatus)], locale: Locale) -> Result<Vec<Alarm>> {
        let tests = marks.iter().filter(|(ring, _)| ring.subject == Subject::Test);
        let today = self.alarm_day()?;
        alarms.extend(tests.map(|(ring, _)| Alarm {
            actions: Action::FOR_A_TEST,
            today,
            ..self.one_day_alarm(Subject::Test, ring.day, ring.time, NotificationText::of_test(locale))
        }));
        alarms.extend(self.focus_alarm(today, locale)?);
        for alarm in &mut alarms {
            let own = marks.iter().filter(|(ring, _)| *ring == alarm.ring(ring.day));
            alarm.marks = own.map(|(ring, mark)| (ring.day, *mark)).collect();
        }
        Ok(alarms)
    }

    pub fn due_rings(&self, rings: Rings) -> Result<Vec<Ring>> {
        // This runs twice per command, so tonight's damage is only worked out if the evening reminder could be due.
        let (marks, day) = (self.store.marks()?, self.alarm_day()?);
        let could_be_due = self.account.evening_reminder.is_some_and(|time| {
            let ring = Ring { account: self.account.id, subject: Subject::Evening, day, time };
            self.calendar().instant_of(day, time) <= self.now.at && marks.iter().all(|(other, _)| *other != ring)
        });
        let mut alarms = if rings == Rings::All { self.task_alarms(None)? } else { Vec::new() };
        if could_be_due {
            alarms.extend(self.evening_alarms(Locale::ENGLISH)?);
        }
        Ok(Plan::due_rings(&self.complete(alarms, &marks, Locale::ENGLISH)?, self.now.at))
    }

    /// Skips alarms that the user's change made overdue. For example, an 08:00 alarm added at 09:00 is silent today.
    pub fn skip_newly_due(&self, rings: Rings, due_before: &[Ring]) -> Result<()> {
        let mut made_due = self.due_rings(rings)?.into_iter().filter(|ring| !due_before.contains(ring));
        made_due.try_for_each(|ring| self.store.set_mark(ring, RingStatus::Skipped))
    }

    pub fn one_day_alarm(&self, subject: Subject, day: NaiveDate, time: NaiveTime, words: NotificationText) -> Alarm {
        Alarm {
            account: self.account.id,
            subject,
            time,
            words,
            actions: &[],
            rings_until_answered: false,
            is_habit: false,
            calendar: self.calendar(),
            today: self.day().max(self.clock_date()),
            first_day: day,
            last_day: Some(day),
            schedule: None,
            listed: None,
            answered: Vec::new(),
            marks: BTreeMap::new(),
        }
    }

    /// A task rings on each day that it is on Today, until it is done or skipped. An event rings only on its dates.
    /// With no `locale`, the alarms get no words, which take longer to make than all the rest.
    fn task_alarms(&self, locale: Option<Locale>) -> Result<Vec<Alarm>> {
        let (mut tasks, today, mut alarms) = (self.store.tasks_with_alarms()?, self.alarm_day()?, Vec::new());
        tasks.retain(|task| task.sharing.iter().all(|sharing| sharing.is_accepted() && sharing.is_ever_own()));
        let (yesterday, is_doubted, calendar) = (today - Days::new(1), today < self.day(), self.calendar());
        let from = if is_doubted { self.day() } else { yesterday };
        let mut lines = if tasks.is_empty() { Vec::new() } else { self.store.ledger_rows_of_tasks_from(from)? };
        if is_doubted {
            lines.iter_mut().for_each(|line| line.day = calendar.date_at(line.at));
        }
        let ledger_state =
            tasks.iter().any(|task| task.quota(today).is_some()).then(|| self.ledger_state()).transpose()?;
        for task in &tasks {
            let is_settled = |quota: &Quota| ledger_state.as_ref().is_some_and(|now| now.is_settled(task.id, *quota));
            let settled = task.quota(today).filter(|quota| !is_doubted && is_settled(quota));
            let (is_habit, by_the_clock) =
                (task.kind() == Kind::Habit, is_doubted.then(|| task.begun_by(today, self.day())).flatten());
            let [before, now] = [yesterday, today].map(|day| Progress::of(task.id, day, &lines));
            let is_answered = |day: NaiveDate| {
                let is_over = |progress: &Progress| progress.is_done || progress.is_skipped;
                day <= today && is_over(&now)
                    || day == yesterday && is_over(&before)
                    || settled.is_some_and(|quota| day <= quota.last)
            };
            alarms.extend(self.reminders_of(task, today, is_answered, locale));
            let Some(due) = task.details.timing.due else { continue };
            let takes_turns = task.sharing.iter().any(|sharing| sharing.people.len() > 1);
            if takes_turns && !is_habit && !task.is_event() && !task.rings_for(Some(due)) {
                continue;
            }
            for (place, time) in self.calendar().in_order(&task.details.alarms).into_iter().enumerate() {
                // Answering today's alarm also answers yesterday's.
                let answered = match (before.answers(time) || before.is_skipped, now.answers(time) || now.is_skipped) {
                    (_, true) => vec![yesterday, today],
                    (true, false) => vec![yesterday],
                    (false, false) => Vec::new(),
                };
                // A task uses the calendar date: "10 January at 04:30" rings on the 10th, even if the day starts later.
                let own_day = if is_habit { due } else { calendar.day_of(due.and_time(time)) };
                let first_day = match (settled, &by_the_clock) {
                    (Some(quota), _) => quota.last + Days::new(1),
                    (_, Some(_)) => today,
                    _ if is_doubted => own_day,
                    _ => own_day.max(task.added_on.min(self.clock_date())),
                };
                let is_overdue_later = !is_habit && !task.is_event();
                let days = is_overdue_later.then_some((own_day, today));
                let words =
                    locale.map(|locale| NotificationText::of_task(task, time, place, days, locale)).unwrap_or_default();
                let dates = task.details.timing.dates(if is_habit { yesterday } else { today });
                let dates = dates.take(DATES_LOOKED_AT).filter(|date| task.rings_for(Some(*date)));
                let days = dates.map(|date| if is_habit { date } else { calendar.day_of(date.and_time(time)) });
                alarms.push(Alarm {
                    actions: Action::buttons(!task.is_event() && !task.is_limit(), is_habit || task.is_event()),
                    listed: (task.is_event() || is_habit && takes_turns).then(|| days.take(DATES_PLANNED).collect()),
                    rings_until_answered: task.details.rings_until_answered,
                    is_habit,
                    today,
                    last_day: None,
                    schedule: by_the_clock.clone().or(task.details.timing.of_habit().cloned()).filter(|_| !takes_turns),
                    answered,
                    ..self.one_day_alarm(Subject::Task(task.id), first_day, time, words)
                });
            }
        }
        Ok(alarms)
    }

    /// The evening reminders for today and tomorrow, if unticked tasks would cost health on those nights.
    fn evening_alarms(&self, locale: Locale) -> Result<Vec<Alarm>> {
        let Some(time) = self.account.evening_reminder else { return Ok(Vec::new()) };
        let (today, tasks) = (self.day().max(self.clock_date()), self.store.tasks_open_on(self.day())?);
        let (mut ledger_state, mut alarms) = (self.ledger_state()?, Vec::new());
        for day in ledger::nights_that_count(self.day(), today + Days::new(2), &tasks) {
            // Nothing can be done about a limit that has been passed, so it is left out.
            let midnight = Midnight { limits: Vec::new(), ..ledger::midnight(day, &tasks, self.account.day_start) };
            let Effect::Night(night) = ledger_state.apply(day, &Entry::Midnight(midnight)) else { continue };
            let wounds: BTreeMap<_, _> = night
                .misses
                .iter()
                .filter(|miss| miss.damage > Points::ZERO)
                .map(|miss| (miss.task, miss.damage))
                .collect();
            if day >= today && !wounds.is_empty() {
                // Past the balanced cap, a miss costs nothing by itself, but is still to do.
                let is_capped =
                    |id| night.is_capped && night.misses.iter().any(|miss| miss.task == id && !miss.overdue);
                let hurting = tasks.iter().filter(|task| wounds.contains_key(&task.id) || is_capped(task.id));
                let (lines, at) = (self.store.ledger_rows_between(day, day)?, self.calendar().instant_of(day, time));
                let has_only_missed_times = |task: &&Task| {
                    let times = Progress::of(task.id, day, &lines).times(task, self.calendar(), day, at);
                    !times.is_empty() && times.iter().all(|(_, state)| *state != TimeState::Open)
                };
                let (missed, open): (Vec<_>, Vec<_>) = hurting.partition(has_only_missed_times);
                let titles = [open, missed].map(|tasks| tasks.iter().map(|task| task.details.title.as_str()).collect());
                let (damage, faints) = (wounds.into_values().sum(), night.faint.is_some());
                let words = NotificationText::of_evening(damage, faints, &titles, self.account.day_start, locale);
                alarms.push(self.one_day_alarm(Subject::Evening, day, time, words));
            }
        }
        Ok(alarms)
    }
}
