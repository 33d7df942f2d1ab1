//! The open account's party, as the latest snapshot has it.

use dioxus::prelude::*;
use journal::Command;
use journal::party::{PartyNotices, PartyView};
use rules::party::PartyCommand;

use crate::ui::sheet::{PartyPage, Sheet};
use crate::ui::signals::update;
use crate::ui::state::App;

#[derive(Clone, Copy, Default)]
pub(in crate::ui) struct PartyState {
    pub party: Signal<Option<PartyView>>,
    pub notices: Signal<PartyNotices>,
}

impl PartyState {
    pub fn show(self, party: Option<PartyView>, notices: PartyNotices) {
        update(self.party, party);
        update(self.notices, notices);
    }

    pub fn has_new_victory(self) -> bool {
        self.party.read().as_ref().is_some_and(|party| party.new_victory.is_some())
    }

    /// Closes the dialog before saving that, so that it closes even if the journal cannot be written.
    pub fn dismiss_victory(mut self, app: App) {
        self.party.write().iter_mut().for_each(|party| party.new_victory = None);
        send(app, PartyCommand::DismissVictory);
    }
}

pub(in crate::ui) fn open(mut app: App, page: PartyPage) {
    app.opened.set(Some(Sheet::Party(page)));
}

pub(super) fn send(app: App, command: PartyCommand) {
    app.send(Command::Party(command));
}

/// Runs the command, and then shows this page, or none.
pub(super) fn send_and_open(mut app: App, command: PartyCommand, page: Option<PartyPage>) {
    app.when_done(app.run(Command::Party(command)), move |_| app.opened.set(page.map(Sheet::Party)));
}
