//! The hero's quests, and the choices that they have made in stories.

use super::Hero;
use super::camp::things::Source;
use super::quests::{Quest, QuestTick, StoryChange};

impl Hero {
    #[doc(hidden)]
    pub fn quests(&self) -> &[Quest] {
        &self.quests
    }

    #[doc(hidden)]
    pub fn choice(&self, name: &str) -> Option<&str> {
        self.record.choices.get(name).map(String::as_str)
    }

    /// The days with a tick since this story was first won. `None` if it never was.
    #[doc(hidden)]
    pub fn days_since_winning(&self, story: &str) -> Option<u32> {
        self.record.days_at_wins.get(story).map(|days| self.record.days - days)
    }

    pub(crate) fn note_story_won(&mut self, story: &str) {
        self.record.stories.insert(story.to_owned());
        self.record.days_at_wins.entry(story.to_owned()).or_insert(self.record.days);
        self.camp.gain_from(&Source::Story(story.to_owned()));
    }

    pub(crate) fn count_for_quests(&mut self, tick: &QuestTick) {
        self.quests.iter_mut().for_each(|quest| quest.count_tick(tick));
    }

    pub(super) fn follow_story(&mut self, change: &StoryChange) {
        match change {
            StoryChange::TookQuest(terms) if self.quests.iter().any(|quest| quest.terms == *terms) => {}
            StoryChange::TookQuest(terms) => {
                self.quests.retain(|quest| !quest.is(&terms.story, &terms.name));
                self.quests.push(Quest::new(terms.clone()));
            }
            StoryChange::ClosedQuest { story, name } => self.quests.retain(|quest| !quest.is(story, name)),
            StoryChange::Chose { name, chosen } => _ = self.record.choices.insert(name.clone(), chosen.clone()),
        }
    }
}
