//! What the sync crate may do with a party. It goes through the one write path, and is never a visit.

use rules::error::Result;
use rules::party::{Body, Charter, Join, PartyRefusal, Record};
use rules::planner::{AccountId, Moment};
use rules::points::Points;
use rusqlite::Connection;

use super::following::follow_on_this_device;
use super::member::{Changed, Member};
use crate::store::party::{Membership, PartyStore, memberships};
use crate::{AccountTransaction, Journal};

pub struct PartyTransaction<'db> {
    db: &'db Connection,
    now: Moment,
    pub records: PartyStore<'db>,
    /// How far the records had come when the accounts last followed them.
    followed: i64,
}

impl Journal {
    #[doc(hidden)]
    pub fn write_party<T>(&mut self, party: &str, work: impl FnOnce(&mut PartyTransaction) -> Result<T>) -> Result<T> {
        self.write(|db, now| {
            let records = PartyStore::new(db, party);
            work(&mut PartyTransaction { db, now, followed: records.progress()?, records })
        })
    }

    #[doc(hidden)]
    pub fn read_party<T>(&self, party: &str, work: impl FnOnce(&PartyStore) -> Result<T>) -> Result<T> {
        self.read(|db, _| work(&PartyStore::new(db, party)))
    }

    /// Of every account on this device, ended ones too.
    #[doc(hidden)]
    pub fn memberships(&self) -> Result<Vec<Membership>> {
        self.read(|db, _| memberships(db))
    }
}

impl<'db> PartyTransaction<'db> {
    fn open(&self, account: AccountId) -> Result<AccountTransaction<'db>> {
        let mut transaction = AccountTransaction::open(self.db, Some(account), self.now)?;
        transaction.catch_up().map(|()| transaction)
    }

    /// Makes this account a member that has joined already, on the user's other device.
    pub fn adopt(&self, account: AccountId, member: &str) -> Result<()> {
        self.open(account)?.store.add_membership(&self.records.party, member)
    }

    /// Makes this account a member. With a charter, it founds the party. Its pace is filled in here.
    pub fn join(&self, account: AccountId, member: &str, join: Join, charter: Option<Charter>) -> Result<()> {
        let own = self.open(account)?;
        if own.store.membership()?.is_some() {
            return Err(PartyRefusal::InAParty.into());
        }
        own.store.add_membership(&self.records.party, member)?;
        own.store.set_draft(super::leaving::PARTING, None::<()>)?;
        let member = Member::of(&own)?.ok_or(PartyRefusal::NoParty)?;
        charter.map(|charter| member.write(own.day(), Body::Charter(charter))).transpose()?;
        member.write(own.day(), Body::Join(Join { pace: member.pace()?, ..join }))?;
        member.publish_card(&mut Changed::default())?;
        // A restored account may still have rows that were shared, with this party or another.
        let (known, goals) = (member.party_lists()?, member.goals()?);
        for list in own.store.lists()? {
            if list.shared_as.is_some_and(|id| known.iter().all(|(shared, _)| shared.id != id)) {
                own.keep_list_as_own(list.id)?;
            }
        }
        for task in own.store.shared_tasks(None)? {
            if task
                .sharing
                .as_ref()
                .and_then(|own| own.id.as_ref())
                .map(|id| member.chore(id))
                .transpose()?
                .flatten()
                .is_none()
            {
                own.keep_task_as_own(&task)?;
            }
        }
        let lost =
            own.store.open_savings()?.into_iter().filter(|saving| goals.iter().all(|goal| goal.id != saving.goal));
        lost.into_iter().try_for_each(|saving| own.settle(&saving, saving.gold))
    }

    pub fn add_charter(&self, account: AccountId, charter: Charter) -> Result<()> {
        let own = self.open(account)?;
        Member::of(&own)?.ok_or(PartyRefusal::NoParty)?.write(own.day(), Body::Charter(charter)).map(drop)
    }

    /// Ends the account's membership, and tells the party if `says_so`.
    pub fn leave(&self, account: AccountId, says_so: bool) -> Result<()> {
        let own = self.open(account)?;
        match Member::of(&own)? {
            Some(member) if says_so => member.leave(),
            _ => own.part_from_party(),
        }
    }

    /// Stores a record from another device, and returns whether it was news.
    pub fn receive(&self, record: &Record, text: &str, signature: &[u8]) -> Result<bool> {
        self.records.put_if_later(record, text, signature)
    }

    /// Brings the party's accounts in line with what has been stored. Returns the damage taken back in each.
    pub fn follow(&mut self) -> Result<Vec<(AccountId, Points)>> {
        let mut changed = Changed::default();
        self.records.stored_after(self.followed)?.iter().for_each(|record| changed.note(record));
        self.followed = self.records.progress()?;
        follow_on_this_device(self.db, self.now, &self.records.party, &changed, None)
    }
}
