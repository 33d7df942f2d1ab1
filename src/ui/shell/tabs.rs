//! The tab bar, and the page of the open tab.

use dioxus::prelude::*;

use crate::ui::adventure::{self, AdventurePage};
use crate::ui::bridge;
use crate::ui::hero::HeroPage;
use crate::ui::journal::{self, JournalPage};
use crate::ui::sheet::{Tab, View};
use crate::ui::state::{App, use_app};
use crate::ui::today::TodayPage;
use crate::ui::widgets::{Glyph, Icon};
use crate::ui::words::text;

/// Today stays in the page behind the other tabs, so that it comes back at once, and scrolled as it was left.
#[component]
pub(super) fn TabPages(is_in_a_game: bool) -> Element {
    let other = match (use_app().tab)() {
        Tab::Today => None,
        Tab::Hero => Some(rsx! { HeroPage {} }),
        Tab::Adventure => Some(rsx! { AdventurePage {} }),
        Tab::Journal => Some(rsx! { JournalPage {} }),
    };
    let today_class = if other.is_none() { "tab-page shown" } else { "tab-page unshown" };
    rsx! {
        // Before Today, so that a script finds the shown page first.
        if let Some(page) = other {
            div { class: "tab-page shown", {page} }
        }
        // A game's frames are quicker in a small page.
        if !is_in_a_game {
            div { class: today_class, TodayPage {} }
        }
    }
}

/// Reads what a tab opens with, while the finger is still on it.
pub(super) fn read_ahead(app: App, tab: Tab) {
    match tab {
        _ if tab == *app.tab.peek() => {}
        Tab::Adventure => _ = spawn(adventure::read_ahead(app)),
        Tab::Journal => _ = spawn(journal::read_ahead(app)),
        Tab::Today | Tab::Hero => {}
    }
}

#[component]
pub(super) fn TabBar() -> Element {
    let mut app = use_app();
    let free_points = use_memo(move || app.hero.read().free_points());
    let mut open = move |tab| {
        // A second tap on Today leaves the calendar or a list, and goes to the top.
        if tab == Tab::Today && *app.tab.peek() == tab {
            app.rows.go_to(View::Today);
            bridge::scroll_to_top();
        }
        app.tab.set(tab);
    };
    let tabs = [
        (Tab::Today, Glyph::Today, text!("tab-today")),
        (Tab::Hero, Glyph::Helmet, text!("tab-hero")),
        (Tab::Adventure, Glyph::Map, text!("tab-adventure")),
        (Tab::Journal, Glyph::Book, text!("tab-journal")),
    ];
    rsx! {
        nav { class: "tabs",
            for (tab, glyph, name) in tabs {
                button {
                    aria_current: ((app.tab)() == tab).then_some("page"),
                    aria_describedby: (tab == Tab::Hero && free_points() > 0).then_some("points-waiting"),
                    "data-tab": "{tab:?}",
                    "data-opens": true,
                    onclick: move |_| open(tab),
                    span { class: "tab-icon",
                        Icon { glyph }
                        if tab == Tab::Hero && free_points() > 0 {
                            i { class: "dot" }
                        }
                    }
                    "{name}"
                }
            }
            span { id: "points-waiting", hidden: true, {text!("points-to-spend", count = free_points())} }
        }
    }
}
