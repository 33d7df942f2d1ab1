//! The pages that show a code for another device to join with.

use dioxus::prelude::*;
use qrcode::{Color, QrCode};
use sync::PairingCode;

use super::page::Page;
use crate::ui::state::use_app;
use crate::ui::words::text;

/// A camera needs this many white modules round the code.
const QUIET_ZONE: usize = 4;

/// The picture's width in modules, and an SVG path of the dark ones.
fn qr_path(link: &str) -> Option<(usize, String)> {
    let code = QrCode::new(link).ok()?;
    let dark = code.to_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark);
    let squares = dark.map(|(index, _)| {
        format!("M{} {}h1v1h-1z", index % code.width() + QUIET_ZONE, index / code.width() + QUIET_ZONE)
    });
    Some((code.width() + 2 * QUIET_ZONE, squares.collect()))
}

#[component]
pub(in crate::ui) fn QrPicture(link: String) -> Element {
    let Some((width, path)) = qr_path(&link) else { return rsx! {} };
    rsx! { svg { class: "qr", role: "img", "aria-label": text!("sync-qr"), view_box: "0 0 {width} {width}", path { d: path } } }
}

#[component]
pub(super) fn Pairing(code: PairingCode) -> Element {
    rsx! {
        Page { title: text!("sync-pair"),
            p { class: "short-code", "{code}" }
            QrPicture { link: code.link() }
            p { {text!("sync-pair-hint")} }
            p { class: "hint", {text!("sync-pair-lasts")} }
        }
    }
}

#[component]
pub(super) fn LongCode(code: String, is_new: bool) -> Element {
    let app = use_app();
    let end = rsx! { button { class: "primary", onclick: move |_| _ = app.back(), {text!("sync-code-saved")} } };
    rsx! {
        Page { title: text!("sync-code"), end,
            if is_new {
                p { class: "notice", {text!("sync-removed")} }
            }
            div { class: "invitation",
                p { class: "invite", "{code}" }
                button { class: "secondary", "data-copies": "{code}", {text!("together-copy")} }
            }
            if !is_new {
                p { {text!("sync-code-hint")} }
            }
            p { {text!("sync-code-keep")} }
        }
    }
}
