//! The screen of one maze: its heading, its canvas, and the work done on each frame.

use dioxus::prelude::*;
use games::maze::{HEIGHT, MazeId, Run, WIDTH};
use journal::Journal;
use rules::hero::camp::Companion;

use super::controls::{Controls, KEYS, way_of};
use super::game::{MazeAttempt, time_taken};
use super::panel::Panel;
use super::scene::{self, Sheets};
use crate::art;
use crate::ui::canvas::{Canvas, Drawing, Frame, PlayerInput};
use crate::ui::follower::Follower;
use crate::ui::signals::update;
use crate::ui::state::{use_app, use_view, use_view_of};
use crate::ui::widgets::Switch;
use crate::ui::words::{locale, text};

const STEP_BY_STEP: &str = "maze-steps";

#[component]
pub(super) fn Play(which: MazeId) -> Element {
    let app = use_app();
    let art = use_hook(|| {
        let maze = which.maze().ok_or_else(|| which.id())?;
        // At its smallest, so that it hides little of the maze.
        let young = app.hero.peek().companions().chosen().map(|own| Companion { days: 0, ..own.clone() });
        let follower = young.map(|young| Follower::of(&young, (13.0, 13.0))).transpose()?;
        let mut sheets = Sheets::over(art::maze::field(&maze)?)?;
        sheets.0.extend(follower.iter().map(|follower| follower.sheet.clone()));
        Ok::<_, String>((sheets, CopyValue::new(Run::new(maze)), CopyValue::new(follower)))
    });
    let (bump, mut controls, mut tick) =
        use_hook(|| (CopyValue::new(None), CopyValue::new(Controls::default()), CopyValue::new(0)));
    let (seconds, word, finish) = use_hook(|| (Signal::new(0), Signal::new(None), Signal::new(None)));
    let record = use_view_of(move || which, Journal::maze_record).cloned().flatten().unwrap_or_default();
    let is_stepping =
        use_view(|journal| Ok(journal.own_draft::<bool>(STEP_BY_STEP)?.is_some())).cloned().flatten() == Some(true);
    let (Sheets(sheets), run, mut follower) = match art {
        Ok(art) => art,
        Err(fault) => return rsx! { p { class: "complaint", "{fault}" } },
    };
    let mut game = MazeAttempt { which, run, bump, seconds, word, finish };

    let onframe = move |frame: Frame| {
        if is_stepping {
            let ways = frame
                .touches
                .iter()
                .filter_map(|touch| if let PlayerInput::Key(key) = touch { way_of(key) } else { None });
            ways.for_each(|way| game.step(app, Some(way)));
        } else {
            let event = controls.write().steer(&mut game.run.write(), &frame);
            event.into_iter().for_each(|event| game.follow(app, event));
            if run.peek().milliseconds() > 0 {
                update(game.word, None);
            }
        }
        update(game.seconds, run.peek().milliseconds() / 1_000);
        *tick.write() += if frame.prefers_stillness { 0 } else { frame.ticks };
        game.bump.write().iter_mut().for_each(|(_, age)| *age += frame.ticks);
        let lantern = run.peek().lantern;
        follower.write().iter_mut().for_each(|follower| follower.follow((lantern.x, lantern.y + 6.0), frame.ticks));
        Drawing::from(scene::maze(&run.peek(), tick(), bump(), follower.peek().as_ref()))
    };
    let toggle_steps = move |()| {
        game.begin_again();
        let account = app.account_id();
        drop(app.write(move |journal| {
            account.map_or(Ok(()), |account| journal.set_draft(account, STEP_BY_STEP, (!is_stepping).then_some(true)))
        }));
    };
    let name = match which {
        MazeId::Designed(number) => text!(format!("maze-name-{number}")),
        MazeId::Daily(day) => text!("maze-name-daily", date = locale().date(day, (app.day)())),
    };
    rsx! {
        header {
            div {
                h1 { "{name}" }
                Clock { game, best: record.best, is_stepping }
            }
            Switch { label: text!("maze-steps"), is_on: is_stepping, ontoggle: toggle_steps }
        }
        Canvas { label: text!("maze-picture", name = name.as_str()), size: (WIDTH, HEIGHT), sheets, keys: KEYS.to_vec(), onframe }
        Panel { game, record, is_stepping }
    }
}

#[component]
fn Clock(game: MazeAttempt, best: Option<u32>, is_stepping: bool) -> Element {
    let taken = game.finish.read().as_ref().and_then(|finish| finish.milliseconds);
    let time = taken.map_or_else(|| text!("maze-seconds", seconds = game.seconds.cloned()), time_taken);
    let time = (!is_stepping).then(|| text!("maze-time", time = time));
    let best = best.map(|best| text!("maze-best", time = time_taken(best)));
    rsx! { p { class: "hint", {time.into_iter().chain(best).collect::<Vec<_>>().join(" · ")} } }
}
