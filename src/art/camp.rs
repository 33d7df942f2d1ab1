//! The camp and the companion, in the light of the time of day.

use rules::hero::Outfit;
use rules::hero::camp::layout::{COMPANION, HERO, SIZE};
use rules::hero::camp::{Companion, Setting, Sky, Spot};

use super::picture::Picture;
use super::sprite::Shades;
use super::{load, portrait, still};

/// The side of each frame of a companion.
pub(crate) const COMPANION_SIZE: usize = 24;
const COMPANION_FRAMES: [&str; 6] = ["idle-0", "idle-1", "happy-0", "happy-1", "sleep-0", "sleep-1"];

/// One frame of one sprite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PieceArt {
    pub sprite: String,
    /// With a name that the sprite lacks, it is the first.
    pub frame: String,
}

impl PieceArt {
    pub fn of_thing(id: &str) -> Self {
        Self { sprite: format!("camp-{id}"), frame: String::new() }
    }

    pub fn picture(&self, sky: Sky) -> Result<Picture, String> {
        Ok(load(&self.sprite, &Shades::new())?.frame(std::slice::from_ref(&self.frame)).picture.lit(light(sky)))
    }
}

/// The percentages of red, green and blue that reach the ground.
fn light(sky: Sky) -> [u8; 3] {
    match sky {
        Sky::Morning => [100, 97, 94],
        Sky::Day => [100, 100, 100],
        Sky::Evening => [100, 88, 80],
        Sky::Night => [54, 56, 80],
    }
}

/// `pieces` go from the back to the front.
pub(crate) fn scene(Setting { season, sky }: Setting, pieces: &[(PieceArt, Spot)]) -> Result<Picture, String> {
    let mut scene = Picture::blank(SIZE.0 as usize, SIZE.1 as usize);
    scene.put(&still(&format!("sky-{}", <&str>::from(sky)))?, (0, 0));
    scene.draw(&still(&format!("land-{}", <&str>::from(season)))?.lit(light(sky)), (0, 0));
    for (art, spot) in pieces {
        stand(&mut scene, &art.picture(sky)?, *spot);
    }
    Ok(scene)
}

fn stand(scene: &mut Picture, picture: &Picture, (x, y): Spot) {
    scene.draw(picture, (x - picture.width() as i32 / 2, y - picture.height() as i32));
}

/// The whole camp with its people. It has no words in it, so it can be sent to anyone.
pub(crate) fn postcard(mut scene: Picture, hero: &Outfit, companion: Option<&Companion>) -> Result<Picture, String> {
    stand(&mut scene, &companion_at_rest(companion)?, COMPANION);
    stand(&mut scene, &portrait(hero)?, HERO);
    Ok(scene)
}

/// With no companion, it is the egg.
fn companion_frames(companion: Option<&Companion>, frames: &[&str]) -> Result<Picture, String> {
    let name = companion.map_or_else(|| "egg".to_owned(), |own| format!("{}-{}", own.kind, own.stage()));
    let sprite = load(&format!("companion-{name}"), &Shades::new())?;
    Ok(Picture::side_by_side(&frames.iter().map(|frame| sprite.named(frame).cloned()).collect::<Result<Vec<_>, _>>()?))
}

/// Two frames each of idle, happy and asleep, side by side.
pub(crate) fn companion_strip(companion: Option<&Companion>) -> Result<Picture, String> {
    companion_frames(companion, &COMPANION_FRAMES)
}

fn companion_at_rest(companion: Option<&Companion>) -> Result<Picture, String> {
    companion_frames(companion, &COMPANION_FRAMES[..1])
}

/// The hero, with the companion at their side if one has hatched.
#[cfg(any(test, android_core))]
pub(crate) fn pair(hero: &Outfit, companion: Option<&Companion>) -> Result<Picture, String> {
    let hero = portrait(hero)?;
    if companion.is_none() {
        return Ok(hero);
    }
    let mut pair = hero.part((0, 0), (50, 32));
    stand(&mut pair, &companion_at_rest(companion)?, (38, 32));
    Ok(pair)
}
