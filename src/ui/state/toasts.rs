//! Passing word to the user: a note, a failure, or a way to undo.

use dioxus::prelude::*;

use super::{App, Stage};
use crate::error::{Error, ErrorKind};
use crate::journal::Command;
use crate::ui::draft::{self, Draft};
use crate::ui::transfer::Transfer;

#[derive(Clone, PartialEq)]
pub(in crate::ui) enum Toast {
    Note(String),
    /// Stays until it is dismissed.
    Failure(String),
    Undoable(String, Undo),
}

#[derive(Clone, PartialEq)]
pub(in crate::ui) enum Undo {
    Run(Vec<Command>),
    Reopen(Box<Draft>),
}

impl Toast {
    pub fn undone_by(words: String, undo: Command) -> Self {
        Self::Undoable(words, Undo::Run(vec![undo]))
    }
}

impl App {
    pub fn fail(mut self, error: &Error) {
        if matches!(*self.stage.peek(), Stage::Starting | Stage::Failed(_)) {
            self.stage.set(Stage::Failed(error.clone()));
        } else if error.kind() == ErrorKind::Damaged {
            self.transfer.set(Some(Transfer::Damaged(error.to_string())));
        } else {
            self.say(Toast::Failure(error.to_string()));
        }
    }

    pub fn say(mut self, toast: Toast) {
        self.toast.with_mut(|(count, showing)| (*count, *showing) = (count.wrapping_add(1), Some(toast)));
    }

    /// Removes the toast, if it offers an undo.
    pub fn take_undo(mut self) -> Option<Toast> {
        self.toast.write().1.take_if(|toast| matches!(toast, Toast::Undoable(..)))
    }

    /// Takes the way back that the toast offers, if it offers one.
    pub fn undo(self) {
        match self.take_undo() {
            Some(Toast::Undoable(_, Undo::Run(commands))) => drop(self.run_all(commands)),
            Some(Toast::Undoable(_, Undo::Reopen(edit))) => {
                self.store_draft(draft::EDIT_SHEET, Some(edit.clone()));
                self.edit(*edit);
            }
            _ => {}
        }
    }
}
