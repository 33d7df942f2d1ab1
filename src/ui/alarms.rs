//! The window's side of the platform: its events, its banner, and what it does not allow.

use dioxus::prelude::*;
use futures_lite::StreamExt;

use super::draft::Draft;
use super::state::{App, Sheet, Tab, update, use_app};
use crate::alarms::{Ring, Subject};
use crate::platform::{self, Event};
use crate::text::text;

pub(super) async fn listen(app: App) {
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
    let is_typing = *app.opened.peek() == Some(Sheet::Edit) && app.saved_draft() != *app.draft.peek();
    if app.account_id() != Some(ring.account) || is_typing || ring.subject == Subject::Test {
        return;
    }
    app.tab.set(Tab::Today);
    match ring.subject {
        Subject::Task(id) => app.lists.task(id).iter().for_each(|task| app.edit(Draft::of(task))),
        Subject::Evening | Subject::Test => app.opened.set(None),
    }
}

/// Says why an alarm may not ring, with the way to mend it.
#[component]
pub(super) fn Obstacle() -> Element {
    let app = use_app();
    let Some(obstacle) = app.obstacle() else { return rsx! {} };
    rsx! {
        div { class: "notice", role: "alert",
            p { {text!(obstacle)} }
            button { r#type: "button", class: "link", onclick: move |_| app.ringer().ask(true), {text!(&format!("{obstacle}-mend"))} }
        }
    }
}

#[cfg(phone)]
#[component]
pub(super) fn Banners() -> Element {
    rsx! {}
}

/// Stands in for a notification where the desktop has none with buttons.
#[cfg(not(phone))]
#[component]
pub(super) fn Banners() -> Element {
    use super::widgets::Pixel;
    use crate::alarms::Action;

    let app = use_app();
    // One at a time, so that a morning's worth does not bury the page.
    let Some(notice) = app.banners.read().first().cloned() else { return rsx! {} };
    let actions = notice.ring.subject.actions().iter().copied().chain([Action::Open]);
    rsx! {
        for notice in [&notice] {
            div { key: "{notice.ring.key()}", class: "banner", role: "alert",
                Pixel { name: "alarm" }
                div {
                    b { class: "title", dir: "auto", "{notice.title}" }
                    p { class: "hint", "{notice.body}" }
                }
                div { class: "banner-actions",
                    for (ring, action) in actions.clone().map(|action| (notice.ring, action)) {
                        button { class: "secondary", onclick: move |_| app.ringer().answer(ring, action), {action.label()} }
                    }
                }
            }
        }
    }
}
