use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};
use proptest::prelude::*;
use testing::date;
use text::{Locale, message};

use super::bosses::{CONTENT, Momentum, Striker, Twist};
use super::*;
use crate::fixtures::{points, repeating};
use crate::planner::{Assignee, Sharing, TaskInput};
use crate::points::Points;

fn day(number: u64) -> NaiveDate {
    date("2027-03-01") + Days::new(number)
}

fn record(author: &str, number: u64, body: Body) -> Record {
    Record { author: author.into(), stamp: number as i64, day: day(number), body }
}

fn charter(epoch: u32, ticket: &str, kept: &str) -> Body {
    let kept = kept.chars().map(String::from).collect();
    Body::Charter(Charter { epoch, name: "Home".into(), ticket: ticket.into(), kept, sealed: Vec::new() })
}

fn join(ticket: &str) -> Body {
    Body::Join(Join { ticket: ticket.into(), proof: String::new(), sealing_key: String::new(), pace: Points::ZERO })
}

/// Each letter is a member, and "a" is the founder.
fn founded(members: &str) -> Vec<Record> {
    let joins = members.chars().map(|member| record(&member.to_string(), 0, join("first")));
    [record("a", 0, charter(0, "first", ""))].into_iter().chain(joins).collect()
}

fn present(records: &[Record]) -> String {
    Roster::of("a", records).present().map(|member| member.id.as_str()).collect()
}

#[test]
fn standing_goes_by_when_the_founder_saw_a_member_and_not_by_their_own_date() {
    let mut records = founded("abc");
    assert_eq!(present(&records), "abc");
    records.extend([record("b", 1, Body::Admit("b".into())), record("a", 2, Body::Admit("c".into()))]);
    assert_eq!(present(&records), "acb");
}

#[test]
fn a_founder_who_has_left_can_sign_nothing_more() {
    let mut records = founded("abc");
    records.push(record("b", 1, charter(1, "too early", "b")));
    assert_eq!(present(&records), "abc");

    let mut records = founded("abc");
    records.push(record("a", 1, Body::Leave { epoch: 0, charters: vec!["first".into()] }));
    records.extend([record("a", 0, charter(0, "backdated", "")), record("a", 2, charter(1, "late", "a"))]);
    records.push(record("z", 2, join("backdated")));
    assert_eq!(present(&records), "bc");
    records.push(record("b", 3, charter(1, "second", "b")));
    assert_eq!(present(&records), "b");
}

#[test]
fn each_twist_has_its_numbers() {
    let one = |strikes, yesterday, is_cheered| Striker {
        strikes: points(strikes),
        yesterday: points(yesterday),
        is_expected: true,
        is_cheered,
    };
    let (all, some) = ([one(40.0, 5.0, true), one(10.0, 30.0, false)], [one(40.0, 5.0, false), one(0.0, 30.0, true)]);
    let damage = |twist: Twist| {
        let mut momentum = Momentum::default();
        [some, all, all, some].map(|day| twist.damage(&day, &mut momentum).to_string())
    };
    let expected = [
        ["40", "75", "75", "40"],
        ["20", "50", "50", "40"],
        ["40", "70", "70", "40"],
        ["40", "70", "70", "40"],
        ["80", "90", "90", "80"],
        ["40", "57.5", "65", "40"],
    ];
    assert_eq!(Vec::from_iter(CONTENT.bosses.iter().map(|boss| damage(boss.twist))), expected);
}

/// Plays `days` days, in which `strikes` says what each member strikes. Returns how many days each fight took.
fn fights(members: &str, days: u64, strikes: impl Fn(usize, u64) -> i64) -> Vec<i64> {
    let (mut records, mut claimed) = (founded(members), BTreeMap::new());
    let roster = Roster::of("a", &records);
    for number in 0..days {
        for (index, member) in roster.members.iter().enumerate() {
            let total = DayTotal { strikes: Points::whole(strikes(index, number)), ..DayTotal::default() };
            records.push(record(&member.id, number, Body::Day(total)));
        }
        let began = Victories::of(&roster, &claimed, day(number)).next.unwrap();
        let won_on = Fight::of(claimed.len() as u32, began, &roster, &records, day(number)).won_on;
        claimed.extend(won_on.map(|day| (claimed.len() as u32, day)));
    }
    Victories::of(&roster, &claimed, day(days))
        .days
        .iter()
        .map(|(first, last)| (*last - *first).num_days() + 1)
        .collect()
}

#[test]
fn a_member_who_is_away_blocks_no_boss() {
    let lengths = fights("abc", 60, |member, day| if member == 2 && day > 0 { 0 } else { 20 });
    // The first has 525 health. It takes 90, then 40 on each of two days that wait for the third member, and then 60 a day.
    assert_eq!(lengths[0], 9);
    assert!(lengths.len() == 8 && lengths[3..].iter().all(|days| (6..=7).contains(days)), "{lengths:?}");
}

proptest! {
    #![proptest_config(testing::seeded(12))]

    #[test]
    fn a_fight_lasts_about_a_week_at_any_pace(paces in prop::collection::vec(15..300_i64, 2..=8), luck: u64) {
        // Each member's days vary by half, and they miss one in eight.
        let strikes = |member: usize, day: u64| {
            let roll = luck.wrapping_add(day * 8 + member as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
            if roll.is_multiple_of(8) { 0 } else { paces[member] * (50 + roll as i64 / 8 % 100) / 100 }
        };
        let lengths = fights(&"abcdefgh"[..paces.len()], 80, strikes);
        // These members bring no pace, so it is known only after a week.
        let early = (0..lengths.len()).take_while(|count| lengths[..*count].iter().sum::<i64>() < 7).count();
        prop_assert!(lengths.len() > 7 && lengths[early.max(2)..].iter().all(|days| (5..=11).contains(days)), "{lengths:?}");
    }
}

#[test]
fn turns_go_by_dates_weeks_or_rounds() {
    let people = ["a", "b", "c"].map(String::from).to_vec();
    let sharing = Sharing { assignee: Assignee::Turns, people, first_turn: Some(day(0)), ..Sharing::default() };
    let turns = |input: TaskInput, days: &[u64]| {
        let timing = input.check(day(0), chrono::Weekday::Mon).unwrap().timing;
        days.iter().map(|number| sharing.person_on(&timing, Some(day(*number))).unwrap()).collect::<String>()
    };
    assert_eq!(turns(repeating("daily"), &[0, 1, 2, 3, 3_001]), "abcab");
    assert_eq!(turns(repeating("FREQ=WEEKLY;BYDAY=MO,TH"), &[0, 3, 5, 7, 10]), "abbca");
    assert_eq!(turns(repeating("3 times a week"), &[0, 6, 7, 13, 14]), "aabbc");
    assert_eq!(turns(repeating("monthly"), &[0, 31, 61, 92]), "abca");
}

#[test]
fn each_boss_has_its_words() {
    for boss in &CONTENT.bosses {
        let ids = ["", "-greets", "-wavers", "-falls"].map(|line| format!("boss-{}{line}", boss.id));
        for id in ids.into_iter().chain([format!("party-twist-{}", <&str>::from(boss.twist))]) {
            assert!(!Locale::ENGLISH.say(&message!(id.clone(), percent = 50)).contains(&id), "{id}");
        }
    }
}
