//! The expeditions' state in the window, and the ways from one of their screens to the next.

use std::net::Ipv4Addr;

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use futures_lite::StreamExt;
use md5::{Digest, Md5};

use super::choices::{Choices, new_seed};
use super::credits::Ending;
use super::status::Status;
use super::table::{Seated, Side, Table};
use crate::games::expedition::{Order, Run};
use crate::journal::Expedition;
use crate::lobby::{Guest, Host, Invite, Roster, Token};
use crate::text::text;
use crate::ui::state::{App, Sheet, Toast, update};

/// Where an account keeps what hosts know it by.
const TOKEN: &str = "lobby-token";

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Screen {
    Title,
    Join,
    Lobby,
    Play,
    Credits,
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Trip {
    /// On the Adventure tab, in place of the hub.
    pub screen: Signal<Option<Screen>>,
    /// The seat and name of whoever waits for an answer about warping.
    pub asker: Signal<Option<(usize, String)>>,
    pub(super) table: CopyValue<Option<Table>>,
    /// What the journal knows the run by, and the tick of its last save. The tutorial has none.
    pub(super) saved: CopyValue<Option<(String, u32)>>,
    pub(super) choices: Signal<Option<Choices>>,
    pub(super) roster: Signal<Option<(Roster, usize)>>,
    /// Of the lobby that this device has open, or has joined.
    pub(super) invite: Signal<Option<Invite>>,
    pub(super) status: Signal<Option<Status>>,
    /// Of the run, for what follows it slowly.
    pub(super) second: Signal<u32>,
    /// With the tick on which it goes.
    pub(super) word: Signal<Option<(String, u32)>>,
    /// Why the screen is not the one that was wanted, or what the last one came to.
    pub(super) notice: Signal<Option<String>>,
    pub(super) ending: Signal<Option<Ending>>,
}

impl Trip {
    pub fn new() -> Self {
        Self {
            screen: Signal::default(),
            asker: Signal::default(),
            table: CopyValue::new(None),
            saved: CopyValue::new(None),
            choices: Signal::default(),
            roster: Signal::default(),
            invite: Signal::default(),
            status: Signal::default(),
            second: Signal::default(),
            word: Signal::default(),
            notice: Signal::default(),
            ending: Signal::default(),
        }
    }

    pub(super) fn at_table<T>(self, work: impl FnOnce(&mut Seated) -> T) -> Option<T> {
        let table = self.table.peek().clone()?;
        Some(work(&mut table.lock()))
    }

    /// With this device's seat.
    pub(super) fn read_run<T>(self, read: impl FnOnce(&Run, usize) -> T) -> Option<T> {
        self.at_table(|seated| {
            let party = seated.party();
            Some(read(party.run()?, party.roster()?.1))
        })?
    }

    pub(super) fn as_host<T>(self, work: impl FnOnce(&mut Host) -> T) -> Option<T> {
        self.at_table(|seated| if let Side::Host(host) = &mut seated.side { Some(work(host)) } else { None })?
    }

    /// Lets go of the party, and with it of the network.
    pub fn go_to(mut self, screen: Option<Screen>) {
        self.table.set(None);
        self.saved.set(None);
        update(self.screen, screen);
        update(self.asker, None);
        update(self.roster, None);
        update(self.invite, None);
        update(self.word, None);
        update(self.notice, None);
    }

    /// For another account.
    pub fn forget(mut self) {
        self.go_to(None);
        self.choices.set(None);
    }
}

impl App {
    pub fn open_expeditions(mut self) {
        let choices = self.trip.choices.peek().or_else(|| Choices::first(&self.hero.peek()));
        self.trip.choices.set(choices);
        self.trip.go_to(Some(Screen::Title));
    }

    fn sit(mut self, screen: Screen, side: Option<Side>) {
        let Some(side) = side else { return self.say(Toast::Failure(text!("expedition-broken"))) };
        self.trip.go_to(Some(screen));
        self.trip.table.set(Some(Table::new(side)));
    }

    fn play_alone(self, run: Option<Run>) {
        self.sit(Screen::Play, run.and_then(Host::alone_in).map(|host| Side::Host(Box::new(host))));
    }

    pub(super) fn begin_tutorial(self) {
        let choices = *self.trip.choices.peek();
        self.play_alone(choices.and_then(|choices| Run::tutorial(Choices { character: None, ..choices }.member(self))));
        self.follow_party();
    }

    pub(super) fn resume_expedition(mut self, saved: Expedition) {
        let tick = saved.run.as_ref().map_or(0, |run| run.tick);
        self.play_alone(saved.run);
        self.trip.saved.set(Some((saved.id, tick)));
        self.follow_party();
    }

    pub(super) fn create_lobby(mut self) {
        let choices = (*self.trip.choices.peek()).map(|choices| Choices { seed: new_seed(), ..choices });
        self.trip.choices.set(choices);
        let host = choices.map(|choices| Host::new(choices.member(self), choices.hardship, choices.seed));
        self.sit(Screen::Lobby, host.map(|host| Side::Host(Box::new(host))));
        self.follow_party();
    }

    /// With no address, it closes.
    pub(super) fn open_lobby(mut self, address: Option<Ipv4Addr>) {
        let was_open = self.trip.invite.peek().is_some();
        let opened = self.trip.as_host(|host| {
            host.close();
            address.map_or(Ok(()), |address| host.open(address)).map(|()| host.invite())
        });
        let Some(opened) = opened else { return };
        self.trip.notice.set(opened.as_ref().err().map(ToString::to_string));
        self.trip.invite.set(opened.unwrap_or_default());
        if !was_open {
            self.keep_party_going();
        }
        self.follow_party();
    }

    /// It stays on this screen until the host has answered.
    pub(super) fn join_lobby(mut self, screen: Screen, invite: Invite) {
        let (Some(account), Some(choices)) = (self.account_id(), *self.trip.choices.peek()) else { return };
        let own = self.ask(move |journal| {
            let own = journal.draft(account, TOKEN)?.unwrap_or_else(uuid::Uuid::new_v4);
            journal.set_draft(account, TOKEN, Some(own)).map(|()| own)
        });
        self.when_done(own, move |own| {
            if *self.trip.screen.peek() != Some(screen) {
                return;
            }
            // Each lobby gets its own, so that no host can pass for its guest in another.
            let token = Md5::new().chain_update(own).chain_update(invite.secret.to_be_bytes()).finalize();
            let guest = Guest::join(invite, Token::from_be_bytes(token.into()), choices.member(self));
            self.sit(screen, Some(Side::Guest(Box::new(guest))));
            self.trip.invite.set(Some(invite));
            self.keep_party_going();
        });
    }

    fn keep_party_going(self) {
        let Some(mut told) = self.trip.table.peek().as_ref().map(Table::keep_going) else { return };
        spawn_forever(async move {
            while told.next().await.is_some() {
                self.follow_party();
            }
        });
    }

    pub(super) fn give_order(self, order: Order) {
        self.trip.at_table(|seated| seated.party().give(order));
        self.follow_party();
    }

    pub fn answer_warp(self, accepts: bool) {
        let asker = self.trip.asker.peek().as_ref().map(|(seat, _)| *seat as u8);
        asker.into_iter().for_each(|asker| self.give_order(Order::AnswerWarp { asker, accepts }));
    }

    /// When the app is left, or its menu is asked for.
    pub fn pause_expedition(mut self) {
        if *self.trip.screen.peek() == Some(Screen::Play) && self.is_in_a_game() {
            self.save_expedition();
            if self.opened.peek().is_none() {
                self.opened.set(Some(Sheet::ExpeditionMenu));
            }
        }
    }

    pub fn go_back_in_expeditions(self) {
        let screen = *self.trip.screen.peek();
        match screen {
            Some(Screen::Play) => self.pause_expedition(),
            Some(Screen::Join | Screen::Lobby | Screen::Credits) => self.trip.go_to(Some(Screen::Title)),
            Some(Screen::Title) | None => self.trip.go_to(None),
        }
    }
}
