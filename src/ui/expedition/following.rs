//! Keeps the page and the journal in step with the party: a run's start, its saves, and each way that it can end.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;

use super::choices::can_pay;
use super::credits::Ending;
use super::status::Status;
use super::trip::Screen;
use super::wording::news;
use crate::games::TICKS_A_SECOND;
use crate::games::expedition::{Event, Haul, Run};
use crate::journal::Expedition;
use crate::lobby::{Farewell, Trouble};
use crate::text::text;
use crate::ui::state::{App, Sheet, Toast, update};

/// In ticks.
const BETWEEN_SAVES: u32 = 300;
const READING_TIME: u32 = 300;

/// A guest cannot go on without the host.
fn to_keep(run: &Run, seat: usize) -> Option<Run> {
    (seat == 0).then(|| run.clone())
}

impl App {
    /// Returns what has happened since last time.
    pub(super) fn follow_party(self) -> Vec<Event> {
        let seen = self.trip.at_table(|seated| {
            let (events, party) = (std::mem::take(&mut seated.events), seated.party());
            let is_new = self.trip.roster.peek().as_ref().map(|(roster, seat)| (roster, *seat)) != party.roster();
            let roster = party.roster().filter(|_| is_new).map(|(roster, seat)| (roster.clone(), seat));
            (events, roster, party.run().map(Run::is_won), party.trouble().cloned())
        });
        let Some((events, roster, is_won, trouble)) = seen else { return Vec::new() };
        roster.into_iter().for_each(|roster| update(self.trip.roster, Some(roster)));
        let screen = *self.trip.screen.peek();
        match (screen, is_won, trouble) {
            (Some(Screen::Title | Screen::Join | Screen::Lobby), Some(_), _) => self.set_out(),
            (Some(Screen::Title), None, Some(trouble)) => self.turn_back(Screen::Title, trouble.to_string()),
            (Some(Screen::Join | Screen::Lobby), None, Some(trouble)) => {
                self.turn_back(Screen::Join, trouble.to_string())
            }
            (Some(Screen::Join), None, None) if self.trip.roster.peek().is_some() => {
                update(self.trip.screen, Some(Screen::Lobby))
            }
            (Some(Screen::Play), Some(true), _) => self.win(),
            (Some(Screen::Play), _, Some(trouble)) => self.be_cut_off(&trouble),
            (Some(Screen::Play), _, None) => self.show_run(&events),
            _ => {}
        }
        events
    }

    fn turn_back(mut self, screen: Screen, notice: String) {
        if matches!(*self.opened.peek(), Some(Sheet::ExpeditionMenu | Sheet::ExpeditionMap | Sheet::ExpeditionSkills)) {
            self.opened.set(None);
        }
        self.trip.go_to(Some(screen));
        self.trip.notice.set(Some(notice).filter(|notice| !notice.is_empty()));
    }

    fn set_out(mut self) {
        let Some((id, seat)) =
            self.trip.roster.peek().as_ref().map(|(roster, seat)| (format!("{:032x}", roster.id), *seat))
        else {
            return;
        };
        let Some((haul, run)) = self.trip.read_run(|run, seat| (run.haul(seat), to_keep(run, seat))) else { return };
        let is_for_rewards =
            self.trip.choices.peek().is_some_and(|choices| choices.wants_rewards) && can_pay(&self.hero.peek());
        let invite =
            self.trip.invite.peek().filter(|_| seat > 0).map(|invite| format!("{invite}@{}", invite.address.ip()));
        // A host who begins alone stops listening.
        self.trip.as_host(|host| update(self.trip.invite, host.invite()));
        self.trip.saved.set(Some((id.clone(), 0)));
        self.trip.screen.set(Some(Screen::Play));
        self.show_run(&[]);

        let (account, new) = (self.account_id(), Expedition { id, is_for_rewards, haul, run, invite });
        let begun = self.write(move |journal| journal.begin_expedition(account, new));
        spawn_forever(async move {
            match begun.await {
                Ok(prize) => prize
                    .into_iter()
                    .for_each(|prize| self.say(Toast::Note(text!("expedition-brought", prize = prize)))),
                Err(error) => {
                    // A run that the journal does not know of could be neither saved nor paid.
                    self.trip.go_to(Some(Screen::Title));
                    self.fail(&error);
                }
            }
        });
    }

    fn show_run(self, events: &[Event]) {
        let shown = self.trip.read_run(|run, seat| {
            let asker = run.asker_of(seat).map(|asker| (asker, run.players[asker].member.name.clone()));
            let said: Vec<_> = events.iter().filter_map(|event| news(*event, run, seat)).collect();
            let has_moved_on = events.contains(&Event::Entered { seat });
            (Status::of(run, seat), asker, said, run.tick, has_moved_on)
        });
        let Some((status, asker, said, tick, has_moved_on)) = shown else { return };
        update(self.trip.status, status);
        update(self.trip.asker, asker);
        update(self.trip.second, tick / TICKS_A_SECOND);
        if !said.is_empty() {
            update(self.trip.word, Some((said.join(" "), tick + READING_TIME)));
        } else if self.trip.word.peek().as_ref().is_some_and(|(_, until)| tick > *until) {
            update(self.trip.word, None);
        }
        if has_moved_on
            || self.trip.saved.peek().as_ref().is_some_and(|(_, last)| tick.saturating_sub(*last) >= BETWEEN_SAVES)
        {
            self.save_expedition();
        }
    }

    pub(super) fn save_expedition(mut self) {
        let Some((haul, run, tick)) = self.trip.read_run(|run, seat| (run.haul(seat), to_keep(run, seat), run.tick))
        else {
            return;
        };
        let Some((id, _)) = self.trip.saved.peek().clone() else { return };
        self.trip.saved.set(Some((id.clone(), tick)));
        let account = self.account_id();
        drop(self.ask(move |journal| journal.save_expedition(account, &id, haul, run.as_ref())));
    }

    /// Says what it brought, after these words.
    pub(super) fn bring_home(mut self, id: String, haul: Haul, first: Option<String>) {
        let account = self.account_id();
        let ended = self.write(move |journal| journal.end_expedition(account, &id, haul));
        self.when_done(ended, move |prize| {
            let brought = prize.map_or_else(
                || text!("expedition-brought-nothing"),
                |prize| text!("expedition-brought", prize = prize),
            );
            self.trip.notice.set(Some(first.into_iter().chain([brought]).collect::<Vec<_>>().join(" ")));
        });
    }

    fn end_run(mut self, first: Option<String>) {
        let saved = self.trip.saved.write().take();
        if let Some(((id, _), haul)) = saved.zip(self.trip.read_run(Run::haul)) {
            self.bring_home(id, haul, first);
        }
    }

    /// The party stays through the credits, so that the last ticks reach every guest.
    fn win(mut self) {
        if self.trip.saved.peek().is_none() {
            return self.turn_back(Screen::Title, text!("lesson-done"));
        }
        self.end_run(None);
        self.opened.set(None);
        self.trip.asker.set(None);
        self.trip.ending.set(self.trip.read_run(Ending::of).flatten());
        self.trip.screen.set(Some(Screen::Credits));
    }

    fn be_cut_off(self, trouble: &Trouble) {
        let words = format!("{trouble} {}", text!("together-keeps"));
        match trouble {
            Trouble::Told(Farewell::Closed) => self.end_run(Some(words.clone())),
            _ => self.save_expedition(),
        }
        self.turn_back(Screen::Title, words);
    }

    pub(super) fn exit_to_menu(self) {
        self.save_expedition();
        self.turn_back(Screen::Title, String::new());
    }
}
