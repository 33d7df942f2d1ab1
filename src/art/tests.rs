use games::story::model::{SCENES, SPRITES};
use journal::fixtures::looks_with;
use rules::hero::camp::{CAMP, Companion, Season, Setting, Sky, things};
use rules::hero::{Hero, Looks, Outfit, WARDROBE, bosses, catalogue, races};

use super::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];

fn sprite(source: &str) -> Result<Sprite, String> {
    Sprite::parse(source, &[("skin.mid".to_owned(), RED)].into())
}

#[test]
fn every_icon_and_scene_draws() {
    assert!(family("icon").count() >= 12);
    for name in family("icon") {
        let icon = icon(name).unwrap();
        assert_eq!((icon.width(), icon.height()), (12, 12), "{name}");
    }
    assert!(family("scene").count() >= 4);
    for name in family("scene") {
        assert_eq!(scene(name, 240).unwrap().picture.width(), 240);
    }
}

#[test]
fn every_scene_and_character_that_a_story_may_name_draws() {
    let sorted = |mut names: Vec<&'static str>| {
        names.sort_unstable();
        names
    };
    assert_eq!(sorted(family("area").collect()), sorted(SCENES.to_vec()));
    assert_eq!(sorted(family("cast").collect()), sorted(SPRITES.to_vec()));
    for name in SCENES {
        let (scene, guest) = area(name, 480).unwrap();
        assert_eq!((scene.picture.height(), scene.hero, guest), (80, (22, 34), (100, 67)), "{name}");
    }
    assert!(SPRITES.iter().all(|name| cast(name).unwrap().height() <= 48));
}

#[test]
fn every_item_and_boss_has_a_picture() {
    for item in catalogue::all() {
        let picture = if item.slot().is_some() { gear(&item.id) } else { icon(&item.id) }.unwrap();
        assert!(picture.width() <= 30 && picture.height() <= 30, "{} is too big for its tile", item.id);
    }
    for each in bosses::all() {
        assert_eq!((boss(&each.id).unwrap().height(), SCENES.contains(&&*each.area)), (48, true), "{}", each.id);
    }
}

#[test]
fn every_thing_has_a_picture_of_its_size_and_every_picture_a_thing() {
    for thing in things::all() {
        let picture = camp::PieceArt::of_thing(&thing.id).picture(Sky::Day).unwrap();
        assert_eq!((picture.width() as i32, picture.height() as i32), thing.size, "{}", thing.id);
    }
    assert_eq!(Vec::from_iter(family("camp").filter(|id| things::find(id).is_none())), ["building-site"]);
    for plant in family("plant") {
        assert_eq!(load(&format!("plant-{plant}"), &Shades::new()).unwrap().into_pictures().count(), 5);
    }
    let pennant = load("pennant", &Shades::new()).unwrap();
    assert!(rules::planner::Colour::ALL.iter().all(|colour| pennant.named(colour.name()).is_ok()));
}

#[test]
fn each_companion_has_three_stages_and_each_mood_moves() {
    let mut seen = Vec::new();
    for (kind, days) in CAMP.kinds.iter().flat_map(|kind| [0, 14, 45].map(|days| (kind.clone(), days))) {
        let companion = Companion { kind, name: String::new(), days };
        let strip = camp::companion_strip(Some(&companion)).unwrap();
        for frame in (0..6).map(|frame| strip.part((24 * frame, 0), (24, 24))) {
            assert!(!seen.contains(&frame), "{companion:?}");
            seen.push(frame);
        }
        assert_eq!(camp::pair(&Hero::new().outfit(), Some(&companion)).unwrap().width(), 50);
    }
    assert_eq!((seen.len(), camp::companion_strip(None).unwrap().width()), (144, 144));
}

#[test]
fn each_season_and_sky_looks_its_own_and_a_fire_stays_bright_at_night() {
    let mut seen = Vec::new();
    for season in [Season::Spring, Season::Summer, Season::Autumn, Season::Winter] {
        for sky in [Sky::Morning, Sky::Day, Sky::Evening, Sky::Night] {
            let scene = camp::scene(Setting { season, sky }, &[]).unwrap();
            assert!(
                !seen.contains(&scene) && include_str!("../../assets/styles/camp.css").contains(&scene.corner_colour())
            );
            seen.push(scene);
        }
    }
    let lit = Picture::new(2, vec![[200, 100, 50, 0xfe], [200, 100, 50, 255]]).lit([50, 50, 80]);
    assert_eq!(lit, Picture::new(2, vec![[200, 100, 50, 255], [100, 50, 40, 255]]));
}

fn all_differ(outfits: impl Iterator<Item = Outfit>, seen_as: fn(Picture) -> Picture) {
    let mut seen = Vec::new();
    for outfit in outfits {
        let picture = seen_as(portrait(&outfit).unwrap());
        assert!(!seen.contains(&picture), "{outfit:?} looks like another");
        seen.push(picture);
    }
}

#[test]
fn every_look_and_every_piece_of_gear_shows_on_every_race() {
    let looks = |race: &String| looks_with(|looks| looks.race = race.clone());
    all_differ(races::all().iter().map(|race| Outfit::of_new_hero(looks(&race.id))), |picture| picture.silhouette());
    for looks in races::all().iter().map(|race| looks(&race.id)) {
        let bare = Outfit { looks: looks.clone(), gear: Default::default() };
        let dressed =
            catalogue::all().iter().filter(|item| item.slot().is_some()).map(|item| bare.clone().wearing(item));
        all_differ(dressed.chain([bare.clone()]), |picture| picture);
        let with = |options: &[String], set: fn(&mut Looks, String)| {
            let outfits = options.iter().map(|option| {
                let mut outfit = bare.clone();
                set(&mut outfit.looks, option.clone());
                outfit
            });
            all_differ(outfits, |picture| picture);
        };
        with(&WARDROBE.skin, |looks, skin| looks.skin = skin);
        with(&WARDROBE.hair, |looks, hair| looks.hair = hair);
        with(&WARDROBE.hair_colour, |looks, colour| looks.hair_colour = colour);
        with(&WARDROBE.eyes, |looks, eyes| looks.eyes = eyes);
    }
}

/// `CONTACT_SHEET=sheet.png cargo test contact_sheet` also writes it, to be looked at.
#[test]
fn the_contact_sheet_has_every_race_in_every_hair_and_piece() {
    let gear: Vec<_> = catalogue::all().iter().filter(|item| item.slot().is_some()).collect();
    let cycled = |options: &[String], number: usize| options[number % options.len()].clone();
    let rows = gear.len().div_ceil(20);
    let mut sheet = Picture::blank(32 * 20, 32 * rows * races::all().len());
    for (race, row) in races::all().iter().zip((0..).step_by(rows)) {
        for (number, item) in gear.iter().enumerate() {
            let (skin, hair) = (cycled(&WARDROBE.skin, number), cycled(&WARDROBE.hair, number + row));
            let (hair_colour, eyes) = (cycled(&WARDROBE.hair_colour, number / 2), cycled(&WARDROBE.eyes, number));
            let outfit = Outfit::of_new_hero(looks_with(|looks| {
                (looks.skin, looks.hair, looks.hair_colour, looks.eyes) = (skin, hair, hair_colour, eyes);
                looks.race = race.id.clone();
            }))
            .wearing(item);
            sheet.draw(&portrait(&outfit).unwrap(), (32 * (number % 20) as i32, 32 * (row + number / 20) as i32));
        }
    }
    let last = (32 * ((gear.len() - 1) % 20) as i32, sheet.height() as i32 - 32);
    assert_ne!(sheet.part(last, (32, 32)), Picture::blank(32, 32));
    if let Some(path) = std::env::var_os("CONTACT_SHEET") {
        std::fs::write(path, sheet.scaled(3).png().unwrap()).unwrap();
    }
}

#[test]
fn the_hero_breathes_blinks_and_has_a_look_for_each_mood() {
    let strips = hero_strips(&Hero::new().outfit()).unwrap();
    assert_eq!(strips.keys().collect::<Vec<_>>(), ["cheering", "fainted", "hurt", "well"]);
    let pose = |mood: &str, index: i32| strips[mood].part((32 * index, 0), (32, 32));
    for (mood, index) in [("well", 1), ("well", 2), ("hurt", 0), ("cheering", 0), ("fainted", 0)] {
        assert_ne!(pose(mood, index), pose("well", 0), "{mood} {index}");
    }
}

#[test]
fn a_layer_follows_its_anchor_from_frame_to_frame() {
    let body = sprite("size 3 1\ns skin.mid\n--- rest\n@hand 0 0\nss.\n--- reach\n@hand 2 0\ns..").unwrap();
    let glove = sprite("// CRLF too\r\nsize 2 1\r\nb #0000ff\r\n@hand 1 0\r\n---\r\n.b\r\n").unwrap();
    let layers = figure::Layers(vec![("body".into(), body), ("glove".into(), glove)]);
    assert_eq!(layers.dress(&[]), Ok(Picture::new(3, vec![BLUE, RED, CLEAR])));
    assert_eq!(layers.dress(&["reach".into()]), Ok(Picture::new(3, vec![RED, CLEAR, BLUE])));
}

#[test]
fn hair_is_left_out_above_a_brim() {
    let layer = |name: &str, rest: &str| {
        (name.to_owned(), sprite(&format!("size 1 2\ns skin.mid\n@head 0 0\n{rest}")).unwrap())
    };
    let layers =
        vec![layer("body", "---\n.\n."), layer("hair-tall", "---\ns\ns"), layer("hat", "@brim 0 1\n---\n.\n.")];
    assert_eq!(figure::Layers(layers).dress(&[]), Ok(Picture::new(1, vec![CLEAR, RED])));
}

#[test]
fn a_translucent_colour_tints_what_is_below() {
    let mut picture = Picture::new(1, vec![RED]);
    picture.draw(&Picture::new(1, vec![[0, 0, 255, 51]]), (0, 0));
    assert_eq!(picture, Picture::new(1, vec![[204, 0, 51, 255]]));
}

#[test]
fn a_scene_widens_by_mirroring_its_right_side() {
    let wide = Picture::new(3, vec![CLEAR, RED, BLUE]).widened(8, 1);
    assert_eq!(wide, Picture::new(8, vec![CLEAR, RED, BLUE, BLUE, RED, RED, BLUE, BLUE]));
}

#[test]
fn a_faulty_sprite_says_what_is_wrong() {
    for (source, fault) in [
        ("size 1 1", "there is no frame"),
        ("size 2 1\n--- rest\n.", "frame \"rest\" is not 2 by 1"),
        ("size 1 1\n---\nx", "'x' has no colour"),
        ("size 1 1\nx hair.mid\n---\nx", "\"hair.mid\" is not a colour"),
    ] {
        assert_eq!(sprite(source).err().as_deref(), Some(fault));
    }
}
