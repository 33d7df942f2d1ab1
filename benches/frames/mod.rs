//! Counts a canvas's frames in the real window.

#[path = "../../tests/window/driver/mod.rs"]
#[allow(dead_code, unused_imports)]
pub mod driver;

/// While xdotool makes these moves.
pub fn count(app: &driver::App, name: &str, moves: &str) {
    let before = app.log().len();
    app.desktop.xdotool(moves);
    let mut frames: Vec<f64> =
        app.log()[before..].lines().filter_map(|line| line.strip_prefix("frame ")?.parse().ok()).collect();
    frames.sort_by(f64::total_cmp);
    let (rate, slow) = (1000.0 * frames.len() as f64 / frames.iter().sum::<f64>(), frames[frames.len() * 99 / 100]);
    println!(
        "{name}: {rate:.1} frames a second over {} frames, of which 99 in 100 took {slow:.0} ms or less",
        frames.len()
    );
}
