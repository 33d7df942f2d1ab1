//! What a tap on a row's ring, plus or minus sends, and what it shows while the journal answers.

use dioxus::prelude::*;

use crate::error::excerpt;
use crate::hero::Kind;
use crate::journal::{Command, Outcome, TAPS_THAT_PAY};
use crate::points::Points;
use crate::text::{about_progress, amount, at_least_one, text};
use crate::ui::lists::Row;
use crate::ui::state::{App, Toast, update, use_app};

#[derive(Clone, Copy)]
pub(super) struct Ticking {
    app: App,
    task: Row,
    /// What the user has asked for, shown until the journal has answered.
    wanted: Signal<Option<bool>>,
    pub reward: Signal<Option<Points>>,
}

pub(super) fn use_ticking(task: Row) -> Ticking {
    Ticking { app: use_app(), task, wanted: use_signal(|| None), reward: use_signal(|| None) }
}

impl Ticking {
    pub fn is_done(self) -> bool {
        (self.wanted)().unwrap_or(self.task.read().done)
    }

    pub fn toggle(mut self) {
        let (task, was_done) = (self.task.cloned(), self.is_done());
        let finishes = !was_done && task.ticks_left == 1;
        let pays = finishes || task.kind == Kind::Tally && task.pluses < TAPS_THAT_PAY;
        self.wanted.set(Some(finishes));
        let mut hero = self.app.hero.peek().clone();
        self.reward.set(pays.then(|| hero.tick(task.stakes(), task.streak)));
        update(self.app.expected_hero, pays.then_some(hero));
        self.app.is_cheering.set(pays);
        if !was_done {
            self.app.ringer().buzz();
        }
        self.send(if was_done { Command::Untick(task.id) } else { Command::Tick(task.id) });
    }

    pub fn send(mut self, command: Command) {
        let outcome = self.app.run(command);
        // A tick may take its row to another list, and that must not lose an error.
        dioxus::core::spawn_forever(async move {
            let outcome = outcome.await.inspect_err(|error| self.app.fail(error)).ok();
            update(self.app.expected_hero, None);
            if !matches!(outcome, Some(Outcome::Earned(_))) {
                _ = self.reward.try_write().map(|mut reward| reward.take());
            }
            _ = self.wanted.try_write().map(|mut wanted| wanted.take());
            outcome.into_iter().for_each(|outcome| self.tell(outcome));
        });
    }

    fn tell(self, outcome: Outcome) {
        let task = self.task.cloned();
        let title = excerpt(&task.title);
        let progress = || text!("row-progress", title = title.as_str(), progress = about_progress(&task).join(", "));
        let words = match outcome {
            Outcome::Earned(_) if task.kind == Kind::Tally => progress(),
            Outcome::TicksLeft(_) if task.target.is_some() => progress(),
            Outcome::TicksLeft(left) => text!("ticks-left", left = left),
            Outcome::Counted => text!("tally-counted"),
            Outcome::Lost(Points::ZERO) => progress(),
            Outcome::Lost(health) => text!("tally-lost", title = title.as_str(), damage = at_least_one(health)),
            Outcome::Fainted(gold) => text!("report-fainted", times = 1, gold = amount(gold)),
            _ => return,
        };
        self.app.say(Toast::undone_by(words, Command::Untick(task.id)));
    }
}
