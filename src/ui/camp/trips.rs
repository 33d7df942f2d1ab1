//! What the companion tells of its trips, from the latest back.

use dioxus::prelude::*;
use rules::hero::camp::things::{self, Source};
use rules::hero::camp::{CampCommand, trips};
use rules::words::HeroWords;

use super::state::command;
use crate::art::camp::PieceArt;
use crate::ui::state::use_app;
use crate::ui::widgets::{CompanionFigure, CompanionMood, Dialog, Glyph, Icon, PieceFigure, Pixel, SheetTitle};
use crate::ui::words::{locale, text};

#[component]
pub(super) fn Trips() -> Element {
    let app = use_app();
    use_hook(|| app.hero.peek().companions().has_unread_trip().then(|| app.send(command(CampCommand::ReadTrips))));
    let mut back_by = use_signal(|| 0_u32);
    let hero = app.hero.read();
    let (companions, materials) = (hero.companions(), hero.rules().tuning.materials_per_trip);
    let number = companions.trips.saturating_sub(1 + back_by());
    let Some((companion, trip)) = companions.chosen().zip(trips::numbered(number)) else { return rsx! {} };
    let told = |text: &str| text.replace("{name}", &companion.name);
    let chosen = companions.choices.get(&number).and_then(|choice| trip.choices.get(*choice));
    let find = chosen.map(|choice| &choice.find).or(trip.find.as_ref());
    let present =
        companions.last_present.as_ref().filter(|(trip, _)| *trip == number).and_then(|(_, id)| things::find(id));
    let thing = present.or(things::all().iter().find(|thing| thing.from == Source::Trip(number)));
    let title = text!("trip-title", number = number + 1);
    rsx! {
        Dialog { label: text!("companion-trips"), class: "sheet trip",
            div { class: "stack-body",
                SheetTitle { h2 { "{title}" } }
                div { class: "trip-picture",
                    CompanionFigure { companion: Some(companion.clone()), mood: CompanionMood::Happy }
                    if let Some(thing) = thing {
                        PieceFigure { art: PieceArt::of_thing(&thing.id) }
                    }
                }
                div { aria_live: "polite",
                    p { class: "trip-text", lang: "en", dir: "ltr", {told(&trip.text)} }
                    if let Some(choice) = chosen {
                        p { class: "trip-text", lang: "en", dir: "ltr", {told(&choice.text)} }
                    }
                    if let Some(find) = find {
                        p { class: "opens", Pixel { name: "chest" } span { {text!("trip-found")} " " b { lang: "en", "{find}" } } }
                    }
                }
                if chosen.is_none() && !trip.choices.is_empty() {
                    div { class: "side-by-side",
                        for (choice, own) in trip.choices.iter().enumerate() {
                            button { class: "secondary", lang: "en", onclick: move |_| app.send(command(CampCommand::ChooseOnTrip { trip: number, choice })), {told(&own.label)} }
                        }
                    }
                }
                if let Some(thing) = thing {
                    p { class: "opens", Pixel { name: "tent" } {text!("journal-gained", name = locale().thing_name(&thing.id))} }
                }
                p { class: "opens", Pixel { name: "materials" } {text!("camp-materials", count = materials)} }
            }
            div { class: "stack-end",
                div { class: "trip-pager",
                    button { class: "round", aria_label: text!("trip-earlier"), aria_disabled: number == 0, "data-repeats": true, onclick: move |_| back_by += u32::from(number > 0), Icon { glyph: Glyph::Back } }
                    button { class: "primary", onclick: move |_| _ = app.back(), {text!("done")} }
                    button { class: "round", aria_label: text!("trip-later"), aria_disabled: back_by() == 0, "data-repeats": true, onclick: move |_| back_by.set(back_by().saturating_sub(1)), Icon { glyph: Glyph::Next } }
                }
            }
        }
    }
}
