//! Opens the window, on each kind of system.

#[cfg(not(phone))]
mod attention;
#[cfg(any(target_os = "ios", target_os = "linux"))]
mod page_recovery;
mod setup;
mod webview;

use std::path::PathBuf;

use journal::Clock;
use rules::error::Error;
use webview::tao::event::Event;

use self::setup::{config, new_page};
use super::backend::Backend;

/// Runs until the window closes, and then ends the process. It returns only if the window cannot open.
pub(crate) fn open_window(folder: PathBuf, clock: Clock) -> Error {
    #[cfg(target_os = "linux")]
    do_without_a_missing_graphics_card();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    share_one_heap();
    let config = match config() {
        Ok(config) => config,
        Err(error) => return error,
    };
    #[cfg(not(phone))]
    crate::platform::ring_through_the_system(attention::give);
    let backend = Backend::start(folder, clock);
    let page = new_page(&backend);
    // iOS may start the app in the background, so there a visit counts only when the app comes to the front.
    if !cfg!(target_os = "ios") {
        backend.worker.visit();
    }
    #[cfg(target_os = "ios")]
    let config = {
        // Making the loop declares the app's delegate, which must have all its methods before the loop runs.
        let event_loop = webview::tao::event_loop::EventLoopBuilder::with_user_event().build();
        crate::platform::answer_quick_actions();
        config.with_event_loop(event_loop)
    };
    let config = config.with_custom_event_handler(move |event, _| {
        if cfg!(phone) && matches!(event, Event::Resumed) {
            backend.worker.visit();
        }
        if let Event::Opened { urls } = event {
            urls.iter().for_each(|link| crate::platform::tell(crate::platform::Event::Link(link.to_string())));
        }
        #[cfg(any(target_os = "ios", target_os = "linux"))]
        page_recovery::follow(event, &backend, |backend| Ok((new_page(backend), setup::config()?)));
    });
    webview::launch::launch_virtual_dom(page, config)
}

/// Turns off WebKit's GPU renderer if there is no graphics card. Emulating one is much slower than plain drawing.
#[cfg(target_os = "linux")]
fn do_without_a_missing_graphics_card() {
    const SETTING: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if std::env::var_os(SETTING).is_none() && !std::path::Path::new("/dev/dri").exists() {
        // SAFETY: the program has started no other thread yet.
        unsafe { std::env::set_var(SETTING, "1") };
    }
}

/// glibc gives each thread a heap of its own. Ours mostly sleep, and each would keep the memory that it has freed.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn share_one_heap() {
    // SAFETY: the program has started no other thread yet.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
}
