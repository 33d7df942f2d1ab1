//! One maze: its heading, its field, and what comes of each frame.

use dioxus::prelude::*;

use super::controls::{Controls, KEYS, way_of};
use super::panel::{self, Finish, Panel};
use super::scene::{self, Sheets};
use crate::art;
use crate::games::maze::{Event, HEIGHT, Point, Run, WIDTH, Way, Which};
use crate::journal::Journal;
use crate::text::{Conventions, text};
use crate::ui::canvas::{Canvas, Drawing, Frame, Touch};
use crate::ui::state::{App, update, use_app, use_view, use_view_of};
use crate::ui::widgets::Switch;

const STEP_BY_STEP: &str = "maze-steps";

/// The run changes sixty times a second, so it is no signal. What the page shows of it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Game {
    pub which: Which,
    run: CopyValue<Run>,
    bump: CopyValue<Option<(Point, u32)>>,
    seconds: Signal<u32>,
    pub word: Signal<Option<String>>,
    pub finish: Signal<Option<Finish>>,
}

impl Game {
    pub fn begin_again(mut self) {
        let maze = self.run.peek().maze.clone();
        self.run.set(Run::new(maze));
        self.word.set(None);
        self.finish.set(None);
    }

    /// Without a way, it waits.
    pub fn step(mut self, app: App, way: Option<Way>) {
        let stepped = way.map(|way| self.run.write().step(way));
        match stepped {
            Some(Ok(Some(event))) => return self.follow(app, event),
            Some(Err(_)) => app.ringer().buzz(),
            Some(Ok(None)) => {}
            None => self.run.write().wait(),
        }
        self.word.set(Some(panel::after_a_step(&self.run.peek(), stepped.and_then(Result::err))));
    }

    pub fn has_gates(self) -> bool {
        !self.run.peek().maze.gates.is_empty()
    }

    pub fn surroundings(self) -> String {
        panel::surroundings(&self.run.peek())
    }

    fn follow(mut self, app: App, event: Event) {
        app.ringer().buzz();
        match event {
            Event::Bumped(at) => {
                self.bump.set(Some((at, 0)));
                self.word.set(Some(text!("maze-bumped")));
            }
            Event::Finished(milliseconds) => {
                let (account, which) = (app.account_id(), self.which);
                let stored = app.write(move |journal| journal.finish_maze(account, which, milliseconds));
                spawn(async move {
                    match stored.await {
                        Ok((before, prize)) => {
                            self.finish.set(Some(Finish { milliseconds, best_before: before.best, prize }))
                        }
                        Err(error) => {
                            self.begin_again();
                            app.fail(&error);
                        }
                    }
                });
            }
        }
    }
}

#[component]
pub(super) fn Play(which: Which) -> Element {
    let art = use_hook(|| {
        let maze = which.maze().ok_or_else(|| which.id())?;
        Ok::<_, String>((Sheets::over(art::maze::field(&maze)?)?, CopyValue::new(Run::new(maze))))
    });
    let (bump, mut controls, mut tick) =
        use_hook(|| (CopyValue::new(None), CopyValue::new(Controls::default()), CopyValue::new(0)));
    let (seconds, word, finish) = use_hook(|| (Signal::new(0), Signal::new(None), Signal::new(None)));
    let app = use_app();
    let record = use_view_of(move || which, Journal::maze_record).cloned().flatten().unwrap_or_default();
    let is_stepping =
        use_view(|journal| Ok(journal.own_draft::<bool>(STEP_BY_STEP)?.is_some())).cloned().flatten() == Some(true);
    let (Sheets(sheets), run) = match art {
        Ok(art) => art,
        Err(fault) => return rsx! { p { class: "complaint", "{fault}" } },
    };
    let mut game = Game { which, run, bump, seconds, word, finish };

    let onframe = move |frame: Frame| {
        if is_stepping {
            let ways =
                frame.touches.iter().filter_map(|touch| if let Touch::Key(key) = touch { way_of(key) } else { None });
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
        Drawing::from(scene::maze(&run.peek(), tick(), bump()))
    };
    let toggle_steps = move |()| {
        game.begin_again();
        let account = app.account_id();
        drop(app.write(move |journal| {
            account.map_or(Ok(()), |account| journal.set_draft(account, STEP_BY_STEP, (!is_stepping).then_some(true)))
        }));
    };
    let name = match which {
        Which::Designed(number) => text!(&format!("maze-name-{number}")),
        Which::Daily(day) => text!("maze-name-daily", date = Conventions::of_device().date(day, (app.day)())),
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
fn Clock(game: Game, best: Option<u32>, is_stepping: bool) -> Element {
    let taken = game.finish.read().as_ref().and_then(|finish| finish.milliseconds);
    let time = taken.map_or_else(|| text!("maze-seconds", seconds = game.seconds.cloned()), panel::time);
    let time = (!is_stepping).then(|| text!("maze-time", time = time));
    let best = best.map(|best| text!("maze-best", time = panel::time(best)));
    rsx! { p { class: "hint", {time.into_iter().chain(best).collect::<Vec<_>>().join(" · ")} } }
}
