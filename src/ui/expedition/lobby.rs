//! Choosing a class, a character and a difficulty, alone or with others.

use dioxus::prelude::*;

use super::choices::{Choices, can_pay, typed_seed};
use super::icons::icon;
use super::invitation::{Invitation, Party};
use super::table::Side;
use super::wording::hardship_name;
use super::{Heading, Notice};
use crate::games::expedition::{Calling, Character, Content, Hardship, Id, RULES};
use crate::journal::Journal;
use crate::lobby::{Host, Seat};
use crate::text::{attribute_name, class_name, text};
use crate::ui::bridge::Fields;
use crate::ui::state::{App, use_app, use_view};
use crate::ui::widgets::{Choice, Complaint, Form, NumberField, Pixel, Portrait, Switch};

impl App {
    /// A guest who changes anything is no longer ready.
    fn choose(mut self, choices: Choices, is_ready: bool) {
        self.trip.choices.set(Some(choices));
        let member = choices.member(self);
        self.trip.at_table(|seated| match &mut seated.side {
            Side::Host(host) => host.choose(member, choices.hardship, choices.seed),
            Side::Guest(guest) => guest.choose(Seat { member, is_ready }),
        });
        self.follow_party();
    }
}

#[component]
pub(super) fn Lobby() -> Element {
    let app = use_app();
    let mut complaint = use_signal(|| None);
    let has_a_save = use_view(|journal| Ok(Journal::expedition(journal)?.is_some())).cloned().flatten() == Some(true);
    let (Some(choices), Some((roster, seat))) = ((app.trip.choices)(), (app.trip.roster)()) else { return rsx! {} };
    let (is_host, is_ready) = (seat == 0, roster.seats.get(seat).is_some_and(|own| own.is_ready));
    let awaited = roster.seats.iter().filter(|seat| !seat.is_ready).count();

    let mut take_seed = move |fields: Fields| {
        let seed = typed_seed(&fields.text("seed"));
        complaint.set(seed.is_none().then(|| text!("expedition-bad-seed")));
        seed.inspect(|seed| app.choose(Choices { seed: *seed, ..choices }, true)).is_some()
    };
    let send = move |fields| {
        if !is_host {
            app.choose(choices, !is_ready);
        } else if take_seed(fields) {
            app.trip.as_host(Host::begin);
            app.follow_party();
        }
    };
    rsx! {
        main { class: "camp",
            Heading { words: text!("expedition-lobby") }
            Form { name: "lobby", class: "stack", ontype: move |fields| _ = take_seed(fields), onsend: send,
                div { class: "stack-body",
                    if is_host {
                        Invitation {}
                    }
                    Notice {}
                    if roster.seats.len() > 1 {
                        Party { roster: roster.clone(), is_host }
                    }
                    Stakes { choices, hardship: roster.hardship }
                    Who { choices }
                    if is_host {
                        Difficulty { choices }
                        label { class: "setting",
                            span { class: "grows", {text!("expedition-seed")} p { class: "hint", {text!("expedition-seed-hint")} } }
                            NumberField { name: "seed", label: text!("expedition-seed"), first: choices.seed.to_string() }
                        }
                        Complaint { words: complaint }
                    } else {
                        p { class: "notice", {text!("together-terms", difficulty = hardship_name(roster.hardship), seed = roster.seed.to_string())} }
                    }
                    if has_a_save {
                        p { class: "notice", {text!("expedition-ends-saved")} }
                    }
                }
                div { class: "stack-end",
                    button { class: if is_ready && !is_host { "secondary" } else { "primary" }, aria_disabled: is_host && awaited > 0,
                        match (is_host, is_ready) {
                            (true, _) if awaited == 0 => text!("expedition-start"),
                            (true, _) => text!("together-waiting", count = awaited),
                            (false, false) => text!("together-be-ready"),
                            (false, true) => text!("together-be-unready"),
                        }
                    }
                }
            }
        }
    }
}

#[component]
fn Who(choices: Choices) -> Element {
    let app = use_app();
    let member = choices.member(app);
    let name = |character: Option<Id<Character>>| {
        character
            .map_or_else(|| member.name.clone(), |character| text!(&format!("expedition-character-{}", character.id)))
    };
    let attribute = attribute_name(choices.calling.attribute);
    rsx! {
        p { class: "caption", {text!("expedition-class")} }
        div { class: "tiles", role: "group", aria_label: text!("expedition-class"),
            for calling in Calling::all() {
                Choice { chosen: choices.calling == calling, onchoose: move |()| app.choose(Choices { calling, ..choices }, false),
                    {icon(&calling.attack.id)}
                    {class_name(calling.class)}
                }
            }
        }
        p { class: "hint", {text!(&format!("expedition-about-{}", choices.calling.id))} }
        p { class: "caption", {text!("expedition-character")} }
        div { class: "tiles characters", role: "group", aria_label: text!("expedition-character"),
            for character in [None].into_iter().chain(Character::all().map(Some)) {
                Choice { chosen: choices.character == character, onchoose: move |()| app.choose(Choices { character, ..choices }, false),
                    Portrait { outfit: Choices { character, ..choices }.member(app).outfit }
                    span { dir: "auto", {name(character)} }
                }
            }
        }
        p { class: "hint",
            match (member.more_damage(), member.more_health()) {
                (0, 0) => text!("expedition-no-bonuses", attribute = attribute),
                (damage, health) => text!("expedition-bonuses", damage = damage, attribute = attribute, health = health),
            }
        }
    }
}

#[component]
fn Difficulty(choices: Choices) -> Element {
    let app = use_app();
    rsx! {
        p { class: "caption", {text!("expedition-difficulty")} }
        div { class: "segments", role: "group", aria_label: text!("expedition-difficulty"),
            for hardship in Hardship::all() {
                Choice { chosen: choices.hardship == hardship, onchoose: move |()| app.choose(Choices { hardship, ..choices }, true),
                    {hardship_name(hardship)}
                }
            }
        }
        p { class: "hint", {text!(&format!("expedition-about-{}", choices.hardship.id))} }
    }
}

#[component]
fn Stakes(choices: Choices, hardship: Id<Hardship>) -> Element {
    let mut app = use_app();
    let hero = app.hero.read();
    let toggle = move |()| app.trip.choices.set(Some(Choices { wants_rewards: !choices.wants_rewards, ..choices }));
    rsx! {
        Switch { label: text!("expedition-for-rewards", mana = RULES.mana), is_on: choices.wants_rewards && can_pay(&hero), ontoggle: toggle,
            Pixel { name: "mana" }
        }
        p { class: "hint",
            if !can_pay(&hero) {
                {text!("expedition-short-of-mana", mana = hero.mana().floor())}
            } else if choices.wants_rewards {
                {text!("expedition-pays", xp = hardship.xp, gold = hardship.most_gold)}
            } else {
                {text!("expedition-practice")}
            }
        }
    }
}
