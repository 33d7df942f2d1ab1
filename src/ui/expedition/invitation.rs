//! The part of a lobby that is about the others: opening it, its code, and who is there.

use dioxus::prelude::*;

use crate::lobby::{Invite, Roster, own_addresses};
use crate::text::{class_name, text};
use crate::ui::state::use_app;
use crate::ui::widgets::{Glyph, Icon, Menu, Portrait, Switch};

#[component]
pub(super) fn Invitation() -> Element {
    let mut app = use_app();
    let mut addresses = use_signal(Vec::new);
    let invite = (app.trip.invite)();
    let toggle = move |()| match invite.map_or_else(own_addresses, |_| Ok(Vec::new())) {
        Ok(found) => {
            app.open_lobby(found.first().copied());
            addresses.set(found);
        }
        Err(trouble) => app.trip.notice.set(Some(trouble.to_string())),
    };
    let chosen =
        addresses.read().iter().position(|address| invite.is_some_and(|invite| invite.address.ip() == address));
    rsx! {
        Switch { label: text!("together-open"), is_on: invite.is_some(), ontoggle: toggle }
        match invite {
            Some(invite) => rsx! { Code { invite } },
            None => rsx! { p { class: "hint", {text!("together-open-hint")} } },
        }
        if let Some(chosen) = chosen.filter(|_| addresses.len() > 1) {
            label { class: "setting",
                span { class: "grows", {text!("together-address")} }
                Menu {
                    label: text!("together-address"),
                    options: (0..).zip(addresses.read().iter().map(ToString::to_string)).collect(),
                    chosen: chosen as i32,
                    onchoose: move |index: i32| app.open_lobby(addresses.peek().get(index as usize).copied()),
                }
            }
        }
    }
}

#[component]
fn Code(invite: Invite) -> Element {
    rsx! {
        div { class: "invitation", "data-reveal": true,
            div {
                p { class: "hint", {text!("together-code")} }
                p { class: "invite", "{invite}" }
            }
            button { r#type: "button", class: "secondary", "data-copies": "{invite}", {text!("together-copy")} }
        }
    }
}

#[component]
pub(super) fn Party(roster: Roster, is_host: bool) -> Element {
    let app = use_app();
    let remove = move |seat| {
        app.trip.as_host(|host| host.remove(seat));
        app.follow_party();
    };
    rsx! {
        ul { class: "party", aria_label: text!("together-party"),
            for (number, seat) in roster.seats.into_iter().enumerate() {
                li { key: "{number}",
                    Portrait { outfit: seat.member.outfit }
                    div { class: "grows",
                        b { dir: "auto", "{seat.member.name}" }
                        p { class: "hint", {class_name(seat.member.calling.class)} }
                    }
                    match (number, seat.is_ready) {
                        (0, _) => rsx! { p { class: "hint", {text!("together-host")} } },
                        (_, true) => rsx! { p { class: "ready", Icon { glyph: Glyph::Check } {text!("together-ready")} } },
                        (_, false) => rsx! { p { class: "hint", {text!("together-not-ready")} } },
                    }
                    if is_host && number > 0 {
                        button { r#type: "button", class: "round", aria_label: text!("together-remove", name = seat.member.name.as_str()), onclick: move |_| remove(number),
                            Icon { glyph: Glyph::Close }
                        }
                    }
                }
            }
        }
    }
}
