//! Words for gear, skills, bosses and achievements, made from their data.

use easy_ext::ext;
use text::{Locale, say};

use super::amounts::{AmountWords, at_least_one, shown_healing, shown_strike};
use crate::hero::achievements::{Achievement, Measure};
use crate::hero::bosses::Twist;
use crate::hero::catalogue::{CatalogueItem, Purpose};
use crate::hero::fight::{Event, Fight};
use crate::hero::quests::Goal;
use crate::hero::ranks::Track;
use crate::hero::skills::{Effect, Perk, UnlockCondition};
use crate::hero::{Attribute, Class, Hero};
use crate::points::Points;

/// The fight's log, latest first, each with the change that it made to the boss's health on screen.
pub fn shown_events(fight: &Fight) -> impl Iterator<Item = (&Event, i64)> {
    fight.log.iter().rev().scan(fight.health, |health, event| {
        let change = match *event {
            Event::Tick(damage, _) | Event::Skill(_, damage) | Event::Focus(damage) => {
                *health += damage;
                shown_strike(*health, damage)
            }
            Event::Healed(healed) => shown_strike(std::mem::replace(health, *health - healed), healed),
            Event::Blows(_) => 0,
        };
        Some((event, change))
    })
}

#[ext(HeroWords)]
pub impl Locale {
    /// The name of an item in the catalogue.
    fn item_name(self, id: &str) -> String {
        say!(self, &format!("item-{id}"))
    }

    fn thing_name(self, id: &str) -> String {
        say!(self, &format!("thing-{id}"))
    }

    fn track_name(self, track: Track) -> String {
        match track {
            Track::Class(class) => self.class_name(class),
            Track::Attribute(attribute) => self.attribute_name(attribute),
        }
    }

    /// "3 Strength tasks"
    fn about_goal(self, goal: Goal) -> String {
        let count = goal.amount();
        match goal {
            Goal::Ticks(_) => say!(self, "quest-ticks", count = count),
            Goal::Training(attribute, _) => {
                say!(self, "quest-training", count = count, attribute = self.attribute_name(attribute))
            }
            Goal::HardTicks(_) => say!(self, "quest-hard", count = count),
            Goal::Streak(_) => say!(self, "quest-streak", count = count),
            Goal::Days(_) => say!(self, "quest-days", count = count),
            Goal::FocusMinutes(_) => say!(self, "quest-focus", count = count),
            Goal::OldestTask => say!(self, "quest-oldest"),
        }
    }

    fn skill_name(self, id: &str) -> String {
        say!(self, &format!("skill-{id}"))
    }

    fn boss_name(self, id: &str) -> String {
        say!(self, &format!("boss-{id}"))
    }

    fn achievement_name(self, id: &str) -> String {
        say!(self, &format!("achievement-{id}"))
    }

    fn class_name(self, class: Class) -> String {
        say!(self, &format!("class-{}", class.name()))
    }

    /// A one-line description of an item: its bonuses, or what it is.
    fn about_item(self, item: &CatalogueItem, hero: &Hero) -> String {
        let points = Attribute::ALL.iter().filter(|attribute| item.points(**attribute) > 0);
        let points: Vec<_> = points
            .map(|attribute| format!("{} +{}", self.attribute_name(*attribute), hero.points_from(item, *attribute)))
            .collect();
        let story = || say!(self, &format!("item-{}-about", item.id));
        match item.purpose {
            Purpose::Gear { .. } if points.is_empty() => say!(self, "ware-no-points"),
            Purpose::Gear { .. } => points.join(" · "),
            Purpose::Look { .. } => say!(self, "ware-look-only"),
            Purpose::Food { heals } => {
                say!(
                    self,
                    "ware-food",
                    percent = self.amount(hero.with_food_bonus(Points::whole(heals))),
                    about = story()
                )
            }
            Purpose::Shield | Purpose::Keepsake => story(),
        }
    }

    /// "Rare weapon"
    fn kind_of_item(self, item: &CatalogueItem) -> Option<String> {
        let (rarity, slot) = (
            say!(self, &format!("rarity-{}", item.rarity()?.name())),
            say!(self, &format!("slot-{}", item.slot()?.name())),
        );
        Some(say!(self, "ware-sort", rarity = rarity, slot = self.within_a_phrase(slot)))
    }

    fn about_perk(self, perk: Perk, percent: i64) -> String {
        let message = match perk {
            Perk::TickStrikes => "perk-tick-strikes",
            Perk::SkillStrikes => "perk-skill-strikes",
            Perk::Guard => "perk-guard",
            Perk::Spoils => "perk-spoils",
            Perk::Finds => "perk-finds",
            Perk::Prices => "perk-prices",
            Perk::Sales => "perk-sales",
            Perk::Food => "perk-food",
            Perk::Thrift => "perk-thrift",
        };
        say!(self, message, percent = percent)
    }

    /// Describes a skill's effect, with this hero's figures.
    fn about_effect(self, effect: Effect, hero: &Hero) -> String {
        match effect {
            Effect::Strike(power) => {
                let health = hero.fight().map_or(Points::ZERO, |fight| fight.health);
                say!(self, "does-strike", damage = self.count(shown_strike(health, hero.skill_strike(power))))
            }
            Effect::Rally(ticks) => say!(self, "does-rally", ticks = ticks),
            Effect::Stun => say!(self, "does-stun"),
            Effect::Heal(percent) => {
                say!(self, "does-heal", health = self.count(shown_healing(hero, hero.max_health().percent(percent))))
            }
            Effect::Ward(percent) => say!(self, "does-ward", percent = percent),
            Effect::ShieldTonight => say!(self, "does-shield"),
            Effect::DoubleHard => say!(self, "does-double"),
            Effect::Perk(perk, percent) => self.about_perk(perk, percent),
        }
    }

    fn what_opens(self, opens: UnlockCondition) -> String {
        match opens {
            UnlockCondition::Class(class, level) => {
                say!(self, "opens-by-class", class = self.class_name(class), level = level)
            }
            UnlockCondition::Attribute(attribute, points) => {
                say!(self, "opens-by-attribute", attribute = self.attribute_name(attribute), points = points)
            }
        }
    }

    fn about_twist(self, twist: Twist) -> String {
        match twist {
            Twist::WeakToDifficulty(difficulty) => {
                say!(
                    self,
                    "twist-weak",
                    tasks = self.within_a_phrase(say!(self, &format!("difficulty-{}", difficulty.name())))
                )
            }
            Twist::WeakToAttribute(attribute) => say!(self, "twist-weak", tasks = self.attribute_name(attribute)),
            Twist::WeakToStreaks(days) => say!(self, "twist-streaks", days = days),
            Twist::Combo(percent) => say!(self, "twist-combo", percent = percent),
            Twist::HealsWhenIdle(percent) => say!(self, "twist-heals", percent = percent),
            Twist::DrainsMana(mana) => say!(self, "twist-drains", mana = mana),
            Twist::StrikesHarder(percent) => say!(self, "twist-harder", percent = percent),
        }
    }

    fn about_event(self, (event, change): (&Event, i64), boss: &str) -> String {
        match event {
            Event::Tick(_, false) => say!(self, "event-tick", damage = self.count(change)),
            Event::Tick(_, true) => say!(self, "event-weak-tick", damage = self.count(change)),
            Event::Skill(skill, Points::ZERO) => say!(self, "event-skill-used", skill = self.skill_name(skill)),
            Event::Skill(skill, _) => {
                say!(self, "event-skill", skill = self.skill_name(skill), damage = self.count(change))
            }
            Event::Focus(_) => say!(self, "event-focus", damage = self.count(change)),
            Event::Blows(damage) => {
                say!(self, "event-blows", boss = self.boss_name(boss), damage = self.count(at_least_one(*damage)))
            }
            Event::Healed(_) => say!(self, "event-healed", boss = self.boss_name(boss), health = self.count(change)),
        }
    }

    fn about_achievement(self, achievement: &Achievement) -> String {
        let message = match &achievement.measure {
            Measure::Story(story) => return say!(self, &format!("goal-story-{story}")),
            Measure::Feat(feat) => return say!(self, &format!("goal-feat-{feat}")),
            Measure::Streak => "goal-streak",
            Measure::Level => "goal-level",
            Measure::Ticks => "goal-ticks",
            Measure::Days => "goal-days",
            Measure::HardTicks => "goal-hard-ticks",
            Measure::Victories => "goal-victories",
            Measure::Bosses => "goal-bosses",
            Measure::Stories => "goal-stories",
            Measure::Finds => "goal-finds",
            Measure::Purchases => "goal-purchases",
            Measure::Casts => "goal-casts",
        };
        say!(self, message, goal = achievement.goal)
    }

    fn attribute_name(self, attribute: Attribute) -> String {
        say!(self, &format!("attribute-{}", attribute.name()))
    }
}
