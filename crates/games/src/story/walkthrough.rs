//! Plays a story's walkthrough, to prove that the story can be won.

use text::excerpt;

use super::Adventurer;
use super::english::{ENGLISH, english};
use super::fault::{Fault, Origin};
use super::game::{Game, Input};
use super::load::{Files, WALKTHROUGH};
use super::model::Story;
use super::passage::Voice;
use super::world::Ending;

const COMMAND_LIMIT: usize = 2_000;

pub struct Walkthrough {
    pub commands: Vec<(Origin, String)>,
}

impl Walkthrough {
    pub fn read(files: &Files) -> Result<Self, Fault> {
        let file = files
            .get(WALKTHROUGH)
            .ok_or_else(|| Origin::start_of(WALKTHROUGH).fault(english!("fault-no-walkthrough")))?;
        let (origin, text) = (file.origin(), file.text()?);
        let lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let commands: Vec<_> = lines.map(|(line, number)| (origin.on_line(number), line.to_owned())).collect();
        match commands.get(COMMAND_LIMIT) {
            Some((origin, _)) => {
                Err(origin.fault(english!("fault-long-walkthrough", limit = ENGLISH.grouped(COMMAND_LIMIT))))
            }
            None => Ok(Self { commands }),
        }
    }
}

/// Plays the walkthrough as a new hero with no mana, and fails unless it wins. Returns the number of commands.
pub fn prove(story: &Story, files: &Files) -> Result<usize, Fault> {
    let Walkthrough { commands } = Walkthrough::read(files)?;
    let mut hero = Adventurer::novice();
    let (mut game, opening) = Game::begin(story, &hero);
    opening.faults.into_iter().next().map_or(Ok(()), Err)?;
    // A refusal may be deliberate, to show a locked door. Report it only if the story is not won.
    let mut first_refusal = None;
    for (origin, command) in &commands {
        // Each quest is taken to be met as soon as it has been asked for.
        hero.met = game.open_quests().cloned().collect();
        let step = game.step(story, &hero, &Input::Typed(command.clone()));
        step.faults.into_iter().next().map_or(Ok(()), Err)?;
        if game.ending() == Some(Ending::Lost) {
            return Err(origin.fault(english!("fault-walkthrough-loses", command = excerpt(command))));
        }
        if step.was_refused && first_refusal.is_none() {
            let mut replies =
                step.passages.iter().filter(|passage| matches!(passage.voice, Voice::Story | Voice::Aside));
            let reply = replies.next_back().map_or("", |passage| &passage.text);
            first_refusal =
                Some(origin.fault(english!("fault-walkthrough-refused", command = excerpt(command), reply = reply)));
        }
    }
    if game.ending() == Some(Ending::Won) {
        return Ok(commands.len());
    }
    let last = commands.last().map_or_else(|| Origin::start_of(WALKTHROUGH), |(origin, _)| origin.clone());
    Err(first_refusal.unwrap_or_else(|| last.fault(english!("fault-walkthrough-ends", room = &**game.room()))))
}
