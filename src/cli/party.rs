//! The `party` command.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use journal::{Command, Journal, typed_price};
use rules::error::Result;
use rules::party::PartyCommand;
use sync::{Location, party};

use super::lists::list_id;
use super::output::{print, print_part};
use super::places::{read_code, webdav};
use super::values::{on_or_off, task_id};
use super::words::text;
use super::{nearby, party_status};

#[derive(Subcommand)]
pub(super) enum PartyAction {
    /// Make a party, and print the code to join with. With no place, its members' devices exchange directly
    New {
        name: String,
        #[command(flatten)]
        place: PlaceFlags,
    },
    /// Join a party. The code is read from standard input. With no place, it is looked for on this device and nearby
    Join(PlaceFlags),
    /// Show the members, the boss, the reward and what has happened
    Status {
        #[arg(long)]
        json: bool,
    },
    /// Share a list and its open tasks
    Share { list: String },
    /// Stop sharing a list. Each member keeps a copy
    Unshare { list: String },
    /// Let a task from another member ring and hurt
    Accept { id: String },
    /// Cheer a member
    Cheer { name: String },
    /// Name a real reward to save for
    Reward {
        title: String,
        #[arg(long, value_name = "GOLD")]
        price: String,
    },
    /// Give gold towards the reward
    Save { gold: String },
    /// Spend the saved gold on the reward
    Enjoy,
    /// Give up the reward. Everyone gets their gold back
    Drop,
    /// Print the code to join with
    Code {
        /// End the old code first. Only the founder can
        #[arg(long)]
        new: bool,
    },
    /// Print the code, and wait for someone on this network to join with it
    Invite,
    /// Remove a member, and print the new code. Only the founder can
    Remove { name: String },
    /// Exchange through this folder from now on
    Folder { dir: PathBuf },
    /// Exchange through this WebDAV folder from now on
    Webdav {
        url: String,
        #[arg(long, value_name = "NAME")]
        user: String,
    },
    /// Whether to exchange directly with members on this network
    Nearby {
        #[arg(value_name = "on|off")]
        state: String,
    },
    /// Leave, with your hero, a copy of the shared lists and the gold that you had saved
    Leave,
}

#[derive(Args)]
pub(super) struct PlaceFlags {
    /// A folder that Syncthing, Dropbox or the like carries to the others
    #[arg(long, value_name = "DIR", conflicts_with_all = ["webdav", "user"])]
    folder: Option<PathBuf>,
    /// A WebDAV folder. The password is asked for, or read from HEROS_JOURNAL_WEBDAV_PASSWORD
    #[arg(long, value_name = "URL", requires = "user")]
    webdav: Option<String>,
    #[arg(long, value_name = "NAME", requires = "webdav")]
    user: Option<String>,
}

impl PlaceFlags {
    fn location(self) -> Result<Option<Location>> {
        let server = self.webdav.zip(self.user).map(|(url, user)| webdav(&url, &user));
        self.folder.map(|dir| Location::folder(&dir)).or(server).transpose()
    }
}

fn join(journal: &mut Journal, place: PlaceFlags) -> Result<String> {
    let (location, code) = (place.location()?, party::read_code(&read_code()?)?);
    if !party::join(journal, &code, location)? {
        nearby::join_party(journal, &code)?;
    }
    Ok(text!("party-joined", name = journal.party()?.map(|party| party.name).unwrap_or_default()))
}

pub(super) fn run(journal: &mut Journal, action: PartyAction) -> Result<()> {
    let send = |journal: &mut Journal, command| journal.run(Command::Party(command)).map(|_| text!("cli-set"));
    print(&match action {
        PartyAction::New { name, place } => party::found(journal, &name, place.location()?)?.to_string(),
        PartyAction::Join(place) => join(journal, place)?,
        PartyAction::Status { json: true } => return print_part(&format!("{:#}\n", party_status::json(journal)?)),
        PartyAction::Status { json: false } => party_status::text(journal)?,
        PartyAction::Share { list } => list_id(journal, &list).and_then(|id| send(journal, PartyCommand::Share(id)))?,
        PartyAction::Unshare { list } => {
            list_id(journal, &list).and_then(|id| send(journal, PartyCommand::Unshare(id)))?
        }
        PartyAction::Accept { id } => send(journal, PartyCommand::Accept(task_id(&id)?))?,
        PartyAction::Cheer { name } => send(journal, PartyCommand::Cheer(name))?,
        PartyAction::Reward { title, price } => {
            send(journal, PartyCommand::NameGoal { title, price: typed_price(&price)? })?
        }
        PartyAction::Save { gold } => send(journal, PartyCommand::SaveGold(typed_price(&gold)?))?,
        PartyAction::Enjoy => send(journal, PartyCommand::EnjoyGoal)?,
        PartyAction::Drop => send(journal, PartyCommand::DropGoal)?,
        PartyAction::Code { new: false } => party::code(journal)?.to_string(),
        PartyAction::Code { new: true } => party::new_code(journal)?.to_string(),
        PartyAction::Invite => text!("party-news-joined", name = nearby::invite(journal)?),
        PartyAction::Remove { name } => party::remove(journal, &name)?.to_string(),
        PartyAction::Folder { dir } => party::set_place(journal, Location::folder(&dir)?).map(|()| text!("cli-set"))?,
        PartyAction::Webdav { url, user } => {
            party::set_place(journal, webdav(&url, &user)?).map(|()| text!("cli-set"))?
        }
        PartyAction::Nearby { state } => party::set_nearby(journal, on_or_off(&state)?).map(|()| text!("cli-set"))?,
        PartyAction::Leave => send(journal, PartyCommand::Leave).map(|_| text!("cli-party-left"))?,
    })
}
