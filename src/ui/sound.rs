//! Asks the page for sounds, if the user has them on. `assets/sounds.json` has each by its name.

use dioxus::prelude::*;
use serde::Serialize;
use serde_json::json;

use super::bridge::{tell_page, tell_page_once_painted};
use super::state::App;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Effect {
    Tick,
    Level,
    Drop,
    Coin,
    Build,
    Hatch,
    Victory,
    Jump,
    Swing,
    Hit,
    Hurt,
    Pickup,
    Bump,
    Page,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Tune {
    Story,
    Maze,
    Expedition,
}

pub(super) fn play(app: App, effect: Effect) {
    if app.preferences.peek().plays_effects {
        // Opening the speaker takes a slow phone a tenth of a second, and a tick is usually the first sound.
        let tell = if effect == Effect::Tick { tell_page_once_painted } else { tell_page };
        tell("play-sound", &json!(effect));
    }
}

/// Keeps playing whichever tune `wanted` gives.
pub(super) fn use_tune(app: App, wanted: impl Fn() -> Option<Tune> + 'static) {
    let tune = use_memo(move || wanted().filter(|_| app.preferences.read().plays_music));
    let mut playing = use_hook(|| CopyValue::new(None));
    use_effect(move || {
        if std::mem::replace(&mut *playing.write(), tune()) != tune() {
            tell_page("play-tune", &json!(tune()));
        }
    });
}
