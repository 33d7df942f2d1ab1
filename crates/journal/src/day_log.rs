//! A summary of each day for the Journal tab: what was done, earned, found and lost.

use chrono::NaiveDate;
use rules::error::{Refusal, Result};
use rules::hero::camp::CampChange;
use rules::hero::{Change, Hero, achievements, catalogue};
use rules::ledger::{Effect, Entry};
use rules::planner::{TaskId, validate};
use rules::points::Points;
use rules::words::{rounded, shown_gain};
use text::{Message, message};

use super::{AccountTransaction, Journal};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DaySummary {
    pub day: NaiveDate,
    pub activities: Vec<TaskActivity>,
    pub events: Vec<Event>,
    pub xp: Points,
    /// The gold earned that day. Spending is not subtracted.
    pub gold: Points,
    /// The XP and gold gained, rounded as the screens showed them.
    pub shown: (i64, i64),
    pub damage: Points,
    pub was_paused: bool,
    /// Whether something was left undone that was too new to hurt.
    pub was_spared: bool,
    pub note: String,
}

/// One kind of thing that happened to one task on one day, such as "done 3 times".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskActivity {
    pub task: TaskId,
    pub title: String,
    pub kind: TaskActivityKind,
    pub times: u32,
    /// XP earned, or health lost.
    pub amount: Points,
    /// The XP gained, rounded as the XP bar showed it.
    pub shown_xp: i64,
    pub streak_lost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TaskActivityKind {
    Done,
    /// Marked as done in a habit's calendar, or imported as done.
    Corrected,
    Skipped,
    Slipped,
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Found(String),
    Level(u32),
    Victory(String),
    Achievement(&'static str),
    StoryWon,
    Bought(String, Points),
    /// One of the user's own rewards, by its title.
    Treat(Message, Points),
    /// The hero fainted and lost this much gold.
    Fainted(Points),
    /// The minutes spent on the task with this title.
    Focused(String, u32),
    /// A thing for the camp, by its id.
    Gained(&'static str),
}

impl DaySummary {
    pub fn count(&self, kinds: &[TaskActivityKind]) -> u32 {
        self.activities.iter().filter(|activity| kinds.contains(&activity.kind)).map(|activity| activity.times).sum()
    }

    pub fn done(&self) -> u32 {
        self.count(&[TaskActivityKind::Done, TaskActivityKind::Corrected])
    }

    fn add_activity(&mut self, task: TaskId, kind: TaskActivityKind, amount: Points, streak_lost: u32) {
        match self.activities.iter_mut().find(|activity| activity.task == task && activity.kind == kind) {
            Some(activity) => (activity.times, activity.amount) = (activity.times + 1, activity.amount + amount),
            None => self.activities.push(TaskActivity {
                task,
                title: String::new(),
                kind,
                times: 1,
                amount,
                shown_xp: 0,
                streak_lost,
            }),
        }
    }

    fn add_focus(&mut self, title: &str, minutes: u32) {
        match self.events.iter_mut().find(|event| matches!(event, Event::Focused(own, _) if own == title)) {
            Some(Event::Focused(_, sum)) => *sum = sum.saturating_add(minutes),
            _ => self.events.push(Event::Focused(title.to_owned(), minutes)),
        }
    }

    fn add_effect(&mut self, entry: &Entry, effect: Effect) {
        match (entry, effect) {
            (Entry::Tick(tick), Effect::Earned(xp)) => {
                self.add_activity(tick.task, TaskActivityKind::Done, xp, 0);
                self.events.extend(tick.find.iter().map(|find| Event::Found(find.item.clone())));
            }
            (Entry::Extra(task), _) => self.add_activity(*task, TaskActivityKind::Done, Points::ZERO, 0),
            (Entry::CheckIn(task), _) => self.add_activity(*task, TaskActivityKind::Corrected, Points::ZERO, 0),
            (Entry::Struck(task), _) => self.activities.retain(|activity| activity.task != *task),
            (Entry::Skip(skip), _) if skip.is_a_tick => {
                self.add_activity(skip.task, TaskActivityKind::Done, Points::ZERO, 0)
            }
            (Entry::Skip(skip), _) => self.add_activity(skip.task, TaskActivityKind::Skipped, Points::ZERO, 0),
            (Entry::Reward(reward), _) => self.events.extend(reward.prize.items.iter().cloned().map(Event::Found)),
            (Entry::Hero(Change::Camp(CampChange::Focused { title, minutes, .. })), _) => {
                self.add_focus(title, *minutes)
            }
            (Entry::Slip(slip), Effect::Lost(damage, faint)) => {
                self.add_activity(slip.task, TaskActivityKind::Slipped, damage, 0);
                self.damage += damage;
                self.events.extend(faint.map(Event::Fainted));
            }
            (Entry::Midnight(midnight), Effect::Night(night)) => {
                self.was_spared = night.misses.iter().any(|miss| midnight.too_new.contains(&miss.task));
                for miss in night.misses.iter().filter(|miss| miss.is_news() && !midnight.too_new.contains(&miss.task))
                {
                    self.damage += miss.damage;
                    if !self
                        .activities
                        .iter()
                        .any(|activity| activity.task == miss.task && activity.kind == TaskActivityKind::Corrected)
                    {
                        self.add_activity(miss.task, TaskActivityKind::Missed, miss.damage, miss.streak_lost);
                    }
                }
                self.events.extend(night.faint.map(Event::Fainted));
            }
            _ => {}
        }
    }

    /// Adds the gold, XP and boss victory that one ledger entry gave the hero.
    fn add_gains(&mut self, entry: &Entry, effect: &Effect, before: &Hero, after: &Hero) {
        let purse = |hero: &Hero| hero.gold() - hero.gold_owed();
        self.gold += (purse(after) - purse(before)).max(Points::ZERO);
        let (xp, gold) = shown_gain(before, after);
        self.shown = (self.shown.0 + xp, self.shown.1 + gold);
        if let (Entry::Tick(tick), Effect::Earned(earned)) = (entry, effect) {
            let own = self
                .activities
                .iter_mut()
                .filter(|activity| activity.task == tick.task && activity.kind == TaskActivityKind::Done);
            own.for_each(|activity| {
                activity.shown_xp += rounded(before.total_xp() + *earned) - rounded(before.total_xp())
            });
        }
        let has_won = after.record().victories() > before.record().victories();
        if let Some(victory) = after.record().last_victory.as_ref().filter(|_| has_won) {
            self.events.push(Event::Victory(victory.boss.clone()));
            self.events.extend(victory.drop.clone().map(Event::Found));
        }
    }

    fn add_growth(&mut self, at_start: &Hero, at_end: &Hero) {
        let (before, after) = (at_start.record(), at_end.record());
        self.xp = at_end.total_xp() - at_start.total_xp();
        self.events.extend(after.stories.difference(&before.stories).map(|_| Event::StoryWon));
        self.events.extend((at_end.level() > at_start.level()).then(|| Event::Level(at_end.level())));
        let earned = achievements::all().iter().filter(|goal| at_end.has_earned(goal) && !at_start.has_earned(goal));
        self.events.extend(earned.map(|achievement| Event::Achievement(&achievement.id)));
        self.events.extend(at_end.camp().gained_since(at_start.camp()).map(|thing| Event::Gained(&thing.id)));
    }
}

impl Journal {
    /// A summary of each day from `first` to `last`, oldest first. Stops at today.
    #[doc(hidden)]
    pub fn day_summaries(&self, first: NaiveDate, last: NaiveDate) -> Result<Vec<DaySummary>> {
        self.read_account(|transaction| transaction.day_summaries(first, last.min(transaction.day())))
    }

    /// The note that the user wrote for this day.
    #[doc(hidden)]
    pub fn note(&self, day: NaiveDate) -> Result<String> {
        self.read_account(|transaction| transaction.store.note(day))
    }
}

impl AccountTransaction<'_> {
    fn day_summaries(&self, first: NaiveDate, last: NaiveDate) -> Result<Vec<DaySummary>> {
        let (start, mut ledger_state) = self.opening(first)?;
        let mut lines = self.store.ledger_rows_between(start, last)?.into_iter().peekable();
        while let Some(line) = lines.next_if(|line| line.day < first) {
            ledger_state.apply(line.day, &line.entry);
        }

        let mut summaries = Vec::new();
        for day in first.iter_days().take_while(|day| *day <= last) {
            let (mut summary, at_start) =
                (DaySummary { day, note: self.store.note(day)?, ..DaySummary::default() }, ledger_state.hero.clone());
            while let Some(line) = lines.next_if(|line| line.day == day) {
                let before = ledger_state.hero.clone();
                let effect = ledger_state.apply(day, &line.entry);
                summary.add_effect(&line.entry, effect.clone());
                summary.add_gains(&line.entry, &effect, &before, &ledger_state.hero);
                if let Entry::Hero(Change::Bought { item, price }) = &line.entry {
                    summary.events.push(self.purchase(item, *price)?);
                }
            }
            summary.was_paused = ledger_state.protection.paused_since.is_some();
            summary.add_growth(&at_start, &ledger_state.hero);
            summary.activities.sort_by_key(|activity| activity.kind);
            for activity in &mut summary.activities {
                activity.title = self.store.title(activity.task)?.unwrap_or_default();
            }
            summaries.push(summary);
        }
        Ok(summaries)
    }

    fn purchase(&self, item: &str, price: Points) -> Result<Event> {
        if catalogue::find(item).is_some() {
            return Ok(Event::Bought(item.to_owned(), price));
        }
        Ok(Event::Treat(
            self.store.title_of_treat(item)?.map_or_else(|| message!("journal-a-treat"), Message::from),
            price,
        ))
    }

    pub fn set_note(&self, day: NaiveDate, note: &str) -> Result<()> {
        if validate::plausible(day)? > self.day() {
            return Err(Refusal::NoteToCome { day }.into());
        }
        self.store.set_note(day, &validate::notes(note)?)
    }
}
