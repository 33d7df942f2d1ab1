//! Decides which sheet is on top, and what Back does.

use dioxus::prelude::*;
use games::story::Act;
use journal::Command;

use super::features::Features;
use crate::ui::draft::Draft;
use crate::ui::party;
use crate::ui::sheet::{CompanionPage, PartyPage, Sheet, Tab, View};
use crate::ui::sound::Tune;

impl Features {
    /// Whether a maze or an expedition is open. These fill the screen and hide the tab bar.
    pub fn is_in_a_game(self) -> bool {
        (self.app.tab)() == Tab::Adventure
            && (self.maze.screen.read().is_some() || self.expeditions.screen.read().is_some())
    }

    /// The tune of the game that is open.
    pub fn tune(self) -> Option<Tune> {
        let games = [
            (self.maze.screen.read().is_some(), Tune::Maze),
            (self.expeditions.screen.read().is_some(), Tune::Expedition),
            (self.reading.story.read().is_some(), Tune::Story),
        ];
        games.into_iter().find(|(is_open, _)| *is_open && (self.app.tab)() == Tab::Adventure).map(|(_, tune)| tune)
    }

    /// Whether an import's or sync's sheet is open. These can cover any screen, including the welcome screen.
    pub fn is_covered(self) -> bool {
        self.transfer.step.read().is_some() || self.sync.step.read().is_some()
    }

    /// Whether the open sheet has typed text, which a notification or a link must not take away.
    pub fn is_typing(self) -> bool {
        match *self.app.opened.peek() {
            Some(Sheet::Edit | Sheet::Habit { is_from_edit: true, .. }) => {
                self.editor.draft.peek().as_ref().is_some_and(Draft::is_changed)
            }
            Some(
                Sheet::Repeat
                | Sheet::NewTreat
                | Sheet::NewAccount
                | Sheet::TagSelected
                | Sheet::List(_)
                | Sheet::Companion { page: CompanionPage::Hatch | CompanionPage::Rename, .. }
                | Sheet::Party(PartyPage::NewGoal),
            ) => true,
            _ => false,
        }
    }

    /// The sheet to show. One that the user opened wins, so that the morning report never interrupts typing.
    pub fn sheet(self) -> Option<Sheet> {
        let report = self
            .app
            .account
            .read()
            .as_ref()?
            .unreported_since
            .filter(|_| self.sync.has_caught_up())
            .map(Sheet::MorningReport);
        let item = ((self.app.tab)() == Tab::Adventure && self.reading.has_dialog()).then_some(Sheet::Item);
        let victory = (self.bosses.is_victorious)().then_some(Sheet::Victory);
        let is_playing = self.is_in_a_game();
        let party_victory = (self.party.has_new_victory() && !is_playing).then_some(Sheet::PartyVictory);
        let new_level = (self.hero.new_level)().map(Sheet::NewLevel);
        (self.app.opened)().or(report).or(item).or(victory).or(party_victory).or(new_level)
    }

    /// Closes what is on top, or returns to Today. Returns `false` if there was nothing to go back from.
    pub fn back(mut self) -> bool {
        if self.transfer.step.peek().is_some() {
            if self.transfer.progress.peek().is_none() {
                self.transfer.step.set(None);
            }
            return true;
        }
        if self.sync.back() {
            return true;
        }
        match self.sheet() {
            Some(Sheet::Edit) => self.editor.discard_draft(),
            Some(Sheet::Repeat | Sheet::Habit { is_from_edit: true, .. }) => self.app.opened.set(Some(Sheet::Edit)),
            Some(
                Sheet::Alarms
                | Sheet::RecentlyDeleted
                | Sheet::Export
                | Sheet::Backups
                | Sheet::NewAccount
                | Sheet::DeleteAccount,
            ) => self.app.opened.set(Some(Sheet::Settings)),
            Some(
                Sheet::Settings
                | Sheet::Habit { .. }
                | Sheet::Note(_)
                | Sheet::Move(_)
                | Sheet::List(_)
                | Sheet::TagSelected
                | Sheet::LastWeek
                | Sheet::Media
                | Sheet::Choices
                | Sheet::Pocket
                | Sheet::Map
                | Sheet::StoryMenu
                | Sheet::RemoveStory
                | Sheet::Quest
                | Sheet::Wardrobe
                | Sheet::CatalogueItem(_)
                | Sheet::NewTreat
                | Sheet::Fight
                | Sheet::Camp
                | Sheet::Companion { is_from_camp: false, .. }
                | Sheet::Focus
                | Sheet::Party(PartyPage::Overview | PartyPage::Unshare(_))
                | Sheet::AboutMazes
                | Sheet::ExpeditionMenu
                | Sheet::ExpeditionMap
                | Sheet::ExpeditionSkills
                | Sheet::Shortcuts(..),
            ) => self.app.opened.set(None),
            Some(Sheet::Companion { is_from_camp: true, .. }) => self.app.opened.set(Some(Sheet::Camp)),
            Some(Sheet::Victory) => self.bosses.is_victorious.set(false),
            Some(Sheet::Party(_)) if self.party.party.peek().is_none() => self.app.opened.set(None),
            Some(Sheet::Party(PartyPage::Remove(_) | PartyPage::Leave)) => {
                party::state::open(self.app, PartyPage::Settings)
            }
            Some(Sheet::Party(_)) => party::state::open(self.app, PartyPage::Overview),
            Some(Sheet::PartyVictory) => self.party.dismiss_victory(self.app),
            Some(Sheet::Item) => self.reading.act(Act::Close),
            Some(Sheet::MorningReport(_)) => self.dismiss_report(),
            Some(Sheet::NewLevel(_)) => self.hero.new_level.set(None),
            None if self.expeditions.asker.peek().is_some() => self.expeditions.answer_warp(false),
            None if self.is_in_a_game() && self.maze.screen.peek().is_some() => self.maze.screen.set(None),
            None if self.is_in_a_game() => self.expeditions.go_back_in_expeditions(),
            None if *self.app.tab.peek() == Tab::Adventure && self.reading.story.peek().is_some() => {
                self.reading.show_story(None)
            }
            None if *self.app.tab.peek() != Tab::Today => self.app.tab.set(Tab::Today),
            None if self.today.selected.peek().is_some() => self.today.selected.set(None),
            None if self.app.rows.filter.peek().is_some() => self.app.rows.set_filter(None),
            None if matches!(*self.app.rows.view.peek(), View::List(_)) => self.app.rows.go_to(View::Lists),
            None if *self.app.rows.view.peek() != View::Today => self.app.rows.go_to(View::Today),
            None => return false,
        }
        true
    }

    /// Closes the morning report before saving that, so that it closes even if the journal cannot be written.
    fn dismiss_report(mut self) {
        if let Some(account) = &mut *self.app.account.write() {
            account.unreported_since = None;
        }
        self.app.send(Command::DismissReport);
    }
}
