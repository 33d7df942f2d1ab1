//! Sharing and unsharing a list loses nobody's tasks, and makes nothing hurt that was not theirs.

use rules::planner::Colour;

use super::*;

fn furnished() -> Home {
    let mut home = Home::of(&["Sam"]);
    home.give(daily("Wren's"), member("Wren"), &[]);
    home.give(daily("Sam's"), member("Sam"), &["Sam"]);
    home.give(daily("Offered"), member("Sam"), &[]);
    home.give(daily("Anyone's"), Assignee::Anyone, &[]);
    home.give(daily("Turns"), Assignee::Turns, &["Sam"]);
    home
}

/// Each task's title, with "archived" or "waits" after it.
fn copies(player: &Player) -> Vec<String> {
    let mut tasks = all_tasks(player);
    tasks.sort_by_key(|task| task.id);
    let state = |task: &TaskView| match task.place {
        Place::Archived => " archived",
        _ if task.asks_to_be_accepted() => " waits",
        _ => "",
    };
    assert!(tasks.iter().all(|task| task.list.as_deref() == Some("Chores") && task.assignee.is_none()));
    tasks.iter().map(|task| format!("{}{}", task.title, state(task))).collect()
}

const SAMS_COPY: [&str; 5] = ["Wren's archived", "Sam's", "Offered waits", "Anyone's waits", "Turns waits"];

#[test]
fn unsharing_leaves_each_member_a_copy() {
    let mut home = furnished();
    let list = list_named(home.by("Sam"), "Chores");
    home.party("Sam", PartyCommand::Unshare(list));
    home.sync();
    assert_eq!(copies(home.by("Wren")), ["Wren's", "Sam's archived", "Offered archived", "Anyone's", "Turns waits"]);
    assert_eq!(copies(home.by("Sam")), SAMS_COPY);
    assert_eq!(home.at("02 09:00").health(["Sam"]), [points(96.0)]);

    home.accept("Sam", "Turns");
    home.edit("Sam", "Sam's", |input| input.title = "Private now".into());
    home.sync();
    assert_eq!(home.task("Sam", "Turns").sharing, None);
    assert_eq!(home.task("Wren", "Sam's").place, Place::Archived);
}

#[test]
fn so_do_leaving_and_removal() {
    let (mut left, mut removed) = (furnished(), furnished());
    left.party("Sam", PartyCommand::Leave);
    party::remove(&mut removed.by("Wren").journal, "Sam").unwrap();
    for home in [&mut left, &mut removed] {
        home.sync();
        assert_eq!(copies(home.by("Sam")), SAMS_COPY);
        assert_eq!(
            (home.by("Sam").journal.party(), party::connected(&home.by("Sam").journal)),
            (Ok(None), Ok(Vec::new()))
        );
        // What was for Sam is for anyone, and Wren has every turn.
        assert_eq!(on_today(home.by("Wren")).len(), 5);
        assert_eq!(home.task("Wren", "Sam's").sharing.unwrap().assignee, Assignee::Anyone);
    }
}

#[test]
fn a_shared_list_never_joins_a_private_one_of_the_same_name() {
    let (mut home, mut sam) = (Home::of(&[]), named("Sam"));
    sam.add(TaskInput { list: Some("chores".into()), ..chore("Secret") });
    home.give(chore("Milk"), Assignee::Anyone, &[]);
    home.join(sam).unwrap();
    assert_eq!(home.task("Sam", "Milk").list.as_deref(), Some("Chores (2)"));

    let list = list_named(home.by("Sam"), "Chores (2)");
    home.by("Sam").run(Command::EditList(list, "Chores (2)".into(), Colour::Red));
    home.sync();
    let lists = home.by("Wren").today().lists;
    assert_eq!(
        (titles(home.by("Wren")), lists[0].name.as_str(), lists[0].colour),
        (vec!["Milk".to_owned()], "Chores", Colour::Red)
    );
    assert_eq!(
        home.by("Wren").refusal(Command::RemoveList(lists[0].id)),
        "“Chores” is shared with your party. Stop sharing it first."
    );
}

#[test]
fn a_task_that_is_moved_to_a_private_list_stays_with_whoever_had_accepted_it() {
    let mut home = Home::of(&["Sam", "Ada"]);
    home.give(chore("Bins"), member("Sam"), &["Sam"]);
    home.edit("Wren", "Bins", |input| (input.list, input.notes) = (None, "Private now".into()));
    home.sync();
    let bins = home.task("Sam", "Bins");
    assert_eq!((bins.list, bins.sharing, bins.notes.as_str()), (None, None, ""));
    assert_eq!(home.by("Ada").journal.recently_deleted().unwrap()[0].1, "Bins");
    assert_eq!(home.task("Wren", "Bins").sharing, None);
}

#[test]
fn a_list_can_be_shared_again() {
    let mut home = furnished();
    let list = list_named(home.by("Wren"), "Chores");
    home.party("Wren", PartyCommand::Unshare(list));
    home.party("Wren", PartyCommand::Share(list));
    home.sync();
    // Wren's copies of what was for Sam are archived, so those stay Sam's own.
    let lists = Vec::from_iter(home.by("Sam").today().tasks.into_iter().map(|task| (task.title, task.list.unwrap())));
    let in_list = |name: &str| Vec::from_iter(lists.iter().filter(|(_, list)| list == name).map(|(title, _)| title));
    assert_eq!(in_list("Chores (2)"), ["Wren's", "Anyone's", "Turns"]);
    assert_eq!(in_list("Chores"), ["Sam's", "Offered"]);
    home.assert_agree(&["Wren", "Sam"]);
}

#[test]
fn rejoining_doubles_nothing_and_what_rang_still_rings() {
    for leaver in ["Sam", "Wren"] {
        let (mut home, stayer) = (furnished(), if leaver == "Sam" { "Wren" } else { "Sam" });
        let pill = TaskInput { alarms: vec!["18:00".parse().unwrap()], ..daily("Pill") };
        home.give(pill, member(leaver), &[leaver]);
        home.party(leaver, PartyCommand::Leave);
        home.sync();
        home.at("01 10:00").edit(stayer, "Turns", |input| input.title = "Renamed".into());
        home.sync();
        let player = home.devices.remove(usize::from(leaver == "Sam"));
        home.join(player).unwrap();
        let lists = Vec::from_iter(home.by(leaver).today().lists.into_iter().map(|list| list.name));
        assert_eq!((lists, all_tasks(home.by(leaver)).len()), (vec!["Chores".to_owned()], 6));
        assert_eq!(home.by(leaver).journal.next_alarms().unwrap().len(), 1);
        home.assert_agree(&["Wren", "Sam"]);
    }
}

#[test]
fn what_was_written_while_away_stays_private_after_rejoining() {
    let mut home = furnished();
    home.party("Sam", PartyCommand::Leave);
    home.sync();
    home.edit("Sam", "Sam's", |input| input.notes = "Secret note".into());
    home.by("Sam").add(TaskInput { list: Some("Chores".into()), ..chore("Secret task") });
    let sam = home.devices.pop().unwrap();
    home.join(sam).unwrap();
    let private = all_tasks(home.by("Sam")).into_iter().filter(|task| task.list.as_deref() == Some("Chores"));
    assert_eq!(Vec::from_iter(private.map(|task| task.title + &task.notes)), ["Sam'sSecret note", "Secret task"]);
    assert!(privacy::readable(&home, &home.code).iter().all(|text| !text.contains("Secret")));
}

#[test]
fn a_copy_rings_as_it_did_and_a_task_that_was_declined_does_not_begin_to_hurt() {
    let mut home = Home::of(&["Sam"]);
    home.give(TaskInput { alarms: vec!["18:00".parse().unwrap()], ..daily("Pill") }, Assignee::Anyone, &["Sam"]);
    home.give(daily("Dog"), member("Sam"), &[]);
    home.edit("Sam", "Dog", |input| input.assignee = Some(Assignee::Anyone));
    home.party("Sam", PartyCommand::Leave);
    assert_eq!(copies(home.by("Sam")), ["Pill waits", "Dog waits"]);
    assert_eq!(home.at("02 09:00").health(["Sam"]), [points(100.0)]);
    assert_eq!(home.by("Sam").journal.next_alarms().unwrap().len(), 1);
}

#[test]
fn a_task_that_is_given_while_its_list_is_being_unshared_reaches_whoever_it_is_for() {
    let mut home = Home::of(&["Sam"]);
    let list = list_named(home.by("Wren"), "Chores");
    home.party("Wren", PartyCommand::Unshare(list));
    home.by("Sam").add(shared(chore("Dentist"), member("Wren")));
    home.at("01 10:00").sync();
    assert_eq!(on_today(home.by("Wren")), ["Dentist"]);
    assert!(home.task("Wren", "Dentist").asks_to_be_accepted());
    assert_eq!(home.task("Sam", "Dentist").place, Place::Archived);
    home.at("02 09:00").sync();
    assert_eq!((home.health(["Wren"]), titles(home.by("Wren")).len()), ([points(100.0)], 1));
}
