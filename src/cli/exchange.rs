//! `sync` with no action: one exchange, with the user's other devices and with their party.

use journal::Journal;
use journal::party::PartyWords;
use rules::error::{Error, Result};
use rules::points::Points;
use sync::party::{self, Connected, PartyExchanged};
use sync::{Exchanged, Happened, Status};
use text::message;

use super::nearby;
use super::words::{locale, text};

#[derive(Default)]
struct Results {
    own: Vec<Exchanged>,
    parties: Vec<PartyExchanged>,
}

/// Exchanges by each way that is set up. It fails if a place does, or if there is no place and no device answers.
fn exchange_every_way(journal: &mut Journal, status: Option<&Status>, parties: &[Connected]) -> Result<Results> {
    let (account, mut results, mut failures) = (journal.today()?.account.id, Results::default(), Vec::new());
    let is_alone = |party: &&Connected| party.place.is_none() && party.uses_nearby && party.has_others;
    let (mut awaited, mut awaits_own) =
        (Vec::from_iter(parties.iter().filter(is_alone)), status.is_some_and(|status| status.place.is_none()));
    if status.is_some_and(|status| status.is_nearby_on) || parties.iter().any(|party| party.uses_nearby) {
        let heard = nearby::exchange(journal, awaits_own || !awaited.is_empty(), |happened| {
            match happened {
                Happened::Exchanged(id, result) if id == account => {
                    awaits_own &= result.is_err();
                    result.map_or_else(|error| failures.push(error), |one| results.own.push(one));
                }
                Happened::PartyExchanged(id, result) => {
                    awaited.retain(|party| party.party != id || result.is_err());
                    result.map_or_else(|error| failures.push(error), |one| results.parties.push(one));
                }
                _ => {}
            }
            !awaits_own && awaited.is_empty()
        });
        failures.extend(heard.err());
        failures.retain(|error| !sync::is_offline(error));
        failures.extend((awaits_own || !awaited.is_empty()).then(sync::nobody_near));
    }
    if status.is_some() {
        sync::exchange(journal, None).map_or_else(|error| failures.push(error), |one| results.own.push(one));
    }
    // The account's own sync may have brought a party.
    for Connected { party, .. } in party::connected(journal)? {
        party::exchange(journal, &party).map_or_else(|error| failures.push(error), |one| results.parties.push(one));
    }
    failures.into_iter().next().map_or(Ok(results), Err)
}

pub(super) fn exchange(journal: &mut Journal) -> Result<String> {
    let (account, status, parties) =
        (journal.today()?.account.id, sync::status(journal, None)?, party::connected(journal)?);
    if status.is_none() && parties.is_empty() {
        let was_in_one = journal.memberships()?.iter().any(|own| own.account == Some(account) && own.has_ended);
        return if was_in_one {
            Ok(text!("cli-party-nothing-to-sync"))
        } else {
            Err(Error::refused(message!("sync-not-on")))
        };
    }
    let Results { own, parties } = exchange_every_way(journal, status.as_ref(), &parties)?;
    if own.iter().any(|one| one.was_deleted) {
        return Ok(text!("sync-was-deleted"));
    }
    let waiting: usize = own.iter().map(|one| one.waiting).chain(parties.iter().map(|one| one.waiting)).sum();
    let (damage, conflicts) =
        (own.iter().map(|one| one.damage_taken_back).sum::<Points>(), sync::conflicts(journal)?.len());
    let by_the_party: Points = parties
        .iter()
        .flat_map(|one| &one.taken_back)
        .filter(|(id, _)| *id == account)
        .map(|(_, damage)| *damage)
        .sum();
    let status = sync::status(journal, None)?;
    let lines = [
        Some(if waiting > 0 { text!("cli-sync-waiting", count = waiting) } else { text!("cli-sync-done") }),
        own.iter().any(|one| one.was_replaced).then(|| text!("sync-was-replaced")),
        (damage > Points::ZERO).then(|| text!("sync-taken-back", damage = damage.to_string())),
        (by_the_party > Points::ZERO).then(|| text!("party-taken-back", damage = by_the_party.to_string())),
        journal.party_notices()?.parting.map(|parting| locale().about_parting(parting)),
        (conflicts > 0).then(|| text!("cli-sync-conflicts", count = conflicts)),
        status.as_ref().filter(|status| status.is_code_new).map(|_| text!("cli-sync-code-new")),
        status.filter(Status::has_a_device_moved).map(|_| text!("sync-device-moved")),
    ];
    Ok(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
}
