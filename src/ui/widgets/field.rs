use chrono::NaiveTime;
use dioxus::prelude::*;

use crate::text::Conventions;

/// A time of day. Phones have a good picker; on a desktop it is quicker typed.
#[component]
pub(in crate::ui) fn TimeField(name: String, label: String, first: String, #[props(default)] focused: bool) -> Element {
    let first = use_hook(|| first);
    rsx! {
        input {
            class: "time",
            r#type: if cfg!(phone) { "time" } else { "text" },
            name,
            aria_label: label,
            spellcheck: false,
            initial_value: first,
            "data-select": focused.then_some("true"),
        }
    }
}

/// The time as a [`TimeField`] holds it.
pub(in crate::ui) fn time_text(time: NaiveTime) -> String {
    if cfg!(phone) { time.format("%H:%M").to_string() } else { Conventions::of_device().time(time) }
}

#[component]
pub(in crate::ui) fn Switch(label: String, is_on: bool, ontoggle: EventHandler) -> Element {
    rsx! {
        button { r#type: "button", class: "setting", role: "switch", aria_checked: is_on, onclick: move |_| ontoggle(()),
            span { class: "grows", "{label}" }
            i { class: "switch" }
        }
    }
}
