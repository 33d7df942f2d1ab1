//! A Tasks.org backup. It leaves out each value that is the default.

use std::collections::HashMap;

use chrono::{NaiveDateTime, NaiveTime, TimeDelta};
use serde_json::Value;

use super::json::{Lenient, Node};
use crate::error::Result;
use crate::planner::repeat::End;
use crate::text::text;
use crate::transfer::item::When;
use crate::transfer::{Haul, Here, Item, Source};

/// When Tasks.org reminds of a date that has no time.
const USUAL_REMINDER: NaiveTime = NaiveTime::from_hms_opt(18, 0, 0).expect("a real time");

pub(super) fn is_backup(data: &Node) -> bool {
    let tasks = data.get("tasks").filter(Node::is_list);
    tasks.is_some_and(|tasks| {
        let entries = tasks.entries();
        entries.len() == 0 || entries.take(20).any(|entry| entry.get("task").is_some())
    })
}

struct Backup {
    here: Here,
    /// Of lists and tags, by their ids.
    names: HashMap<String, String>,
}

pub(super) fn read(data: &Node, here: Here) -> Result<Haul> {
    let mut names = HashMap::new();
    for (list, id, name) in
        [("caldavCalendars", "uuid", "name"), ("googleTaskLists", "remoteId", "title"), ("tags", "remoteId", "name")]
    {
        names.extend(data.value_of(list).list().iter().map(|entry| (entry[id].words(), entry[name].words())));
    }
    let (mut haul, backup, mut places) = (Haul::new(Source::TasksOrg), Backup { here, names }, Vec::new());
    data.get("tasks").iter().try_for_each(|tasks| {
        tasks.for_each_object(&mut haul, |haul, line, entry| {
            let task = &entry["task"];
            if task["deletionDate"].number() > Some(0.0) {
                return haul.leave_out(line, &task["title"].words(), text!("left-deleted"));
            }
            // One that was never moved stands where its age puts it, in seconds since 2001.
            let by_age = || Some(task["creationDate"].number()? / 1000.0 - 978_307_200.0);
            places.push(task["order"].number().or_else(by_age).unwrap_or(f64::MAX) as i64);
            haul.push(backup.item(line, &entry))
        })
    })?;
    Ok(haul.in_order_of(places))
}

impl Backup {
    fn local(&self, value: &Value) -> Option<NaiveDateTime> {
        self.here.local(value.instant()?)
    }

    /// A time of day is marked by one second past its minute.
    fn when(&self, value: &Value) -> Option<When> {
        let (local, has_time) = (self.local(value)?, value.number()? as i64 % 60_000 > 0);
        Some((local.date(), has_time.then(|| crate::planner::typed::whole_minute(local.time()))))
    }

    fn item(&self, line: usize, entry: &Value) -> Item {
        let task = &entry["task"];
        let mut item = Item::new(line, task["title"].words());
        item.id = task["remoteId"].as_str().filter(|id| !["", "0"].contains(id)).map(|id| format!("tasks.org:{id}"));
        item.input.notes = task["notes"].words();
        entry["comments"].list().iter().for_each(|comment| item.add_note(&comment["message"].words()));
        item.added_on = self.local(&task["creationDate"]).map(|at| at.date());
        if let Some(at) = self.local(&task["completionDate"]) {
            item.finish(Some(at.date()));
        }
        match task["priority"].number().map(|priority| priority as i64) {
            Some(0) => item.input.flagged = true,
            Some(1) => item.keep(&text!("label-priority"), text!("priority-medium")),
            Some(2) => item.keep(&text!("label-priority"), text!("priority-low")),
            _ => {}
        }

        let homes = entry["caldavTasks"].list().iter().chain(entry["google"].list());
        if let Some(home) = homes.into_iter().find(|home| home["deleted"].number().unwrap_or(0.0) == 0.0) {
            let key = |name: &str| Some(home[name].words()).filter(|key| !key.is_empty());
            (item.key, item.parent) = (key("remoteId"), key("remoteParent"));
            item.input.tags.extend(key("calendar").or(key("listId")).and_then(|list| self.names.get(&list)).cloned());
        }
        let tag = |tag: &Value| {
            tag["name"].as_str().map(str::to_owned).or_else(|| self.names.get(tag["tagUid"].as_str()?).cloned())
        };
        item.input.tags.extend(entry["tags"].list().iter().filter_map(tag));
        for place in entry["geofences"].list().iter().chain(entry["locations"].list()).take(1) {
            item.remark(text!("remark-place"));
            item.extras.extend(place["name"].as_str().map(str::to_owned));
        }
        if !entry["attachments"].list().is_empty() {
            item.remark(text!("remark-attachments"));
        }

        let (due, start) = (self.when(&task["dueDate"]), self.when(&task["hideUntil"]));
        match due {
            Some(due) => item.set_due(due),
            None if task["dueDate"].is_null() || task["dueDate"] == 0 => {}
            None => item.keep_unread(&text!("label-due"), task["dueDate"].words()),
        }
        if let Some((start, _)) = start.filter(|start| Some(start.0) != item.due()) {
            item.keep(&text!("label-start"), start);
        }
        self.read_repeat(&mut item, task);
        entry["alarms"].list().iter().for_each(|alarm| self.read_alarm(&mut item, alarm, start, due));
        // Its two bits for "five times" and "nonstop".
        item.input.rings_until_answered = task["ringFlags"].number().is_some_and(|flags| flags as i64 & 0b1_1000 != 0);
        item
    }

    fn read_repeat(&self, item: &mut Item, task: &Value) {
        let rule = task["recurrence"].words();
        let says_nothing =
            |part: &str| part.is_empty() || part.ends_with('=') || ["COUNT=-1", "COUNT=0"].contains(&part);
        let parts: Vec<_> = rule.split(';').filter(|part| !says_nothing(part) && !part.starts_with("FROM=")).collect();
        if parts.is_empty() {
            return;
        }
        item.set_repeat(&parts.join(";"), self.here.today);
        if let Some((repeat, until)) = item.input.repeat.as_mut().zip(self.local(&task["repeatUntil"])) {
            repeat.end = repeat.end.or(Some(End::Until(until.date())));
        }
        if task["repeatFrom"] == 1 || rule.contains("FROM=COMPLETION") {
            item.count_from_done();
        }
    }

    fn read_alarm(&self, item: &mut Item, alarm: &Value, start: Option<When>, due: Option<When>) {
        let after = |when: Option<When>| {
            let (date, time) = when?;
            let offset = TimeDelta::try_milliseconds(alarm["time"].number().unwrap_or(0.0) as i64)?;
            date.and_time(time.unwrap_or(USUAL_REMINDER)).checked_add_signed(offset)
        };
        let at = match alarm["type"].number().unwrap_or(0.0) as i64 {
            0 => self.local(&alarm["time"]),
            1 => after(start),
            // Each task gets a daily reminder for when it is overdue, which here the list itself is.
            2 if alarm["repeat"].number() > Some(0.0) && alarm["time"].number() > Some(0.0) => None,
            2 => after(due),
            3 => return item.remark(text!("remark-random-alarm")),
            _ => None,
        };
        at.into_iter().for_each(|at| item.add_alarm(at));
    }
}
