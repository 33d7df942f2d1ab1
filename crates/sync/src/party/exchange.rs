//! One exchange of a party's changes, with each place that this device has for it.

use chrono::Days;
use journal::Journal;
use journal::store::party::Membership;
use rules::error::Result;
use rules::party::Parting;

use super::keys::PartyKeys;
use super::place::PartyPlace;
use super::receiving::{PartyExchanged, prepare};
use crate::places::Location;
use crate::settings::Settings;

/// How long a device goes on trying to say that its member has left.
const DAYS_TO_TELL: Days = Days::new(30);

/// The party's members on this device. If all have gone, those who were: the news of that may still have to travel.
pub(super) fn members_here(journal: &Journal, party: &str) -> Result<Vec<Membership>> {
    let (active, gone): (Vec<_>, Vec<_>) =
        journal.memberships()?.into_iter().filter(|own| own.party == party).partition(|own| own.active().is_some());
    Ok(if active.is_empty() { gone } else { active })
}

/// The party's own place, and then the place of each member who syncs, through which their other devices take part.
pub(super) fn places(journal: &Journal, keys: &PartyKeys) -> Result<Vec<Location>> {
    let mut places = Vec::from_iter(keys.location.clone());
    for own in members_here(journal, &keys.party)? {
        let location = Settings::load(journal, &own.account_uuid)?.and_then(|settings| settings.location);
        places.extend(location.filter(|new| places.iter().all(|known| known.label() != new.label())));
    }
    Ok(places)
}

/// Exchanges once. It is no visit.
///
/// # Errors
/// If a place fails, or a file in one is refused. All that could be read is merged even then.
pub fn exchange(journal: &mut Journal, party: &str) -> Result<PartyExchanged> {
    let Some(mut keys) = PartyKeys::load(journal, party)? else { return Ok(PartyExchanged::default()) };
    let (mut exchanged, mut fetched, mut failure) = (PartyExchanged::default(), Vec::new(), None);
    let places = places(journal, &keys)?;
    let reaches_others = keys.location.is_some() || !places.is_empty() && !keys.is_nearby_on;
    for location in places {
        let fetch = |mut place: PartyPlace| place.fetch(journal, &mut keys, &mut exchanged).map(|()| place);
        match PartyPlace::list(&location).and_then(fetch) {
            Ok(place) => fetched.push(place),
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    for place in fetched {
        failure = failure.or(place.send(journal, &mut keys, &mut exchanged).err());
    }
    prepare(journal, &mut keys, &mut exchanged)?;
    failure.map_or(Ok(()), Err)?;
    forget_if_unused(journal, party, reaches_others).map(|()| exchanged)
}

/// Deletes the party's keys and records once no account here is in it, and the others know. `is_told` says that they
/// have just been sent everything.
pub fn forget_if_unused(journal: &mut Journal, party: &str, is_told: bool) -> Result<()> {
    let own = members_here(journal, party)?;
    if own.iter().any(|own| own.active().is_some()) {
        return Ok(());
    }
    let (roster, today) = (journal.read_party(party, |records| records.roster())?, journal.now()?.at.date_naive());
    let has_just_left = |id: &str| matches!(roster.member(id).and_then(|member| member.gone), Some((Parting::Left, day, _)) if today < day + DAYS_TO_TELL);
    // One who has left on their other device is still present here, until this one has had that to pass on.
    let is_awaited = own.iter().any(|own| own.has_ended && roster.present().any(|member| member.id == own.member));
    if !is_awaited && (is_told || roster.leader().is_none() || !own.iter().any(|own| has_just_left(&own.member))) {
        journal.write_party(party, |party| party.records.forget())?;
        PartyKeys::remove(journal, party)?;
    }
    Ok(())
}
