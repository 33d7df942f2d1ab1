//! Reads the values of arguments.

use chrono::DateTime;
use journal::{Clock, Journal};
use rules::error::{Error, Result};
use rules::planner::{AccountId, Due, TaskId, validate};
use text::{excerpt, message};

pub(super) fn due(typed: &str) -> Result<Due> {
    Ok(match typed.trim().to_lowercase().as_str() {
        "today" => Due::Today,
        "someday" => Due::Someday,
        _ => Due::On(validate::date(typed)?),
    })
}

pub(super) fn on_or_off(typed: &str) -> Result<bool> {
    let read = |typed: &str| ["off", "on"].iter().position(|word| word.eq_ignore_ascii_case(typed.trim()));
    Ok(choice(typed, read, "error-on-or-off")? == 1)
}

pub(super) fn choice<T>(typed: &str, read: impl Fn(&str) -> Option<T>, complaint: &str) -> Result<T> {
    read(typed).ok_or_else(|| Error::refused(message!(complaint, typed = excerpt(typed))))
}

pub(super) fn task_id(typed: &str) -> Result<TaskId> {
    choice(typed, |typed| typed.trim().parse().ok().map(TaskId), "error-id")
}

pub(super) fn clock(now: Option<&str>) -> Result<Clock> {
    let Some(typed) = now else { return Ok(Clock::system()) };
    let start = choice(typed, |typed| DateTime::parse_from_rfc3339(typed.trim()).ok(), "error-now")?;
    Ok(Clock::starting_at(start.to_utc()))
}

#[cfg(feature = "preview")]
pub(super) fn port(typed: &str) -> Result<u16> {
    typed.trim().parse().map_err(|_| Error::refused(message!("error-port", typed = excerpt(typed))))
}

pub(super) fn account(journal: &Journal, name: &str) -> Result<AccountId> {
    let (accounts, wanted) = (journal.accounts()?, name.trim().to_lowercase());
    accounts.iter().find(|account| account.name.to_lowercase() == wanted).map(|account| account.id).ok_or_else(|| {
        let names: Vec<_> = accounts.iter().map(|account| account.name.as_str()).collect();
        Error::refused(message!("cli-no-such-account", name = excerpt(name), names = names.join(", ")))
    })
}
