//! Which place the user chose.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rules::error::Result;
use serde::{Deserialize, Serialize};
use text::{cause_of, message};

use super::folder::Folder;
use super::place::{Place, failure};
use super::webdav::{Login, WebDav};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    Folder(PathBuf),
    WebDav(Login),
    /// A folder that a phone's system lends to the app: a document tree on Android, or a bookmark on iOS.
    Granted {
        grant: String,
        label: String,
    },
}

type OpenGranted = fn(grant: &str, label: &str) -> Box<dyn Place>;

static OPEN_GRANTED: OnceLock<OpenGranted> = OnceLock::new();

/// A phone's shell calls this before it syncs.
pub fn open_granted_folders_with(open: OpenGranted) {
    OPEN_GRANTED.get_or_init(|| open);
}

impl Location {
    /// # Errors
    /// If the path is empty.
    pub fn folder(path: &Path) -> Result<Self> {
        std::path::absolute(path)
            .map(Self::Folder)
            .map_err(|error| failure(&path.display().to_string(), cause_of(&error)))
    }

    /// # Errors
    /// If the address is not HTTPS, or HTTP on this machine.
    pub fn webdav(address: &str, user: &str, password: String) -> Result<Self> {
        Login::checked(address, user, password).map(Self::WebDav)
    }

    /// For the user to read. It holds no password.
    pub fn label(&self) -> String {
        match self {
            Self::Folder(path) => path.display().to_string(),
            Self::WebDav(login) => login.address.clone(),
            Self::Granted { label, .. } => label.clone(),
        }
    }

    /// The path, if it is a plain folder.
    pub(crate) fn path(&self) -> Option<PathBuf> {
        if let Self::Folder(path) = self { Some(path.clone()) } else { None }
    }

    pub(crate) fn is_on_a_server(&self) -> bool {
        matches!(self, Self::WebDav(_))
    }

    pub(crate) fn place(&self) -> Result<Box<dyn Place>> {
        Ok(match self {
            Self::Folder(path) => Box::new(Folder(path.clone())),
            Self::WebDav(login) => Box::new(WebDav::new(login.clone())),
            Self::Granted { grant, label } => {
                OPEN_GRANTED.get().ok_or_else(|| failure(label, message!("sync-only-in-the-app")))?(grant, label)
            }
        })
    }
}
