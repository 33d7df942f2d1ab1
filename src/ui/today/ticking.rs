//! What a tap on a row's ring, plus or minus sends, and what it shows while the journal answers.

use dioxus::prelude::*;
use journal::{Command, Outcome, TaskWords};
use rules::hero::Kind;
use rules::ledger::TAPS_THAT_PAY;
use rules::points::Points;
use rules::words::{AmountWords, at_least_one, shown_gain};
use text::excerpt;

use super::state::TodayState;
use crate::ui::draft::Draft;
use crate::ui::editor::Editor;
use crate::ui::rows::Row;
use crate::ui::signals::update;
use crate::ui::sound::{self, Effect};
use crate::ui::state::{App, use_app};
use crate::ui::toast::Toast;
use crate::ui::words::{locale, text};

#[derive(Clone, Copy)]
pub(super) struct Ticking {
    app: App,
    today: TodayState,
    task: Row,
    /// The done state that the user asked for, shown until the journal has answered.
    wanted: Signal<Option<bool>>,
    pub reward: Signal<Option<i64>>,
}

pub(super) fn use_ticking(task: Row) -> Ticking {
    Ticking { app: use_app(), today: use_context(), task, wanted: use_signal(|| None), reward: use_signal(|| None) }
}

impl Ticking {
    pub fn is_done(self) -> bool {
        (self.wanted)().unwrap_or(self.task.read().done)
    }

    /// Whether a tap would turn the ring from open to done, or back.
    pub fn would_flip(self) -> bool {
        let task = self.task.read();
        self.is_done() || task.ticks_left == 1 && !task.has_only_missed_times()
    }

    pub fn toggle(mut self) {
        let (task, was_done) = (self.task.cloned(), self.is_done());
        // If only missed times are left, open the sheet, so that the user can mark each as done or skipped.
        if !was_done && task.has_only_missed_times() {
            return consume_context::<Editor>().edit(Draft::of(&task));
        }
        let finishes = !was_done && self.would_flip();
        let pays = finishes && task.ticked_at.len() < task.times.len().max(1)
            || task.kind == Kind::Tally && task.pluses < TAPS_THAT_PAY;
        self.wanted.set(Some(finishes));
        let mut hero = self.app.hero.peek().clone();
        hero.tick(task.stakes(), task.streak);
        self.reward.set(pays.then(|| shown_gain(&self.app.hero.peek(), &hero).0));
        update(self.today.expected_hero, pays.then_some(hero));
        self.today.is_cheering.set(pays);
        if !was_done {
            self.app.alarm_service().buzz();
            sound::play(self.app, Effect::Tick);
        }
        self.send(if was_done { Command::Untick(task.id) } else { Command::Tick(task.id) });
    }

    pub fn send(mut self, command: Command) {
        let outcome = self.app.run(command);
        // Use `spawn_forever`: a tick may remove this row, and an error must still be shown.
        dioxus::core::spawn_forever(async move {
            let outcome = outcome.await.inspect_err(|error| self.app.fail(error)).ok();
            update(self.today.expected_hero, None);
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
        let progress =
            || text!("row-progress", title = title.as_str(), progress = locale().about_progress(&task).join(", "));
        let what_is_left = || locale().about_what_is_left(&task, *self.app.day.peek());
        let is_open_subtask = |row: &&Row| row.peek().parent == Some(task.id) && row.peek().is_to_do();
        let open_subtasks = || self.app.rows.all().iter().filter(is_open_subtask).count();
        let words = match outcome {
            Outcome::Earned(_) if task.kind == Kind::Tally => progress(),
            Outcome::Earned(_) if task.kind == Kind::Task && task.is_to_do() => what_is_left(),
            Outcome::Earned(_) if task.kind == Kind::Task && open_subtasks() > 0 => {
                text!("subtasks-still-open", count = open_subtasks())
            }
            Outcome::TicksLeft(_) | Outcome::MovedOn => what_is_left(),
            Outcome::Counted if task.at_most.is_some() => progress(),
            Outcome::Counted => text!("tally-counted"),
            Outcome::Lost(Points::ZERO) => progress(),
            Outcome::Lost(health) => text!("tally-lost", title = title.as_str(), damage = at_least_one(health)),
            Outcome::Fainted(gold) => {
                text!("report-fainted", times = 1, gold = locale().amount(gold), since = "nothing")
            }
            _ => return,
        };
        self.app.say(Toast::undone_by(words, Command::Untick(task.id)));
    }
}
