//! Sharing a list, and accepting a task.

use dioxus::prelude::*;
use journal::party::PartyWords;
use journal::{Command, TaskView};
use rules::party::PartyCommand;
use rules::planner::{Assignee, Colour, List, ListId, TaskInput};
use text::excerpt;

use super::state::{PartyState, open, send, send_and_open};
use crate::ui::sheet::{PartyPage, Tab, View};
use crate::ui::state::{App, use_app};
use crate::ui::syncing::Question;
use crate::ui::toast::Toast;
use crate::ui::widgets::{Glyph, Icon, Pixel};
use crate::ui::words::{locale, text};

fn share(app: App, list: &List) {
    let shared = Toast::Note(text!("party-list-shared", name = excerpt(&list.name)));
    app.send_saying(vec![Command::Party(PartyCommand::Share(list.id))], Some(shared));
}

/// For a list's own sheet. With no party, it leads to making one.
#[component]
pub(in crate::ui) fn ShareButton(list: List) -> Element {
    let (mut app, state) = (use_app(), use_context::<PartyState>());
    let words = text!(if list.shared_as.is_some() { "party-unshare" } else { "party-share" });
    let act = move |_| match list.shared_as {
        Some(_) => open(app, PartyPage::Unshare(list.id)),
        None if state.party.peek().is_none() => open(app, PartyPage::Overview),
        None => {
            app.opened.set(None);
            share(app, &list);
        }
    };
    rsx! { button { r#type: "button", onclick: act, Pixel { name: "party" } "{words}" } }
}

#[component]
pub(super) fn Unshare(list: ListId) -> Element {
    let app = use_app();
    let unshare = move |()| send_and_open(app, PartyCommand::Unshare(list), None);
    rsx! { Question { title: text!("party-unshare"), consequence: text!("party-unshare-hint"), yes: text!("party-unshare-yes"), onyes: unshare } }
}

#[component]
pub(super) fn SharedLists() -> Element {
    let mut app = use_app();
    let (shared, private): (Vec<_>, Vec<_>) =
        app.rows.lists.cloned().into_iter().filter(|list| !list.archived).partition(|list| list.shared_as.is_some());
    let mut visit = move |id| {
        app.opened.set(None);
        app.tab.set(Tab::Today);
        app.rows.go_to(View::List(Some(id)));
    };
    let name = text!("party-list-usual");
    let needs_one = shared.is_empty() && !private.iter().any(|list| list.is_named(&name));
    let add = move |_| {
        let (name, account) = (text!("party-list-usual"), app.account_id());
        drop(app.write(move |journal| {
            journal.run_on(account, Command::AddList(name.clone(), Colour::for_next(&journal.today()?.lists)))?;
            let added = journal.today()?.lists.into_iter().filter(|list| list.is_named(&name));
            journal.run_all_on(account, added.map(|list| Command::Party(PartyCommand::Share(list.id))).collect())
        }));
    };
    rsx! {
        div { class: "list-heading", h3 { {text!("party-lists")} } }
        if shared.is_empty() {
            p { class: "hint", {text!("party-lists-hint")} }
        }
        div { class: "setting-list",
            for List { id, name, colour, .. } in shared.clone() {
                button { key: "{id.0}", class: "setting list-{colour.name()}", onclick: move |_| visit(id),
                    i { class: "list-dot" }
                    span { class: "grows", bdi { "{name}" } }
                    Icon { glyph: Glyph::Next }
                }
            }
        }
        if needs_one {
            button { class: "secondary", onclick: add, {text!("party-list-add", name = name)} }
        }
        if !private.is_empty() {
            p { class: "hint", {text!("party-lists-more")} }
        }
    }
}

/// For a task that another member has given.
#[component]
pub(in crate::ui) fn AcceptButtons(task: TaskView) -> Element {
    let app = use_app();
    let (id, rings, title, sharing) =
        (task.id, task.rings(), task.title.clone(), task.sharing.clone().unwrap_or_default());
    let accept = move |_| {
        send(app, PartyCommand::Accept(id));
        if rings {
            app.alarm_service().ask(false);
        }
    };
    let decline = move |_| app.send(Command::Edit(id, TaskInput { assignee: Some(Assignee::Anyone), ..task.input() }));
    let words = text!(if sharing.assignee == Assignee::Anyone && sharing.id.is_some() {
        "party-ring-for-me"
    } else {
        "party-accept"
    });
    rsx! {
        div { class: "accepting",
            span { class: "hint",
                match sharing.given_by.filter(|_| sharing.id.is_some()) {
                    Some(name) => text!("party-given-by", name = name),
                    None => text!("party-was-shared"),
                }
            }
            if matches!(sharing.assignee, Assignee::Member(_)) {
                button { r#type: "button", class: "link", aria_label: text!("find-deed", deed = text!("party-decline"), title = title.as_str()), onclick: decline, {text!("party-decline")} }
            }
            button { r#type: "button", class: "link", aria_label: text!("find-deed", deed = words.as_str(), title = title.as_str()), onclick: accept, "{words}" }
        }
    }
}

/// Every task that waits to be accepted, those of later days too.
#[component]
pub(super) fn Given() -> Element {
    let tasks: Vec<_> =
        use_app().rows.all().iter().filter(|row| row.read().asks_to_be_accepted()).map(|row| row.cloned()).collect();
    rsx! {
        if !tasks.is_empty() {
            div { class: "list-heading", h3 { {text!("party-given")} } }
            ul { class: "given",
                for task in tasks {
                    li { key: "{task.id}",
                        b { bdi { "{task.title}" } }
                        " "
                        span { class: "hint", {locale().about_sharing(&task)} }
                        AcceptButtons { task: task.clone() }
                    }
                }
            }
        }
    }
}
