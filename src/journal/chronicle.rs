//! The story of some days: what was done, earned, found and lost.

use chrono::NaiveDate;

use super::{Book, Journal};
use crate::error::{Error, Result};
use crate::hero::{Change, Hero, achievements, catalogue};
use crate::ledger::{Effect, Entry};
use crate::planner::{TaskId, typed};
use crate::points::Points;
use crate::text::text;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DayStory {
    pub day: NaiveDate,
    pub deeds: Vec<Deed>,
    pub events: Vec<Event>,
    pub xp: Points,
    /// Earned, whatever was spent.
    pub gold: Points,
    pub damage: Points,
    pub was_paused: bool,
    /// Whether something was left undone that was too new to hurt.
    pub was_spared: bool,
    pub note: String,
}

/// All of one kind that befell one task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deed {
    pub task: TaskId,
    pub title: String,
    pub kind: DeedKind,
    pub times: u32,
    /// XP earned, or health lost.
    pub amount: Points,
    pub streak_lost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DeedKind {
    Done,
    /// Set right in a habit's calendar, or imported.
    Corrected,
    Skipped,
    Slipped,
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Found(String),
    Level(u32),
    Victory(String),
    Achievement(&'static str),
    StoryWon,
    Bought(String, Points),
    /// One of the user's own rewards, with its title unless it has been deleted.
    Treat(Option<String>, Points),
    /// With the gold lost.
    Fainted(Points),
}

impl DayStory {
    pub fn count(&self, kinds: &[DeedKind]) -> u32 {
        self.deeds.iter().filter(|deed| kinds.contains(&deed.kind)).map(|deed| deed.times).sum()
    }

    pub fn done(&self) -> u32 {
        self.count(&[DeedKind::Done, DeedKind::Corrected])
    }

    fn tell(&mut self, task: TaskId, kind: DeedKind, amount: Points, streak_lost: u32) {
        match self.deeds.iter_mut().find(|deed| deed.task == task && deed.kind == kind) {
            Some(deed) => (deed.times, deed.amount) = (deed.times + 1, deed.amount + amount),
            None => self.deeds.push(Deed { task, title: String::new(), kind, times: 1, amount, streak_lost }),
        }
    }

    fn tell_effect(&mut self, entry: &Entry, effect: Effect) {
        match (entry, effect) {
            (Entry::Tick(tick), Effect::Earned(xp)) => {
                self.tell(tick.task, DeedKind::Done, xp, 0);
                self.events.extend(tick.find.iter().map(|find| Event::Found(find.item.clone())));
            }
            (Entry::Extra(task), _) => self.tell(*task, DeedKind::Done, Points::ZERO, 0),
            (Entry::CheckIn(task), _) => self.tell(*task, DeedKind::Corrected, Points::ZERO, 0),
            (Entry::Struck(task), _) => self.deeds.retain(|deed| deed.task != *task),
            (Entry::Skip(skip), _) => self.tell(skip.task, DeedKind::Skipped, Points::ZERO, 0),
            (Entry::Reward(reward), _) => self.events.extend(reward.prize.items.iter().cloned().map(Event::Found)),
            (Entry::Slip(slip), Effect::Lost(damage, faint)) => {
                self.tell(slip.task, DeedKind::Slipped, damage, 0);
                self.damage += damage;
                self.events.extend(faint.map(Event::Fainted));
            }
            (Entry::Midnight(midnight), Effect::Night(night)) => {
                self.was_spared = night.misses.iter().any(|miss| midnight.too_new.contains(&miss.task));
                for miss in night.misses.iter().filter(|miss| miss.is_news() && !midnight.too_new.contains(&miss.task))
                {
                    self.damage += miss.damage;
                    if !self.deeds.iter().any(|deed| deed.task == miss.task && deed.kind == DeedKind::Corrected) {
                        self.tell(miss.task, DeedKind::Missed, miss.damage, miss.streak_lost);
                    }
                }
                self.events.extend(night.faint.map(Event::Fainted));
            }
            _ => {}
        }
    }

    fn tell_growth(&mut self, dawn: &Hero, dusk: &Hero) {
        let (before, after) = (dawn.record(), dusk.record());
        self.xp = dusk.total_xp() - dawn.total_xp();
        let beaten = after.victories.iter().filter(|(boss, times)| before.victories.get(*boss) != Some(times));
        self.events.extend(beaten.map(|(boss, _)| Event::Victory(boss.clone())));
        self.events.extend(after.stories.difference(&before.stories).map(|_| Event::StoryWon));
        self.events.extend((dusk.level() > dawn.level()).then(|| Event::Level(dusk.level())));
        let earned = achievements::all().iter().filter(|goal| dusk.has_earned(goal) && !dawn.has_earned(goal));
        self.events.extend(earned.map(|achievement| Event::Achievement(&achievement.id)));
    }
}

impl Journal {
    /// Every day from the first to the last, up to today, oldest first.
    pub(crate) fn chronicle(&self, first: NaiveDate, last: NaiveDate) -> Result<Vec<DayStory>> {
        self.read_book(|book| book.chronicle(first, last.min(book.day())))
    }

    /// The user's own, for this day.
    #[cfg(feature = "window")]
    pub(crate) fn note(&self, day: NaiveDate) -> Result<String> {
        self.read_book(|book| book.store.note(day))
    }
}

impl Book<'_> {
    fn chronicle(&self, first: NaiveDate, last: NaiveDate) -> Result<Vec<DayStory>> {
        let (start, mut standing) = self.opening(first)?;
        let mut lines = self.store.lines_between(start, last)?.into_iter().peekable();
        while let Some(line) = lines.next_if(|line| line.day < first) {
            standing.apply(line.day, &line.entry);
        }

        let mut stories = Vec::new();
        for day in first.iter_days().take_while(|day| *day <= last) {
            let (mut story, dawn) =
                (DayStory { day, note: self.store.note(day)?, ..DayStory::default() }, standing.hero.clone());
            while let Some(line) = lines.next_if(|line| line.day == day) {
                let purse = |hero: &Hero| hero.gold() - hero.gold_owed();
                let before = purse(&standing.hero);
                story.tell_effect(&line.entry, standing.apply(day, &line.entry));
                story.gold += (purse(&standing.hero) - before).max(Points::ZERO);
                if let Entry::Hero(Change::Bought { item, price }) = &line.entry {
                    story.events.push(self.purchase(item, *price)?);
                }
            }
            story.was_paused = standing.mercy.paused_since.is_some();
            story.tell_growth(&dawn, &standing.hero);
            story.deeds.sort_by_key(|deed| deed.kind);
            for deed in &mut story.deeds {
                deed.title = self.store.title(deed.task)?.unwrap_or_default();
            }
            stories.push(story);
        }
        Ok(stories)
    }

    fn purchase(&self, item: &str, price: Points) -> Result<Event> {
        if catalogue::find(item).is_some() {
            return Ok(Event::Bought(item.to_owned(), price));
        }
        let treat = self.store.treats()?.into_iter().find(|treat| treat.item() == item);
        Ok(Event::Treat(treat.map(|treat| treat.title), price))
    }

    pub fn set_note(&self, day: NaiveDate, note: &str) -> Result<()> {
        if typed::plausible(day)? > self.day() {
            return Err(Error::refused(text!("error-note-to-come", day = day.to_string())));
        }
        self.store.set_note(day, &typed::notes(note)?)
    }
}
