//! Which tab and sheet are showing, and the way back from each.

use chrono::NaiveDate;
use dioxus::prelude::*;

use super::{App, Toast, Undo};
use crate::games::story::Act;
use crate::hero::catalogue::Ware;
use crate::journal::{Command, TaskView};
use crate::planner::TaskId;
use crate::text::text;
use crate::ui::draft::{self, Draft};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Tab {
    Today,
    Hero,
    Adventure,
    Journal,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum JournalSection {
    #[default]
    Days,
    Week,
    Year,
    Habits,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum HeroSection {
    #[default]
    Attributes,
    Skills,
    Bag,
    Market,
    Achievements,
}

/// What lies over the page.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Sheet {
    Edit,
    Repeat,
    Habit {
        id: TaskId,
        is_from_edit: bool,
    },
    Note(NaiveDate),
    MoveSelected,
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
    /// An item's dialog. The game says when it is open.
    Item,
    Media,
    Choices,
    Pocket,
    Map,
    StoryMenu,
    RemoveStory,
    Wardrobe,
    Ware(&'static Ware),
    NewTreat,
    Fight,
    Victory,
    AboutMazes,
    ExpeditionMenu,
    ExpeditionMap,
    ExpeditionSkills,
    /// With where it was asked for.
    Shortcuts(i32, i32),
}

impl App {
    pub fn edit(mut self, draft: Draft) {
        self.draft.set(Some(draft));
        self.opened.set(Some(Sheet::Edit));
    }

    /// A game has the whole screen, and a menu of its own.
    pub fn is_in_a_game(self) -> bool {
        (self.tab)() == Tab::Adventure && (self.maze.read().is_some() || self.trip.screen.read().is_some())
    }

    /// What the user opened comes first, so that midnight never interrupts their typing.
    pub fn sheet(self) -> Option<Sheet> {
        let report = self.account.read().as_ref()?.unreported_since.map(Sheet::MorningReport);
        let item = ((self.tab)() == Tab::Adventure && self.reading.has_dialog()).then_some(Sheet::Item);
        (self.opened)()
            .or(report)
            .or(item)
            .or((self.is_victorious)().then_some(Sheet::Victory))
            .or((self.new_level)().map(Sheet::NewLevel))
    }

    /// One step back: closes what is on top, or returns to Today. Says whether there was a step to take.
    pub fn back(mut self) -> bool {
        if self.transfer.peek().is_some() {
            if self.progress.peek().is_none() {
                self.transfer.set(None);
            }
            return true;
        }
        match self.sheet() {
            Some(Sheet::Edit) => self.discard_draft(),
            Some(Sheet::Repeat | Sheet::Habit { is_from_edit: true, .. }) => self.opened.set(Some(Sheet::Edit)),
            Some(
                Sheet::Alarms
                | Sheet::RecentlyDeleted
                | Sheet::Export
                | Sheet::Backups
                | Sheet::NewAccount
                | Sheet::DeleteAccount,
            ) => self.opened.set(Some(Sheet::Settings)),
            Some(
                Sheet::Settings
                | Sheet::Habit { .. }
                | Sheet::Note(_)
                | Sheet::MoveSelected
                | Sheet::TagSelected
                | Sheet::LastWeek
                | Sheet::Media
                | Sheet::Choices
                | Sheet::Pocket
                | Sheet::Map
                | Sheet::StoryMenu
                | Sheet::RemoveStory
                | Sheet::Wardrobe
                | Sheet::Ware(_)
                | Sheet::NewTreat
                | Sheet::Fight
                | Sheet::AboutMazes
                | Sheet::ExpeditionMenu
                | Sheet::ExpeditionMap
                | Sheet::ExpeditionSkills
                | Sheet::Shortcuts(..),
            ) => self.opened.set(None),
            Some(Sheet::Victory) => self.is_victorious.set(false),
            Some(Sheet::Item) => self.act(Act::Close),
            Some(Sheet::MorningReport(_)) => self.dismiss_report(),
            Some(Sheet::NewLevel(_)) => self.new_level.set(None),
            None if self.trip.asker.peek().is_some() => self.answer_warp(false),
            None if self.is_in_a_game() && self.maze.peek().is_some() => self.maze.set(None),
            None if self.is_in_a_game() => self.go_back_in_expeditions(),
            None if *self.tab.peek() == Tab::Adventure && self.reading.story.peek().is_some() => self.show_story(None),
            None if *self.tab.peek() != Tab::Today => self.tab.set(Tab::Today),
            None if self.selected.peek().is_some() => self.selected.set(None),
            None if self.lists.filter.peek().is_some() => self.lists.set_filter(None),
            None => return false,
        }
        true
    }

    /// Closes at once, so that a journal that cannot be written does not hold the user in the report.
    fn dismiss_report(mut self) {
        if let Some(account) = &mut *self.account.write() {
            account.unreported_since = None;
        }
        self.send(Command::DismissReport);
    }

    /// The task that the draft is of, as it is saved.
    pub fn saved_task(self) -> Option<TaskView> {
        self.lists.task(self.draft.peek().as_ref()?.id?)
    }

    fn discard_draft(mut self) {
        let saved = self.saved_task().as_ref().map(Draft::of);
        let is_blank = |draft: &Draft| {
            draft.id.is_none() && draft.input.title.is_empty() && draft.input.notes.is_empty() && draft.steps.is_empty()
        };
        let changed = self.draft.cloned().filter(|draft| Some(draft) != saved.as_ref() && !is_blank(draft));
        self.opened.set(None);
        self.store_draft(draft::EDIT_SHEET, None::<Draft>);
        if let Some(draft) = changed {
            self.say(Toast::Undoable(text!("edit-discarded"), Undo::Reopen(Box::new(draft))));
        }
    }
}
