//! The `sync` command.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand};
use journal::Journal;
use rules::error::{Error, Result};
use serde_json::{Value, json};
use sync::{Conflict, Location, RestoreFor, Status};
use text::{excerpt, message};

use super::command_journal::CommandJournal;
use super::output::{print, print_part};
use super::places::{read_code, webdav};
use super::words::{locale, text};
use super::{exchange, nearby};

#[derive(Subcommand)]
pub(super) enum SyncAction {
    /// Turn sync on through a folder that Syncthing, Dropbox or the like carries, and print the code to join with
    Folder { dir: PathBuf },
    /// The same through a WebDAV folder. The password is asked for, or read from HEROS_JOURNAL_WEBDAV_PASSWORD
    Webdav {
        url: String,
        #[arg(long, value_name = "NAME")]
        user: String,
    },
    /// Print a short code, and wait for a device on this network to join with it
    Pair,
    /// Bring an account from another device. The code is read from standard input
    #[command(group = ArgGroup::new("way").required(true))]
    Join {
        #[arg(long, value_name = "DIR", group = "way")]
        folder: Option<PathBuf>,
        #[arg(long, value_name = "URL", group = "way", requires = "user")]
        webdav: Option<String>,
        #[arg(long, value_name = "NAME", conflicts_with_all = ["folder", "nearby"])]
        user: Option<String>,
        /// From a device on this network that shows a short code
        #[arg(long, group = "way")]
        nearby: bool,
    },
    /// Show the place, the devices, and the changes that lost to another device's
    Status {
        #[arg(long)]
        json: bool,
    },
    /// Print the code to join with
    Code,
    /// Shut out a device, by its id in `sync status`, and print the new code
    Remove { id: String },
    /// Take the value that lost, by its number in `sync status`
    Take { number: String },
    /// Keep the value that won, and stop showing the other
    Keep { number: String },
    /// Stop syncing. The account stays on this device and on the others
    Off,
}

// For whom an account that syncs is restored. As a doc comment, this would replace the command's help.
#[derive(Args)]
pub(super) struct DeviceFlags {
    /// If the account syncs, replace it on the other devices too
    #[arg(long)]
    all_devices: bool,
    /// If the account syncs, replace it only here, and stop syncing it
    #[arg(long, conflicts_with = "all_devices")]
    this_device: bool,
}

impl DeviceFlags {
    pub fn chosen(&self) -> Option<RestoreFor> {
        self.all_devices.then_some(RestoreFor::AllDevices).or(self.this_device.then_some(RestoreFor::ThisDevice))
    }
}

pub(super) fn run(journal: &mut CommandJournal, action: Option<SyncAction>) -> Result<()> {
    print(&match action {
        None => exchange::exchange(journal.open()?)?,
        Some(SyncAction::Folder { dir }) => sync::start(journal.open()?, Location::folder(&dir)?)?.to_string(),
        Some(SyncAction::Webdav { url, user }) => sync::start(journal.open()?, webdav(&url, &user)?)?.to_string(),
        Some(SyncAction::Pair) => return nearby::pair(journal.open()?),
        Some(SyncAction::Join { folder, webdav: url, user, .. }) => {
            let location =
                folder.map(|dir| Location::folder(&dir)).or(url.zip(user).map(|(url, user)| webdav(&url, &user)));
            match location.transpose()? {
                Some(location) => read_code()?.parse().and_then(|code| sync::join(journal.open()?, location, code))?,
                None => read_code()?.parse().and_then(|code| nearby::join(journal.open()?, code))?,
            }
            text!("sync-joined", name = journal.open()?.today()?.account.name)
        }
        Some(SyncAction::Status { json: true }) => {
            return print_part(&format!("{:#}\n", status_json(journal.open()?)?));
        }
        Some(SyncAction::Status { json: false }) => status(journal.open()?)?,
        Some(SyncAction::Code) => sync::code(journal.open()?)?.to_string(),
        Some(SyncAction::Remove { id }) => {
            sync::remove_device(journal.open()?, id.trim())?;
            sync::code(journal.open()?)?.to_string()
        }
        Some(SyncAction::Take { number }) => settle(journal.open()?, &number, true)?,
        Some(SyncAction::Keep { number }) => settle(journal.open()?, &number, false)?,
        Some(SyncAction::Off) => sync::stop(journal.open()?, None).map(|()| text!("sync-stopped"))?,
    })
}

fn settle(journal: &mut Journal, number: &str, takes_other: bool) -> Result<String> {
    let conflicts = sync::conflicts(journal)?;
    let chosen = number.trim().parse::<usize>().ok().and_then(|number| conflicts.get(number.checked_sub(1)?));
    sync::settle(journal, chosen.ok_or_else(|| Error::refused(message!("sync-no-conflict")))?, takes_other)?;
    Ok(text!("cli-set"))
}

fn status(journal: &Journal) -> Result<String> {
    let Some(Status { place, is_nearby_on, devices, .. }) = sync::status(journal, None)? else {
        return Ok(text!("sync-not-on"));
    };
    let (now, conflicts) = (journal.now()?, sync::conflicts(journal)?);
    let mut lines = Vec::from_iter(place.map(|place| text!("sync-through", place = place)));
    lines.extend(is_nearby_on.then(|| text!("cli-sync-nearby")));
    for device in devices {
        let when = locale().moment(now.zone.local(device.last_heard), journal.day()?);
        lines.push(text!(
            "cli-sync-device",
            id = device.id,
            system = device.system,
            when = when,
            is_this = device.is_this_one.to_string()
        ));
    }
    for (number, Conflict { title, field, kept, other, .. }) in (1_usize..).zip(&conflicts) {
        let [kept, other] = [kept, other].map(|value| excerpt(&value.to_string()));
        lines.push(text!(
            "cli-sync-conflict",
            number = number,
            title = excerpt(title),
            field = field,
            kept = kept,
            other = other
        ));
    }
    lines.extend((!conflicts.is_empty()).then(|| text!("cli-sync-choose")));
    Ok(lines.join("\n"))
}

fn status_json(journal: &Journal) -> Result<Value> {
    let status = sync::status(journal, None)?;
    let devices = status.iter().flat_map(|status| &status.devices).map(|device| {
        json!({ "id": device.id, "system": device.system, "last_heard": device.last_heard.to_rfc3339(), "this": device.is_this_one })
    });
    let conflicts = sync::conflicts(journal)?.into_iter().map(|conflict| {
        let Conflict { kind, title, field, kept, other, .. } = conflict;
        json!({ "kind": <&str>::from(kind), "title": title, "field": field, "kept": kept, "other": other })
    });
    Ok(json!({
        "on": status.is_some(),
        "place": status.as_ref().and_then(|status| status.place.clone()),
        "nearby": status.as_ref().is_some_and(|status| status.is_nearby_on),
        "devices": devices.collect::<Vec<_>>(),
        "conflicts": conflicts.collect::<Vec<_>>(),
    }))
}
