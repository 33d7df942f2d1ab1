//! The Adventure tab, and what it brings home.

use serde_json::json;

use crate::driver::App;

fn in_the_village() -> App {
    let mut app = App::with(&[]);
    app.open();
    app.tap("Adventure");
    app.tap("The Village That Waited, Ready to begin");
    app.sees("King Morrow meant to wind the Great Clock tomorrow.");
    app.sees("Your goal:");
    app.tap("Begin");
    app
}

/// A way is tapped by its first word, since the rest of its name changes once it has been taken.
fn walk(app: &App, ways: &str) {
    ways.split(' ').for_each(|way| app.tap_beginning(way));
}

fn from_the_pocket(app: &App, verb: &str, item: &str, target: &str) {
    app.tap("Pocket");
    app.tap(&format!("{verb} ({item})"));
    app.tap(target);
}

#[test]
fn the_first_chapter_is_won_by_taps_and_its_rewards_come_home() {
    let app = in_the_village();
    app.tap("Take Paintbrush");
    app.tap("Paintbrush");
    app.audit();
    app.tap("Use…");
    app.tap("Sign");
    app.sees("+20 XP · +5 gold");

    walk(&app, "North North West North");
    app.sees("What am I?");
    app.audit();
    app.types("sneeze\n");
    app.sees("That is not the answer.");
    app.types("Yawn");
    app.tap("Submit");

    walk(&app, "South South East East East South");
    app.tap("Take Magnifying Glass");
    app.tap("Map");
    app.audit();
    app.tap_beginning("Bakery");
    from_the_pocket(&app, "Use…", "Magnifying Glass", "Kindling");
    walk(&app, "East North");
    from_the_pocket(&app, "Give…", "Hot Bun", "Constable Gander");

    walk(&app, "East");
    app.tap("Take Pitchfork");
    walk(&app, "East North");
    from_the_pocket(&app, "Use…", "Pitchfork", "Haystack");
    walk(&app, "Down");
    app.tap("Take Punt Pole");
    walk(&app, "South West West South");
    from_the_pocket(&app, "Use…", "Knitting Needle", "Scarf");
    walk(&app, "North North East");
    from_the_pocket(&app, "Use…", "Punt Pole", "Marrow");
    walk(&app, "West West Up");
    from_the_pocket(&app, "Use…", "Bronze Clapper", "Bell");
    from_the_pocket(&app, "Use…", "Striped Scarf", "Bell");
    app.tap_beginning("Ring");
    walk(&app, "Down East East Through East");
    from_the_pocket(&app, "Give…", "Punt Pole", "Old Stilt");
    app.tap_beginning("Board");

    app.sees("You have won!");
    app.sees_no("Undo");
    assert_eq!(app.status()["hero"]["inventory"], json!(["honey-bun", "morning-bell", "ranger-tunic", "wooden-sword"]));
    app.tap("Today");
    app.sees("320");
    app.tap("Hero");
    app.tap("Bag");
    app.sees("Morning bell");
}

#[test]
fn typed_turns_are_kept_through_a_kill_and_quit_leads_back_to_the_list() {
    let mut app = in_the_village();
    app.tap("Command");
    app.types("take brush. paint sign. n\nxyzzy\n");
    app.sees("I do not know the word “xyzzy”");
    app.open();
    app.tap("Adventure");
    app.sees("You are on the village green");
    app.tap("Hint");
    app.sees("Hint 1 of 3");

    app.tap("Story menu");
    app.audit();
    app.tap("Undo");
    app.control("North, Unseen");
    app.tap("Quit");
    app.control("The Village That Waited, Village Gate · 1 of 16 rooms");
    app.audit();
    app.tap_beginning("The Old Mill");
    app.sees("The Old Mill opens after 3 more days with a tick.");
}

#[test]
fn food_from_a_story_heals_on_the_hero_page() {
    let mut app = App::sized(390, 1200);
    app.cli(&["new", "Wren"]);
    app.play(include_str!("../../assets/stories/village/walkthrough.txt"));
    (0..3).for_each(|_| drop(app.cli(&["add", "Tax", "--difficulty", "hard"])));
    app.now = "2027-03-02T09:00:00Z";
    app.open();
    app.sees("Tax");
    app.press("Escape");
    app.tap("Hero");
    app.tap("Bag");
    app.audit();
    app.tap("Eat Honey bun, which heals 25");
    app.settles(|| app.status()["hero"]["health"].clone(), 95);
    app.tap("Undo");
    app.settles(|| app.status()["hero"]["health"].clone(), 70);
}
