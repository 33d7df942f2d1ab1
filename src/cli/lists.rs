//! The `lists` command.

use clap::Subcommand;
use journal::{Command, Journal};
use rules::error::{Error, Result};
use rules::planner::{List, ListId};
use text::{excerpt, message};

use super::words::text;

#[derive(Subcommand)]
pub(super) enum ListAction {
    /// Give a list another name
    Rename { name: String, new_name: String },
    /// Put a list away, with its open tasks
    Archive { name: String },
    /// Bring back an archived list
    Unarchive { name: String },
    /// Delete a list; its tasks go to the Inbox
    Remove { name: String },
}

fn named<'all>(lists: &'all [List], name: &str) -> Result<&'all List> {
    let list = lists.iter().find(|list| list.is_named(name.trim()));
    list.ok_or_else(|| Error::refused(message!("cli-no-such-list", name = excerpt(name))))
}

pub(super) fn list_id(journal: &Journal, name: &str) -> Result<ListId> {
    named(&journal.today()?.lists, name).map(|list| list.id)
}

pub(super) fn run(journal: &mut Journal, action: Option<ListAction>) -> Result<String> {
    let lists = journal.today()?.lists;
    let named = |name: &str| named(&lists, name);
    let command = match action {
        Some(ListAction::Rename { name, new_name }) => {
            named(&name).map(|list| Command::EditList(list.id, new_name, list.colour))?
        }
        Some(ListAction::Archive { name }) => Command::SetListArchived(named(&name)?.id, true),
        Some(ListAction::Unarchive { name }) => Command::SetListArchived(named(&name)?.id, false),
        Some(ListAction::Remove { name }) => Command::RemoveList(named(&name)?.id),
        None if lists.is_empty() => return Ok(text!("cli-no-lists")),
        None => {
            let progress = journal.list_progress()?;
            let line = |list: &List| {
                let (done, total) = progress.get(&list.id).copied().unwrap_or_default();
                text!("cli-list", name = &list.name, done = done, total = total, archived = list.archived.to_string())
            };
            return Ok(lists.iter().map(line).collect::<Vec<_>>().join("\n"));
        }
    };
    journal.run(command).map(|_| text!("cli-set"))
}
