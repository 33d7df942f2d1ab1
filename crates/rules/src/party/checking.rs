//! Checks that a record from another device holds only what the app itself could have written.

use chrono::{NaiveDate, TimeDelta};

use super::MOST_MEMBERS;
use super::edits::{Change, When};
use super::record::{Body, Deed, Record};
use crate::hero::Attribute;
use crate::planner::validate::{self, Invalid, PRICE_LIMIT, STEP_LIMIT, TAG_LIMIT};
use crate::planner::{Assignee, DueDateMove, List, Reminder, Schedule, Start};
use crate::points::Points;

/// The most that one member strikes in a day, and the most misses of theirs that heal a boss in a night.
pub const MOST_STRIKES: Points = Points::whole(2_000);
pub const MOST_MISSES: u32 = 3;
const LONGEST_ID: usize = 128;
const LONGEST_SEALED: usize = 1_000;
const MOST_ITEMS: usize = 10_000;
const LARGEST_COUNT: u32 = 1_000_000;
/// In the year 6000 or so, which leaves room to count on from it.
pub const LATEST_STAMP: i64 = 1 << 57;

fn is_id(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic())
}

fn are_ids(ids: &[String], most: usize) -> bool {
    ids.len() <= most && ids.iter().all(|id| is_id(id))
}

fn are_dates<'all>(dates: impl IntoIterator<Item = &'all NaiveDate>) -> bool {
    dates.into_iter().all(|date| validate::plausible(*date).is_ok())
}

fn is_line(text: &str, check: fn(&str) -> Result<String, Invalid>) -> bool {
    check(text).is_ok() && text.trim() == text && !text.contains(char::is_control)
}

fn is_price(gold: Points) -> bool {
    gold > Points::ZERO && gold <= Points::whole(PRICE_LIMIT.into())
}

fn is_strikes(strikes: Points) -> bool {
    (Points::ZERO..=MOST_STRIKES).contains(&strikes)
}

fn is_move(turn: &DueDateMove) -> bool {
    are_dates([&turn.from].into_iter().chain(&turn.to))
}

impl When {
    fn is_sound(&self) -> bool {
        let Self { schedule, due, target, at_most, alarms, start, reminders, .. } = self;
        let (is_habit, amounts) =
            (schedule.as_ref().is_some_and(|own| !own.stays), target.iter().chain(at_most).count());
        let is_schedule = |own: &Schedule| {
            are_dates([&own.start].into_iter().chain(&own.last))
                && Schedule::new(own.repeat.clone(), own.start, own.stays, own.week_start)
                    .is_ok_and(|new| new.stays == own.stays)
        };
        let is_start = |start: &Start| match start {
            Start::On(date) => are_dates([date]),
            Start::DaysBefore(days) => {
                due.and_then(|due| due.checked_sub_signed(TimeDelta::days((*days).into()))).is_some()
            }
        };
        are_dates(due.iter().chain(&self.put_off_from))
            && schedule.iter().all(is_schedule)
            && start.iter().all(is_start)
            && self.rounds <= LARGEST_COUNT
            && (due.is_some() || schedule.is_none() && !self.is_event && alarms.is_empty())
            && !(self.tally && due.is_some())
            && !(is_habit && self.is_event)
            && amounts <= usize::from(is_habit)
            && target.iter().all(|target| validate::target(target).is_ok_and(|clean| clean == *target))
            && at_most.iter().all(|limit| validate::limit(limit).is_ok_and(|clean| clean == *limit))
            && validate::alarms(alarms).is_ok_and(|clean| clean == *alarms)
            && Reminder::checked(reminders).is_ok()
    }
}

impl Change {
    fn is_sound(&self) -> bool {
        let are_steps =
            |steps: &[String]| steps.len() <= STEP_LIMIT && steps.iter().all(|step| is_line(step, validate::step));
        match self {
            Self::List(id) | Self::Parent(id) => id.as_deref().is_none_or(is_id),
            Self::For(Assignee::Member(id)) => is_id(id),
            Self::For(_) | Self::Deleted(_) | Self::Archived(_) | Self::Difficulty(_) | Self::Priority(_) => true,
            Self::Title(title) => is_line(title, validate::title),
            Self::Notes(notes, _) => validate::notes(notes).is_ok(),
            Self::Attribute(attribute) => attribute.is_none_or(|own| Attribute::TRAINABLE.contains(&own)),
            Self::Tags(tags) => tags.len() <= TAG_LIMIT && tags.iter().all(|tag| is_line(tag, validate::list_name)),
            Self::When(when, was_due) => when.is_sound() && are_dates(was_due),
            Self::Steps(was, now) => are_steps(was) && are_steps(now),
            Self::StepDone(text, _, day) => validate::step(text).is_ok() && are_dates(day),
        }
    }
}

impl Record {
    pub fn is_sound(&self) -> bool {
        let is_deed = |deed: &Deed| match deed {
            Deed::Tick(turn) => turn.iter().all(is_move),
            Deed::Skip(turn) => is_move(turn),
            Deed::Dose(_) => true,
        };
        let has_sound_body = match &self.body {
            Body::Charter(charter) => {
                is_line(&charter.name, validate::name)
                    && is_id(&charter.ticket)
                    && are_ids(&charter.kept, MOST_MEMBERS)
                    && charter.sealed.len() <= MOST_MEMBERS
                    && charter.sealed.iter().all(|sealed| sealed.len() <= LONGEST_SEALED)
            }
            Body::Join(join) => {
                [&join.ticket, &join.proof, &join.sealing_key].iter().all(|id| is_id(id)) && is_strikes(join.pace)
            }
            Body::Admit(member) | Body::Cheer(member) => is_id(member),
            Body::Leave { charters, .. } => are_ids(charters, MOST_ITEMS),
            Body::Card(card) => is_line(&card.name, validate::name) && (1..=100).contains(&card.level),
            Body::Day(total) => is_strikes(total.strikes) && total.missed <= MOST_MISSES,
            Body::List(list) => {
                is_id(&list.id) && is_line(&list.name, validate::list_name) && !List::is_inbox(&list.name)
            }
            Body::Edit { task, is_new, changes } => {
                let has_title = !is_new || changes.iter().any(|change| matches!(change, Change::Title(_)));
                is_id(task) && has_title && changes.len() <= MOST_ITEMS && changes.iter().all(Change::is_sound)
            }
            Body::Tick { task, deeds, rounds } => {
                is_id(task) && *rounds <= LARGEST_COUNT && deeds.len() <= STEP_LIMIT && deeds.iter().all(is_deed)
            }
            Body::Accept { task, from, .. } => is_id(task) && are_dates([from]),
            Body::Victory(_) | Body::Forfeit(_) => true,
            Body::Goal { id, title, price } => is_id(id) && is_line(title, validate::title) && is_price(*price),
            Body::Gift { id, goal, gold } => is_id(id) && is_id(goal) && is_price(*gold),
            Body::GoalEnded { goal, gifts } => is_id(goal) && are_ids(gifts, MOST_ITEMS),
        };
        has_sound_body && is_id(&self.author) && are_dates([&self.day]) && (0..=LATEST_STAMP).contains(&self.stamp)
    }
}
