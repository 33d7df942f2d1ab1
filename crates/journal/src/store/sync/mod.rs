//! SQL for sync: what changed here, rows as JSON, and sync's own tables. The sync crate decides what they mean.

mod outbox;
mod rows;
mod state;

pub use self::outbox::{LocalChange, RowChange};
pub(crate) use self::outbox::{end_command, watch, write_new_tasks};
pub use self::rows::{Fields, RowKind};
pub use self::state::{KnownFile, KnownRecord};
