//! Draws the hero by stacking layers (body, hair, gear) for each pose.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rules::hero::catalogue::Slot;
use rules::hero::{Looks, Outfit};
use serde::Deserialize;

use super::picture::{Picture, Point};
use super::sprite::{Frame, Shades, Sprite, parse_colour};
use super::{SPRITES, file, load};

#[derive(Deserialize)]
struct Figure {
    /// The pixel rows to remove for each race with short legs.
    rows_left_out: BTreeMap<String, Vec<usize>>,
    moods: BTreeMap<String, Mood>,
}

#[derive(Deserialize)]
struct Mood {
    #[serde(default)]
    wears: Vec<String>,
    /// Each pose is a list of frame names. Each layer uses the first of those frames that it has.
    poses: Vec<Vec<String>>,
}

/// The hero's sprites, back to front. The body is one of them, and its anchor points position the others.
pub(super) struct Layers(pub Vec<(String, Sprite)>);

fn figure() -> Result<Figure, String> {
    serde_json::from_str(include_str!("../../assets/hero/figure.json")).map_err(|error| error.to_string())
}

/// For each mood, its poses side by side: at rest, breathing out, and blinking.
pub(crate) fn hero_strips(outfit: &Outfit) -> Result<BTreeMap<String, Picture>, String> {
    let Figure { rows_left_out, moods } = figure()?;
    let rows = rows_left_out.get(&outfit.looks.race).map_or(&[][..], Vec::as_slice);
    let strips = moods.into_iter().map(|(name, mood)| {
        let layers = Layers::of(outfit, &mood.wears)?;
        let poses = mood.poses.iter().map(|pose| Ok(layers.dress(pose)?.without_rows(rows)));
        Ok((name, Picture::side_by_side(&poses.collect::<Result<Vec<_>, String>>()?)))
    });
    strips.collect()
}

/// The hero at rest.
pub(crate) fn portrait(outfit: &Outfit) -> Result<Picture, String> {
    Ok(Layers::of(outfit, &[])?.dress(&[])?.without_rows(&rows_left_out(outfit)?))
}

pub(super) fn rows_left_out(outfit: &Outfit) -> Result<Vec<usize>, String> {
    Ok(figure()?.rows_left_out.remove(&outfit.looks.race).unwrap_or_default())
}

/// A piece of gear by itself, with its transparent margins cut off.
pub(crate) fn gear(id: &str) -> Result<Picture, String> {
    Ok(load(&format!("gear-{id}"), &shades(&Looks::default())?)?.frame(&[]).picture.trimmed())
}

/// The CSS colour for a choice of skin, hair or eyes: its middle shade in `ramps.txt`.
pub(crate) fn swatch(ramp: &str, option: &str) -> Result<&'static str, String> {
    Ok(ramp_line(ramp, option)?[1])
}

impl Layers {
    pub fn of(outfit: &Outfit, extras: &[String]) -> Result<Self, String> {
        let (Looks { race, hair, .. }, shades) = (&outfit.looks, shades(&outfit.looks)?);
        let gear = |slot| outfit.gear.get(&slot).map(|id| format!("gear-{id}"));
        // A human has no overlay, and a bald head no hair.
        let if_drawn = |name: String| SPRITES.contains(format!("{name}.sprite")).then_some(name);
        let under_the_hat = [
            if_drawn(format!("race-{race}-back")),
            Some("body".into()),
            Some("face".into()),
            gear(Slot::Body),
            if_drawn(format!("hair-{hair}")),
            if_drawn(format!("race-{race}")),
        ];
        let over = [gear(Slot::Head), gear(Slot::OffHand), gear(Slot::Weapon), Some("hand".into())];
        let names = under_the_hat.into_iter().flatten().chain(extras.iter().cloned()).chain(over.into_iter().flatten());
        names.map(|name| load(&name, &shades).map(|sprite| (name, sprite))).collect::<Result<_, _>>().map(Self)
    }

    fn body(&self, pose: &[String]) -> Result<&Frame, String> {
        Ok(self.0.iter().find(|(name, _)| name == "body").ok_or("there is no body")?.1.frame(pose))
    }

    pub fn anchor(&self, pose: &[String], name: &str) -> Result<Point, String> {
        self.body(pose)?.anchors.get(name).copied().ok_or_else(|| format!("the body lacks @{name}"))
    }

    /// Each layer is placed so that its anchor lies on the body's anchor of the same name.
    pub fn dress(&self, pose: &[String]) -> Result<Picture, String> {
        let body = self.body(pose)?;
        let frames =
            self.0.iter().map(|(name, sprite)| Ok((name, sprite.frame(pose), place(sprite.frame(pose), body)?)));
        let frames = frames.collect::<Result<Vec<_>, String>>()?;
        let brim = frames.iter().find_map(|(_, frame, (_, top))| Some(top + frame.anchors.get("brim")?.1));
        let mut picture = Picture::blank(body.picture.width(), body.picture.height());
        for (name, frame, at) in frames {
            match brim.filter(|_| name.starts_with("hair-")) {
                Some(brim) => picture.draw(&frame.picture.cleared_above(brim - at.1), at),
                None => picture.draw(&frame.picture, at),
            }
        }
        Ok(picture)
    }
}

fn place(layer: &Frame, body: &Frame) -> Result<Point, String> {
    let shared = layer.anchors.iter().find_map(|(name, own)| Some((body.anchors.get(name)?, own)));
    let (on_body, own) = shared.ok_or("a layer shares no anchor with the body")?;
    Ok((on_body.0 - own.0, on_body.1 - own.1))
}

/// The light, middle and dark shades of one colour choice in `ramps.txt`.
fn ramp_line(ramp: &str, option: &str) -> Result<[&'static str; 3], String> {
    static RAMPS: LazyLock<Result<String, String>> = LazyLock::new(|| file("ramps.txt"));
    let found = RAMPS.as_ref()?.lines().find_map(|line| match *line.split_whitespace().collect::<Vec<_>>() {
        [this_ramp, this_option, light, mid, dark] if (this_ramp, this_option) == (ramp, option) => {
            Some([light, mid, dark])
        }
        _ => None,
    });
    found.ok_or_else(|| format!("ramps.txt has no {ramp} {option}"))
}

fn shades(looks: &Looks) -> Result<Shades, String> {
    let mut shades = Shades::new();
    for (ramp, option) in [("skin", &looks.skin), ("hair", &looks.hair_colour), ("eyes", &looks.eyes)] {
        for (shade, colour) in ["light", "mid", "dark"].into_iter().zip(ramp_line(ramp, option)?) {
            shades.insert(format!("{ramp}.{shade}"), parse_colour(colour)?);
        }
    }
    Ok(shades)
}
