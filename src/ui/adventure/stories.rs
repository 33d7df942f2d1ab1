//! The list of stories: the two books, and those that were added.

use dioxus::prelude::*;
use games::story::Ending;
use journal::{Journal, StoryListing};
use rules::error::Result;

use super::adding::AddStory;
use super::state::StoryState;
use crate::ui::sheet::Sheet;
use crate::ui::state::{use_app, use_remembered_view_of};
use crate::ui::toast::Toast;
use crate::ui::widgets::area::Thumbnail;
use crate::ui::widgets::{Dialog, Glyph, Icon, SheetTitle};
use crate::ui::words::text;

pub(super) fn stories(journal: &Journal, (): ()) -> Result<Vec<StoryListing>> {
    journal.stories()
}

#[component]
pub(super) fn StoryList() -> Element {
    let stories = use_remembered_view_of(|| (), stories).unwrap_or_default();
    let (chapters, own): (Vec<_>, Vec<_>) = stories.into_iter().partition(|story| story.chapter.is_some());
    let (episodes, chapters): (Vec<_>, Vec<_>) = chapters.into_iter().partition(|story| story.is_episode);
    rsx! {
        // Once the second book has begun, its latest episode comes first.
        if !episodes.is_empty() {
            h1 { {text!("second-book-title")} }
            p { class: "blurb", {text!("second-book-about")} }
            ul { class: "episodes",
                for story in episodes.iter().rev().cloned() {
                    Card { key: "{story.cover.id}", story: story.clone() }
                }
            }
        }
        h1 { {text!("campaign-title")} }
        p { class: "blurb", {text!("campaign-about")} }
        if !chapters.is_empty() {
            ul {
                for story in chapters {
                    Card { key: "{story.cover.id}", story }
                }
            }
            if episodes.is_empty() {
                p { class: "hint", {text!("second-book-later")} }
            }
            h2 { {text!("own-stories")} }
            ul {
                for story in own {
                    Card { key: "{story.cover.id}", story }
                }
            }
            AddStory {}
        }
    }
}

#[component]
fn Card(story: StoryListing) -> Element {
    let mut reading = use_context::<StoryState>();
    let mut app = use_app();
    let StoryListing { cover, chapter, is_episode, gate, bookmark, was_won } = story;
    let (is_open, id, title) = (gate.is_open(), cover.id.clone(), cover.title.clone());
    let status = match bookmark {
        None if is_open => text!("story-status-new"),
        None if gate.needs_its_quest => text!("story-status-quest"),
        None => text!("story-status-waiting", days = gate.days_to_wait),
        Some(bookmark) => match bookmark.ending {
            Some(Ending::Won) => text!("story-status-won"),
            Some(Ending::Lost) => text!("story-status-lost"),
            None => {
                text!("story-status-begun", room = &*bookmark.room, found = bookmark.rooms_found, rooms = cover.rooms)
            }
        },
    };
    let heading =
        chapter.map(|number| text!(if is_episode { "story-episode" } else { "story-chapter" }, number = number));
    let scene = cover.scene.clone();
    let open = {
        let title = title.clone();
        move |_| match gate.days_to_wait {
            days @ 1.. if !is_episode => {
                app.say(Toast::Note(text!("shelf-not-open", title = title.as_str(), days = days)))
            }
            _ => reading.open_story(id.clone()),
        }
    };
    rsx! {
        li { class: "story-card", class: if !is_open { "waiting" },
            button { aria_label: text!("story-card", title = title.as_str(), status = status.as_str()), onclick: open,
                Thumbnail { name: scene,
                    if !is_open {
                        Icon { glyph: Glyph::Lock }
                    }
                }
                span { class: "about",
                    if let Some(heading) = heading {
                        small { "{heading}" }
                    }
                    b { dir: "auto", lang: "en", "{title}" }
                    span { class: "hint", "{status}" }
                }
                if was_won {
                    span { class: "ring", Icon { glyph: Glyph::Check } }
                } else if is_open && chapter.is_some() {
                    Icon { glyph: Glyph::Next }
                }
            }
            if chapter.is_none() {
                button {
                    class: "round",
                    aria_label: text!("story-remove", title = title.as_str()),
                    onclick: move |_| {
                        reading.removing.set(Some(cover.clone()));
                        app.opened.set(Some(Sheet::RemoveStory));
                    },
                    Icon { glyph: Glyph::Close }
                }
            }
        }
    }
}

#[component]
pub(in crate::ui) fn RemoveStory() -> Element {
    let reading = use_context::<StoryState>();
    let app = use_app();
    let Some(cover) = reading.removing.cloned() else { return rsx! {} };
    let title = text!("story-remove-title", title = cover.title.as_str());
    let remove = move |_| {
        let id = cover.id.clone();
        drop(app.write(move |journal| journal.remove_story(&id)));
        app.back();
    };
    rsx! {
        Dialog { label: title.clone(),
            div { class: "stack-body",
                SheetTitle { h2 { dir: "auto", "{title}" } }
                p { {text!("story-remove-warning")} }
            }
            div { class: "stack-end",
                button { class: "secondary danger", onclick: remove, {text!("story-remove-confirm")} }
                button { class: "primary", onclick: move |_| _ = app.back(), {text!("story-remove-cancel")} }
            }
        }
    }
}
