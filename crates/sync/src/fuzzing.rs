//! Gives a fuzzer's bytes to sync, as if they had been decrypted and their signatures checked.
//!
//! The first byte says what they are. An account or a party goes into a real journal, in a write that is then undone.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hint::black_box;

use journal::Command;
use journal::fixtures::Player;
use journal::replica::Wanted;
use loro::{ExportMode, LoroDoc};
use rules::error::Result;
use rules::party::{PartyCommand, Record, RecordKind};
use rules::planner::quick::Reader;
use rules::planner::{Due, TaskId};
use serde_json::Value;

use crate::errors::{internal, newer};
use crate::files::parcel::{History, Parcel};
use crate::merge::{Merge, read_documents};
use crate::party::{self, Bundle};
use crate::shared::version::Version;
use crate::{Code, Location, PairingCode};

/// Each document's maps, and each map's values.
type Account = BTreeMap<String, BTreeMap<String, BTreeMap<String, Value>>>;

const LISTING: &str = r#"<d:multistatus xmlns:d="DAV:"><d:response><d:href>/a/b%20c.hjsync</d:href><d:propstat><d:prop>
<d:getcontentlength>12</d:getcontentlength></d:prop></d:propstat></d:response></d:multistatus>"#;

fn with_tasks(lines: &[&str]) -> Player {
    let mut player = Player::new();
    let reader = Reader::on(player.today().day);
    lines.iter().for_each(|line| _ = player.add(reader.read(line, &[]).input(Due::Today).expect("a task")));
    player
}

fn sample_account(line: &str) -> Result<Vec<u8>> {
    let mut player = with_tasks(&[line]);
    let place = Location::Folder(player.folder.path().join("place"));
    crate::start(&mut player.journal, place)?;
    player.run(Command::Tick(TaskId(1)));
    player.sleep();
    crate::exchange(&mut player.journal, None)?;
    let mut account = Account::new();
    let parts = read_documents(&player.journal, None, |documents, _| {
        documents.export(&documents.version.beyond(&Version::default()))
    })?;
    for (name, bytes) in parts.unwrap_or_default() {
        let document = LoroDoc::new();
        document.import(&bytes).map_err(internal)?;
        let maps = serde_json::to_value(document.get_deep_value()).map_err(internal)?;
        for (map, entries) in maps.as_object().into_iter().flatten() {
            for (key, json) in entries.as_object().into_iter().flatten() {
                let value = serde_json::from_str(json.as_str().unwrap_or_default()).map_err(internal)?;
                account.entry(name.clone()).or_default().entry(map.clone()).or_default().insert(key.clone(), value);
            }
        }
    }
    serde_json::to_vec(&account).map_err(internal)
}

fn sample_party(line: &str) -> Result<Vec<u8>> {
    let (mut leader, mut member) = (with_tasks(&[line]), Player::new());
    let place = Location::Folder(leader.folder.path().join("place"));
    let code = party::found(&mut leader.journal, "Home", Some(place.clone()))?;
    let id = party::connected(&leader.journal)?.remove(0).party;
    member.run(Command::edit_account("Sam", None));
    party::join(&mut member.journal, &code, Some(place))?;
    party::exchange(&mut leader.journal, &id)?;
    leader.run(Command::Party(PartyCommand::Share(leader.today().lists[0].id)));
    leader.run(Command::Tick(TaskId(1)));
    party::exchange(&mut leader.journal, &id)?;
    let records = leader.journal.read_party(&id, |records| records.signed_after(0))?;
    Ok(Vec::from_iter(records.into_iter().map(|record| record.text)).join("\n").into())
}

pub fn seeds() -> Vec<Vec<u8>> {
    let lines = ["Tablet every day at 8am and 8pm #home", "Rent every month remind 1 day before #home", "Tax p1 #home"];
    let accounts = lines.map(|line| [b"a".to_vec(), sample_account(line).expect("an account")].concat());
    let parties = lines.map(|line| [b"p".to_vec(), sample_party(line).expect("a party")].concat());
    let code = Code::random().expect("a code");
    let texts = [
        format!("t{LISTING}"),
        format!("t{code}"),
        format!("t{}", party::link(&code)),
        "therosjournal://pair/12345678".into(),
    ];
    accounts
        .into_iter()
        .chain(parties)
        .chain(texts.map(String::into_bytes))
        .chain([b"b\0\0\0\0\x01\0\0\0\x02\0".to_vec()])
        .collect()
}

pub fn feed(bytes: &[u8]) {
    thread_local!(static DEVICE: RefCell<Player> = RefCell::new(Player::starting("Europe/Berlin", "2027-03-04 09:00")));
    match bytes.split_first() {
        Some((b'a', json)) => _ = DEVICE.with_borrow_mut(|device| merge_account(device, json)),
        Some((b'p', lines)) => {
            _ = DEVICE.with_borrow_mut(|device| follow_party(device, &String::from_utf8_lossy(lines)))
        }
        Some((b't', text)) => {
            let typed = String::from_utf8_lossy(text);
            black_box((
                typed.parse::<Code>().is_ok(),
                typed.parse::<PairingCode>().is_ok(),
                party::read_code(&typed).is_ok(),
            ));
            black_box(crate::places::webdav::listing(text));
        }
        Some((b'b', packed)) => {
            black_box(
                postcard::from_bytes::<Parcel>(packed)
                    .map(|parcel| Version::of_files([&*parcel.spans]).progress())
                    .is_ok(),
            );
            black_box(postcard::from_bytes::<Bundle>(packed).map(|bundle| bundle.check("party").is_ok()).is_ok());
        }
        _ => {}
    }
}

/// A write that ends with this is rolled back.
fn undo() -> Result<()> {
    Err(internal("undone"))
}

fn merge_account(device: &mut Player, json: &[u8]) -> Result<()> {
    let account: Account = serde_json::from_slice(json).map_err(newer)?;
    device.journal.write_replica(Wanted::Joined("fuzzed"), |replica| {
        let mut merge = Merge::begin(replica, History::new()?, "home")?;
        for (name, maps) in account {
            let document = LoroDoc::new();
            // Loro refuses these in a map's name, so no document can hold one.
            for (map, entries) in maps.into_iter().filter(|(map, _)| !map.is_empty() && !map.contains(['/', '\0'])) {
                let map = document.get_map(map);
                entries
                    .into_iter()
                    .try_for_each(|(key, value)| map.insert(&key, value.to_string()))
                    .map_err(internal)?;
            }
            merge.documents.import(&name, &document.export(ExportMode::all_updates()).map_err(internal)?)?;
        }
        merge.documents.first_synced_day()?.map(|_| merge.apply()).transpose()?;
        undo()
    })
}

fn follow_party(device: &mut Player, lines: &str) -> Result<()> {
    let read = |line| Some((serde_json::from_str::<Record>(line).ok().filter(Record::is_sound)?, line));
    let records: Vec<_> = lines.lines().map(read).collect::<Option<_>>().ok_or_else(|| newer(()))?;
    let joins =
        || records.iter().filter(|(record, _)| record.kind() == RecordKind::Join).map(|(record, _)| &record.author);
    let ((founder, newest), account) =
        (joins().next().zip(joins().next_back()).ok_or_else(|| newer(()))?, device.today().account.id);
    device.journal.write_party(founder, |party| {
        party.adopt(account, newest)?;
        records.iter().try_for_each(|(record, line)| party.receive(record, line, b"a signature").map(drop))?;
        party.follow().and_then(|_| undo())
    })
}
