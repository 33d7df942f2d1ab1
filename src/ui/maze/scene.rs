//! What each frame of the mazes shows.

use games::maze::{Gate, HEIGHT, Point, Run, WIDTH};

use crate::art::maze::{GLOW, PIECE, PIECES};
use crate::art::{Picture, maze as art};
use crate::ui::art_css::address;
use crate::ui::canvas::Stamp;
use crate::ui::follower::Follower;

const GROUND: Stamp = Stamp::new(0, [0, 0, WIDTH, HEIGHT], [0.0, 0.0]);

/// The companion's sheet comes after the three of [`Sheets`].
const FOLLOWER_SHEET: usize = 3;

/// Animation timings, in ticks.
const FLICKER: u32 = 14;
const SPARK: u32 = 7;
const LEG_OF_FLIGHT: u32 = 50;

/// The URLs of the three sprite sheets: the ground, the pieces and the glow.
#[derive(Clone)]
pub(super) struct Sheets(pub Vec<String>);

impl Sheets {
    pub fn over(ground: Picture) -> Result<Self, String> {
        [ground, art::pieces()?, art::glow()].iter().map(address).collect::<Result<_, _>>().map(Self)
    }
}

fn piece(name: &str, middle: Point) -> Stamp {
    let (index, half) = (PIECES.iter().position(|own| *own == name).unwrap_or(0), PIECE as f64 / 2.0);
    Stamp::new(1, [index * PIECE, 0, PIECE, PIECE], [middle.x - half, middle.y - half])
}

fn flickering(name: &str, middle: Point, tick: u32) -> Stamp {
    piece(&format!("{name}-{}", tick / FLICKER % 2), middle)
}

fn lantern(middle: Point, tick: u32) -> [Stamp; 2] {
    let half = GLOW as f64 / 2.0;
    [Stamp::new(2, [0, 0, GLOW, GLOW], [middle.x - half, middle.y - half]), flickering("lantern", middle, tick)]
}

/// Draws the extended part of a gate's bar, and its cog. The cog lets the player see a gate that is fully open.
fn gate(gate: Gate, tick: u32) -> impl Iterator<Item = Stamp> {
    let (length, at) = (gate.length(tick) as usize, [gate.corner.x, gate.corner.y]);
    let left = piece(if gate.is_upright { "gate-down" } else { "gate-across" }, Point::default()).part[0];
    let (part, axle) = match gate.is_upright {
        true => ([left + 4, PIECE - length, 4, length], Point::new(2.0, -2.0)),
        false => ([left + PIECE - length, 4, length, 4], Point::new(-2.0, 2.0)),
    };
    let cog = piece(&format!("cog-{}", length / 2 % 2), gate.corner + axle);
    (length > 0).then_some(Stamp::new(1, part, at)).into_iter().chain([cog])
}

/// Draws a maze. `tick` drives decorative animations. `bump` is where the last bump was, and how many ticks ago.
pub(super) fn maze(run: &Run, tick: u32, bump: Option<(Point, u32)>, follower: Option<&Follower>) -> Vec<Stamp> {
    let maze = &run.maze;
    let mut stamps =
        vec![GROUND, piece("start", maze.start), flickering(&format!("goal-{}", maze.theme), maze.finish, tick / 2)];
    stamps.extend(follower.and_then(|follower| follower.stamp(FOLLOWER_SHEET, (0.0, 0.0), tick)));
    stamps.extend(maze.gates.iter().flat_map(|own| gate(*own, run.tick)));
    stamps.extend(lantern(run.lantern, tick));
    stamps
        .extend(bump.filter(|(_, age)| age / SPARK < 3).map(|(at, age)| piece(&format!("spark-{}", age / SPARK), at)));
    if run.is_finished() {
        stamps.extend((0..5).map(|number| {
            piece(&format!("spark-{}", (tick / FLICKER + number) % 3), circling(maze.finish, 10.0, tick + number * 38))
        }));
    }
    stamps
}

fn circling(middle: Point, distance: f64, tick: u32) -> Point {
    let (down, across) = (f64::from(tick) / 30.0).sin_cos();
    middle + Point::new(across, down) * distance
}

/// The lantern flies down through the castle and back, with two moths about it.
pub(super) fn splash(flight: &[Point], tick: u32) -> Vec<Stamp> {
    let stops: Vec<_> = flight.iter().chain(flight.iter().rev()).copied().collect();
    let stop = |leg: u32| stops.get(leg as usize % stops.len().max(1)).copied().unwrap_or_default();
    let (from, to) = (stop(tick / LEG_OF_FLIGHT), stop(tick / LEG_OF_FLIGHT + 1));
    let at = from + (to - from) * (f64::from(tick % LEG_OF_FLIGHT) / f64::from(LEG_OF_FLIGHT));
    let moths = [(8.0, tick * 2), (11.0, tick + 94)]
        .map(|(distance, turn)| flickering("moth", circling(at, distance, turn), tick * 2));
    [GROUND].into_iter().chain(lantern(at, tick)).chain(moths).collect()
}
