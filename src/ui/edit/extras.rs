//! A habit's daily target, and any task's tags and flag.

use dioxus::prelude::*;

use super::change;
use crate::hero::Kind;
use crate::planner::{Target, typed};
use crate::points::Points;
use crate::text::text;
use crate::ui::bridge;
use crate::ui::filter::is_same_tag;
use crate::ui::state::use_app;
use crate::ui::widgets::{Choice, Glyph, Icon, NumberField, Pixel, Remove, Switch};

const TAGS: &str = "edit-tags";

#[component]
pub(super) fn DailyTarget() -> Element {
    let app = use_app();
    let mut is_new = use_signal(|| false);
    let Some(draft) = app.draft.cloned().filter(|draft| draft.input.kind() == Kind::Habit) else { return rsx! {} };
    let add = move |_| {
        is_new.set(true);
        change(app, |draft| draft.target = Some((8.to_string(), String::new())));
    };
    let Some((amount, unit)) = draft.target else {
        return rsx! {
            button { r#type: "button", class: "setting", onclick: add,
                span { class: "lead", Icon { glyph: Glyph::Target } }
                span { class: "link", {text!("target-add")} }
            }
        };
    };
    let step = typed::amount(&amount).ok().map(|amount| Target::new(amount, "").step());
    rsx! {
        div {
            div { class: "setting spaced",
                span { class: "lead", Icon { glyph: Glyph::Target } }
                NumberField { name: "target", keys: "decimal", label: text!("target-name"), first: amount, focused: is_new() }
                UnitField { first: unit }
                Remove { name: text!("target-name"), onremove: move |()| change(app, |draft| draft.target = None) }
            }
            p { class: "hint indented", {text!("target-hint", step = step.unwrap_or(Points::whole(1)).to_string())} }
        }
    }
}

#[component]
fn UnitField(first: String) -> Element {
    let first = use_hook(|| first);
    rsx! {
        input {
            class: "inline-field",
            name: "unit",
            dir: "auto",
            autocapitalize: "none",
            aria_label: text!("target-unit"),
            placeholder: text!("target-unit-placeholder"),
            initial_value: first,
        }
    }
}

#[component]
pub(super) fn Tags() -> Element {
    let app = use_app();
    let typed = app.draft.read().as_ref().map(|draft| draft.tags.clone()).unwrap_or_default();
    let first = use_hook(|| typed.clone());
    let own = typed::tags(&[typed]).ok();
    let toggle = move |tag: &String, mut own: Vec<String>| {
        match own.iter().position(|other| is_same_tag(other, tag)) {
            Some(index) => _ = own.remove(index),
            None => own.push(tag.clone()),
        }
        bridge::fill(TAGS, &own.join(", "));
        change(app, |draft| draft.tags = own.join(", "));
    };
    rsx! {
        div {
            label { class: "setting",
                span { class: "lead", Icon { glyph: Glyph::Tag } }
                input {
                    id: TAGS,
                    class: "inline-field",
                    name: "tags",
                    dir: "auto",
                    autocapitalize: "none",
                    aria_label: text!("tags-name"),
                    placeholder: text!("tags-placeholder"),
                    initial_value: first,
                }
            }
            if let Some(own) = own {
                div { class: "pills indented",
                    for (tag, own) in app.lists.tags.cloned().into_iter().zip(std::iter::repeat(own)) {
                        Choice {
                            key: "{tag}",
                            chosen: own.iter().any(|other| is_same_tag(other, &tag)),
                            onchoose: { let (tag, own) = (tag.clone(), own.clone()); move |()| toggle(&tag, own.clone()) },
                            bdi { "#{tag}" }
                        }
                    }
                }
            }
        }
    }
}

#[component]
pub(super) fn Priority() -> Element {
    let app = use_app();
    let is_on = app.draft.read().as_ref().is_some_and(|draft| draft.input.flagged);
    rsx! {
        Switch { label: text!("edit-flag"), is_on, ontoggle: move |()| change(app, |draft| draft.input.flagged ^= true),
            span { class: "lead", Pixel { name: "flag" } }
        }
    }
}
