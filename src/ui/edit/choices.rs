//! A task's kind, difficulty and attribute.

use dioxus::prelude::*;

use super::change;
use crate::hero::{Attribute, Difficulty, Kind};
use crate::journal::TAPS_THAT_PAY;
use crate::text::{attribute_name, text};
use crate::ui::draft::Draft;
use crate::ui::state::App;
use crate::ui::widgets::{Choice, Pips, Pixel};

pub(super) fn choices(app: App, draft: &Draft) -> Element {
    let input = &draft.input;
    rsx! {
        div { class: "segments", role: "group", aria_label: text!("edit-kind"),
            for kind in [Kind::Task, Kind::Habit, Kind::Tally] {
                Choice {
                    chosen: input.kind() == kind,
                    onchoose: move |()| {
                        let saved = app.saved_task();
                        change(app, |draft| draft.set_kind(kind, saved.as_ref()));
                    },
                    {text!(&format!("edit-kind-{}", kind.name()))}
                }
            }
        }
        if input.tally {
            p { class: "hint under", {text!("edit-tally-hint", taps = TAPS_THAT_PAY)} }
        }
        h2 { id: "difficulty", class: "caption", {text!("edit-difficulty")} }
        div { class: "segments", role: "group", aria_labelledby: "difficulty",
            for difficulty in Difficulty::ALL.iter().copied() {
                Choice { chosen: input.difficulty == difficulty, onchoose: move |()| change(app, |draft| draft.input.difficulty = difficulty),
                    Pips { difficulty }
                    {text!(&format!("difficulty-{}", difficulty.name()))}
                }
            }
        }
        h2 { id: "attribute", class: "caption",
            {text!("edit-attribute")}
            " "
            span { {text!("edit-attribute-hint", chosen = input.attribute.is_some().to_string())} }
        }
        div { class: "tiles", role: "group", aria_labelledby: "attribute",
            for attribute in Attribute::TRAINABLE.iter().copied() {
                Choice {
                    class: attribute.name(),
                    chosen: input.attribute == Some(attribute),
                    onchoose: move |()| change(app, |draft| {
                        draft.input.attribute = Some(attribute).filter(|_| draft.input.attribute != Some(attribute));
                    }),
                    Pixel { name: attribute.name() }
                    {attribute_name(attribute)}
                }
            }
        }
    }
}
