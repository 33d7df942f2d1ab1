//! Keeps an account's shared lists as the party's records have them.

use std::collections::BTreeMap;

use rules::error::Result;
use rules::party::{Body, MOST_LISTS, MemberId, RecordKind, SharedList};
use rules::planner::{List, ListId};

use super::member::Member;

/// For each list that the party has ever shared, the account's own list. `None` once it is no longer shared.
pub(super) type Lists = BTreeMap<String, Option<ListId>>;

impl Member<'_, '_> {
    /// Each list as it stands, with who shared it, oldest first.
    pub fn party_lists(&self) -> Result<Vec<(SharedList, Vec<MemberId>)>> {
        let mut lists = Vec::<(SharedList, Vec<MemberId>)>::new();
        for record in self.records.all_of(&[RecordKind::List])?.into_iter().filter(|record| self.roster.counts(record))
        {
            let Body::List(new) = record.body else { continue };
            match lists.iter_mut().find(|(list, _)| list.id == new.id) {
                Some((list, authors)) => {
                    *list = SharedList { is_shared: list.is_shared && new.is_shared, ..new };
                    authors.push(record.author);
                }
                None => lists.push((new, vec![record.author])),
            }
        }
        Ok(lists)
    }

    pub fn follow_lists(&self) -> Result<Lists> {
        let (mut all, mut count) = (Lists::new(), 0);
        for (shared, authors) in self.party_lists()? {
            let own = self.own.store.lists()?.into_iter().find(|list| list.shared_as.as_ref() == Some(&shared.id));
            count += usize::from(shared.is_shared);
            let id = match own {
                Some(own) if !shared.is_shared => self.own.keep_list_as_own(own.id).map(|()| None)?,
                Some(own) => Some(self.follow_list(&own, &shared)?),
                // Twice the limit, since members who are apart can pass it together.
                None if shared.is_shared && count <= 2 * MOST_LISTS => {
                    Some(self.add_list(&shared, authors.contains(&self.id))?)
                }
                None => None,
            };
            all.insert(shared.id, id);
        }
        Ok(all)
    }

    fn follow_list(&self, own: &List, shared: &SharedList) -> Result<ListId> {
        let name = self.own.list_name_like(&shared.name, |list| list.id != own.id)?;
        if (&name, shared.colour) != (&own.name, own.colour) {
            self.own.store.edit_list(own.id, &name, shared.colour)?;
        }
        Ok(own.id)
    }

    /// It never joins a private list of the same name, whose tasks would then be sent.
    fn add_list(&self, shared: &SharedList, is_from_this_member: bool) -> Result<ListId> {
        let store = self.own.store;
        // The list that this member shared from another device, or before the backup that was restored.
        for list in store.lists()?.into_iter().filter(|list| is_from_this_member && list.shared_as.is_none()) {
            if shared.id.starts_with(&store.list_uuid(list.id)?) {
                store.set_list_shared_as(list.id, Some(&shared.id))?;
                return self.follow_list(&list, shared);
            }
        }
        let id = store.insert_list(&self.own.list_name_like(&shared.name, |_| true)?, shared.colour, None)?;
        store.name_list_after(id, &shared.id)?;
        store.set_list_shared_as(id, Some(&shared.id)).map(|()| id)
    }
}
