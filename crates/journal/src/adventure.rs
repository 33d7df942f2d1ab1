//! Plays stories. A turn's save, its cost and its rewards are written together, or not at all.

use chrono::TimeDelta;
use formats::story_library::{self, LoadedStory};
use games::story::{Adventurer, Ending, Game, Input, Passage, Step, Voice};
use rules::error::Result;
use rules::hero::Prize;
use rules::ledger::{Entry, Reward};
use rules::planner::AccountId;
use rules::points::Points;
use rules::words::HeroWords;
use text::{Locale, say};

use super::{AccountTransaction, Journal};

/// The prize for winning a story that the user added. The story's own rewards are ignored.
const OWN_STORY_XP: Points = Points::whole(10);
const OWN_STORY_GOLD: Points = Points::whole(5);

/// After this long, a saved game begins with a reminder of what it is about.
const LONG_AWAY: TimeDelta = TimeDelta::days(7);

#[derive(Debug)]
pub struct PlayedTurn {
    pub game: Game,
    pub step: Step,
}

impl Journal {
    /// Plays a turn. With no input, resumes the saved game or starts a new one, and describes where the player is.
    #[doc(hidden)]
    pub fn play(
        &mut self,
        account: Option<AccountId>,
        loaded_story: &LoadedStory,
        input: Option<&Input>,
    ) -> Result<PlayedTurn> {
        self.run_user_action(account, |transaction| transaction.play(loaded_story, input))
    }

    /// The saved game, if there is one and it still fits the story.
    #[doc(hidden)]
    pub fn saved_game(&self, loaded_story: &LoadedStory) -> Result<Option<(Game, Adventurer)>> {
        self.read_account(|transaction| {
            let game = transaction.store.game(&loaded_story.id)?.filter(|game| game.fits(&loaded_story.story));
            game.map(|game| Ok((game, transaction.adventurer(loaded_story)?))).transpose()
        })
    }
}

impl AccountTransaction<'_> {
    fn adventurer(&self, loaded: &LoadedStory) -> Result<Adventurer> {
        let (name, hero) = (&self.account.name, self.ledger_state()?.hero);
        Ok(Adventurer::in_story(name, &hero, (&loaded.id, &loaded.story), |choice| loaded.choice_name(choice)))
    }

    fn play(&self, loaded_story: &LoadedStory, input: Option<&Input>) -> Result<PlayedTurn> {
        let (story, hero) = (&loaded_story.story, self.adventurer(loaded_story)?);
        let (mut game, mut step) = match (self.store.game(&loaded_story.id)?, input) {
            (Some(mut game), Some(input)) if game.fits(story) => {
                let step = game.step(story, &hero, input);
                (game, step)
            }
            (Some(mut game), None) if game.fits(story) => {
                let was_away =
                    self.store.played_at(&loaded_story.id)?.is_some_and(|then| self.now.at - then >= LONG_AWAY);
                let step = if was_away && game.ending().is_none() {
                    game.remind(story, &hero)
                } else {
                    game.recap(story, &hero)
                };
                (game, step)
            }
            (saved, _) => {
                self.gate(loaded_story)?.refusal(&story.title).map_or(Ok(()), Err)?;
                let (mut game, mut step) = Game::begin(story, &hero);
                saved.iter().for_each(|_| {
                    game.note(&mut step, Passage::new(Voice::Aside, say!(Locale::ENGLISH, "story-changed")))
                });
                (game, step)
            }
        };
        if step.mana_spent > 0 {
            self.record(self.day(), &Entry::ManaSpent(Points::whole(step.mana_spent)))?;
        }
        for (name, prize) in prizes(loaded_story, &game, &step) {
            if let Some(words) = self.pay_once(Reward::source_in(&loaded_story.id, &name), prize)? {
                game.note(&mut step, Passage::new(Voice::Reward, words));
            }
        }
        self.follow_game(loaded_story, &game)?;
        self.store.save_game(&loaded_story.id, self.now.at, &game)?;
        Ok(PlayedTurn { game, step })
    }

    /// Pays a prize unless `source` has paid before. Returns text that lists what the hero got, if anything.
    pub fn pay_once(&self, source: String, prize: Prize) -> Result<Option<String>> {
        if self.store.has_paid(&source)? {
            return Ok(None);
        }
        let healed = self.ledger_state()?.hero.healed_by(prize.health);
        let amounts = [("prize-xp", prize.xp), ("prize-gold", prize.gold), ("prize-health", healed)];
        let amounts = amounts.into_iter().filter(|(_, amount)| *amount > Points::ZERO);
        let mut parts: Vec<_> = amounts
            .map(|(message, amount)| say!(Locale::ENGLISH, message, amount = rules::words::at_least_one(amount)))
            .collect();
        parts.extend(
            prize.items.iter().map(|item| say!(Locale::ENGLISH, "prize-item", item = Locale::ENGLISH.item_name(item))),
        );
        self.record(self.day(), &Entry::Reward(Reward { source, prize }))?;
        Ok((!parts.is_empty()).then(|| parts.join(" · ")))
    }
}

fn prizes(loaded_story: &LoadedStory, game: &Game, step: &Step) -> Vec<(String, Prize)> {
    let is_ours = story_library::chapter(&loaded_story.id).is_some();
    let claimed =
        step.rewards.iter().filter_map(|name| Some((name.to_string(), loaded_story.story.rewards.get(name)?.clone())));
    let for_winning =
        if is_ours { Prize::default() } else { Prize { xp: OWN_STORY_XP, gold: OWN_STORY_GOLD, ..Prize::default() } };
    let won = (game.ending() == Some(Ending::Won)).then(|| (Reward::WON.to_owned(), for_winning));
    claimed.filter(|_| is_ours).chain(won).collect()
}
