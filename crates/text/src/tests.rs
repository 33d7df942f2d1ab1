use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_bundle::{FluentBundle, FluentResource};
use testing::files;

use super::language::{ENGLISH_ONLY, message_sources};
use super::*;

/// Each message's id, with the variables that it uses and the words that it selects on.
fn messages(files: impl Iterator<Item = &'static str>) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in files.flat_map(str::lines).filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split_once(" =").unwrap().0;
        }
        let variables = line.split('$').skip(1).map(|rest| rest.split([' ', '}']).next().unwrap());
        let key = line.trim_start_matches([' ', '*']).strip_prefix('[').and_then(|rest| rest.split(']').next());
        let key = key.filter(|key| key.parse::<u32>().is_err() && !["one", "other"].contains(key));
        if !id.is_empty() {
            messages.entry(id).or_default().extend(variables.chain(key));
        }
    }
    messages
}

#[test]
fn each_language_is_sound_and_says_nothing_twice() {
    for language in Language::OFFERED {
        let mut bundle = FluentBundle::new(vec![]);
        for (name, words) in language.files() {
            assert_eq!(bundle.add_resource(FluentResource::try_new(words.to_owned()).unwrap()), Ok(()), "{name}");
        }
    }
}

#[test]
fn each_message_reads_alone_as_it_does_in_its_file() {
    let parsed = |words: &str| {
        let mut bundle = FluentBundle::new(vec![]);
        bundle.add_resource(FluentResource::try_new(words.to_owned()).unwrap()).unwrap();
        bundle
    };
    for (name, words) in Language::OFFERED.into_iter().flat_map(Language::files) {
        let whole = parsed(words);
        assert_eq!(message_sources(words).count(), messages([words].into_iter()).len(), "{name}");
        for (id, source) in message_sources(words) {
            let alone = parsed(source);
            let pattern = alone.get_message(id).unwrap().value().unwrap();
            assert_eq!(Some(pattern), whole.get_message(id).unwrap().value());
            let parts = format!("{pattern:?}");
            assert!(!parts.contains("MessageReference") && !parts.contains("TermReference"), "{id} refers to another");
        }
    }
}

#[test]
fn each_translation_is_labelled_and_has_every_message_with_nothing_that_the_code_does_not_pass() {
    let to_translate = Language::English.files().filter(|(name, _)| !ENGLISH_ONLY.contains(name));
    let english = messages(to_translate.map(|(_, words)| words));
    for language in [Language::German, Language::Spanish] {
        assert!(language.files().all(|(_, words)| words.starts_with("### Model-translated")));
        let translated = messages(language.files().map(|(_, words)| words));
        assert_eq!(translated.keys().collect::<Vec<_>>(), english.keys().collect::<Vec<_>>());
        for (id, used) in translated {
            assert!(used.is_subset(&english[id]), "{language:?} {id}: {used:?}");
        }
    }
}

#[test]
fn a_language_is_known_by_any_of_its_tags() {
    let tags = ["de-AT", "es_MX.UTF-8", "en", "ar-XB", "ar-EG", "est", "C"];
    let known = [Language::German, Language::Spanish, Language::English, Language::Pseudo].map(Some);
    assert_eq!(tags.map(Language::of).to_vec(), [known.as_slice(), &[None; 3]].concat());
}

#[test]
fn each_language_has_words_of_its_own_but_leaves_the_stories_in_english() {
    let languages = [Language::English, Language::German, Language::Spanish, Language::Pseudo];
    let today = languages.map(|language| language.message("tab-today", None).unwrap());
    assert_eq!(today, ["Today", "Heute", "Hoy", "\u{202e}Toódaáy\u{202c}"]);
    assert_eq!(languages.map(|language| language.message("story-locked", None).is_some()), [true, false, false, false]);
}

#[test]
fn every_message_that_the_code_names_exists_and_every_message_is_used() {
    let source: String = ["src", "crates"]
        .iter()
        .flat_map(|folder| files(folder, "rs"))
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    let source: String = source.split_whitespace().collect();
    let ids: Vec<_> = messages(Language::English.files().map(|(_, words)| words)).into_keys().collect();
    let calls = [
        concat!("text!", "(\""),
        concat!("message!", "(\""),
        concat!("say!", "(self,\""),
        concat!("say!", "(locale,\""),
    ];
    for call in calls.iter().flat_map(|start| source.split(start).skip(1)) {
        let id = call.split('"').next().unwrap();
        assert!(id == "id" || ids.contains(&id), "no message {id}");
    }
    let quoted: std::collections::HashSet<_> = source.split('"').collect();
    // Families such as `attribute-luck` are named as "attribute-{}".
    let families: Vec<_> = quoted.iter().filter_map(|words| Some(words.split_once("-{")?.0)).collect();
    for id in ids {
        let in_family = id.match_indices('-').any(|(dash, _)| families.contains(&&id[..dash]));
        let is_remedy = id.strip_suffix("-mend").is_some_and(|obstacle| quoted.contains(obstacle));
        assert!(in_family || is_remedy || quoted.contains(id), "{id} is never used");
    }
}

#[test]
fn long_numbers_are_grouped() {
    assert_eq!(
        [999, 1_000, 100_001, 1_002_003].map(|number| Locale::ENGLISH.grouped(number)),
        ["999", "1,000", "100,001", "1,002,003"]
    );
}

#[test]
fn one_message_is_said_in_whichever_language_is_asked_for() {
    let message = message!("import-too-many", limit = Message::Grouped(200_000));
    assert!(Locale::ENGLISH.say(&message).ends_with("the limit is 200,000."));
    assert!(Locale::of(Language::German, "de_DE").say(&message).contains("200.000"));
}

#[test]
fn a_region_gives_the_order_of_a_date_and_the_clock() {
    use crate::DateOrder::{DayFirst, MonthFirst};
    for (tag, expected) in [
        ("en_US", (true, Some(MonthFirst), true)),
        ("en_GB", (false, Some(DayFirst), false)),
        ("en-AU", (false, Some(DayFirst), false)),
        ("de_DE.UTF-8", (false, Some(DayFirst), false)),
        ("hi_IN", (false, Some(DayFirst), true)),
        ("sv_SE", (true, None, false)),
        ("ja_JP", (true, None, false)),
        ("fa_IR", (true, None, false)),
        ("C", (false, None, false)),
    ] {
        let locale = Locale::of(Language::English, tag);
        assert_eq!((locale.month_first, locale.date_order, locale.twelve_hours), expected, "{tag}");
    }
}
