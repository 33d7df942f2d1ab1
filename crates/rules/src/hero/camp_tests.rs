//! The camp's data keeps its promises, and its pieces find room.

use std::collections::BTreeSet;

use proptest::prelude::*;
use text::Locale;

use super::camp::layout::{self, Layout};
use super::camp::things::{self, Source};
use super::camp::{CAMP, Piece, Season, Setting, Sky, trips};
use super::{bosses, catalogue, ranks};
use crate::words::HeroWords;

fn from(source: Source) -> usize {
    things::all().iter().filter(|thing| thing.from == source).count()
}

#[test]
fn each_thing_has_its_own_id_and_name_and_keeps_its_number() {
    let all = things::all();
    let names = BTreeSet::from_iter(all.iter().map(|thing| Locale::ENGLISH.thing_name(&thing.id)));
    assert_eq!((all.len(), names.len()), (401, 401));
    assert!(all.iter().all(|thing| catalogue::find(&thing.id).is_none()));
    // Stored states name things by their places in the list.
    let order = all[..373].iter().fold(super::Dice::new(0), |dice, thing| dice.with(&thing.id));
    assert_eq!(order.roll(1_000_000), 19_415);
}

#[test]
fn each_boss_and_each_rank_gives_exactly_one_thing() {
    assert!(bosses::all().iter().all(|boss| from(Source::Boss(boss.id.clone())) == 1));
    assert_eq!(ranks::all().len(), super::Class::ALL.len() + super::Attribute::ALL.len());
    for ladder in ranks::all() {
        assert!(ladder.steps.is_sorted() && catalogue::find(&ladder.hat.0).is_some());
        let gifts = (1..=ladder.steps.len())
            .map(|rank| from(Source::Rank(ladder.track, rank)) + usize::from(ladder.hat.1 == rank));
        assert_eq!(Vec::from_iter(gifts), [1; 5]);
    }
}

#[test]
fn no_trip_repeats_in_four_months_and_each_brings_a_find() {
    assert_eq!(BTreeSet::from_iter((0..123).map(|day| &trips::numbered(day).unwrap().text)).len(), 123);
    for trip in trips::all() {
        assert!(trip.text.contains("{name}") && !trip.text.replace("{name}", "").contains('{'), "{}", trip.text);
        assert_eq!(trip.choices.len(), if trip.find.is_some() { 0 } else { 2 }, "{}", trip.text);
    }
    assert_eq!(CAMP.kinds.len(), 8);
}

#[test]
fn the_season_follows_the_hemisphere_and_the_sky_the_hour() {
    let at = |zone: &str, month, hour| {
        let zone: crate::zone::Zone = zone.parse().unwrap();
        let local = chrono::NaiveDate::from_ymd_opt(2027, month, 1).unwrap().and_hms_opt(hour, 0, 0).unwrap();
        let Setting { season, sky } = Setting::at(zone.first_instant(local), zone);
        (season, sky)
    };
    assert_eq!(at("Europe/Berlin", 3, 8), (Season::Spring, Sky::Morning));
    assert_eq!(at("Europe/Berlin", 12, 21), (Season::Winter, Sky::Night));
    assert_eq!(at("Australia/Sydney", 12, 9), (Season::Summer, Sky::Day));
    assert_eq!(at("America/Argentina/Cordoba", 5, 18), (Season::Autumn, Sky::Evening));
}

#[test]
fn each_new_thing_finds_a_place_even_in_a_full_camp_and_small_ones_are_in_view() {
    let mut layout = Layout::default();
    for thing in things::all() {
        let piece = Piece::Thing(thing.id.clone());
        layout.add(piece.clone());
        let (x, _) = layout.spot_of(&piece).expect(&thing.id);
        assert!(thing.size.1 > 30 || thing.plan().is_some() || (76..=244).contains(&x), "{}", thing.id);
    }
    assert!((12..=layout::MOST_PIECES).contains(&layout.pieces().len()));
}

proptest! {
    #![proptest_config(testing::seeded(12))]

    #[test]
    fn what_the_user_has_placed_never_moves(steps in prop::collection::vec((0..401_usize, prop::option::weighted(0.3, (-50..400, 0..200))), 60)) {
        let (mut layout, mut pinned) = (Layout::default(), std::collections::BTreeMap::new());
        for (number, spot) in steps {
            let piece = Piece::Thing(things::all()[number].id.clone());
            match spot {
                Some(spot) => {
                    layout.pin(&piece, Some(spot));
                    pinned.insert(number, layout::within_the_meadow(spot));
                }
                None => layout.add(piece),
            }
        }
        for (number, spot) in pinned {
            prop_assert_eq!(layout.spot_of(&Piece::Thing(things::all()[number].id.clone())), Some(spot));
        }
        let pieces = layout.pieces();
        prop_assert!(pieces.iter().all(|own| pieces.iter().filter(|other| other.piece == own.piece).count() == 1));
    }
}
