//! Pictures in the form that the page takes them: as styles, and as addresses that hold the picture.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::art::{self, Picture};

/// The width in art pixels. It covers the widest page at the smallest scale.
const SCENE_WIDTH: usize = 240;
const AREA_WIDTH: usize = 480;

/// CSS that embeds each picture once, so that elements need only a class name to show it.
pub(super) static ART: LazyLock<Result<String, String>> = LazyLock::new(art_css);

fn art_css() -> Result<String, String> {
    let mut css = String::new();
    for name in art::family("icon") {
        css += &format!(".pixel-{name} {{ background-image: {} }}", url(&art::icon(name)?)?);
    }
    for name in art::family("scene") {
        let art::Scene { picture, hero: (x, y) } = art::scene(name, SCENE_WIDTH)?;
        let (place, rows) = (name.split('-').next().unwrap_or(name), picture.height());
        css += &format!(":root {{ --scene-{name}: {} }}", url(&picture)?);
        css += &format!(".scene.{place} {{ --columns: {SCENE_WIDTH}; --rows: {rows}; --hero-x: {x}; --hero-y: {y} }}");
    }
    Ok(css)
}

/// The CSS variables that show a story's scene. Each is drawn when it is first wanted.
pub(super) fn area_style(name: &str) -> Result<&'static str, String> {
    static DRAWN: LazyLock<BTreeMap<&str, OnceLock<Result<String, String>>>> =
        LazyLock::new(|| art::family("area").map(|name| (name, OnceLock::new())).collect());
    let draw = || {
        let (art::Scene { picture, hero: (x, y) }, (guest_x, guest_y)) = art::area(name, AREA_WIDTH)?;
        let (rows, above, art) = (picture.height(), picture.corner_colour(), url(&picture)?);
        let places = format!("--hero-x: {x}; --hero-y: {y}; --guest-x: {guest_x}; --guest-y: {guest_y}");
        Ok(format!("--art: {art}; --above: {above}; --columns: {AREA_WIDTH}; --rows: {rows}; {places}"))
    };
    DRAWN
        .get(name)
        .ok_or_else(|| format!("area-{name} is missing"))?
        .get_or_init(draw)
        .as_deref()
        .map_err(String::clone)
}

pub(super) fn url(picture: &Picture) -> Result<String, String> {
    Ok(format!("url({})", address(picture)?))
}

pub(super) fn address(picture: &Picture) -> Result<String, String> {
    Ok(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(picture.png()?)))
}
