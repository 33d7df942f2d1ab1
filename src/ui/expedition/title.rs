//! The title screen, with the run that is saved.

use dioxus::prelude::*;

use super::paint::{Parade, draw_ahead};
use super::wording::hardship_name;
use super::{Notice, Screen};
use crate::games::expedition::Haul;
use crate::journal::{Expedition, Journal};
use crate::text::text;
use crate::ui::canvas::{Canvas, Frame};
use crate::ui::state::{use_app, use_view};
use crate::ui::widgets::{Glyph, Icon, use_careful_taps};

const PICTURE: (usize, usize) = (150, 100);
const LARGEST_PICTURE: (usize, usize) = (480, 260);

#[component]
pub(super) fn Title() -> Element {
    let app = use_app();
    use_hook(draw_ahead);
    let saved = use_view(Journal::expedition).cloned().flatten().flatten();
    let first = if saved.is_some() { "secondary" } else { "primary" };
    rsx! {
        main { class: "camp title",
            div { class: "parade",
                Picture {}
                button { class: "round", aria_label: text!("expedition-leave"), onclick: move |_| app.go_back_in_expeditions(),
                    Icon { glyph: Glyph::Back }
                }
            }
            div { class: "stack-body",
                h1 { {text!("expedition-title")} }
                if saved.is_none() {
                    p { class: "blurb", {text!("expedition-blurb")} }
                }
                Notice {}
                div { class: "menu",
                    if let Some(saved) = saved {
                        Saved { saved }
                    }
                    button { class: "secondary", onclick: move |_| app.begin_tutorial(), {text!("expedition-tutorial")} }
                    button { class: first, onclick: move |_| app.create_lobby(), {text!("expedition-create")} }
                    button { class: "secondary", onclick: move |_| app.trip.go_to(Some(Screen::Join)), {text!("expedition-join")} }
                }
            }
        }
    }
}

#[component]
fn Picture() -> Element {
    let app = use_app();
    match use_hook(|| Parade::of(&app.hero.peek().outfit()).map(CopyValue::new)) {
        Ok(mut parade) => rsx! {
            Canvas {
                label: text!("expedition-picture"),
                size: PICTURE,
                grows_to: LARGEST_PICTURE,
                sheets: parade.peek().sheets(),
                onframe: move |frame: Frame| parade.write().paint(&frame),
            }
        },
        Err(fault) => rsx! { p { class: "complaint", "{fault}" } },
    }
}

#[component]
fn Saved(saved: Expedition) -> Element {
    let app = use_app();
    let (id, haul, invite) = (saved.id.clone(), saved.haul, saved.invite.as_ref().and_then(|code| code.parse().ok()));
    let about = text!(
        "expedition-saved",
        difficulty = hardship_name(haul.hardship),
        bosses = haul.bosses,
        all = Haul::all_bosses(),
        coins = haul.coins
    );
    let (mut is_sure, mut taps, could_go_on) = (use_signal(|| false), use_careful_taps(), saved.run.is_some());
    let end = move |_| match (taps.is_new(), is_sure() || !could_go_on) {
        (true, true) => app.bring_home(id.clone(), haul, None),
        _ => is_sure.set(could_go_on),
    };
    rsx! {
        div { class: "saved-run",
            p { "{about}" }
            if saved.run.is_some() {
                button { class: "primary", onclick: move |_| app.resume_expedition(saved.clone()), {text!("expedition-continue")} }
            } else if let Some(invite) = invite {
                button { class: "primary", onclick: move |_| app.join_lobby(Screen::Title, invite),
                    if app.trip.invite.read().is_some() { {text!("together-calling")} } else { {text!("expedition-rejoin")} }
                }
            } else {
                p { class: "hint", {text!("expedition-cannot-go-on")} }
            }
            button { class: "link", onclick: end,
                if is_sure() { {text!("expedition-sure")} } else { {text!("expedition-bring-home")} }
            }
        }
    }
}
