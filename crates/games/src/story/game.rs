//! A game in progress, which is also its save: the world, the undo history and the log.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use text::excerpt;

use super::act::Act;
use super::english::{ENGLISH, english};
use super::fault::Fault;
use super::item::Media;
use super::model::Story;
use super::parser::{self, Memory, Parser};
use super::passage::{Passage, Voice};
use super::script::SavedValue;
use super::turn::Turn;
use super::world::{Ending, World};
use super::{Adventurer, Name};

const LINE_LIMIT: usize = 500;
const CHAIN_LIMIT: usize = 20;
const UNDO_LIMIT: usize = 30;

/// The log is part of every save, so it keeps about this many bytes.
const LOG_LIMIT: usize = 12_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub(super) world: World,
    pub(super) past: VecDeque<World>,
    pub(super) log: Vec<Passage>,
    /// How many passages have dropped off the log, so that each keeps its number.
    pub(super) forgotten: usize,
    /// The number of the last turn's first passage.
    pub(super) latest: usize,
    memory: Memory,
    pub(super) last: Option<Act>,
    /// The index of the last hint given, and how many of its steps were shown.
    hinted: (usize, usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Typed(String),
    Tapped(Act),
}

/// The result of a turn. The journal pays its rewards and charges its mana.
#[derive(Debug, Default)]
pub struct Step {
    pub passages: Vec<Passage>,
    pub faults: Vec<Fault>,
    pub rewards: Vec<Name>,
    pub mana_spent: i64,
    pub media: Option<Media>,
    pub was_refused: bool,
    pub wants_map: bool,
    pub quits: bool,
}

impl Game {
    pub fn begin(story: &Story, hero: &Adventurer) -> (Self, Step) {
        let mut turn = Turn::new(story, hero, World::new(story, &hero.choices));
        open(&mut turn);
        let mut game = Self {
            world: turn.world.clone(),
            past: VecDeque::new(),
            log: Vec::new(),
            forgotten: 0,
            latest: 0,
            memory: Memory::default(),
            last: None,
            hinted: (0, 0),
        };
        let step = game.finish(turn, Step::default());
        (game, step)
    }

    /// Whether this save still works with the story, which may have been edited since.
    pub fn fits(&self, story: &Story) -> bool {
        self.past.iter().chain([&self.world]).all(|world| world.fits(story))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.world.ending
    }

    pub fn room(&self) -> &Name {
        &self.world.room
    }

    pub fn rooms_found(&self) -> usize {
        self.world.visited.len()
    }

    /// The passages since the room was last described.
    pub fn in_view(&self) -> &[Passage] {
        &self.log[self.log.iter().rposition(|passage| passage.voice == Voice::Room).unwrap_or(0)..]
    }

    /// Adds to the log what the journal has to say, such as a reward.
    pub fn note(&mut self, step: &mut Step, passage: Passage) {
        step.passages.push(passage.clone());
        self.log.push(passage);
    }

    /// Describes the current room for a returning player. Adds nothing to the log.
    pub fn recap(&self, story: &Story, hero: &Adventurer) -> Step {
        let mut turn = Turn::new(story, hero, self.world.clone());
        turn.tell(Voice::Title, &story.title);
        if self.ending().is_none() {
            turn.describe_room();
            turn.dialog().into_iter().for_each(|item| turn.open_dialog(item));
        }
        Step { passages: turn.passages, ..Step::default() }
    }

    /// Adds to the log what someone who has been away needs: what happened before, the goal, and the room.
    pub fn remind(&mut self, story: &Story, hero: &Adventurer) -> Step {
        let mut turn = Turn::new(story, hero, self.world.clone());
        turn.say_previously();
        turn.tell(Voice::Aside, &english!("story-goal", goal = story.goal.as_str()));
        turn.describe_room();
        turn.dialog().into_iter().for_each(|item| turn.open_dialog(item));
        self.finish(turn, Step::default())
    }

    /// The quests that have been asked for, and that the story has not yet seen met.
    pub fn open_quests(&self) -> impl Iterator<Item = &Name> {
        self.world.asked.difference(&self.world.met).filter(|_| self.ending().is_none())
    }

    pub fn has_seen_met(&self, quest: &str) -> bool {
        self.world.met.contains(quest)
    }

    /// Each choice that the story remembers, as it stands. One that is not text is left out.
    pub fn choices<'own>(&'own self, story: &'own Story) -> impl Iterator<Item = (&'own Name, &'own Name)> {
        story.remembers.iter().filter_map(|name| match self.world.values.get(name).or(story.values.get(name))? {
            SavedValue::Text(chosen) => Some((name, chosen)),
            _ => None,
        })
    }

    pub fn step(&mut self, story: &Story, hero: &Adventurer, input: &Input) -> Step {
        let (mut turn, mut step) = (Turn::new(story, hero, self.world.clone()), Step::default());
        match input {
            Input::Typed(line) => self.type_line(&mut turn, &mut step, line.trim()),
            Input::Tapped(act) => {
                self.memory.question = None;
                if !matches!(act, Act::Close | Act::Media | Act::Quit | Act::NewGame) {
                    let words = turn.label_for(act).unwrap_or_else(|| act.command());
                    turn.tell(Voice::Player, &excerpt_of_line(&words));
                }
                self.perform(&mut turn, &mut step, act);
            }
        }
        self.finish(turn, step)
    }

    fn finish(&mut self, turn: Turn, step: Step) -> Step {
        let Turn { world, passages, faults, rewards, mana_spent, media, refused, .. } = turn;
        self.world = world;
        let mut room = LOG_LIMIT;
        let kept = self.log.iter().rev().take_while(|passage| {
            room = room.saturating_sub(passage.text.len() + 30);
            room > 0
        });
        let dropped = self.log.len() - kept.count();
        self.forgotten += dropped;
        self.log.drain(..dropped);
        if !passages.is_empty() {
            self.latest = self.forgotten + self.log.len();
        }
        self.log.extend(passages.iter().cloned());
        Step { passages, faults, rewards, mana_spent, media, was_refused: refused, ..step }
    }

    fn type_line(&mut self, turn: &mut Turn, step: &mut Step, line: &str) {
        turn.tell(Voice::Player, &excerpt_of_line(line));
        if line.chars().nth(LINE_LIMIT).is_some() {
            return turn.tell(Voice::Aside, &english!("story-line-too-long", limit = ENGLISH.grouped(LINE_LIMIT)));
        }
        // Check for a riddle's answer first, since it may look like a command.
        let after_verb =
            line.split_once(' ').filter(|(verb, _)| verb.eq_ignore_ascii_case("answer")).map(|pair| pair.1);
        let answer = [turn.dialog().map(|_| line), after_verb]
            .into_iter()
            .flatten()
            .find(|answer| turn.riddle().is_some_and(|item| item.accepts(answer)));
        if let Some(answer) = answer {
            return self.perform(turn, step, &Act::Answer(answer.to_owned()));
        }
        let commands = parser::commands(turn.story, line);
        if commands.len() > CHAIN_LIMIT {
            return turn.tell(Voice::Aside, &english!("story-chain-too-long", limit = CHAIN_LIMIT));
        }
        let mut commands = commands.iter();
        for command in commands.by_ref() {
            self.type_command(turn, step, command);
            if turn.refused || step.quits || turn.world.ending.is_some() {
                break;
            }
        }
        if let Some(skipped) = commands.next().filter(|_| turn.refused) {
            turn.tell(Voice::Aside, &english!("story-chain-stopped", command = excerpt(skipped)));
        }
    }

    fn type_command(&mut self, turn: &mut Turn, step: &mut Step, command: &str) {
        let understood = Parser::new(turn, &self.memory, self.in_view()).understand(command);
        self.memory.question = None;
        match understood {
            Ok(acts) => acts.iter().for_each(|act| self.perform(turn, step, act)),
            Err(_) if turn.world.ending.is_some() => refuse_after_the_end(turn),
            Err(doubt) => {
                turn.tell(Voice::Aside, &doubt.reply);
                turn.refused = true;
                self.memory.question = doubt.question;
            }
        }
    }

    fn perform(&mut self, turn: &mut Turn, step: &mut Step, act: &Act) {
        let (before, ending) = (turn.world.clone(), turn.world.ending);
        match act {
            Act::Quit => step.quits = true,
            Act::Undo if ending != Some(Ending::Won) => return self.undo(turn),
            Act::NewGame => {
                (self.memory, self.last, self.hinted) = (Memory::default(), None, (0, 0));
                turn.world = World { met: before.met.clone(), ..World::new(turn.story, &turn.hero.choices) };
                open(turn);
            }
            _ if ending.is_some() => refuse_after_the_end(turn),
            Act::Again => {
                // Play never stores `Again` as the last act, but an edited save may, and that would never end.
                return match self.last.clone().filter(|last| *last != Act::Again) {
                    Some(last) => self.perform(turn, step, &last),
                    None => turn.refuse(&english!("story-nothing-to-repeat")),
                };
            }
            Act::Save => turn.tell(Voice::Aside, &english!("story-saved")),
            Act::Help => {
                help(turn);
                self.hint(turn);
            }
            Act::Hint => self.hint(turn),
            _ => turn.perform(act),
        }
        step.wants_map |= *act == Act::Map && ending.is_none();
        if !matches!(act, Act::Quit | Act::NewGame) {
            self.last = Some(act.clone());
            self.memory.note(act);
        }
        self.remember(before, &turn.world);
    }

    /// Adds `before` to the undo history if the world changed. Opening or closing a dialog does not count.
    fn remember(&mut self, before: World, now: &World) {
        if before.ending == Some(Ending::Won) && now.ending != before.ending {
            self.past.clear();
        } else if (World { dialog: now.dialog.clone(), ..before.clone() }) != *now {
            self.past.drain(..(self.past.len() + 1).saturating_sub(UNDO_LIMIT));
            // Save it with the dialog closed, or Undo would reopen a dialog whose only exit redoes the step.
            self.past.push_back(World { dialog: None, ..before });
        }
    }

    fn undo(&mut self, turn: &mut Turn) {
        let Some(world) = self.past.pop_back() else { return turn.refuse(&english!("story-nothing-to-undo")) };
        turn.world = World { met: turn.world.met.clone(), ..world };
        self.last = Some(Act::Undo);
        turn.tell(Voice::Aside, &english!("story-undone"));
        turn.describe_room();
    }

    fn hint(&mut self, turn: &mut Turn) {
        let mut hints = turn.story.hints.iter().enumerate();
        let current = hints.find(|(_, hint)| !hint.until.as_ref().is_some_and(|until| turn.holds(until)));
        let Some((place, hint)) = current else { return turn.tell(Voice::Aside, &english!("story-no-hint")) };
        let given = if self.hinted.0 == place { self.hinted.1 } else { 0 };
        self.hinted = (place, (given + 1).min(hint.steps.len()));
        if let Some(words) = hint.steps.get(given).or(hint.steps.last()) {
            turn.tell(
                Voice::Aside,
                &english!("story-hint", step = self.hinted.1, steps = hint.steps.len(), hint = words.as_str()),
            );
        }
    }
}

fn open(turn: &mut Turn) {
    let story = turn.story;
    turn.tell(Voice::Title, &story.title);
    turn.say_previously();
    turn.tell(Voice::Story, &story.intro);
    turn.tell(Voice::Aside, &english!("story-goal", goal = story.goal.as_str()));
    turn.arrive();
}

fn help(turn: &mut Turn) {
    let story = turn.story;
    turn.tell(Voice::Aside, &english!("story-goal", goal = story.goal.as_str()));
    turn.tell(Voice::Aside, &english!("story-commands"));
    for spell in &story.spells {
        turn.tell(
            Voice::Aside,
            &english!("story-spell", name = &*spell.thing.title, mana = spell.mana, desc = spell.desc.as_str()),
        );
    }
}

fn refuse_after_the_end(turn: &mut Turn) {
    let reply =
        if turn.world.ending == Some(Ending::Won) { english!("story-over-won") } else { english!("story-over-lost") };
    turn.tell(Voice::Aside, &reply);
    turn.refused = true;
}

fn excerpt_of_line(line: &str) -> String {
    if line.len() > LINE_LIMIT { excerpt(line) } else { line.replace('\n', " ") }
}
