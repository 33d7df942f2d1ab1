//! Builds everything that the home-screen widgets show, including their text.

mod camp;
mod habit;
mod list;
mod parts;
mod today;

use journal::{Journal, Pin};
use rules::error::{Error, Result};
use rules::hero::Kind;
use rules::hero::camp::Setting;
use serde::Deserialize;
use serde_json::{Value, json};
use text::{message, say};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum WidgetKind {
    Today,
    List,
    Habit,
    Camp,
}

#[derive(Deserialize)]
pub(super) struct Placed {
    kind: WidgetKind,
    pin: Option<Pin>,
}

/// A view for each. One with nothing to show has only a `notice`.
pub(super) fn views(journal: &Journal, placed: &[Placed]) -> Result<Value> {
    let (locale, now, today) = (journal.locale()?, journal.now()?, journal::if_any(journal.today())?);
    let view = |Placed { kind, pin }: &Placed| {
        let Some(today) = &today else { return Ok(json!({ "notice": say!(locale, "widget-no-account") })) };
        let shown = match (kind, pin) {
            (WidgetKind::Today, _) => Some(today::view(today, locale)?),
            (WidgetKind::Camp, _) => Some(camp::view(journal, today, locale)?),
            (WidgetKind::List, Some(pin)) => {
                journal.pinned_list(pin)?.map(|(today, list)| list::view(&today, list, locale))
            }
            (WidgetKind::Habit, Some(pin)) => {
                journal.pinned_habit(pin, habit::DAYS)?.map(|(account, record)| habit::view(account, &record, locale))
            }
            (_, None) => None,
        };
        Ok(shown.unwrap_or_else(|| json!({ "notice": say!(locale, "widget-gone"), "must_choose": true })))
    };
    let new_sky =
        Setting::next_change(now.at, now.zone).filter(|_| placed.iter().any(|one| one.kind == WidgetKind::Camp));
    Ok(
        json!({ "views": placed.iter().map(view).collect::<Result<Vec<_>>>()?, "redraw_at": new_sky.map(|at| at.timestamp_millis()) }),
    )
}

/// What a new widget of this kind can show.
pub(super) fn choices(journal: &Journal, kind: WidgetKind) -> Result<Value> {
    let today = journal::if_any(journal.today())?.ok_or_else(|| Error::refused(message!("widget-no-account")))?;
    let locale = journal.locale()?;
    let (heading, all): (_, Vec<_>) = if kind == WidgetKind::Habit {
        let habits = today.tasks.into_iter().filter(|task| task.kind == Kind::Habit);
        ("widget-choose-habit", habits.map(|habit| (Some(habit.id.0), habit.title)).collect())
    } else {
        let lists = today.lists.into_iter().filter(|list| !list.archived).map(|list| (Some(list.id.0), list.name));
        ("widget-choose-list", lists.chain([(None, say!(locale, "lists-inbox"))]).collect())
    };
    if all.is_empty() {
        return Err(Error::refused(message!("widget-no-habit")));
    }
    let choice = |(id, name)| Ok(json!({ "pin": journal.pin(id)?, "name": name }));
    Ok(json!({ "heading": say!(locale, heading), "choices": all.into_iter().map(choice).collect::<Result<Vec<_>>>()? }))
}
