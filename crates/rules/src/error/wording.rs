//! The message shown for each reason that a command can be refused.

use text::Message::{Grouped, Time};
use text::{Message, excerpt, message};

use super::Refusal;
use crate::hero::HeroRefusal;
use crate::hero::camp::CampRefusal;
use crate::hero::camp::layout::MOST_PIECES;
use crate::party::{self, PartyRefusal};
use crate::planner::repeat::RepeatError;
use crate::planner::validate::{self, Invalid};

pub trait Explain {
    /// One sentence that names the cause.
    fn explain(&self) -> Message;
}

/// The message with the id `{family}-{id}`, such as `item-bread`.
fn named(family: &str, id: &str) -> Message {
    message!(format!("{family}-{id}"))
}

fn too_long(id: &str, length: &usize, limit: usize) -> Message {
    message!(id, length = Grouped(*length), limit = Grouped(limit))
}

impl Explain for Invalid {
    fn explain(&self) -> Message {
        match self {
            Self::EmptyTitle => message!("error-empty-title"),
            Self::LongTitle(length) => too_long("error-long-title", length, validate::TITLE_LIMIT),
            Self::LongNotes(length) => too_long("error-long-notes", length, validate::NOTES_LIMIT),
            Self::EmptyName => message!("error-empty-name"),
            Self::LongName(length) => too_long("error-long-name", length, validate::NAME_LIMIT),
            Self::Email(typed) => message!("error-email", typed = excerpt(typed)),
            Self::Date(typed) => message!("error-date", typed = excerpt(typed)),
            Self::Time(typed) => message!("error-time", typed = excerpt(typed)),
            Self::Untrainable(attribute) => {
                message!("error-untrainable", attribute = named("attribute", attribute.name()))
            }
            Self::AlarmWithoutDate => message!("error-alarm-without-date"),
            Self::ManyAlarms(count) => too_long("error-many-alarms", count, validate::ALARM_LIMIT),
            Self::SameAlarmTwice(time) => message!("error-same-alarm", time = Time(*time)),
            Self::HabitWithoutStart => message!("error-habit-without-start"),
            Self::Repeat(fault) => fault.explain(),
            Self::TimedTally => message!("error-timed-tally"),
            Self::TargetWithoutHabit => message!("error-target-without-habit"),
            Self::Amount(typed) => message!("error-amount", typed = excerpt(typed)),
            Self::LongUnit(length) => too_long("error-long-unit", length, validate::NAME_LIMIT),
            Self::LongStep(length) => too_long("error-long-step", length, validate::TITLE_LIMIT),
            Self::ManySteps(count) => too_long("error-many-steps", count, validate::STEP_LIMIT),
            Self::LongTag(length) => too_long("error-long-tag", length, validate::TAG_LENGTH_LIMIT),
            Self::ManyTags(count) => too_long("error-many-tags", count, validate::TAG_LIMIT),
            Self::ManyLines(count) => too_long("error-many-lines", count, validate::LINE_LIMIT),
            Self::LongListName(length) => too_long("error-long-name", length, validate::TAG_LENGTH_LIMIT),
            Self::ManyLists => message!("error-many-lists", limit = Grouped(validate::LIST_LIMIT)),
            Self::Priority(typed) => message!("error-priority", typed = excerpt(typed)),
            Self::Reminder(typed) => message!("error-reminder", typed = excerpt(typed)),
            Self::ManyReminders(count) => too_long("error-many-reminders", count, validate::REMINDER_LIMIT),
            Self::EarlyReminder => message!("error-early-reminder"),
            Self::ReminderWithoutDate => message!("error-reminder-without-date"),
            Self::StartAfterDue(start, due) => {
                message!("error-start-after-due", start = Message::Date(*start), due = Message::Date(*due))
            }
            Self::EventWithoutDate => message!("error-event-without-date"),
            Self::LimitWithoutHabit => message!("error-limit-without-habit"),
            Self::Unclear(words, readings) if readings.is_empty() => message!("error-unread", words = excerpt(words)),
            Self::Unclear(words, readings) => {
                let quoted = readings.iter().map(|reading| message!("quoted", words = reading));
                message!("error-unclear", words = excerpt(words), readings = Message::Alternatives(quoted.collect()))
            }
            Self::InLine(line, cause) => message!("error-in-line", line = excerpt(line), cause = cause.explain()),
        }
    }
}

impl Explain for RepeatError {
    fn explain(&self) -> Message {
        match self {
            Self::Unreadable(typed) => message!("error-repeat", typed = excerpt(typed)),
            Self::UnknownPart(part) => message!("error-rule-unknown", part = excerpt(part)),
            Self::BadValue(part) => message!("error-rule-value", part = excerpt(part)),
            Self::PartTwice(name) => message!("error-rule-twice", part = excerpt(name)),
            Self::NoFrequency => message!("error-rule-frequency"),
            Self::TwoEnds => message!("error-rule-two-ends"),
            Self::Misplaced(name) => message!("error-rule-misplaced", part = *name),
            Self::WithinADay => message!("error-repeat-within-a-day"),
            Self::NoSuchDate(day, month) => {
                message!("error-repeat-no-such-date", day = *day, month = message!(format!("month-name-{month}")))
            }
            Self::Never => message!("error-repeat-never"),
            Self::Ended(last) => message!("error-repeat-ended", last = last.to_string()),
            Self::OutOfRange(count, limit) => {
                message!("error-repeat-range", count = Grouped(*count as usize), limit = Grouped(*limit as usize))
            }
        }
    }
}

impl Explain for HeroRefusal {
    fn explain(&self) -> Message {
        match self {
            Self::UnknownId { id } => message!("error-unknown-id", id = excerpt(id)),
            Self::TitleNotEarned => message!("error-not-earned"),
            Self::NotOwned { item } => message!("error-not-owned", item = excerpt(item)),
            Self::NotWorn { item } => message!("error-not-worn", item = excerpt(item)),
            Self::NotForSelling { item } => message!("error-not-for-selling", item = named("item", item)),
            Self::NotFood { item } => message!("error-not-food", item = named("item", item)),
            Self::NotHungry { item } => message!("error-not-hungry", item = named("item", item)),
            Self::NotForSale { item } => message!("error-not-for-sale", item = named("item", item)),
            Self::OwnedAlready { item } => message!("error-owned-already", item = named("item", item)),
            Self::NotGear { item } => message!("error-not-gear", item = named("item", item)),
            Self::ShortOfGold { item, own_title, price, gold } => message!(
                "error-short-of-gold",
                item = own_title.as_deref().map_or_else(|| named("item", item), |title| excerpt(title).into()),
                price = price.floor(),
                gold = gold.floor()
            ),
            Self::SkillLocked { skill } => message!("error-skill-locked", skill = named("skill", skill)),
            Self::SkillPassive { skill } => message!("error-skill-passive", skill = named("skill", skill)),
            Self::SkillNeedsBoss { skill } => message!("error-skill-needs-boss", skill = named("skill", skill)),
            Self::SkillInEffect { skill } => message!("error-skill-in-effect", skill = named("skill", skill)),
            Self::NotHurt { skill } => message!("error-skill-not-hurt", skill = named("skill", skill)),
            Self::ShortOfMana { skill, cost, mana } => {
                message!("error-short-of-mana", skill = named("skill", skill), cost = cost.floor(), mana = mana.floor())
            }
            Self::BossFrozen => message!("error-boss-frozen"),
            Self::BossNotOpen { boss, days } => message!("shelf-not-open", title = named("boss", boss), days = *days),
            Self::InAFight => message!("error-in-a-fight"),
            Self::NoFight => message!("error-no-fight"),
            Self::Camp(refusal) => refusal.explain(),
        }
    }
}

impl Explain for CampRefusal {
    fn explain(&self) -> Message {
        match self {
            Self::NotOffered { thing } => message!("camp-error-not-offered", thing = named("thing", thing)),
            Self::ShortOfGold { thing, price, gold } => {
                message!(
                    "error-short-of-gold",
                    item = named("thing", thing),
                    price = price.floor(),
                    gold = gold.floor()
                )
            }
            Self::ShortOfMaterials { needed, materials } => {
                message!("camp-error-materials", needed = *needed, materials = *materials)
            }
            Self::StillBuilding { thing } => message!("camp-error-still-building", thing = named("thing", thing)),
            Self::NotInTheCamp => message!("camp-error-not-there"),
            Self::Full => message!("camp-error-full", limit = MOST_PIECES),
            Self::NoDuplicates => message!("camp-error-no-duplicates"),
            Self::CannotImprove { item } => message!("camp-error-cannot-improve", item = named("item", item)),
            Self::NoEgg => message!("camp-error-no-egg"),
            Self::NoSuchCompanion => message!("camp-error-no-companion"),
            Self::NoSuchTrip => message!("camp-error-no-trip"),
        }
    }
}

impl Explain for Refusal {
    fn explain(&self) -> Message {
        match self {
            Self::UnknownAccount => message!("error-unknown-account"),
            Self::NameTaken { name } => message!("error-name-taken", name = name),
            Self::UnknownTask { id } => message!("error-unknown-task", id = id.to_string()),
            Self::UnknownReward { id } => message!("error-unknown-id", id = id.to_string()),
            Self::BadPrice { typed } => {
                message!("error-price", typed = excerpt(typed), limit = Grouped(validate::PRICE_LIMIT as usize))
            }
            Self::NotTicked { title, day } => {
                message!("error-not-ticked", title = excerpt(title), day = day.to_string())
            }
            Self::DayToCome { day } => message!("error-day-to-come", day = day.to_string()),
            Self::DayTooOld { day, earliest } => {
                message!("error-day-too-old", day = day.to_string(), earliest = earliest.to_string())
            }
            Self::DayTooNew { day } => message!("error-day-too-new", day = day.to_string()),
            Self::NoteToCome { day } => message!("error-note-to-come", day = day.to_string()),
            Self::Ended { title, last } => message!("error-ended", title = excerpt(title), last = last.to_string()),
            Self::NotBegun { title, day, first } => {
                message!("error-not-begun", title = excerpt(title), day = day.to_string(), first = first.to_string())
            }
            Self::Archived { title } => message!("error-archived", title = excerpt(title)),
            Self::NoTarget { title } => message!("error-no-target", title = excerpt(title)),
            Self::DoneAlready { title } => message!("error-done-already", title = excerpt(title)),
            Self::NotAHabit { title } => message!("error-not-a-habit", title = excerpt(title)),
            Self::NotATally { title } => message!("error-not-a-tally", title = excerpt(title)),
            Self::NotATask { title } => message!("error-postpone-kind", title = excerpt(title)),
            Self::NotDue { title } => message!("error-not-due", title = excerpt(title)),
            Self::NoSuchTime { title, time, times } => message!(
                "error-no-such-time",
                title = excerpt(title),
                time = Time(*time),
                count = times.len(),
                times = Message::list(times.iter().copied().map(Time))
            ),
            Self::NoSuchStep { title, index } => {
                message!("error-no-step", title = excerpt(title), line = index.saturating_add(1))
            }
            Self::UnknownList => message!("error-unknown-list"),
            Self::ListNameTaken { name } => message!("error-list-name-taken", name = excerpt(name)),
            Self::OwnSubtask { title } => message!("error-own-subtask", title = excerpt(title)),
            Self::IsAnEvent { title } => message!("error-is-an-event", title = excerpt(title)),
            Self::LimitOnAPastDay { title } => message!("error-limit-on-a-past-day", title = excerpt(title)),
            Self::NoFreePoints => message!("error-no-free-points"),
            Self::NothingToRefund { attribute } => {
                message!("error-nothing-to-refund", attribute = named("attribute", attribute.name()))
            }
            Self::NothingToTakeBack { item } => message!("error-nothing-to-take-back", item = excerpt(item)),
            Self::NoImportToUndo => message!("import-none-to-undo"),
            Self::NoTrustToUndo => message!("clock-nothing-to-undo"),
            Self::StoryGone => message!("shelf-gone"),
            Self::StoryNotOpen { title, days } => message!("shelf-not-open", title = title, days = *days),
            Self::StoryComesLater { title } => message!("shelf-comes-later", title = title),
            Self::QuestComesFirst { title } => message!("shelf-quest-first", title = title),
            Self::NoSuchQuest => message!("quest-error-unknown"),
            Self::MazeDayOver => message!("maze-day-over"),
            Self::MazeNotFinished => message!("maze-not-finished"),
            Self::NoManaForMaze { mana } => message!("maze-no-mana", mana = *mana),
            Self::NoManaForExpedition { mana } => message!("expedition-no-mana", mana = *mana),
        }
    }
}

impl Explain for PartyRefusal {
    fn explain(&self) -> Message {
        match self {
            Self::NoParty => message!("party-error-none"),
            Self::InAParty => message!("party-error-in-one"),
            Self::Full => message!("party-error-full", limit = party::MOST_MEMBERS),
            Self::NotTheFounder { founder } => message!("party-error-not-founder", name = founder),
            Self::NoSuchMember { name, members } => {
                message!("party-error-no-member", name = excerpt(name), members = members.join(", "))
            }
            Self::Oneself => message!("party-error-oneself"),
            Self::CodeEnded => message!("party-error-code-ended"),
            Self::NotArrived => message!("party-error-not-arrived"),
            Self::ListNotShared => message!("party-error-list-not-shared"),
            Self::ListIsShared { name } => message!("party-error-list-is-shared", name = excerpt(name)),
            Self::ManyLists => message!("party-error-many-lists", limit = party::MOST_LISTS),
            Self::ManyTasks => message!("party-error-many-tasks", limit = Grouped(party::MOST_TASKS)),
            Self::TurnsWithoutRepeat => message!("party-error-turns"),
            Self::ForSomeoneElse { title } => message!("party-error-for-another", title = excerpt(title)),
            Self::TickedByOther { title, name } => {
                message!("party-error-ticked-by", title = excerpt(title), name = name)
            }
            Self::NoGoal => message!("party-error-no-goal"),
            Self::HasAGoal { title } => message!("party-error-has-goal", title = excerpt(title)),
            Self::GoalReached { title } => message!("party-error-goal-reached", title = excerpt(title)),
            Self::GoalNotReached { title, missing } => {
                message!("party-error-goal-short", title = excerpt(title), gold = missing.to_string())
            }
            Self::ShortOfGold { gold } => message!("party-error-gold", gold = gold.floor().to_string()),
        }
    }
}
