use dioxus::prelude::*;

use super::{Glyph, Icon};
use crate::text::text;
use crate::ui::state::use_app;

/// Lies over the page. `focus.js` moves the focus in, and back when it closes.
#[component]
pub(in crate::ui) fn Dialog(
    label: String,
    #[props(default = "sheet")] class: &'static str,
    children: Element,
) -> Element {
    let app = use_app();
    // Its Undo would come to lie over the sheet's own controls.
    use_effect(move || _ = app.take_undo());
    rsx! {
        div { class: "scrim", onclick: move |_| _ = app.back() }
        // The page is inert instead of this being `aria-modal`, under which WebKit hides the announcer too.
        div { class, role: "dialog", aria_label: label, tabindex: -1, {children} }
    }
}

/// A sheet's first line, with the button that closes it.
#[component]
pub(in crate::ui) fn SheetTitle(children: Element) -> Element {
    let app = use_app();
    rsx! {
        div { class: "sheet-title",
            {children}
            button { r#type: "button", class: "round", aria_label: text!("close"), onclick: move |_| _ = app.back(),
                Icon { glyph: Glyph::Close }
            }
        }
    }
}
