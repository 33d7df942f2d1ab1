use dioxus::prelude::*;
use rules::ledger::Strictness;

use super::Choice;
use crate::ui::words::text;

/// Asks how much a miss should hurt, and explains the chosen answer. `level` is its heading's, if that is not 3.
#[component]
pub(in crate::ui) fn StrictnessPicker(
    chosen: Strictness,
    level: Option<u8>,
    onchoose: EventHandler<Strictness>,
) -> Element {
    rsx! {
        h3 { id: "strictness", aria_level: level, class: "caption", {text!("strictness-question")} }
        div { class: "segments", role: "group", aria_labelledby: "strictness",
            for own in [Strictness::Gentle, Strictness::Balanced, Strictness::Classic] {
                Choice { chosen: own == chosen, onchoose: move |()| onchoose(own), {text!("strictness-name", strictness = own.name())} }
            }
        }
        p { class: "hint under", aria_live: "polite", {text!("strictness-hint", strictness = chosen.name())} }
    }
}
