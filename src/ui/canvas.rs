//! A canvas and its frame loop, for any game. `canvas.js` says what the player did and draws what it is told.
//!
//! The page asks for each frame, and only while the canvas is in sight with nothing over it. So a game that cannot be
//! seen costs nothing, and its time stands still.

use dioxus::prelude::*;
use serde::{Deserialize, Serialize};

use super::state::{Toast, use_app};
use crate::games::TICKS_A_SECOND;
use crate::text::text;

/// After a longer stall the game goes on from where it was, rather than racing to catch up.
const MOST_TICKS_A_FRAME: f64 = 6.0;

/// In the order that it happened.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Touch {
    /// By so many of the canvas's own pixels. Where the finger is does not matter.
    Drag(f64, f64),
    Lift,
    /// A key went down, by its name in the page.
    Key(String),
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub(super) struct Frame {
    pub milliseconds: f64,
    /// The canvas's, in its own pixels.
    pub size: (usize, usize),
    /// The game's fixed steps that are due.
    #[serde(skip)]
    pub ticks: u32,
    pub touches: Vec<Touch>,
    /// Those that are down, or were for a moment since the last frame.
    pub keys: Vec<String>,
    pub prefers_stillness: bool,
}

/// A part of one of the sheets, and where its top left corner goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Stamp {
    pub sheet: usize,
    /// Left, top, width and height.
    pub part: [usize; 4],
    pub at: [f64; 2],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    mirrored: bool,
}

/// A picture that the page puts together once. From then on it is the sheet after the last.
#[derive(Debug, Serialize)]
pub(super) struct Ground {
    pub size: (usize, usize),
    pub stamps: Vec<Stamp>,
}

#[derive(Debug, Default, Serialize)]
pub(super) struct Drawing {
    pub stamps: Vec<Stamp>,
    pub ground: Option<Ground>,
}

impl Stamp {
    pub const fn new(sheet: usize, part: [usize; 4], at: [f64; 2]) -> Self {
        Self { sheet, part, at, mirrored: false }
    }

    pub fn moved(self, across: i32, down: i32) -> Self {
        Self { at: [self.at[0] + f64::from(across), self.at[1] + f64::from(down)], ..self }
    }

    pub fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }
}

impl From<Vec<Stamp>> for Drawing {
    fn from(stamps: Vec<Stamp>) -> Self {
        Self { stamps, ground: None }
    }
}

/// Turns the screen's frames, at whatever rate, into the game's ticks.
#[derive(Default)]
pub(super) struct Pace(f64);

impl Pace {
    pub fn ticks_in(&mut self, milliseconds: f64) -> u32 {
        self.0 += (milliseconds * f64::from(TICKS_A_SECOND) / 1000.0).clamp(0.0, MOST_TICKS_A_FRAME);
        let ticks = self.0.round();
        self.0 -= ticks;
        ticks as u32
    }
}

/// Takes the room that its parent has left, at a whole number of the screen's pixels to each of its own. A drag
/// anywhere in that parent counts.
/// `sheets` are the addresses of its pictures, and `keys` those that it takes from the page. Any element with
/// `data-holds` holds that key down while a finger is on it.
#[component]
pub(super) fn Canvas(
    label: String,
    size: (usize, usize),
    /// With this it fills the room, and its `size` is only what it aims for.
    grows_to: Option<(usize, usize)>,
    sheets: Vec<String>,
    #[props(default)] keys: Vec<&'static str>,
    onframe: Callback<Frame, Drawing>,
) -> Element {
    let app = use_app();
    let play = move |_| async move {
        let mut page = document::eval(
            "await new Promise(end => dispatchEvent(new CustomEvent('play-canvas', {
                 detail: { ask: frame => (dioxus.send(frame), dioxus.recv()), end } })));",
        );
        let mut pace = Pace::default();
        // Only a page that has gone away fails to deliver or to hear.
        while let Ok(message) = page.recv::<serde_json::Value>().await {
            let drawing = match serde_json::from_value::<Frame>(message) {
                Ok(frame) => {
                    // The benchmark reads these.
                    #[cfg(feature = "bench-internals")]
                    eprintln!("frame {}", frame.milliseconds);
                    onframe(Frame { ticks: pace.ticks_in(frame.milliseconds), ..frame })
                }
                Err(error) => return app.say(Toast::Failure(text!("error-page", detail = error.to_string()))),
            };
            let _ = page.send(drawing);
        }
    };
    rsx! {
        div { class: "playfield", "data-columns": size.0, "data-rows": size.1, "data-keys": keys.join(" "),
            "data-grows-to": grows_to.map(|(columns, rows)| format!("{columns} {rows}")),
            canvas { role: "img", aria_label: label, onmounted: play }
            for sheet in sheets {
                img { hidden: true, alt: "", src: sheet }
            }
        }
    }
}

#[cfg(test)]
#[test]
fn a_second_is_sixty_ticks_on_any_screen_and_a_stall_is_six() {
    for rate in [30, 60, 90, 144] {
        let mut pace = Pace::default();
        assert_eq!((0..rate).map(|_| pace.ticks_in(1000.0 / f64::from(rate))).sum::<u32>(), 60, "{rate}");
    }
    assert_eq!(Pace::default().ticks_in(5_000.0), 6);
}
