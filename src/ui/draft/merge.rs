//! Updates a draft when its task changes while the edit sheet is open: by a tick, at midnight, or by another program.

use chrono::NaiveDate;
use journal::TaskView;
use rules::hero::Kind;
use rules::planner::Step;

use super::{Draft, ListField};

/// A field that the user has not touched takes the saved value.
fn follow<T: Clone + PartialEq>(own: &mut T, base: &mut T, saved: &T) {
    if own == base {
        own.clone_from(saved);
    }
    base.clone_from(saved);
}

/// What has been added elsewhere to a list that the user has changed too. Saving must not drop it.
fn added_elsewhere<T: Clone + PartialEq>(own: &[T], base: &[T], saved: &[T]) -> Vec<T> {
    saved.iter().filter(|item| own != base && !base.contains(item) && !own.contains(item)).cloned().collect()
}

/// As [`follow`], for a text that is a list of lines or of tags.
fn follow_parts(own: &mut String, base: &mut String, saved: &String, separator: char) {
    let [own_parts, base_parts, saved_parts] =
        [&*own, &*base, saved].map(|text| Vec::from_iter(text.split(separator).map(str::to_owned)));
    for part in added_elsewhere(&own_parts, &base_parts, &saved_parts).into_iter().filter(|part| !part.is_empty()) {
        own.extend((!own.is_empty()).then_some(separator));
        own.push_str(&part);
    }
    follow(own, base, saved);
}

fn keep_additions(own: &mut Vec<ListField>, base: &[ListField], saved: &[ListField]) {
    let added =
        added_elsewhere(&texts(own), &texts(base), &texts(saved)).into_iter().map(str::to_owned).collect::<Vec<_>>();
    let keys = own.iter().chain(base).map(|line| line.key + 1).max().unwrap_or(0)..;
    own.extend(
        saved
            .iter()
            .filter(|line| added.contains(&line.text))
            .zip(keys)
            .map(|(line, key)| ListField { key, ..line.clone() }),
    );
}

fn texts(lines: &[ListField]) -> Vec<&str> {
    lines.iter().map(|line| line.text.as_str()).collect()
}

/// Finds the step with this text. Prefers the one at `index`, since two steps may have the same text.
fn step_named<'list>(steps: &'list [Step], index: usize, text: &str) -> Option<&'list Step> {
    steps.get(index).into_iter().chain(steps).find(|step| step.text == text)
}

impl Draft {
    /// Copies the saved task's values into the tap controls that the user has not changed.
    /// Text fields are merged only on saving, by `laid_over`.
    pub fn follow(&mut self, task: &TaskView, today: NaiveDate) {
        let saved = task.input();
        let (own, base) = (&mut self.input, self.base.get_or_insert_with(|| saved.clone()));
        if (&own.repeat, own.stays, own.tally) == (&base.repeat, base.stays, base.tally) {
            (own.repeat, own.stays, own.tally) = (saved.repeat.clone(), saved.stays, saved.tally);
        }
        (base.repeat, base.stays, base.tally) = (saved.repeat.clone(), saved.stays, saved.tally);
        follow(&mut own.due, &mut base.due, &saved.due);
        follow(&mut own.difficulty, &mut base.difficulty, &saved.difficulty);
        follow(&mut own.attribute, &mut base.attribute, &saved.attribute);
        if own.priority() == base.priority() {
            own.set_priority(saved.priority());
        }
        base.set_priority(saved.priority());
        follow(&mut own.list, &mut base.list, &saved.list);
        follow(&mut own.assignee, &mut base.assignee, &saved.assignee);
        follow(&mut own.parent, &mut base.parent, &saved.parent);
        follow(&mut own.start, &mut base.start, &saved.start);
        follow(&mut own.event, &mut base.event, &saved.event);
        own.reminders.extend(added_elsewhere(&own.reminders, &base.reminders, &saved.reminders));
        follow(&mut own.reminders, &mut base.reminders, &saved.reminders);
        follow(&mut own.rings_until_answered, &mut base.rings_until_answered, &saved.rings_until_answered);

        // On a new day, forget the steps ticked and the amount typed for yesterday.
        if self.day.replace(today).is_some_and(|day| day != today) && task.kind != Kind::Task {
            self.so_far = None;
            for step in &mut self.steps {
                step.done = base.checklist.get(step.key as usize).is_some_and(|first| first.done);
            }
        }
        // A saved step's key is its index.
        for (index, first) in base.checklist.iter_mut().enumerate() {
            let own = self.steps.iter_mut().find(|step| step.key as usize == index);
            if let Some((own, saved)) = own.zip(step_named(&saved.checklist, index, &first.text)) {
                follow(&mut own.done, &mut first.done, &saved.done);
            }
        }
        own.checklist.clone_from(&base.checklist);
    }

    /// Merges the draft with the saved task: fields that the user changed are kept, and the rest come from the task.
    pub(super) fn laid_over(&self, task: &TaskView, today: NaiveDate) -> Self {
        let mut own = self.clone();
        own.follow(task, today);
        let (saved, mut base) = (Self::of(task), Self::new(own.base.clone().unwrap_or_else(|| task.input())));
        follow(&mut own.input.title, &mut base.input.title, &saved.input.title);
        follow_parts(&mut own.input.notes, &mut base.input.notes, &saved.input.notes, '\n');
        follow_parts(&mut own.tags, &mut base.tags, &saved.tags, ',');
        follow(&mut own.target, &mut base.target, &saved.target);
        follow(&mut own.is_limit, &mut base.is_limit, &saved.is_limit);
        follow(&mut own.due_time, &mut base.due_time, &saved.due_time);
        keep_additions(&mut own.alarms, &base.alarms, &saved.alarms);
        keep_additions(&mut own.steps, &base.steps, &saved.steps);
        if texts(&own.alarms) == texts(&base.alarms) {
            own.alarms = saved.alarms;
        }
        if texts(&own.steps) == texts(&base.steps) {
            let ticked = own.checklist();
            let with_own_tick = |(index, step): (usize, ListField)| ListField {
                done: step_named(&ticked, index, &step.text).map_or(step.done, |own| own.done),
                ..step
            };
            own.steps = saved.steps.into_iter().enumerate().map(with_own_tick).collect();
        }
        own
    }

    /// Whether closing the sheet would lose anything.
    pub fn is_changed(&self) -> bool {
        let Some(base) = self.base.clone().map(Self::new) else {
            return !self.input.title.is_empty() || !self.input.notes.is_empty() || !self.steps.is_empty();
        };
        let written =
            |draft: &Self| draft.checklist().into_iter().filter(|step| !step.text.is_empty()).collect::<Vec<_>>();
        self.is_limit != base.is_limit
            || self.new_reminder.is_some()
            || (&self.input, &self.tags, &self.target, &self.due_time, &self.so_far, texts(&self.alarms), written(self))
                != (&base.input, &base.tags, &base.target, &base.due_time, &None, texts(&base.alarms), written(&base))
    }
}
