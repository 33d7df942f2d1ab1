use std::process::Stdio;

use serde_json::json;

use super::*;

#[test]
fn status_json_has_the_documented_shape() {
    let shell = Shell::with_account();
    assert_eq!(shell.ok(&["add", "Morning run", "--repeat", "daily", "--attribute", "Strength"]), "1\n");
    assert_eq!(shell.ok(&["done", "1"]), "+15 XP\n");
    let task = json!({
        "id": 1, "title": "Morning run", "notes": "", "kind": "habit", "difficulty": "medium",
        "attribute": "strength", "repeat": "daily", "due": "2027-03-01", "done": true, "streak": 1,
        "check_ins": 1, "ticks_left": 0, "alarms": [], "until_answered": false, "next_alarm": null,
        "checklist": [], "tags": [], "skipped": false, "archived": false, "flagged": false, "due_time": null,
        "target": null, "pluses": 0, "minuses": 0, "times": [], "uuid": null, "list": null, "parent": null,
        "start": null, "priority": 4, "reminders": [], "event": false, "at_most": null, "days_since": null,
        "assignee": null, "for": null, "accepted": true, "done_by": []
    });
    let mut status = shell.status();
    assert_eq!(status["tasks"][0]["uuid"].take().as_str().unwrap().len(), 36);
    assert_eq!(
        status,
        json!({
            "day": "2027-03-01", "doubted_date": null, "paused": false, "gentle": false,
            "strictness": "classic", "lists": [],
            "hero": {
                "name": "Wren", "level": 1, "xp": 15, "xp_needed": 1000, "health": 100, "max_health": 100,
                "mana": 100, "max_mana": 100, "gold": 7.5, "free_points": 0, "points_owed": 0,
                "attributes": {"strength": 0, "perception": 0, "endurance": 0, "constitution": 0,
                               "intelligence": 0, "agility": 0, "luck": 0},
                "inventory": ["ranger-tunic", "wooden-sword"], "equipped": ["wooden-sword", "ranger-tunic"],
                "gold_owed": 0, "mana_owed": 0, "race": "human", "class": "wanderer", "achievements": ["beginner"],
                "boss": null
            },
            "tasks": [task]
        })
    );
}

#[test]
fn a_day_and_the_morning_after() {
    let mut shell = Shell::with_account();
    shell.ok(&["add", "Tax", "--difficulty", "hard"]);
    shell.ok(&["add", "Run", "--repeat", "daily", "--attribute", "strength"]);
    shell.ok(&["add", "Bins", "--difficulty", "easy"]);
    shell.ok(&["add", "Dentist", "--due", "2027-03-09"]);
    shell.ok(&["add", "Welsh", "--due", "someday"]);
    shell.ok(&["done", "3"]);

    shell.now = "2027-03-02T08:00:00+01:00";
    assert_eq!(shell.status()["hero"]["health"], 84);
    shell.ok(&["done", "2", "--day", "2027-03-01"]);
    assert_eq!(shell.ok(&["done", "2"]), "+16.5 XP\n");
    assert_eq!(shell.ok(&["done", "2"]), "That is ticked already.\n");
    let today = "\
Wren, level 1, on 2027-03-02
Health 93.3/100   Mana 100/100   XP 36.5/1000   Gold 18.25
Missed yesterday: Tax (-10 health)

Habits
   2 [x] Run  (Medium, Strength, 2-day streak)

Tasks
   1 [ ] Tax  (Hard, overdue since 2027-03-01)
";
    let rest = "
Upcoming
   4 [ ] Dentist  (Medium, due 2027-03-09)

Someday
   5 [ ] Welsh  (Medium)

Finished
   3 [x] Bins  (Easy)
";
    assert_eq!(shell.ok(&["status"]), today);
    assert_eq!(shell.ok(&["status", "--all"]), format!("{today}{rest}"));

    shell.ok(&["undo", "2"]);
    shell.ok(&["remove", "1"]);
    let status = shell.status();
    assert_eq!((&status["hero"]["xp"], status["tasks"].as_array().unwrap().len()), (&json!(20), 4));
}

#[test]
fn next_alarm_is_in_local_time_and_follows_ticks_and_zones() {
    let mut shell = Shell::with_account();
    shell.ok(&["add", "Medicine", "--repeat", "daily", "--alarm", "20:00", "--alarm", "7am", "--until-answered"]);
    let next = |shell: &Shell| shell.status()["tasks"][0]["next_alarm"].clone();
    assert_eq!(shell.status()["tasks"][0]["alarms"], json!(["07:00", "20:00"]));
    assert_eq!(shell.ok(&["done", "1"]), "Medicine: 07:00 done, 20:00 to come\n");
    assert_eq!(next(&shell), "2027-03-01T20:00:00+01:00");
    assert_eq!(shell.ok(&["done", "1"]), "+10 XP\n");
    assert_eq!(next(&shell), "2027-03-02T07:00:00+01:00");
    shell.zone = "Europe/London";
    assert_eq!(next(&shell), "2027-03-02T07:00:00+00:00");
}

#[test]
fn a_removed_task_can_be_restored() {
    let shell = Shell::with_account();
    shell.ok(&["add", "Tax"]);
    let before = shell.status();
    shell.ok(&["remove", "1"]);
    assert_eq!(shell.status()["tasks"], json!([]));
    shell.ok(&["restore", "1"]);
    assert_eq!(shell.status(), before);
}

#[test]
fn the_zone_comes_from_tz_in_each_of_its_forms() {
    for (zone, day) in [
        ("America/Los_Angeles", "2027-02-28"),
        (":America/Los_Angeles", "2027-02-28"),
        ("/usr/share/zoneinfo/America/Los_Angeles", "2027-02-28"),
        ("XYZ9", "2027-02-28"),
        ("Asia/Tokyo", "2027-03-01"),
        ("", "2027-03-01"),
    ] {
        let shell = Shell { zone, now: "2027-03-01T05:00:00Z", ..Shell::empty() };
        shell.ok(&["new", "Wren"]);
        assert_eq!(shell.status()["day"], day, "{zone}");
    }
    assert_fails(Shell { zone: "Mars/Olympus", ..Shell::with_account() }.command(&["status"]), "not a time zone");
}

#[test]
fn the_day_can_start_at_another_hour() {
    let mut shell = Shell::with_account();
    shell.ok(&["set", "day-start", "04:00"]);
    shell.now = "2027-03-02T03:59:00+01:00";
    assert_eq!(shell.status()["day"], "2027-03-01");
}

#[test]
fn users_text_comes_back_as_typed() {
    let shell = Shell::with_account();
    let texts = ["🏃‍♀️ 跑步", "اقرأ كتابًا", "<b>bold</b> & { $name }", "'); DROP TABLE tasks; --", "=1+1 \"quoted\" \\"];
    for text in texts {
        shell.ok(&["add", text, "--notes", &format!("- {text}\n\tsecond line")]);
    }
    for (task, text) in shell.status()["tasks"].as_array().unwrap().iter().zip(texts) {
        assert_eq!((&task["title"], &task["notes"]), (&json!(text), &json!(format!("- {text}\n\tsecond line"))));
        assert!(shell.ok(&["status"]).contains(text));
    }
}

#[test]
fn bad_input_gets_one_sentence_and_changes_nothing() {
    assert_fails(Shell::empty().command(&["status"]), "no account yet");
    let shell = Shell::with_account();
    shell.ok(&["add", "Tax"]);
    let before = shell.status();
    for (arguments, cause) in [
        (&["new", ""][..], "name is empty"),
        (&["new", "Second", "--email", "second@"], "“second@” is not an email address"),
        (&["add", "  "], "title is empty"),
        (&["add", &"x".repeat(1_001)], "title is too long"),
        (&["add", "x", "--notes", &"x".repeat(100_001)], "comments are too long"),
        (&["add", "x", "--due", "2027-02-30"], "“2027-02-30” is not a real date"),
        (&["add", "x", "--due", "one\ntwo"], "“one two” is not a real date"),
        (&["add", "x", "--difficulty", "epic"], "“epic” is not a difficulty"),
        (&["add", "x", "--attribute", "charm"], "“charm” is not an attribute"),
        (&["add", "x", "--attribute", "luck"], "Luck is not an attribute that a task can train"),
        (&["add", "x", "--repeat", "hourly"], "within a day"),
        (&["add", "x", "--alarm", "24:30"], "“24:30” is not a time of day"),
        (&["add", "x", "--alarm", "7:00", "--due", "someday"], "An alarm needs a date"),
        (&["done", "7"], "no task with the id 7"),
        (&["done", "Tax"], "“Tax” is not a task id"),
        (&["done", "1", "--day", "2027-03-02"], "in the future"),
        (&["undo", "1"], "is not ticked"),
        (&["remove", "99999999999999999999"], "not a task id"),
        (&["set", "day-start", "25:00"], "not a time of day"),
    ] {
        assert_fails(shell.command(arguments), cause);
    }
    assert_eq!(shell.status(), before);
    assert_fails(Shell { now: "tomorrow", ..shell }.command(&["status"]), "not a time for --now");
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in [&["dance"][..], &["add"], &["status", "--colour"]] {
        assert_eq!(Shell::empty().command(arguments).output().unwrap().status.code(), Some(2));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_there_is_a_sentence_instead_of_a_window() {
    assert_fails(Shell::empty().command(&[]), "window");
}

fn all_at_once(shell: &Shell, commands: impl Iterator<Item = Vec<String>>) -> Vec<String> {
    let start = |arguments: Vec<String>| shell.command(&[]).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    let running: Vec<_> = commands.map(start).collect();
    let outputs = running.into_iter().map(|child| child.wait_with_output().unwrap());
    outputs
        .inspect(|output| assert!(output.status.success()))
        .map(|output| String::from_utf8(output.stdout).unwrap())
        .collect()
}

#[test]
fn many_processes_can_write_at_once_from_the_very_first_run() {
    let mut shell = Shell::empty();
    all_at_once(&shell, (0..8).map(|number| vec!["new".into(), format!("Hero {number}")]));
    let mut ids = all_at_once(&shell, (0..12).map(|number| vec!["add".into(), format!("Task {number}")]));
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 12);

    // Each is ticked twice, and each process finds that a day has passed.
    shell.now = "2027-03-02T09:00:00+01:00";
    all_at_once(&shell, ids.iter().chain(&ids).map(|id| vec!["done".into(), id.clone()]));
    let hero = &shell.status()["hero"];
    assert_eq!((&hero["xp"], &hero["health"]), (&json!(120), &json!(100 - 48 + 24)));
}
