//! Carries out a member's commands.

use chrono::Days;
use rules::error::{Refusal, Result};
use rules::party::{Body, MOST_LISTS, PartyCommand, PartyRefusal, SharedList};
use rules::planner::{Assignee, Colour, List, ListId, Sharing, Task, TaskInput};

use super::copies;
use super::member::{Changed, Member};
use crate::AccountTransaction;

impl AccountTransaction<'_> {
    pub(crate) fn run_party_command(&self, command: PartyCommand) -> Result<()> {
        // What a command changes is read from the records that it has written.
        let changed = &mut Changed::default();
        match (command, Member::of(self)?) {
            (PartyCommand::DismissParting, _) => self.store.set_draft(super::leaving::PARTING, None::<()>),
            (PartyCommand::Accept(id), member) => self.accept(self.task(id)?, member.as_ref()),
            (PartyCommand::Leave, Some(member)) => member.leave(),
            (PartyCommand::Leave, None) if self.has_shared_lists()? => self.part_from_party(),
            (_, None) => Err(PartyRefusal::NoParty.into()),
            (_, Some(member)) if !member.has_arrived() => Err(PartyRefusal::NotArrived.into()),
            (PartyCommand::Share(id), Some(member)) => member.share(self.live_list(id)?),
            (PartyCommand::Unshare(id), Some(member)) => member.publish_list(&self.live_list(id)?, None, false),
            (PartyCommand::Cheer(name), Some(member)) => match member.roster.named(&name)? {
                other if other.id == member.id => Err(PartyRefusal::Oneself.into()),
                other => member.say(Body::Cheer(other.id.clone()), changed),
            },
            (PartyCommand::NameGoal { title, price }, Some(member)) => member.name_goal(&title, price, changed),
            (PartyCommand::SaveGold(gold), Some(member)) => member.save_gold(gold, changed),
            (PartyCommand::EnjoyGoal, Some(member)) => member.end_goal(true, changed),
            (PartyCommand::DropGoal, Some(member)) => member.end_goal(false, changed),
            (PartyCommand::DismissCheers, Some(member)) => member.dismiss_cheers(),
            (PartyCommand::DismissVictory, Some(member)) => member.dismiss_victory(),
        }
    }

    pub(super) fn has_shared_lists(&self) -> Result<bool> {
        Ok(self.store.lists()?.iter().any(|list| list.shared_as.is_some()))
    }

    fn live_list(&self, id: ListId) -> Result<List> {
        Ok(self.store.lists()?.into_iter().find(|list| list.id == id).ok_or(Refusal::UnknownList)?)
    }

    /// Call it before the list is changed.
    pub(crate) fn publish_list_edit(&self, old: &List, name: &str, colour: Colour) -> Result<()> {
        let Some(member) = Member::of(self)?.filter(|_| old.shared_as.is_some()) else { return Ok(()) };
        let mut list = old.clone();
        list.colour = colour;
        member.publish_list(&list, Some(name).filter(|name| *name != old.name), true)
    }

    /// An account that is deleted leaves its party, unless it lives on on another device.
    pub(crate) fn leave_party_before_deletion(&self) -> Result<()> {
        match Member::of(self)? {
            Some(member) if !self.store.is_syncing()? => member.leave(),
            _ => self.store.drop_membership(),
        }
    }

    /// Notes on a new or edited task who the input gives it to. Publishing then turns a name into a member.
    pub(crate) fn assign(&self, task: &mut Task, input: &TaskInput) -> Result<()> {
        let old = task.sharing.as_ref().filter(|sharing| sharing.id.is_some()).map(|sharing| &sharing.assignee);
        let Some(assignee) = input.assignee.clone().filter(|assignee| Some(assignee) != old) else { return Ok(()) };
        let list = task.list.map(|list| self.store.list(list)).transpose()?.flatten();
        if list.is_none_or(|list| list.shared_as.is_none()) {
            return Err(PartyRefusal::ListNotShared.into());
        }
        if assignee == Assignee::Turns && task.details.timing.schedule.is_none() {
            return Err(PartyRefusal::TurnsWithoutRepeat.into());
        }
        self.store.membership()?.ok_or(PartyRefusal::NoParty)?;
        task.sharing = Some(Sharing { assignee, id: task.sharing.take().and_then(|old| old.id), ..Sharing::default() });
        Ok(())
    }

    fn accept(&self, old: Task, member: Option<&Member>) -> Result<()> {
        let Some(sharing) = old.sharing.clone().filter(|sharing| sharing.id.is_none() || !sharing.is_accepted()) else {
            return Ok(());
        };
        if !sharing.is_ever_own() {
            return Err(PartyRefusal::ForSomeoneElse { title: old.details.title }.into());
        }
        // As with a task that is added in the day's last hours.
        let from = self.day() + Days::new(self.is_late().into());
        if let Some((id, member)) = sharing.id.clone().zip(member) {
            let given = member.chore(&id)?.ok_or(PartyRefusal::NotArrived)?.given;
            return member.write(self.day(), Body::Accept { task: id, given, from }).map(drop);
        }
        let sharing = sharing.id.is_some().then_some(Sharing { accepted_from: Some(from), ..sharing });
        self.save_with_past_schedule(&mut Task { sharing, ..old.clone() }, old.habit_schedule())
    }
}

impl Member<'_, '_> {
    fn share(&self, list: List) -> Result<()> {
        let store = self.own.store;
        if list.shared_as.is_some() {
            return Ok(());
        }
        if store.lists()?.iter().filter(|list| list.shared_as.is_some()).count() >= MOST_LISTS {
            return Err(PartyRefusal::ManyLists.into());
        }
        let id = copies::new_id(&store.list_uuid(list.id)?);
        self.own.reopen_list(Some(list.id))?;
        store.set_list_shared_as(list.id, Some(&id))?;
        self.write(
            self.own.day(),
            Body::List(SharedList { id, name: list.name, colour: list.colour, is_shared: true }),
        )?;
        // Saving a task in a shared list is what publishes it.
        let tasks = store.tasks_open_on(self.own.day())?;
        tasks.iter().filter(|task| task.list == Some(list.id)).try_for_each(|task| store.save_task(task))
    }

    /// With no `name`, the party's name for it stays: it may have another here, to tell it from a private list.
    fn publish_list(&self, list: &List, name: Option<&str>, is_shared: bool) -> Result<()> {
        let id = list.shared_as.as_ref().ok_or(PartyRefusal::ListNotShared)?;
        let (old, _) =
            self.party_lists()?.into_iter().find(|(own, _)| own.id == *id).ok_or(PartyRefusal::NotArrived)?;
        let new = SharedList { name: name.map_or(old.name, str::to_owned), colour: list.colour, is_shared, id: old.id };
        self.write(self.own.day(), Body::List(new)).map(drop)
    }
}
