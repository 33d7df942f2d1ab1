//! Joining, leaving and removal.

use super::*;

#[test]
fn a_party_has_up_to_eight_and_two_with_one_name_are_told_apart() {
    let mut home = Home::of(&["Sam", "sam"]);
    ["Kit", "Lou", "Max", "Noa"].into_iter().for_each(|name| home.join_on_the_tablet(name));
    assert_eq!(names(home.by("Sam")), ["Wren", "Sam", "sam (2)", "Kit", "Lou", "Max", "Noa"]);

    // Two take the last place while apart. The founder has heard of Pia first.
    let mut late = named("Quin");
    let copy = TempDir::new().unwrap();
    testing::all_files(home.place.path())
        .iter()
        .for_each(|file| _ = std::fs::copy(file, copy.path().join(file.file_name().unwrap())));
    party::join(&mut late.journal, &home.code, Some(Location::Folder(copy.path().into()))).unwrap();
    home.at("01 10:00").join(named("Pia")).unwrap();
    party::set_place(&mut late.journal, home.location()).unwrap();
    home.sync();
    assert_eq!((names(home.by("Wren")).pop().unwrap(), late.journal.party().unwrap()), ("Pia".into(), None));
    assert_eq!(late.journal.party_notices().unwrap().parting, Some(rules::party::Parting::TurnedAway));
    assert_eq!(home.join(named("Rae")), Err("The party is full. It can have 8 members.".into()));
}

#[test]
fn a_code_that_is_wrong_or_for_another_place_leaves_nothing_behind() {
    let (home, mut sam) = (Home::of(&[]), named("Sam"));
    let refusal = party::join(&mut sam.journal, &Code::random().unwrap(), Some(home.location())).unwrap_err();
    assert!(refusal.to_string().starts_with("There is no party with this code in "));
    assert_eq!(
        (party::join(&mut sam.journal, &home.code, None), sam.journal.memberships()),
        (Ok(false), Ok(Vec::new()))
    );
    assert!(party::read_code(&party::link(&home.code).to_lowercase()).is_ok_and(|code| code == home.code));
}

#[test]
fn only_the_founder_removes_and_the_old_code_ends() {
    let mut home = Home::of(&["Sam", "Ada"]);
    let refusal = party::remove(&mut home.by("Sam").journal, "Ada").err().unwrap();
    assert_eq!(refusal.to_string(), "Only Wren, who leads the party, can do that.");

    let new = party::remove(&mut home.by("Wren").journal, "Ada").unwrap();
    home.sync();
    assert_eq!(names(home.by("Sam")), ["Wren", "Sam"]);
    assert!(party::code(&home.by("Sam").journal).unwrap() == new && new != home.code);
    let ada = home.devices.pop().unwrap();
    assert_eq!(ada.journal.party_notices().unwrap().parting, Some(rules::party::Parting::Removed));
    assert_eq!(home.join(ada), Err("This code has ended. Ask a member for the new one.".into()));

    home.code = new;
    home.give(chore("Milk"), Assignee::Anyone, &[]);
    home.join(named("Kit")).unwrap();
    home.assert_agree(&["Wren", "Sam", "Kit"]);
}

#[test]
fn what_a_member_did_before_hearing_of_two_removals_still_arrives() {
    let mut home = Home::of(&["Sam", "Ada", "Kit"]);
    home.by("Sam").add(shared(chore("Before"), Assignee::Anyone));
    exchange_party(home.by("Sam"));
    for name in ["Ada", "Kit"] {
        party::remove(&mut home.by("Wren").journal, name).unwrap();
    }
    home.by("Sam").add(shared(chore("Meanwhile"), Assignee::Anyone));
    home.sync();
    assert_eq!(titles(home.by("Wren")), ["Before", "Meanwhile"]);
    home.assert_agree(&["Wren", "Sam"]);
}

#[test]
fn the_longest_standing_member_takes_over_when_the_founder_leaves() {
    let mut home = Home::of(&["Sam", "Ada", "Kit"]);
    home.party("Wren", PartyCommand::Leave);
    home.sync();
    assert_eq!(names(home.by("Kit")), ["Sam", "Ada", "Kit"]);
    home.code = party::remove(&mut home.by("Sam").journal, "Kit").unwrap();
    home.sync();

    let wren = home.devices.remove(0);
    home.join(wren).unwrap();
    assert_eq!(names(home.by("Ada")), ["Sam", "Ada", "Wren"]);
}

#[test]
fn an_account_that_is_deleted_leaves_and_the_others_on_its_device_stay() {
    let mut home = Home::of(&["Sam"]);
    home.join_on_the_tablet("Kit");
    let wren = home.by("Wren").today().account.id;
    home.by("Wren").run(Command::DeleteAccount(wren));
    home.sync();
    assert_eq!(names(home.by("Sam")), ["Sam", "Kit"]);
    home.assert_agree(&["Sam", "Kit"]);
}

#[test]
fn an_emptied_place_is_filled_again_and_small_files_are_joined() {
    let mut home = Home::of(&["Sam"]);
    for number in 0..60 {
        home.by("Wren").add(shared(chore(&format!("Task {number}")), Assignee::Anyone));
        exchange_party(home.by("Wren"));
    }
    assert!(testing::all_files(home.place.path()).len() < 25);
    assert!(!exchange_party(home.by("Sam")).has_sent);

    testing::all_files(home.place.path()).iter().for_each(|file| std::fs::remove_file(file).unwrap());
    exchange_party(home.by("Sam"));
    home.join(named("Ada")).unwrap();
    assert_eq!(titles(home.by("Ada")).len(), 60);
}
