//! Writes each day's ledger from every device's facts, so that nothing pays or hurts twice.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Datelike, Days, NaiveDate, NaiveTime, TimeDelta, Utc};
use journal::store::sync::RowKind;
use rules::error::Result;
use rules::hero::{Kind, versions};
use rules::ledger::{Entry, Midnight, Skip, Tap, Tick, merge_taps};
use rules::planner::{Task, TaskId};

use super::context::Rebuild;
use super::nights::Nights;
use crate::errors::newer;
use crate::shared::claims::claimed_by;
use crate::shared::facts::{DayFacts, Fact, Mark};
use crate::shared::names::Container;

type Row = (DateTime<Utc>, Entry);

impl Rebuild<'_, '_> {
    /// Keeps the memory small while years are read. Call it after each day.
    pub(super) fn close_old_month(&self, day: NaiveDate) {
        if (day + Days::new(1)).day() == 1 && day + Days::new(62) < self.today {
            self.documents.close(&Container::Day(day));
        }
    }

    /// Returns the first day whose rows changed.
    pub(super) fn days(&mut self, edited: &[TaskId]) -> Result<Option<NaiveDate>> {
        let (mut nights, mut first_changed, today) = (self.nights(edited)?, None, self.today);
        let mut to_count = BTreeSet::from_iter(edited.iter().copied());
        for day in self.first.iter_days().take_while(|day| *day <= today) {
            let (rows, old) = (self.rows_of(day, &mut nights)?, self.store.ledger_rows_between(day, day)?);
            if !old.iter().map(|row| (&row.at, &row.entry)).eq(rows.iter().map(|(at, entry)| (at, entry))) {
                first_changed.get_or_insert(day);
                to_count.extend(
                    old.iter().map(|row| &row.entry).chain(rows.iter().map(|(_, entry)| entry)).filter_map(Entry::task),
                );
                old.iter().try_for_each(|row| self.store.erase(row))?;
                rows.iter().try_for_each(|(at, entry)| self.store.record(day, *at, entry).map(drop))?;
            }
            self.close_old_month(day);
        }
        for task in to_count {
            let extra = self.past(task)?.map_or(0, |past| past.extra_check_ins);
            self.store.set_check_ins(task, extra + self.store.count_days_done(task)?)?;
        }
        Ok(first_changed)
    }

    fn rows_of(&mut self, day: NaiveDate, nights: &mut Nights) -> Result<Vec<Row>> {
        let facts = self.documents.day(day)?;
        let is_worked_out = (self.first_synced_day..self.today).contains(&day);
        let mut midnight = if is_worked_out {
            // A merge never adds a faint, so the hero survives each night on which no device saw one.
            let midnight = Midnight { spared: !facts.has(Mark::Fainted)?, ..nights.midnight(day, self.ids) };
            Some(((day + Days::new(1)).and_time(NaiveTime::MIN).and_utc(), Entry::Midnight(midnight)))
        } else {
            let stored = facts.midnight()?.filter(|_| day < self.today);
            stored.map(|fact| (fact.at, self.ids.local_entry(&fact.entry, &fact.names)))
        };
        let night = match &mut midnight {
            Some((_, Entry::Midnight(midnight))) => {
                midnight.spared |= facts.has(Mark::Spared)?;
                self.ids.order_ties(midnight);
                Some(&*midnight)
            }
            _ => None,
        };

        let mut counted = Vec::<Fact>::new();
        for (key, mut fact) in facts.standing()? {
            fact.entry = self.ids.local_entry(&fact.entry, &fact.names);
            if self.is_first_of_its_kind(&key, &mut fact, day, &counted)?
                && self.follows_its_task(&mut fact, day, night)?
            {
                if let Entry::Slip(slip) = &mut fact.entry {
                    slip.spared |= !fact.is_earlier && !facts.has(Mark::FaintedAt(fact.at))?;
                }
                counted.push(fact);
            }
        }
        let mut rows = self.with_taps_merged(counted, day)?;
        if is_worked_out {
            rows.extend(self.pay_for_limits(&rows, &nights.tasks, day, &facts)?);
        }
        rows.extend(midnight);
        Ok(rows)
    }

    /// Whether it counts, of the things that count once whichever task they are about.
    fn is_first_of_its_kind(&self, key: &str, fact: &mut Fact, day: NaiveDate, counted: &[Fact]) -> Result<bool> {
        let claims =
            claimed_by(&fact.entry).filter(|_| !fact.is_earlier).map(|thing| self.documents.second_claims(&thing));
        let is_second = claims.transpose()?.is_some_and(|claims| claims.iter().any(|(other, _)| other == key));
        Ok(match &mut fact.entry {
            Entry::Tick(tick) => {
                tick.find.take_if(|_| is_second);
                true
            }
            Entry::Rules(version) if *version > versions::VERSION => return Err(newer(version)),
            entry @ (Entry::Visit | Entry::Rules(_)) => {
                fact.is_earlier || counted.iter().all(|other| other.entry != *entry)
            }
            Entry::Reward(reward) => {
                let is_it = |entry: &Entry| matches!(entry, Entry::Reward(other) if other.source == reward.source);
                let paid = self.store.day_paid(&reward.source)?;
                // A later day has paid it so far. That day is worked out after this one.
                if let Some(later) = paid.filter(|paid| *paid > day) {
                    let rows = self.store.ledger_rows_between(later, later)?;
                    rows.iter().filter(|row| is_it(&row.entry)).try_for_each(|row| self.store.erase(row))?;
                }
                paid.is_none_or(|paid| paid >= day) && !counted.iter().any(|other| is_it(&other.entry))
            }
            _ => !is_second,
        })
    }

    /// Gives the fact the worth and the date that its task then had. Returns whether it counts.
    fn follows_its_task(&mut self, fact: &mut Fact, day: NaiveDate, night: Option<&Midnight>) -> Result<bool> {
        let is_finish = matches!(&fact.entry, Entry::Tick(tick) if tick.stakes.kind == Kind::Task);
        let Some(id) = fact.entry.task().filter(|_| is_finish || !fact.is_earlier) else { return Ok(true) };
        let Some(past) = self.past(id)? else { return Ok(true) };
        if is_finish && past.timeline.double_days.contains(&day) {
            return Ok(false);
        }
        if fact.is_earlier {
            return Ok(true);
        }
        let (stakes, made_on) = match &mut fact.entry {
            Entry::Tick(_) | Entry::Skip(Skip { turn: Some(_), .. }) | Entry::StreakCorrection(_)
                if past.timeline.doubles.contains_key(&fact.stamp) =>
            {
                return Ok(false);
            }
            Entry::Tick(Tick { stakes, made_on, turn, .. }) => {
                *turn = past.timeline.turns.get(&fact.stamp).copied().unwrap_or(*turn);
                (stakes, *made_on)
            }
            Entry::Slip(slip) => (&mut slip.stakes, day),
            Entry::Skip(Skip { turn, .. }) => {
                *turn = past.timeline.turns.get(&fact.stamp).copied().flatten().or(*turn);
                return Ok(true);
            }
            _ => return Ok(true),
        };
        let of_that_night = night.filter(|_| made_on > day).and_then(|night| night.stakes_of(id));
        let then = of_that_night.or(past.at(fact.stamp, made_on).map(Task::stakes));
        *stakes = then.filter(|then| then.kind == stakes.kind).unwrap_or(*stakes);
        Ok(true)
    }

    fn with_taps_merged(&mut self, facts: Vec<Fact>, day: NaiveDate) -> Result<Vec<Row>> {
        let mut by_task = BTreeMap::<_, Vec<usize>>::new();
        facts.iter().enumerate().for_each(|(index, fact)| by_task.entry(fact.entry.task()).or_default().push(index));
        let mut rows = Vec::new();
        for (id, own) in by_task {
            let is_shared = own.iter().any(|index| facts[*index].stamp.device != facts[own[0]].stamp.device);
            let past = id.filter(|_| is_shared).map(|id| self.past(id)).transpose()?.flatten();
            let Some((past, task)) = past.and_then(|past| Some((past, past.at_end_of(day)?))) else {
                rows.extend(own.iter().map(|index| (*index, facts[*index].entry.clone())));
                continue;
            };
            let taps = own.iter().map(|index| &facts[*index]).map(|fact| {
                let stakes =
                    past.at(fact.stamp, day).filter(|then| then.kind() == task.kind()).unwrap_or(task).stakes();
                Tap { entry: fact.entry.clone(), added: fact.added.unwrap_or_default(), stakes }
            });
            rows.extend(merge_taps(task, day, taps.collect()).into_iter().map(|(at, entry)| (own[at], entry)));
        }
        rows.sort_by_key(|(index, _)| *index);
        Ok(rows.into_iter().map(|(index, entry)| (facts[index].at, entry)).collect())
    }

    /// The ticks of the limits that were kept on a day with a visit.
    fn pay_for_limits(&self, rows: &[Row], tasks: &[Task], day: NaiveDate, facts: &DayFacts) -> Result<Vec<Row>> {
        let Some((visit, _)) = rows.iter().find(|(_, entry)| *entry == Entry::Visit) else { return Ok(Vec::new()) };
        let mut ticks = Vec::new();
        for task in tasks.iter().filter(|task| task.is_limit() && task.due(day) == Some(day)) {
            let own = || rows.iter().map(|(_, entry)| entry).filter(|entry| entry.task() == Some(task.id));
            let so_far = own()
                .filter_map(|entry| if let Entry::Part(part) = entry { Some(part.so_far) } else { None })
                .next_back();
            let is_kept =
                task.details.at_most.as_ref().is_some_and(|at_most| so_far.unwrap_or_default() <= at_most.amount);
            let is_settled = own().any(|entry| matches!(entry, Entry::Tick(_) | Entry::CheckIn(_) | Entry::Skip(_)));
            let is_unpaid = facts.has(Mark::Unpaid(self.ids.key(RowKind::Task, task.id.0).unwrap_or_default()))?;
            if is_kept && !is_settled && !is_unpaid {
                let tick = Tick::plain(task.id, task.stakes(), day);
                // At a time of its own, so that an undo takes no fact for it.
                ticks.push((*visit + TimeDelta::nanoseconds(1), Entry::Tick(tick)));
            }
        }
        Ok(ticks)
    }
}
