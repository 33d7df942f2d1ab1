//! Expeditions to measure. Each function gives `None` only for a fault in our own data, or with no loopback.

use crate::Journal;
use crate::games::TICKS_A_SECOND;
use crate::games::expedition::{Buttons, Calling, Content, Hardship, Place, Role, Run, bot};
use crate::journal::Expedition;
use crate::lobby::Party;
use crate::lobby::rehearsal::{Rehearsal, Weather, member};

const LONGEST_RUN: u32 = 30 * 60 * TICKS_A_SECOND;

/// A fight in one room, in which nobody runs out of health.
#[derive(Clone)]
pub struct Brawl(Run);

impl Brawl {
    /// With enemies of every kind in turn.
    pub fn of(players: usize, enemies: usize) -> Option<Self> {
        let mut run = Run::new(1, Hardship::all().last()?, (0..players).map(member).collect::<Option<_>>()?)?;
        let (room, _) = run.map.rooms().find(|(_, room)| room.template.role == Role::Arena)?;
        run.foes.retain(|foe| foe.room != room);
        let kinds: Vec<_> = Place::all().flat_map(|place| place.enemies.clone()).collect();
        for (number, kind) in (0..).zip(kinds.into_iter().cycle().take(enemies)) {
            let mut foe = run.foe(kind, room.foot_of((9 + number % 12, 14)));
            (foe.max_health, foe.fighter.health) = (u16::MAX, u16::MAX);
            run.foes.push(foe);
        }
        for player in &mut run.players {
            (player.level, player.fighter.health, player.fighter.body.at) = (6, u16::MAX, room.foot_of((15, 14)));
            player.slots = [0, 1, 3].map(|skill| player.known_skills().get(skill).copied());
        }
        Some(Self(run))
    }

    /// Everyone runs to and fro, jumping and using all that they have. Returns how many things happened.
    pub fn tick(&mut self) -> usize {
        let ways = [Buttons::LEFT | Buttons::JUMP, Buttons::RIGHT][self.0.tick as usize / 30 % 2];
        let (buttons, mut events) =
            (Buttons::SKILLS.into_iter().fold(ways | Buttons::ATTACK, |all, one| all | one), Vec::new());
        self.0.step([buttons; 4], &mut events);
        events.len()
    }

    /// For the window to continue.
    pub fn save(self, journal: &mut Journal) -> Option<()> {
        let (id, haul) = ("brawl".into(), self.0.haul(0));
        let saved = Expedition { id, is_for_rewards: false, haul, run: Some(self.0), invite: None };
        journal.begin_expedition(None, saved).ok().map(drop)
    }
}

/// Makes a map with its enemies, and counts them.
pub fn generate(seed: u32) -> Option<usize> {
    Some(Run::new(seed, Hardship::all().last()?, vec![member(0)?])?.foes.len())
}

/// For each difficulty and class, the seconds and the falls of the bot's run on each seed, if it won in half an hour.
pub fn bot_runs(seeds: u32) -> impl Iterator<Item = (String, Vec<Option<(u32, u16)>>)> {
    let pairs = Hardship::all().flat_map(|hardship| (0..).zip(Calling::all()).map(move |class| (hardship, class)));
    pairs.map(move |(hardship, (number, calling))| {
        let play = |seed| {
            let mut run = Run::new(seed, hardship, vec![member(number)?])?;
            bot::play(&mut run, LONGEST_RUN);
            run.is_won().then(|| (run.tick / TICKS_A_SECOND, run.players[0].falls))
        };
        (format!("{hardship:?} {calling:?}"), (1..=seeds).map(play).collect())
    })
}

/// The bytes a second, both ways together, of the busiest guest in a whole run of four.
pub fn traffic() -> Option<usize> {
    let mut all = Rehearsal::of_four(Hardship::all().last()?, Weather::default())?;
    all.play(LONGEST_RUN);
    let seconds = all.host.run().filter(|run| run.is_won())?.tick / TICKS_A_SECOND;
    all.guests.iter().map(|(_, relay)| relay.seen.len() / seconds as usize).max()
}
