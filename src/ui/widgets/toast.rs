use dioxus::prelude::*;

use super::{Glyph, Icon};
use crate::text::text;
use crate::ui::state::{Toast, use_app};

/// The end of a toast's CSS animation takes it away, so its time stops while it is hovered or focused.
#[component]
pub(in crate::ui) fn ToastBar() -> Element {
    let mut app = use_app();
    let (count, toast) = (app.toast)();
    let mut dismiss = move || app.toast.write().1 = None;
    rsx! {
        div { class: "toasts", role: "status",
            for toast in toast {
                div {
                    key: "{count}",
                    class: if matches!(toast, Toast::Failure(_)) { "toast stays" } else { "toast" },
                    onanimationend: move |_| dismiss(),
                    match toast.clone() {
                        Toast::Note(words) => rsx! { p { "{words}" } },
                        Toast::Failure(words) => rsx! {
                            p { "{words}" }
                            button { class: "round", aria_label: text!("dismiss"), onclick: move |_| dismiss(), Icon { glyph: Glyph::Close } }
                        },
                        Toast::Undoable(words, _) => rsx! {
                            p { "{words}" }
                            button { onclick: move |_| app.undo(), {text!("undo")} }
                        },
                    }
                }
            }
        }
    }
}
