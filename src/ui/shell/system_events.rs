//! Handles events from the operating system, such as a tapped notification or a picked file.

use dioxus::prelude::*;
use rules::alarms::{Ring, Subject};

use super::features::Features;
use crate::platform::{self, Event};
use crate::ui::draft::Draft;
use crate::ui::editor::Editor;
use crate::ui::sheet::Tab;
use crate::ui::signals::update;
use crate::ui::state::App;
use crate::ui::syncing::state::SyncState;
use crate::ui::transfer::TransferStep;
use crate::ui::transfer::state::TransferState;
#[cfg(not(target_os = "ios"))]
use crate::ui::words::text;

pub(super) async fn listen(mut app: App) {
    let mut transfer = consume_context::<TransferState>();
    let events = platform::listen();
    while let Some(event) = events.next().await {
        match event {
            Event::Opened(ring) => open(app, ring).await,
            #[cfg(not(phone))]
            Event::Banners(notices) => update(app.banners, notices),
            Event::Permissions(permissions) => update(app.permissions, Some(permissions)),
            #[cfg(android_core)]
            Event::Back => {
                if !app.back() {
                    app.alarm_service().leave();
                }
            }
            Event::Link(link) => super::links::receive(app, &link).await,
            Event::Story(arrival) => crate::ui::adventure::receive(app, arrival).await,
            Event::Reading => transfer.step.set(Some(TransferStep::Reading)),
            Event::File(picked) => crate::ui::transfer::receive(app, picked),
            #[cfg(not(target_os = "android"))]
            Event::CopyFolder(folder) => {
                drop(app.write(move |journal| journal.backups().set_copy_folder(Some(&folder))))
            }
            Event::Sync(news) => consume_context::<SyncState>().receive(news),
            Event::BackedUp => app.revision += 1,
            #[cfg(not(target_os = "ios"))]
            Event::Exported => app.say(crate::ui::toast::Toast::Note(text!("export-saved"))),
            // Wait for pending snapshots first, or the first of them would clear the error.
            Event::Failed(error) => app.when_done(app.ask_unopened(|_| Ok(())), move |()| app.fail(&error)),
        }
    }
}

/// Shows the task whose notification was tapped. Its account has been switched to already.
async fn open(mut app: App, ring: Ring) {
    let mut editor = consume_context::<Editor>();
    if let Err(error) = app.write(|_| Ok(())).await {
        return app.fail(&error);
    }
    if app.account_id() != Some(ring.account)
        || consume_context::<Features>().is_typing()
        || ring.subject == Subject::Test
    {
        return;
    }
    app.tab.set(Tab::Today);
    match ring.subject.task().map(|id| app.rows.task(id)) {
        Some(Some(task)) => {
            editor.edit(Draft::of(&task));
            editor.ring.set(Some(ring));
        }
        Some(None) => {}
        None => app.opened.set(None),
    }
}
