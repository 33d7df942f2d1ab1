//! What can go wrong with the files and their place.

use std::fs;

use super::*;
use crate::files::envelope::seal_as;
use crate::shared::documents::Documents;
use crate::shared::facts::Mark;
use crate::shared::names::Container;

fn failure(player: &mut Player) -> String {
    crate::exchange(&mut player.journal, None).unwrap_err().to_string()
}

fn holds(bytes: &[u8], words: &str) -> bool {
    bytes.windows(words.len()).any(|part| part == words.as_bytes())
}

#[test]
fn a_file_that_comes_early_or_cut_off_waits() {
    let mut pair = Pair::with([]);
    pair.a.add(chore("First"));
    let first = pair.next_file(|pair| &mut pair.a);
    pair.a.run(Command::SetNote(testing::date("2027-02-01"), "In another document".into()));
    exchange(&mut pair.a);

    let whole = fs::read(&first).unwrap();
    fs::remove_file(&first).unwrap();
    assert_eq!(exchange(&mut pair.b).waiting, 1);
    for length in [0, 5, 20, whole.len() - 1] {
        fs::write(&first, &whole[..length]).unwrap();
        assert_eq!((exchange(&mut pair.b).waiting, titles(&pair.b).len()), (2, 0));
    }
    fs::write(&first, whole).unwrap();
    assert_eq!(exchange(&mut pair.b).received, 2);
    assert_same(&pair.a, &pair.b);
}

#[test]
fn a_file_that_stays_cut_off_is_written_again() {
    let mut pair = Pair::with([]);
    pair.a.add(chore("Tax"));
    let file = pair.next_file(|pair| &mut pair.a);
    fs::write(&file, &fs::read(&file).unwrap()[..40]).unwrap();
    pair.sync();
    assert_eq!((titles(&pair.b), file.exists()), (vec!["Tax".into()], false));
}

#[test]
fn a_damaged_file_is_named_and_its_device_writes_it_again() {
    let mut pair = Pair::with([]);
    pair.a.add(chore("Tax"));
    let file = pair.next_file(|pair| &mut pair.a);
    let mut bytes = fs::read(&file).unwrap();
    bytes[60] ^= 1;
    fs::write(&file, bytes).unwrap();
    pair.b.add(chore("Post"));
    let message = failure(&mut pair.b);
    assert!(
        message.contains(file.file_name().unwrap().to_str().unwrap()) && message.contains("is damaged"),
        "{message}"
    );
    pair.sync_with_a_newcomer();
    assert_eq!((titles(&pair.b).len(), file.exists()), (2, false));
}

#[test]
fn a_place_that_is_emptied_or_put_back_is_filled_again() {
    for keeps_the_old in [false, true] {
        let mut pair = Pair::with([chore("Tax")]);
        let old = pair.files();
        pair.a.add(chore("Post"));
        pair.sync();
        pair.files()
            .iter()
            .filter(|file| !keeps_the_old || !old.contains(file))
            .for_each(|file| fs::remove_file(file).unwrap());
        pair.b.add(chore("Dig"));
        pair.sync_with_a_newcomer();
        assert_eq!(titles(&pair.a), ["Tax", "Post", "Dig"]);
    }
}

#[test]
fn many_small_files_become_one() {
    let mut pair = Pair::with([]);
    for number in 0..70 {
        pair.a.run(Command::SetNote(testing::date("2027-03-01"), number.to_string()));
        exchange(&mut pair.a);
    }
    assert!(pair.files().len() < 12, "{}", pair.files().len());
    pair.sync_with_a_newcomer();
}

#[test]
fn with_nothing_new_nothing_is_written() {
    let mut pair = Pair::with([daily("Run")]);
    assert_eq!([exchange(&mut pair.a), exchange(&mut pair.b)], [Exchanged::default(); 2]);
}

#[test]
fn a_place_that_cannot_be_written_says_so_and_the_change_goes_later() {
    let mut pair = Pair::with([]);
    let (place, aside) = (pair.place.path().to_owned(), pair.a.folder.path().join("aside"));
    fs::rename(&place, &aside).unwrap();
    fs::write(&place, "a file where the folder was").unwrap();
    pair.a.add(chore("Tax"));
    assert!(failure(&mut pair.a).starts_with(&format!("Could not sync with {}: ", place.display())));

    let mut other = Player::new();
    assert!(crate::start(&mut other.journal, pair.location()).is_err());
    assert_eq!(crate::status(&other.journal, None), Ok(None));

    fs::remove_file(&place).unwrap();
    fs::rename(&aside, &place).unwrap();
    pair.sync();
    assert_eq!(titles(&pair.b), ["Tax"]);
}

#[test]
fn a_file_from_a_newer_version_says_to_update_and_is_left() {
    let mut pair = Pair::with([]);
    let file = pair.place.path().join(format!("{}-1-2.hjsync", pair.code.space().unwrap()));
    fs::write(&file, seal_as(2, &pair.code, &"something new").unwrap()).unwrap();
    assert!(failure(&mut pair.b).contains("Update this one") && file.exists());
}

#[test]
fn a_code_is_read_however_it_is_typed_and_a_wrong_one_is_refused() {
    let pair = Pair::with([]);
    let typed = pair.code.to_string();
    for variant in [
        typed.to_lowercase(),
        format!("\u{feff} {} \r\n", typed.replace('-', " ")),
        typed.replace('O', "0").replace('I', "1"),
    ] {
        assert!(variant.parse::<Code>().unwrap() == pair.code);
    }
    let mistyped = format!("{}{}", if typed.starts_with('A') { 'B' } else { 'A' }, &typed[1..]);
    for wrong in ["", &typed[..30], &mistyped] {
        assert!(wrong.parse::<Code>().err().unwrap().to_string().starts_with("That is not a sync code"));
    }
    let mut stranger = without_account();
    let refusal = crate::join(&mut stranger.journal, pair.location(), Code::random().unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("holds no hero with this code"));
    assert_eq!(stranger.journal.snapshot().unwrap().accounts, []);
}

#[test]
fn the_place_learns_no_task_and_a_file_under_another_code_changes_nothing() {
    let mut pair = Pair::with([chore("Insulin")]);
    for file in pair.files() {
        assert!(["Insulin", "Wren", "tasks-"].iter().all(|words| !holds(&fs::read(&file).unwrap(), words)));
    }
    let other = Pair::with([chore("Forged")]);
    for (number, file) in other.files().iter().enumerate() {
        fs::copy(file, pair.place.path().join(format!("{}-{number}.hjsync", pair.code.space().unwrap()))).unwrap();
    }
    assert!(failure(&mut pair.b).contains("is damaged"));
    assert_eq!(titles(&pair.b), ["Insulin"]);
}

/// The fuzzer found that working out every day since such a date took a minute.
#[test]
fn a_day_before_1900_is_passed_over() {
    let mut pair = Pair::with([chore("Tax")]);
    let mut settings = crate::settings::Settings::of(&pair.a.journal, None).unwrap();
    let nothing = crate::receive::Incoming { parcels: &[], version: None, damaged: &[], may_begin: false };
    let changed = crate::receive::receive(&mut pair.a.journal, &mut settings, &nothing, |merge, _| {
        let mut documents = Documents::new(merge.replica.store(), 7, merge.documents.version.clone());
        for day in ["-2027-03-01", "1899-12-31", "2027-03-02"].map(|day| day.parse().unwrap()) {
            documents.sync_from(day)?;
            documents.day(day)?.mark(Mark::Spared)?;
            documents.set_text(&Container::DayNote(day), "Rain")?;
        }
        documents.save()?;
        Ok((documents.first_synced_day()?, Vec::from_iter(documents.changed)))
    });
    let [first, next] = ["2027-03-01", "2027-03-02"].map(testing::date);
    assert_eq!(changed.unwrap().1, Some((Some(first), vec![Container::Day(next), Container::DayNote(next)])));
}
