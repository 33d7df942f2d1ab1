//! `status --json`. Fields may be added, but never renamed or removed.

use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset, SecondsFormat};
use journal::{TaskView, Today};
use rules::hero::Attribute;
use rules::hero::catalogue::Slot;
use rules::planner::{Assignee, Place, Sharing, TaskId};
use rules::points::Points;
use serde_json::{Map, Value, json};

pub(super) fn status(
    today: &Today,
    tasks: &[TaskView],
    next_alarms: &BTreeMap<TaskId, DateTime<FixedOffset>>,
) -> Value {
    let hero = &today.hero;
    let attributes: Map<_, _> =
        Attribute::ALL.iter().map(|attribute| (attribute.name().to_owned(), hero.points(*attribute).into())).collect();
    json!({
        "day": today.day,
        "doubted_date": today.doubted_date,
        "paused": today.paused_since.is_some(),
        "gentle": today.is_gentle,
        "hero": {
            "name": today.account.name,
            "level": hero.level(),
            "xp": amount(hero.xp()),
            "xp_needed": amount(hero.xp_needed()),
            "health": amount(hero.health()),
            "max_health": amount(hero.max_health()),
            "mana": amount(hero.mana()),
            "max_mana": amount(hero.max_mana()),
            "gold": amount(hero.gold()),
            "free_points": hero.free_points(),
            "points_owed": hero.points_owed(),
            "attributes": attributes,
            "inventory": hero.inventory(),
            "equipped": Slot::ALL.into_iter().filter_map(|slot| Some(&hero.equipped(slot)?.id)).collect::<Vec<_>>(),
            "gold_owed": amount(hero.gold_owed()),
            "mana_owed": amount(hero.mana_owed()),
            "race": hero.looks().race,
            "class": hero.class().name(),
            "achievements": hero.achievements().map(|achievement| &achievement.id).collect::<Vec<_>>(),
            "boss": hero.fight().map(|fight| {
                json!({ "id": fight.terms.boss, "health": amount(fight.health), "max_health": amount(fight.terms.health) })
            }),
        },
        "tasks": self::tasks(tasks, next_alarms),
        "strictness": today.strictness,
        "lists": today.lists.iter().map(|list| json!({ "name": list.name, "colour": list.colour, "archived": list.archived, "shared": list.shared_as.is_some() })).collect::<Vec<_>>(),
    })
}

pub(super) fn tasks(tasks: &[TaskView], next_alarms: &BTreeMap<TaskId, DateTime<FixedOffset>>) -> Value {
    tasks.iter().map(|view| task(view, next_alarms.get(&view.id))).collect()
}

fn task(task: &TaskView, next_alarm: Option<&DateTime<FixedOffset>>) -> Value {
    json!({
        "id": task.id,
        "title": task.title,
        "notes": task.notes,
        "kind": task.kind,
        "difficulty": task.difficulty,
        "attribute": task.attribute,
        "repeat": task.repeat,
        "due": task.due,
        "done": task.done,
        "streak": task.streak,
        "check_ins": task.check_ins,
        "ticks_left": task.ticks_left,
        "alarms": task.alarms.iter().map(|time| time.format("%H:%M").to_string()).collect::<Vec<_>>(),
        "times": task.times.iter().map(|(time, state)| json!({ "time": time.format("%H:%M").to_string(), "state": state })).collect::<Vec<_>>(),
        "until_answered": task.rings_until_answered,
        "next_alarm": next_alarm.map(|at| at.to_rfc3339_opts(SecondsFormat::Secs, false)),
        "checklist": task.checklist,
        "tags": task.tags,
        "skipped": task.skipped,
        "archived": task.place == Place::Archived,
        "flagged": task.flagged,
        "due_time": task.due_time.map(|time| time.format("%H:%M").to_string()),
        "target": task.target.as_ref().map(|target| {
            json!({ "amount": amount(target.amount), "unit": target.unit, "so_far": amount(task.so_far) })
        }),
        "pluses": task.pluses,
        "minuses": task.minuses,
        "uuid": task.uuid,
        "list": task.list,
        "parent": task.parent,
        "start": task.start,
        "priority": task.priority.number(),
        "reminders": task.reminders.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "event": task.event,
        "at_most": task.at_most.as_ref().map(|limit| {
            json!({ "amount": amount(limit.amount), "unit": limit.unit, "so_far": amount(task.so_far) })
        }),
        "days_since": task.days_since,
        "assignee": task.assignee,
        "for": task.sharing.as_ref().filter(|sharing| sharing.id.is_some()).map(|sharing| match sharing.assignee {
            Assignee::Anyone => "anyone",
            Assignee::Everyone => "everyone",
            Assignee::Turns => "turns",
            Assignee::Member(_) => "member",
        }),
        "accepted": task.sharing.iter().all(Sharing::is_accepted),
        "done_by": task.done_by,
    })
}

/// An amount as a JSON number. Dividing hundredths by 100 always prints with at most two decimals.
pub(super) fn amount(points: Points) -> Value {
    match points.hundredths() {
        whole if whole % 100 == 0 => json!(whole / 100),
        hundredths => json!(hundredths as f64 / 100.0),
    }
}
