//! What a player chooses in a lobby.

use dioxus::prelude::*;

use crate::games::expedition::{Calling, Character, Content, Hardship, Id, Member, RULES, Seed};
use crate::hero::Hero;
use crate::points::Points;
use crate::ui::state::App;

const LARGEST_SEED: Seed = 999_999_999;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Choices {
    pub calling: Id<Calling>,
    /// In place of their own hero.
    pub character: Option<Id<Character>>,
    pub hardship: Id<Hardship>,
    pub seed: Seed,
    pub wants_rewards: bool,
}

/// Six digits, which are easy to pass on.
pub(super) fn new_seed() -> Seed {
    100_000 + (uuid::Uuid::new_v4().as_u128() % 900_000) as Seed
}

/// Spaces and commas may group its digits.
pub(super) fn typed_seed(typed: &str) -> Option<Seed> {
    let digits: String = typed.chars().filter(|letter| !letter.is_whitespace() && *letter != ',').collect();
    digits.parse().ok().filter(|seed| *seed <= LARGEST_SEED)
}

pub(super) fn can_pay(hero: &Hero) -> bool {
    hero.mana() >= Points::whole(RULES.mana)
}

impl Choices {
    /// Mana is spent only on purpose, so it begins as practice.
    pub fn first(hero: &Hero) -> Option<Self> {
        let calling = Calling::all().find(|calling| calling.class == hero.class()).or(Calling::all().next())?;
        Some(Self {
            calling,
            character: None,
            hardship: Hardship::all().next()?,
            seed: new_seed(),
            wants_rewards: false,
        })
    }

    pub fn member(self, app: App) -> Member {
        let name = app.account.peek().as_ref().map(|account| account.name.clone()).unwrap_or_default();
        match self.character {
            Some(character) => Member::of_character(name, &character, self.calling),
            None => Member::of_hero(name, &app.hero.peek(), self.calling),
        }
    }
}

#[cfg(test)]
#[test]
fn a_seed_is_up_to_nine_digits_however_they_are_grouped() {
    assert_eq!(["0", " 123 456\n", "999,999,999"].map(typed_seed), [Some(0), Some(123_456), Some(999_999_999)]);
    assert_eq!(["", "1000000000", "-1", "1.5", "dragon"].map(typed_seed), [None; 5]);
}
