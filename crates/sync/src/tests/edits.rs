//! Edits that two devices made while apart.

use rules::planner::{Colour, Due, Step};
use testing::date;

use super::*;

const ONE: TaskId = TaskId(1);

fn conflicts(player: &Player) -> Vec<String> {
    let all = crate::conflicts(&player.journal).unwrap();
    all.iter().map(|conflict| format!("{} {} {}", conflict.field, conflict.kept, conflict.other)).collect()
}

#[test]
fn the_later_change_to_a_field_wins_and_the_other_can_be_taken() {
    for (takes_other, title) in [(true, "Tax for A"), (false, "Tax for B")] {
        let mut pair = Pair::with([chore("Tax")]);
        // More changes do not make a device's last one the later.
        for title in ["Tax 1", "Tax 2", "Tax for A"] {
            edit(pair.a.at("2027-03-01 10:00"), ONE, |task| task.title = title.into());
        }
        edit(pair.b.at("2027-03-01 11:00"), ONE, |task| task.title = "Tax for B".into());
        pair.sync();
        assert_eq!([conflicts(&pair.a), conflicts(&pair.b)], [[r#"title "Tax for B" "Tax for A""#]; 2]);

        let conflict = crate::conflicts(&pair.a.journal).unwrap().remove(0);
        crate::settle(&mut pair.a.journal, &conflict, takes_other).unwrap();
        // The app exchanges only when it has changes.
        assert!(crate::synced_accounts(&pair.a.journal).unwrap()[0].has_changes);
        pair.sync_with_a_newcomer();
        assert!(!crate::synced_accounts(&pair.a.journal).unwrap()[0].has_changes);
        assert_eq!((pair.b.view(ONE).title, conflicts(&pair.b)), (title.into(), Vec::new()));
        assert_eq!(pair.b.journal.search("for").unwrap().open.len(), 1);
    }
}

#[test]
fn a_change_wins_over_one_that_it_had_seen_even_if_its_clock_is_behind() {
    let mut pair = Pair::with([chore("Tax")]);
    edit(pair.a.at("2027-03-01 12:00"), ONE, |task| task.title = "First".into());
    exchange(&mut pair.a);
    exchange(pair.b.at("2027-03-01 11:30"));
    edit(&mut pair.b, ONE, |task| task.title = "Second".into());
    pair.sync();
    assert_eq!((pair.a.view(ONE).title, conflicts(&pair.a)), ("Second".into(), Vec::new()));
}

#[test]
fn changes_to_two_fields_both_stand() {
    let mut pair = Pair::with([chore("Tax")]);
    edit(pair.a.at("2027-03-01 10:00"), ONE, |task| task.title = "Taxes".into());
    pair.b.at("2027-03-01 11:00").run(Command::Postpone(ONE, Due::On(date("2027-03-09"))));
    pair.sync_with_a_newcomer();
    assert_eq!((pair.a.view(ONE).title, pair.a.view(ONE).due), ("Taxes".into(), Some(date("2027-03-09"))));
    assert_eq!(conflicts(&pair.a), [""; 0]);
}

#[test]
fn an_alarm_added_to_a_task_that_lost_its_date_elsewhere_brings_the_date_back() {
    let mut pair = Pair::with([chore("Tax")]);
    pair.a.at("2027-03-01 10:00").run(Command::Postpone(ONE, Due::Someday));
    edit(pair.b.at("2027-03-01 11:00"), ONE, |task| task.alarms = vec!["18:00".parse().unwrap()]);
    pair.sync_with_a_newcomer();
    assert_eq!(pair.a.journal.next_alarms().unwrap()[&ONE].to_rfc3339(), "2027-03-01T18:00:00+01:00");
    assert_eq!(conflicts(&pair.a), [r#"due "2027-03-01" null"#]);
}

#[test]
fn notes_that_both_edit_keep_both_texts_whole() {
    for (first, by_a, by_b, merged) in [
        ("", "Ask Sam", "Bring forms", &["Ask Sam", "Bring forms"][..]),
        ("Old note", "Ask Sam on Monday", "Bring the old forms", &["Ask Sam on Monday", "Bring the old forms"]),
        ("Milk\nEggs", "Bread\nMilk\nEggs", "Milk\nEggs\nTea", &["Bread", "Eggs", "Milk", "Tea"]),
    ] {
        let mut input = chore("Tax");
        input.notes = first.into();
        let mut pair = Pair::with([input]);
        pair.a.run(Command::SetNote(date("2027-03-01"), first.into()));
        pair.sync();
        for (player, text) in [(&mut pair.a, by_a), (&mut pair.b, by_b)] {
            edit(player.at("2027-03-01 10:00"), ONE, |task| task.notes = text.into());
            player.run(Command::SetNote(date("2027-03-01"), text.into()));
        }
        pair.sync_with_a_newcomer();
        for text in [pair.a.view(ONE).notes, pair.a.journal.note(date("2027-03-01")).unwrap()] {
            let mut lines: Vec<_> = text.lines().collect();
            lines.sort_unstable();
            assert_eq!(lines, merged);
        }
    }
}

#[test]
fn steps_and_tags_that_both_change_are_joined() {
    let mut input = chore("Pack");
    (input.checklist, input.tags) = (["Socks", "Hat"].map(Step::new).to_vec(), vec!["trip".into(), "old".into()]);
    let mut pair = Pair::with([input]);
    pair.a.at("2027-03-01 10:00").run(Command::TickStep(ONE, 0, true));
    pair.a.run(Command::SetTags(ONE, vec!["trip".into()]));
    edit(&mut pair.a, ONE, |task| task.checklist.push(Step::new("Map")));
    pair.b.at("2027-03-01 11:00").run(Command::TickStep(ONE, 1, true));
    pair.b.run(Command::SetTags(ONE, ["trip", "old", "soon"].map(String::from).to_vec()));
    pair.sync_with_a_newcomer();
    let task = pair.b.view(ONE);
    let steps: Vec<_> = task.checklist.iter().map(|step| (&*step.text, step.done)).collect();
    assert_eq!(
        (steps, task.tags.join(" ")),
        (vec![("Socks", true), ("Hat", true), ("Map", false)], "trip soon".into())
    );
}

#[test]
fn a_task_that_one_deletes_and_one_ticks_and_edits_pays_and_is_in_recently_deleted() {
    let mut pair = Pair::with([chore("Tax")]);
    pair.a.at("2027-03-01 10:00").run(Command::Remove(ONE));
    edit(pair.b.at("2027-03-01 11:00"), ONE, |task| task.title = "Taxes".into());
    let xp = pair.b.tick(ONE);
    pair.sync_with_a_newcomer();
    let deleted = pair.a.journal.read_replica(None, |replica| replica.store().recently_deleted()).unwrap();
    assert_eq!((pair.a.hero().xp(), deleted, titles(&pair.b)), (xp, vec![(ONE, "Taxes".into())], Vec::new()));
}

#[test]
fn two_moves_both_stand() {
    let mut pair = Pair::with(["1", "2", "3", "4", "5"].map(chore));
    pair.a.at("2027-03-01 10:00").run(Command::MoveBefore(TaskId(5), ONE));
    pair.b.at("2027-03-01 11:00").run(Command::MoveAfter(TaskId(2), TaskId(4)));
    pair.b.add(chore("6"));
    pair.sync_with_a_newcomer();
    assert_eq!(titles(&pair.a), ["5", "1", "3", "4", "2", "6"]);
}

#[test]
fn two_tasks_that_are_each_put_under_the_other_make_no_circle() {
    let mut pair = Pair::with(["Party", "Cake"].map(chore));
    pair.a.at("2027-03-01 10:00").run(Command::SetParent(ONE, Some(TaskId(2))));
    pair.b.at("2027-03-01 11:00").run(Command::SetParent(TaskId(2), Some(ONE)));
    pair.sync_with_a_newcomer();
    assert_eq!([ONE, TaskId(2)].map(|id| pair.a.view(id).parent), [Some(TaskId(2)), None]);
}

#[test]
fn a_list_that_both_make_is_one_list() {
    let mut pair = Pair::with(["Dig", "Sow"].map(chore));
    pair.a.at("2027-03-01 10:00").run(Command::AddList("House".into(), Colour::Red));
    pair.a.run(Command::SetList(ONE, Some("Garden".into())));
    pair.b.at("2027-03-01 11:00").run(Command::SetList(TaskId(2), Some("Garden".into())));
    pair.sync_with_a_newcomer();
    let garden = pair.b.today().lists.into_iter().find(|list| list.name == "Garden").unwrap();
    assert_eq!((pair.b.today().lists.len(), pair.b.journal.list_progress().unwrap()[&garden.id]), (2, (0, 2)));

    pair.b.run(Command::SetListArchived(garden.id, true));
    pair.sync();
    let garden = pair.a.today().lists.into_iter().find(|list| list.archived).unwrap();
    pair.a.run(Command::SetListArchived(garden.id, false));
    pair.sync_with_a_newcomer();
    assert_eq!(titles(&pair.b), ["Dig", "Sow"]);
}

#[test]
fn the_accounts_settings_sync() {
    let mut pair = Pair::with([]);
    pair.a.at("2027-03-01 10:00").run(Command::edit_account("Robin", None));
    pair.b.at("2027-03-01 11:00").run(Command::SetDayStart("04:00".parse().unwrap()));
    pair.sync();
    for account in [pair.a.today().account, pair.b.today().account] {
        assert_eq!((&*account.name, account.day_start.to_string()), ("Robin", "04:00:00".into()));
    }
}

#[test]
fn what_a_newly_opened_journal_adds_arrives_whole() {
    let mut pair = Pair::with([]);
    let add = |player: &Player, inputs: Vec<TaskInput>| {
        let mut journal = journal::Journal::open(&player.folder, journal::Clock::stopped(player.now)).unwrap();
        journal.run_all(inputs.into_iter().map(Command::Add).collect()).unwrap();
        journal
    };
    let triggers = |journal: &journal::Journal| -> i64 {
        journal.db().query_row("SELECT count(*) FROM temp.sqlite_schema", [], |row| row.get(0)).unwrap()
    };
    let mut journal = add(&pair.a, vec![chore("Tax"), daily("Run")]);
    assert_eq!(triggers(&journal), 1);
    journal.run(Command::Tick(ONE)).unwrap();
    // A new list and the day's first visit each write more than a task.
    let listed = TaskInput { list: Some("Shop".into()), ..chore("Milk") };
    assert_eq!(triggers(&add(&pair.a, vec![chore("Post"), listed])), 24);
    assert_eq!(triggers(&add(pair.a.at("2027-03-02 09:00"), vec![chore("Bins")])), 24);
    pair.sync_with_a_newcomer();
    assert_eq!(titles(&pair.b), ["Run", "Post", "Milk", "Bins"]);
    assert_eq!((titled(&pair.b, "Milk").list.is_some(), pair.b.hero().record().ticks), (true, 1));
}
