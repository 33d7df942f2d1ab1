//! Which accounts on this device are in which party.

use rules::error::Result;
use rules::party::MemberId;
use rules::planner::AccountId;
use rusqlite::{Connection, Row, params};

use crate::store::{Store, sql_error};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Membership {
    pub member: MemberId,
    pub party: String,
    pub account_uuid: String,
    /// `None` once the account has been deleted.
    pub account: Option<AccountId>,
    pub has_ended: bool,
    pub is_stale: bool,
}

impl Membership {
    /// Its account, while that is in the party.
    pub fn active(&self) -> Option<AccountId> {
        self.account.filter(|_| !self.has_ended)
    }
}

const ALL: &str = "SELECT member, party, account_uuid, accounts.id, has_ended, is_stale
                   FROM party_members LEFT JOIN accounts ON uuid = account_uuid";

fn read(row: &Row) -> rusqlite::Result<Membership> {
    let (member, party, account_uuid, account, has_ended, is_stale): (_, _, _, Option<i64>, _, _) = row.try_into()?;
    Ok(Membership { member, party, account_uuid, account: account.map(AccountId), has_ended, is_stale })
}

/// Ended ones too, oldest first.
pub fn memberships(db: &Connection) -> Result<Vec<Membership>> {
    let mut query = db.prepare_cached(&format!("{ALL} ORDER BY party_members.rowid")).map_err(sql_error)?;
    query.query_map([], read).map_err(sql_error)?.collect::<Result<_, _>>().map_err(sql_error)
}

impl Store<'_> {
    /// `None` if the account is in no party.
    pub fn membership(&self) -> Result<Option<Membership>> {
        self.row(&format!("{ALL} WHERE accounts.id = ? AND NOT has_ended"), [self.account], read)
    }

    pub fn add_membership(&self, party: &str, member: &str) -> Result<()> {
        let sql = "REPLACE INTO party_members (member, party, account_uuid) VALUES (?, ?, ?)";
        self.execute(sql, params![member, party, self.uuid()?]).map(drop)
    }

    pub fn end_membership(&self) -> Result<()> {
        self.execute("UPDATE party_members SET has_ended = 1 WHERE account_uuid = ?", [self.uuid()?]).map(drop)
    }

    /// Takes the account out of its party on this device alone.
    pub fn drop_membership(&self) -> Result<()> {
        self.execute("DELETE FROM party_members WHERE account_uuid = ? AND NOT has_ended", [self.uuid()?]).map(drop)
    }

    /// Set it after anything but a command has changed the account's rows.
    pub fn set_party_stale(&self, is_stale: bool) -> Result<()> {
        let sql = "UPDATE party_members SET is_stale = ?1 WHERE account_uuid = ?2 AND NOT has_ended AND is_stale != ?1";
        self.execute(sql, params![is_stale, self.uuid()?]).map(drop)
    }
}
