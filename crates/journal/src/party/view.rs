//! The party as one member sees it.

use std::collections::BTreeSet;

use chrono::{Datelike, Days, NaiveDate};
use rules::error::Result;
use rules::hero::Outfit;
use rules::party::bosses::{self, PartyBoss};
use rules::party::{Body, DAYS_OF_PACE, Deed, Fight, Goal, MemberId, Parting, Record, RecordKind};
use rules::planner::DAYS_TO_MAKE_UP;
use rules::points::Points;

use super::leaving::PARTING;
use super::member::Member;
use crate::{AccountTransaction, Journal};

const SEEN_CHEERS: &str = "party-cheers";
const SEEN_VICTORIES: &str = "party-victories";
const HAPPENINGS_SHOWN: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyView {
    pub id: String,
    /// Empty until the party's records have reached this device.
    pub name: String,
    /// The longest-standing first, who is the one that leads.
    pub members: Vec<MemberView>,
    /// It begins tomorrow if the last one was won today. `None` until a second member has joined.
    pub fight: Option<Fight>,
    pub victories: usize,
    pub goal: Option<Goal>,
    /// Who has cheered this member, unseen.
    pub cheers: Vec<String>,
    /// The boss of a victory that this member has been paid for, unseen.
    pub new_victory: Option<&'static PartyBoss>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    pub level: u32,
    /// `None` if it has a piece that this version does not know.
    pub outfit: Option<Outfit>,
    pub is_own: bool,
    pub strikes_today: Points,
    /// Shared tasks ticked since the week began.
    pub chores: u32,
    /// Whether this member has cheered them today.
    pub is_cheered: bool,
}

/// What there is to say to an account that is in no party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartyNotices {
    /// Why it is no longer in one, unseen.
    pub parting: Option<Parting>,
    /// It has shared lists, but this device has no key to their party, as after restoring on a new phone.
    pub is_cut_off: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Joined(String),
    Gone(String, Parting),
    /// A member, and the task's title.
    Ticked(String, String),
    Cheered(String, String),
    Won(&'static PartyBoss),
    /// A member, and the reward's title.
    Named(String, String),
    Saved(String, Points),
    Enjoyed(String),
}

impl PartyView {
    pub fn is_leader(&self) -> bool {
        self.members.first().is_some_and(|member| member.is_own)
    }

    pub fn name_of(&self, id: &str) -> Option<&str> {
        self.members.iter().find(|member| member.id == id).map(|member| member.name.as_str())
    }
}

impl Journal {
    /// The open account's party.
    #[doc(hidden)]
    pub fn party(&self) -> Result<Option<PartyView>> {
        self.read_account(|transaction| transaction.party())
    }

    #[doc(hidden)]
    pub fn party_notices(&self) -> Result<PartyNotices> {
        self.read_account(|transaction| transaction.party_notices())
    }

    /// What has happened in the open account's party in the last two weeks, latest first.
    #[doc(hidden)]
    pub fn party_happenings(&self) -> Result<Vec<(NaiveDate, Happening)>> {
        self.read_account(|transaction| Member::of(transaction)?.map_or(Ok(Vec::new()), |member| member.happenings()))
    }
}

impl AccountTransaction<'_> {
    pub(crate) fn party(&self) -> Result<Option<PartyView>> {
        Member::of(self)?.map(|member| member.view()).transpose()
    }

    pub(crate) fn party_notices(&self) -> Result<PartyNotices> {
        let is_cut_off = self.store.membership()?.is_none() && self.has_shared_lists()?;
        Ok(PartyNotices { parting: self.store.draft(PARTING)?, is_cut_off })
    }
}

fn ticks_in(record: &Record) -> u32 {
    let Body::Tick { deeds, .. } = &record.body else { return 0 };
    deeds.iter().filter(|deed| matches!(deed, Deed::Tick(_) | Deed::Dose(_))).count() as u32
}

impl Member<'_, '_> {
    fn view(&self) -> Result<PartyView> {
        let (today, victories) = (self.own.day(), self.victories()?);
        let week = today - Days::new(today.weekday().days_since(self.own.now.week_start).into());
        let (ticks, todays) = (
            self.records.since(&[RecordKind::Tick], week)?,
            self.records.since(&[RecordKind::Day, RecordKind::Cheer], today)?,
        );
        let todays = || todays.iter().filter(|record| record.day == today);
        let members = self.roster.present().map(|member| MemberView {
            id: member.id.clone(),
            name: member.name.clone(),
            level: member.card.as_ref().map_or(1, |card| card.level),
            outfit: member.card.as_ref().map(|card| card.outfit.clone()).filter(Outfit::is_known),
            is_own: member.id == self.id,
            strikes_today: todays()
                .filter(|record| record.author == member.id)
                .filter_map(|record| if let Body::Day(total) = record.body { Some(total.strikes) } else { None })
                .sum(),
            chores: ticks.iter().filter(|record| record.author == member.id && record.day <= today).map(ticks_in).sum(),
            is_cheered: todays()
                .any(|record| record.author == self.id && record.body == Body::Cheer(member.id.clone())),
        });

        let (seen, won) = (self.seen_victories()?, victories.days.len());
        let last = won.checked_sub(1).filter(|_| won > seen);
        let is_paid = last.map(|last| self.is_paid_for(last)).transpose()? == Some(true);
        let seen: Vec<(MemberId, NaiveDate)> = self.own.store.draft(SEEN_CHEERS)?.unwrap_or_default();
        let cheers = self.cheers()?.into_iter().filter(|cheer| !seen.contains(cheer));
        Ok(PartyView {
            id: self.records.party.clone(),
            name: self.roster.charter().map(|charter| charter.name.clone()).unwrap_or_default(),
            members: members.collect(),
            fight: victories.next.map(|began| self.fight(won, began)).transpose()?,
            victories: won,
            goal: self.goals()?.into_iter().find(|goal| goal.ended_on.is_none()),
            cheers: Vec::from_iter(BTreeSet::from_iter(cheers.map(|(from, _)| self.roster.name_of(&from)))),
            new_victory: last.filter(|_| is_paid).map(|last| bosses::of_fight(last as u32)),
        })
    }

    /// Who has cheered this member in the last week, and when.
    fn cheers(&self) -> Result<Vec<(MemberId, NaiveDate)>> {
        let mut cheers = self.records.since(&[RecordKind::Cheer], self.own.day() - DAYS_TO_MAKE_UP)?;
        cheers.retain(|record| record.body == Body::Cheer(self.id.clone()) && self.roster.counts(record));
        Ok(cheers.into_iter().map(|record| (record.author, record.day)).collect())
    }

    pub fn dismiss_cheers(&self) -> Result<()> {
        self.own.store.set_draft(SEEN_CHEERS, Some(self.cheers()?))
    }

    fn seen_victories(&self) -> Result<usize> {
        let seen: Option<(String, usize)> = self.own.store.draft(SEEN_VICTORIES)?;
        Ok(seen.filter(|(party, _)| *party == self.records.party).map_or(0, |(_, count)| count))
    }

    pub fn dismiss_victory(&self) -> Result<()> {
        self.own.store.set_draft(SEEN_VICTORIES, Some((&self.records.party, self.victories()?.days.len())))
    }

    fn happenings(&self) -> Result<Vec<(NaiveDate, Happening)>> {
        let (first, goals, mut all) = (self.own.day() - DAYS_OF_PACE, self.goals()?, Vec::new());
        let kinds = [
            RecordKind::Join,
            RecordKind::Tick,
            RecordKind::Cheer,
            RecordKind::Goal,
            RecordKind::Gift,
            RecordKind::GoalEnded,
        ];
        for record in self.records.since(&kinds, first)?.into_iter().filter(|record| self.roster.counts(record)) {
            let name = self.roster.name_of(&record.author);
            let happening = match &record.body {
                Body::Join(_) => Some(Happening::Joined(name)),
                Body::Tick { task, .. } if ticks_in(&record) > 0 => {
                    self.own.store.task_shared_as(task)?.map(|(task, _)| Happening::Ticked(name, task.details.title))
                }
                Body::Cheer(to) => Some(Happening::Cheered(name, self.roster.name_of(to))),
                Body::Goal { title, .. } => Some(Happening::Named(name, title.clone())),
                Body::Gift { gold, .. } => Some(Happening::Saved(name, *gold)),
                Body::GoalEnded { goal, .. } => goals
                    .iter()
                    .find(|own| own.id == *goal && own.was_enjoyed())
                    .map(|goal| Happening::Enjoyed(goal.title.clone())),
                _ => None,
            };
            all.extend(happening.map(|happening| (record.day, record.stamp, happening)));
        }
        for member in &self.roster.members {
            let gone = member.gone.filter(|(parting, ..)| *parting != Parting::TurnedAway);
            all.extend(gone.map(|(parting, day, stamp)| (day, stamp, Happening::Gone(member.name.clone(), parting))));
        }
        let won = (0..).zip(self.victories()?.days);
        all.extend(won.map(|(number, (_, day))| (day, i64::MAX, Happening::Won(bosses::of_fight(number)))));
        all.retain(|(day, ..)| *day >= first);
        all.sort_by_key(|(day, stamp, _)| (*day, *stamp));
        Ok(all.into_iter().rev().take(HAPPENINGS_SHOWN).map(|(day, _, happening)| (day, happening)).collect())
    }
}
