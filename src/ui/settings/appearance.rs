//! The theme, the text's size, the language and sound.

use dioxus::prelude::*;
use journal::Preferences;
use text::Language;

use super::rows::MenuRow;
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{Choice, Switch};
use crate::ui::words::text;

const TEXT_PERCENTS: [u16; 4] = [100, 125, 150, 200];

fn prefer(app: App, change: impl FnOnce(&mut Preferences) + Send + 'static) {
    drop(app.write(|journal| journal.prefer(change)));
}

#[component]
pub(super) fn Appearance() -> Element {
    let app = use_app();
    let Preferences { theme, language, text_percent, .. } = (app.preferences)();
    let system = |is_chosen| [(String::new(), text!("theme-system"), is_chosen)].into_iter();
    let sizes =
        TEXT_PERCENTS.map(|size| (size.to_string(), text!("percent", number = size), text_percent == Some(size)));
    let name = |own: Language| text!(format!("language-{}", own.tag()));
    let languages = Language::OFFERED.map(|own| (own.tag().to_owned(), name(own), language == Some(own)));
    rsx! {
        h3 { id: "theme", class: "caption", {text!("settings-theme")} }
        // Phones have no theme choice: their system bars follow the system's dark mode, and the page must match.
        if !cfg!(phone) {
            div { class: "segments", role: "group", aria_labelledby: "theme",
                for own in [None, Some("light"), Some("dark")] {
                    Choice {
                        chosen: theme.as_deref() == own,
                        onchoose: move |()| prefer(app, move |preferences| preferences.theme = own.map(str::to_owned)),
                        {text!(format!("theme-{}", own.unwrap_or("system")))}
                    }
                }
            }
        }
        div { class: "setting-list",
            MenuRow {
                label: text!("settings-text-size"),
                options: system(text_percent.is_none()).chain(sizes).collect::<Vec<_>>(),
                onchoose: move |size: String| prefer(app, move |preferences| preferences.text_percent = size.parse().ok()),
            }
            MenuRow {
                label: text!("settings-language"),
                options: system(language.is_none()).chain(languages).collect::<Vec<_>>(),
                onchoose: move |tag: String| prefer(app, move |preferences| preferences.language = Language::of(&tag)),
            }
        }
        p { class: "hint", {text!("settings-language-hint")} }
    }
}

#[component]
pub(super) fn Sound() -> Element {
    let app = use_app();
    let Preferences { plays_effects, plays_music, .. } = (app.preferences)();
    rsx! {
        div { class: "setting-list",
            Switch { label: text!("settings-effects"), is_on: plays_effects, ontoggle: move |()| prefer(app, |preferences| preferences.plays_effects ^= true) }
            Switch { label: text!("settings-music"), is_on: plays_music, ontoggle: move |()| prefer(app, |preferences| preferences.plays_music ^= true) }
        }
    }
}
