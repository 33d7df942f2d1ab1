//! A story in play: its scene, its text, and what can be done next.

use dioxus::prelude::*;
use formats::story_library;
use games::story::{Act, Ending, Input, Scene, Screen};

use super::buttons::{Deed, Exit};
use super::log::Log;
use super::picture::StoryPicture;
use super::state::StoryState;
use crate::ui::forms::Fields;
use crate::ui::sheet::Sheet;
use crate::ui::state::use_app;
use crate::ui::widgets::area::Area;
use crate::ui::widgets::{Form, Glyph, Icon, Mood, Pixel};
use crate::ui::words::text;

#[component]
pub(super) fn Reader() -> Element {
    let mut reading = use_context::<StoryState>();
    let mut app = use_app();
    let Some(page) = reading.page.cloned() else { return rsx! { main { class: "reader" } } };
    let screen = &page.screen;
    let mood = match screen.ending {
        Some(Ending::Won) => Mood::Cheering,
        Some(Ending::Lost) => Mood::Hurt,
        None => Mood::of(&app.hero.read()),
    };
    let chapter = reading.story.read().as_deref().and_then(story_library::chapter);
    let heading = chapter.map(|chapter| {
        text!(if chapter.after.is_some() { "story-episode" } else { "story-chapter" }, number = chapter.number())
    });
    let is_opening = reading.is_opening();
    let is_playing = screen.ending.is_none() && !is_opening;
    let book =
        heading.as_ref().map_or_else(|| screen.title.to_string(), |heading| format!("{heading} · {}", screen.title));
    let held = screen.nouns.iter().filter(|noun| noun.is_held).count();
    rsx! {
        main { class: "reader", dir: "ltr",
            for scene in screen.scene.clone() {
                Area { picture: if let Scene::Picture(path) = &scene { Some(rsx! { StoryPicture { path: path.clone(), description: "" } }) } else { None }, scene: scene.clone(), things: screen.props.clone(), guest: screen.guest, mood,
                    button { class: "round on-sky", aria_label: text!("story-quit"), onclick: move |_| reading.show_story(None),
                        Icon { glyph: Glyph::Back }
                    }
                    if is_playing {
                        button { class: "round on-sky", aria_label: text!("story-hint-button"), onclick: move |_| reading.act(Act::Hint),
                            Icon { glyph: Glyph::Lamp }
                        }
                        button { class: "round on-sky apart", aria_label: text!("story-menu"), onclick: move |_| app.opened.set(Some(Sheet::StoryMenu)),
                            Icon { glyph: Glyph::More }
                        }
                    }
                }
            }
            div { class: "leaf book",
                div { class: "chapter",
                    div {
                        if is_opening {
                            p { {heading} }
                            h1 { dir: "auto", lang: "en", "{screen.title}" }
                        } else {
                            p { dir: "auto", lang: "en", "{book}" }
                            h1 { dir: "auto", lang: "en", "{screen.room}" }
                        }
                    }
                    if is_playing {
                        button { class: "round", aria_label: text!("story-map"), onclick: move |_| app.opened.set(Some(Sheet::Map)),
                            Icon { glyph: Glyph::Map }
                        }
                        button { class: "round bag", aria_label: text!("story-pocket"), onclick: move |_| app.opened.set(Some(Sheet::Pocket)),
                            Icon { glyph: Glyph::Bag }
                            if held > 0 {
                                b { aria_hidden: true, "{held}" }
                            }
                        }
                    }
                }
                Log { page: page.clone(), is_opening }
                match screen.ending {
                    Some(ending) => rsx! { TheEnd { ending, can_undo: screen.can_undo } },
                    None if is_opening => rsx! {
                        div { class: "moves bookend",
                            button { class: "primary", onclick: move |_| reading.has_begun.set(true), {text!("story-begin")} }
                        }
                    },
                    None => moves(screen),
                }
            }
        }
    }
}

fn moves(screen: &Screen) -> Element {
    let mut reading = consume_context::<StoryState>();
    let chosen = reading.chosen.read();
    let noun = screen.nouns.iter().find(|noun| Some(&noun.thing) == chosen.as_ref() && !noun.buttons.is_empty());
    let (caption, buttons) = match noun {
        Some(noun) => (chosen.as_ref().unwrap_or(&noun.thing).title.to_string(), &noun.buttons),
        None => (text!("story-here"), &screen.buttons),
    };
    let send = move |fields: Fields| reading.play(Input::Typed(fields.text("command")), None);
    rsx! {
        div { class: "moves",
            div { class: "move-lists",
                h2 { class: "caption", id: "deeds-caption", dir: "auto", "{caption}" }
                div { class: "deeds", role: "group", aria_labelledby: "deeds-caption",
                    if screen.has_open_quest && noun.is_none() {
                        button { class: "deed", onclick: move |_| reading.show_quest(reading.story.cloned().unwrap_or_default()), Pixel { name: "quill", small: true } {text!("quest-see")} }
                    }
                    for button in buttons.iter().cloned() {
                        Deed { button }
                    }
                    if noun.is_some() {
                        button { class: "round", aria_label: text!("story-other-actions"), onclick: move |_| reading.chosen.set(None),
                            Icon { glyph: Glyph::Close }
                        }
                    }
                }
                if !screen.ways.is_empty() {
                    h2 { class: "caption", id: "exits-caption", {text!("story-exits")} }
                    div { class: "exits", role: "group", aria_labelledby: "exits-caption",
                        for way in screen.ways.iter().cloned() {
                            Exit { way }
                        }
                    }
                }
            }
            Form { name: "command", class: "add-field command", clears: true, onsend: send,
                input {
                    name: "command",
                    aria_label: text!("story-command"),
                    placeholder: text!("story-command-placeholder"),
                    autocapitalize: "none",
                    spellcheck: false,
                    enterkeyhint: "send",
                    dir: "auto",
                }
                button { class: "round", aria_label: text!("story-send"), Icon { glyph: Glyph::Right } }
            }
        }
    }
}

#[component]
fn TheEnd(ending: Ending, can_undo: bool) -> Element {
    let reading = use_context::<StoryState>();
    let next = story_library::next_episode(&use_app().hero.read()).filter(|next| next.after == *reading.story.read());
    let go_on = move |next: &story_library::Chapter| {
        reading.show_story(None);
        reading.open_story(next.name.clone());
    };
    rsx! {
        div { class: "moves bookend",
            h2 { if ending == Ending::Won { {text!("story-won")} } else { {text!("story-lost")} } }
            div {
                button { class: "secondary", onclick: move |_| reading.act(Act::NewGame), {text!("story-new-game")} }
                if can_undo {
                    button { class: "primary", onclick: move |_| reading.act(Act::Undo), {text!("undo")} }
                } else if let Some(next) = next {
                    button { class: "primary", onclick: move |_| go_on(next), {text!("quest-next")} }
                } else {
                    button { class: "primary", onclick: move |_| reading.show_story(None), {text!("story-onward")} }
                }
            }
        }
    }
}
