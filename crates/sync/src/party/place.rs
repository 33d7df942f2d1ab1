//! Swaps a party's records with one place. Files are read and written outside any transaction.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use journal::Journal;
use rules::error::{Error, Result};
use rules::party::Roster;
use serde::{Deserialize, Serialize};
use text::message;

use super::bundle::{Bundle, Flaw, LARGEST_BUNDLE, bundles_of};
use super::keys::{PartyKeys, ticket_of};
use super::receiving::{PartyExchanged, notice_under, prepare, receive};
use crate::errors::internal;
use crate::files::code::Code;
use crate::files::envelope;
use crate::places::{Location, Place};
use crate::settings::home;
use crate::shared::names::digest;

const ENDING: &str = ".hjparty";
/// In place of a device's mark, in the name of the file that says that a code has ended.
const NOTICE: &str = "00";
/// Once a device has this many small files, it replaces them with one.
const MOST_SMALL_FILES: usize = 48;
const SMALL: u64 = 8_000;

/// What the journal stores about a place.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Known {
    /// The size of each file that has been read or written, and of each that was refused.
    files: BTreeMap<String, u64>,
    refused: BTreeMap<String, u64>,
    /// Under the code with this ticket, the place has every record up to this id.
    ticket: String,
    sent_up_to: i64,
}

pub struct PartyPlace {
    place: Box<dyn Place>,
    label: String,
    /// The size of each of its files.
    listed: BTreeMap<String, u64>,
    /// What this device's files have in their names.
    mark: String,
    known: Known,
    /// The signatures of the records in the files that were read under each code, by its ticket.
    held: BTreeMap<String, HashSet<Vec<u8>>>,
    flaws: Vec<(String, Flaw)>,
}

impl PartyPlace {
    pub fn list(location: &Location) -> Result<Self> {
        let (place, (mark, known, held, flaws)) = (location.place()?, Default::default());
        Ok(Self {
            listed: place.list()?.into_iter().collect(),
            place,
            label: location.label(),
            mark,
            known,
            held,
            flaws,
        })
    }

    fn under(&self, code: &Code) -> Result<Vec<(String, u64)>> {
        let (space, files) = (code.space()?, self.listed.iter());
        let is_ours = |name: &str| {
            let middle = name.strip_prefix(&space).and_then(|rest| rest.strip_suffix(ENDING));
            middle.is_some_and(|middle| middle.chars().all(|letter| letter == '-' || letter.is_ascii_hexdigit()))
        };
        Ok(files.filter(|(name, _)| is_ours(name)).map(|(name, size)| (name.clone(), *size)).collect())
    }

    /// `None` if the file has gone, or is still arriving.
    fn read(&self, code: &Code, name: &str, size: u64) -> Result<Option<Result<Bundle, Flaw>>> {
        if size > LARGEST_BUNDLE {
            return Ok(Some(Err(Flaw::TooBig)));
        }
        Ok(self.place.read(name, LARGEST_BUNDLE)?.map(|bytes| Bundle::open(code, &bytes)).transpose()?.flatten())
    }

    /// The party whose files are here under this code. The founder's charter says which it is.
    pub fn party_under(&self, code: &Code) -> Result<String> {
        let files = self.under(code)?;
        for (name, size) in &files {
            if let Some(Ok(bundle)) = self.read(code, name, *size)?
                && bundle
                    .clone()
                    .check(&bundle.party)
                    .is_ok_and(|records| records.iter().any(|one| one.record.author == bundle.party))
            {
                return Ok(bundle.party);
            }
        }
        let nothing = message!("party-nothing-there", place = &self.label);
        Err(if files.is_empty() { Error::refused(nothing) } else { rules::party::PartyRefusal::NotArrived.into() })
    }

    /// Reads the files under each code that the device has, or gets meanwhile.
    pub fn fetch(&mut self, journal: &mut Journal, keys: &mut PartyKeys, exchanged: &mut PartyExchanged) -> Result<()> {
        let label = digest(&self.label);
        self.mark = digest(home(journal)? + &keys.party)[..8].to_owned();
        self.known = journal.read_party(&keys.party, |records| records.place_state(&label))?.unwrap_or_default();
        while let Some((ticket, code)) =
            keys.codes.clone().into_iter().find(|(ticket, _)| !self.held.contains_key(ticket))
        {
            let mut replaced = self.fetch_under(journal, keys, (&ticket, &code), exchanged)?;
            // A file that has gone with nothing in its place may have been the only one to hold some records.
            let space = code.space()?;
            let is_lost = |(name, size): (&String, &u64)| self.listed.get(name) != Some(size) && !replaced.remove(name);
            if ticket == self.known.ticket
                && self.known.files.iter().filter(|(name, _)| name.starts_with(&space)).any(is_lost)
            {
                self.known.files.retain(|name, _| !name.starts_with(&space));
                self.known.sent_up_to = 0;
                self.fetch_under(journal, keys, (&ticket, &code), &mut PartyExchanged::default())?;
            }
        }
        let listed = &self.listed;
        [&mut self.known.files, &mut self.known.refused]
            .into_iter()
            .for_each(|files| files.retain(|name, size| listed.get(name) == Some(size)));
        Ok(())
    }

    /// Returns the files that those which were read have replaced.
    fn fetch_under(
        &mut self,
        journal: &mut Journal,
        keys: &mut PartyKeys,
        (ticket, code): (&str, &Code),
        exchanged: &mut PartyExchanged,
    ) -> Result<BTreeSet<String>> {
        let (mut files, mut bundles, mut replaced) = (Vec::new(), Vec::new(), BTreeSet::new());
        let own = format!("{}-{}-", code.space()?, self.mark);
        for (name, size) in self.under(code)? {
            if [&self.known.files, &self.known.refused].iter().any(|known| known.get(&name) == Some(&size)) {
                continue;
            }
            let read = self.read(code, &name, size)?;
            match read.map(|bundle| bundle.and_then(|bundle| Ok((bundle.replaces.clone(), bundle.check(&keys.party)?))))
            {
                Some(Ok((replaces, records))) => {
                    replaced.extend(replaces);
                    files.push((name, size));
                    bundles.push(records);
                }
                // What it held is written again.
                None | Some(Err(Flaw::Damaged)) if name.starts_with(&own) => self.place.remove(&name)?,
                None => exchanged.waiting += 1,
                Some(Err(flaw)) => {
                    // Its writer does not read it again, but writes what it held again once it has gone.
                    if flaw == Flaw::Damaged {
                        self.place.remove(&name)?;
                    }
                    self.known.refused.insert(name.clone(), size);
                    self.flaws.push((name, flaw));
                }
            }
        }
        self.held.entry(ticket.into()).or_default().extend(bundles.iter().flatten().map(|one| one.signature.clone()));
        for (file, is_whole) in files.into_iter().zip(receive(journal, keys, (code, &bundles), exchanged)?) {
            self.known.files.extend(is_whole.then_some(file));
            exchanged.waiting += usize::from(!is_whole);
        }
        Ok(replaced)
    }

    fn write(&mut self, code: &Code, middle: &str, bundle: &Bundle) -> Result<()> {
        let (name, bytes) = (format!("{}-{middle}{ENDING}", code.space()?), envelope::seal(code, bundle)?);
        self.place.write(&name, &bytes)?;
        self.known.files.insert(name.clone(), bytes.len() as u64);
        self.listed.insert(name, bytes.len() as u64);
        Ok(())
    }

    fn write_own(&mut self, code: &Code, bundle: &Bundle) -> Result<()> {
        self.write(code, &format!("{}-{:016x}", self.mark, getrandom::u64().map_err(internal)?), bundle)
    }

    fn remove(&mut self, name: &str) -> Result<()> {
        self.known.files.remove(name);
        self.place.remove(name)
    }

    /// Writes all that this device has and the place lacks. Fails afterwards if a file was refused.
    pub fn send(mut self, journal: &mut Journal, keys: &mut PartyKeys, exchanged: &mut PartyExchanged) -> Result<()> {
        let (roster, party) = (prepare(journal, keys, exchanged)?, keys.party.clone());
        if let Some(code) = keys.current_code(&roster) {
            let ticket = ticket_of(code)?;
            let sent = if ticket == self.known.ticket { self.known.sent_up_to } else { 0 };
            let (records, held) =
                (journal.read_party(&party, |records| records.signed_after(sent))?, self.held.remove(&ticket));
            (self.known.ticket, self.known.sent_up_to) = (ticket, records.last().map_or(sent, |last| last.id));
            let lacking =
                records.into_iter().filter(|record| held.iter().all(|held| !held.contains(&record.signature)));
            for bundle in bundles_of(&party, lacking) {
                self.write_own(code, &bundle)?;
                exchanged.has_sent = true;
            }
            self.join_small_files(code, &party)?;
        }
        self.end_codes(journal, keys, &roster)?;
        let label = digest(&self.label);
        if journal.read_party(&party, |records| records.place_state(&label))?.as_ref() != Some(&self.known) {
            journal.write_party(&party, |party| party.records.save_place_state(&label, &self.known))?;
        }
        let refusal = |(file, flaw): &(String, Flaw)| {
            message!("party-refused", file = file, place = &self.label, cause = flaw.message())
        };
        self.flaws.first().map_or(Ok(()), |flaw| Err(Error::refused(refusal(flaw))))
    }

    fn join_small_files(&mut self, code: &Code, party: &str) -> Result<()> {
        let (own, mut small) = (format!("{}-{}-", code.space()?, self.mark), self.under(code)?);
        small.retain(|(name, size)| name.starts_with(&own) && *size < SMALL && self.known.files.contains_key(name));
        if small.len() < MOST_SMALL_FILES {
            return Ok(());
        }
        let mut all = Bundle { party: party.into(), ..Bundle::default() };
        for (name, size) in small {
            if let Some(Ok(bundle)) = self.read(code, &name, size)?
                && all.has_room_for(&bundle)
            {
                all.records.extend(bundle.records);
                all.replaces.push(name);
            }
        }
        self.write_own(code, &all)?;
        all.replaces.iter().try_for_each(|name| self.remove(name))
    }

    /// Leaves under each ended code only the notice that says so. All else is there under the current one by now.
    fn end_codes(&mut self, journal: &Journal, keys: &PartyKeys, roster: &Roster) -> Result<()> {
        for (ticket, code) in &keys.codes {
            let notice = journal.read_party(&keys.party, |records| notice_under(records, roster, ticket))?;
            let Some(bundle) = bundles_of(&keys.party, notice).pop() else { continue };
            let middle = format!(
                "{NOTICE}-{}",
                digest(bundle.records.iter().flat_map(|(_, signature)| signature.clone()).collect::<Vec<_>>())
            );
            let (name, notices) =
                (format!("{}-{middle}{ENDING}", code.space()?), format!("{}-{NOTICE}-", code.space()?));
            if !self.known.files.contains_key(&name) {
                self.write(code, &middle, &bundle)?;
            }
            for (name, _) in self.under(code)?.into_iter().filter(|_| keys.current_code(roster).is_some()) {
                if !name.starts_with(&notices) && self.known.files.contains_key(&name) {
                    self.remove(&name)?;
                }
            }
        }
        Ok(())
    }
}
