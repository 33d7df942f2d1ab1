//! The camp's page.

use dioxus::prelude::*;
use rules::error::{Error, ErrorKind};
use rules::words::AmountWords;

use super::stage::{Stage, Tools};
use super::state::{CampSection, CampState};
use super::{building, companion, things};
use crate::art::{self, camp_pieces};
use crate::platform::{Delivery, SystemRequest};
use crate::ui::state::{App, use_app};
use crate::ui::system_requests;
use crate::ui::widgets::{Choice, Dialog, Glyph, Icon, Pixel};
use crate::ui::words::{locale, text};

#[component]
pub(in crate::ui) fn CampPage() -> Element {
    let (app, mut state) = (use_app(), use_context::<CampState>());
    use_hook(|| state.selected.set(None));
    let section = (state.section)();
    let sections = [
        (CampSection::Build, text!("camp-section-build")),
        (CampSection::Things, text!("camp-section-things")),
        (CampSection::Companion, text!("camp-section-companion")),
    ];
    rsx! {
        Dialog { label: text!("camp-title"), class: "sheet camp-page",
            div { class: "camp-top",
                Stage {}
                div { class: "camp-head",
                    button { class: "round on-sky", aria_label: text!("close"), onclick: move |_| _ = app.back(), Icon { glyph: Glyph::Close } }
                    Stores {}
                    button { class: "round on-sky", aria_label: text!("camp-share"), onclick: move |_| share(app), Icon { glyph: Glyph::Share } }
                }
                Tools {}
            }
            div { class: "camp-lists",
                div { class: "segments",
                    for (choice, name) in sections {
                        Choice { chosen: section == choice, onchoose: move |()| state.section.set(choice), "{name}" }
                    }
                }
                match section {
                    CampSection::Build => rsx! { building::Buildings {} building::Shop {} },
                    CampSection::Things => rsx! { things::Things {} things::Plants {} },
                    CampSection::Companion => rsx! { companion::CompanionSection {} },
                }
            }
        }
    }
}

#[component]
fn Stores() -> Element {
    let app = use_app();
    let (gold, materials) = (locale().shown_gold(&app.hero.read()), app.hero.read().camp().materials());
    rsx! {
        p { class: "purse", role: "img", aria_label: text!("hero-gold", gold = gold.as_str()), Pixel { name: "coin" } "{gold}" }
        p { class: "purse", role: "img", aria_label: text!("camp-materials", count = materials), Pixel { name: "materials" } {locale().count(materials)} }
    }
}

fn share(app: App) {
    let (hero, view) = (app.hero.peek(), app.camp.peek());
    let scene = art::camp::scene(view.setting, &camp_pieces::for_one_picture(hero.camp(), &view));
    match scene
        .and_then(|scene| art::camp::postcard(scene, &hero.outfit(), hero.companions().chosen())?.scaled(5).png())
    {
        Ok(bytes) => {
            let (delivery, name) = (Delivery::FOR_SHARING, format!("heros-journal-camp-{}.png", app.day.peek()));
            system_requests::send(SystemRequest::Export { delivery, name, bytes });
        }
        Err(fault) => app.fail(&Error::new(ErrorKind::Storage, fault)),
    }
}
