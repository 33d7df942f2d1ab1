//! The widget with the camp's picture.

use journal::{Journal, Today};
use rules::error::Result;
use serde_json::{Value, json};
use text::{Locale, say};

use super::parts::encoded;
use crate::art::camp::{postcard, scene};
use crate::art::camp_pieces::for_one_picture;

pub(super) fn view(journal: &Journal, today: &Today, locale: Locale) -> Result<Value> {
    let (hero, camp) = (&today.hero, journal.camp(&today.hero)?);
    let picture = scene(camp.setting, &for_one_picture(hero.camp(), &camp));
    Ok(json!({
        "picture": encoded(picture.and_then(|scene| postcard(scene, &hero.outfit(), hero.companions().chosen())))?,
        "label": say!(locale, "camp-title"),
        "rank": say!(locale, "widget-rank", level = hero.level(), left = super::today::left_to_do(today)),
        "link": "herosjournal://camp",
    }))
}
