//! A canvas and its frame loop, for any game. `canvas.js` asks for the frames and does the drawing.
//!
//! The page asks for frames only while the canvas is visible and uncovered, so a hidden game is paused and uses no CPU.

use dioxus::prelude::*;
use games::TICKS_A_SECOND;
use serde::{Deserialize, Serialize};

use super::state::use_app;
use super::toast::Toast;
use super::words::text;

/// After a longer stall the game goes on from where it was, rather than racing to catch up.
const MOST_TICKS_A_FRAME: f64 = 6.0;

/// One input from the player. A frame lists them in the order they happened.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PlayerInput {
    /// The finger moved by this much (x, y), in canvas pixels.
    Drag(f64, f64),
    Lift,
    /// A key was pressed. Holds its JavaScript name, such as "ArrowUp".
    Key(String),
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub(super) struct Frame {
    pub milliseconds: f64,
    /// The canvas's width and height, in canvas pixels.
    pub size: (usize, usize),
    /// How many game ticks to run in this frame.
    #[serde(skip)]
    pub ticks: u32,
    pub touches: Vec<PlayerInput>,
    /// The keys that are held down, or were pressed since the last frame.
    pub keys: Vec<String>,
    pub prefers_stillness: bool,
}

/// One thing to draw: a rectangle of a sprite sheet, and where its top left corner goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stamp {
    pub sheet: usize,
    /// Left, top, width and height.
    pub part: [usize; 4],
    pub at: [f64; 2],
    mirrored: bool,
}

/// As a list, which is half as long as with names. The page parses a hundred of them in each frame.
impl Serialize for Stamp {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.sheet, self.part, self.at, self.mirrored).serialize(serializer)
    }
}

/// A background that the page builds once from `stamps`. It is then used as an extra sprite sheet, after the last.
#[derive(Debug, Serialize)]
pub(super) struct Background {
    pub size: (usize, usize),
    pub stamps: Vec<Stamp>,
}

#[derive(Debug, Default, Serialize)]
pub(super) struct Drawing {
    pub stamps: Vec<Stamp>,
    pub ground: Option<Background>,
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

/// Converts the time between frames into game ticks, so that a game runs equally fast on any screen.
#[derive(Default)]
pub(super) struct TickCounter(f64);

impl TickCounter {
    pub fn ticks_in(&mut self, milliseconds: f64) -> u32 {
        self.0 += (milliseconds * f64::from(TICKS_A_SECOND) / 1000.0).clamp(0.0, MOST_TICKS_A_FRAME);
        let ticks = self.0.round();
        self.0 -= ticks;
        ticks as u32
    }
}

/// A game canvas that fills the free space in its parent. A drag anywhere in the parent counts as input.
/// `sheets` are the URLs of its sprite sheets, and `keys` are the keys it listens to.
/// An element with `data-holds` holds that key down while it is touched.
#[component]
pub(super) fn Canvas(
    label: String,
    size: (usize, usize),
    /// The largest size. If set, the canvas grows to fill the space, and `size` is only the preferred size.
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
        let mut pace = TickCounter::default();
        // Receiving and sending fail only if the page is gone.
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
        let mut pace = TickCounter::default();
        assert_eq!((0..rate).map(|_| pace.ticks_in(1000.0 / f64::from(rate))).sum::<u32>(), 60, "{rate}");
    }
    assert_eq!(TickCounter::default().ticks_in(5_000.0), 6);
}
