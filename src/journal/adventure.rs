//! Plays stories. A turn's save, its cost and its rewards are written together, or not at all.

use super::{AccountId, Book, Journal};
use crate::error::{Error, Result};
use crate::games::story::{Adventurer, Ending, Game, Input, Passage, Step, Voice};
use crate::hero::Prize;
use crate::ledger::{Entry, Reward};
use crate::points::Points;
use crate::shelf::{self, Volume};
use crate::text::{item_name, text};

/// For winning a story from outside, whatever it claims.
const OWN_STORY_XP: Points = Points::whole(10);
const OWN_STORY_GOLD: Points = Points::whole(5);

#[derive(Debug)]
pub(crate) struct Played {
    pub game: Game,
    pub step: Step,
}

impl Journal {
    /// Plays a turn. With no input, takes up the saved game or begins one, and the step tells where the player is.
    pub(crate) fn play(
        &mut self,
        account: Option<AccountId>,
        volume: &Volume,
        input: Option<&Input>,
    ) -> Result<Played> {
        self.attend(account, |book| book.play(volume, input))
    }

    /// The saved game, if it can go on.
    pub(crate) fn saved_game(&self, volume: &Volume) -> Result<Option<(Game, Adventurer)>> {
        self.read_book(|book| {
            let game = book.store.game(&volume.id)?.filter(|game| game.fits(&volume.story));
            game.map(|game| Ok((game, book.adventurer()?))).transpose()
        })
    }
}

impl Book<'_> {
    fn adventurer(&self) -> Result<Adventurer> {
        Ok(Adventurer::of(&self.account.name, &self.standing()?.hero))
    }

    fn play(&self, volume: &Volume, input: Option<&Input>) -> Result<Played> {
        let (story, hero) = (&volume.story, self.adventurer()?);
        let (mut game, mut step) = match (self.store.game(&volume.id)?, input) {
            (Some(mut game), Some(input)) if game.fits(story) => {
                let step = game.step(story, &hero, input);
                (game, step)
            }
            (Some(game), None) if game.fits(story) => {
                let step = game.recap(story, &hero);
                (game, step)
            }
            (saved, _) => {
                let days = self.days_until_open(&volume.id)?;
                if days > 0 {
                    return Err(Error::refused(text!("shelf-not-open", title = &*story.title, days = days)));
                }
                let (mut game, mut step) = Game::begin(story, &hero);
                saved.iter().for_each(|_| game.note(&mut step, Passage::new(Voice::Aside, text!("story-changed"))));
                (game, step)
            }
        };
        if step.mana_spent > 0 {
            self.record(self.day(), &Entry::ManaSpent(Points::whole(step.mana_spent)))?;
        }
        for (name, prize) in prizes(volume, &game, &step) {
            if let Some(words) = self.pay_once(Reward::source_in(&volume.id, &name), prize)? {
                game.note(&mut step, Passage::new(Voice::Reward, words));
            }
        }
        self.store.save_game(&volume.id, self.now.at, &game)?;
        Ok(Played { game, step })
    }

    /// Says what it brought, if that was anything.
    pub fn pay_once(&self, source: String, prize: Prize) -> Result<Option<String>> {
        if self.store.has_paid(&source)? {
            return Ok(None);
        }
        let healed = self.standing()?.hero.healed_by(prize.health);
        let amounts = [("prize-xp", prize.xp), ("prize-gold", prize.gold), ("prize-health", healed)];
        let amounts = amounts.into_iter().filter(|(_, amount)| *amount > Points::ZERO);
        let mut parts: Vec<_> =
            amounts.map(|(message, amount)| text!(message, amount = crate::text::at_least_one(amount))).collect();
        parts.extend(prize.items.iter().map(|item| text!("prize-item", item = item_name(item))));
        self.record(self.day(), &Entry::Reward(Reward { source, prize }))?;
        Ok((!parts.is_empty()).then(|| parts.join(" · ")))
    }

    /// A chapter that has been begun stays open, whatever is unticked later.
    pub fn days_until_open(&self, story: &str) -> Result<u32> {
        let needed = shelf::chapter(story).map_or(0, |chapter| chapter.days_with_a_tick);
        if needed == 0 || self.store.stories_played()?.iter().any(|played| played == story) {
            return Ok(0);
        }
        Ok(needed.saturating_sub(self.standing()?.hero.record().days))
    }
}

fn prizes(volume: &Volume, game: &Game, step: &Step) -> Vec<(String, Prize)> {
    let is_ours = shelf::chapter(&volume.id).is_some();
    let claimed =
        step.rewards.iter().filter_map(|name| Some((name.to_string(), volume.story.rewards.get(name)?.clone())));
    let for_winning =
        if is_ours { Prize::default() } else { Prize { xp: OWN_STORY_XP, gold: OWN_STORY_GOLD, ..Prize::default() } };
    let won = (game.ending() == Some(Ending::Won)).then(|| (Reward::WON.to_owned(), for_winning));
    claimed.filter(|_| is_ours).chain(won).collect()
}
