use crate::driver::App;

#[test]
fn midnight_comes_with_the_window_open_and_i_did_it_takes_it_back() {
    let mut app = App::with(&[&["Run", "--repeat", "daily", "--attribute", "strength"], &["Bins"]]);
    app.cli(&["done", "2"]);
    app.now = "2027-03-01T23:59:54Z";
    app.open();
    app.sees("Last night");
    app.sees("6 health lost");
    app.audit();

    app.tap("I did it: Run, Yesterday");
    app.sees("No harm done");
    app.tap("Carry on");
    app.sees("Health 100/100");
    app.sees("XP 25/1000");
    assert_eq!(app.rows(), ["Run"]);
    assert!(!app.control("Run").is_on);
}

#[test]
fn the_report_waits_for_the_next_opening_and_can_be_opened_again() {
    let mut app = App::with(&[&["Run", "--repeat", "daily", "--difficulty", "hard"]]);
    app.cli(&["done", "1"]);
    app.now = "2027-03-05T09:00:00Z";
    app.open();
    app.sees("While away");
    app.sees("11 health lost");
    app.sees("Streak of 1 lost");
    app.tap("Carry on");
    app.sees("Health 89/100");
    let db = rusqlite::Connection::open(app.data().join("journal.sqlite")).unwrap();
    app.settles(|| db.query_row("SELECT count(unreported_since) FROM accounts", [], |row| row.get(0)), Ok(0));

    app.open();
    app.tap("Forgot to tick something?");
    for day in ["2 Mar", "3 Mar", "Yesterday"] {
        app.tap(&format!("I did it: Run, {day}"));
    }
    app.sees("No harm done");
    app.press("Escape");
    assert!(app.control("Run").description.contains("4-day streak"));
}

#[test]
fn the_hero_looks_hurt_at_low_health_and_can_faint() {
    let mut app = App::with(&[&["Paid", "--difficulty", "hard"]]);
    app.cli(&["done", "1"]);
    let add_hard_habits = |app: &App, count| {
        for _ in 0..count {
            app.cli(&["add", "Too much", "--difficulty", "hard", "--repeat", "daily"]);
        }
    };
    add_hard_habits(&app, 8);
    app.now = "2027-03-02T09:00:00Z";
    app.open();
    app.tap("Carry on");
    app.sees("Health 20/100");
    app.control("Your hero, looking hurt");

    app.now = "2027-03-03T09:00:00Z";
    app.open();
    app.sees("Your hero fainted, dropped 3 gold, and woke with half health.");
    app.tap("Carry on");
    app.sees("Health 50/100");
    app.control("Your hero");
}

#[test]
fn a_clock_that_has_lost_its_time_is_pointed_out() {
    let mut app = App::with(&[&["Run", "--repeat", "daily"]]);
    app.now = "2001-01-01T09:00:00Z";
    app.open();
    app.sees("clock says 1 Jan 2001, but your journal has reached 1 Mar 2027");
    app.audit();
    app.tap("The clock is right: go back to 1 Jan 2001");
    app.sees_no("clock says");
    assert_eq!(app.status()["day"], "2001-01-01");
}
