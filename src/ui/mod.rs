//! The window. A component draws a view and sends commands; the journal lives on the worker's thread.

mod bridge;
mod draft;
mod format;
mod hero;
mod lists;
mod page;
mod settings;
mod shell;
mod state;
#[cfg(test)]
mod tests;
mod today;
mod welcome;
mod widgets;
mod worker;

use std::path::PathBuf;

#[cfg(feature = "desktop")]
use dioxus::desktop as webview;
#[cfg(not(feature = "desktop"))]
use dioxus::mobile as webview;
use dioxus::prelude::VirtualDom;

use crate::clock::Clock;
use crate::error::{Error, Result};
use crate::text::text;

/// Runs until the window closes, and then ends the process. It returns only if the window cannot open.
pub(crate) fn open_window(folder: PathBuf, clock: Clock) -> Error {
    match config() {
        Ok(config) => {
            let dom =
                VirtualDom::new_with_props(shell::Root, shell::RootProps { start: worker::Start::new(folder, clock) });
            webview::launch::launch_virtual_dom(dom, config)
        }
        Err(error) => error,
    }
}

fn config() -> Result<webview::Config> {
    let cannot_open = |cause: String| Error::refused(text!("error-window", detail = cause));
    // Left to the windowing library, a missing display is a panic.
    #[cfg(all(target_os = "linux", feature = "desktop"))]
    gtk::init().map_err(|_| cannot_open(text!("cause-no-display")))?;

    let config = webview::Config::new().with_custom_index(page::html().map_err(cannot_open)?);
    #[cfg(feature = "desktop")]
    let config = phone_sized(config);
    Ok(config)
}

#[cfg(feature = "desktop")]
fn phone_sized(config: webview::Config) -> webview::Config {
    let window = webview::WindowBuilder::new()
        .with_title(text!("app-name"))
        .with_inner_size(webview::LogicalSize::new(390, 844))
        .with_min_inner_size(webview::LogicalSize::new(320, 360));
    let config = config.with_window(window).with_menu(None);
    // The web view's own files stay out of the journal's folder.
    match directories::ProjectDirs::from("", "", "heros-journal") {
        Some(folders) => config.with_data_directory(folders.cache_dir()),
        None => config,
    }
}
