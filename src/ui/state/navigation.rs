//! Which tab and sheet are showing, and the way back from each.

use chrono::NaiveDate;
use dioxus::prelude::*;

use super::{App, Toast, Undo};
use crate::games::story::Act;
use crate::hero::catalogue::Ware;
use crate::journal::Command;
use crate::text::text;
use crate::ui::draft::{self, Draft};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Tab {
    Today,
    Hero,
    Adventure,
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
    Settings,
    Alarms,
    RecentlyDeleted,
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
}

impl App {
    pub fn edit(mut self, draft: Draft) {
        self.draft.set(Some(draft));
        self.opened.set(Some(Sheet::Edit));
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
        match self.sheet() {
            Some(Sheet::Edit) => self.discard_draft(),
            Some(Sheet::Alarms | Sheet::RecentlyDeleted | Sheet::NewAccount | Sheet::DeleteAccount) => {
                self.opened.set(Some(Sheet::Settings))
            }
            Some(
                Sheet::Settings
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
                | Sheet::Fight,
            ) => self.opened.set(None),
            Some(Sheet::Victory) => self.is_victorious.set(false),
            Some(Sheet::Item) => self.act(Act::Close),
            Some(Sheet::MorningReport(_)) => self.dismiss_report(),
            Some(Sheet::NewLevel(_)) => self.new_level.set(None),
            None if *self.tab.peek() == Tab::Adventure && self.reading.story.peek().is_some() => self.show_story(None),
            None if *self.tab.peek() != Tab::Today => self.tab.set(Tab::Today),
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
    pub fn saved_draft(self) -> Option<Draft> {
        let task = self.lists.task(self.draft.peek().as_ref()?.id?)?;
        Some(Draft::of(&task))
    }

    fn discard_draft(mut self) {
        let saved = self.saved_draft();
        let is_blank =
            |draft: &Draft| draft.id.is_none() && draft.input.title.is_empty() && draft.input.notes.is_empty();
        let changed = self.draft.cloned().filter(|draft| Some(draft) != saved.as_ref() && !is_blank(draft));
        self.opened.set(None);
        self.store_draft(draft::EDIT_SHEET, None::<Draft>);
        if let Some(draft) = changed {
            self.say(Toast::Undoable(text!("edit-discarded"), Undo::Reopen(draft)));
        }
    }
}
