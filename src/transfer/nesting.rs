//! Makes subtasks the lines of their topmost task's checklist.

use std::collections::HashMap;

use super::read::too_deep;
use super::{DEPTH_LIMIT, Item};
use crate::error::{Result, excerpt};
use crate::planner::Step;
use crate::text::text;

/// One whose parent is missing, or is its own descendant, is a task itself.
pub(super) fn flatten(items: Vec<Item>) -> Result<Vec<Item>> {
    let by_key: HashMap<_, _> =
        items.iter().enumerate().filter_map(|(at, item)| Some((item.key.as_ref()?, at))).collect();
    let parents: Vec<_> = items.iter().map(|item| by_key.get(item.parent.as_ref()?).copied()).collect();
    let mut children = vec![Vec::new(); items.len()];
    for (child, parent) in parents.iter().enumerate() {
        parent.iter().for_each(|parent| children[*parent].push(child));
    }

    let mut waiting: Vec<_> = items.into_iter().map(Some).collect();
    let roots = (0..waiting.len()).filter(|at| parents[*at].is_none());
    let mut tasks = Vec::new();
    for root in roots.chain(0..parents.len()) {
        let Some(mut task) = waiting[root].take() else { continue };
        let mut below: Vec<_> = children[root].iter().rev().map(|child| (*child, 2)).collect();
        while let Some((at, depth)) = below.pop() {
            let Some(subtask) = waiting[at].take() else { continue };
            if depth > DEPTH_LIMIT {
                return Err(too_deep());
            }
            task.adopt(subtask);
            below.extend(children[at].iter().rev().map(|child| (*child, depth + 1)));
        }
        tasks.push(task);
    }
    Ok(tasks)
}

impl Item {
    fn adopt(&mut self, subtask: Self) {
        let (due, input) = (subtask.due().filter(|due| Some(*due) != self.due()), subtask.input);
        let time = input.due_time.filter(|time| due.is_some() || Some(*time) != self.input.due_time);
        let tags = input.tags.iter().filter(|tag| !self.input.tags.contains(tag)).map(|tag| format!("#{tag}"));
        let alarms = input.alarms.iter().map(|time| format!("{} {}", text!("label-alarm"), time.format("%H:%M")));
        let details: Vec<_> = (due.map(|due| due.to_string()).into_iter())
            .chain(time.map(|time| time.format("%H:%M").to_string()))
            .chain(input.repeat.map(|repeat| repeat.to_string()))
            .chain(alarms.chain(tags))
            .chain(Some(input.notes).filter(|notes| !notes.trim().is_empty()))
            .chain(subtask.extras)
            .collect();
        if !details.is_empty() {
            self.extras.push(format!("{}: {}", excerpt(&input.title), details.join(", ")));
            self.remark(text!("remark-subtask"));
        }
        self.input.checklist.push(Step { text: input.title, done: subtask.is_done });
        self.input.checklist.extend(input.checklist);
    }
}
