//! A member with a second device, or with a backup.

use super::*;

/// Gives Wren a laptop, which has only the account's own place. It is the last of the devices.
fn with_a_laptop(home: &mut Home) -> TempDir {
    let (own, mut laptop) = (TempDir::new().unwrap(), without_account());
    let code = crate::start(&mut home.by("Wren").journal, Location::Folder(own.path().into())).unwrap();
    crate::join(&mut laptop.journal, Location::Folder(own.path().into()), code).unwrap();
    home.devices.push(laptop);
    sync_all(home);
    own
}

fn sync_all(home: &mut Home) {
    for _ in 0..3 {
        for player in &mut home.devices {
            if crate::status(&player.journal, None).unwrap().is_some() {
                exchange(player);
            }
            exchange_party(player);
        }
    }
}

fn exported(player: &mut Player) -> String {
    player.journal.export(formats::Format::Json).unwrap()
}

fn restore(player: &mut Player, export: &str) {
    let Contents::Accounts(saved) = contents(player, export) else { panic!("no account") };
    let account = player.journal.offers(&saved).unwrap()[0].account;
    player.journal.restore(&saved, &[account], Some(journal::Choice::Replace), &mut |_, _| {}).unwrap();
}

#[track_caller]
fn assert_settled(home: &mut Home) {
    sync_all(home);
    assert_same(&home.devices[0], &home.devices[2]);
    assert_eq!([0, 2].map(|device| exchange(&mut home.devices[device]).has_sent), [false; 2]);
    assert_eq!(crate::conflicts(&home.devices[2].journal).unwrap().len(), 0);
}

#[test]
fn a_members_other_device_takes_part_through_their_own_sync() {
    let mut home = Home::of(&["Sam"]);
    home.give(TaskInput { stays: true, title: "Bins".into(), ..repeating("weekly") }, Assignee::Turns, &["Sam"]);
    let _own = with_a_laptop(&mut home);
    home.by("Sam").add(shared(daily("Dog"), member("Wren")));
    sync_all(&mut home);

    let laptop = &mut home.at("01 10:00").devices[2];
    laptop.run(Command::Party(PartyCommand::Accept(titled(laptop, "Dog").id)));
    laptop.tick(titled(laptop, "Bins").id);
    laptop.add(shared(chore("Milk"), member("Sam")));
    home.at("01 11:00").tick("Sam", "Dog");
    assert_settled(&mut home);
    assert_eq!((on_today(home.by("Sam")), names(home.by("Sam")).len()), (vec!["Milk".to_owned()], 2));
    assert_eq!(agreed(&home.devices[2]), agreed(&home.devices[1]));

    home.at("02 09:00");
    assert_settled(&mut home);
    assert_eq!((home.devices[2].hero().total_xp(), home.devices[2].hero().health()), (points(10.0), points(100.0)));

    home.devices[2].run(Command::Party(PartyCommand::Leave));
    assert_settled(&mut home);
    assert_eq!((names(home.by("Sam")), home.devices[0].journal.party()), (vec!["Sam".to_owned()], Ok(None)));
}

#[test]
fn a_tick_on_a_device_that_was_away_keeps_its_pay_and_a_victory_pays_once() {
    let mut home = Home::of(&["Sam"]);
    home.give(chore("Milk"), Assignee::Anyone, &[]);
    let _own = with_a_laptop(&mut home);
    home.at("01 10:00").tick("Sam", "Milk");
    home.by("Sam").finish(14, Difficulty::Hard);
    [1, 0].into_iter().for_each(|device| _ = exchange_party(&mut home.devices[device]));
    let laptop = &mut home.at("01 11:00").devices[2];
    laptop.tick(titled(laptop, "Milk").id);
    exchange_party(laptop);
    assert_settled(&mut home);
    assert_eq!(home.devices[0].hero().total_xp(), points(50.0));
}

#[test]
fn two_removals_on_two_devices_of_the_founders_shut_both_out() {
    let mut home = Home::of(&["Sam"]);
    let own = with_a_laptop(&mut home);
    ["Ada", "Kit"].into_iter().for_each(|name| home.join(named(name)).unwrap());
    sync_all(&mut home);
    // The phone must not see the laptop's files meanwhile.
    let before = testing::all_files(own.path());
    party::remove(&mut home.devices[2].journal, "Ada").unwrap();
    let new = testing::all_files(own.path()).into_iter().filter(|file| !before.contains(file));
    let hidden: Vec<_> =
        new.map(|file| (std::fs::read(&file).unwrap(), std::fs::remove_file(&file).map(|()| file).unwrap())).collect();
    let leaked = party::remove(&mut home.at("01 10:00").devices[0].journal, "Kit").unwrap();
    hidden.iter().for_each(|(bytes, file)| std::fs::write(file, bytes).unwrap());
    sync_all(&mut home);

    home.give(chore("Afterwards"), Assignee::Anyone, &[]);
    assert_eq!((names(home.by("Sam")).len(), titles(home.by("Sam"))), (2, vec!["Afterwards".to_owned()]));
    assert!(privacy::readable(&home, &leaked).iter().all(|text| !text.contains("Afterwards")));
}

#[test]
fn restoring_an_old_export_changes_nothing_for_the_party() {
    let mut home = Home::of(&["Sam"]);
    home.give(chore("Milk"), Assignee::Anyone, &[]);
    let old = exported(home.by("Wren"));
    home.edit("Sam", "Milk", |input| input.title = "Oat milk".into());
    home.give(chore("Bread"), Assignee::Anyone, &[]);
    restore(home.by("Wren"), &old);
    home.sync();
    assert_eq!(titles(home.by("Wren")), ["Oat milk", "Bread"]);
    home.assert_agree(&["Wren", "Sam"]);
}

#[test]
fn a_restored_member_keeps_the_ticks_and_gifts_that_the_party_has_seen() {
    let mut home = Home::of(&["Sam"]);
    home.give(daily("Dog"), member("Wren"), &[]);
    home.give(chore("Milk"), Assignee::Anyone, &[]);
    home.by("Wren").finish(3, Difficulty::Hard);
    home.party("Wren", PartyCommand::NameGoal { title: "Pizza".into(), price: 20 });
    let old = exported(home.by("Wren"));
    home.tick("Wren", "Dog");
    home.at("02 09:00").tick("Wren", "Dog");
    home.tick("Wren", "Milk");
    [PartyCommand::SaveGold(20), PartyCommand::EnjoyGoal].into_iter().for_each(|command| home.party("Wren", command));
    home.sync();
    let figures = |player: &Player| (player.hero().total_xp(), player.hero().gold(), player.hero().health());
    let before = figures(home.by("Wren"));

    restore(home.by("Wren"), &old);
    home.sync();
    assert_eq!((figures(home.by("Wren")), home.task("Wren", "Dog").streak), (before, 2));
    home.assert_agree(&["Wren", "Sam"]);
    home.run("Wren", "Milk", Command::Untick);
    home.sync();
    assert_eq!(on_today(home.by("Sam")), ["Milk"]);
}

#[test]
fn a_second_copy_of_a_member_has_only_private_tasks() {
    let mut home = Home::of(&["Sam"]);
    home.give(chore("Milk"), Assignee::Anyone, &[]);
    let (export, wren) = (exported(home.by("Wren")), home.by("Wren"));
    let Contents::Accounts(saved) = contents(wren, &export) else { panic!("no account") };
    let account = wren.journal.offers(&saved).unwrap()[0].account;
    wren.journal.restore(&saved, &[account], Some(journal::Choice::KeepBoth), &mut |_, _| {}).unwrap();
    assert_eq!((titled(wren, "Milk").sharing, wren.journal.party_notices().unwrap().is_cut_off), (None, false));
    home.assert_agree(&["Wren", "Sam"]);
}

#[test]
fn a_hero_restored_on_a_new_phone_joins_again_with_no_task_doubled() {
    let mut home = Home::of(&["Sam"]);
    home.give(daily("Dog"), member("Wren"), &[]);
    let mut phone = without_account();
    restore(&mut phone, &exported(&mut home.devices.pop().unwrap()));
    assert!(phone.journal.party_notices().unwrap().is_cut_off);
    assert_eq!(on_today(&phone), [""; 0]);

    home.code = party::remove(&mut home.by("Wren").journal, "Sam").unwrap();
    home.join(phone).unwrap();
    assert_eq!((titles(home.by("Sam")).len(), home.by("Sam").today().lists.len()), (1, 1));
    home.assert_agree(&["Wren", "Sam"]);
}
