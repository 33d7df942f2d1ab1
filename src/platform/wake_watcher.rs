//! Wakes a thread on time after a long sleep. Linux only: on other desktops the thread has to look at the clock.

use std::io;
use std::time::Duration;

/// A timer that follows the real clock. A plain sleep would be late after a suspend, and miss clock or zone changes.
pub(crate) struct WakeWatcher {
    #[cfg(target_os = "linux")]
    timer: std::sync::Arc<std::os::fd::OwnedFd>,
}

#[cfg(target_os = "linux")]
impl WakeWatcher {
    /// Calls `wake` when the timer fires, and when the clock or zone changes. Stops once `wake` returns false.
    pub fn start(wake: impl Fn() -> bool + Send + 'static) -> io::Result<Self> {
        use rustix::event::{PollFd, PollFlags, poll};
        use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
        use rustix::time::{TimerfdClockId, TimerfdFlags, timerfd_create};

        let timer = timerfd_create(TimerfdClockId::Realtime, TimerfdFlags::CLOEXEC | TimerfdFlags::NONBLOCK)?;
        let files = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK)?;
        // Watch /etc because changing the time zone replaces the link /etc/localtime.
        inotify::add_watch(&files, "/etc", WatchFlags::MODIFY | WatchFlags::CREATE | WatchFlags::MOVED_TO)?;
        let watcher = Self { timer: timer.into() };
        let timer = watcher.timer.clone();
        super::threads::start_thread("clock", move || {
            loop {
                // Ignore errors: they only call `wake` early. A clock change is also reported as a read error.
                _ = poll(&mut [PollFd::new(&*timer, PollFlags::IN), PollFd::new(&files, PollFlags::IN)], None);
                for source in [&*timer, &files] {
                    _ = rustix::io::read(source, &mut [0; 4096]);
                }
                if !wake() {
                    return;
                }
            }
        });
        Ok(watcher)
    }

    /// Sets the timer to fire after `wait` by the real clock, replacing any earlier time.
    pub fn wake_after(&self, wait: Duration) -> io::Result<()> {
        use rustix::time::{ClockId, Itimerspec, TimerfdTimerFlags, Timespec, clock_gettime, timerfd_settime};

        let at = clock_gettime(ClockId::Realtime) + Timespec::try_from(wait).map_err(io::Error::other)?;
        let flags = TimerfdTimerFlags::ABSTIME | TimerfdTimerFlags::CANCEL_ON_SET;
        timerfd_settime(&*self.timer, flags, &Itimerspec { it_interval: Timespec::default(), it_value: at })?;
        Ok(())
    }
}

#[cfg(not(target_os = "linux"))]
impl WakeWatcher {
    pub fn start(_wake: impl Fn() -> bool) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn wake_after(&self, _wait: Duration) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
