//! The least that a Dioxus window can be: one patch of colour. With a still copy of Today in it, it shows what
//! the web view takes for that screen, without any of our code.

use dioxus::desktop::{Config, LogicalSize, WindowBuilder};
use dioxus::prelude::*;

pub const AS_THE_EMPTY_WINDOW: &str = "HEROS_JOURNAL_BENCH_EMPTY";
pub const WITH_HTML: &str = "HEROS_JOURNAL_BENCH_HTML";

pub fn open() {
    // SAFETY: no other thread has started. The app has the same setting.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1)
    };
    let window = WindowBuilder::new().with_title("No Journal").with_inner_size(LogicalSize::new(390, 844));
    dioxus::LaunchBuilder::desktop().with_cfg(Config::new().with_window(window).with_menu(None)).launch(patch);
}

fn patch() -> Element {
    match std::env::var_os(WITH_HTML) {
        Some(file) => rsx! { div { dangerous_inner_html: std::fs::read_to_string(file).expect("the copy") } },
        // The health bar's red.
        None => rsx! { div { style: "height: 800px; background: #d6434a" } },
    }
}
