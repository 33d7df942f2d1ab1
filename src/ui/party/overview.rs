//! The party's page.

use dioxus::prelude::*;
use journal::party::{MemberView, PartyView, PartyWords};
use rules::party::MOST_MEMBERS;
use rules::party::PartyCommand;
use rules::words::AmountWords;

use super::boss::BossStatus;
use super::goal::GoalStatus;
use super::lists::{Given, SharedLists};
use super::scene::PartyScene;
use super::state::{open, send};
use super::today::Trouble;
use crate::ui::sheet::PartyPage;
use crate::ui::state::{use_app, use_view};
use crate::ui::widgets::{Bar, Dialog, Glyph, Icon, Pixel};
use crate::ui::words::{locale, text};

#[component]
pub(super) fn Overview(party: PartyView) -> Element {
    let app = use_app();
    let all_chores = party.members.iter().map(|member| member.chores).sum();
    rsx! {
        Dialog { label: text!("party-title"), class: "sheet arena party-page",
            PartyScene { party: party.clone(),
                button { class: "round on-sky", aria_label: text!("close"), onclick: move |_| _ = app.back(), Icon { glyph: Glyph::Close } }
                button { class: "round on-sky apart", aria_label: text!("party-settings"), onclick: move |_| open(app, PartyPage::Settings), Icon { glyph: Glyph::Sliders } }
            }
            div { class: "stack-body leaf last",
                h2 { bdi { "{party.name}" } }
                Trouble {}
                if party.members.is_empty() {
                    p { class: "notice", {text!("party-error-not-arrived")} }
                } else {
                    BossStatus { party: party.clone() }
                    Given {}
                    div { class: "list-heading", h3 { {text!("party-week")} } }
                    ul { class: "party-members",
                        for member in party.members.clone() {
                            MemberRow { key: "{member.id}", member: member.clone(), all_chores }
                        }
                    }
                    if party.members.len() < MOST_MEMBERS {
                        button { class: if party.members.len() == 1 { "primary" } else { "link" }, onclick: move |_| open(app, PartyPage::Invite), {text!("party-invite")} }
                    }
                    SharedLists {}
                    GoalStatus { goal: party.goal.clone() }
                    Happenings {}
                }
            }
        }
    }
}

#[component]
fn MemberRow(member: MemberView, all_chores: u32) -> Element {
    let (app, name) = (use_app(), member.name.clone());
    let cheer = move |_| {
        send(app, PartyCommand::Cheer(name.clone()));
        app.remark.say(text!("party-cheered"));
    };
    rsx! {
        li {
            div { class: "grows",
                p { b { bdi { "{member.name}" } } span { class: "hint", {text!("party-chores", count = member.chores)} } }
                Bar { label: text!("party-share-of", name = member.name.as_str()), class: "mana", value: member.chores.into(), max: all_chores.max(1).into() }
                p { class: "hint", {text!("party-member", level = member.level, strikes = locale().amount(member.strikes_today))} }
            }
            if member.is_own {
                span { class: "cheer hint", {text!("party-you")} }
            } else {
                button { class: "cheer", aria_label: text!("party-cheer-named", name = member.name.as_str()), aria_pressed: member.is_cheered, onclick: cheer,
                    Pixel { name: "cheer" }
                    {text!(if member.is_cheered { "party-cheered" } else { "party-cheer" })}
                }
            }
        }
    }
}

#[component]
fn Happenings() -> Element {
    let today = (use_app().day)();
    let all = use_view(|journal| journal.party_happenings()).cloned().flatten().unwrap_or_default();
    rsx! {
        if !all.is_empty() {
            div { class: "list-heading", h3 { {text!("party-news")} } }
            ul { class: "party-news",
                for (day, happening) in all {
                    li { span { {locale().about_happening(&happening)} } span { class: "hint", {locale().day(day, today)} } }
                }
            }
        }
    }
}
