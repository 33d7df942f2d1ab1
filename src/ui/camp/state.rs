//! What the camp's page remembers.

use dioxus::prelude::*;
use journal::Command;
use rules::hero::HeroCommand;
use rules::hero::camp::{CampCommand, Piece};

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum CampSection {
    #[default]
    Build,
    Things,
    Companion,
}

#[derive(Clone, Copy, Default)]
pub(in crate::ui) struct CampState {
    pub section: Signal<CampSection>,
    /// The piece that the arrows move.
    pub selected: Signal<Option<Piece>>,
}

pub(in crate::ui) fn command(command: CampCommand) -> Command {
    Command::Hero(HeroCommand::Camp(command))
}
