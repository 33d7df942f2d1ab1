//! The picture above a story's text, with the hero in it.

use base64::prelude::{BASE64_STANDARD, Engine};
use dioxus::prelude::*;

use crate::games::story::{Name, Scene, media_type};
use crate::text::text;
use crate::ui::state::use_app;
use crate::ui::widgets::{Figure, Mood};

#[component]
pub(in crate::ui) fn Area(scene: Scene, guest: Option<&'static str>, mood: Mood, children: Element) -> Element {
    let drawn = if let Scene::Drawn(name) = scene { name } else { "own" };
    rsx! {
        header { class: "scene area area-{drawn}",
            if let Scene::Picture(path) = scene {
                StoryPicture { path, description: "" }
            }
            span { class: "standing", role: "img", aria_label: text!("story-hero-picture"), Figure { mood } }
            if let Some(guest) = guest {
                span { class: "guest cast-{guest}" }
            }
            {children}
        }
    }
}

/// An image from the files of the story that is open.
#[component]
pub(super) fn StoryPicture(path: ReadSignal<Name>, description: String) -> Element {
    let app = use_app();
    let mut is_broken = use_signal(|| false);
    let address = use_resource(move || {
        let (story, path) = (app.reading.story.cloned().unwrap_or_default(), path());
        let address = app.ask(move |journal| {
            let bytes = journal.story_file(&story, &path)?;
            Ok(format!("data:{};base64,{}", media_type(&path).unwrap_or_default(), BASE64_STANDARD.encode(bytes)))
        });
        async move {
            let address = address.await.inspect_err(|error| app.fail(error)).ok();
            is_broken.set(false);
            address
        }
    });
    rsx! {
        if is_broken() {
            p { class: "notice", role: "alert", {text!("story-picture-broken", path = path().to_string())} }
        } else if let Some(Some(address)) = &*address.read() {
            img { src: "{address}", alt: description, onerror: move |_| is_broken.set(true) }
        }
    }
}
