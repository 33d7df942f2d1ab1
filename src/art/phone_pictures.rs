//! The phones' icons are drawn from the sprites and kept as PNG files, since their builds cannot run this code.
//! `UPDATE_PICTURES=1 cargo test phone_pictures` writes them anew.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use rules::hero::{Hero, catalogue};

use super::*;

fn pixels(png: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

fn pictures() -> Vec<(String, Picture)> {
    let hero = portrait(&Hero::new().outfit().wearing(catalogue::find("short-sword").unwrap())).unwrap();
    let Scene { picture: meadow, hero: (x, y) } = scene("meadow-day", 98).unwrap();
    let icon = |name| icon(name).unwrap();
    let android = |name| format!("android/shell/src/main/res/drawable-nodpi/{name}.png");
    let ios = |name| format!("ios/Assets.xcassets/{name}.png");

    // An adaptive icon is 108 units square, of which a launcher shows the middle 72 at most.
    let mut all = vec![
        (android("launcher_back"), meadow.part((x - 12, y - 13), (54, 54)).scaled(8)),
        (android("launcher_front"), hero.part((-12, -11), (54, 54)).scaled(8)),
        (android("launcher_themed"), icon("xp").silhouette().part((-6, -6), (24, 24)).scaled(18)),
        (android("notification"), icon("alarm").silhouette().scaled(8)),
        (android("hero"), hero.scaled(6)),
        (ios("AppIcon.appiconset/icon"), app_icon::picture().unwrap().scaled(26).part((8, 8), (1024, 1024))),
        (ios("LaunchHero.imageset/hero@2x"), hero.scaled(10)),
        (ios("LaunchHero.imageset/hero@3x"), hero.scaled(15)),
    ];
    all.extend(["health", "mana", "xp", "coin"].map(|name| (android(name), icon(name).scaled(6))));
    all
}

#[test]
fn the_phones_pictures_are_what_the_sprites_draw() {
    for (name, picture) in pictures() {
        let (file, png) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(&name), picture.png().unwrap());
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, &png).unwrap();
        }
        assert!(pixels(&fs::read(&file).unwrap()) == pixels(&png), "{name} is out of date");
    }
}
