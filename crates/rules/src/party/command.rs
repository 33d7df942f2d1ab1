//! What a member can do in their party.

use crate::planner::{ListId, TaskId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartyCommand {
    /// Shares a list and its open tasks, which are then for anyone.
    Share(ListId),
    /// Ends the sharing for all. Each member keeps a copy.
    Unshare(ListId),
    /// Lets a task from another member ring and hurt.
    Accept(TaskId),
    /// Cheers the member with this name.
    Cheer(String),
    NameGoal {
        title: String,
        price: u32,
    },
    SaveGold(u32),
    /// Spends the gold on the reward.
    EnjoyGoal,
    /// Gives everyone their gold back.
    DropGoal,
    Leave,
    DismissCheers,
    DismissVictory,
    DismissParting,
}
