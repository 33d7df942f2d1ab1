use super::*;
use crate::games::story::model::{SCENES, SPRITES};
use crate::hero::catalogue;
use crate::text::item_name;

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
fn every_item_in_the_catalogue_has_a_picture_and_words() {
    assert_eq!(catalogue::all().len(), 6);
    for ware in catalogue::all() {
        icon(&ware.id).unwrap();
        assert!(!item_name(&ware.id).starts_with("item-") && item_name(&format!("{}-about", ware.id)).ends_with('.'));
    }
}

#[test]
fn the_hero_breathes_blinks_and_has_a_look_for_each_mood() {
    let strips = hero_strips().unwrap();
    assert_eq!(strips.keys().collect::<Vec<_>>(), ["cheering", "fainted", "hurt", "well"]);
    let pose = |mood: &str, index: i32| {
        let mut pose = Picture::blank(32, 32);
        pose.draw(&strips[mood], (-32 * index, 0));
        pose
    };
    for (mood, index) in [("well", 1), ("well", 2), ("hurt", 0), ("cheering", 0), ("fainted", 0)] {
        assert_ne!(pose(mood, index), pose("well", 0), "{mood} {index}");
    }
}

#[test]
fn a_layer_follows_its_anchor_from_frame_to_frame() {
    let body = sprite("size 3 1\ns skin.mid\n--- rest\n@hand 0 0\nss.\n--- reach\n@hand 2 0\ns..").unwrap();
    let glove = || [sprite("// CRLF too\r\nsize 2 1\r\nb #0000ff\r\n@hand 1 0\r\n---\r\n.b\r\n").unwrap()];
    assert_eq!(figure::dress(&body, &glove(), &[]), Ok(Picture::new(3, vec![BLUE, RED, CLEAR])));
    assert_eq!(figure::dress(&body, &glove(), &["reach".into()]), Ok(Picture::new(3, vec![RED, CLEAR, BLUE])));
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
