//! Dresses the body in its layers, pose by pose.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::picture::Picture;
use super::sprite::{Shades, Sprite, parse_colour};
use super::{file, load};

#[derive(Deserialize)]
struct Figure {
    /// Back to front, over the body.
    layers: Vec<String>,
    /// The chosen option of each ramp.
    colours: BTreeMap<String, String>,
    moods: BTreeMap<String, Mood>,
}

#[derive(Deserialize)]
struct Mood {
    #[serde(default)]
    wears: Vec<String>,
    /// Each pose lists frame names, and each layer takes the first that it has.
    poses: Vec<Vec<String>>,
}

/// For each mood, its poses side by side: at rest, breathing out, and blinking.
pub(crate) fn hero_strips() -> Result<BTreeMap<String, Picture>, String> {
    let figure: Figure =
        serde_json::from_str(include_str!("../../assets/hero.json")).map_err(|error| error.to_string())?;
    let shades = shades(&figure.colours)?;
    let body = load("body", &shades)?;
    let (width, height) = (body.frame(&[]).picture.width(), body.frame(&[]).picture.height());

    let mut strips = BTreeMap::new();
    for (name, mood) in figure.moods {
        let layers = figure.layers.iter().chain(&mood.wears).map(|layer| load(layer, &shades));
        let layers = layers.collect::<Result<Vec<_>, _>>()?;
        let mut strip = Picture::blank(width * mood.poses.len(), height);
        for (left, pose) in (0..).step_by(width).zip(&mood.poses) {
            strip.draw(&dress(&body, &layers, pose)?, (left, 0));
        }
        strips.insert(name, strip);
    }
    Ok(strips)
}

/// Each layer is placed so that its anchor lies on the body's anchor of the same name.
pub(super) fn dress(body: &Sprite, layers: &[Sprite], pose: &[String]) -> Result<Picture, String> {
    let body = body.frame(pose);
    let mut picture = body.picture.clone();
    for layer in layers.iter().map(|layer| layer.frame(pose)) {
        let shared = layer.anchors.iter().find_map(|(name, own)| Some((body.anchors.get(name)?, own)));
        let (on_body, own) = shared.ok_or("a layer shares no anchor with the body")?;
        picture.draw(&layer.picture, (on_body.0 - own.0, on_body.1 - own.1));
    }
    Ok(picture)
}

fn shades(colours: &BTreeMap<String, String>) -> Result<Shades, String> {
    let mut shades = Shades::new();
    for line in file("ramps.txt")?.lines() {
        if let [ramp, option, light, mid, dark] = *line.split_whitespace().collect::<Vec<_>>()
            && colours.get(ramp).is_some_and(|chosen| chosen == option)
        {
            for (shade, colour) in [("light", light), ("mid", mid), ("dark", dark)] {
                shades.insert(format!("{ramp}.{shade}"), parse_colour(colour)?);
            }
        }
    }
    Ok(shades)
}
