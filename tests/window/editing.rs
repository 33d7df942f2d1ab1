use serde_json::json;

use crate::driver::App;

const ADD_BAR: &str = "Add a task or habit";

#[test]
fn the_add_bar_takes_one_task_after_another_and_shows_them_as_typed() {
    let mut app = App::with(&[]);
    app.open();
    app.tap(ADD_BAR);
    app.types("Pay the rent\n<b>Not bold</b> & more\nStretch");
    app.tap("Add as a daily habit");
    app.types("Still typing here");
    app.tap("Add");
    app.settles(|| app.rows(), ["Stretch", "Pay the rent", "<b>Not bold</b> & more", "Still typing here"]);
    assert_eq!(app.status()["tasks"][0]["kind"], "habit");
    assert_eq!(app.control(ADD_BAR).text, "");
}

#[test]
fn what_another_process_adds_shows_in_the_open_window_in_any_script() {
    let mut app = App::with(&[]);
    app.open();
    let titles = ["🏃‍♀️ Run", "اقرأ كتابًا", "买牛奶"];
    for title in titles {
        app.cli(&["add", title]);
    }
    app.settles(|| app.rows(), titles);
}

#[test]
fn the_sheet_edits_every_field_and_says_what_is_at_stake() {
    let mut app = App::with(&[&["Tax"]]);
    app.open();
    app.tap("Edit Tax");
    app.sees("Earns 10 XP and 5 gold");
    app.sees("Costs 4 health if missed");
    app.audit();

    app.tap("Title");
    app.press("ctrl+a BackSpace Return");
    app.sees("The title is empty.");
    app.types("Send the tax return\t\tIn the blue folder\nBy post");
    app.tap("Hard");
    app.tap("Intelligence");
    app.sees("Earns 30 XP and 15 gold");
    app.sees("Costs 12 health if missed");
    app.tap("Someday");
    app.sees("Someday never hurts");
    app.tap("Save");

    app.sees("Saved under Someday");
    assert!(app.rows().is_empty());
    let task = &app.status()["tasks"][0];
    assert_eq!(
        ["title", "notes", "difficulty", "attribute", "due"].map(|field| task[field].clone()),
        [
            json!("Send the tax return"),
            json!("In the blue folder\nBy post"),
            json!("hard"),
            json!("intelligence"),
            json!(null)
        ]
    );

    app.tap("Someday, 1");
    app.tap("Edit Send the tax return");
    app.tap("Habit");
    app.tap("Save");
    app.sees("0 of 1 done");
}

#[test]
fn a_date_is_picked_from_a_calendar() {
    let mut app = App::sized(320, 844);
    app.cli(&["new", "Wren"]);
    app.cli(&["add", "Dentist"]);
    app.open();
    app.tap("Edit Dentist");
    app.tap("Date…");
    app.tap("Next year");
    app.tap("Previous month");
    app.sees("Feb 2028");
    app.audit();
    app.tap("Tue 29 Feb 2028");
    app.control("29 Feb 2028, change the date");
    app.tap("Save");
    app.sees("Saved under Upcoming");
    assert_eq!(app.status()["tasks"][0]["due"], "2028-02-29");
    app.tap("Upcoming, 1");
    app.settles(|| app.rows(), ["Dentist"]);
}

#[test]
fn an_earlier_deletion_is_undone_from_settings_and_the_last_by_keyboard() {
    let mut app = App::with(&[&["One"], &["Two"]]);
    app.open();
    for title in ["One", "Two"] {
        app.tap(&format!("Edit {title}"));
        app.tap("Delete");
        app.sees(&format!("Deleted “{title}”"));
    }
    app.press("ctrl+z");
    app.settles(|| app.rows(), ["Two"]);
    app.tap("Settings");
    app.tap("Recently deleted");
    app.audit();
    app.tap("Restore One");
    app.sees("Nothing has been deleted.");
    app.press("Escape Escape");
    app.settles(|| app.rows(), ["One", "Two"]);
}

#[test]
fn deleting_and_discarding_can_both_be_undone() {
    let mut app = App::with(&[&["One"], &["Two"]]);
    app.open();
    app.tap("Edit One");
    app.tap("Delete");
    app.sees("Deleted “One”");
    assert_eq!(app.rows(), ["Two"]);
    app.audit();
    app.tap("Undo");
    app.settles(|| app.rows(), ["One", "Two"]);

    app.tap("Edit Two");
    app.tap("Comments");
    app.types("Worth keeping");
    app.press("Escape");
    app.settles(|| app.control("Edit Two").is_focused, true);
    app.tap("Undo");
    assert_eq!(app.control("Comments").text, "Worth keeping");
}

#[test]
fn half_written_text_survives_a_kill() {
    let mut app = App::with(&[&["Tax"]]);
    app.open();
    app.tap(ADD_BAR);
    app.types("Buy mi");
    app.tap("Edit Tax");
    app.tap("Hard");
    app.tap("Comments");
    app.types("Ask about the");
    let db = rusqlite::Connection::open(app.data().join("journal.sqlite")).unwrap();
    let stored =
        || db.query_row("SELECT count(*) FROM drafts WHERE draft LIKE '%Ask about the%'", [], |row| row.get(0));
    app.settles(stored, Ok(1));

    app.open();
    assert_eq!(app.control("Comments").text, "Ask about the");
    assert!(app.control("Hard").is_on);
    assert_eq!(app.status()["tasks"][0]["notes"], "");
    app.tap("Save");
    assert_eq!(app.control(ADD_BAR).text, "Buy mi");

    app.open();
    app.control("Edit Tax");
    assert_eq!(app.status()["tasks"][0]["notes"], "Ask about the");
}

#[test]
fn the_longest_comments_and_title_pass_and_one_character_more_is_refused() {
    let (title, notes) = ("t".repeat(1_000), "long ".repeat(20_000));
    let mut app = App::with(&[&[&title, "--notes", &notes[1..]]]);
    app.open();
    app.tap(&format!("Edit {title}"));
    app.tap("Comments");
    app.press("ctrl+Home");
    app.types("lx");
    app.tap("Save");
    app.sees("they have 100,001 characters, and the limit is 100,000");
    app.tap("Comments");
    app.press("ctrl+Home Right Delete");
    app.tap("Save");
    app.control(ADD_BAR);
    assert!(app.status()["tasks"][0]["notes"] == notes.as_str());

    app.tap(ADD_BAR);
    app.types(&format!("{title}t\n"));
    app.sees("The title is too long");
    app.settles(|| app.control(ADD_BAR).text.len(), 1_001);
}
