//! Runs a command, by handing it to the feature that carries it out.

use rules::error::Result;
use rules::planner::{AccountId, Moment, validate};
use rusqlite::Connection;

use super::account_transaction::Rings;
use super::{AccountTransaction, Command, Outcome, accounts};

impl Command {
    pub(super) fn run(self, db: &Connection, account: Option<AccountId>, now: Moment) -> Result<Outcome> {
        let account = match &self {
            Self::NewAccount { name, email } => Some(accounts::create(db, name, email.as_deref(), now)?),
            Self::SwitchAccount(id) | Self::DeleteAccount(id) => Some(*id),
            _ => account,
        };
        let mut transaction = AccountTransaction::open(db, account, now)?;
        if self == Self::CatchUp {
            return transaction.catch_up().map(|()| Outcome::Done);
        }
        let used = self.task_used();
        let is_silent = matches!(&self, Self::Add(input) if input.alarms.is_empty() && input.reminders.is_empty());
        transaction.run_user_action_affecting(if is_silent { Rings::NotOfTasks } else { Rings::All }, |transaction| {
            let outcome = self.apply(db, transaction)?;
            used.into_iter().try_for_each(|id| transaction.store.note_use(id)).map(|()| outcome)
        })
    }

    fn apply(self, db: &Connection, transaction: &mut AccountTransaction) -> Result<Outcome> {
        match self {
            Self::CatchUp | Self::Visit => {}
            Self::NewAccount { .. } => {
                transaction.switch_to_latest_rules(transaction.day(), &transaction.ledger_state()?)?;
                transaction.store.make_current()?;
            }
            Self::SwitchAccount(_) => transaction.store.make_current()?,
            Self::EditAccount { name, email } => transaction.edit_account(db, &name, email.as_deref())?,
            Self::DeleteAccount(_) => {
                transaction.leave_party_before_deletion().and_then(|()| transaction.store.delete_account())?
            }
            Self::Add(input) => return transaction.add(&input).map(Outcome::Added),
            Self::Edit(id, input) => transaction.edit(id, &input)?,
            Self::Remove(id) => transaction.remove(id)?,
            Self::Restore(id) => transaction.restore(id)?,
            Self::SetArchived(id, archived) => transaction.set_archived(id, archived)?,
            Self::SetTags(id, tags) => transaction.set_tags(id, &tags)?,
            Self::SetList(id, name) => transaction.set_list(id, name.as_deref())?,
            Self::SetParent(id, parent) => transaction.set_parent(id, parent)?,
            Self::AddList(name, colour) => transaction.add_list(&name, colour).map(drop)?,
            Self::EditList(id, name, colour) => transaction.edit_list(id, &name, colour)?,
            Self::MoveList(id, place) => transaction.move_list(id, place)?,
            Self::SetListArchived(id, archived) => transaction.set_list_archived(id, archived)?,
            Self::RemoveList(id) => transaction.set_list_deleted(id, true)?,
            Self::RestoreList(id) => transaction.set_list_deleted(id, false)?,
            Self::SetStrictness(strictness) => transaction.set_strictness(strictness)?,
            Self::TickStep(id, index, is_done) => transaction.tick_step(id, index, is_done)?,
            Self::Postpone(id, due) => transaction.postpone(id, due)?,
            Self::Skip(id) => transaction.skip(id)?,
            Self::TickTime(id, time) => return transaction.tick_time(id, time),
            Self::SkipTime(id, time) => return transaction.skip_time(id, time),
            Self::Pause => transaction.set_paused(true)?,
            Self::Resume => transaction.set_paused(false)?,
            Self::SetGentle(is_gentle) => transaction.set_gentle(is_gentle)?,
            Self::Minus(id) => return transaction.minus(id),
            Self::SetAmount(id, amount) => return transaction.set_amount(id, amount),
            Self::Correct(id, day, is_done) => transaction.correct(id, day, is_done)?,
            Self::SetNote(day, note) => transaction.set_note(day, &note)?,
            Self::MoveBefore(id, other) => transaction.move_beside(id, other, false)?,
            Self::MoveAfter(id, other) => transaction.move_beside(id, other, true)?,
            Self::Tick(id) => return transaction.tick(id, transaction.day()),
            Self::TickOn(id, day) => return transaction.tick(id, day),
            Self::Untick(id) => transaction.untick(id, None)?,
            Self::UntickOn(id, day) => transaction.untick(id, Some(day))?,
            Self::SpendPoint(attribute) => transaction.spend_point(attribute)?,
            Self::RefundPoint(attribute) => transaction.refund_point(attribute)?,
            Self::Hero(command) => transaction.change_hero(command)?,
            Self::TakeBack(item) => transaction.undo_purchase_or_sale(&item)?,
            Self::AddTreat { title, price } => transaction.add_treat(&title, price)?,
            Self::RemoveTreat(id) => transaction.remove_treat(id)?,
            Self::RestoreTreat(id) => transaction.restore_treat(id)?,
            Self::BuyTreat(id) => transaction.buy_treat(id)?,
            Self::DismissReport => transaction.change_account(|account| account.unreported_since = None)?,
            Self::SetDayStart(time) => transaction.set_day_start(validate::whole_minute(time))?,
            Self::SetEveningReminder(time) => {
                transaction.change_account(|account| account.evening_reminder = time.map(validate::whole_minute))?;
            }
            Self::TrustClock => transaction.trust_clock()?,
            Self::Party(command) => transaction.run_party_command(command)?,
            Self::Focus(command) => transaction.run_focus_command(command)?,
        }
        Ok(Outcome::Done)
    }
}
