//! Tries everything that can be done in a story, to find a state from which it cannot be won.
//!
//! It explores as both the weakest and the strongest hero. Every state must be winnable by a new hero with no mana. To
//! keep the search small, loose items are picked up at once, and leaving an item behind is tried only on moves that cut
//! off the way back. A quest can be met at any time once it has been asked for. Each combination of the earlier choices
//! that the story reads is searched by itself.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::act::{Act, Verb, VerbAction};
use super::english::{ENGLISH, english};
use super::fault::Fault;
use super::model::Story;
use super::script::SavedValue;
use super::turn::Turn;
use super::world::{Ending, World};
use super::{Adventurer, Name};

const STATE_LIMIT: usize = 200_000;

/// A story value with more different values than this is probably an endless counter.
const VARIETY_LIMIT: usize = 100;

#[derive(Debug, Default)]
pub struct SearchStats {
    pub states: usize,
    pub losses: usize,
}

#[derive(Clone)]
enum Move {
    Act(Act),
    /// Solves this item's riddle, without needing the answer.
    Solve(Name),
    /// Does the act after leaving this item behind.
    Without(Name, Act),
    Meet(Name),
}

struct State {
    world: World,
    /// The state that first led here, and how.
    from: Option<(usize, Move)>,
    /// The states from which a new hero can come here.
    sources: Vec<usize>,
}

struct Search<'story> {
    story: &'story Story,
    novice: &'story Adventurer,
    champion: &'story Adventurer,
    states: Vec<State>,
    places: HashMap<World, usize>,
    /// Every value that each of the story's variables has had.
    varieties: HashMap<Name, HashSet<SavedValue>>,
}

/// Searches the story for dead ends. Calls `progress` with the number of states tried.
pub fn search(story: &Story, mut progress: impl FnMut(usize)) -> Result<SearchStats, Fault> {
    story.pasts().iter().try_fold(SearchStats::default(), |before, past| {
        let found = search_after(story, past, |states| progress(before.states + states))?;
        Ok(SearchStats { states: before.states + found.states, losses: before.losses + found.losses })
    })
}

fn search_after(
    story: &Story,
    past: &BTreeMap<Name, Name>,
    mut progress: impl FnMut(usize),
) -> Result<SearchStats, Fault> {
    let (novice, champion) = (Adventurer::novice(), Adventurer::champion());
    let mut search = Search {
        story,
        novice: &novice,
        champion: &champion,
        states: Vec::new(),
        places: HashMap::new(),
        varieties: HashMap::new(),
    };
    let mut opening = search.turn(&novice, &World::new(story, past));
    opening.arrive();
    let start = settle(opening)?;
    search.add(start, None);
    let mut place = 0;
    while place < search.states.len() {
        if search.states.len() > STATE_LIMIT {
            return Err(story.origin.fault(english!("fault-too-many-states", limit = ENGLISH.grouped(STATE_LIMIT))));
        }
        search.watch_values(place)?;
        search.expand(place)?;
        place += 1;
        progress(place);
    }
    search.verdict(past)
}

impl<'story> Search<'story> {
    fn turn(&self, hero: &'story Adventurer, world: &World) -> Turn<'story> {
        let mut turn = Turn::new(self.story, hero, world.clone());
        turn.silent = true;
        turn
    }

    fn add(&mut self, world: World, from: Option<(usize, Move)>) -> usize {
        *self.places.entry(world).or_insert_with_key(|world| {
            self.states.push(State { world: world.clone(), from, sources: Vec::new() });
            self.states.len() - 1
        })
    }

    fn watch_values(&mut self, place: usize) -> Result<(), Fault> {
        for (name, value) in &self.states[place].world.values {
            let variety = self.varieties.entry(name.clone()).or_default();
            if variety.insert(value.clone()) && variety.len() > VARIETY_LIMIT {
                return Err(self.story.origin.fault(english!(
                    "fault-endless-value",
                    name = &**name,
                    limit = VARIETY_LIMIT
                )));
            }
        }
        Ok(())
    }

    fn expand(&mut self, place: usize) -> Result<(), Fault> {
        let world = self.states[place].world.clone();
        if world.ending.is_some() {
            return Ok(());
        }
        let mut moves = self.moves(&world);
        while let Some(next) = moves.pop() {
            let turn = self.make(self.novice, &world, &next);
            let differs_by_hero = turn.budget.looked_at_hero;
            let reached = settle(turn)?;
            if let Move::Act(act) = &next
                && !world.pocket.is_empty()
                && self.cuts_off(&world, &reached)
            {
                moves.extend(world.pocket.iter().map(|item| Move::Without(item.clone(), act.clone())));
            }
            // An item is lost only if the act goes ahead without it.
            if matches!(next, Move::Without(..)) && !self.cuts_off(&world, &reached) {
                continue;
            }
            let reached = self.add(reached, Some((place, next.clone())));
            self.states[reached].sources.push(place);
            if differs_by_hero {
                let reached = settle(self.make(self.champion, &world, &next))?;
                self.add(reached, Some((place, next)));
            }
        }
        Ok(())
    }

    fn make(&self, hero: &'story Adventurer, world: &World, next: &Move) -> Turn<'story> {
        let mut turn = self.turn(hero, world);
        match next {
            Move::Act(act) => turn.perform(act),
            Move::Solve(item) => self.story.item(item).into_iter().for_each(|item| turn.solve(item)),
            Move::Meet(quest) => _ = turn.world.met.insert(quest.clone()),
            Move::Without(item, act) => {
                turn.world.take_away(item);
                turn.perform(act);
            }
        }
        turn
    }

    /// Every move that could change the world.
    fn moves(&self, world: &World) -> Vec<Move> {
        let mut turn = self.turn(self.champion, world);
        let mut acts: Vec<_> = turn.exits().into_iter().map(|(exit, _)| Act::on(Verb::Move, &exit.way)).collect();
        acts.extend(world.previous.as_ref().map(|_| Act::Backup));
        acts.extend(turn.items_here().into_iter().map(|item| Act::on(Verb::Pickup, &item.thing)));
        for item in turn.held() {
            acts.extend(item.edible.then(|| Act::on(Verb::Eat, &item.thing)));
            acts.extend(item.script.as_ref().map(|_| Act::View(item.name.clone())));
            acts.extend(turn.lock_for(&item.thing).map(|_| Act::on(Verb::Use, &item.thing)));
            let has_sequel = turn
                .rule_for(&VerbAction::on(Verb::AfterLeave, &item.thing))
                .is_some_and(|rule| !rule.scripts.is_empty());
            acts.extend(has_sequel.then(|| Act::on(Verb::Leave, &item.thing)));
        }
        let reach = turn.reach();
        for rule in turn.rules().filter(|rule| !rule.scripts.is_empty()) {
            if rule.guard.condition.as_ref().is_none_or(|condition| turn.holds(condition)) {
                let triggers = rule.on.iter().filter(|trigger| !trigger.verb.follows_an_act());
                let deeds: Vec<_> = triggers.flat_map(|trigger| turn.deeds_for(trigger, &reach)).collect();
                let answers = |turn: &mut Turn, deed: &VerbAction| {
                    turn.rule_for(deed).is_some_and(|found| std::ptr::eq(found, rule))
                };
                let mut weak = self.turn(self.novice, world);
                acts.extend(
                    deeds.into_iter().find(|deed| answers(&mut turn, deed) || answers(&mut weak, deed)).map(Act::Do),
                );
            }
        }
        let quests = world.asked.difference(&world.met).cloned().map(Move::Meet);
        acts.into_iter()
            .map(Move::Act)
            .chain(quests)
            .chain(turn.riddle().map(|item| Move::Solve(item.name.clone())))
            .collect()
    }

    /// Whether a room that could be walked to before cannot be now.
    fn cuts_off(&self, before: &World, after: &World) -> bool {
        let is_a_plain_step =
            after.previous.is_none() && after.values == before.values && after.turned == before.turned;
        let leads_back = || {
            self.turn(self.novice, after).exits().iter().any(|(exit, locked)| !locked && exit.to.name == before.room)
        };
        if after.ending.is_some() || (is_a_plain_step && (after.room == before.room || leads_back())) {
            return false;
        }
        !self.within_walk(before).is_subset(&self.within_walk(after))
    }

    /// The rooms that can be walked to with an empty Pocket, since an item left behind may be what opens an exit.
    fn within_walk(&self, world: &World) -> BTreeSet<&'story Name> {
        let mut turn = self.turn(self.novice, &World { pocket: Vec::new(), ..world.clone() });
        let (mut found, mut frontier) = (BTreeSet::new(), vec![&world.room]);
        while let Some(name) = frontier.pop() {
            if let Some(room) = self.story.room(name).filter(|room| found.insert(&room.name)) {
                frontier.extend(
                    turn.exits_of(room).into_iter().filter(|(_, locked)| !locked).map(|(exit, _)| &exit.to.name),
                );
            }
        }
        found
    }

    fn verdict(&self, past: &BTreeMap<Name, Name>) -> Result<SearchStats, Fault> {
        let ending = |place: &usize| self.states[*place].world.ending;
        let mut frontier: Vec<_> = (0..self.states.len()).filter(|place| ending(place) == Some(Ending::Won)).collect();
        let mut can_win = vec![false; self.states.len()];
        while let Some(place) = frontier.pop() {
            if !std::mem::replace(&mut can_win[place], true) {
                frontier.extend(&self.states[place].sources);
            }
        }
        match (0..self.states.len()).find(|place| !can_win[*place] && ending(place).is_none()) {
            Some(place) => Err(self.dead_end(place, past)),
            None => {
                let losses = self.states.iter().filter(|state| state.world.ending == Some(Ending::Lost)).count();
                Ok(SearchStats { states: self.states.len(), losses })
            }
        }
    }

    fn dead_end(&self, place: usize, past: &BTreeMap<Name, Name>) -> Fault {
        let steps =
            std::iter::successors(self.states[place].from.as_ref(), |(from, _)| self.states[*from].from.as_ref());
        let mut path: Vec<_> = (steps.map(|(_, step)| match step {
            Move::Act(act) => act.command(),
            Move::Meet(quest) => english!("fault-step-meet", quest = &**quest),
            Move::Solve(item) => english!("fault-step-solve", item = &**item),
            Move::Without(item, act) => english!("fault-step-without", command = act.command(), item = &**item),
        }))
        .collect();
        path.reverse();
        let room = self.story.room(&self.states[place].world.room);
        let cause = if path.is_empty() {
            english!("fault-never-won")
        } else {
            english!("fault-dead-end", path = path.join("; "))
        };
        let choices = Vec::from_iter(past.iter().map(|(name, chosen)| format!("{name} = {chosen}"))).join(", ");
        let cause =
            if past.is_empty() { cause } else { english!("fault-after-choices", cause = cause, choices = choices) };
        room.map_or(&self.story.origin, |room| &room.origin).fault(cause)
    }
}

/// Ends the turn, and clears details that do not affect winning, so that equivalent states are merged.
fn settle(mut turn: Turn) -> Result<World, Fault> {
    turn.close();
    for item in turn.items_here() {
        let deed = VerbAction::on(Verb::Pickup, &item.thing);
        let is_loose = item.can_be_carried() && item.weight.is_some() && !item.need_input;
        if is_loose && turn.world.ending.is_none() && turn.rule_for(&deed).is_none() {
            turn.attempt(&deed);
        }
    }
    let back = turn.world.previous.clone();
    let leads_back = turn.exits().iter().any(|(exit, is_locked)| !is_locked && Some(&exit.to.name) == back.as_ref());
    turn.faults.into_iter().next().map_or(Ok(()), Err)?;
    let (story, mut world) = (turn.story, turn.world);
    world.previous = back.filter(|_| !leads_back);
    world.dialog = None;
    world.pocket.sort();
    world.values.retain(|name, value| story.values.get(name) != Some(value));
    world.visited.retain(|room| story.watched_rooms.contains(room));
    Ok(world)
}
