//! The pixel art in `assets/sprites/`, as pictures. Errors here are faults in our own files, which the tests rule out.

#[cfg(any(test, all(feature = "window", not(phone))))]
pub(crate) mod app_icon;
pub(crate) mod camp;
pub(crate) mod camp_pieces;
pub(crate) mod expedition;
mod figure;
pub(crate) mod maze;
#[cfg(test)]
mod phone_pictures;
mod picture;
mod sprite;
mod stances;
#[cfg(test)]
mod tests;

use include_dir::{Dir, include_dir};

pub(crate) use self::figure::{gear, hero_strips, portrait, swatch};
pub(crate) use self::picture::Picture;
use self::sprite::{Shades, Sprite};

static SPRITES: Dir = include_dir!("$OUT_DIR/sprites");

/// A backdrop, and the top left corner of the hero in it.
pub(crate) struct Scene {
    pub picture: Picture,
    pub hero: (i32, i32),
}

/// The names of the sprites of one family, such as `icon`, without that prefix.
pub(crate) fn family(family: &str) -> impl Iterator<Item = &'static str> {
    let stems = SPRITES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".sprite"));
    stems.filter_map(move |stem| stem.strip_prefix(family)?.strip_prefix('-'))
}

pub(crate) fn icon(name: &str) -> Result<Picture, String> {
    still(&format!("icon-{name}"))
}

pub(crate) fn boss(name: &str) -> Result<Picture, String> {
    still(&format!("boss-{name}"))
}

/// A character in a story.
pub(crate) fn cast(name: &str) -> Result<Picture, String> {
    still(&format!("cast-{name}"))
}

pub(crate) fn scene(name: &str, width: usize) -> Result<Scene, String> {
    Ok(backdrop(&format!("scene-{name}"), width, "hero")?.0)
}

/// A story's scene, and where a character's feet are in it.
pub(crate) fn area(name: &str, width: usize) -> Result<(Scene, (i32, i32)), String> {
    backdrop(&format!("area-{name}"), width, "guest")
}

fn still(name: &str) -> Result<Picture, String> {
    Ok(load(name, &Shades::new())?.frame(&[]).picture.clone())
}

/// Loads a backdrop at this width. Also returns the position of the anchor named `wanted`.
fn backdrop(name: &str, width: usize, wanted: &str) -> Result<(Scene, (i32, i32)), String> {
    let sprite = load(name, &Shades::new())?;
    let frame = sprite.frame(&[]);
    let anchor = |anchor| frame.anchors.get(anchor).copied().ok_or_else(|| format!("{name} lacks @{anchor}"));
    let picture = frame.picture.widened(width, anchor("repeat")?.0.unsigned_abs() as usize);
    Ok((Scene { picture, hero: anchor("hero")? }, anchor(wanted)?))
}

fn load(name: &str, shades: &Shades) -> Result<Sprite, String> {
    Sprite::parse(&file(&format!("{name}.sprite"))?, shades).map_err(|fault| format!("{name}.sprite: {fault}"))
}

fn file(name: &str) -> Result<String, String> {
    let file = SPRITES.get_file(name).ok_or_else(|| format!("{name} is missing"))?;
    Ok(packed::text(file.contents()))
}
