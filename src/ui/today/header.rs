//! The hero in the camp, and the strip that stays at the top: the date, the ways to other pages and the three bars.

use dioxus::prelude::*;
use rules::words::{AmountWords, meters};

use super::state::TodayState;
use crate::ui::camp::{self, CampCompanion, CampScene};
use crate::ui::sheet::{Sheet, Tab, View};
use crate::ui::state::use_app;
use crate::ui::widgets::{Bar, Figure, Glyph, Icon, Mood, Nameplate, Pixel};
use crate::ui::words::{locale, text};

#[component]
pub(super) fn Header() -> Element {
    let (mut app, today_state) = (use_app(), use_context::<TodayState>());
    let open_camp = move |_| app.opened.set(Some(Sheet::Camp));
    let is_at_work = use_memo(move || app.focus.read().as_ref().is_some_and(|timer| !timer.is_over));
    let class = if is_at_work() { "standing at-work" } else { "standing" };
    rsx! {
        CampScene {
            div { class: "camp-backdrop", onclick: open_camp }
            Nameplate {}
            Purse {}
            SettingsButton { class: "round on-sky" }
            CampCompanion { is_cheering: (today_state.is_cheering)() }
            HeroButton { class, opens_camp: false }
            button { class: "round on-sky camp-door", aria_label: text!("camp-title"), onclick: open_camp, Icon { glyph: Glyph::Tent } }
        }
    }
}

#[component]
fn Purse() -> Element {
    let gold = locale().shown_gold(&use_app().hero.read());
    rsx! { p { class: "purse", role: "img", aria_label: text!("hero-gold", gold = gold.as_str()), Pixel { name: "coin" } "{gold}" } }
}

#[component]
fn SettingsButton(class: &'static str) -> Element {
    let mut app = use_app();
    rsx! {
        button { class, "data-opens": true, aria_label: text!("settings-title"), onclick: move |_| app.opened.set(Some(Sheet::Settings)),
            Icon { glyph: Glyph::Sliders }
        }
    }
}

/// Where it stands in for the camp's scene, it opens the camp.
#[component]
fn HeroButton(class: &'static str, opens_camp: bool) -> Element {
    let mut today_state = use_context::<TodayState>();
    let mut app = use_app();
    let mood = Mood::of(&app.hero.read());
    rsx! {
        button {
            class: "{class}",
            class: if (today_state.is_cheering)() { "hops" },
            aria_label: if opens_camp { text!("camp-title") } else { text!("hero-open", mood = mood.name()) },
            onclick: move |_| if opens_camp { app.opened.set(Some(Sheet::Camp)) } else { app.tab.set(Tab::Hero) },
            onanimationend: move |_| today_state.is_cheering.set(false),
            Figure { mood: if (today_state.is_cheering)() { Mood::Cheering } else { mood } }
            if opens_camp && camp::has_news(&app.hero.read()) {
                i { class: "dot" }
            }
        }
    }
}

/// With a long list it stands in for the scene, and so holds the hero too.
#[component]
pub(super) fn TodayStrip() -> Element {
    let mut today_state = use_context::<TodayState>();
    let app = use_app();
    let (today, is_long) = ((app.day)(), (app.rows.is_long)());
    let date = locale().weekday_and_date(today, today);
    let open_calendar = move |_| {
        today_state.calendar_day.set(None);
        app.rows.go_to(View::Calendar);
    };
    rsx! {
        div { class: "strip", class: if is_long { "slim" },
            div { class: "strip-line",
                if is_long {
                    HeroButton { class: "peeking", opens_camp: true }
                    div { class: "strip-title", h1 { "{date}" } Purse {} }
                } else {
                    div { class: "strip-title", p { "{date}" } }
                }
                button { class: "round", aria_label: text!("calendar-open"), onclick: open_calendar, Icon { glyph: Glyph::Calendar } }
                button { class: "round", aria_label: text!("lists-title"), onclick: move |_| app.rows.go_to(View::Lists), Icon { glyph: Glyph::Folder } }
                button { class: "round", aria_label: text!("find-open"), "data-leads-to-field": true, onclick: move |_| super::search::open(app),
                    Icon { glyph: Glyph::Search }
                }
                if is_long {
                    SettingsButton { class: "round" }
                }
            }
            Meters {}
        }
    }
}

/// The top of the calendar and of the lists. `tools` stand beside the title, and `children` below it.
#[component]
pub(super) fn PageStrip(title: String, back_to: View, tools: Option<Element>, children: Element) -> Element {
    let app = use_app();
    rsx! {
        div { class: "strip slim paged",
            div { class: "strip-line",
                button { class: "round", aria_label: text!("page-back"), onclick: move |_| app.rows.go_to(back_to), Icon { glyph: Glyph::Back } }
                div { class: "strip-title", h1 { class: "title", dir: "auto", "{title}" } }
                {tools}
            }
            {children}
        }
    }
}

#[component]
pub(super) fn Meters() -> Element {
    let today_state = use_context::<TodayState>();
    #[cfg(test)]
    crate::ui::tests::note_drawn("bars");
    let app = use_app();
    let meters = meters(today_state.expected_hero.read().as_ref().unwrap_or(&app.hero.read()));
    rsx! {
        div { class: "meters",
            for (name, value, max) in meters {
                div { class: "meter",
                    Pixel { name }
                    p {
                        small { {text!(format!("meter-{name}"))} }
                        " "
                        b { "{locale().count(value)}" span { "/{locale().count(max)}" } }
                    }
                    Bar { label: text!(format!("meter-{name}")), class: name, value, max }
                }
            }
        }
    }
}
