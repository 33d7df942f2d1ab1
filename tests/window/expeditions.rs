use crate::driver::App;

const LEAP: &str = "keydown space sleep 0.4 keyup space sleep 0.3";

pub fn at_the_title(mut app: App, name: &str) -> App {
    app.cli(&["new", name]);
    app.open();
    app.tap("Adventure");
    app.scroll_and_tap("Expeditions");
    app.sees("The Dusk Warden has caged the sunrise");
    app
}

#[test]
fn the_tutorial_is_played_by_keys_and_a_skill_is_swapped_by_dragging_and_by_tapping() {
    let app = at_the_title(App::new(), "Wren");
    app.audit();
    app.tap("Tutorial");
    app.sees("Hold Right to run.");
    app.sees_no("Create lobby");
    app.audit();
    app.repeats_until("keydown Right", "hop over the step");
    app.repeats_until(LEAP, "drop through the ledge");
    app.repeats_until("key Down sleep 0.3", "Run right to the dummy");
    app.repeats_until("keydown x sleep 0.5 keyup x", "Attack the balloon");
    app.repeats_until("keydown space sleep 0.15 key x keyup space sleep 0.7", "Behind you!");
    app.repeats_until("keyup Right key Left keydown x sleep 0.8 keyup x", "Try Rush");
    app.repeats_until("key 1 sleep 0.3", "The gate is open");
    app.repeats_until("keydown Right sleep 0.5 keyup Right", "Open Skills");

    app.press("e");
    app.control("Slot 1: Rush");
    app.audit();
    app.drag(app.control("Whirl").centre(), app.control("Slot 1: Rush").centre());
    app.release();
    app.control("Slot 1: Whirl");
    ["Rush", "Slot 3: Empty", "Empty slot 1"].into_iter().for_each(|name| app.tap(name));
    ["Slot 1: Empty", "Slot 3: Rush", "Whirl"].into_iter().for_each(|name| _ = app.control(name));
    app.press("Escape");

    app.repeats_until("key m sleep 0.5", "The rooms found so far: 3");
    app.audit();
    app.press("Escape");
    app.repeats_until("keydown Right", "You are ready for an expedition.");
    app.control("Create lobby");
}

#[test]
fn a_run_for_rewards_is_paused_outlives_a_kill_and_pays_once_at_the_credits() {
    let mut app = at_the_title(App::new(), "Wren");
    ["Create lobby", "Mage", "Scholar", "Ordeal", "For rewards: 60 mana", "Seed"]
        .into_iter()
        .for_each(|name| app.tap(name));
    app.audit();
    app.press("ctrl+a");
    app.types("dragon\n");
    app.sees("A seed is a whole number");
    app.press("ctrl+a");
    app.types("4 242\n");
    app.sees("You rest, and heal.");

    // A thumb lands on one button and slides to the next.
    app.drag(app.control("Left").centre(), app.control("Right").centre());
    app.sees("Mosswood, with your hero in it");
    app.release();
    app.tap("Menu");
    app.sees("Ordeal, seed 4242.");
    app.audit();
    app.kill();

    // The last boss has fallen, and the exit is in the first town.
    let db = rusqlite::Connection::open(app.data().join("journal.sqlite")).unwrap();
    let nearly_won = "UPDATE expeditions SET run = json_set(run, '$.bosses_beaten', 4, '$.exit_opens', 0,
        '$.last_room', 28, '$.map[28].template', 'hamlet', '$.players[0].coins', 400, '$.foes', json('[]'))";
    assert_eq!(db.execute(nearly_won, []), Ok(1));
    app.open();
    ["Adventure", "Expeditions", "Continue"].into_iter().for_each(|name| app.tap(name));
    app.sees("Mosswood, with your hero in it");
    app.repeats_until("keydown Left", "The morning is free!");
    for words in ["+15 XP · +50 gold", "Wren as the Mage", "The Rime Owl", "Dawnbreaker"] {
        app.sees(words);
    }
    app.audit();

    app.open();
    ["Adventure", "Expeditions"].into_iter().for_each(|name| app.tap(name));
    app.control("Tutorial");
    app.sees_no("Continue");
    let hero = &app.status()["hero"];
    assert_eq!(["mana", "xp", "gold", "health"].map(|name| hero[name].as_f64().unwrap()), [40.0, 15.0, 50.0, 100.0]);
}

#[test]
fn the_controls_fit_a_small_phone_and_one_held_sideways() {
    for (width, height) in [(320, 568), (844, 390)] {
        let app = at_the_title(App::sized(width, height), "Wren");
        ["Create lobby", "Start"].into_iter().for_each(|name| app.scroll_and_tap(name));
        app.sees("You rest, and heal.");
        app.audit();
        let [left, right, attack, jump] = ["Left", "Right", "Attack", "Jump"].map(|name| app.control(name).centre());
        assert!(left.0 < right.0 && right.0 < 160 && width - 160 < attack.0 && attack.0 < jump.0);
        assert!([left, jump].iter().all(|(_, y)| (height - 160..height).contains(y)));
    }
}
