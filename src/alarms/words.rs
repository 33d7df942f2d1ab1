//! What a notification says. It is plain text on every platform.

use chrono::NaiveTime;

use crate::error::excerpt;
use crate::planner::Task;
use crate::points::Points;
use crate::text::{Conventions, at_least_one, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Words {
    pub title: String,
    pub body: String,
    /// For a ring that comes well after its time.
    pub late_body: String,
}

/// How many titles the evening reminder lists.
const NAMED: usize = 4;

impl Words {
    /// They hold nothing that changes from day to day, since iOS repeats them with no code running.
    pub fn of_task(task: &Task, time: NaiveTime, place: usize, device: Conventions) -> Self {
        let comment = task.details.notes.lines().map(str::trim).find(|line| !line.is_empty()).map(excerpt);
        let count =
            (task.ticks_needed() > 1).then(|| text!("alarm-place", place = place + 1, count = task.ticks_needed()));
        let body = |when: String| {
            [Some(when), count.clone(), comment.clone()].into_iter().flatten().collect::<Vec<_>>().join(" · ")
        };
        Self {
            title: task.details.title.clone(),
            body: body(device.time(time)),
            late_body: body(text!("alarm-late", time = device.time(time))),
        }
    }

    pub fn of_evening(
        damage: Points,
        faints: bool,
        titles: &[&str],
        day_start: NaiveTime,
        device: Conventions,
    ) -> Self {
        let named: Vec<_> = titles.iter().take(NAMED).map(|title| excerpt(title)).collect();
        let body = text!("evening-body", titles = named.join(", "), more = titles.len().saturating_sub(NAMED));
        let when = if day_start == NaiveTime::MIN { text!("evening-midnight") } else { device.time(day_start) };
        let title = text!("evening-title", faints = faints.to_string(), damage = at_least_one(damage), when = when);
        Self::plain(title, body)
    }

    pub fn of_test() -> Self {
        Self::plain(text!("alarm-test-title"), text!("alarm-test-body"))
    }

    #[cfg(any(test, target_os = "ios"))]
    pub(super) fn of_last_planned() -> Self {
        Self::plain(text!("alarm-refresh-title"), text!("alarm-refresh-body"))
    }

    fn plain(title: String, body: String) -> Self {
        Self { title, late_body: body.clone(), body }
    }

    /// Says whose it is, on a device that several share.
    pub fn for_account(self, name: &str) -> Self {
        Self {
            title: self.title,
            body: format!("{name} · {}", self.body),
            late_body: format!("{name} · {}", self.late_body),
        }
    }
}
