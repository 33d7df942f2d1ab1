//! A party's fights, worked out from each member's daily total of strikes.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Days, NaiveDate};

use super::bosses::{self, CONTENT, Momentum, PartyBoss, Striker, Twist};
use super::record::{Body, DayTotal, MemberId, Record};
use super::roster::{Member, Roster};
use crate::points::Points;

/// A member's pace is their average over this many days.
pub const DAYS_OF_PACE: Days = Days::new(14);
const DAYS_OF_A_FIGHT: usize = 7;
/// Someone who has not struck for this many days is away, and no twist waits for them.
const DAYS_UNTIL_AWAY: u64 = 2;

/// The fights that some member has been paid for. No later change to the strikes reopens one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Victories {
    /// The first and the last day of each.
    pub days: Vec<(NaiveDate, NaiveDate)>,
    /// The first day of the next. `None` until a second member has joined.
    pub next: Option<NaiveDate>,
}

impl Victories {
    /// `claimed` has, for each fight by its number, the earliest day on which a member saw it won.
    pub fn of(roster: &Roster, claimed: &BTreeMap<u32, NaiveDate>, today: NaiveDate) -> Self {
        let next = roster.members.get(..2).map(|two| two[0].joined_on.max(two[1].joined_on));
        let mut victories = Self { days: Vec::new(), next };
        while let Some((first, day)) = victories.next.zip(claimed.get(&(victories.days.len() as u32)))
            && first.max(*day) <= today
        {
            victories.days.push((first, first.max(*day)));
            victories.next = first.max(*day).succ_opt();
        }
        victories
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub number: u32,
    pub boss: &'static PartyBoss,
    pub began: NaiveDate,
    pub max_health: Points,
    pub health: Points,
    pub won_on: Option<NaiveDate>,
    pub is_shield_up: bool,
    /// The members who are expected today, and have not struck yet.
    pub waits_for: Vec<MemberId>,
}

struct Totals<'all> {
    days: BTreeMap<(&'all str, NaiveDate), DayTotal>,
    cheered: BTreeSet<(&'all str, NaiveDate)>,
}

impl<'all> Totals<'all> {
    fn of(records: &'all [Record]) -> Self {
        let mut totals = Self { days: BTreeMap::new(), cheered: BTreeSet::new() };
        for Record { author, day, body, .. } in records {
            match body {
                Body::Day(total) => _ = totals.days.insert((author, *day), *total),
                Body::Cheer(to) if to != author => _ = totals.cheered.insert((to, *day)),
                _ => {}
            }
        }
        totals
    }

    /// A member's last day does not count, since they bring its total along if they join again that day.
    fn on(&self, member: &Member, day: NaiveDate) -> DayTotal {
        self.days.get(&(&member.id, day)).copied().filter(|_| member.stays_through(day)).unwrap_or_default()
    }

    fn takes_part(&self, member: &Member, day: NaiveDate) -> bool {
        let last = self.days.range((member.id.as_str(), NaiveDate::MIN)..=(&member.id, day)).next_back();
        member.stays_through(day) && !last.is_some_and(|(_, total)| total.is_paused)
    }

    fn striker(&self, member: &Member, day: NaiveDate) -> Striker {
        let before = |days| self.on(member, day - Days::new(days)).strikes;
        let is_new = day < member.joined_on + Days::new(DAYS_UNTIL_AWAY);
        let is_about = is_new || (1..=DAYS_UNTIL_AWAY).any(|days| before(days) > Points::ZERO);
        Striker {
            strikes: before(0),
            yesterday: before(1),
            is_expected: is_about && self.takes_part(member, day),
            is_cheered: self.cheered.contains(&(&member.id, day)),
        }
    }

    /// The member's average on the days before `day`, without paused ones. Their first week is filled up at the pace
    /// that they brought, so that one busy first day does not make the next boss huge.
    fn pace(&self, member: &Member, day: NaiveDate) -> Points {
        let brought = member.join.pace.max(Points::whole(CONTENT.least_pace_of_a_newcomer));
        let strikes_on = |earlier| match earlier < member.joined_on {
            true => (earlier >= day - Days::new(DAYS_OF_A_FIGHT as u64)).then_some(brought),
            false => self.takes_part(member, earlier).then(|| self.on(member, earlier).strikes),
        };
        let days = (day - DAYS_OF_PACE).iter_days().take_while(|earlier| *earlier < day);
        let strikes: Vec<_> = days.filter_map(strikes_on).collect();
        strikes.iter().copied().sum::<Points>().times(1, strikes.len().max(1) as i64)
    }

    /// A week at everyone's pace: halfway between what it does with no help from the twist, and with all its help.
    fn health(&self, twist: Twist, roster: &Roster, began: NaiveDate) -> Points {
        let paces: Vec<_> = roster.members.iter().map(|member| (member, self.pace(member, began))).collect();
        let (mut momentum, mut both) = (Momentum::default(), Points::ZERO);
        for day in began.iter_days().take(DAYS_OF_A_FIGHT) {
            let paces = paces.iter().filter(|(member, pace)| *pace > Points::ZERO && self.takes_part(member, day));
            let best = |(_, pace): &(_, Points)| Striker {
                strikes: *pace,
                yesterday: *pace,
                is_expected: true,
                is_cheered: true,
            };
            let strikers: Vec<_> = paces.map(best).collect();
            both += twist.damage(&strikers, &mut momentum) + strikers.iter().map(|one| one.strikes).sum();
        }
        both.times(1, 2).rounded_down().max(Points::whole(CONTENT.least_health))
    }
}

impl Fight {
    /// `records` has the totals and cheers from [`DAYS_OF_PACE`] before `began` on.
    pub fn of(number: u32, began: NaiveDate, roster: &Roster, records: &[Record], today: NaiveDate) -> Self {
        let (boss, totals, mut momentum) = (bosses::of_fight(number), Totals::of(records), Momentum::default());
        let max_health = totals.health(boss.twist, roster, began);
        let (mut health, mut won_on) = (max_health, None);
        for day in began.iter_days().take_while(|day| *day <= today) {
            let strikers: Vec<_> = roster.members.iter().map(|member| totals.striker(member, day)).collect();
            health -= boss.twist.damage(&strikers, &mut momentum);
            if health <= Points::ZERO {
                (health, won_on) = (Points::ZERO, Some(day));
                break;
            }
            let missed: u32 = roster.members.iter().map(|member| totals.on(member, day).missed).sum();
            health = (health + max_health.percent(CONTENT.heal_percent_per_miss * i64::from(missed))).min(max_health);
        }
        let is_awaited = |member: &&Member| {
            let striker = totals.striker(member, today);
            striker.is_expected && striker.strikes == Points::ZERO
        };
        let waits_for = roster.present().filter(is_awaited).map(|member| member.id.clone()).collect();
        let is_shield_up = matches!(boss.twist, Twist::Shield(_)) && !momentum.is_shield_down;
        Self { number, boss, began, max_health, health, won_on, is_shield_up, waits_for }
    }
}
