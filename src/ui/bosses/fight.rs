//! The fight's own screen.

use dioxus::prelude::*;

use super::{health, health_bar};
use crate::games::story::Scene;
use crate::hero::bosses::Boss;
use crate::hero::fight::{Event, Fight};
use crate::hero::{HeroCommand, skills};
use crate::journal::Command;
use crate::points::Points;
use crate::text::{about_effect, about_event, about_twist, amount, at_least_one, boss_name, rounded, skill_name, text};
use crate::ui::adventure::Area;
use crate::ui::hero::CastButton;
use crate::ui::state::{HeroSection, Tab, use_app};
use crate::ui::widgets::{BossFigure, Dialog, Glyph, Icon, Mood, Pixel};

/// The boss, which flinches once for each new strike.
pub(super) fn struck(fight: &Fight, boss: &'static Boss, is_news: bool) -> Element {
    let damage = match fight.log.last().filter(|_| is_news) {
        Some(Event::Tick(damage, _) | Event::Skill(_, damage)) => Some(*damage).filter(|damage| *damage > Points::ZERO),
        _ => None,
    };
    rsx! {
        for events in [fight.events] {
            span { key: "{events}", class: "foe", class: if damage.is_some() { "hit" },
                BossFigure { id: &boss.id }
                if let Some(damage) = damage {
                    b { aria_hidden: true, "−{amount(damage)}" }
                }
            }
        }
    }
}

fn line(fight: &Fight) -> String {
    let moment = match fight.log.last() {
        Some(Event::Blows(_) | Event::Healed(_)) => "gloats",
        _ if fight.health <= fight.terms.health.percent(50) => "wavers",
        _ => "greets",
    };
    text!(&format!("boss-{}-{moment}", fight.terms.boss))
}

#[component]
pub(in crate::ui) fn FightSheet() -> Element {
    let mut app = use_app();
    let mut is_retreating = use_signal(|| false);
    let hero = app.hero.read();
    let seen = use_hook(|| hero.fight().map_or(0, |fight| fight.events));
    let Some((fight, boss)) = hero.fight().and_then(|fight| Some((fight, fight.boss()?))) else { return rsx! {} };
    let (name, blow) = (boss_name(&boss.id), hero.blow_on((app.day)()));
    let threat = match blow > Points::ZERO {
        _ if app.paused_since.read().is_some() => text!("bosses-frozen"),
        _ if (app.is_gentle)() => text!("bosses-gentle"),
        true => text!("bosses-blow", damage = at_least_one(blow)),
        false => text!("bosses-stunned"),
    };
    let usable: Vec<_> = skills::all().iter().filter(|skill| hero.knows(skill) && !skill.is_passive()).collect();
    let has_acted = fight.events != seen && matches!(fight.log.last(), Some(Event::Skill(..)));
    let choose_class = move |_| {
        app.opened.set(None);
        app.tab.set(Tab::Hero);
        app.hero_section.set(HeroSection::Skills);
    };
    let retreat = move |_| {
        app.send(Command::Hero(HeroCommand::Retreat));
        app.opened.set(None);
    };
    rsx! {
        Dialog { label: name.clone(), class: "sheet arena",
            div { class: if has_acted { "lunge-{fight.events % 2}" },
                Area { scene: Scene::Drawn(&boss.area), mood: Mood::of(&hero),
                    {struck(fight, boss, fight.events != seen)}
                    button { class: "round on-sky", aria_label: text!("close"), onclick: move |_| _ = app.back(), Icon { glyph: Glyph::Close } }
                }
            }
            div { class: "stack-body leaf last",
                div { class: "list-heading", h2 { "{name}" } p { {health(fight)} } }
                {health_bar(fight)}
                p { class: "speech", {text!("quoted", words = line(fight))} }
                p { class: "hint",
                    {about_twist(boss.twist)}
                    " "
                    "{threat}"
                }
                div { class: "list-heading",
                    h2 { {text!("hero-section-skills")} }
                    p { class: "amount", Pixel { name: "mana", small: true } {text!("hero-mana", mana = hero.mana().floor(), max = rounded(hero.max_mana()))} }
                }
                if usable.is_empty() {
                    button { class: "secondary", onclick: choose_class, {text!("bosses-choose-class")} }
                }
                div { class: "casts",
                    for skill in usable {
                        CastButton { key: "{skill.id}", skill, span { {skill_name(&skill.id)} span { class: "hint", {about_effect(skill.effect, &hero)} } } }
                    }
                }
                div { class: "list-heading", h2 { {text!("bosses-log")} } }
                ul { class: "fight-log", role: "log", aria_label: text!("bosses-log"),
                    for (event, number) in fight.log.iter().rev().zip((0..fight.events).rev()) {
                        li { key: "{number}", {about_event(event, &boss.id)} }
                    }
                    if fight.events == 0 {
                        li { {text!("bosses-log-empty")} }
                    }
                }
                if is_retreating() {
                    p { class: "notice", {text!("bosses-retreat-warning", name = name.as_str())} }
                    div { class: "side-by-side", "data-reveal": true,
                        button { class: "secondary", onclick: move |_| is_retreating.set(false), {text!("bosses-fight-on")} }
                        button { class: "secondary danger", onclick: retreat, {text!("bosses-retreat-confirm")} }
                    }
                } else {
                    button { class: "link", onclick: move |_| is_retreating.set(true), {text!("bosses-retreat")} }
                }
            }
        }
    }
}
