use serde_json::json;

use crate::driver::App;

#[test]
fn the_add_bar_shows_what_it_understood_and_a_tap_gives_the_words_back() {
    let mut app = App::with(&[]);
    app.open();
    app.tap("Add a task or habit");
    app.types("Gym mon wed fri 7:30 +strength !hard");
    app.control("Remove: Every Mon, Wed and Fri");
    app.audit();
    app.tap("Remove: Hard");
    app.sees_no("Remove: Hard");
    app.types("\n");
    app.settles(|| app.rows(), ["Gym !hard"]);
    let task = &app.status()["tasks"][0];
    let fields = ["repeat", "alarms", "attribute", "difficulty"].map(|name| &task[name]);
    assert_eq!(json!(fields), json!(["FREQ=WEEKLY;BYDAY=MO,WE,FR", ["07:30"], "strength", "medium"]));

    app.types("Stretch every 2 hours\n");
    app.tap_beginning("Remove: That repeats within a day");
    app.types("\n");
    app.settles(|| app.rows(), ["Gym !hard", "Stretch every 2 hours"]);
}

#[test]
fn pasted_lines_become_tasks_with_one_undo() {
    let mut app = App::with(&[]);
    app.open();
    app.tap("Add a task or habit");
    app.pastes("- Milk #shop\r\n- Bins today\n\n- Read 1984\n");
    app.sees("Added 3 tasks, with 2 under Someday");
    app.tap("Someday, 2");
    app.sees("No tag");
    assert_eq!(app.rows(), ["Bins", "Milk", "Read 1984"]);
    app.press("Escape");
    app.tap("Undo");
    app.settles(|| app.status()["tasks"].clone(), json!([]));
}

#[test]
fn the_repeat_sheet_says_the_rule_and_its_next_dates_or_why_it_cannot_be() {
    let mut app = App::sized(320, 640);
    app.cli(&["new", "Wren"]);
    app.cli(&["add", "Bins"]);
    app.open();
    app.scroll_and_tap("Edit Bins");
    app.scroll_and_tap("Repeat: Does not repeat");
    app.tap("Monthly");
    app.tap("By weekday");
    app.sees("Every month on the 1st Monday");
    app.sees("Next: Mon 1 Mar · Mon 5 Apr · Mon 3 May");
    app.audit();

    app.tap("Other");
    app.types("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30\n");
    app.sees("February has no day 30");

    app.tap("Weekly");
    app.tap("Thursday");
    app.tap("Number of weeks");
    app.press("ctrl+a 2");
    app.sees("Next: Mon 1 Mar · Thu 4 Mar · Mon 15 Mar");
    app.audit();
    app.scroll_and_tap("Stays until ticked");
    app.sees("This is a task");
    app.tap("Done");
    app.control("Repeat: Every 2 weeks on Mon and Thu");
    app.tap("Save");
    app.settles(|| app.status()["tasks"][0]["repeat"].clone(), "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH");
    assert_eq!(app.status()["tasks"][0]["kind"], "task");
}

#[test]
fn a_habit_gets_a_target_a_checklist_tags_and_a_flag_and_starts_afresh_next_day() {
    let mut app = App::with(&[&["Water", "--repeat", "daily"]]);
    app.open();
    app.tap("Edit Water");
    app.scroll_and_tap("Add a daily target");
    app.types("3\tglasses");
    app.scroll_and_tap("Add a checklist");
    app.types("Fill the jug\n");
    app.control("Step 2");
    app.types("Rinse it");
    app.scroll_and_tap("Tags");
    app.types("health, home");
    app.scroll_and_tap("Priority");
    app.audit();
    app.open();
    app.tap("Save");

    app.tap("Water");
    app.sees("Water: 1/3 glasses");
    app.tap("Checklist of Water");
    app.tap("Rinse it");
    app.sees("1 of 2 steps done");
    app.audit();
    app.tap("Edit Water");
    app.tap("Done so far today");
    app.press("ctrl+a 3 Return");
    app.sees("XP 10/1000");
    let task = &app.status()["tasks"][0];
    assert_eq!(json!([task["tags"], task["flagged"]]), json!([["health", "home"], true]));

    app.now = "2027-03-02T09:00:00Z";
    app.open();
    app.sees("0/3 glasses");
    app.sees("0 of 2 steps done");
}

#[test]
fn a_tally_counts_up_and_down() {
    let mut app = App::with(&[&["Stairs"]]);
    app.open();
    app.tap("Edit Stairs");
    app.tap("Tally");
    app.sees("A minus costs 4 health");
    app.tap("Save");
    app.tap("Plus one: Stairs");
    app.tap("Plus one: Stairs");
    app.sees("XP 20/1000");
    app.tap("Minus one: Stairs");
    app.sees("+2 −1 today");
    app.sees("Health 96/100");
    app.audit();
    app.tap("Undo");
    app.sees("Health 100/100");
}

#[test]
fn a_swipe_postpones_a_task_and_skips_a_habit_and_a_short_one_does_nothing() {
    let mut app = App::with(&[&["Run", "--repeat", "daily"], &["Tax"]]);
    app.open();
    let swipe = |title: &str, by: i32| {
        let (x, y) = app.control(&format!("Edit {title}")).centre();
        app.drag((x, y), (x + by, y + 5));
        app.release();
    };
    let before = app.status();
    swipe("Tax", -50);
    swipe("Run", 140);
    app.sees("Skipped “Run”");
    assert_eq!((&app.status()["tasks"][0]["skipped"], &app.status()["tasks"][1]), (&json!(true), &before["tasks"][1]));
    app.tap("Undo");
    app.settles(|| app.status(), before.clone());

    swipe("Tax", -140);
    app.tap("Upcoming, 1");
    app.sees("Tomorrow, Tue 2 Mar");
    assert_eq!(app.status()["tasks"][1]["due"], "2027-03-02");
}

#[test]
fn a_pause_shows_on_today_until_it_is_ended_and_the_gentle_mode_in_the_forecast() {
    let mut app = App::with(&[&["Run", "--repeat", "daily"]]);
    app.open();
    app.tap("Settings");
    app.tap("Pause for a holiday or illness");
    app.settles(|| app.status()["paused"].clone(), true);
    app.now = "2027-03-04T09:00:00Z";
    app.open();
    app.sees("Paused since 1 Mar");
    app.sees("Health 100/100");
    app.audit();
    app.tap("Resume");
    app.sees_no("Paused since");

    app.tap("Settings");
    app.tap("Gentle mode");
    app.press("Escape");
    app.tap("Edit Run");
    app.sees("Nothing hurts in the gentle mode");
    app.scroll_and_tap("Skip today");
    app.sees("Skipped “Run”");
}
