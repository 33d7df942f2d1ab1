//! The focus timer. It belongs to this device, and its time goes into the ledger when it ends.

use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};
use rules::alarms::{Alarm, NotificationText, Ring, RingStatus, Subject};
use rules::error::Result;
use rules::hero::Change;
use rules::hero::camp::CampChange;
use rules::ledger::Entry;
use rules::planner::{TaskId, validate};
use serde::{Deserialize, Serialize};
use text::Locale;

use super::AccountTransaction;

const TIMER: &str = "focus";
const LENGTH: &str = "focus-minutes";
const FIRST_LENGTH: u32 = 25;
const LONGEST: u32 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FocusCommand {
    /// Starts it for as long as last time. One that is running is stopped first.
    Start(TaskId),
    /// Changes the running timer's whole length.
    SetMinutes(u32),
    /// Logs the whole minutes so far, or clears a timer that has ended.
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FocusTimer {
    pub task: TaskId,
    pub title: String,
    pub began: DateTime<Utc>,
    pub minutes: u32,
    /// Whether it has ended, and its time is in the ledger.
    pub is_over: bool,
    /// The day and time that name its ring.
    ring: (NaiveDate, NaiveTime),
}

impl FocusTimer {
    pub fn ends(&self) -> DateTime<Utc> {
        self.began + TimeDelta::minutes(self.minutes.into())
    }

    pub(super) fn is_due(&self, now: DateTime<Utc>) -> bool {
        !self.is_over && self.ends() <= now
    }
}

impl AccountTransaction<'_> {
    pub fn focus_timer(&self) -> Result<Option<FocusTimer>> {
        self.store.draft(TIMER)
    }

    pub fn run_focus_command(&self, command: FocusCommand) -> Result<()> {
        match (command, self.focus_timer()?) {
            (FocusCommand::Start(id), old) => {
                let title = self.task(id)?.details.title;
                old.into_iter().try_for_each(|old| self.stop_focus(&old))?;
                let time = validate::whole_minute(self.now.zone.local(self.now.at).time());
                let ring = (self.doubted_date()?.unwrap_or(self.day()), time);
                let minutes = self.store.draft(LENGTH)?.unwrap_or(FIRST_LENGTH);
                self.set_focus(&FocusTimer { task: id, title, began: self.now.at, minutes, is_over: false, ring })
            }
            (FocusCommand::SetMinutes(minutes), Some(timer)) if !timer.is_over => {
                let minutes = minutes.clamp(1, LONGEST);
                self.store.set_draft(LENGTH, Some(minutes))?;
                // A shorter length does not take away the time that has been spent.
                self.set_focus(&FocusTimer { minutes: minutes.max(self.minutes_so_far(&timer)), ..timer })
            }
            (FocusCommand::Stop, Some(timer)) => self.stop_focus(&timer),
            _ => Ok(()),
        }
    }

    fn focus_ring(&self, timer: &FocusTimer) -> Ring {
        Ring { account: self.account.id, subject: Subject::Focus, day: timer.ring.0, time: timer.ring.1 }
    }

    /// It rings as a snoozed alarm does, at an instant, so a change of time zone does not move it.
    fn set_focus(&self, timer: &FocusTimer) -> Result<()> {
        self.store.set_mark(self.focus_ring(timer), RingStatus::snoozed(timer.began, timer.ends()))?;
        self.store.set_draft(TIMER, Some(timer))
    }

    fn stop_focus(&self, timer: &FocusTimer) -> Result<()> {
        if !timer.is_over {
            self.log_focus(timer)?;
        }
        self.store.set_draft(TIMER, None::<()>)
    }

    fn minutes_so_far(&self, timer: &FocusTimer) -> u32 {
        u32::try_from((self.now.at - timer.began).num_minutes()).unwrap_or(0).min(timer.minutes)
    }

    fn log_focus(&self, timer: &FocusTimer) -> Result<()> {
        let (title, minutes) = (timer.title.clone(), self.minutes_so_far(timer));
        if minutes == 0 {
            return Ok(());
        }
        let strikes = self.ledger_state()?.protection.paused_since.is_none();
        self.record(self.day(), &Entry::Hero(Change::Camp(CampChange::Focused { title, minutes, strikes })))
    }

    /// Call it before ending days, so that the time goes to the day on which it was spent.
    pub fn end_focus_if_due(&self) -> Result<()> {
        let Some(timer) = self.focus_timer()?.filter(|timer| timer.is_due(self.now.at)) else { return Ok(()) };
        self.log_focus(&timer)?;
        self.store.set_draft(TIMER, Some(FocusTimer { is_over: true, ..timer }))
    }

    pub fn focus_alarm(&self, today: NaiveDate, locale: Locale) -> Result<Option<Alarm>> {
        Ok(self.focus_timer()?.map(|FocusTimer { title, ring: (day, time), .. }| Alarm {
            today,
            ..self.one_day_alarm(Subject::Focus, day, time, NotificationText::of_focus(&title, locale))
        }))
    }
}
