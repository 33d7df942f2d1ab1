//! A story's quests: the sheet in which one is taken, and its card on Today.

use dioxus::prelude::*;
use games::story::QuestOffer;
use journal::gone;
use rules::hero::quests::{Goal, Quest};
use rules::words::HeroWords;

use super::state::StoryState;
use crate::ui::expedition::state::ExpeditionState;
use crate::ui::maze::state::MazeState;
use crate::ui::state::{use_app, use_view_of};
use crate::ui::widgets::{Bar, CastFigure, Choice, Dialog, Glyph, Icon, Pixel, SheetTitle};
use crate::ui::words::{locale, text};

fn share(quest: &Quest) -> String {
    if quest.is_met() { text!("quest-met") } else { format!("{}/{}", quest.progress, quest.terms.goal.amount()) }
}

fn bar(quest: &Quest) -> Element {
    let goal = quest.terms.goal;
    rsx! { Bar { label: locale().about_goal(goal), class: "xp", value: quest.progress.into(), max: goal.amount().into() } }
}

/// Opens the story from anywhere, in place of any game that the Adventure tab had open.
pub(in crate::ui) fn go_to_story(id: String) {
    consume_context::<MazeState>().screen.set(None);
    consume_context::<ExpeditionState>().go_to(None);
    consume_context::<StoryState>().open_story(id);
}

#[component]
pub(in crate::ui) fn QuestCards() -> Element {
    let (app, reading) = (use_app(), use_context::<StoryState>());
    let quests = use_memo(move || app.hero.read().quests().to_vec());
    rsx! {
        for quest in quests() {
            button { key: "{quest.terms.story} {quest.terms.name}", class: "fight-card quest-card",
                aria_label: text!("quest-card", goal = locale().about_goal(quest.terms.goal), progress = share(&quest)),
                onclick: {
                    let story = quest.terms.story.clone();
                    move |_| reading.show_quest(story.clone())
                },
                Pixel { name: "quill" }
                span { class: "about",
                    span { b { {locale().about_goal(quest.terms.goal)} } {share(&quest)} }
                    {bar(&quest)}
                }
                Icon { glyph: Glyph::Next }
            }
        }
    }
}

#[component]
pub(in crate::ui) fn QuestSheet() -> Element {
    let (mut app, reading) = (use_app(), use_context::<StoryState>());
    // The inner `None` is a story that has been removed. Its quest can still be put aside.
    let view = use_view_of(
        move || reading.asking.cloned(),
        |journal, id| journal.loaded_story(&id)?.map(|story| journal.quests_of(&story)).transpose(),
    );
    let Some(quests) = view.cloned().flatten() else { return rsx! {} };
    let taken: Vec<_> =
        app.hero.read().quests().iter().filter(|quest| quest.terms.story == *reading.asking.read()).cloned().collect();
    let title = quests
        .as_ref()
        .map(|own| &own.title)
        .or(taken.first().map(|quest| &quest.terms.title))
        .cloned()
        .unwrap_or_default();
    let (gate, is_any_met) = (quests.as_ref().map(|own| own.gate), taken.iter().any(Quest::is_met));
    let unmet: Vec<_> =
        taken.iter().filter(|quest| !quest.is_met() || quests.is_none()).map(|quest| quest.terms.clone()).collect();
    let has_unmet = !unmet.is_empty();
    let put_aside = move |_| {
        let (account, all) = (app.account_id(), unmet.clone());
        drop(app.write(move |journal| all.iter().try_for_each(|terms| journal.put_quest_aside(account, terms))));
        app.back();
    };
    let go = move |_| {
        app.opened.set(None);
        go_to_story(reading.asking.cloned());
    };
    rsx! {
        Dialog { label: text!("quest-title"), class: "sheet quest",
            div { class: "stack-body",
                SheetTitle { h2 { dir: "auto", lang: "en", "{title}" } }
                for (offer, oldest_task) in quests.iter().flat_map(|own| own.offers.iter().map(|offer| (offer.clone(), own.oldest_task.clone()))) {
                    Offer { key: "{offer.name}", taken: taken.iter().find(|quest| *quest.terms.name == *offer.name).cloned(), offer: offer.clone(), oldest_task }
                }
                if let Some(days @ 1..) = gate.map(|gate| gate.days_to_wait) {
                    p { class: "opens", Icon { glyph: Glyph::Calendar } {text!("quest-days-too", days = days)} }
                }
                if has_unmet {
                    button { class: "link", onclick: put_aside, {text!("quest-put-aside")} }
                }
            }
            div { class: "stack-end",
                if is_any_met && gate.is_some_and(|gate| gate.is_open()) {
                    button { class: "primary", onclick: go, {text!("quest-play")} }
                } else {
                    button { class: if taken.is_empty() { "secondary" } else { "primary" }, onclick: move |_| _ = app.back(),
                        {text!(if taken.is_empty() { "quest-later" } else { "done" })}
                    }
                }
            }
        }
    }
}

#[component]
fn Offer(
    offer: QuestOffer,
    #[props(!optional)] taken: Option<Quest>,
    #[props(!optional)] oldest_task: Option<String>,
) -> Element {
    let (app, reading, name) = (use_app(), use_context::<StoryState>(), offer.name.clone());
    let take = use_callback(move |goal: Goal| {
        let (account, id, name) = (app.account_id(), reading.asking.cloned(), name.clone());
        drop(app.write(move |journal| {
            journal.take_quest(account, &*journal.loaded_story(&id)?.ok_or_else(gone)?, &name, goal)
        }));
    });
    let (chosen, is_met) = (taken.as_ref().map(|quest| quest.terms.goal), taken.as_ref().is_some_and(Quest::is_met));
    rsx! {
        div { class: "asker",
            if let Some(name) = offer.sprite {
                CastFigure { name }
            }
            div { lang: "en", dir: "ltr", h3 { "{offer.giver}" } p { "{offer.asks}" } }
        }
        if let Some(quest) = &taken {
            div { class: "list-heading", h3 { {locale().about_goal(quest.terms.goal)} } p { {share(quest)} } }
            {bar(quest)}
        }
        if !is_met {
            p { class: "hint", {text!(if taken.is_some() { "quest-change" } else { "quest-choose" })} }
            div { class: "starters",
                for goal in offer.ways.clone() {
                    Choice { chosen: chosen == Some(goal), onchoose: move |()| take(goal),
                        span {
                            {locale().about_goal(goal)}
                            if let Some(title) = oldest_task.as_ref().filter(|_| goal == Goal::OldestTask) {
                                span { class: "hint line title", dir: "auto", "{title}" }
                            }
                        }
                        span { class: "ring", Icon { glyph: Glyph::Check } }
                    }
                }
            }
        }
    }
}
