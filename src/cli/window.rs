//! Opens the window, or hands a link to the one that is open.

#[cfg(not(all(phone, feature = "window")))]
use {journal::Clock, std::path::PathBuf};

#[cfg(feature = "window")]
pub(super) use crate::ui::open_window as open;

#[cfg(not(feature = "window"))]
pub(super) fn open(_: PathBuf, _: Clock) -> rules::error::Error {
    rules::error::Error::refused(text::message!("error-no-window"))
}

#[cfg(not(phone))]
pub(super) fn follow_link(link: &str, folder: PathBuf, clock: Clock) -> rules::error::Result<()> {
    crate::link::Link::read(link)?;
    let is_running = crate::link_inbox::is_app_running(&folder)?;
    if is_running || cfg!(feature = "window") {
        crate::link_inbox::leave(&folder, link)?;
    }
    if is_running { Ok(()) } else { Err(open(folder, clock)) }
}
