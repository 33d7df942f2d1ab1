//! How components read and change the journal, through the worker thread.

use std::any::TypeId;

use dioxus::prelude::*;
use journal::{Command, Journal, Outcome};
use rules::error::{Error, Result};
use text::message;

use super::{App, use_app};
use crate::platform::LazyJournal;
use crate::ui::toast::Toast;
use crate::ui::worker::Affects;

/// Reads data from the journal, and again after each change. Holds `None` while loading, and `Some(None)` on error.
pub(in crate::ui) fn use_view<T: Send + 'static>(
    view: impl Fn(&Journal) -> Result<T> + Copy + Send + 'static,
) -> Resource<Option<T>> {
    use_view_of(|| (), move |journal, ()| view(journal))
}

/// Like [`use_view`], but passes `subject`'s result to `view`, and also reloads when a signal it reads changes.
pub(in crate::ui) fn use_view_of<S: Send + 'static, T: Send + 'static>(
    subject: impl Fn() -> S + 'static,
    view: impl Fn(&Journal, S) -> Result<T> + Copy + Send + 'static,
) -> Resource<Option<T>> {
    let app = use_app();
    use_resource(move || {
        let subject = subject();
        app.view(move |journal| view(journal, subject))
    })
}

/// Like [`use_view_of`], for a tab. Until the journal has answered it gives the view that was last read, so that the
/// tab is painted once if nothing has changed.
pub(in crate::ui) fn use_remembered_view_of<S, T, View>(
    subject: impl Fn() -> S + Copy + 'static,
    view: View,
) -> Option<T>
where
    S: Clone + PartialEq + Send + 'static,
    T: Clone + Send + 'static,
    View: Fn(&Journal, S) -> Result<T> + Copy + Send + 'static,
{
    let app = use_app();
    let fresh = use_view_of(subject, move |journal, subject| with_subject(view, journal, subject));
    if let Some(answer) = fresh.cloned() {
        return answer.map(|answer| app.keep_view::<View, _, _>(answer));
    }
    let remembered = app.remembered_views.read();
    let (own, view) = remembered.get(&TypeId::of::<View>())?.downcast_ref::<(S, T)>()?;
    (*own == subject()).then(|| view.clone())
}

fn with_subject<S: Clone, T>(view: impl Fn(&Journal, S) -> Result<T>, journal: &Journal, subject: S) -> Result<(S, T)> {
    Ok((subject.clone(), view(journal, subject)?))
}

impl App {
    /// Reads a view ahead for [`use_remembered_view_of`], which must be given the same function.
    pub async fn remember_view<S, T, View>(self, subject: S, view: View) -> Option<T>
    where
        S: Clone + Send + 'static,
        T: Clone + Send + 'static,
        View: Fn(&Journal, S) -> Result<T> + Send + 'static,
    {
        let account = self.account_id();
        // The tab reads the view again when it opens, and shows any error then.
        let answer = self.ask(move |journal| with_subject(view, journal, subject)).await.ok()?;
        (self.account_id() == account).then(|| self.keep_view::<View, _, _>(answer))
    }

    fn keep_view<View: 'static, S: 'static, T: Clone + 'static>(mut self, (subject, view): (S, T)) -> T {
        self.remembered_views.write().insert(TypeId::of::<View>(), Box::new((subject, view.clone())));
        view
    }

    pub fn forget_views(mut self) {
        self.remembered_views.write().clear();
    }

    /// Reads from the journal, and shows any error. A resource that calls it runs again after each change.
    pub fn view<T: Send + 'static, Work>(self, work: Work) -> impl Future<Output = Option<T>> + use<T, Work>
    where
        Work: FnOnce(&mut Journal) -> Result<T> + Send + 'static,
    {
        self.revision.read();
        let answer = self.ask(work);
        async move { answer.await.inspect_err(|error| self.fail(error)).ok() }
    }

    /// Changes the journal. The future ends after the screens are updated. If it is dropped, errors show as a toast.
    pub fn write<T: Send + 'static, Work>(self, work: Work) -> impl Future<Output = Result<T>> + use<T, Work>
    where
        Work: FnOnce(&mut Journal) -> Result<T> + Send + 'static,
    {
        awaited(self.worker.peek().submit(Affects::Journal, |journal| work(journal.get()?)))
    }

    /// As [`Self::write`], for work that changes nothing on screen.
    pub fn ask<T: Send + 'static, Work>(self, work: Work) -> impl Future<Output = Result<T>> + use<T, Work>
    where
        Work: FnOnce(&mut Journal) -> Result<T> + Send + 'static,
    {
        awaited(self.worker.peek().submit(Affects::Nothing, |journal| work(journal.get()?)))
    }

    /// Like [`Self::ask`], but works even if the journal cannot be opened.
    pub fn ask_unopened<T: Send + 'static, Work>(self, work: Work) -> impl Future<Output = Result<T>> + use<T, Work>
    where
        Work: FnOnce(&mut LazyJournal) -> Result<T> + Send + 'static,
    {
        awaited(self.worker.peek().submit(Affects::Nothing, work))
    }

    /// Like [`Self::write`], for work that replaces an account. The screens then reset, as after switching accounts.
    pub fn replace_account<T: Send + 'static, Work>(self, work: Work) -> impl Future<Output = Result<T>> + use<T, Work>
    where
        Work: FnOnce(&mut LazyJournal) -> Result<T> + Send + 'static,
    {
        awaited(self.worker.peek().submit(Affects::Account, work))
    }

    pub fn run(self, command: Command) -> impl Future<Output = Result<Outcome>> + use<> {
        let account = self.account_id();
        self.write(move |journal| journal.run_on(account, command))
    }

    pub fn send(self, command: Command) {
        drop(self.run(command));
    }

    pub fn run_all(self, commands: Vec<Command>) -> impl Future<Output = Result<Vec<Outcome>>> + use<> {
        let account = self.account_id();
        self.write(move |journal| journal.run_all_on(account, commands))
    }

    /// Runs a command, and offers to undo it.
    pub fn send_undoable(self, command: Command, words: String, undo: Command) {
        self.send_saying(vec![command], Some(Toast::undone_by(words, undo)));
    }

    /// Runs the commands, all or none, and shows the toast if they succeed.
    pub fn send_saying(self, commands: Vec<Command>, toast: Option<Toast>) {
        self.when_done(self.run_all(commands), move |_| toast.into_iter().for_each(|toast| self.say(toast)));
    }

    /// Calls `then` with the result, or shows the error, even if the calling component is gone by then.
    pub fn when_done<T>(self, answer: impl Future<Output = Result<T>> + 'static, then: impl FnOnce(T) + 'static) {
        dioxus::core::spawn_forever(async move {
            match answer.await {
                Ok(value) => then(value),
                Err(error) => self.fail(&error),
            }
        });
    }

    pub fn set_in_sight(self, is_in_sight: bool) {
        self.worker.peek().set_in_sight(is_in_sight);
    }

    pub fn visit(self) {
        self.worker.peek().visit();
    }

    pub fn store_draft<T: serde::Serialize + Send + 'static>(self, slot: &'static str, draft: Option<T>) {
        if let Some(account) = self.account_id() {
            drop(self.ask(move |journal| journal.set_draft(account, slot, draft)));
        }
    }

    /// Runs the commands made from a draft, and deletes the stored draft.
    pub fn run_draft(
        self,
        slot: &'static str,
        commands: Vec<Command>,
    ) -> impl Future<Output = Result<Vec<Outcome>>> + use<> {
        let account = self.account_id();
        self.write(move |journal| journal.run_draft(account, slot, commands))
    }
}

pub(in crate::ui) async fn awaited<T>(reply: futures_channel::oneshot::Receiver<Result<T>>) -> Result<T> {
    reply.await.unwrap_or_else(|_| Err(Error::refused(message!("error-worker"))))
}
