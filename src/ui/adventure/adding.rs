//! Adds a story from the system's file picker.

use dioxus::prelude::*;

use crate::platform::Arrival;
use crate::platform::outside::{self, Wanted};
use crate::text::text;
use crate::ui::state::{Adding, App, Toast, use_app};

/// More would bury the page. `check` lists them all.
const CAUSES_SHOWN: usize = 5;

#[component]
pub(super) fn AddStory() -> Element {
    let adding = use_app().reading.adding.cloned();
    rsx! {
        p { class: "hint", {text!("own-stories-about")} }
        div { class: "side-by-side",
            button { class: "secondary", onclick: |_| outside::pick(Wanted::StoryZip), {text!("story-add-zip")} }
            button { class: "secondary", onclick: |_| outside::pick(Wanted::StoryFolder), {text!("story-add-folder")} }
        }
        match adding {
            Adding::Nothing => rsx! {},
            Adding::Checking => rsx! { p { class: "notice", role: "status", "data-reveal": true, {text!("story-checking")} } },
            Adding::Refused(causes) => rsx! {
                div { class: "notice refusal", role: "alert", "data-reveal": true,
                    b { {text!("story-refused")} }
                    for cause in causes.iter().take(CAUSES_SHOWN) {
                        p { dir: "auto", "{cause}" }
                    }
                    if causes.len() > CAUSES_SHOWN {
                        p { {text!("story-more-faults", more = causes.len() - CAUSES_SHOWN)} }
                    }
                }
            },
        }
    }
}

pub(in crate::ui) async fn receive(mut app: App, arrival: Arrival) {
    let adding = match arrival {
        Arrival::Checking => Adding::Checking,
        Arrival::Refused(causes) => Adding::Refused(causes),
        Arrival::Sound(volume, files) => {
            let title = volume.story.title.clone();
            match app.write(move |journal| journal.add_story(&volume, &files)).await {
                Ok(replaced) => {
                    let message = if replaced { "story-replaced" } else { "story-added" };
                    app.say(Toast::Note(text!(message, title = &*title)));
                    Adding::Nothing
                }
                Err(error) => Adding::Refused(vec![error.to_string()]),
            }
        }
    };
    app.reading.adding.set(adding);
}
