//! The game's figures by version, so that tuning the game never changes a past day when the ledger is replayed.
//!
//! The files in `assets/hero/` hold the current version. To change a figure there, raise [`VERSION`], and put the old
//! value in `earlier-rules.json` under the old version: `{"1": {"tuning": {"xp_per_level": 1000}}}`, or for an entry
//! of a list, `{"1": {"bosses": {"its-id": {"twist": …}}}}`. Code that changes a formula must check the version.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Value, json};

use super::bosses::Boss;
use super::catalogue::CatalogueItem;
use super::content::{Tuning, built_in, hero_file};
use super::races::Race;
use super::skills::Skill;
use super::{Kind, Stakes};
use crate::points::Points;

pub const VERSION: u32 = 1;

#[derive(Debug, Deserialize)]
pub struct Rules {
    pub tuning: Tuning,
    pub skills: Vec<Skill>,
    pub races: Vec<Race>,
    pub catalogue: Vec<CatalogueItem>,
    pub bosses: Vec<Boss>,
}

static ALL: LazyLock<BTreeMap<u32, Rules>> = LazyLock::new(|| {
    // By way of text, so that the program needs only one parser for these types.
    let parsed = |source: Value| built_in("earlier-rules.json", serde_json::from_str(&source.to_string()));
    sources().into_iter().map(|(version, source)| (version, parsed(source))).collect()
});

fn sources() -> BTreeMap<u32, Value> {
    let sections: [(&str, Value); 5] = [
        ("tuning", hero_file!("tuning.json")),
        ("skills", hero_file!("skills.json")),
        ("races", hero_file!("races.json")),
        ("catalogue", hero_file!("catalogue.json")),
        ("bosses", hero_file!("bosses.json")),
    ];
    let mut source = Value::from_iter(sections);
    let mut earlier: BTreeMap<u32, Value> = hero_file!("earlier-rules.json");
    // Tests get an extra version 0, so that they can switch between two versions.
    earlier.extend(
        cfg!(any(test, feature = "fixtures"))
            .then(|| (0, json!({ "tuning": { "xp": [[5, 8], [100, 15], [25, 30]] } }))),
    );
    let mut sources = BTreeMap::from([(VERSION, source.clone())]);
    for (version, old_values) in earlier.into_iter().rev() {
        put_back(&mut source, old_values);
        sources.insert(version, source.clone());
    }
    sources
}

/// Writes `old_values` over `source`. Sections and entries are merged, and each field is replaced whole.
fn put_back(source: &mut Value, old_values: Value) {
    let members = |value: Value| if let Value::Object(members) = value { members } else { Default::default() };
    for (section, values) in members(old_values) {
        for (key, value) in members(values) {
            match &mut source[&section] {
                Value::Array(entries) => {
                    let entry = entries.iter_mut().find(|entry| entry["id"] == key.as_str());
                    entry
                        .and_then(Value::as_object_mut)
                        .into_iter()
                        .for_each(|entry| entry.extend(members(value.clone())));
                }
                figures => figures[&key] = value,
            }
        }
    }
}

impl Rules {
    /// The rules of this version, or else of the nearest earlier one.
    pub fn of(version: u32) -> &'static Self {
        let earlier = (version < VERSION).then(|| ALL.range(..=version).next_back().or(ALL.first_key_value()));
        earlier.flatten().map_or_else(Self::current, |(_, rules)| rules)
    }

    pub fn current() -> &'static Self {
        static CURRENT: LazyLock<Rules> = LazyLock::new(|| Rules {
            tuning: hero_file!("tuning.json"),
            skills: hero_file!("skills.json"),
            races: hero_file!("races.json"),
            catalogue: hero_file!("catalogue.json"),
            bosses: hero_file!("bosses.json"),
        });
        &CURRENT
    }

    pub fn item(&self, id: &str) -> Option<&CatalogueItem> {
        self.catalogue.iter().find(|item| item.id == id)
    }

    /// A tick's XP before the hero's bonuses. `streak` is the streak before the tick.
    pub fn xp(&self, stakes: Stakes, streak: u32) -> Points {
        let streak = if stakes.kind == Kind::Habit { streak.min(self.tuning.longest_paid_streak) } else { 0 };
        let base = self.tuning.xp[stakes.difficulty as usize][usize::from(stakes.attribute.is_some())];
        Points::whole(base).times(10 + i64::from(streak), 10)
    }

    /// How far one tick trains the tagged attribute.
    pub fn training(&self, stakes: Stakes) -> Points {
        Points::from_hundredths(self.tuning.training_hundredths[stakes.difficulty as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_version_still_has_every_figure_that_it_was_released_with() {
        let first = &sources()[&1];
        for file in [
            include_str!("../../../../tests/releases/0.1.0/rules.json"),
            include_str!("../../../../tests/releases/0.2.0/rules.json"),
        ] {
            let released: Value = serde_json::from_str(file).unwrap();
            for (name, figure) in released["tuning"].as_object().unwrap() {
                assert_eq!(&first["tuning"][name], figure, "{name}");
            }
            for section in ["skills", "races", "catalogue", "bosses"] {
                for entry in released[section].as_array().unwrap() {
                    assert!(first[section].as_array().unwrap().contains(entry), "{entry}");
                }
            }
        }
        assert!((1..=VERSION).all(|version| ALL[&version].tuning.xp_per_level > 0));
    }

    #[test]
    fn an_old_value_replaces_one_field_of_one_entry() {
        let mut source =
            json!({ "tuning": { "a": 1, "b": 2 }, "bosses": [{ "id": "x", "health": 5, "opens": 1 }, { "id": "y" }] });
        put_back(&mut source, json!({ "tuning": { "b": 3 }, "bosses": { "x": { "health": 9 } } }));
        assert_eq!(
            source,
            json!({ "tuning": { "a": 1, "b": 3 }, "bosses": [{ "id": "x", "health": 9, "opens": 1 }, { "id": "y" }] })
        );
    }
}
