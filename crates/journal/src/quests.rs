//! Offers a story's quests in the ways that fit the user's list, and keeps the hero in step with the story.

use formats::story_library::{self, LoadedStory};
use games::story::{Ending, Game, QuestOffer};
use rules::error::{Refusal, Result};
use rules::hero::quests::{Goal, QuestTerms, StoryChange};
use rules::hero::{Change, Difficulty, Kind};
use rules::ledger::Entry;
use rules::planner::{AccountId, Place, Task};

use super::{AccountTransaction, Journal};

/// These fit any list. They are added until there are two ways to choose from.
const WAYS_FOR_ANYONE: [Goal; 2] = [Goal::Days(3), Goal::Ticks(10)];

/// What stands between the hero and beginning a story.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StoryGate {
    pub comes_later: bool,
    pub days_to_wait: u32,
    pub needs_its_quest: bool,
}

impl StoryGate {
    pub fn is_open(self) -> bool {
        self == Self::default()
    }

    pub(super) fn refusal(self, title: &str) -> Option<Refusal> {
        let title = title.to_owned();
        match self {
            Self { comes_later: true, .. } => Some(Refusal::StoryComesLater { title }),
            Self { needs_its_quest: true, .. } => Some(Refusal::QuestComesFirst { title }),
            Self { days_to_wait: days @ 1.., .. } => Some(Refusal::StoryNotOpen { title, days }),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoryQuests {
    pub title: String,
    pub gate: StoryGate,
    /// Those that the story waits for, each with only the ways that fit.
    pub offers: Vec<QuestOffer>,
    /// The title of the task that has waited longest.
    pub oldest_task: Option<String>,
}

impl Journal {
    #[doc(hidden)]
    pub fn quests_of(&self, story: &LoadedStory) -> Result<StoryQuests> {
        self.read_account(|transaction| transaction.quests_of(story))
    }

    #[doc(hidden)]
    pub fn take_quest(
        &mut self,
        account: Option<AccountId>,
        story: &LoadedStory,
        name: &str,
        goal: Goal,
    ) -> Result<()> {
        self.run_user_action(account, |transaction| {
            let StoryQuests { title, offers, .. } = transaction.quests_of(story)?;
            if !offers.iter().any(|offer| &*offer.name == name && offer.ways.contains(&goal)) {
                return Err(Refusal::NoSuchQuest.into());
            }
            transaction.record_story(StoryChange::TookQuest(QuestTerms {
                story: story.id.clone(),
                title,
                name: name.into(),
                goal,
            }))
        })
    }

    /// Takes it off Today. It can be taken again.
    #[doc(hidden)]
    pub fn put_quest_aside(&mut self, account: Option<AccountId>, terms: &QuestTerms) -> Result<()> {
        self.run_user_action(account, |transaction| transaction.close_quest(terms))
    }
}

impl AccountTransaction<'_> {
    fn record_story(&self, change: StoryChange) -> Result<()> {
        self.record(self.day(), &Entry::Hero(Change::Story(change)))
    }

    fn close_quest(&self, terms: &QuestTerms) -> Result<()> {
        self.record_story(StoryChange::ClosedQuest { story: terms.story.clone(), name: terms.name.clone() })
    }

    /// A story that has been begun stays open, whatever is undone.
    pub fn gate(&self, loaded: &LoadedStory) -> Result<StoryGate> {
        if self.store.played_at(&loaded.id)?.is_some() {
            return Ok(StoryGate::default());
        }
        let hero = self.ledger_state()?.hero;
        let days = story_library::chapter(&loaded.id).map_or(Some(0), |chapter| chapter.days_to_wait(&hero));
        let is_met = |name: &str| hero.quests().iter().any(|quest| quest.is(&loaded.id, name) && quest.is_met());
        let needs_its_quest = loaded.story.opens_with.as_ref().is_some_and(|name| !is_met(name));
        Ok(StoryGate { comes_later: days.is_none(), days_to_wait: days.unwrap_or(0), needs_its_quest })
    }

    fn quests_of(&self, loaded: &LoadedStory) -> Result<StoryQuests> {
        let (story, gate, tasks) = (&loaded.story, self.gate(loaded)?, self.tasks_to_do()?);
        let names = match self.store.game(&loaded.id)? {
            Some(game) => game.open_quests().cloned().collect(),
            None => Vec::from_iter(story.opens_with.clone().filter(|_| !gate.comes_later)),
        };
        let fitted = |offer: &QuestOffer| {
            let mut ways: Vec<_> = offer.ways.iter().copied().filter(|goal| self.fits(*goal, &tasks)).collect();
            let is_missing =
                |goal: &Goal| ways.iter().all(|own| std::mem::discriminant(own) != std::mem::discriminant(goal));
            ways.extend(Vec::from_iter(
                WAYS_FOR_ANYONE.into_iter().filter(is_missing).take(2_usize.saturating_sub(ways.len())),
            ));
            QuestOffer { ways, ..offer.clone() }
        };
        let offers = names.iter().filter_map(|name| story.quest(name)).map(fitted).collect();
        let oldest_task = self.oldest(&tasks).map(|task| task.details.title.clone());
        Ok(StoryQuests { title: story.title.to_string(), gate, offers, oldest_task })
    }

    /// What the user can still tick, today or later.
    fn tasks_to_do(&self) -> Result<Vec<Task>> {
        let mut tasks = self.store.tasks_open_on(self.day())?;
        tasks.retain(|task| {
            task.finished_on.is_none() && !task.is_event() && task.place(self.day()) != Place::WithOthers
        });
        Ok(tasks)
    }

    /// A task that is planned for a later day is not waiting.
    fn oldest<'all>(&self, tasks: &'all [Task]) -> Option<&'all Task> {
        let is_waiting = |task: &&Task| {
            task.kind() == Kind::Task
                && task.details.timing.schedule.is_none()
                && task.place(self.day()) != Place::Later
        };
        tasks.iter().filter(is_waiting).min_by_key(|task| (task.added_on, task.id))
    }

    fn fits(&self, goal: Goal, tasks: &[Task]) -> bool {
        match goal {
            Goal::Ticks(_) | Goal::Days(_) => true,
            Goal::FocusMinutes(_) => !tasks.is_empty(),
            Goal::Training(attribute, _) => tasks.iter().any(|task| task.details.attribute == Some(attribute)),
            Goal::HardTicks(_) => tasks.iter().any(|task| task.details.difficulty == Difficulty::Hard),
            Goal::Streak(_) => tasks.iter().filter_map(Task::habit_schedule).any(|schedule| schedule.repeat.is_daily()),
            Goal::OldestTask => self.oldest(tasks).is_some(),
        }
    }

    /// Whether a quest is waiting for this task. Call it before the task is saved as finished.
    pub fn is_oldest_for_a_quest(&self, task: &Task) -> Result<bool> {
        let is_wanted = task.finished_on.is_some()
            && self
                .ledger_state()?
                .hero
                .quests()
                .iter()
                .any(|quest| quest.terms.goal == Goal::OldestTask && !quest.is_met());
        Ok(is_wanted && self.oldest(&self.tasks_to_do()?).is_some_and(|oldest| oldest.id == task.id))
    }

    /// Closes the quests that the story has seen met, and keeps its choices once it is won.
    pub fn follow_game(&self, loaded: &LoadedStory, game: &Game) -> Result<()> {
        let (hero, is_won) = (self.ledger_state()?.hero, game.ending() == Some(Ending::Won));
        let own = hero.quests().iter().map(|quest| &quest.terms).filter(|terms| terms.story == loaded.id);
        own.filter(|terms| is_won || game.has_seen_met(&terms.name)).try_for_each(|terms| self.close_quest(terms))?;
        for (name, chosen) in game.choices(&loaded.story).filter(|_| is_won) {
            let name = loaded.choice_name(name);
            if hero.choice(&name) != Some(chosen) {
                self.record_story(StoryChange::Chose { name, chosen: chosen.to_string() })?;
            }
        }
        Ok(())
    }
}
