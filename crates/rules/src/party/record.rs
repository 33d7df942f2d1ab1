//! What members tell each other. These types are all that leaves a device for its party.

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use super::edits::Change;
use crate::hero::Outfit;
use crate::planner::{Colour, DueDateMove};
use crate::points::Points;

/// A member's public signing key, in hex. The founder's is also the party's id.
pub type MemberId = String;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub author: MemberId,
    /// Orders it among others: a time in microseconds, or a count where the time would be private.
    pub stamp: i64,
    /// The author's day that it belongs to.
    pub day: NaiveDate,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumDiscriminants)]
#[serde(rename_all = "snake_case")]
#[strum_discriminants(name(RecordKind), derive(strum::IntoStaticStr), strum(serialize_all = "snake_case"))]
pub enum Body {
    Charter(Charter),
    Join(Join),
    /// The founder has seen this member join, which fixes their standing.
    Admit(MemberId),
    /// `charters` has the ticket of each one that the author signed. Any other of theirs is void.
    Leave {
        epoch: u32,
        charters: Vec<String>,
    },
    Card(Card),
    Day(DayTotal),
    List(SharedList),
    /// The first of a task's edits `is_new`, and has all its fields.
    Edit {
        task: String,
        is_new: bool,
        changes: Vec<Change>,
    },
    /// All that the author did to a task on one day, which is nothing after an undo. `rounds` is the task's count then.
    Tick {
        task: String,
        deeds: Vec<Deed>,
        rounds: u32,
    },
    /// `given` is the stamp of the edit that gave the task.
    Accept {
        task: String,
        given: i64,
        from: NaiveDate,
    },
    /// The author has been paid for this fight. `ended_it` says that their own tick did.
    Victory(Victory),
    /// The author undid the tick that ended this fight.
    Forfeit(u32),
    Goal {
        id: String,
        title: String,
        price: Points,
    },
    Gift {
        id: String,
        goal: String,
        gold: Points,
    },
    /// The gifts that paid for the goal, or none if it was given up.
    GoalEnded {
        goal: String,
        gifts: Vec<String>,
    },
    Cheer(MemberId),
}

/// The founder's word on who belongs. A party begins with one, and each removal makes the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charter {
    /// How many came before it.
    pub epoch: u32,
    pub name: String,
    /// The public key that follows from the party's code. Whoever proves that they have the code may join.
    pub ticket: String,
    /// The members who stay.
    pub kept: Vec<MemberId>,
    /// The code, sealed to each of them.
    pub sealed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    pub ticket: String,
    /// The ticket's signature of the author's id.
    pub proof: String,
    /// The public key that a new code is sealed to.
    pub sealing_key: String,
    /// The author's average strikes a day before joining.
    pub pace: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    pub outfit: Outfit,
    pub level: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayTotal {
    pub strikes: Points,
    /// How many shared tasks were missed that night.
    pub missed: u32,
    /// It holds until the author's next total.
    pub is_paused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedList {
    pub id: String,
    pub name: String,
    pub colour: Colour,
    /// Once it is false, it stays so. Sharing the list again gives it another id.
    pub is_shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Tick(Option<DueDateMove>),
    Skip(DueDateMove),
    /// One of a habit's several times.
    Dose(NaiveTime),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Victory {
    /// Fights are counted from 0.
    pub number: u32,
    pub ended_it: bool,
}

impl RecordKind {
    /// The kinds that decide who is a member. Such a record is never replaced.
    pub const OF_MEMBERSHIP: [Self; 4] = [Self::Charter, Self::Join, Self::Admit, Self::Leave];
    pub const OF_SAVINGS: [Self; 3] = [Self::Goal, Self::Gift, Self::GoalEnded];
}

impl Record {
    pub fn kind(&self) -> RecordKind {
        (&self.body).into()
    }

    pub fn is_about_membership(&self) -> bool {
        RecordKind::OF_MEMBERSHIP.contains(&self.kind())
    }

    /// The shared task that it is about.
    pub fn task(&self) -> Option<&str> {
        match &self.body {
            Body::Edit { task, .. } | Body::Tick { task, .. } | Body::Accept { task, .. } => Some(task),
            _ => None,
        }
    }

    /// What it is about, and its name among its author's records about that. A later record with both replaces it.
    pub fn slot(&self) -> (String, String) {
        let (kind, day) = (<&str>::from(self.kind()), self.day.to_string());
        let of_kind = |name: &str| (kind.to_owned(), name.to_owned());
        match &self.body {
            Body::Edit { task, .. } => (format!("task {task}"), format!("edit {}", self.stamp)),
            Body::Tick { task, .. } => (format!("task {task}"), day),
            Body::Accept { task, .. } => (format!("task {task}"), kind.to_owned()),
            Body::Victory(Victory { number, .. }) | Body::Forfeit(number) => (format!("fight {number}"), String::new()),
            Body::List(SharedList { id, .. }) => (format!("list {id}"), String::new()),
            Body::Charter(Charter { ticket: name, .. })
            | Body::Admit(name)
            | Body::Goal { id: name, .. }
            | Body::Gift { id: name, .. }
            | Body::GoalEnded { goal: name, .. } => of_kind(name),
            Body::Join(_) | Body::Leave { .. } | Body::Card(_) => of_kind(""),
            Body::Day(_) => of_kind(&day),
            Body::Cheer(to) => of_kind(&format!("{to} {day}")),
        }
    }
}
