//! Lets a thread sleep for hours and still be on time. Only Linux is asked: elsewhere the thread has to keep looking.

use std::io;
use std::path::Path;
use std::time::Duration;

/// A plain sleep would run on through a suspend, and miss a change of clock or zone.
pub(crate) struct Vigil {
    #[cfg(target_os = "linux")]
    timer: std::sync::Arc<std::os::fd::OwnedFd>,
}

#[cfg(target_os = "linux")]
impl Vigil {
    /// Calls `stir` when its time comes, when the clock or the zone is set, and when a file in the folder is written.
    /// It ends once that returns false.
    pub fn start(folder: Option<&Path>, stir: impl Fn() -> bool + Send + 'static) -> io::Result<Self> {
        use rustix::event::{PollFd, PollFlags, poll};
        use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
        use rustix::time::{TimerfdClockId, TimerfdFlags, timerfd_create};

        let timer = timerfd_create(TimerfdClockId::Realtime, TimerfdFlags::CLOEXEC | TimerfdFlags::NONBLOCK)?;
        let files = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK)?;
        // The zone is `localtime` there, a link that is replaced.
        for watched in folder.into_iter().chain([Path::new("/etc")]) {
            inotify::add_watch(&files, watched, WatchFlags::MODIFY | WatchFlags::CREATE | WatchFlags::MOVED_TO)?;
        }
        let vigil = Self { timer: timer.into() };
        let timer = vigil.timer.clone();
        std::thread::spawn(move || {
            loop {
                // A wait or a read that fails only makes the stir early. That is also how the clock's setting is told.
                _ = poll(&mut [PollFd::new(&*timer, PollFlags::IN), PollFd::new(&files, PollFlags::IN)], None);
                for source in [&*timer, &files] {
                    _ = rustix::io::read(source, &mut [0; 4096]);
                }
                if !stir() {
                    return;
                }
            }
        });
        Ok(vigil)
    }

    /// By the wall's clock, in place of any earlier time.
    pub fn stir_after(&self, wait: Duration) -> io::Result<()> {
        use rustix::time::{ClockId, Itimerspec, TimerfdTimerFlags, Timespec, clock_gettime, timerfd_settime};

        let at = clock_gettime(ClockId::Realtime) + Timespec::try_from(wait).map_err(io::Error::other)?;
        let flags = TimerfdTimerFlags::ABSTIME | TimerfdTimerFlags::CANCEL_ON_SET;
        timerfd_settime(&*self.timer, flags, &Itimerspec { it_interval: Timespec::default(), it_value: at })?;
        Ok(())
    }
}

#[cfg(not(target_os = "linux"))]
impl Vigil {
    pub fn start(_folder: Option<&Path>, _stir: impl Fn() -> bool) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn stir_after(&self, _wait: Duration) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
