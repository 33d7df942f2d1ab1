//! Pays a member for each of the party's victories, once.

use chrono::NaiveDate;
use rules::error::Result;
use rules::hero::Prize;
use rules::ledger::{Entry, Reward};
use rules::party::bosses::CONTENT;
use rules::party::{Body, DAYS_OF_PACE, Fight, RecordKind, Victories, Victory};
use rules::points::Points;

use super::member::Member;

/// A member who comes back is paid for this many of the latest victories at most.
const VICTORIES_CAUGHT_UP: usize = 60;

impl Member<'_, '_> {
    pub fn victories(&self) -> Result<Victories> {
        Ok(Victories::of(&self.roster, &self.records.claimed_victories()?, self.own.day()))
    }

    pub fn fight(&self, number: usize, began: NaiveDate) -> Result<Fight> {
        let records = self.records.since(&[RecordKind::Day, RecordKind::Cheer], began - DAYS_OF_PACE)?;
        Ok(Fight::of(number as u32, began, &self.roster, &records, self.own.day()))
    }

    fn source(&self, number: usize) -> String {
        format!("party/{}/{number}", self.records.party)
    }

    pub fn is_paid_for(&self, number: usize) -> Result<bool> {
        self.own.store.has_paid(&self.source(number))
    }

    fn claim(&self, number: usize) -> Result<Option<Body>> {
        Ok(self.own_like(self.own.day(), Body::Forfeit(number as u32))?.map(|record| record.body))
    }

    /// The latest fight, if this member's own tick ended it and the strikes still add up to that.
    pub fn fight_ended_here(&self) -> Result<Option<(usize, NaiveDate)>> {
        let Some((number, (began, _))) = self.victories()?.days.into_iter().enumerate().next_back() else {
            return Ok(None);
        };
        let ended_it = matches!(self.claim(number)?, Some(Body::Victory(Victory { ended_it: true, .. })));
        Ok((ended_it && self.fight(number, began)?.won_on.is_some()).then_some((number, began)))
    }

    /// Takes back this member's pay for the fight, if the command has undone its end. The others keep theirs.
    pub fn forfeit_if_undone(&self, (number, began): (usize, NaiveDate)) -> Result<()> {
        let (store, source) = (self.own.store, self.source(number));
        let Some(day) = store.day_paid(&source)? else { return Ok(()) };
        if self.fight(number, began)?.won_on.is_none() {
            self.own.spare_from(day)?;
            let rows = store.ledger_rows_between(day, day)?;
            let paid = rows.iter().filter(|row| matches!(&row.entry, Entry::Reward(reward) if reward.source == source));
            paid.into_iter().try_for_each(|row| store.erase(row))?;
            self.own.refold_quietly(day)?;
            self.write(self.own.day(), Body::Forfeit(number as u32))?;
        }
        Ok(())
    }

    /// `is_own_doing` says that this member's command has just changed the strikes.
    pub fn collect_victories(&self, is_own_doing: bool) -> Result<()> {
        let mut victories = self.victories()?;
        for (number, (began, won_on)) in victories.days.iter().enumerate().rev().take(VICTORIES_CAUGHT_UP) {
            if *won_on < self.joined_on() || self.is_paid_for(number)? {
                continue;
            }
            let is_forfeit = matches!(self.claim(number)?, Some(Body::Forfeit(_)));
            if !is_forfeit || self.fight(number, *began)?.won_on.is_some() {
                self.pay(number, *won_on, is_forfeit && is_own_doing)?;
            }
        }
        while let Some(began) = victories.next
            && let Some(won_on) = self.fight(victories.days.len(), began)?.won_on
        {
            self.pay(victories.days.len(), won_on, is_own_doing)?;
            victories.days.push((began, won_on));
            victories.next = won_on.succ_opt();
        }
        Ok(())
    }

    fn pay(&self, number: usize, won_on: NaiveDate, ended_it: bool) -> Result<()> {
        if !matches!(self.claim(number)?, Some(Body::Victory(_))) {
            self.write(won_on, Body::Victory(Victory { number: number as u32, ended_it }))?;
        }
        if won_on < self.joined_on() || self.is_paid_for(number)? {
            return Ok(());
        }
        let prize = Prize { xp: Points::whole(CONTENT.xp), gold: Points::whole(CONTENT.gold), ..Prize::default() };
        self.own.record(self.own.day(), &Entry::Reward(Reward { source: self.source(number), prize }))
    }
}
