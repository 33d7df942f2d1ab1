//! A member whose program writes what ours would not. Nobody's journal may be touched.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::privacy::readable;
use super::*;
use crate::files::envelope;
use crate::party::{Bundle, MemberKeys, PartyKeys, ticket_of};

/// A member's keys, and the code that they had when these were taken.
struct Rogue {
    party: String,
    keys: MemberKeys,
    code: Code,
}

impl Rogue {
    fn of(home: &mut Home, name: &str) -> Self {
        let (code, player) = (party::code(&home.devices[0].journal), &home.by(name).journal);
        let own = player.memberships().unwrap().remove(0);
        let keys = PartyKeys::load(player, &own.party).unwrap().unwrap().members.remove(&own.member).unwrap();
        Self { party: own.party, keys, code: code.unwrap() }
    }

    fn signed(&self, record: &Value) -> (String, Vec<u8>) {
        (record.to_string(), self.keys.sign(&self.party, &record.to_string()))
    }

    fn record(&self, body: Value) -> Value {
        json!({ "author": self.keys.id(), "stamp": 1_900_000_000_000_000_i64, "day": "2027-03-01", "body": body })
    }

    fn write_bytes(&self, home: &Home, bytes: &[u8]) {
        let name = format!("{}-ff-{:016x}.hjparty", self.code.space().unwrap(), getrandom::u64().unwrap());
        std::fs::write(home.place.path().join(name), bytes).unwrap();
    }

    fn write(&self, home: &Home, records: Vec<(String, Vec<u8>)>) {
        self.write_bytes(
            home,
            &envelope::seal(&self.code, &Bundle { party: self.party.clone(), replaces: Vec::new(), records }).unwrap(),
        );
    }

    fn say(&self, home: &Home, body: Value) {
        self.write(home, vec![self.signed(&self.record(body))]);
    }
}

fn furnished() -> (Home, Rogue, String) {
    let mut home = Home::of(&["Sam", "Ada"]);
    home.by("Wren").add(daily("Private"));
    home.give(TaskInput { stays: true, title: "Bins".into(), ..repeating("weekly") }, Assignee::Turns, &["Sam"]);
    let (rogue, task) = (Rogue::of(&mut home, "Ada"), home.task("Wren", "Bins").uuid);
    home.devices.pop();
    (home, rogue, task)
}

fn try_exchange(player: &mut Player) -> Result<(), String> {
    let party = view(player).id;
    party::exchange(&mut player.journal, &party).map(drop).map_err(|error| error.to_string())
}

fn state(home: &mut Home) -> (Vec<String>, Vec<String>) {
    (shown(home.by("Wren")), agreed(home.by("Wren")))
}

#[test]
fn malformed_forged_and_oversized_data_is_refused_whole_and_once() {
    let (mut home, rogue, task) = furnished();
    let (before, sam) = (state(&mut home), view(home.by("Sam")).members[1].id.clone());
    let edit = |change: Value| rogue.record(json!({ "edit": { "task": task, "is_new": false, "changes": [change] } }));
    let day = |strikes: i64| rogue.record(json!({ "day": { "strikes": strikes, "missed": 0, "is_paused": false } }));
    let with = |mut record: Value, name: &str, value: Value| {
        record[name] = value;
        record
    };
    let malformed = [
        edit(json!({ "title": "" })),
        edit(json!({ "title": "x".repeat(1_001) })),
        edit(json!({ "title": "Bell\u{7}" })),
        edit(json!({ "notes": ["x".repeat(100_001), 0] })),
        edit(json!({ "steps": [[], vec!["x"; 501]] })),
        edit(json!({ "gold": 5 })),
        day(-100),
        day(200_001),
        with(day(100), "day", json!("+200000-01-01")),
        with(day(100), "stamp", json!(i64::MAX)),
        rogue.record(json!({ "gift": { "id": "a", "goal": "b", "gold": -500 } })),
        json!([1, 2]),
    ];
    let good = || rogue.signed(&edit(json!({ "title": "Renamed" })));
    let mut cases: Vec<_> =
        malformed.iter().map(|record| (vec![good(), rogue.signed(record)], "could not have written")).collect();
    cases.push((vec![good(), rogue.signed(&with(day(100), "author", json!(sam)))], "not signed by the member"));
    cases.push((vec![(good().0.replace("Renamed", "Changed"), good().1)], "not signed by the member"));
    cases.push((vec![good(); 5_001], "over the limit"));
    cases.push((vec![("x".repeat(9_000_000), Vec::new())], "over the limit"));
    for (records, cause) in cases {
        rogue.write(&home, records);
        let refusal = try_exchange(home.by("Wren")).unwrap_err();
        assert!(refusal.contains(cause) && refusal.ends_with("Nothing of it was kept."), "{refusal}");
    }
    rogue.write_bytes(&home, &vec![7; 8_000_001]);
    assert!(try_exchange(home.by("Wren")).unwrap_err().contains("over the limit"));
    rogue.write_bytes(&home, &[7; 100]);
    assert!(try_exchange(home.by("Wren")).unwrap_err().contains("it is damaged"));
    assert_eq!((try_exchange(home.by("Wren")), state(&mut home)), (Ok(()), before));

    // The others' changes come through beside a file that is refused, and its writer can be removed.
    home.by("Sam").add(shared(chore("Milk"), Assignee::Anyone));
    try_exchange(home.by("Sam")).unwrap_err();
    rogue.write_bytes(&home, &[7; 100]);
    party::remove(&mut home.by("Wren").journal, "Ada").unwrap();
    assert_eq!(home.task("Wren", "Milk").list.as_deref(), Some("Chores"));
}

#[test]
fn a_file_that_is_damaged_in_the_place_is_written_again_and_keeps_nobody_from_joining() {
    let mut home = Home::of(&["Sam"]);
    let files = |home: &Home| Vec::from_iter(std::fs::read_dir(&home.place).unwrap().map(|file| file.unwrap().path()));
    let add_damaged = |home: &mut Home, title| {
        let before = files(home);
        home.by("Wren").add(shared(chore(title), Assignee::Anyone));
        exchange_party(home.by("Wren"));
        let new = files(home).into_iter().find(|file| !before.contains(file)).unwrap();
        let mut bytes = std::fs::read(&new).unwrap();
        let half = bytes.len() / 2;
        bytes[half..].fill(0);
        std::fs::write(new, bytes).unwrap();
    };
    add_damaged(&mut home, "Milk");
    assert!(try_exchange(home.by("Sam")).unwrap_err().contains("it is damaged"));
    home.sync();
    assert_eq!(titles(home.by("Sam")), ["Milk"]);

    add_damaged(&mut home, "Eggs");
    home.join(named("Ada")).unwrap();
    assert_eq!(titles(home.by("Ada")), ["Milk", "Eggs"]);
}

#[test]
fn a_member_cannot_reach_a_private_task_by_its_uuid() {
    let (mut home, rogue, _) = furnished();
    let (private, list) = (home.task("Wren", "Private"), home.by("Wren").today().lists[0].shared_as.clone());
    let changes = json!([{ "title": "Mine now" }, { "list": list }]);
    rogue.say(&home, json!({ "edit": { "task": private.uuid, "is_new": true, "changes": changes } }));
    home.sync();
    assert_eq!(home.task("Wren", "Private"), private);
    assert_ne!(home.task("Wren", "Mine now").uuid, private.uuid);
}

#[test]
fn only_the_founders_signature_removes() {
    let (mut home, rogue, _) = furnished();
    let ticket = ticket_of(&Code::random().unwrap()).unwrap();
    rogue.say(
        &home,
        json!({ "charter": { "epoch": 1, "name": "Mine", "ticket": ticket, "kept": [rogue.keys.id()], "sealed": [] } }),
    );
    home.sync();
    assert_eq!(
        (names(home.by("Sam")), view(home.by("Sam")).name),
        (["Wren", "Sam", "Ada"].map(String::from).to_vec(), "Our home".into())
    );
}

#[test]
fn someone_who_is_removed_can_neither_write_nor_join_again_with_a_false_date() {
    let (mut home, rogue, task) = furnished();
    party::remove(&mut home.by("Wren").journal, "Ada").unwrap();
    let before = state(&mut home);
    rogue.say(&home, json!({ "edit": { "task": task, "is_new": false, "changes": [{ "deleted": true }] } }));
    let twin = Rogue { keys: MemberKeys::random().unwrap(), ..rogue };
    let mut join = twin.record(json!({ "join": twin.keys.join(&twin.party, &twin.code).unwrap() }));
    join["stamp"] = 1.into();
    twin.write(&home, vec![twin.signed(&join)]);
    // Sam gets the removal and these together.
    home.sync();
    assert_eq!(state(&mut home), before);
    home.assert_agree(&["Wren", "Sam"]);
}

/// The path of each value in it that holds no other.
fn leaves(value: &Value, path: String) -> Vec<String> {
    match value {
        Value::Object(members) => {
            members.iter().flat_map(|(name, value)| leaves(value, format!("{path}/{name}"))).collect()
        }
        Value::Array(values) => {
            values.iter().enumerate().flat_map(|(at, value)| leaves(value, format!("{path}/{at}"))).collect()
        }
        _ => vec![path],
    }
}

proptest! {
    #![proptest_config(testing::seeded(8))]

    #[test]
    fn any_signed_value_in_any_field_is_refused_or_leaves_a_sound_journal(picks in prop::collection::vec(any::<(usize, usize, usize)>(), 40)) {
        let (mut home, rogue, _) = furnished();
        let target = Some(rules::planner::Target::new(points(2.0), "cups"));
        home.give(TaskInput { target, alarms: vec!["10:00".parse().unwrap()], ..daily("Water") }, Assignee::Everyone, &[]);
        home.party("Wren", PartyCommand::NameGoal { title: "Pizza".into(), price: 5 });
        home.tick("Wren", "Bins");
        home.party("Wren", PartyCommand::SaveGold(5));
        home.sync();
        let (mut sent, private) = (readable(&home, &home.code), home.task("Wren", "Private"));
        sent.retain(|text| !text.contains("\"charter\"") && !text.contains("\"admit\""));
        sent.sort_by_key(String::len);
        let values = json!([null, true, 0, -1, 4_294_967_295_u32, i64::MAX, "", "9999-12-31", "1900-01-01", "23:59:60", "FREQ=YEARLY;COUNT=1", [], { "days_before": 700_000 }]);
        for (record, leaf, value) in picks {
            let mut record: Value = serde_json::from_str(&sent[record % sent.len()]).unwrap();
            (record["author"], record["stamp"]) = (rogue.keys.id().into(), (1_900_000_000_000_000 + leaf as u32 as i64).into());
            let leaves = leaves(&record, String::new());
            *record.pointer_mut(&leaves[leaf % leaves.len()]).unwrap() = values[value % 13].clone();
            rogue.write(&home, vec![rogue.signed(&record)]);
            let refusal = try_exchange(home.by("Wren")).err();
            prop_assert!(refusal.iter().all(|refusal| refusal.contains("was refused")), "{refusal:?} for {record}");
        }
        prop_assert_eq!(home.task("Wren", "Private"), private);
        let wren = home.at("09 09:00").by("Wren");
        wren.journal.snapshot().and(wren.journal.next_alarms()).and(wren.journal.habits()).unwrap();
        wren.journal.read_replica(None, |replica| replica.store().check_for_export()).unwrap();
    }
}
