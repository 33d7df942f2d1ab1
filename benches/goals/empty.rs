//! The least that a Dioxus window can be: one patch of colour.

use dioxus::desktop::{Config, LogicalSize, WindowBuilder};
use dioxus::prelude::*;

pub const AS_THE_EMPTY_WINDOW: &str = "HEROS_JOURNAL_BENCH_EMPTY";

pub fn open() {
    let window = WindowBuilder::new().with_title("No Journal").with_inner_size(LogicalSize::new(390, 844));
    dioxus::LaunchBuilder::desktop().with_cfg(Config::new().with_window(window).with_menu(None)).launch(patch);
}

fn patch() -> Element {
    // The health bar's red.
    rsx! { div { style: "height: 800px; background: #d6434a" } }
}
