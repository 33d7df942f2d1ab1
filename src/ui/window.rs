//! Opens the window, on each kind of system.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::LazyLock;

#[cfg(feature = "desktop")]
use dioxus::desktop as webview;
#[cfg(not(feature = "desktop"))]
use dioxus::mobile as webview;
use dioxus::prelude::VirtualDom;
#[cfg(not(phone))]
pub(crate) use webview::tao::window::{UserAttentionType, Window};

use super::page;
use super::shell::{Start, root};
use super::worker::Worker;
use crate::clock::Clock;
use crate::error::{Error, Result};
use crate::journal::LazyJournal;
use crate::platform::{self, Ringer};
use crate::text::{Language, text};

/// Runs until the window closes, and then ends the process. It returns only if the window cannot open.
pub(crate) fn open_window(folder: PathBuf, clock: Clock) -> Error {
    #[cfg(target_os = "linux")]
    do_without_a_missing_graphics_card();
    // Until the journal has opened, and said what the user chose.
    Language::chosen_or_of_device(None).speak();
    match config() {
        Ok(config) => {
            let ringer = Ringer::start(LazyJournal::new(folder.clone(), clock));
            // The art is drawn and the journal opens while the web view starts.
            std::thread::spawn(|| LazyLock::force(&page::ART));
            let (worker, updates) = Worker::spawn(folder, clock, ringer.clone());
            worker.visit();
            let start = Start { worker, ringer, updates: Rc::new(RefCell::new(updates)) };
            webview::launch::launch_virtual_dom(VirtualDom::new_with_props(root, start), config)
        }
        Err(error) => error,
    }
}

/// WebKit would otherwise imitate one, which is far slower than drawing plainly.
#[cfg(target_os = "linux")]
fn do_without_a_missing_graphics_card() {
    const SETTING: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if std::env::var_os(SETTING).is_none() && !std::path::Path::new("/dev/dri").exists() {
        // SAFETY: the program has started no other thread yet.
        unsafe { std::env::set_var(SETTING, "1") };
    }
}

fn config() -> Result<webview::Config> {
    let cannot_open = |cause: String| Error::refused(text!("error-window", detail = cause));
    // Left to the windowing library, a missing display is a panic.
    #[cfg(target_os = "linux")]
    gtk::init().map_err(|_| cannot_open(text!("cause-no-display")))?;

    Ok(for_this_system(webview::Config::new().with_custom_index(page::html().map_err(cannot_open)?)))
}

#[cfg(not(phone))]
fn for_this_system(config: webview::Config) -> webview::Config {
    let window = webview::WindowBuilder::new()
        .with_title(text!("app-name"))
        .with_inner_size(webview::LogicalSize::new(390, 844))
        .with_min_inner_size(webview::LogicalSize::new(320, 360));
    let config = config.with_window(window).with_menu(None).with_on_window(|window, _| platform::set_window(window));
    // The web view's own files stay out of the journal's folder.
    match crate::cli::own_folders() {
        Ok(folders) => config.with_data_directory(folders.cache_dir()),
        Err(_) => config,
    }
}

#[cfg(phone)]
fn for_this_system(config: webview::Config) -> webview::Config {
    config.with_custom_event_handler(|event, _| {
        if let webview::tao::event::Event::Resumed = event {
            platform::tell(platform::Event::Returned);
        }
    })
}

/// What needs the web view to exist. Call it from the root component.
pub(super) fn prepare_web_view() {
    #[cfg(target_os = "ios")]
    platform::fill_the_screen(&webview::wry::WebViewExtIOS::webview(&webview::window().webview));
}
