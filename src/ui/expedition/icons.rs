//! The CSS and HTML for the icons of moves and map marks.

use dioxus::prelude::*;

use crate::art::expedition;
use crate::ui::art_css::url;

fn rules() -> Result<String, String> {
    let expedition::Sheet { picture, frames } = expedition::sheet("moves")?;
    let places =
        frames.iter().map(|(name, [left, _, width, _])| format!(".move-{name} {{ --index: {} }}", left / width));
    Ok(format!(".move {{ background-image: {} }} {}", url(&picture)?, places.collect::<String>()))
}

#[component]
pub(super) fn IconStyle() -> Element {
    match use_hook(rules) {
        Ok(rules) => rsx! { style { "{rules}" } },
        Err(fault) => rsx! { p { class: "complaint", "{fault}" } },
    }
}

pub(super) fn icon(name: &str) -> Element {
    rsx! { i { class: "move move-{name}" } }
}
