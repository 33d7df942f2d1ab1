use dioxus::prelude::*;

use super::{Glyph, Icon};
use crate::ui::state::use_app;
use crate::ui::words::text;

/// A dialog over the page. `focus.js` moves the focus into it, and back when it closes.
#[component]
pub(in crate::ui) fn Dialog(
    label: String,
    #[props(default = "sheet")] class: &'static str,
    children: Element,
) -> Element {
    let app = use_app();
    // Remove any Undo toast, since it refers to the page behind the dialog.
    use_effect(move || _ = app.take_undo());
    rsx! {
        div { class: "scrim", onclick: move |_| _ = app.back() }
        // `covering.js` makes the page `inert`. With `aria-modal`, WebKit would also silence `Announcer`.
        div { class, role: "dialog", aria_label: label, tabindex: -1, {children} }
    }
}

/// A sheet's title and close button. Closing means cancel, so a sheet that saves as it goes must undo its changes in
/// `ondiscard`.
#[component]
pub(in crate::ui) fn SheetTitle(#[props(default)] ondiscard: EventHandler, children: Element) -> Element {
    let app = use_app();
    let close = move |_| {
        ondiscard(());
        app.back();
    };
    rsx! {
        div { class: "sheet-title",
            {children}
            button { r#type: "button", class: "round", aria_label: text!("close"), onclick: close,
                Icon { glyph: Glyph::Close }
            }
        }
    }
}
