//! Bosses: the list to choose from, the card on Today, the fight's own screen, and victory.

mod fight;
mod victory;

use dioxus::prelude::*;

pub(super) use self::fight::FightSheet;
pub(super) use self::victory::Victory;
use super::state::{Sheet, Toast, use_app};
use super::widgets::{Bar, BossFigure, Glyph, Icon, use_careful_taps};
use crate::error::ErrorKind;
use crate::hero::HeroCommand;
use crate::hero::bosses::{self, Boss};
use crate::hero::fight::Fight;
use crate::journal::Command;
use crate::text::{about_twist, amount, at_least_one, boss_name, count, rounded, text};

#[component]
pub(super) fn BossList() -> Element {
    rsx! {
        h1 { {text!("bosses")} }
        p { class: "blurb", {text!("bosses-about")} }
        ul {
            for boss in bosses::all() {
                BossCard { boss }
            }
        }
    }
}

#[component]
fn BossCard(boss: &'static Boss) -> Element {
    let (mut app, mut taps) = (use_app(), use_careful_taps());
    let hero = app.hero.read();
    let (name, days) = (boss_name(&boss.id), boss.opens.saturating_sub(hero.record().days));
    let fight = hero.fight().filter(|fight| fight.terms.boss == boss.id);
    let status = match fight {
        Some(fight) => text!("bosses-fighting", health = health(fight)),
        None if days > 0 => text!("story-status-waiting", days = days),
        None => {
            let (health, xp, gold) = hero.stakes_against(boss);
            text!("bosses-terms", health = amount(health), xp = amount(xp), gold = amount(gold))
        }
    };
    let (is_fighting, victories) = (fight.is_some(), hero.victories_over(boss));
    let open = move |_| {
        if !taps.is_new() {
            return;
        }
        let started = (!is_fighting).then(|| app.run(Command::Hero(HeroCommand::Fight(boss.id.clone()))));
        spawn(async move {
            match async { Some(started?.await) }.await {
                Some(Err(error)) if error.kind() == ErrorKind::Refused => app.say(Toast::Note(error.to_string())),
                Some(Err(error)) => app.fail(&error),
                _ => app.opened.set(Some(Sheet::Fight)),
            }
        });
    };
    rsx! {
        li { class: "story-card", class: if days > 0 { "waiting" },
            button { aria_label: text!("bosses-fight-named", name = name.as_str()), aria_describedby: "about-{boss.id}", onclick: open,
                span { class: "boss-thumbnail", BossFigure { id: &boss.id } }
                span { class: "about",
                    b { "{name}" }
                    span { id: "about-{boss.id}", class: "hint",
                        span { class: "line", {about_twist(boss.twist)} }
                        span { class: "line", "{status}" }
                        if victories > 0 {
                            span { class: "line", {text!("bosses-beaten", times = victories)} }
                        }
                    }
                }
                Icon { glyph: if days > 0 { Glyph::Lock } else { Glyph::Next } }
            }
        }
    }
}

/// A boss that still stands never shows 0.
fn health(fight: &Fight) -> String {
    format!("{}/{}", count(at_least_one(fight.health)), amount(fight.terms.health))
}

fn health_bar(fight: &Fight) -> Element {
    rsx! { Bar { label: text!("bosses-health"), class: "health", value: at_least_one(fight.health), max: rounded(fight.terms.health) } }
}

/// The fight that is on, as Today shows it.
#[component]
pub(super) fn FightCard() -> Element {
    let mut app = use_app();
    let fight = use_memo(move || app.hero.read().fight().cloned());
    let seen = use_hook(|| fight.peek().as_ref().map_or(0, |fight| fight.events));
    let Some((fight, boss)) = fight().and_then(|fight| fight.boss().map(|boss| (fight, boss))) else { return rsx! {} };
    rsx! {
        button {
            class: "fight-card",
            aria_label: text!("bosses-card", name = boss_name(&boss.id), health = health(&fight)),
            onclick: move |_| app.opened.set(Some(Sheet::Fight)),
            {fight::struck(&fight, boss, fight.events != seen)}
            span { class: "about",
                span { b { {boss_name(&boss.id)} } {health(&fight)} }
                {health_bar(&fight)}
            }
            Icon { glyph: Glyph::Next }
        }
    }
}
