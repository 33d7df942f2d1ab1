//! Restores a backup or an export over an account that syncs.

use journal::replica::Wanted;
use journal::store::saved::LoadedAccounts;
use journal::{Choice, Journal, LocalCopyStatus};
use rules::error::{Error, Result};
use rules::planner::AccountId;
use text::message;

use crate::receive::share;
use crate::settings::Settings;
use crate::setup::stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestoreFor {
    /// The other devices take the restored account in place of theirs, when they next sync.
    AllDevices,
    /// This device stops syncing the account, since the others would bring back all that came after the backup.
    ThisDevice,
}

/// As [`Journal::restore`], but an account that syncs is replaced only if `devices` says for whom.
///
/// # Errors
/// If it needs `devices` and has none, or the restore fails. Nothing has changed then.
pub fn restore(
    journal: &mut Journal,
    saved: &LoadedAccounts,
    wanted: &[AccountId],
    (choice, devices): (Option<Choice>, Option<RestoreFor>),
    on_progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<String>> {
    let mut replaced = Vec::new();
    for offer in journal.offers(saved)?.into_iter().filter(|offer| wanted.contains(&offer.account)) {
        if let (LocalCopyStatus::Behind(id), None | Some(Choice::Replace))
        | (LocalCopyStatus::Changed(id, _), Some(Choice::Replace)) = (offer.local_copy, choice)
        {
            replaced.extend(Settings::if_on(journal, Some(id))?);
        }
    }
    if !replaced.is_empty() && devices.is_none() {
        return Err(Error::refused(message!("sync-restore-for-whom")));
    }
    // Sync is off meanwhile, so that no exchange merges the newer changes back in.
    replaced.iter().try_for_each(|settings| Settings::remove(journal, &settings.account))?;
    let restored = journal.restore(saved, wanted, choice, on_progress);
    for settings in replaced {
        match journal.account_with_uuid(&settings.account)?.filter(|_| restored.is_ok()) {
            None => settings.save(journal)?,
            Some(id) if devices == Some(RestoreFor::AllDevices) => begin_history(journal, id, settings)?,
            Some(id) => stop(journal, Some(id))?,
        }
    }
    restored
}

/// Shares the account as it is now, as the start of a history that replaces the earlier one.
fn begin_history(journal: &mut Journal, account: AccountId, mut settings: Settings) -> Result<()> {
    settings.history = settings.history.next()?;
    journal.write_replica(Wanted::Id(account), |replica| replica.store().forget_sync())?;
    settings.save(journal)?;
    share(journal, &mut settings)?;
    journal.write_replica(Wanted::Id(account), |replica| replica.store().mark_unsent(replica.now().at))
}
