//! The class, and every skill with what opens it.

use dioxus::prelude::*;

use crate::hero::skills::{self, Opens, Skill};
use crate::hero::{Class, HeroCommand};
use crate::journal::Command;
use crate::text::{about_effect, class_name, rounded, skill_name, text, what_opens};
use crate::ui::state::{Toast, use_app};
use crate::ui::widgets::{Choice, Glyph, Icon, Pixel, use_careful_taps};

#[component]
pub(super) fn Skills() -> Element {
    let app = use_app();
    let hero = app.hero.read();
    let of_class =
        skills::all().iter().filter(|skill| matches!(skill.opens, Opens::Class(class, _) if class == hero.class()));
    let mut of_attributes: Vec<_> =
        skills::all().iter().filter(|skill| matches!(skill.opens, Opens::Attribute(..))).collect();
    of_attributes.sort_by_key(|skill| !hero.knows(skill));
    let mana = match hero.mana_owed().floor() {
        0 => text!("hero-mana", mana = hero.mana().floor(), max = rounded(hero.max_mana())),
        owed => text!("hero-mana-owed", mana = owed),
    };
    rsx! {
        div { class: "list-heading spend", h2 { {text!("hero-class")} } p { class: "amount", Pixel { name: "mana", small: true } "{mana}" } }
        div { class: "tiles classes",
            for class in Class::ALL.iter().copied() {
                Choice { chosen: hero.class() == class, onchoose: move |()| app.send(Command::Hero(HeroCommand::ChooseClass(class))),
                    Pixel { name: class.name() }
                    {class_name(class)}
                }
            }
        }
        p { class: "hint footnote", {text!(&format!("class-{}-about", hero.class().name()))} }
        ul { class: "entries",
            for skill in of_class {
                SkillRow { key: "{skill.id}", skill }
            }
        }
        div { class: "list-heading", h2 { {text!("hero-attribute-skills")} } }
        ul { class: "entries",
            for skill in of_attributes {
                SkillRow { key: "{skill.id}", skill }
            }
        }
    }
}

#[component]
fn SkillRow(skill: &'static Skill) -> Element {
    let app = use_app();
    let hero = app.hero.read();
    let icon = match skill.opens {
        Opens::Class(class, _) => class.name(),
        Opens::Attribute(attribute, _) => attribute.name(),
    };
    rsx! {
        li { class: if !hero.knows(skill) { "shut" },
            span { class: "tile {icon}", Pixel { name: icon } }
            div { class: "about",
                h3 { {skill_name(&skill.id)} }
                p { {about_effect(skill.effect, &hero)} }
                if !hero.knows(skill) {
                    p { class: "opens", Icon { glyph: Glyph::Lock } {what_opens(skill.opens)} }
                }
            }
            if hero.knows(skill) && skill.is_passive() {
                span { class: "hint", {text!("hero-passive")} }
            } else if hero.knows(skill) {
                CastButton { skill, {text!("hero-use")} }
            }
        }
    }
}

/// It stays a button when the skill cannot be used, so that a tap can say why.
#[component]
pub(in crate::ui) fn CastButton(skill: &'static Skill, children: Element) -> Element {
    let (app, mut taps) = (use_app(), use_careful_taps());
    let (hero, day) = (app.hero.read(), (app.day)());
    let cost = hero.cost_of(skill).floor();
    let cast = move |_| {
        let (allowed, words) = (app.hero.peek().may_cast(skill, day), about_effect(skill.effect, &app.hero.peek()));
        match allowed {
            _ if !taps.is_new() => {}
            Err(reason) => app.say(Toast::Note(reason)),
            Ok(()) => app.send_saying(
                vec![Command::Hero(HeroCommand::Cast(skill.id.clone()))],
                app.sheet().is_none().then_some(Toast::Note(words)),
            ),
        }
    };
    rsx! {
        button {
            class: "deed",
            class: if hero.may_cast(skill, day).is_err() { "spent" },
            aria_label: text!("story-button-mana", label = skill_name(&skill.id), mana = cost),
            onclick: cast,
            {children}
            if hero.is_under(skill.effect, day) {
                small { Icon { glyph: Glyph::Check } }
            } else {
                small { Pixel { name: "mana", small: true } "{cost}" }
            }
        }
    }
}
