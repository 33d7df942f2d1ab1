//! An expedition's cost, its save and its reward. Each is written with the others, so none can come twice.

use super::{AccountId, Book, Journal};
use crate::error::{Error, Result};
use crate::games::expedition::{Haul, RULES, Run};
use crate::hero::{Dice, Prize};
use crate::ledger::{Entry, Reward};
use crate::points::Points;
use crate::store::Expedition;
use crate::text::text;

fn source(id: &str) -> String {
    format!("expedition/{id}")
}

impl Journal {
    pub(crate) fn expedition(&self) -> Result<Option<Expedition>> {
        self.read_book(|book| book.store.expedition())
    }

    /// First brings home any other that was saved, and says what that brought. Rejoining one costs nothing, and one
    /// that has already paid is practice.
    pub(crate) fn begin_expedition(
        &mut self,
        account: Option<AccountId>,
        mut new: Expedition,
    ) -> Result<Option<String>> {
        self.attend(account, |book| {
            let brought = match book.store.expedition()? {
                Some(saved) if saved.id == new.id => return Ok(None),
                Some(saved) => book.bring_home(&saved)?,
                None => None,
            };
            new.is_for_rewards &= !book.store.has_paid(&source(&new.id))?;
            if new.is_for_rewards {
                let cost = Points::whole(RULES.mana);
                if book.standing()?.hero.mana() < cost {
                    return Err(Error::refused(text!("expedition-no-mana", mana = RULES.mana)));
                }
                book.record(book.day(), &Entry::ManaSpent(cost))?;
            }
            book.store.begin_expedition(&new).map(|()| brought)
        })
    }

    pub(crate) fn save_expedition(
        &mut self,
        account: Option<AccountId>,
        id: &str,
        haul: Haul,
        run: Option<&Run>,
    ) -> Result<()> {
        self.write(|db, now| Book::open(db, account, now)?.store.save_expedition(id, haul, run))
    }

    /// Ends it, won or not, and says what it brought.
    pub(crate) fn end_expedition(
        &mut self,
        account: Option<AccountId>,
        id: &str,
        haul: Haul,
    ) -> Result<Option<String>> {
        self.attend(account, |book| match book.store.expedition()? {
            Some(saved) if saved.id == id => book.bring_home(&Expedition { haul, ..saved }),
            _ => Ok(None),
        })
    }
}

impl Book<'_> {
    /// Achievements pay in titles, so practice earns them too.
    fn bring_home(&self, expedition: &Expedition) -> Result<Option<String>> {
        self.store.forget_expedition()?;
        for feat in expedition.haul.feats() {
            self.pay_once(Reward::source_of_feat(feat), Prize::default())?;
        }
        if !expedition.is_for_rewards {
            return Ok(None);
        }
        let dice = Dice::new(self.account.seed).with(&expedition.id);
        self.pay_once(source(&expedition.id), expedition.haul.prize(&self.standing()?.hero, dice))
    }
}
