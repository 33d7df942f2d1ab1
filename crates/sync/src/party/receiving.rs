//! Takes in what other members have sent, by whichever way it came, and gets this device's records ready to go.

use data_encoding::HEXLOWER;
use journal::Journal;
use journal::party::PartyTransaction;
use journal::store::party::{PartyStore, StoredRecord};
use rules::error::{Error, Result};
use rules::party::{Body, Charter, Parting, Record, RecordKind, Roster};
use rules::planner::AccountId;
use rules::points::Points;
use text::message;

use super::bundle::CheckedRecord;
use super::keys::{MemberKeys, PartyKeys, ticket_of};
use crate::errors::internal;
use crate::files::code::Code;

/// Far more than eight people write in twenty years.
const MOST_RECORDS: u32 = 1_000_000;

/// What one exchange did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PartyExchanged {
    /// How many records were news.
    pub received: usize,
    /// How many files are still arriving, or wait for one that is.
    pub waiting: usize,
    pub has_sent: bool,
    /// Damage that an account had shown for tasks that another member had seen to.
    pub taken_back: Vec<(AccountId, Points)>,
}

impl PartyExchanged {
    fn note_taken_back(&mut self, all: Vec<(AccountId, Points)>) {
        self.taken_back.extend(all.into_iter().filter(|(_, damage)| *damage > Points::ZERO));
    }
}

fn has_ended(roster: &Roster, ticket: &str) -> bool {
    roster.charter().is_some_and(|last| last.ticket != ticket) && roster.charters.iter().any(|own| own.ticket == ticket)
}

/// Whether to keep a record that came under an ended code, which those who have gone still have.
fn is_trusted(record: &Record, roster: &Roster) -> bool {
    roster.member(&record.author).is_some_and(|member| match member.gone {
        None => true,
        Some((Parting::Left, ..)) => record.is_about_membership(),
        Some(_) => false,
    })
}

/// Stores these bundles' records, which came under `code`, and brings the accounts in line with them. Returns whether
/// each bundle was taken whole: one with a record by someone whose joining has not arrived is to be read again.
pub fn receive(
    journal: &mut Journal,
    keys: &mut PartyKeys,
    (code, bundles): (&Code, &[Vec<CheckedRecord>]),
    exchanged: &mut PartyExchanged,
) -> Result<Vec<bool>> {
    if bundles.iter().all(Vec::is_empty) {
        return Ok(vec![true; bundles.len()]);
    }
    let ticket = ticket_of(code)?;
    let (are_whole, roster) = journal.write_party(&keys.party, |party| {
        // Once this device knows that a code has ended, nobody joins with it.
        let is_closed = has_ended(&party.records.roster()?, &ticket);
        let is_heard = |record: &&Record| !is_closed || ![RecordKind::Join, RecordKind::Admit].contains(&record.kind());
        let all = || bundles.iter().flatten().map(|checked| &checked.record).filter(is_heard);
        let roster =
            party.records.roster_with(all().filter(|record| record.is_about_membership()).cloned().collect())?;
        let (is_ended, before, mut are_whole) = (has_ended(&roster, &ticket), exchanged.received, Vec::new());
        for bundle in bundles {
            let is_known = |record: &Record| roster.member(&record.author).is_some();
            for CheckedRecord { record, text, signature } in bundle {
                if is_heard(&record) && if is_ended { is_trusted(record, &roster) } else { is_known(record) } {
                    exchanged.received += usize::from(party.receive(record, text, signature)?);
                }
            }
            are_whole.push(is_ended || bundle.iter().all(|checked| is_known(&checked.record)));
        }
        if exchanged.received > before {
            if party.records.count()? > MOST_RECORDS {
                return Err(Error::refused(message!("party-too-much")));
            }
            exchanged.note_taken_back(party.follow()?);
        }
        Ok((are_whole, party.records.roster()?))
    })?;
    for code in keys.new_codes(&roster)? {
        *keys = PartyKeys::add_code(journal, &keys.party, &code)?;
    }
    Ok(are_whole)
}

/// A charter that gives this code to each present member but `removed`.
pub fn next_charter(roster: &Roster, leader: &MemberKeys, code: &Code, removed: Option<&str>) -> Result<Charter> {
    let (last, message) =
        (roster.charter().ok_or_else(|| internal("no charter"))?, postcard::to_allocvec(code).map_err(internal)?);
    let kept = || roster.present().filter(|member| Some(member.id.as_str()) != removed);
    let sealed = kept().map(|member| Ok(HEXLOWER.encode(&leader.sealing.seal_to(&member.join.sealing_key, &message)?)));
    Ok(Charter {
        epoch: last.epoch + 1,
        name: last.name.clone(),
        ticket: ticket_of(code)?,
        kept: kept().map(|member| member.id.clone()).collect(),
        sealed: sealed.collect::<Result<_>>()?,
    })
}

/// Changes the party's code. `account` leads the party.
pub fn change_code(journal: &mut Journal, party: &str, account: AccountId, removed: Option<&str>) -> Result<PartyKeys> {
    let code = Code::random()?;
    // The code is stored first, so that no charter names one that is lost.
    let keys = PartyKeys::add_code(journal, party, &code)?;
    journal.write_party(party, |party| {
        let roster = party.records.roster()?;
        let leader =
            roster.leader().and_then(|leader| keys.members.get(&leader.id)).ok_or_else(|| internal("no key"))?;
        party.add_charter(account, next_charter(&roster, leader, &code, removed)?)?;
        party.follow().and_then(|_| sign(party, &keys))
    })?;
    Ok(keys)
}

fn sign(party: &PartyTransaction, keys: &PartyKeys) -> Result<()> {
    party.records.unsigned()?.into_iter().try_for_each(|record| match keys.members.get(&record.author) {
        Some(member) => party.records.sign(record.id, &member.sign(&keys.party, &record.text)),
        None => party.records.delete(record.id),
    })
}

/// Signs this device's new records, and returns the roster. Call it before sending.
pub fn prepare(journal: &mut Journal, keys: &mut PartyKeys, exchanged: &mut PartyExchanged) -> Result<Roster> {
    let own: Vec<_> =
        journal.memberships()?.into_iter().filter(|own| own.party == keys.party && own.active().is_some()).collect();
    let (roster, has_unsigned) =
        journal.read_party(&keys.party, |records| Ok((records.roster()?, !records.unsigned()?.is_empty())))?;
    if has_unsigned || own.iter().any(|own| own.is_stale && roster.member(&own.member).is_some()) {
        // Another thread may have added a member since these keys were read.
        *keys = PartyKeys::load(journal, &keys.party)?.unwrap_or_else(|| keys.clone());
        exchanged.note_taken_back(
            journal
                .write_party(&keys.party, |party| party.follow().and_then(|back| sign(party, keys).map(|()| back)))?,
        );
    }
    let leader = own.iter().find(|own| roster.leader().is_some_and(|leader| leader.id == own.member));
    if let Some(account) = leader.and_then(|own| own.account).filter(|_| roster.has_code_leaked()) {
        *keys = change_code(journal, &keys.party.clone(), account, None)?;
        return journal.read_party(&keys.party, |records| records.roster());
    }
    Ok(roster)
}

/// All that is sent under a code that has ended: who belonged then, and the charters that ended it.
pub fn notice_under(records: &PartyStore, roster: &Roster, ticket: &str) -> Result<Vec<StoredRecord>> {
    let epoch_of = |ticket: &str| roster.charters.iter().find(|own| own.ticket == ticket).map(|own| own.epoch);
    let Some(epoch) = epoch_of(ticket).filter(|_| has_ended(roster, ticket) || roster.has_code_leaked()) else {
        return Ok(Vec::new());
    };
    let had_joined =
        |id: &str| roster.member(id).and_then(|own| epoch_of(&own.join.ticket)).is_some_and(|own| own <= epoch);
    let is_of_its_time = |record: &Record| match &record.body {
        Body::Charter(charter) => charter.epoch <= epoch + 1,
        Body::Leave { epoch: own, .. } => *own <= epoch,
        Body::Admit(member) => had_joined(member),
        _ => had_joined(&record.author),
    };
    let all = records.signed_about_membership()?.into_iter();
    Ok(all.filter(|(record, _)| is_of_its_time(record)).map(|(_, stored)| stored).collect())
}
