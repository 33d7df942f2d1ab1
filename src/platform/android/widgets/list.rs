//! The widget for one list.

use journal::Today;
use rules::planner::{List, Place};
use serde_json::{Value, json};
use text::{Locale, say};

use super::parts::{link, rows};

/// `today` holds only the list's tasks. With no list, it is the Inbox.
pub(super) fn view(today: &Today, list: Option<List>, locale: Locale) -> Value {
    let tasks: Vec<_> = today.tasks.iter().filter(|task| task.place != Place::WithOthers).collect();
    let name = list.as_ref().map_or("", |list| &list.name);
    json!({
        "name": list.as_ref().map_or_else(|| say!(locale, "lists-inbox"), |list| list.name.clone()),
        "count": say!(locale, "lists-open", count = tasks.iter().filter(|task| !task.done).count()),
        "link": link("list", "name", name),
        "add_link": link("add", "list", name),
        "add_label": say!(locale, "add-placeholder"),
        "rows": rows(today.account.id, &tasks, today.day, locale),
        "hint": say!(locale, "widget-list-empty"),
    })
}
