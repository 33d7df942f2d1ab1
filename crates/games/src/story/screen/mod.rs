//! All that the window shows of a game, so that it can be played by taps alone.

mod buttons;
mod chart;
mod links;

pub use self::buttons::{Button, Noun, Press};
pub use self::chart::{Chart, Path, Place};
pub use self::links::Line;
use super::act::{Act, Verb};
use super::game::Game;
use super::item::Media;
use super::model::{Scene, Story};
use super::passage::Voice;
use super::turn::Turn;
use super::words::{WORDS, capitalised};
use super::world::Ending;
use super::{Adventurer, Name};

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub title: Name,
    pub room: Name,
    pub scene: Option<Scene>,
    pub props: Vec<&'static str>,
    /// The sprite of a character who is here.
    pub guest: Option<&'static str>,
    pub log: Vec<Line>,
    /// The number of the last turn's first line.
    pub latest: usize,
    /// No turn has been played since the introduction.
    pub is_opening: bool,
    /// Everything in reach. Links in the log are indexes into this list.
    pub nouns: Vec<Noun>,
    pub buttons: Vec<Button>,
    pub ways: Vec<Way>,
    pub dialog: Option<ItemDialog>,
    pub ending: Option<Ending>,
    pub can_undo: bool,
    pub has_open_quest: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub name: String,
    /// A word of the compass, "up" or "down", if its name has one.
    pub direction: Option<&'static str>,
    /// The room beyond, once it has been found.
    pub leads_to: Option<Name>,
    pub is_locked: bool,
    pub act: Act,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ItemDialog {
    pub title: Name,
    pub text: String,
    pub asks: bool,
    /// Closing it puts the item in the Pocket.
    pub gives: bool,
    pub media: Option<Media>,
    /// The reply to the answer that was just given.
    pub reply: Option<String>,
}

impl Screen {
    pub fn of(story: &Story, hero: &Adventurer, game: &Game) -> Self {
        let mut turn = Turn::new(story, hero, game.world.clone());
        let (nouns, buttons, ways) = match game.ending() {
            Some(_) => Default::default(),
            None => {
                let (nouns, buttons) = buttons::all(&mut turn);
                (nouns, buttons, ways(&mut turn))
            }
        };
        Self {
            title: story.title.clone(),
            room: game.room().clone(),
            scene: turn.room().map(|room| room.scene.clone()),
            props: turn.room().map(|room| room.props.clone()).unwrap_or_default(),
            has_open_quest: game.open_quests().any(|quest| !turn.world.met.contains(quest)),
            guest: turn.characters_here().into_iter().find_map(|character| character.sprite),
            log: links::lines(game, &nouns),
            latest: game.latest,
            is_opening: game
                .log
                .get(game.latest.saturating_sub(game.forgotten))
                .is_some_and(|first| first.voice == Voice::Title),
            nouns,
            buttons,
            ways,
            dialog: turn.dialog().filter(|_| game.ending().is_none()).map(|item| ItemDialog {
                title: item.name.clone(),
                text: item.desc.clone(),
                asks: turn.asks(item),
                gives: !turn.asks(item) && item.can_be_carried() && !turn.world.holds(&item.name),
                media: item.media.clone(),
                reply: game
                    .log
                    .last()
                    .filter(|_| matches!(game.last, Some(Act::Answer(_))))
                    .map(|passage| passage.text.clone()),
            }),
            ending: game.ending(),
            can_undo: !game.past.is_empty() && game.ending() != Some(Ending::Won),
        }
    }
}

fn ways(turn: &mut Turn) -> Vec<Way> {
    let ways = turn.exits().into_iter().map(|(exit, is_locked)| Way {
        name: capitalised(&exit.way.title),
        direction: WORDS.direction_in(exit.way.key()),
        leads_to: turn
            .story
            .room(&exit.to.name)
            .map(|room| room.name.clone())
            .filter(|room| turn.world.visited.contains(room)),
        is_locked,
        act: Act::on(Verb::Move, &exit.way),
    });
    ways.collect()
}
