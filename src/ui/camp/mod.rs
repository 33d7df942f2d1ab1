//! The camp: its scene on Today, its own page, and the companion's sheets.

mod building;
mod companion;
mod naming;
mod page;
mod piece_name;
mod scene;
mod stage;
pub(super) mod state;
mod things;
mod trips;

use dioxus::prelude::*;

pub(super) use self::page::CampPage;
pub(super) use self::scene::{CampCompanion, CampScene, has_news};
pub(super) use self::stage::arrange;
use super::sheet::CompanionPage;

#[component]
pub(super) fn CompanionSheet(page: CompanionPage) -> Element {
    match page {
        CompanionPage::Hatch => rsx! { naming::Hatch {} },
        CompanionPage::Rename => rsx! { naming::Rename {} },
        CompanionPage::Trips => rsx! { trips::Trips {} },
    }
}
