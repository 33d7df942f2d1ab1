//! The screen of a boss fight.

use dioxus::prelude::*;
use games::story::Scene;
use journal::Command;
use rules::hero::bosses::Boss;
use rules::hero::fight::{Event, Fight};
use rules::hero::{HeroCommand, skills};
use rules::points::Points;
use rules::words::{HeroWords, at_least_one, rounded, shown_events};

use super::health::{health, health_bar};
use crate::ui::adventure::Area;
use crate::ui::hero::CastButton;
use crate::ui::hero::state::{HeroSection, HeroState};
use crate::ui::sheet::Tab;
use crate::ui::state::use_app;
use crate::ui::widgets::{BossFigure, Dialog, Glyph, Icon, Mood, Pixel};
use crate::ui::words::{locale, text};

/// Draws the boss. If `is_news` is set and the last event hurt it, it flinches and shows the damage.
pub(super) fn struck(fight: &Fight, boss: &'static Boss, is_news: bool) -> Element {
    let damage = match shown_events(fight).next().filter(|_| is_news) {
        Some((Event::Tick(..) | Event::Skill(..) | Event::Focus(_), damage)) => {
            Some(damage).filter(|damage| *damage > 0)
        }
        _ => None,
    };
    rsx! {
        for events in [fight.events] {
            span { key: "{events}", class: "foe", class: if damage.is_some() { "hit" },
                BossFigure { id: &boss.id }
                if let Some(damage) = damage {
                    b { aria_hidden: true, "−{locale().count(damage)}" }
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
    text!(format!("boss-{}-{moment}", fight.terms.boss))
}

#[component]
pub(in crate::ui) fn FightSheet() -> Element {
    let mut hero_state = use_context::<HeroState>();
    let mut app = use_app();
    let mut is_retreating = use_signal(|| false);
    let hero = app.hero.read();
    let seen = use_hook(|| hero.fight().map_or(0, |fight| fight.events));
    let Some((fight, boss)) = hero.fight().and_then(|fight| Some((fight, fight.boss()?))) else { return rsx! {} };
    let (name, blow) = (locale().boss_name(&boss.id), hero.blow_on((app.day)()));
    let threat = match blow > Points::ZERO {
        _ if app.paused_since.read().is_some() => text!("bosses-frozen"),
        _ if app.is_gentle() => text!("bosses-gentle"),
        true => text!("bosses-blow", damage = at_least_one(blow)),
        false => text!("bosses-stunned"),
    };
    let usable: Vec<_> = skills::all().iter().filter(|skill| hero.knows(skill) && !skill.is_passive()).collect();
    let has_acted = fight.events != seen && matches!(fight.log.last(), Some(Event::Skill(..)));
    let choose_class = move |_| {
        app.opened.set(None);
        app.tab.set(Tab::Hero);
        hero_state.section.set(HeroSection::Skills);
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
                    {locale().about_twist(boss.twist)}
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
                        CastButton { key: "{skill.id}", skill, span { {locale().skill_name(&skill.id)} span { class: "hint", {locale().about_effect(skill.effect, &hero)} } } }
                    }
                }
                div { class: "list-heading", h2 { {text!("bosses-log")} } }
                ul { class: "fight-log", aria_live: "polite", aria_label: text!("bosses-log"),
                    for (event, number) in shown_events(fight).zip((0..fight.events).rev()) {
                        li { key: "{number}", {locale().about_event(event, &boss.id)} }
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
