//! What two devices in one party say on a direct connection.
//!
//! Each says whether the call's code is its current one, and gives a digest of each day's records. Then each in turn
//! sends its records of the days that differ. Under a code that has ended, a device sends only the notice that says so.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use journal::Journal;
use net::channel::Channel;
use rules::error::{Error, Result};
use serde::{Deserialize, Serialize};
use text::message;

use super::swap::{problem, read, write};
use crate::files::code::Code;
use crate::files::envelope;
use crate::party::{self, Bundle, LARGEST_BUNDLE, PartyExchanged, PartyKeys, bundles_of, ticket_of};

/// A call brings this many bundles at most. Any more come with the next.
const MOST_BUNDLES: usize = 64;

#[derive(Serialize, Deserialize)]
struct Greeting {
    /// Empty from someone who is about to join.
    party: String,
    /// `None` if the call's code has ended here.
    days: Option<BTreeMap<NaiveDate, u64>>,
}

impl Greeting {
    fn of_newcomer() -> Self {
        Self { party: String::new(), days: Some(BTreeMap::new()) }
    }
}

/// Takes the other side's bundles.
fn take(
    journal: &mut Journal,
    keys: &mut PartyKeys,
    code: &Code,
    channel: &mut Channel,
    exchanged: &mut PartyExchanged,
) -> Result<()> {
    let mut bundles = Vec::new();
    for _ in 0..read::<usize>(channel)?.min(MOST_BUNDLES) {
        let bundle = Bundle::open(code, &channel.receive(LARGEST_BUNDLE).map_err(problem)?)?;
        let checked = bundle.unwrap_or(Err(party::Flaw::Damaged)).and_then(|bundle| bundle.check(&keys.party));
        bundles.push(checked.map_err(|flaw| Error::refused(message!("party-refused-nearby", cause = flaw.message())))?);
    }
    party::receive(journal, keys, (code, &bundles), exchanged).map(drop)
}

/// Returns what was exchanged, and how far this device's records had come when it began.
pub fn swap(
    journal: &mut Journal,
    party: &str,
    code: &Code,
    channel: &mut Channel,
    is_caller: bool,
) -> Result<(PartyExchanged, i64)> {
    let (mut keys, mut exchanged) = (
        PartyKeys::load(journal, party)?.ok_or_else(|| problem(net::ConnectionProblem::Lost))?,
        PartyExchanged::default(),
    );
    let (roster, ticket) = (party::prepare(journal, &mut keys, &mut exchanged)?, ticket_of(code)?);
    let is_current = roster.charter().is_none() || keys.current_code(&roster) == Some(code);
    let (days, progress) = journal.read_party(party, |records| Ok((records.day_digests()?, records.progress()?)))?;
    let own = Greeting { party: party.into(), days: is_current.then_some(days) };
    let theirs: Greeting = match is_caller {
        true => write(channel, &own).and_then(|()| read(channel))?,
        false => read(channel).and_then(|theirs| write(channel, &own).map(|()| theirs))?,
    };
    let records = journal.read_party(party, |records| match (&own.days, &theirs.days) {
        (_, None) => Ok(Vec::new()),
        (None, _) => party::notice_under(records, &roster, &ticket),
        (Some(own), Some(theirs)) => {
            records.signed_on(&Vec::from_iter(own.keys().copied().filter(|day| own.get(day) != theirs.get(day))))
        }
    })?;
    exchanged.has_sent = !records.is_empty();
    let mut bundles = bundles_of(party, records);
    bundles.truncate(MOST_BUNDLES);
    let give = |channel: &mut Channel| {
        write(channel, &bundles.len())?;
        bundles.iter().try_for_each(|bundle| channel.send(&envelope::seal(code, bundle)?).map_err(problem))
    };
    if is_caller {
        take(journal, &mut keys, code, channel, &mut exchanged)?;
        give(channel).and_then(|()| read::<()>(channel))?;
    } else {
        give(channel)?;
        take(journal, &mut keys, code, channel, &mut exchanged).and_then(|()| write(channel, &()))?;
    }
    let is_told = is_current && theirs.days.is_some() && !theirs.party.is_empty();
    party::forget_if_unused(journal, party, is_told).map(|()| (exchanged, progress))
}

/// Brings the party's records and joins it, with the open account. Returns the party's id.
pub fn as_newcomer(journal: &mut Journal, code: &Code, channel: &mut Channel) -> Result<String> {
    let Greeting { party, .. } = write(channel, &Greeting::of_newcomer()).and_then(|()| read(channel))?;
    party::join_with(journal, (&party, code), |journal, keys| {
        take(journal, keys, code, channel, &mut PartyExchanged::default())?;
        write(channel, &0_usize).and_then(|()| read(channel))
    })?;
    PartyKeys::change(journal, &party, |keys| keys.is_nearby_on = true).map(|_| party)
}
