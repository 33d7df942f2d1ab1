//! What components ask of the journal, through the worker.

use dioxus::prelude::*;

use super::{App, Toast, Undo, use_app};
use crate::error::{Error, Result};
use crate::journal::{Command, Journal, Outcome, if_any};
use crate::text::text;

/// A view that is read on demand, and again after each change. It holds `Some(None)` if that failed.
pub(in crate::ui) fn use_view<T: Send + 'static>(
    view: impl Fn(&Journal) -> Result<T> + Copy + Send + 'static,
) -> Resource<Option<T>> {
    let app = use_app();
    use_resource(move || {
        app.revision.read();
        let answer = app.ask(move |journal| view(journal));
        async move { answer.await.inspect_err(|error| app.fail(error)).ok() }
    })
}

impl App {
    /// Changes the journal. The future ends once the window has the result; dropping it shows any error as a toast.
    pub fn write<T: Send + 'static, Work>(self, work: Work) -> impl Future<Output = Result<T>> + use<T, Work>
    where
        Work: FnOnce(&mut Journal) -> Result<T> + Send + 'static,
    {
        awaited(self.worker.peek().submit(true, work))
    }

    /// As [`Self::write`], for work that changes nothing on screen.
    pub fn ask<T: Send + 'static, Work>(self, work: Work) -> impl Future<Output = Result<T>> + use<T, Work>
    where
        Work: FnOnce(&mut Journal) -> Result<T> + Send + 'static,
    {
        awaited(self.worker.peek().submit(false, work))
    }

    pub fn run(self, command: Command) -> impl Future<Output = Result<Outcome>> + use<> {
        let account = self.account_id();
        self.write(move |journal| journal.run_on(account, command))
    }

    pub fn send(self, command: Command) {
        drop(self.run(command));
    }

    /// Runs a command, and offers to undo it.
    pub fn send_undoable(self, command: Command, words: String, undo: Command) {
        let outcome = self.run(command);
        dioxus::core::spawn_forever(async move {
            match outcome.await {
                Ok(_) => self.say(Toast::Undoable(words, Undo::Run(undo))),
                Err(error) => self.fail(&error),
            }
        });
    }

    /// Runs a command, and then says this.
    pub fn send_saying(self, command: Command, words: Option<String>) {
        let outcome = self.run(command);
        dioxus::core::spawn_forever(async move {
            match outcome.await {
                Ok(_) => words.into_iter().for_each(|words| self.say(Toast::Note(words))),
                Err(error) => self.fail(&error),
            }
        });
    }

    pub fn visit(self) {
        drop(self.write(|journal| if_any(journal.run(Command::Visit))));
    }

    pub fn store_draft<T: serde::Serialize + Send + 'static>(self, slot: &'static str, draft: Option<T>) {
        if let Some(account) = self.account_id() {
            drop(self.ask(move |journal| journal.set_draft(account, slot, draft)));
        }
    }

    /// Runs what a draft came to, and forgets the draft.
    pub fn run_draft(self, slot: &'static str, command: Command) -> impl Future<Output = Result<Outcome>> + use<> {
        let account = self.account_id();
        self.write(move |journal| journal.run_draft(account, slot, command))
    }
}

async fn awaited<T>(reply: futures_channel::oneshot::Receiver<Result<T>>) -> Result<T> {
    reply.await.unwrap_or_else(|_| Err(Error::refused(text!("error-worker"))))
}
