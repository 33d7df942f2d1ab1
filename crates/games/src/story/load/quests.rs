//! Reads what joins a story to the user's list and to other stories: quests, and remembered choices.

use std::collections::BTreeMap;

use rules::hero::Attribute;
use rules::hero::quests::Goal;
use text::excerpt;

use super::Reader;
use super::fields::{Field, Object, Read};
use crate::story::Name;
use crate::story::english::english;
use crate::story::model::{QuestOffer, SPRITES};
use crate::story::script::Mention;

/// The most earlier choices that a story reads, and the most values of each. The search tries every combination.
const RECALL_LIMIT: usize = 4;
const QUEST_LIMIT: usize = 20;

impl Reader<'_> {
    pub(super) fn quests(&mut self, story: &Object) -> Vec<QuestOffer> {
        let mut quests = Vec::<QuestOffer>::new();
        self.all(story.each("quests"), |_, field| {
            let new = quest(field)?;
            if quests.iter().any(|other| other.name == new.name) {
                return Err(field.fault(english!("fault-twice", name = &*new.name)));
            }
            if quests.len() == QUEST_LIMIT {
                return Err(field.fault(english!("fault-many-quests", limit = QUEST_LIMIT)));
            }
            quests.push(new);
            Ok(())
        });
        quests
    }

    /// Reads a name, and notes it to be checked as a script's mention of it is.
    pub(super) fn mentioned(&mut self, field: Field, mention: fn(Name) -> Mention) -> Read<Name> {
        let name = field.name()?;
        self.mentions.push((field.node.origin.clone(), mention(name.clone())));
        Ok(name)
    }
}

fn quest(field: Field) -> Read<QuestOffer> {
    let quest = field.object(&["name", "giver", "sprite", "asks", "ways"])?;
    Ok(QuestOffer {
        name: quest.need("name")?.name()?,
        giver: quest.need("giver")?.name()?,
        sprite: quest.optional("sprite", |field| field.one_of(SPRITES))?,
        asks: quest.need("asks")?.prose()?,
        ways: quest.need("ways")?.each().into_iter().map(way).collect::<Read<_>>()?,
    })
}

fn way(field: Field) -> Read<Goal> {
    let mut known = vec!["ticks", "hard", "streak", "days", "focus", "oldest"];
    known.extend(Attribute::TRAINABLE.iter().map(|attribute| attribute.name()));
    field.object(&known)?;
    let [only] = field.entries()?[..] else { return Err(field.should_be(english!("kind-way"))) };
    let amount = || only.whole(1..=1_000).map(i32::unsigned_abs);
    Ok(match (only.name, Attribute::named(only.name)) {
        (_, Some(attribute)) => Goal::Training(attribute, amount()?),
        ("ticks", _) => Goal::Ticks(amount()?),
        ("hard", _) => Goal::HardTicks(amount()?),
        ("streak", _) => Goal::Streak(amount()?),
        ("days", _) => Goal::Days(amount()?),
        ("focus", _) => Goal::FocusMinutes(amount()?),
        _ if only.flag()? => Goal::OldestTask,
        _ => return Err(field.should_be(english!("kind-way"))),
    })
}

pub(super) fn recalls(story: &Object) -> Read<BTreeMap<Name, Vec<Name>>> {
    let recall = |(place, field): (usize, Field)| {
        let values = field.each().into_iter().map(Field::name).collect::<Read<Vec<_>>>()?;
        if place >= RECALL_LIMIT || !(1..=RECALL_LIMIT).contains(&values.len()) {
            return Err(field.fault(english!("fault-many-recalls", limit = RECALL_LIMIT)));
        }
        if story.entries("values")?.iter().any(|value| value.name == field.name) {
            return Err(field.fault(english!("fault-twice", name = excerpt(field.name))));
        }
        Ok((field.name.into(), values))
    };
    story.entries("recalls")?.into_iter().enumerate().map(recall).collect()
}
