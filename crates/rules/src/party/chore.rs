//! A shared task, as its edits and ticks leave it for one member.

use std::collections::BTreeSet;

use chrono::{NaiveDate, NaiveTime};

use super::edits::{Change, When, texts, with_texts};
use super::record::{Body, Deed, MemberId, Record};
use super::roster::Roster;
use crate::hero::{Difficulty, Kind};
use crate::planner::validate::{NOTES_LIMIT, STEP_LIMIT};
use crate::planner::{Assignee, Details, DueDateMove, Priority, Sharing, Task, TaskId, Timing};

#[derive(Clone, Debug)]
pub struct Chore {
    /// With no id, list or parent, since each member has their own.
    pub task: Task,
    /// The shared list's id. `None` once it has been taken away from the party.
    pub list: Option<String>,
    pub parent: Option<String>,
    pub is_deleted: bool,
    pub shared_by: MemberId,
    /// Who put it in its list, or took it away.
    pub filed_by: MemberId,
    /// The stamps of the edits that last changed the notes, and who it is for.
    pub notes_stamp: i64,
    pub given: i64,
    /// The ticks that count for this member: who made each, its day, and the time if it was one dose.
    pub ticks: Vec<(MemberId, NaiveDate, Option<NaiveTime>)>,
    assignee: Assignee,
    giver: MemberId,
    given_on: NaiveDate,
    /// Who last changed its date, repeat or difficulty, and on which day.
    moved: Option<(MemberId, NaiveDate)>,
    first_turn: Option<NaiveDate>,
    accepted: Option<(i64, NaiveDate)>,
    /// The dates that a tick or skip has moved on from, and whether an edit has set the date since.
    passed: BTreeSet<NaiveDate>,
    is_date_chosen: bool,
}

fn blank() -> Details {
    let (title, notes, attribute, timing, alarms, rings_until_answered, tally) = Default::default();
    let (target, checklist, tags, due_time, start, reminders, at_most) = Default::default();
    let (difficulty, priority) = (Difficulty::Medium, Priority::None);
    Details {
        title,
        notes,
        difficulty,
        attribute,
        timing,
        alarms,
        rings_until_answered,
        tally,
        target,
        checklist,
        tags,
        priority,
        due_time,
        start,
        reminders,
        at_most,
    }
}

impl Chore {
    /// Plays one task's records, which are in the order of their stamps. `None` until the first has arrived.
    pub fn of(records: &[Record], roster: &Roster, viewer: &str) -> Option<Self> {
        // What each member did while it was for everyone must not set them apart once it no longer is.
        let common = Self::played(records, roster, viewer, false)?;
        let mut chore = if common.is_for_each() { Self::played(records, roster, viewer, true)? } else { common };
        chore.task.sharing = Some(chore.sharing(roster, viewer));
        Some(chore)
    }

    fn played(records: &[Record], roster: &Roster, viewer: &str, with_own_progress: bool) -> Option<Self> {
        let mut chore = None;
        for record in records.iter().filter(|record| roster.counts(record)) {
            match (&record.body, &mut chore) {
                (Body::Edit { task, is_new: true, .. }, _) => chore = Some(Self::begun_by(record, task)),
                (Body::Accept { given, from, .. }, Some(chore)) if record.author == viewer => {
                    chore.accepted = Some((*given, *from));
                }
                _ => {}
            }
            chore.iter_mut().for_each(|chore| chore.follow(record, with_own_progress && record.author == viewer));
        }
        chore
    }

    fn begun_by(record: &Record, id: &str) -> Self {
        let (list, parent, is_deleted, ticks, assignee, first_turn, accepted, passed) = Default::default();
        let ([shared_by, filed_by, giver], stamp) = ([(); 3].map(|()| record.author.clone()), record.stamp);
        Self {
            task: Task::new(TaskId(0), id.to_owned(), blank(), record.day, false),
            list,
            parent,
            is_deleted,
            shared_by,
            filed_by,
            given: stamp,
            ticks,
            assignee,
            giver,
            given_on: record.day,
            moved: None,
            first_turn,
            accepted,
            notes_stamp: stamp,
            passed,
            is_date_chosen: true,
        }
    }

    /// Whether each member has their own ticks, steps and date. Nobody can count another's coffees for them.
    fn is_for_each(&self) -> bool {
        self.assignee == Assignee::Everyone || self.task.kind() == Kind::Tally || self.task.is_limit()
    }

    fn follow(&mut self, record: &Record, is_own: bool) {
        match &record.body {
            Body::Edit { is_new, changes, .. } => {
                let (old, was_given) = (self.task.details.timing.schedule.clone(), self.given);
                let stakes = |details: &Details| (details.timing.due, details.difficulty);
                let old_stakes = stakes(&self.task.details);
                changes.iter().for_each(|change| self.change(change.clone(), record, is_own));
                if !is_new && (stakes(&self.task.details) != old_stakes || self.task.details.timing.schedule != old) {
                    self.moved = Some((record.author.clone(), record.day));
                }
                if *is_new || self.given != was_given || self.task.details.timing.schedule != old {
                    self.first_turn = self.task.due(record.day);
                }
            }
            Body::Tick { deeds, rounds, .. } if is_own || !self.is_for_each() => {
                deeds.iter().for_each(|deed| self.deed(*deed, record, *rounds));
            }
            _ => {}
        }
    }

    fn change(&mut self, change: Change, record: &Record, is_own: bool) {
        let shares_steps = is_own || !self.is_for_each();
        let details = &mut self.task.details;
        match change {
            Change::List(list) => (self.list, self.filed_by) = (list, record.author.clone()),
            Change::Parent(parent) => self.parent = parent,
            Change::For(assignee) => {
                (self.assignee, self.giver, self.given) = (assignee, record.author.clone(), record.stamp);
                self.given_on = record.day;
            }
            Change::Deleted(is_deleted) => self.is_deleted = is_deleted,
            Change::Archived(archived) => self.task.archived = archived,
            Change::Title(title) => details.title = title,
            Change::Difficulty(difficulty) => details.difficulty = difficulty,
            Change::Attribute(attribute) => details.attribute = attribute,
            Change::Priority(priority) => details.priority = priority,
            Change::Tags(tags) => details.tags = tags,
            Change::Notes(notes, seen) => {
                let is_apart = seen != self.notes_stamp && !details.notes.is_empty();
                details.notes = if is_apart { both_notes(&details.notes, notes) } else { notes };
                self.notes_stamp = record.stamp;
            }
            Change::Steps(was, mut now) => {
                let current = texts(&details.checklist);
                now.retain(|text| current.contains(text) || !was.contains(text));
                let added: Vec<_> =
                    current.into_iter().filter(|text| !was.contains(text) && !now.contains(text)).collect();
                now.extend(added);
                now.truncate(STEP_LIMIT);
                details.checklist = with_texts(&details.checklist, &now);
            }
            Change::StepDone(text, copy, done_on) => {
                let step = details.checklist.iter_mut().filter(|step| step.text == text).nth(copy);
                step.filter(|_| shares_steps).into_iter().for_each(|step| step.done_on = done_on);
            }
            Change::When(when, was_due) => self.set_when(*when, was_due, record.day),
        }
    }

    /// An edit that left the date alone, or moved a date that has been ticked meanwhile, does not move it back.
    fn set_when(&mut self, when: When, was_due: Option<NaiveDate>, day: NaiveDate) {
        let old = self.task.details.timing.clone();
        let is_outdated = was_due != old.due && was_due.is_some_and(|due| self.passed.contains(&due));
        let keeps_the_date = when.schedule == old.schedule
            && when.due.is_some() == old.due.is_some()
            && (when.due == was_due || is_outdated);
        when.put_in(&mut self.task.details);
        let timing = &mut self.task.details.timing;
        if keeps_the_date {
            *timing = Timing { is_event: timing.is_event, ..old };
            return;
        }
        if timing.schedule != old.schedule {
            let is_ticked = self.ticks.iter().any(|(_, ticked, time)| *ticked == day && time.is_none());
            self.task.finished_on = (timing.schedule.is_none() && is_ticked).then_some(day);
        }
        self.passed.retain(|date| timing.due.is_some_and(|due| *date < due));
        self.is_date_chosen = true;
    }

    fn deed(&mut self, deed: Deed, record: &Record, rounds: u32) {
        let (day, is_a_task) = (record.day, self.task.kind() == Kind::Task && !self.task.is_event());
        match deed {
            Deed::Dose(time) => self.ticks.push((record.author.clone(), day, Some(time))),
            Deed::Tick(_) => self.ticks.push((record.author.clone(), day, None)),
            Deed::Skip(_) => {}
        }
        match deed {
            Deed::Tick(_) if is_a_task && self.task.details.timing.schedule.is_none() => {
                self.task.finished_on = Some(self.task.finished_on.map_or(day, |other| other.min(day)));
            }
            Deed::Tick(Some(turn)) | Deed::Skip(turn) if is_a_task => self.move_on(turn, day, rounds),
            _ => {}
        }
    }

    /// Two ticks that were made apart for one date move it on once.
    fn move_on(&mut self, turn: DueDateMove, day: NaiveDate, rounds: u32) {
        let (due, is_first) = (self.task.details.timing.due, self.passed.insert(turn.from));
        let is_further = turn.to.is_none() || turn.to > due;
        if due.is_some() && self.task.finished_on.is_none() && (is_first && self.is_date_chosen || is_further) {
            self.task.move_on(turn, day);
            (self.task.details.timing.rounds, self.is_date_chosen) = (rounds, false);
        }
    }

    /// A task for someone who has gone is for anyone, and turns go round those who remain.
    fn sharing(&self, roster: &Roster, viewer: &str) -> Sharing {
        let mut people: Vec<_> = match &self.assignee {
            Assignee::Member(id) => roster.present().filter(|member| member.id == *id).collect(),
            Assignee::Turns => roster.present().collect(),
            Assignee::Anyone | Assignee::Everyone => Vec::new(),
        };
        let giver = people.iter().position(|member| member.id == self.giver);
        people.rotate_left(giver.unwrap_or(0));
        let assignee = match (&self.assignee, people.first()) {
            (Assignee::Member(_), Some(member)) => Assignee::Member(member.name.clone()),
            (Assignee::Member(_), None) => Assignee::Anyone,
            (other, _) => other.clone(),
        };
        let finishers =
            self.ticks.iter().filter(|(member, day, _)| member != viewer && Some(*day) == self.task.finished_on);
        Sharing {
            id: Some(self.task.uuid.clone()),
            first_turn: self.first_turn.filter(|_| assignee == Assignee::Turns),
            assignee,
            own_place: people.iter().position(|member| member.id == viewer),
            people: people.into_iter().map(|member| member.name.clone()).collect(),
            finished_by: finishers.map(|(member, ..)| roster.name_of(member)).collect(),
            was_shared_here: self.shared_by == viewer,
            given_by: (self.giver != viewer).then(|| roster.name_of(&self.giver)),
            accepted_from: self.accepted.filter(|(given, _)| *given == self.given).map(|(_, from)| from),
            spared_on: self.spared_on(roster, viewer),
        }
    }

    /// Another member can bring a task onto this one's Today at 23:55, by an edit or by joining or leaving.
    fn spared_on(&self, roster: &Roster, viewer: &str) -> Vec<NaiveDate> {
        let members = roster.members.iter().filter(|_| self.assignee == Assignee::Turns);
        let recounts = members.flat_map(|member| [Some(member.joined_on), member.gone.map(|(_, day, _)| day)]);
        let moved = self.moved.iter().filter(|(member, _)| member != viewer).map(|(_, day)| *day);
        recounts.flatten().filter(|day| *day > self.given_on).chain(moved).collect()
    }
}

/// `later`, and then the lines that only `earlier` has.
fn both_notes(earlier: &str, later: String) -> String {
    let known: BTreeSet<_> = later.lines().collect();
    let lines: Vec<_> = later.lines().chain(earlier.lines().filter(|line| !known.contains(line))).collect();
    Some(lines.join("\n")).filter(|both| both.chars().count() <= NOTES_LIMIT).unwrap_or(later)
}
