//! What has been told so far. `story.js` scrolls it to the newest answer.

use std::sync::Arc;

use dioxus::prelude::*;

use crate::games::story::{Act, Line, Thing, Verb, Voice};
use crate::text::{attribute_name, text};
use crate::ui::state::{Page, use_app};
use crate::ui::widgets::Pixel;

/// A longer link may break across lines.
const UNBROKEN: usize = 24;

#[component]
pub(super) fn Log(page: Arc<Page>, is_opening: bool) -> Element {
    let screen = &page.screen;
    // The heading above already names the room, so its text can start the page.
    let this_room = screen.log.iter().rposition(|line| line.voice == Voice::Room).map_or(0, |heading| heading + 1);
    let (earlier, here) = screen.log.split_at(this_room);
    let introduction =
        earlier.iter().rposition(|line| line.voice == Voice::Title).map(|title| &earlier[title + 1..this_room - 1]);
    let (earlier, here) =
        introduction.filter(|_| is_opening).map_or((earlier, here), |introduction| (&[], introduction));
    let is_answer = |line: &&Line| line.number >= screen.latest && !matches!(line.voice, Voice::Player | Voice::Room);
    let newest = if screen.is_opening { here.first() } else { screen.log.iter().find(is_answer) };
    let paragraph = |line: &Line| {
        let nouns = line
            .spans
            .iter()
            .map(|span| Some(screen.nouns.get(span.noun?)?.thing.known_as(&span.text)))
            .collect::<Vec<_>>();
        let is_newest = newest.is_some_and(|newest| newest.number == line.number);
        rsx! { Paragraph { key: "{line.number}", line: line.clone(), nouns, is_newest } }
    };
    rsx! {
        // The announcer reads out each answer once. A live log would repeat a passage as its links come and go.
        div { class: "scroll log", role: "log", aria_live: "off", aria_label: text!("story-log"), tabindex: 0, "data-turn": "{screen.latest} {is_opening}",
            div { class: "earlier", {earlier.iter().map(paragraph)} }
            div { class: "here", {here.iter().map(paragraph)} }
        }
    }
}

/// `nouns` has the thing that each span links to.
#[component]
fn Paragraph(line: Line, nouns: Vec<Option<Thing>>, is_newest: bool) -> Element {
    let words = rsx! {
        for (span, noun) in line.spans.iter().zip(nouns) {
            match noun {
                Some(thing) => rsx! { Link { words: span.text.clone(), thing } },
                None => rsx! { "{span.text}" },
            }
        }
    };
    let class = match line.voice {
        Voice::Player => "said",
        Voice::Title => "story-title",
        Voice::Room => "room-name",
        Voice::Story => "told",
        Voice::Insight(_) => "insight",
        Voice::Aside | Voice::Prompt => "aside",
        Voice::Reward => "prize",
        Voice::Fault => "notice",
    };
    rsx! {
        p { class, dir: "auto", lang: (line.voice != Voice::Reward).then_some("en"), "data-newest": is_newest.then_some("true"),
            match line.voice {
                Voice::Insight(attribute) => rsx! {
                    span { role: "img", aria_label: attribute_name(attribute), Pixel { name: attribute.name() } }
                    span { class: attribute.name(), {words} }
                },
                Voice::Reward => rsx! { Pixel { name: "xp", small: true } span { {words} } },
                _ => words,
            }
        }
    }
}

/// Not a `button`, which would let the punctuation after it begin a line.
#[component]
fn Link(words: String, thing: Thing) -> Element {
    let app = use_app();
    let is_chosen = app.reading.chosen.read().as_ref() == Some(&thing);
    let examine = use_callback(move |()| app.act(Act::on(Verb::Examine, &thing)));
    rsx! {
        span {
            class: "noun",
            class: if is_chosen { "chosen" },
            class: if words.chars().count() <= UNBROKEN { "unbroken" },
            role: "button",
            tabindex: 0,
            onclick: move |_| examine(()),
            onkeydown: move |event| {
                if event.key() == Key::Enter || event.key() == Key::Character(" ".into()) {
                    event.prevent_default();
                    examine(());
                }
            },
            span { "{words}" }
        }
    }
}
