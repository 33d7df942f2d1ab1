//! Who is in the party, who leads it, and who has gone.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::MOST_MEMBERS;
use super::record::{Body, Card, Charter, Join, MemberId, Record};
use super::refusal::PartyRefusal;
use crate::planner::{search, validate};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parting {
    Left,
    Removed,
    /// Others had taken the last places at the same time.
    TurnedAway,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    /// Unlike any other present member's.
    pub name: String,
    pub card: Option<Card>,
    pub join: Join,
    pub joined_on: NaiveDate,
    pub is_admitted: bool,
    /// How and when they went, with the stamp of the record that says so.
    pub gone: Option<(Parting, NaiveDate, i64)>,
}

impl Member {
    pub fn stays_through(&self, day: NaiveDate) -> bool {
        self.joined_on <= day && self.gone.is_none_or(|(parting, last, _)| parting != Parting::TurnedAway && day < last)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// All who ever joined, the longest-standing first.
    pub members: Vec<Member>,
    /// The charters that the leader of their time signed, oldest first.
    pub charters: Vec<Charter>,
}

fn leave_of<'all>(records: &'all [Record], member: &str) -> Option<(&'all Record, u32, &'all [String])> {
    records.iter().find_map(|record| match &record.body {
        Body::Leave { epoch, charters } if record.author == member => Some((record, *epoch, &charters[..])),
        _ => None,
    })
}

impl Roster {
    /// Takes the records about membership and the cards, in the order of their stamps.
    pub fn of(party: &str, records: &[Record]) -> Self {
        let mut roster = Self::default();
        for epoch in 0.. {
            let leader = if epoch == 0 { Some(party.to_owned()) } else { roster.leader().map(|own| own.id.clone()) };
            if !leader.is_some_and(|leader| roster.follow_charters(records, epoch, &leader)) {
                break;
            }
            roster.follow_joins(records, epoch, party);
            (0..roster.members.len()).for_each(|index| _ = roster.follow_leave(records, index, epoch));
        }
        (0..roster.members.len()).for_each(|index| _ = roster.follow_leave(records, index, u32::MAX));
        for member in roster.members.iter_mut().filter(|member| member.gone.is_none()).skip(MOST_MEMBERS) {
            member.gone = Some((Parting::TurnedAway, member.joined_on, 0));
        }
        roster.give_names(records);
        roster
    }

    /// There are two if the leader removed someone on each of two devices. Returns whether there is any.
    fn follow_charters(&mut self, records: &[Record], epoch: u32, leader: &str) -> bool {
        let (before, owned) = (self.charters.len(), leave_of(records, leader).map(|(.., tickets)| tickets));
        for record in records.iter().filter(|record| record.author == leader) {
            let Body::Charter(charter) = &record.body else { continue };
            if charter.epoch == epoch && owned.is_none_or(|tickets| tickets.contains(&charter.ticket)) {
                for member in self.members.iter_mut().filter(|member| !charter.kept.contains(&member.id)) {
                    member.gone.get_or_insert((Parting::Removed, record.day, record.stamp));
                }
                self.charters.push(charter.clone());
            }
        }
        self.charters.len() > before
    }

    /// Those that the leader has admitted come first, so that nobody gains standing by a false date.
    fn follow_joins(&mut self, records: &[Record], epoch: u32, party: &str) {
        let is_open = |ticket: &str| self.charters.iter().any(|own| own.epoch == epoch && own.ticket == ticket);
        let joins = records.iter().filter_map(|record| match &record.body {
            Body::Join(join) if is_open(&join.ticket) && self.member(&record.author).is_none() => Some((record, join)),
            _ => None,
        });
        let mut waiting: Vec<_> = joins.collect();
        waiting.sort_by_key(|(record, _)| record.author != party);
        while !waiting.is_empty() {
            let leader = self.members.iter().position(|member| member.gone.is_none());
            let by_leader =
                records.iter().filter(|record| leader.is_some_and(|at| self.members[at].id == record.author));
            let admitted = by_leader.into_iter().find_map(|record| match &record.body {
                Body::Admit(id) => Some((waiting.iter().position(|(join, _)| join.author == *id)?, record.day)),
                _ => None,
            });
            if admitted.is_none() && leader.is_some_and(|leader| self.follow_leave(records, leader, epoch)) {
                continue;
            }
            let (record, join) = waiting.remove(admitted.map_or(0, |(index, _)| index));
            if self.member(&record.author).is_none() {
                let (id, is_admitted) = (record.author.clone(), admitted.is_some() || leader.is_none());
                let (name, card, gone) = Default::default();
                // A clock that was ahead would put off the first fight. Nobody joins after they were admitted, or after
                // they admitted another. A day's difference can be the time zones'.
                let admissions = records.iter().filter(|own| own.author == id && matches!(own.body, Body::Admit(_)));
                let seen_on = admissions.map(|own| own.day).chain(admitted.map(|(_, day)| day)).min();
                let joined_on = seen_on.filter(|day| (record.day - *day).num_days() > 1).unwrap_or(record.day);
                self.members.push(Member { id, name, card, join: join.clone(), joined_on, is_admitted, gone });
            }
        }
    }

    /// Returns whether this member left by the end of `epoch`.
    fn follow_leave(&mut self, records: &[Record], index: usize, epoch: u32) -> bool {
        let member = &mut self.members[index];
        let leave = leave_of(records, &member.id).filter(|(_, own, _)| *own <= epoch);
        leave.map(|(record, ..)| member.gone.get_or_insert((Parting::Left, record.day, record.stamp))).is_some()
    }

    fn give_names(&mut self, records: &[Record]) {
        let mut taken = Vec::new();
        for member in &mut self.members {
            member.card = records.iter().rev().find_map(|record| match &record.body {
                Body::Card(card) if record.author == member.id => Some(card.clone()),
                _ => None,
            });
            let own = member.card.as_ref().map_or("?", |card| &card.name);
            let is_free = |name: &str| member.gone.is_some() || !taken.contains(&search::plain(name));
            member.name = validate::free_name(own, validate::NAME_LIMIT, is_free);
            taken.extend(member.gone.is_none().then(|| search::plain(&member.name)));
        }
    }

    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.gone.is_none())
    }

    /// The founder, or after them the longest-standing member.
    pub fn leader(&self) -> Option<&Member> {
        self.present().next()
    }

    pub fn charter(&self) -> Option<&Charter> {
        self.charters.last()
    }

    pub fn member(&self, id: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn name_of(&self, id: &str) -> String {
        self.member(id).map(|member| member.name.clone()).unwrap_or_default()
    }

    /// The present member with this name, in any case.
    pub fn named(&self, name: &str) -> Result<&Member, PartyRefusal> {
        let wanted = search::plain(name.trim());
        self.present().find(|member| search::plain(&member.name) == wanted).ok_or_else(|| PartyRefusal::NoSuchMember {
            name: name.to_owned(),
            members: self.present().map(|member| member.name.clone()).collect(),
        })
    }

    /// Whether its author has joined, and had not left when it was written.
    pub fn counts(&self, record: &Record) -> bool {
        self.member(&record.author).is_some_and(|member| match member.gone {
            Some((Parting::Left, _, stamp)) => record.stamp <= stamp,
            Some((Parting::TurnedAway, ..)) => false,
            _ => true,
        })
    }

    /// Whether someone who has been removed has the current code. That takes two removals that were made apart.
    pub fn has_code_leaked(&self) -> bool {
        let is_removed =
            |id: &String| self.member(id).is_some_and(|own| matches!(own.gone, Some((Parting::Removed, ..))));
        self.charter().is_some_and(|charter| charter.kept.iter().any(is_removed))
    }
}
