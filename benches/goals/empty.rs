//! The least that a Dioxus window can be: one patch of colour. With a few words in it, it shows what any app must pay.

use dioxus::desktop::{Config, LogicalSize, WindowBuilder};
use dioxus::prelude::*;

pub const AS_THE_EMPTY_WINDOW: &str = "HEROS_JOURNAL_BENCH_EMPTY";
pub const WITH_WORDS: &str = "HEROS_JOURNAL_BENCH_WORDS";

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
    rsx! {
        // The health bar's red.
        div { style: "height: 800px; background: #d6434a",
            if std::env::var_os(WITH_WORDS).is_some() {
                h1 { "Today" }
                button { "Buy milk" }
                input { placeholder: "Add a task" }
            }
        }
    }
}
