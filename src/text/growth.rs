//! Words for gear, skills, bosses and achievements, made from their data.

use super::{amount, attribute_name, count, text, within_a_phrase};
use crate::hero::achievements::{Achievement, Measure};
use crate::hero::bosses::Twist;
use crate::hero::catalogue::{Purpose, Ware};
use crate::hero::fight::Event;
use crate::hero::skills::{Effect, Opens, Perk};
use crate::hero::{Attribute, Class, Hero};
use crate::points::Points;

/// Of an item in the catalogue.
pub(crate) fn item_name(id: &str) -> String {
    text!(&format!("item-{id}"))
}

pub(crate) fn skill_name(id: &str) -> String {
    text!(&format!("skill-{id}"))
}

pub(crate) fn boss_name(id: &str) -> String {
    text!(&format!("boss-{id}"))
}

pub(crate) fn achievement_name(id: &str) -> String {
    text!(&format!("achievement-{id}"))
}

pub(crate) fn class_name(class: Class) -> String {
    text!(&format!("class-{}", class.name()))
}

/// In a line: what it adds, or what it is.
pub(crate) fn about_ware(ware: &Ware) -> String {
    let points = Attribute::ALL.iter().filter(|attribute| ware.points(**attribute) > 0);
    let points: Vec<_> =
        points.map(|attribute| format!("{} +{}", attribute_name(*attribute), ware.points(*attribute))).collect();
    let story = || text!(&format!("item-{}-about", ware.id));
    match ware.purpose {
        Purpose::Gear { .. } if points.is_empty() => text!("ware-no-points"),
        Purpose::Gear { .. } => points.join(" · "),
        Purpose::Look { .. } => text!("ware-look-only"),
        Purpose::Food { heals } => text!("ware-food", percent = heals, about = story()),
        Purpose::Shield | Purpose::Keepsake => story(),
    }
}

/// "Rare weapon"
pub(crate) fn sort_of_ware(ware: &Ware) -> Option<String> {
    let (rarity, slot) =
        (text!(&format!("rarity-{}", ware.rarity()?.name())), text!(&format!("slot-{}", ware.slot()?.name())));
    Some(text!("ware-sort", rarity = rarity, slot = within_a_phrase(slot)))
}

pub(crate) fn about_perk(perk: Perk, percent: i64) -> String {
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
    text!(message, percent = percent)
}

/// With this hero's figures.
pub(crate) fn about_effect(effect: Effect, hero: &Hero) -> String {
    match effect {
        Effect::Strike(power) => text!("does-strike", damage = amount(hero.skill_strike(power))),
        Effect::Rally(ticks) => text!("does-rally", ticks = ticks),
        Effect::Stun => text!("does-stun"),
        Effect::Heal(percent) => text!("does-heal", health = amount(hero.max_health().percent(percent))),
        Effect::Ward(percent) => text!("does-ward", percent = percent),
        Effect::ShieldTonight => text!("does-shield"),
        Effect::DoubleHard => text!("does-double"),
        Effect::Perk(perk, percent) => about_perk(perk, percent),
    }
}

pub(crate) fn what_opens(opens: Opens) -> String {
    match opens {
        Opens::Class(class, level) => text!("opens-by-class", class = class_name(class), level = level),
        Opens::Attribute(attribute, points) => {
            text!("opens-by-attribute", attribute = attribute_name(attribute), points = points)
        }
    }
}

pub(crate) fn about_twist(twist: Twist) -> String {
    match twist {
        Twist::WeakToDifficulty(difficulty) => {
            text!("twist-weak", tasks = within_a_phrase(text!(&format!("difficulty-{}", difficulty.name()))))
        }
        Twist::WeakToAttribute(attribute) => text!("twist-weak", tasks = attribute_name(attribute)),
        Twist::WeakToStreaks(days) => text!("twist-streaks", days = days),
        Twist::Combo(percent) => text!("twist-combo", percent = percent),
        Twist::HealsWhenIdle(percent) => text!("twist-heals", percent = percent),
        Twist::DrainsMana(mana) => text!("twist-drains", mana = mana),
        Twist::StrikesHarder(percent) => text!("twist-harder", percent = percent),
    }
}

pub(crate) fn about_event(event: &Event, boss: &str) -> String {
    match event {
        Event::Tick(damage, false) => text!("event-tick", damage = amount(*damage)),
        Event::Tick(damage, true) => text!("event-weak-tick", damage = amount(*damage)),
        Event::Skill(skill, Points::ZERO) => text!("event-skill-used", skill = skill_name(skill)),
        Event::Skill(skill, damage) => text!("event-skill", skill = skill_name(skill), damage = amount(*damage)),
        Event::Blows(damage) => {
            text!("event-blows", boss = boss_name(boss), damage = count(super::at_least_one(*damage)))
        }
        Event::Healed(health) => text!("event-healed", boss = boss_name(boss), health = amount(*health)),
    }
}

pub(crate) fn about_achievement(achievement: &Achievement) -> String {
    let message = match &achievement.measure {
        Measure::Story(story) => return text!(&format!("goal-story-{story}")),
        Measure::Feat(feat) => return text!(&format!("goal-feat-{feat}")),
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
    text!(message, goal = achievement.goal)
}
