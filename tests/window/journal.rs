use crate::driver::App;

/// Run was done from 1 to 10 March but for the 2nd and the 9th, and it is now the 11th.
fn runner() -> App {
    let mut app = App::with(&[&["Run", "--repeat", "daily", "--attribute", "strength"]]);
    for day in 1..=11 {
        app.now = format!("2027-03-{day:02}T09:00:00Z").leak();
        app.cli(if [2, 9, 11].contains(&day) { &["status"] } else { &["done", "1"] });
    }
    app.open();
    app.tap("Carry on");
    app.tap("Journal");
    app
}

#[test]
fn each_page_of_a_new_journal_says_what_will_fill_it() {
    let mut app = App::sized(320, 640);
    app.cli(&["new", "Wren"]);
    app.open();
    app.tap("Journal");
    for (page, words) in [
        ("Week", "Nothing is written for this week"),
        ("Year", "A year of blank squares"),
        ("Habits", "No habits yet"),
        ("Days", "A blank page"),
    ] {
        app.tap(page);
        app.sees(words);
        app.audit();
    }
}

#[test]
fn the_days_tell_their_story_and_keep_a_note_through_a_kill() {
    let mut app = runner();
    app.sees("Day 11 of your story");
    app.sees("A clean sweep: 1 deed done.");
    app.sees("−10 health, streak of 6 lost");
    app.tap("Add note: Yesterday");
    app.audit();
    app.types("<b>Rain</b>\nand wind");
    app.press("Escape");
    app.control("Edit note: Yesterday");
    app.open();
    app.tap("Journal");
    app.sees("<b>Rain</b> and wind");

    app.tap("Earlier");
    app.sees("1 Mar to 4 Mar");
    app.tap("Go to a date");
    app.audit();
    app.tap("Tue 9 Mar");
    app.sees("3 Mar to 9 Mar");
}

#[test]
fn the_week_and_the_year_give_their_charts_as_text() {
    let app = runner();
    app.tap("Week");
    app.sees("Done each day: Mon 1, Tue 0, Wed 1, Thu 0");
    app.sees("1 fewer done than by this day last week.");
    app.tap("Earlier");
    app.sees("Done: 6");
    app.sees("XP: 105");
    app.audit();

    app.tap("Year");
    app.sees("Feb 2027 0, Mar 2027 8");
    app.sees("Longest run: 6");
    app.sees("XP over time: 1 Mar 0 XP, level 1; 11 Mar 143 XP, level 1");
    app.sees("Strength, from 0 to 1");
    app.audit();
}

#[test]
fn a_habits_calendar_pays_for_a_recent_day_and_only_mends_an_old_one() {
    let app = runner();
    app.tap("Habits");
    app.tap("History: Run");
    app.sees("Best streak: 6");
    app.sees("Rate by weekday: Mon 100%, Tue 0%, Wed 100%");
    app.audit();
    app.tap("Tue 9 Mar: Missed");
    app.sees("Tue 9 Mar is ticked, and earned 24 XP.");
    app.sees("Streak: 8");

    let xp = app.status()["hero"]["xp"].clone();
    app.tap("Tue 2 Mar: Missed");
    app.sees("Streak: 10");
    // 1 − 0.5^(10 / 13)
    app.sees("Strength: 41%");
    assert_eq!(app.status()["hero"]["xp"], xp);

    app.scroll_and_tap("Archive");
    app.sees("Done 10 times");
    app.tap("History: Run");
    app.scroll_and_tap("Bring back");
    app.tap("Today");
    app.settles(|| app.rows(), ["Run"]);
}
