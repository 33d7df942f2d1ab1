//! The pictures of moves and map marks, in the page.

use dioxus::prelude::*;

use crate::art::wilds;
use crate::ui::page::url;

fn rules() -> Result<String, String> {
    let wilds::Sheet { picture, frames } = wilds::sheet("moves")?;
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
