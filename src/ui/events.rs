//! What the platform tells the window.

use dioxus::prelude::*;
use futures_lite::StreamExt;

use super::draft::Draft;
use super::state::{App, Sheet, Tab, update};
use super::transfer::Transfer;
use crate::alarms::{Ring, Subject};
use crate::platform::{self, Event};

pub(super) async fn listen(mut app: App) {
    let Some(mut events) = platform::listen() else { return };
    while let Some(event) = events.next().await {
        match event {
            Event::Opened(ring) => open(app, ring).await,
            #[cfg(not(phone))]
            Event::Banners(notices) => update(app.banners, notices),
            Event::Permissions(permissions) => update(app.permissions, Some(permissions)),
            #[cfg(android_core)]
            Event::Back => {
                if !app.back() {
                    app.ringer().leave();
                }
            }
            #[cfg(phone)]
            Event::Returned => app.visit(),
            Event::Story(arrival) => super::adventure::receive(app, arrival).await,
            Event::Reading => app.transfer.set(Some(Transfer::Reading)),
            Event::File(picked) => super::transfer::receive(app, picked),
            #[cfg(not(target_os = "android"))]
            Event::CopyFolder(folder) => {
                drop(app.write(move |journal| journal.backups().set_copy_folder(Some(&folder))))
            }
            Event::BackedUp => app.revision += 1,
            #[cfg(not(target_os = "ios"))]
            Event::Exported => app.say(super::state::Toast::Note(crate::text::text!("export-saved"))),
            Event::Failed(error) => app.fail(&error),
        }
    }
}

/// Shows the task whose notification was tapped. Its account has been switched to already.
async fn open(mut app: App, ring: Ring) {
    if let Err(error) = app.write(|_| Ok(())).await {
        return app.fail(&error);
    }
    // What is being typed in an open sheet stays.
    let is_typing = match *app.opened.peek() {
        Some(Sheet::Edit | Sheet::Repeat | Sheet::Habit { is_from_edit: true, .. }) => {
            app.saved_task().as_ref().map(Draft::of) != *app.draft.peek()
        }
        Some(Sheet::NewTreat | Sheet::NewAccount | Sheet::TagSelected) => true,
        _ => false,
    };
    if app.account_id() != Some(ring.account) || is_typing || ring.subject == Subject::Test {
        return;
    }
    app.tab.set(Tab::Today);
    match ring.subject {
        Subject::Task(id) => app.lists.task(id).iter().for_each(|task| app.edit(Draft::of(task))),
        Subject::Evening | Subject::Test => app.opened.set(None),
    }
}
