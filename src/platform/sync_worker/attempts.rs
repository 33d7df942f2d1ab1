//! When to try a place next, and whether its failure has lasted long enough to be shown.

use std::time::{Duration, Instant};

use rules::error::Error;

/// The wait after a first failure. It doubles with each one, up to `LONGEST_RETRY`.
const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// One failure may be a file that a sync program was just moving.
const FAILURES_BEFORE_TELLING: u32 = 2;
/// A sync program brings several files at a time. This is the wait for the rest.
const ARRIVAL: Duration = Duration::from_millis(400);
/// While the app is in use, a last look that is older than this is repeated.
pub(super) const STALE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Attempts {
    /// `None` if one is due now.
    last: Option<Instant>,
    /// From the last one until the next. `None` if it waits for news.
    pause: Option<Duration>,
    failures: u32,
    last_failure: Option<Error>,
}

impl Attempts {
    pub fn make_due(&mut self) {
        self.last = None;
    }

    /// A change goes at once, unless the place is failing.
    pub fn note_change(&mut self) {
        self.last.take_if(|_| self.failures == 0);
    }

    /// A drive on a network reports no changes, so a place that waits for news is also read while the app is in use.
    pub fn note_use(&mut self) {
        self.last.take_if(|last| self.pause.is_none() && last.elapsed() > STALE);
    }

    /// A failed write changes the folder too, so a failing place is not tried again at once.
    pub fn note_new_files(&mut self) {
        let soon = self.last.map_or(Duration::ZERO, |last| last.elapsed()) + ARRIVAL;
        let soon = if self.failures == 0 { soon } else { soon.max(STALE) };
        self.pause = Some(self.pause.map_or(soon, |pause| pause.min(soon)));
    }

    pub fn wait(&self) -> Duration {
        let until_next = |last: Instant| self.pause.map_or(Duration::MAX, |pause| pause.saturating_sub(last.elapsed()));
        self.last.map_or(Duration::ZERO, until_next)
    }

    /// `interval` is how often the place must be asked, if it cannot say that it has changed.
    pub fn note(&mut self, failure: Option<&Error>, interval: Option<Duration>) {
        self.failures = failure.map_or(0, |_| self.failures.saturating_add(1));
        self.last_failure = failure.cloned();
        (self.last, self.pause) = (Some(Instant::now()), pause_after(self.failures).or(interval));
    }

    /// Being offline is never one.
    pub fn lasting_failure(&self) -> Option<Error> {
        self.last_failure.clone().filter(|error| self.failures >= FAILURES_BEFORE_TELLING && !sync::is_offline(error))
    }
}

fn pause_after(failures: u32) -> Option<Duration> {
    failures.checked_sub(1).map(|earlier| (FIRST_RETRY * (1 << earlier.min(10))).min(LONGEST_RETRY))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failing_place_is_tried_less_and_less_often() {
        assert_eq!([1, 2, 5, 6, 999].map(|failures| pause_after(failures).unwrap().as_secs()), [2, 4, 32, 60, 60]);
    }

    #[test]
    fn a_folder_waits_for_new_files_or_for_the_user() {
        let looked = |seconds_ago| Attempts {
            last: Some(Instant::now() - Duration::from_secs(seconds_ago)),
            ..Attempts::default()
        };
        let after = |mut attempts: Attempts, news: fn(&mut Attempts)| {
            news(&mut attempts);
            attempts.wait()
        };
        assert_eq!(looked(20).wait(), Duration::MAX);
        assert_eq!([0, 20].map(|ago| after(looked(ago), Attempts::note_use)), [Duration::MAX, Duration::ZERO]);
        assert!(after(looked(20), Attempts::note_new_files) <= ARRIVAL);
    }

    #[test]
    fn only_a_second_failure_is_told_and_being_offline_never_is() {
        let (full, offline, mut attempts) =
            (sync::failure("Drive", "it is full".to_owned()), sync::nobody_near(), Attempts::default());
        let told = [Some(&full), Some(&full), None, Some(&offline), Some(&offline)].map(|failure| {
            attempts.note(failure, None);
            attempts.lasting_failure()
        });
        assert_eq!(told, [None, Some(full), None, None, None]);
    }
}
