//! The real reward that the party saves for.

use dioxus::prelude::*;
use journal::{Command, typed_price};
use rules::party::Goal;
use rules::party::PartyCommand;
use rules::points::Points;
use rules::words::AmountWords;
use text::excerpt;

use super::state::{open, send, send_and_open};
use crate::ui::forms::Fields;
use crate::ui::sheet::PartyPage;
use crate::ui::state::use_app;
use crate::ui::syncing::Question;
use crate::ui::toast::Toast;
use crate::ui::widgets::{Bar, Complaint, Dialog, Form, Pixel, SheetTitle, TextField};
use crate::ui::words::{explain, locale, text};

/// The amounts of gold that one tap gives.
const GIFTS: [i64; 2] = [10, 50];

#[component]
pub(super) fn GoalStatus(#[props(!optional)] goal: Option<Goal>) -> Element {
    let app = use_app();
    let Some(goal) = goal else {
        return rsx! {
            div { class: "list-heading", h3 { {text!("party-goal")} } }
            p { class: "hint", {text!("party-goal-hint")} }
            button { class: "secondary", onclick: move |_| open(app, PartyPage::NewGoal), {text!("party-goal-name")} }
        };
    };
    let (purse, missing) = (app.hero.read().gold().floor(), goal.missing().floor());
    let mut gifts = GIFTS.map(|gold| gold.min(missing)).to_vec();
    gifts.dedup();
    let enjoyed = Toast::Note(text!("party-news-enjoyed", title = excerpt(&goal.title)));
    rsx! {
        div { class: "list-heading",
            h3 { bdi { "{goal.title}" } }
            p { class: "amount", Pixel { name: "coin", small: true } "{locale().amount(goal.saved())}/{locale().amount(goal.price)}" }
        }
        Bar { label: text!("party-goal"), class: "xp", value: goal.saved().floor(), max: goal.price.floor() }
        if goal.missing() == Points::ZERO {
            button { class: "primary", "data-costs": true, onclick: move |_| app.send_saying(vec![Command::Party(PartyCommand::EnjoyGoal)], Some(enjoyed.clone())),
                {text!("party-goal-enjoy")}
            }
        } else {
            div { class: "side-by-side",
                for gold in gifts {
                    button { key: "{gold}", class: "secondary", "data-costs": true, aria_disabled: gold > purse, onclick: move |_| send(app, PartyCommand::SaveGold(gold as u32)),
                        {text!("party-goal-give", gold = locale().count(gold))}
                    }
                }
            }
            p { class: "hint", {text!("party-goal-purse", gold = locale().count(purse))} }
        }
        button { class: "link", onclick: move |_| open(app, PartyPage::DropGoal), {text!("party-goal-drop")} }
    }
}

#[component]
pub(super) fn NewGoal() -> Element {
    let (app, mut complaint) = (use_app(), use_signal(|| None));
    let save = move |fields: Fields| {
        let account = app.account_id();
        let saved = app.write(move |journal| {
            let (title, price) = (fields.text("title"), typed_price(&fields.text("price"))?);
            journal.run_on(account, Command::Party(PartyCommand::NameGoal { title, price }))
        });
        spawn(async move {
            match saved.await {
                Ok(_) => open(app, PartyPage::Overview),
                Err(error) => complaint.set(Some(explain(&error))),
            }
        });
    };
    rsx! {
        Dialog { label: text!("party-goal-name"),
            div { class: "stack-top", SheetTitle { h2 { {text!("party-goal-name")} } } }
            Form { name: "party-goal", class: "stack", ontype: move |_| complaint.set(None), onsend: save,
                div { class: "stack-body",
                    TextField { name: "title", label: text!("party-goal-title"), focused: true }
                    TextField { name: "price", kind: "numeric", label: text!("party-goal-price"), value: "300" }
                }
                div { class: "stack-end",
                    Complaint { words: complaint }
                    button { class: "primary", {text!("save")} }
                }
            }
        }
    }
}

#[component]
pub(super) fn DropGoal() -> Element {
    let app = use_app();
    let drop_it = move |()| send_and_open(app, PartyCommand::DropGoal, Some(PartyPage::Overview));
    rsx! { Question { title: text!("party-goal-drop"), consequence: text!("party-goal-drop-hint"), yes: text!("party-goal-drop-yes"), onyes: drop_it } }
}
