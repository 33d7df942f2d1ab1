//! The window's goals. Whatever is compared runs by turns, so that a slow minute of the machine's falls on all alike.

use std::thread::sleep;
use std::time::Duration;

use crate::journals::Journals;
use crate::screen::{Screen, Subject};
use crate::{compare, medians, report};

pub fn start(journals: &Journals) {
    let [mut ten_years, tenfold] =
        [journals.ten_years(), journals.tenfold()].map(|folder| Screen::of(Subject::Journal(folder.into())));
    let still = Subject::Still(ten_years.still_copy());
    let mut screens = [Screen::of(Subject::Empty), Screen::of(still), ten_years, tenfold];
    let (mut times, mut memories) = (Vec::new(), Vec::new());
    for round in 0..31 {
        let weighs = round < 3;
        let figures = screens.each_mut().map(|screen| {
            let time = screen.open(None);
            sleep(Duration::from_secs(if weighs { 4 } else { 0 }));
            let memory = if weighs { screen.megabytes() } else { f64::NAN };
            screen.close();
            (time, memory)
        });
        times.push(figures.map(|(time, _)| time));
        memories.extend(weighs.then(|| figures.map(|(_, memory)| memory)));
    }
    let [empty, still, app, tenfold] = medians(&times);
    compare("Start, at most 1.15 times the empty window's", app, empty, "ms", 1.15);
    println!("        With a still copy of Today in it, the empty window takes {still:.0} ms");
    compare("Start with the tenfold history, at most 1.2 times", tenfold, app, "ms", 1.2);
    let [empty, still, app, _] = medians(&memories);
    compare("Memory, at most 1.2 times the empty window's", app, empty, "MB", 1.2);
    println!("        With a still copy of Today in it, the empty window takes {still:.1} MB");
}

pub fn rows(journals: &Journals) {
    let mut screen = Screen::of(Subject::Journal(journals.crowded().into()));
    println!("        Start with 2,000 rows: {:.0} ms", screen.open(Some(include_str!("probe.js"))));
    let wiggle =
        "mousemove_relative 0 6 sleep 0.016 ".repeat(60) + &"mousemove_relative -- 0 -6 sleep 0.016 ".repeat(60);
    let scroll = "sleep 3 mousemove 195 500 click --repeat 200 --delay 50 5 sleep 1";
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
    report(&format!("{what} in 2,000 rows in the window, at 55 frames a second"), measured, rate >= 55.0);
}

/// The window stays in sight.
pub fn idle(journals: &Journals) {
    let mut screens = [Subject::Empty, Subject::Journal(journals.ten_years().into())].map(Screen::of);
    screens.iter_mut().for_each(|screen| _ = screen.open(None));
    let percents_over = |seconds| {
        let before = screens.each_ref().map(Screen::busy_seconds);
        sleep(Duration::from_secs(seconds));
        [0, 1].map(|index| 100.0 * (screens[index].busy_seconds() - before[index]) / seconds as f64)
    };
    sleep(Duration::from_secs(8));
    println!("        While the hero still moves: {:.2}% of a core", percents_over(20)[1]);
    sleep(Duration::from_secs(5));
    let before = screens[1].own_sleeps();
    let ([empty, app], wakes) = (percents_over(70), screens[1].own_sleeps() - before);
    report("No polling while untouched", format!("our threads woke {wakes} times in 70 s"), wakes == 0.0);
    report("Under 1% of a core", format!("{app:.2}%, and the empty window takes {empty:.2}%"), app < 1.0);
}
