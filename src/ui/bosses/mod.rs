//! Bosses: the list to choose from, the card on Today, the fight's own screen, and victory.

mod fight;
mod health;
pub(super) mod state;
mod victory;

use dioxus::prelude::*;
use journal::Command;
use rules::error::ErrorKind;
use rules::hero::HeroCommand;
use rules::hero::bosses::{self, Boss};
use rules::words::{AmountWords, HeroWords};

pub(super) use self::fight::FightSheet;
use self::health::{health, health_bar};
pub(super) use self::victory::Victory;
use super::sheet::Sheet;
use super::state::use_app;
use super::toast::Toast;
use super::widgets::{BossFigure, Glyph, Icon};
use super::words::{explain, locale, text};

#[component]
pub(super) fn BossList() -> Element {
    let hero = use_app().hero;
    rsx! {
        h1 { {text!("bosses")} }
        p { class: "blurb", {text!("bosses-about")} }
        ul {
            for boss in bosses::all().iter().filter(|boss| hero.read().has_heard_of(boss)) {
                BossCard { key: "{boss.id}", boss }
            }
        }
    }
}

#[component]
fn BossCard(boss: &'static Boss) -> Element {
    let mut app = use_app();
    let hero = app.hero.read();
    let (name, days) = (locale().boss_name(&boss.id), boss.opens.saturating_sub(hero.record().days));
    let fight = hero.fight().filter(|fight| fight.terms.boss == boss.id);
    let status = match fight {
        Some(fight) => text!("bosses-fighting", health = health(fight)),
        None if days > 0 => text!("story-status-waiting", days = days),
        None => {
            let (health, xp, gold) = hero.stakes_against(boss);
            text!(
                "bosses-terms",
                health = locale().amount(health),
                xp = locale().amount(xp),
                gold = locale().amount(hero.victory_gold(gold))
            )
        }
    };
    let (is_fighting, victories) = (fight.is_some(), hero.victories_over(boss));
    let open = move |_| {
        let started = (!is_fighting).then(|| app.run(Command::Hero(HeroCommand::Fight(boss.id.clone()))));
        spawn(async move {
            match async { Some(started?.await) }.await {
                Some(Err(error)) if error.kind() == ErrorKind::Refused => app.say(Toast::Note(explain(&error))),
                Some(Err(error)) => app.fail(&error),
                _ => app.opened.set(Some(Sheet::Fight)),
            }
        });
    };
    rsx! {
        li { class: "story-card", class: if days > 0 { "waiting" },
            button { aria_label: text!("bosses-fight-named", name = name.as_str()), aria_describedby: "about-{boss.id}", "data-costs": true, onclick: open,
                span { class: "boss-thumbnail", BossFigure { id: &boss.id } }
                span { class: "about",
                    b { "{name}" }
                    span { id: "about-{boss.id}", class: "hint",
                        span { class: "line", {locale().about_twist(boss.twist)} }
                        span { class: "line", "{status}" }
                        if let Some(count) = hero.materials_from(boss).filter(|_| !is_fighting) {
                            span { class: "line", {text!("bosses-materials", count = count)} }
                        }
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

/// The card on Today that shows the current fight.
#[component]
pub(super) fn FightCard() -> Element {
    let mut app = use_app();
    let fight = use_memo(move || app.hero.read().fight().cloned());
    let seen = use_hook(|| fight.peek().as_ref().map_or(0, |fight| fight.events));
    let Some((fight, boss)) = fight().and_then(|fight| fight.boss().map(|boss| (fight, boss))) else { return rsx! {} };
    rsx! {
        button {
            class: "fight-card",
            aria_label: text!("bosses-card", name = locale().boss_name(&boss.id), health = health(&fight)),
            onclick: move |_| app.opened.set(Some(Sheet::Fight)),
            {fight::struck(&fight, boss, fight.events != seen)}
            span { class: "about",
                span { b { {locale().boss_name(&boss.id)} } {health(&fight)} }
                {health_bar(&fight)}
            }
            Icon { glyph: Glyph::Next }
        }
    }
}
