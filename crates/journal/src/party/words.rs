//! Describes a party in a given language.

use easy_ext::ext;
use rules::party::bosses::Twist;
use rules::party::{Fight, Parting};
use rules::planner::{Assignee, Sharing};
use rules::words::{AmountWords, HeroWords};
use text::{Locale, excerpt, message};

use super::view::{Happening, PartyView};
use crate::TaskView;

#[ext(PartyWords)]
pub impl Locale {
    fn about_parting(self, parting: Parting) -> String {
        self.say(&message!(if parting == Parting::TurnedAway { "party-turned-away" } else { "party-removed" }))
    }

    fn about_party_twist(self, twist: Twist) -> String {
        self.say(&message!(format!("party-twist-{}", <&str>::from(twist)), percent = twist.percent()))
    }

    /// Whose tick the twist still waits for today, if it waits for anyone's.
    fn about_waiting(self, party: &PartyView, fight: &Fight) -> Option<String> {
        let needs_all =
            fight.is_shield_up || matches!(fight.boss.twist, Twist::Together(_) | Twist::Chain(_) | Twist::Smallest(_));
        let names: Vec<_> = fight.waits_for.iter().filter_map(|id| party.name_of(id)).map(str::to_owned).collect();
        (needs_all && !names.is_empty()).then(|| self.say(&message!("party-waits-for", names = self.list(&names))))
    }

    /// Who has done a shared task, or else who it is for. `None` if it is not shared.
    fn about_sharing(self, task: &TaskView) -> Option<String> {
        let Sharing { id: Some(_), assignee, .. } = task.sharing.as_ref()? else { return None };
        let name = task.assignee.clone().unwrap_or_default();
        Some(self.say(&match assignee {
            _ if !task.done_by.is_empty() => message!("party-done-by", names = self.list(&task.done_by)),
            Assignee::Anyone => message!("party-for-anyone"),
            Assignee::Everyone => message!("party-for-everyone"),
            Assignee::Turns => message!("party-turn-of", name = name),
            Assignee::Member(_) => message!("party-for-member", name = name),
        }))
    }

    fn about_happening(self, happening: &Happening) -> String {
        self.say(&match happening {
            Happening::Joined(name) => message!("party-news-joined", name = name),
            Happening::Gone(name, Parting::Left) => message!("party-news-left", name = name),
            Happening::Gone(name, _) => message!("party-news-removed", name = name),
            Happening::Ticked(name, title) => message!("party-news-ticked", name = name, title = excerpt(title)),
            Happening::Cheered(name, other) => message!("party-news-cheered", name = name, other = other),
            Happening::Won(boss) => message!("party-news-won", boss = self.boss_name(&boss.id)),
            Happening::Named(name, title) => message!("party-news-named", name = name, title = excerpt(title)),
            Happening::Saved(name, gold) => message!("party-news-saved", name = name, gold = self.amount(*gold)),
            Happening::Enjoyed(title) => message!("party-news-enjoyed", title = excerpt(title)),
        })
    }
}
