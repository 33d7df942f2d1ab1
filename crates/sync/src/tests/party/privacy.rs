//! Reads what is sent, with the party's code.

use std::collections::BTreeSet;

use serde_json::Value;

use super::*;
use crate::party::Bundle;

/// The text of every record in the place that this code opens.
pub(super) fn readable(home: &Home, code: &Code) -> Vec<String> {
    let files = testing::all_files(home.place.path()).into_iter().map(|file| std::fs::read(file).unwrap());
    let bundles = files.filter_map(|file| Bundle::open(code, &file).unwrap()?.ok());
    bundles.flat_map(|bundle| bundle.records).map(|(text, _)| text).collect()
}

#[test]
fn nothing_private_leaves_the_device() {
    let (mut home, mut sam) = (Home::of(&[]), named("Sam"));
    sam.run(Command::edit_account("Sam", Some("sam@secret.example".into())));
    let private = |title: &str| TaskInput { notes: "Secret notes".into(), tags: vec!["secret".into()], ..daily(title) };
    let pill = sam.add(TaskInput { list: Some("Secret list".into()), ..private("Secret pill") });
    let old = sam.add(TaskInput { list: Some("Garden".into()), ..chore("Secret, and finished before") });
    sam.add(TaskInput { list: Some("Garden".into()), ..chore("Weed") });
    sam.tick(old);
    sam.run(Command::add_treat("Secret treat", 5));
    home.join(sam).unwrap();

    let sam = home.at("01 14:37").by("Sam");
    sam.run(Command::Party(PartyCommand::Share(list_named(sam, "Garden"))));
    sam.at("2027-03-01 16:11").tick(pill);
    sam.add(private("Secret miss"));
    sam.run(Command::SetNote(testing::date("2027-03-01"), "Secret diary".into()));
    let Contents::Tasks(parsed) = contents(sam, "title,list\nSecret import,Garden\n") else { panic!("no tasks") };
    sam.journal.import(&parsed, None, text::Locale::ENGLISH, &mut |_, _| {}).unwrap();
    assert_eq!(titled(sam, "Secret import").list.as_deref(), Some("Garden (2)"));
    sam.at("2027-03-01 17:00");
    home.edit("Sam", "Weed", |input| (input.list, input.title) = (None, "Secret now".into()));
    home.at("03 09:00").sync();

    let (sent, uuid) = (readable(&home, &home.code), home.task("Sam", "Secret pill").uuid);
    let account = home.by("Sam").journal.read_replica(None, |replica| replica.store().uuid()).unwrap();
    let ticked_at = testing::instant("2027-03-01T15:11:00Z").timestamp().to_string();
    assert!(sent.iter().any(|text| text.contains("Weed")));
    for secret in ["secret", &uuid, &account, &ticked_at] {
        assert_eq!(sent.iter().find(|text| text.to_lowercase().contains(secret)), None);
    }
    let bodies: Vec<Value> =
        sent.iter().map(|text| serde_json::from_str::<Value>(text).unwrap()["body"].clone()).collect();
    let fields = |kind: &str| {
        BTreeSet::from_iter(bodies.iter().filter_map(|body| body[kind].as_object()).flat_map(|own| own.keys().cloned()))
    };
    assert_eq!(Vec::from_iter(fields("card")), ["level", "name", "outfit"]);
    assert_eq!(Vec::from_iter(fields("day")), ["is_paused", "missed", "strikes"]);
    assert!(bodies.iter().all(|body| body["day"]["missed"].as_u64().unwrap_or(0) == 0 && body["tick"].is_null()));

    // Without the code, not even what is shared can be read.
    let files = testing::all_files(home.place.path()).into_iter().map(|file| std::fs::read(file).unwrap());
    assert!(files.into_iter().all(|bytes| !String::from_utf8_lossy(&bytes).contains("Weed")));
}

#[test]
fn someone_who_is_removed_reads_nothing_from_those_who_have_heard_of_it() {
    let mut home = Home::of(&["Sam", "Ada"]);
    let new = party::remove(&mut home.by("Wren").journal, "Ada").unwrap();
    home.devices.pop();
    for name in ["Wren", "Sam"] {
        home.by(name).add(shared(chore("Afterwards"), Assignee::Anyone));
        home.by(name).finish(1, Difficulty::Hard);
    }
    home.sync();
    let is_news = |text: &String| text.contains("Afterwards") || text.contains("strikes");
    assert_eq!(readable(&home, &home.code).iter().filter(|text| is_news(text)).count(), 0);
    assert_eq!(readable(&home, &new).iter().filter(|text| is_news(text)).count(), 4);
}

#[test]
fn no_key_is_in_the_journal() {
    let mut home = Home::of(&["Sam"]);
    let (own, wren) = (TempDir::new().unwrap(), home.by("Wren"));
    crate::start(&mut wren.journal, Location::Folder(own.path().into())).unwrap();
    let keys = testing::all_files(&crate::settings_folder(wren.folder.path()));
    let keys = keys.iter().find(|file| file.to_str().unwrap().contains("party-")).unwrap();
    let keys: Value = serde_json::from_slice(&std::fs::read(keys).unwrap()).unwrap();
    let first = |all: &Value| all.as_object().unwrap().values().next().unwrap().clone();
    let files = testing::all_files(wren.folder.path())
        .into_iter()
        .filter(|file| file.to_str().unwrap().contains("journal.sqlite"));
    let journal: Vec<u8> = files.flat_map(|file| std::fs::read(file).unwrap()).collect();
    for secret in [first(&keys["codes"]), first(&keys["members"])["signing_seed"].clone()] {
        for bytes in [secret.to_string().into_bytes(), serde_json::from_value(secret).unwrap()] {
            assert!(bytes.len() > 16 && !journal.windows(bytes.len()).any(|window| window == bytes));
        }
    }
}
