//! One try at a maze.

use dioxus::prelude::*;
use games::maze::{Blocked, Event, MazeId, PITCH, Point, Run, Way};

use crate::ui::sound::{self, Effect};
use crate::ui::state::App;
use crate::ui::words::{locale, text};

/// One attempt's state. `run` changes 60 times a second, so it is not a signal; only the values shown as text are.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct MazeAttempt {
    pub which: MazeId,
    pub(super) run: CopyValue<Run>,
    pub(super) bump: CopyValue<Option<(Point, u32)>>,
    pub(super) seconds: Signal<u32>,
    pub word: Signal<Option<String>>,
    pub finish: Signal<Option<MazeResult>>,
}

impl MazeAttempt {
    pub fn begin_again(mut self) {
        let maze = self.run.peek().maze.clone();
        self.run.set(Run::new(maze));
        self.word.set(None);
        self.finish.set(None);
    }

    /// Takes one step in step-by-step mode, or waits a turn if `way` is `None`.
    pub fn step(mut self, app: App, way: Option<Way>) {
        let stepped = way.map(|way| self.run.write().step(way));
        match stepped {
            Some(Ok(Some(event))) => return self.follow(app, event),
            Some(Err(_)) => app.alarm_service().buzz(),
            Some(Ok(None)) => {}
            None => self.run.write().wait(),
        }
        self.word.set(Some(about_step(&self.run.peek(), stepped.and_then(Result::err))));
    }

    pub fn has_gates(self) -> bool {
        !self.run.peek().maze.gates.is_empty()
    }

    pub fn surroundings(self) -> String {
        surroundings(&self.run.peek())
    }

    pub(super) fn follow(mut self, app: App, event: Event) {
        app.alarm_service().buzz();
        sound::play(app, if matches!(event, Event::Bumped(_)) { Effect::Bump } else { Effect::Victory });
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
                            self.finish.set(Some(MazeResult { milliseconds, best_before: before.best, prize }))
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

#[derive(Clone, PartialEq)]
pub(super) struct MazeResult {
    pub milliseconds: Option<u32>,
    pub best_before: Option<u32>,
    pub prize: Option<String>,
}

pub(super) fn time_taken(milliseconds: u32) -> String {
    text!("maze-seconds", seconds = locale().tenths(f64::from(milliseconds / 100) / 10.0))
}

pub(super) fn way_name(way: Way) -> String {
    text!(format!("maze-way-{}", way.name()))
}

/// Describes the open ways, shut gates and direction of the finish, for a player who cannot see the maze.
pub(super) fn surroundings(run: &Run) -> String {
    let those = |wanted| {
        locale()
            .list(&Way::ALL.into_iter().filter(|way| run.look(*way).err() == wanted).map(way_name).collect::<Vec<_>>())
    };
    let to_go = run.maze.finish - run.lantern;
    let legs = [Point::new(0.0, to_go.y), Point::new(to_go.x, 0.0)]
        .map(|leg| ((leg.length() / PITCH as f64).round() as u32, Way::of(leg)));
    let legs: Vec<_> = legs
        .into_iter()
        .filter(|(paces, _)| *paces > 0)
        .map(|(paces, way)| format!("{paces} {}", way_name(way)))
        .collect();
    let parts = [
        ("maze-open", those(None)),
        ("maze-gate-shut", those(Some(Blocked::Gate))),
        ("maze-finish-lies", locale().list(&legs)),
    ];
    parts
        .into_iter()
        .filter(|(_, ways)| !ways.is_empty())
        .map(|(message, ways)| text!(message, ways = ways))
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn about_step(run: &Run, blocked: Option<Blocked>) -> String {
    match blocked {
        Some(Blocked::Wall) => text!("maze-a-wall", rest = surroundings(run)),
        Some(Blocked::Gate) => text!("maze-a-gate", rest = surroundings(run)),
        None => surroundings(run),
    }
}
