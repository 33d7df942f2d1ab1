//! Who a shared task is for.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assignee {
    /// One tick does it for all, and a miss hurts nobody.
    #[default]
    Anyone,
    /// Each member ticks it for themselves.
    Everyone,
    /// Each date falls to the next member.
    Turns,
    /// A name on a task, and a member's id in the party's records.
    Member(String),
}
