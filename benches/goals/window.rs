//! The window's goals. Whatever is compared runs by turns, so that a slow minute of the machine's falls on all alike.

use std::thread::sleep;
use std::time::Duration;

use crate::journals::{Journals, copy_of, with_rows};
use crate::screen::{Screen, Subject};
use crate::{compare, median, medians, report};

const FRAME: f64 = 1000.0 / 60.0;

fn side_by_side(journals: &Journals) -> [Screen; 4] {
    let [ten_years, tenfold] = [&journals.ten_years, &journals.tenfold].map(|kept| Subject::Journal(copy_of(kept)));
    [Subject::Empty, Subject::EmptyWithoutOpenGl, ten_years, tenfold].map(Screen::of)
}

pub fn start(journals: &Journals) {
    let mut screens = side_by_side(journals);
    let (mut times, mut memories) = (Vec::new(), Vec::new());
    for round in 0..15 {
        let weighs = round < 3;
        let figures = screens.each_mut().map(|screen| {
            let time = screen.open(false);
            sleep(Duration::from_secs(if weighs { 4 } else { 0 }));
            let memory = if weighs { screen.megabytes() } else { f64::NAN };
            screen.close();
            (time, memory)
        });
        times.push(figures.map(|(time, _)| time));
        memories.extend(weighs.then(|| figures.map(|(_, memory)| memory)));
    }
    let [empty, plain, app, tenfold] = medians(&times);
    compare("Start, at most 1.15 times the empty window's", app, empty, "ms", 1.15);
    compare("The same, with that window drawn as ours is", app, plain, "ms", 1.15);
    compare("Start with the tenfold history, at most 1.2 times", tenfold, app, "ms", 1.2);
    let [empty, plain, app, _] = medians(&memories);
    compare("Memory, at most 1.2 times the empty window's", app, empty, "MB", 1.2);
    compare("The same, with that window drawn as ours is", app, plain, "MB", 1.2);
}

/// Unticks and ticks the first habit, with presses as long as a finger's.
pub fn tap(journals: &Journals) {
    let mut screens = side_by_side(journals);
    let mut taps = [const { [Vec::new(), Vec::new()] }; 4];
    for _ in 0..3 {
        for (screen, [taps, unticks]) in screens.iter_mut().zip(&mut taps) {
            screen.open(true);
            let tap = "mousedown 1 sleep 0.08 mouseup 1 sleep 1.4 ";
            screen.desktop.xdotool(format!("sleep 2 mousemove 32 340 {}", tap.repeat(2)).trim());
            let [times] = screen.figures(tap.repeat(8).trim(), ["tap"]);
            assert_eq!(times.len(), 8, "each tap moves a bar");
            taps.extend(times.iter().skip(1).step_by(2));
            unticks.extend(times.iter().step_by(2));
            screen.close();
        }
    }
    let [[empty, _], [plain, _], [app, untick], [tenfold, _]] = taps.map(|both| both.map(median));
    report(
        "A tick moves the bars within a frame",
        format!(
            "{app:.0} ms, and an untick {untick:.0}; a tap takes {empty:.0} in the empty window, or {plain:.0} drawn as ours"
        ),
        app <= FRAME,
    );
    compare("A tap with the tenfold history, at most 1.2 times", tenfold, app, "ms", 1.2);
}

pub fn rows(_: &Journals) {
    let mut screen = Screen::of(Subject::Journal(with_rows(2_000)));
    println!("        Start with 2,000 rows: {:.0} ms", screen.open(true));
    let wiggle =
        "mousemove_relative 0 6 sleep 0.016 ".repeat(60) + &"mousemove_relative -- 0 -6 sleep 0.016 ".repeat(60);
    let scroll = "sleep 8 mousemove 195 500 click --repeat 200 --delay 50 5 sleep 1";
    let [frames, scrolled, grips] = screen.figures(scroll, ["frame", "scrolled", "grip"]);
    assert!(scrolled.last().is_some_and(|pixels| *pixels > 5_000.0), "the list scrolled only to {scrolled:?}");
    report_frames("Scrolling", frames);

    let grip = grips.last().expect("a grip in sight");
    let drag = format!("mousemove 362 {grip:.0} mousedown 1 {}sleep 1", wiggle.repeat(4));
    let [frames, lifted] = screen.figures(&drag, ["frame", "lifted"]);
    assert_eq!(lifted.last(), Some(&1.0), "no row was lifted");
    report_frames("Dragging", frames);
}

fn report_frames(what: &str, mut frames: Vec<f64>) {
    frames.sort_by(f64::total_cmp);
    let (rate, slow) = (1000.0 * frames.len() as f64 / frames.iter().sum::<f64>(), frames[frames.len() * 99 / 100]);
    let measured = format!("{rate:.1} frames a second, and 99 in 100 took {slow:.0} ms or less");
    report(&format!("{what} in 2,000 rows at 60 frames a second"), measured, rate >= 59.5);
}

pub fn idle(journals: &Journals) {
    let mut screens = [Subject::EmptyWithoutOpenGl, Subject::Journal(copy_of(&journals.ten_years))].map(Screen::of);
    for screen in &mut screens {
        screen.open(false);
        screen.desktop.xdotool("sleep 2 search --onlyvisible --name Journal windowunmap");
    }
    sleep(Duration::from_secs(45));
    let before = screens.each_ref().map(Screen::sleeps);
    sleep(Duration::from_secs(60));
    let after = screens.each_ref().map(Screen::sleeps);
    // A thread that has ended takes its count with it.
    let [empty, app] = [0, 1].map(|screen| [0, 1].map(|part| (after[screen][part] - before[screen][part]).max(0.0)));
    let measured = format!(
        "{} in a minute, and {} in WebKit's processes; the empty window has {} and {}",
        app[0], app[1], empty[0], empty[1]
    );
    report("No wake-ups while hidden", measured, app[0] == 0.0);
}
