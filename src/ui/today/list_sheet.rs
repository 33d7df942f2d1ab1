//! Renames, recolours, archives or deletes a list.

use dioxus::prelude::*;
use journal::Command;
use rules::planner::{Colour, ListId};
use text::excerpt;

use crate::ui::forms::Fields;
use crate::ui::party::ShareButton;
use crate::ui::state::use_app;
use crate::ui::widgets::{Choice, Complaint, Dialog, Form, Glyph, Icon, SheetTitle, TextField};
use crate::ui::words::{explain, text};

#[component]
pub(in crate::ui) fn ListSheet(id: ListId) -> Element {
    let mut app = use_app();
    let list = use_hook(|| app.rows.lists.peek().iter().find(|list| list.id == id).cloned());
    let mut colour = use_signal(|| list.as_ref().map_or(Colour::Blue, |list| list.colour));
    let mut complaint = use_signal(|| None);
    let Some(list) = list else { return rsx! {} };
    let save = move |fields: Fields| {
        let saved = app.run(Command::EditList(id, fields.text("name"), colour()));
        spawn(async move {
            match saved.await {
                Ok(_) => app.opened.set(None),
                Err(error) => complaint.set(Some(explain(&error))),
            }
        });
    };
    let name = excerpt(&list.name);
    let archiving = (
        Command::SetListArchived(id, true),
        text!("edit-archived", title = name.as_str()),
        Command::SetListArchived(id, false),
    );
    let deleting = (Command::RemoveList(id), text!("lists-deleted", name = name), Command::RestoreList(id));
    let actions = [(Glyph::Archive, text!("edit-archive"), archiving), (Glyph::Trash, text!("edit-delete"), deleting)];
    let mut act = move |(command, words, undo)| {
        app.opened.set(None);
        app.send_undoable(command, words, undo);
    };
    rsx! {
        Dialog { label: text!("lists-edit"),
            Form { name: "list", class: "stack", ontype: move |_| complaint.set(None), onsend: save,
                div { class: "stack-body",
                    SheetTitle { h2 { {text!("lists-edit")} } }
                    TextField { name: "name", label: text!("lists-name"), value: list.name.clone() }
                    h3 { id: "colour", class: "caption", {text!("lists-colour")} }
                    div { class: "list-colours", role: "group", aria_labelledby: "colour",
                        for own in Colour::ALL.iter().copied() {
                            Choice { class: "list-{own.name()}", label: text!("lists-colour-name", colour = own.name()), chosen: colour() == own, onchoose: move |()| colour.set(own),
                                i { class: "list-dot" }
                            }
                        }
                    }
                    div { class: "actions",
                        ShareButton { list: list.clone() }
                        for (glyph, words, action) in actions.into_iter().filter(|_| list.shared_as.is_none()) {
                            button { r#type: "button", onclick: move |_| act(action.clone()), Icon { glyph } "{words}" }
                        }
                    }
                }
                div { class: "stack-end",
                    Complaint { words: complaint }
                    button { class: "primary", {text!("save")} }
                }
            }
        }
    }
}
