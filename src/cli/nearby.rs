//! Direct sync, for as long as one command runs.

use std::thread::sleep;
use std::time::{Duration, Instant};

use journal::Journal;
use rules::error::{Error, Result};
use sync::{Code, Happened, Nearby, PairingCode, TIME_TO_FIND, local_address};

use super::output::print;

const STEP: Duration = Duration::from_millis(50);
/// How long to look on when the changes have already reached a device, or will reach a place.
const TIME_FOR_OTHERS: Duration = Duration::from_secs(1);

pub(super) fn pair(journal: &mut Journal) -> Result<()> {
    let mut nearby = Nearby::open(journal, local_address()?)?;
    print(&nearby.begin_pairing(journal)?.to_string())?;
    loop {
        for happened in nearby.step(journal)? {
            if let Happened::Paired(result) = happened {
                return result;
            }
        }
        sleep(STEP);
    }
}

pub(super) fn join(journal: &mut Journal, code: PairingCode) -> Result<()> {
    Nearby::open(journal, local_address()?)?.join(journal, code, TIME_TO_FIND)
}

pub(super) fn join_party(journal: &mut Journal, code: &Code) -> Result<()> {
    Nearby::open(journal, local_address()?)?.join_party(journal, code, TIME_TO_FIND)
}

/// Prints the party's code, and waits until someone has joined. Returns their name.
pub(super) fn invite(journal: &mut Journal) -> Result<String> {
    let members = |journal: &Journal| Ok::<_, Error>(journal.party()?.map(|party| party.members).unwrap_or_default());
    sync::party::set_nearby(journal, true)?;
    let (mut nearby, before) = (Nearby::open(journal, local_address()?)?, members(journal)?);
    print(&sync::party::code(journal)?.to_string())?;
    loop {
        if !nearby.step(journal)?.is_empty()
            && let Some(new) = members(journal)?.into_iter().find(|member| before.iter().all(|old| old.id != member.id))
        {
            return Ok(new.name);
        }
        sleep(STEP);
    }
}

/// Exchanges with each device that is found. `hear` is told what happens, and says whether that is enough.
pub(super) fn exchange(journal: &mut Journal, is_needed: bool, mut hear: impl FnMut(Happened) -> bool) -> Result<()> {
    let mut nearby = Nearby::open(journal, local_address()?)?;
    let mut end = Instant::now() + if is_needed { TIME_TO_FIND } else { TIME_FOR_OTHERS };
    while Instant::now() < end {
        for happened in nearby.step(journal)? {
            let has_worked = matches!(happened, Happened::Exchanged(_, Ok(_)) | Happened::PartyExchanged(_, Ok(_)));
            if hear(happened) && has_worked {
                end = Instant::now() + TIME_FOR_OTHERS;
            }
        }
        sleep(STEP);
    }
    Ok(())
}
