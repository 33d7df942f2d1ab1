//! Why a command about a party is refused.

use crate::points::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartyRefusal {
    NoParty,
    InAParty,
    Full,
    NotTheFounder { founder: String },
    NoSuchMember { name: String, members: Vec<String> },
    Oneself,
    CodeEnded,
    NotArrived,
    ListNotShared,
    ListIsShared { name: String },
    ManyLists,
    ManyTasks,
    TurnsWithoutRepeat,
    ForSomeoneElse { title: String },
    TickedByOther { title: String, name: String },
    NoGoal,
    HasAGoal { title: String },
    GoalReached { title: String },
    GoalNotReached { title: String, missing: Points },
    ShortOfGold { gold: Points },
}
