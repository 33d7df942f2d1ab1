//! What the small window for text from another app shows, and what it adds.

use journal::{Command, Journal};
use rules::error::{Error, Result};
use rules::planner::{Due, TaskInput, shared_text};
use serde::Deserialize;
use serde_json::{Value, json};
use text::{excerpt, message, say};

#[derive(Deserialize)]
pub(super) struct SharedText {
    subject: String,
    text: String,
}

impl SharedText {
    fn task(&self) -> Result<TaskInput> {
        shared_text::task_of(&self.subject, &self.text).ok_or_else(|| Error::refused(message!("shared-nothing")))
    }

    pub fn offer(&self, journal: &Journal) -> Result<Value> {
        if journal.accounts()?.is_empty() {
            return Err(Error::refused(message!("widget-no-account")));
        }
        let (task, locale) = (self.task()?, journal.locale()?);
        Ok(json!({
            "heading": say!(locale, "shared-heading"),
            "field": say!(locale, "shared-title"),
            "title": task.title,
            "remark": (!task.notes.is_empty()).then(|| say!(locale, "shared-rest")),
            "today": say!(locale, "day-today"),
            "someday": say!(locale, "list-someday"),
        }))
    }

    pub fn add(&self, journal: &mut Journal, title: String, is_for_today: bool) -> Result<Value> {
        let (due, page) = if is_for_today { (Due::Today, "day-today") } else { (Due::Someday, "list-someday") };
        let words = message!("shared-added", title = excerpt(title.trim()), page = message!(page));
        journal.run(Command::Add(TaskInput { title, due, ..self.task()? }))?;
        Ok(json!({ "words": journal.locale()?.say(&words) }))
    }
}
