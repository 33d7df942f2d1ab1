//! The tabs, the pages of the first tab, and the sheets that can lie over them.

use chrono::NaiveDate;
use rules::hero::catalogue::CatalogueItem;
use rules::planner::{ListId, TaskId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(in crate::ui) enum Tab {
    Today,
    Hero,
    Adventure,
    Journal,
}

/// The page that the Today tab shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) enum View {
    #[default]
    Today,
    Calendar,
    Lists,
    /// `None` is the Inbox.
    List(Option<ListId>),
}

/// The groups of Today.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::ui) enum Heading {
    Schedule,
    Tasks,
    Habits,
    Tallies,
    Upcoming,
    Someday,
}

impl Heading {
    pub fn begins_folded(self) -> bool {
        matches!(self, Self::Upcoming | Self::Someday)
    }
}

/// The tasks that the Move sheet moves.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Moving {
    Selected,
    Overdue,
    One(TaskId),
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum PartyPage {
    Overview,
    Invite,
    NewGoal,
    DropGoal,
    Settings,
    /// By the member's id, which is long, so this is its first bytes.
    Remove([u8; 8]),
    Leave,
    Unshare(ListId),
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum CompanionPage {
    Hatch,
    Rename,
    Trips,
}

/// A dialog that covers the page.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Sheet {
    Edit,
    Repeat,
    Habit {
        id: TaskId,
        is_from_edit: bool,
    },
    Note(NaiveDate),
    Move(Moving),
    List(ListId),
    TagSelected,
    Settings,
    Alarms,
    RecentlyDeleted,
    Export,
    Backups,
    NewAccount,
    DeleteAccount,
    MorningReport(NaiveDate),
    LastWeek,
    NewLevel(u32),
    /// A story item's dialog. The story's state decides when it is open, not `App::opened`.
    Item,
    Media,
    Choices,
    Pocket,
    Map,
    StoryMenu,
    RemoveStory,
    Quest,
    Wardrobe,
    CatalogueItem(&'static CatalogueItem),
    NewTreat,
    Fight,
    Victory,
    Party(PartyPage),
    PartyVictory,
    Camp,
    Companion {
        page: CompanionPage,
        is_from_camp: bool,
    },
    Focus,
    AboutMazes,
    ExpeditionMenu,
    ExpeditionMap,
    ExpeditionSkills,
    /// The mazes' context menu, at this x and y.
    Shortcuts(i32, i32),
}
