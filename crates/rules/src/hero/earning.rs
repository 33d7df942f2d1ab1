//! How the hero earns achievements and titles.

use super::Hero;
use super::achievements::{self, Achievement, HeroStats, Measure};

impl Hero {
    #[doc(hidden)]
    pub fn record(&self) -> &HeroStats {
        &self.record
    }

    /// Progress toward an achievement, capped at its goal.
    #[doc(hidden)]
    pub fn progress_to(&self, achievement: &Achievement) -> u32 {
        let record = &self.record;
        let measured = match &achievement.measure {
            Measure::Streak => record.best_streak,
            Measure::Level => self.level(),
            Measure::Ticks => record.ticks,
            Measure::Days => record.days,
            Measure::HardTicks => record.hard_ticks,
            Measure::Victories => record.victories(),
            Measure::Bosses => record.victories.len() as u32,
            Measure::Story(story) => record.stories.contains(story).into(),
            Measure::Stories => record.stories.len() as u32,
            Measure::Feat(feat) => record.feats.contains(feat).into(),
            Measure::Finds => record.finds,
            Measure::Purchases => record.purchases,
            Measure::Casts => record.casts,
        };
        measured.min(achievement.goal)
    }

    #[doc(hidden)]
    pub fn has_earned(&self, achievement: &Achievement) -> bool {
        self.progress_to(achievement) == achievement.goal
    }

    #[doc(hidden)]
    pub fn achievements(&self) -> impl Iterator<Item = &'static Achievement> {
        achievements::all().iter().filter(|achievement| self.has_earned(achievement))
    }

    #[doc(hidden)]
    pub fn title(&self) -> Option<&'static Achievement> {
        achievements::find(self.title.as_ref()?).filter(|achievement| self.has_earned(achievement))
    }

    pub(crate) fn note_feat(&mut self, feat: &str) {
        self.record.feats.insert(feat.to_owned());
    }
}
