use dioxus::prelude::*;

use crate::ui::forms::{Fields, Forms};

/// A form whose text arrives through `forms.js`. Only one of each `name` may be on screen.
#[component]
pub(in crate::ui) fn Form(
    name: &'static str,
    #[props(default)] class: &'static str,
    /// Makes it a landmark for a screen reader. One that stands outside the page's main part needs it.
    label: Option<String>,
    /// Empties the fields at once on submitting, so that fast typing starts afresh.
    #[props(default)]
    clears: bool,
    #[props(default)] ontype: EventHandler<Fields>,
    onsend: EventHandler<Fields>,
    children: Element,
) -> Element {
    let Forms(mut forms) = use_context();
    let listener = use_callback(move |(fields, submitted)| if submitted { onsend(fields) } else { ontype(fields) });
    use_hook(|| forms.write().insert(name, listener));
    use_drop(move || {
        // Remove only our own listener, as a new form may have this name already. `try_write` fails if the app is
        // closing.
        if let Ok(mut forms) = forms.try_write() {
            forms.retain(|_, other| *other != listener);
        }
    });
    rsx! {
        form { class, aria_label: label, novalidate: true, autocomplete: "off", "data-form": name, "data-clears": clears.then_some("true"), {children} }
    }
}

#[component]
pub(in crate::ui) fn TextField(
    name: &'static str,
    label: String,
    #[props(default)] value: String,
    /// An `inputmode`, or "password", or "exact" for text that the keyboard must leave as it is typed.
    #[props(default = "text")]
    kind: &'static str,
    #[props(default)] focused: bool,
) -> Element {
    rsx! {
        label { class: "text-field",
            span { class: "caption", "{label}" }
            // Not `type=email`, which can change the spelling of the typed address.
            input {
                name,
                aria_label: "{label}",
                r#type: (kind == "password").then_some(kind),
                inputmode: if ["password", "exact"].contains(&kind) { "text" } else { kind },
                autocapitalize: if kind == "text" { "words" } else { "none" },
                spellcheck: false,
                dir: "auto",
                initial_value: value,
                "data-focus": focused.then_some("true"),
            }
        }
    }
}

/// Why the form was refused.
#[component]
pub(in crate::ui) fn Complaint(words: ReadSignal<Option<String>>) -> Element {
    rsx! {
        if let Some(words) = words() {
            p { class: "complaint", role: "alert", "data-reveal": true, "{words}" }
        }
    }
}
