//! Where the devices leave files for each other.

mod folder;
mod location;
mod place;
pub(crate) mod webdav;

pub use self::folder::Folder;
pub use self::location::{Location, open_granted_folders_with};
pub use self::place::{Place, failure, is_offline};
