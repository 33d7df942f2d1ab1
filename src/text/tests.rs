use std::fs;

use super::*;
use crate::testing::files;

fn ids() -> Vec<&'static str> {
    let definitions = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    definitions.map(|line| line.split_once(" =").unwrap().0).collect()
}

#[test]
fn the_english_file_is_sound_and_says_nothing_twice() {
    let resource = FluentResource::try_new(ENGLISH.to_owned()).unwrap();
    assert_eq!(FluentBundle::new_concurrent(vec![]).add_resource(resource), Ok(()));
}

#[test]
fn every_message_that_the_code_names_exists_and_every_message_is_used() {
    let source: String = files("src", "rs").iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let source: String = source.split_whitespace().collect();
    let ids = ids();
    for call in source.split(concat!("text!", "(\"")).skip(1) {
        let id = call.split('"').next().unwrap();
        assert!(id == "id" || ids.contains(&id), "no message {id}");
    }
    for id in ids {
        // Families such as `attribute-luck` are named as "attribute-{}".
        let in_family = id.match_indices('-').any(|(dash, _)| source.contains(&format!("\"{}-{{", &id[..dash])));
        let is_remedy = id.strip_suffix("-mend").is_some_and(|obstacle| source.contains(&format!("\"{obstacle}\"")));
        assert!(in_family || is_remedy || source.contains(&format!("\"{id}\"")), "{id} is never used");
    }
}

#[test]
fn long_numbers_are_grouped() {
    assert_eq!([999, 1_000, 100_001, 1_002_003].map(grouped), ["999", "1,000", "100,001", "1,002,003"]);
}
