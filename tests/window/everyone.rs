//! Languages, large text, screen readers and reduced motion. The tour takes them through every screen.

use crate::driver::App;

fn choose_in_settings(app: &App, menu: &str, keys: &str) {
    app.tap("Settings");
    app.scroll_and_tap(menu);
    app.desktop.xdotool("sleep 0.5");
    app.press(keys);
}

#[test]
fn the_window_speaks_the_devices_language_until_another_is_chosen() {
    let mut app = App::with(&[&["Run", "--repeat", "daily"]]);
    app.language = "es_MX";
    app.open();
    app.sees("Hábitos");

    app.language = "en";
    app.open();
    choose_in_settings(&app, "Language", "Down Down Return");
    app.sees("Einstellungen");
    app.language = "es";
    app.open();
    app.sees("Gewohnheiten");
    assert_eq!(app.cli(&["done", "1"]).trim(), "+10 XP");
}

#[test]
fn a_chosen_text_size_enlarges_the_rows_and_is_kept() {
    let mut app = App::with(&[&["Run"]]);
    app.open();
    let height = |app: &App| app.control("Edit Run").bounds.3;
    let usual = height(&app);
    choose_in_settings(&app, "Text size", "End Return");
    app.settles(|| app.control("Wren").bounds.2 > 80, true);
    app.open();
    assert!(height(&app) > usual * 4 / 3, "{usual} became {}", height(&app));
}

#[test]
fn a_ticks_reward_and_its_achievement_are_spoken() {
    let mut app = App::with(&[&["Run"]]);
    app.open();
    app.activate(&app.control("Run"));
    app.hears("You earned 10 XP and 5 gold");
    app.hears("Achievement");
}

#[test]
fn the_hero_and_the_mazes_splash_stand_still_once_motion_is_reduced() {
    let mut app = App::with(&[&["Run"]]);
    for is_reduced in [false, true] {
        is_reduced.then(|| app.reduce_motion());
        app.open();
        app.control("Run");
        assert_eq!(app.moves(), !is_reduced, "Today");
        app.tap("Adventure");
        app.tap("Mazes");
        app.control("Tap to begin");
        assert_eq!(app.moves(), !is_reduced, "the splash");
    }
}
