//! Founds and joins a party, chooses its ways, and removes a member.

use journal::Journal;
use journal::replica::Wanted;
use journal::store::party::Membership;
use rules::error::{Error, Result};
use rules::party::{Charter, MOST_MEMBERS, PartyRefusal, Roster};
use rules::planner::{AccountId, validate};
use text::message;

use super::exchange::{exchange, forget_if_unused};
use super::keys::{MemberKeys, PartyKeys, ticket_of};
use super::place::PartyPlace;
use super::receiving::{PartyExchanged, change_code};
use crate::files::code::Code;
use crate::places::{Location, is_offline};
use crate::settings::identify;

/// What a QR code's link begins with. The phones' manifests give its scheme to the app.
const LINK: &str = "herosjournal://party/";

pub fn link(code: &Code) -> String {
    format!("{LINK}{code}")
}

/// Takes a code as it is typed, or its link.
///
/// # Errors
/// If it is mistyped.
pub fn read_code(typed: &str) -> Result<Code> {
    typed.trim().trim_start_matches(LINK).parse().map_err(|_| Error::refused(message!("party-bad-code")))
}

pub(super) fn membership(journal: &Journal, account: Option<AccountId>) -> Result<Option<Membership>> {
    journal.read_replica(account, |replica| replica.store().membership())
}

/// This account's id, or else the open one's, if it is free to join.
fn without_party(journal: &mut Journal, account: Option<AccountId>) -> Result<AccountId> {
    let id = identify(journal, account)?.0;
    match membership(journal, account)? {
        Some(own) if PartyKeys::load(journal, &own.party)?.is_some() => Err(PartyRefusal::InAParty.into()),
        // A phone's own backup brings back the journal, and not the keys.
        Some(_) => journal.write_replica(Wanted::Id(id), |replica| replica.store().drop_membership()).map(|()| id),
        None => Ok(id),
    }
}

fn own_party(journal: &Journal) -> Result<(Membership, Roster)> {
    let own = membership(journal, None)?.ok_or(PartyRefusal::NoParty)?;
    journal.read_party(&own.party, |records| records.roster()).map(|roster| (own, roster))
}

/// Exchanges if the place can be reached. What is not sent now goes the next time.
fn exchange_unless_offline(journal: &mut Journal, party: &str) -> Result<()> {
    exchange(journal, party).map(drop).or_else(|error| if is_offline(&error) { Ok(()) } else { Err(error) })
}

/// Makes a party with the open account as its founder, and returns the code to join with. With no place, its members
/// exchange directly.
///
/// # Errors
/// If the account is in a party, the name will not do, or the place cannot be written.
pub fn found(journal: &mut Journal, name: &str, location: Option<Location>) -> Result<Code> {
    let (name, account) = (validate::name(name)?, without_party(journal, None)?);
    location.as_ref().map(try_out).transpose()?;
    let (code, founder) = (Code::random()?, MemberKeys::random()?);
    let (party, ticket) = (founder.id(), ticket_of(&code)?);
    let (join, charter) =
        (founder.join(&party, &code)?, Charter { epoch: 0, name, ticket, kept: Vec::new(), sealed: Vec::new() });
    PartyKeys::change(journal, &party, |keys| {
        (keys.is_nearby_on, keys.location) = (location.is_none(), location);
        keys.members.insert(party.clone(), founder);
        keys.codes.insert(charter.ticket.clone(), code.clone());
    })?;
    journal.write_party(&party, |own| own.join(account, &party, join, Some(charter)).and_then(|()| own.follow()))?;
    exchange_unless_offline(journal, &party).map(|()| code)
}

/// Fails unless a file can be written there.
fn try_out(location: &Location) -> Result<()> {
    let (place, name) = (location.place()?, format!("{}.hjtest", Code::random()?.space()?));
    place.list().and_then(|_| place.write(&name, &[])).and_then(|()| place.remove(&name))
}

/// Makes this account a member of a party whose records are on this device.
fn enrol(journal: &mut Journal, party: &str, account: AccountId, code: &Code) -> Result<()> {
    let (member, ticket) = (MemberKeys::random()?, ticket_of(code)?);
    let (id, join) = (member.id(), member.join(party, code)?);
    PartyKeys::change(journal, party, |keys| _ = keys.members.insert(id.clone(), member))?;
    journal.write_party(party, |party| {
        let roster = party.records.roster()?;
        match roster.charter() {
            _ if roster.charters.iter().all(|charter| charter.ticket != ticket) => Err(PartyRefusal::NotArrived),
            Some(last) if last.ticket != ticket || roster.leader().is_none() => Err(PartyRefusal::CodeEnded),
            _ if roster.present().count() >= MOST_MEMBERS => Err(PartyRefusal::Full),
            _ => Ok(()),
        }?;
        party.join(account, &id, join, None).and_then(|()| party.follow().map(drop))
    })
}

/// Joins with the open account, once `fetch` has brought the party's records. If that fails, nothing of them is kept.
pub fn join_with(
    journal: &mut Journal,
    (party, code): (&str, &Code),
    fetch: impl FnOnce(&mut Journal, &mut PartyKeys) -> Result<()>,
) -> Result<()> {
    let account = without_party(journal, None)?;
    let mut keys = PartyKeys::add_code(journal, party, code)?;
    let joined = fetch(journal, &mut keys).and_then(|()| enrol(journal, party, account, code));
    joined.or_else(|error| forget_if_unused(journal, party, false).and(Err(error)))
}

/// Joins with the open account, through this place or from another account on this device. Returns `false` if it has
/// no place and the party is not here: it may be found nearby.
///
/// # Errors
/// If the account is in a party, the place fails or lacks this one, the code has ended, or the party is full.
pub fn join(journal: &mut Journal, code: &Code, location: Option<Location>) -> Result<bool> {
    let (account, ticket) = (without_party(journal, None)?, ticket_of(code)?);
    let Some(location) = location else {
        for own in journal.memberships()?.into_iter().filter(|own| own.active().is_some()) {
            if PartyKeys::load(journal, &own.party)?.is_some_and(|keys| keys.codes.contains_key(&ticket)) {
                return enrol(journal, &own.party, account, code).map(|()| true);
            }
        }
        return Ok(false);
    };
    let mut place = PartyPlace::list(&location)?;
    let party = place.party_under(code)?;
    join_with(journal, (&party, code), |journal, keys| place.fetch(journal, keys, &mut PartyExchanged::default()))?;
    PartyKeys::change(journal, &party, |keys| keys.location = Some(location))?;
    exchange_past_refusals(journal, &party).map(|()| true)
}

/// A file is refused only once, so the second try fails only for another cause.
fn exchange_past_refusals(journal: &mut Journal, party: &str) -> Result<()> {
    exchange_unless_offline(journal, party).or_else(|_| exchange_unless_offline(journal, party))
}

fn current_code(journal: &Journal, party: &str) -> Result<Code> {
    let (keys, roster) = (PartyKeys::load(journal, party)?, journal.read_party(party, |records| records.roster())?);
    Ok(keys.and_then(|keys| keys.current_code(&roster).cloned()).ok_or(PartyRefusal::NotArrived)?)
}

/// Joins a party that another account on this device is in. `account` is the one that joins, or else the open one.
///
/// # Errors
/// If it is in a party, or this one is full.
pub fn join_here(journal: &mut Journal, party: &str, account: Option<AccountId>) -> Result<()> {
    let (account, code) = (without_party(journal, account)?, current_code(journal, party)?);
    enrol(journal, party, account, &code)
}

/// The code of the open account's party.
///
/// # Errors
/// If it is in none.
pub fn code(journal: &Journal) -> Result<Code> {
    current_code(journal, &own_party(journal)?.0.party)
}

fn end_code(journal: &mut Journal, removed: Option<&str>) -> Result<Code> {
    // So that someone who has only just joined gets the new code too. A refused file must not keep its writer in.
    let party = own_party(journal)?.0.party;
    exchange_past_refusals(journal, &party)?;
    let (own, roster) = own_party(journal)?;
    let leader = roster.leader().ok_or(PartyRefusal::NotArrived)?;
    if leader.id != own.member {
        return Err(PartyRefusal::NotTheFounder { founder: leader.name.clone() }.into());
    }
    let removed = removed.map(|name| roster.named(name)).transpose()?.map(|member| member.id.as_str());
    if removed == Some(&own.member) {
        return Err(PartyRefusal::Oneself.into());
    }
    change_code(journal, &party, identify(journal, None)?.0, removed)?;
    exchange_unless_offline(journal, &party).and_then(|()| code(journal))
}

/// Removes the member with this name, and returns the new code. The others get it by themselves.
///
/// # Errors
/// If the open account does not lead a party, or has no other member of that name.
pub fn remove(journal: &mut Journal, name: &str) -> Result<Code> {
    end_code(journal, Some(name))
}

/// Ends the code, so that nobody else can join with it, and returns the new one.
///
/// # Errors
/// If the open account does not lead a party.
pub fn new_code(journal: &mut Journal) -> Result<Code> {
    end_code(journal, None)
}

/// Chooses where this device leaves and finds the files of the open account's party.
///
/// # Errors
/// If it is in none, or the place cannot be written.
pub fn set_place(journal: &mut Journal, location: Location) -> Result<()> {
    let party = own_party(journal)?.0.party;
    try_out(&location)?;
    PartyKeys::change(journal, &party, |keys| keys.location = Some(location))?;
    exchange_unless_offline(journal, &party)
}

/// # Errors
/// If the open account is in no party.
pub fn set_nearby(journal: &Journal, is_on: bool) -> Result<()> {
    PartyKeys::change(journal, &own_party(journal)?.0.party, |keys| keys.is_nearby_on = is_on).map(drop)
}
