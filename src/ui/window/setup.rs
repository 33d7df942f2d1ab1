//! The window's settings, and the page that goes into it.

use std::thread::{self, JoinHandle};

use dioxus::prelude::VirtualDom;
use rules::error::{Error, Result};
use text::message;

#[cfg(not(phone))]
use super::attention;
#[cfg(any(target_os = "ios", target_os = "linux"))]
use super::page_recovery;
use super::webview;
use crate::platform;
use crate::ui::backend::Backend;
use crate::ui::page;
use crate::ui::system_requests::SystemRequests;
#[cfg(not(phone))]
use crate::ui::words::text;

pub(super) fn new_page(backend: &Backend) -> VirtualDom {
    backend.new_page(SystemRequests(platform::carry_out), || {
        #[cfg(target_os = "ios")]
        platform::fill_the_screen(&webview::wry::WebViewExtIOS::webview(&webview::window().webview));
        #[cfg(any(target_os = "ios", target_os = "linux"))]
        page_recovery::watch();
    })
}

pub(super) fn config() -> Result<webview::Config> {
    let cannot_open = |cause: String| Error::refused(message!("error-window", detail = cause));
    // These are made on another core, while GTK starts.
    let html = thread::spawn(|| page::html(""));
    #[cfg(not(phone))]
    let icon = thread::spawn(crate::art::app_icon::picture);
    // Start GTK here to report a missing display as an error. The windowing library would panic.
    #[cfg(target_os = "linux")]
    gtk::init().map_err(|_| cannot_open(text!("cause-no-display")))?;

    // Disable the context menu in all builds, so that tests match a release. `forms.js` keeps it for text fields.
    let config = webview::Config::new().with_disable_context_menu(true);
    let config = config.with_custom_index(finished(html).map_err(cannot_open)?);
    #[cfg(not(phone))]
    let config = finished(icon).and_then(|icon| for_a_desktop(config, icon.scaled(3))).map_err(cannot_open)?;
    Ok(config)
}

fn finished<T>(thread: JoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

#[cfg(not(phone))]
fn for_a_desktop(config: webview::Config, icon: crate::art::Picture) -> Result<webview::Config, String> {
    let side = icon.width() as u32;
    let icon =
        webview::tao::window::Icon::from_rgba(icon.into_rgba(), side, side).map_err(|error| error.to_string())?;
    let window = webview::WindowBuilder::new()
        .with_window_icon(Some(icon))
        .with_title(text!("app-name"))
        .with_inner_size(webview::LogicalSize::new(390, 844))
        .with_min_inner_size(webview::LogicalSize::new(320, 360));
    let config = config.with_window(window).with_menu(None).with_on_window(|window, _| attention::set_window(window));
    // The web view's own files stay out of the journal's folder.
    Ok(match crate::paths::own_folders() {
        Ok(folders) => config.with_data_directory(folders.cache_dir()),
        Err(_) => config,
    })
}
