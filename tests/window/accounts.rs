use std::fs;

use crate::driver::App;

#[test]
fn a_newcomer_makes_a_hero_and_ticks_a_starter_habit() {
    let mut app = App::new();
    app.open();
    app.audit();
    app.settles(|| app.control("User name").is_focused, true);
    app.press("Return");
    app.sees("The name is empty.");
    app.types("Wren\twren@example\n");
    app.sees("“wren@example” is not an email address");
    app.types(".org");
    app.tap("Walk for 20 minutes");
    app.tap("Begin");

    app.sees("Level 1 Wanderer");
    assert_eq!(app.rows(), ["Drink a glass of water", "Walk for 20 minutes"]);
    app.audit();
    app.tap("Walk for 20 minutes");
    app.sees("XP 15/1000");
}

#[test]
fn accounts_are_made_switched_renamed_and_deleted() {
    let mut app = App::with(&[&["Tax"]]);
    app.open();
    app.tap("Settings");
    app.audit();
    app.tap("New account");
    app.control("Begin");
    app.audit();
    app.types("Second\n");
    app.settles(|| app.rows(), ["Drink a glass of water"]);

    app.tap("Settings");
    app.tap("Wren");
    app.settles(|| app.rows(), ["Tax"]);
    app.tap("Settings");
    app.scroll_and_tap("User name");
    app.press("ctrl+a");
    app.types("second\n");
    app.sees("There is already an account named “second”.");
    app.press("ctrl+a");
    app.types("Wren the Bold\n");
    app.control("Wren the Bold");

    app.scroll_and_tap("Delete this account");
    app.audit();
    app.tap("Keep the account");
    app.scroll_and_tap("Delete this account");
    app.tap("Delete for good");
    app.settles(|| app.rows(), ["Drink a glass of water"]);
    assert_eq!(app.status()["hero"]["name"], "Second");

    app.tap("Settings");
    app.scroll_and_tap("Delete this account");
    app.tap("Delete for good");
    app.control("Begin");
}

#[test]
fn the_theme_is_kept_across_a_restart() {
    let mut app = App::with(&[]);
    app.open();
    app.tap("Settings");
    app.tap("Dark");
    app.settles(|| app.control("Dark").is_on, true);
    app.open();
    app.tap("Settings");
    assert!(app.control("Dark").is_on && !app.control("System").is_on);
}

#[test]
fn a_damaged_journal_gets_a_message_and_another_try() {
    let mut app = App::with(&[&["Tax"]]);
    let file = app.data().join("journal.sqlite");
    let sound = fs::read(&file).unwrap();
    fs::write(&file, &sound[100..]).unwrap();
    app.open();
    app.sees("is damaged");
    app.audit();
    assert!(fs::read(&file).unwrap() == sound[100..]);

    fs::write(&file, sound).unwrap();
    app.tap("Try again");
    app.settles(|| app.rows(), ["Tax"]);
}

#[test]
fn the_layout_holds_from_320_px_to_a_tablet() {
    for (width, height) in [(320, 640), (820, 1100)] {
        let mut app = App::sized(width, height);
        let title = "Unbreakable".repeat(12);
        app.cli(&["new", "A name as long as any name is allowed to"]);
        app.cli(&["add", &title, "--repeat", "daily", "--attribute", "constitution"]);
        app.now = "2027-03-09T09:00:00Z";
        app.open();
        for (next, arrives) in
            [("Carry on", "Settings"), (&format!("Edit {title}"), "Save"), ("Close", "Settings"), ("Settings", "Dark")]
        {
            app.audit();
            app.tap(next);
            app.control(arrives);
        }
        app.audit();
    }
}
