//! The camp as one picture, which is the top of Today.

use dioxus::prelude::*;
use rules::hero::Hero;
use rules::hero::camp::Sky;
use rules::hero::camp::layout::{COMPANION, HERO, SIZE};

use super::state::{CampSection, CampState};
use crate::art::{self, camp_pieces};
use crate::ui::art_css::url;
use crate::ui::sheet::{CompanionPage, Sheet};
use crate::ui::state::use_app;
use crate::ui::widgets::{CompanionFigure, CompanionMood};
use crate::ui::words::text;

/// The CSS variables that say how large the camp is, and where its figures stand.
pub(super) fn measures() -> String {
    let ((columns, rows), (hero_x, hero_y), (x, y)) = (SIZE, HERO, COMPANION);
    format!(
        "--columns: {columns}; --rows: {rows}; --hero-x: {hero_x}; --hero-y: {hero_y}; --companion-x: {x}; --companion-y: {y}"
    )
}

/// Whether an egg is ready, or the companion has something to tell.
pub(in crate::ui) fn has_news(hero: &Hero) -> bool {
    hero.can_hatch() || hero.companions().has_unread_trip()
}

#[component]
pub(in crate::ui) fn CampScene(children: Element) -> Element {
    let app = use_app();
    // Two steps, so that a tick which changes nothing in the camp does not draw it again.
    let contents = use_memo(move || {
        let view = app.camp.read();
        (view.setting, camp_pieces::for_one_picture(app.hero.read().camp(), &view))
    });
    let picture = use_memo(move || url(&art::camp::scene(contents.read().0, &contents.read().1)?));
    let sky = <&str>::from(contents.read().0.sky);
    match &*picture.read() {
        Ok(picture) => {
            rsx! { header { class: "scene camp-scene sky-{sky}", style: "{measures()}; --art: {picture}", {children} } }
        }
        Err(fault) => rsx! { p { class: "complaint", "{fault}" } },
    }
}

pub(super) fn mood_of(hero: &Hero, sky: Sky) -> CompanionMood {
    match sky {
        _ if has_news(hero) => CompanionMood::Happy,
        Sky::Night => CompanionMood::Asleep,
        _ => CompanionMood::Idle,
    }
}

/// The companion or the egg, unless it is on a trip. A tap opens whatever it has to show.
#[component]
pub(in crate::ui) fn CampCompanion(is_cheering: bool) -> Element {
    let (mut app, mut state) = (use_app(), use_context::<CampState>());
    let (hero, sky) = (app.hero.read(), app.camp.read().setting.sky);
    if hero.ticks_until_companion_returns().is_some() {
        return rsx! {};
    }
    let companion = hero.companions().chosen().cloned();
    let (page, label) = match &companion {
        None if hero.can_hatch() => (Some(CompanionPage::Hatch), text!("companion-hatch-open")),
        None => (None, text!("companion-egg")),
        Some(own) if hero.companions().has_unread_trip() => {
            (Some(CompanionPage::Trips), text!("companion-has-news", name = own.name.as_str()))
        }
        Some(own) => (None, own.name.clone()),
    };
    let open = move |_| {
        state.section.set(CampSection::Companion);
        app.opened.set(Some(page.map_or(Sheet::Camp, |page| Sheet::Companion { page, is_from_camp: false })));
    };
    rsx! {
        button { class: "beside-hero", aria_label: label, onclick: open,
            CompanionFigure { companion, mood: if is_cheering { CompanionMood::Happy } else { mood_of(&hero, sky) } }
            if has_news(&hero) {
                i { class: "bubble", aria_hidden: true, "!" }
            }
        }
    }
}
