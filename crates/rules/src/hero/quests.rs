//! Real work that a character in a story has asked for. A quest has no deadline, and nothing takes its progress away.

use serde::{Deserialize, Serialize};

use super::attribute::Attribute;
use super::stakes::{Difficulty, Kind, Stakes};

/// One way to meet a quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Ticks(u32),
    /// This many ticks that train the attribute.
    Training(Attribute, u32),
    HardTicks(u32),
    /// Any one habit, this many times in a row.
    Streak(u32),
    /// Days with a tick.
    Days(u32),
    FocusMinutes(u32),
    /// The one-off task that has waited longest.
    OldestTask,
}

impl Goal {
    pub fn amount(self) -> u32 {
        match self {
            Self::Ticks(amount)
            | Self::Training(_, amount)
            | Self::HardTicks(amount)
            | Self::Streak(amount)
            | Self::Days(amount)
            | Self::FocusMinutes(amount) => amount,
            Self::OldestTask => 1,
        }
    }
}

/// A quest as it was taken. It has its own copy of the story's words, so that Today need not load the story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestTerms {
    /// The story's id and title.
    pub story: String,
    pub title: String,
    pub name: String,
    pub goal: Goal,
}

/// What a quest needs to know of a tick.
pub struct QuestTick {
    pub stakes: Stakes,
    /// The habit's streak, with this tick.
    pub streak: u32,
    /// The hero's count of days with a tick, with this one.
    pub day_count: u32,
    pub is_oldest: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quest {
    pub terms: QuestTerms,
    pub progress: u32,
    /// How many days have had a tick since it was taken, and the hero's count of days on the last of them.
    days: (u32, u32),
}

impl Quest {
    pub(super) fn new(terms: QuestTerms) -> Self {
        Self { terms, progress: 0, days: (0, 0) }
    }

    pub fn is_met(&self) -> bool {
        self.progress >= self.terms.goal.amount()
    }

    pub fn is(&self, story: &str, name: &str) -> bool {
        self.terms.story == story && self.terms.name == name
    }

    pub(super) fn count_tick(&mut self, tick: &QuestTick) {
        self.days = (self.days.0 + u32::from(self.days.1 != tick.day_count), tick.day_count);
        let one_more_if = |is_so: bool| self.progress + u32::from(is_so);
        self.reach(match self.terms.goal {
            Goal::Ticks(_) => one_more_if(true),
            Goal::Training(attribute, _) => one_more_if(tick.stakes.attribute == Some(attribute)),
            Goal::HardTicks(_) => one_more_if(tick.stakes.difficulty == Difficulty::Hard),
            Goal::OldestTask => one_more_if(tick.is_oldest),
            Goal::Days(_) => self.days.0,
            // A streak from before the quest counts only for its days since.
            Goal::Streak(_) if tick.stakes.kind == Kind::Habit => tick.streak.min(self.days.0),
            Goal::Streak(_) | Goal::FocusMinutes(_) => 0,
        });
    }

    pub(super) fn count_focus(&mut self, minutes: u32) {
        if matches!(self.terms.goal, Goal::FocusMinutes(_)) {
            self.reach(self.progress.saturating_add(minutes));
        }
    }

    fn reach(&mut self, progress: u32) {
        self.progress = progress.max(self.progress).min(self.terms.goal.amount());
    }
}

/// What the stories change in the hero, as the ledger stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoryChange {
    /// Taking the same quest in another way begins it afresh.
    TookQuest(QuestTerms),
    /// The story has seen it met, or the user has put it aside.
    ClosedQuest { story: String, name: String },
    /// A choice that later stories can read.
    Chose { name: String, chosen: String },
}
