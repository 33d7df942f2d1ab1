//! Sets up each feature's state, and keeps it in step with the journal's snapshots.

use dioxus::core::provide_root_context;
use dioxus::prelude::*;
use journal::Today;

use crate::link::Link;
use crate::platform::SyncWorker;
use crate::ui::adventure::state::StoryState;
use crate::ui::bosses::state::BossState;
use crate::ui::camp::state::CampState;
use crate::ui::draft::Drafts;
use crate::ui::editor::Editor;
use crate::ui::expedition::state::ExpeditionState;
use crate::ui::forms::Forms;
use crate::ui::hero::state::HeroState;
use crate::ui::journal::state::JournalState;
use crate::ui::maze::state::MazeState;
use crate::ui::news::NewsState;
use crate::ui::party::state::PartyState;
use crate::ui::sheet::{Sheet, Tab, View};
use crate::ui::sound::{self, Effect};
use crate::ui::state::App;
use crate::ui::syncing::state::SyncState;
use crate::ui::today::drawn_rows::DrawnLists;
use crate::ui::today::state::TodayState;
use crate::ui::transfer::state::TransferState;
use crate::ui::worker::Update;

#[derive(Clone, Copy)]
pub(in crate::ui) struct Features {
    pub app: App,
    pub bosses: BossState,
    pub editor: Editor,
    pub hero: HeroState,
    pub maze: MazeState,
    pub news: NewsState,
    pub party: PartyState,
    pub reading: StoryState,
    pub sync: SyncState,
    pub today: TodayState,
    pub transfer: TransferState,
    pub expeditions: ExpeditionState,
    pub waiting_link: Signal<Option<Link>>,
}

impl Features {
    /// Creates every feature's state in the root context, so that async tasks can use it after their component is gone.
    pub fn provide(app: App, sync: SyncWorker) -> Self {
        provide_root_context(Forms::new());
        provide_root_context(DrawnLists::new(app.rows.filter));
        provide_root_context(JournalState::default());
        provide_root_context(CampState::default());
        provide_root_context(Self {
            app: provide_root_context(app),
            bosses: provide_root_context(BossState::default()),
            editor: provide_root_context(Editor::new(app)),
            hero: provide_root_context(HeroState::default()),
            maze: provide_root_context(MazeState::default()),
            news: provide_root_context(NewsState::default()),
            party: provide_root_context(PartyState::default()),
            reading: provide_root_context(StoryState::new(app)),
            sync: provide_root_context(SyncState::new(app, sync)),
            today: provide_root_context(TodayState::default()),
            transfer: provide_root_context(TransferState::default()),
            expeditions: provide_root_context(ExpeditionState::new(app)),
            waiting_link: Signal::default(),
        })
    }

    pub fn receive(self, update: Update) {
        match update {
            Update::Snapshot(both) => {
                let (mut snapshot, drafts) = *both;
                match (&snapshot.today, drafts) {
                    (Some(_), Some(drafts)) => self.begin_account(drafts),
                    (Some(today), None) => self.notice_changes(today),
                    (None, _) => {}
                }
                self.sync.follow(snapshot.is_syncing, snapshot.party.as_ref().map(|party| party.id.clone()));
                self.party.show(snapshot.party.take(), snapshot.party_notices);
                self.app.show(snapshot);
                self.editor.keep_draft_in_step();
            }
            Update::Failed(error) => self.app.fail(&error),
            Update::Reply(reply) => reply().iter().for_each(|error| self.app.fail(error)),
        }
    }

    fn notice_changes(mut self, today: &Today) {
        let (before, now) = (self.app.hero.peek().clone(), &today.hero);
        self.news.gather(self.app, now);
        let (victories_before, victories) = (before.record().victories(), now.record().victories());
        if victories != victories_before {
            self.bosses.is_victorious.set(victories > victories_before);
        }
        let effects = [
            (now.level() > before.level(), Effect::Level),
            (victories > victories_before, Effect::Victory),
            (now.record().finds > before.record().finds, Effect::Drop),
        ];
        effects.into_iter().find(|(is_so, _)| *is_so).into_iter().for_each(|(_, effect)| sound::play(self.app, effect));
        if now.fight().is_none() && *self.app.opened.peek() == Some(Sheet::Fight) {
            self.app.opened.set(None);
        }
        if now.level() != before.level() {
            self.hero.new_level.set(Some(now.level()).filter(|level| *level > before.level()));
        }
    }

    /// Resets the screens for another account. This drops any Undo, which could change a task here with the same id.
    fn begin_account(mut self, drafts: Drafts) {
        self.app.tab.set(Tab::Today);
        self.app.opened.set(drafts.edit_sheet.as_ref().map(|_| Sheet::Edit));
        self.app.rows.set_filter(None);
        self.app.rows.go_to(View::Today);
        self.app.rows.toggled.set(drafts.folds.clone());
        self.app.take_undo();
        self.app.forget_views();
        self.maze.screen.set(None);
        self.expeditions.forget();
        self.hero.new_level.set(None);
        self.bosses.is_victorious.set(false);
        self.news.waiting.clear();
        self.today.begin_account(&drafts);
        self.editor.draft.set(drafts.edit_sheet);
        self.reading.show(drafts.open_story);
    }
}
