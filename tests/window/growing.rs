//! Dressing, buying, equipping and fighting.

use serde_json::json;

use crate::driver::App;

/// Tall, so that nothing needs scrolling to. Each hard task brings 12.5 gold.
fn after_hard_tasks(count: usize) -> App {
    let mut app = App::sized(390, 1500);
    app.cli(&["new", "Wren"]);
    (0..count).for_each(|_| finish_a_hard_task(&app));
    app.open();
    app
}

fn finish_a_hard_task(app: &App) {
    let id = app.cli(&["add", "Chore", "--difficulty", "hard"]);
    app.cli(&["done", id.trim()]);
}

fn double_tap(app: &App, name: &str) {
    let (x, y) = app.control(name).centre();
    app.desktop.xdotool(&format!("mousemove {x} {y} click --repeat 2 --delay 150 1 sleep 0.8"));
}

#[test]
fn looks_are_chosen_at_first_run_and_changed_in_the_wardrobe() {
    let mut app = App::sized(390, 1500);
    app.open();
    app.types("Wren");
    app.tap("Change the hero’s looks");
    app.tap("Elf");
    app.sees("Skills strike 10% harder");
    app.audit();
    app.tap("Begin");
    app.sees("Level 1 Wanderer");
    assert_eq!(app.status()["hero"]["race"], "elf");

    app.tap("Hero");
    app.tap("Wardrobe");
    ["Dwarf", "Skin: Umber", "Hair: Locs", "Hair colour: Silver", "Eyes: Amber"]
        .iter()
        .for_each(|choice| app.tap(choice));
    app.audit();
    app.open();
    app.tap("Hero");
    app.tap("Wardrobe");
    app.control("Close");
    let chosen = app.until("the choices", |nodes| {
        Some(nodes.iter().filter(|node| node.is_on).map(|node| node.name.clone()).collect::<Vec<_>>())
    });
    assert_eq!(chosen, ["Dwarf", "Skin: Umber", "Hair: Locs", "Hair colour: Silver", "Eyes: Amber"]);
}

#[test]
fn gear_is_compared_bought_once_equipped_and_sold() {
    let app = after_hard_tasks(8);
    let hero = |field: &str| app.status()["hero"][field].clone();
    app.tap("Hero");
    app.tap("Market");
    app.audit();
    double_tap(&app, "Buy Bread, 25 gold");
    assert_eq!(hero("gold"), 75);
    app.tap("Buy Soup, 80 gold");
    app.sees("Soup costs 80 gold, and you have 75.");

    app.tap("Short sword");
    app.sees("Strength 0 → 2");
    app.audit();
    double_tap(&app, "Buy for 60 gold");
    assert_eq!((hero("gold"), hero("equipped")), (json!(15), json!(["wooden-sword", "ranger-tunic"])));
    app.tap("Equip");
    app.tap("Stats");
    app.sees("+2 from gear");

    app.tap("Bag");
    app.tap("Short sword");
    app.tap("Sell for 14 gold");
    app.settles(|| (hero("gold"), hero("equipped")), (json!(29), json!(["ranger-tunic"])));
    app.tap("Feats");
    app.tap("Wear the title Beginner");
    app.sees("8/10");
    app.audit();
}

#[test]
fn a_users_own_reward_is_added_and_bought() {
    let app = after_hard_tasks(3);
    app.tap("Hero");
    app.tap("Market");
    app.tap("Add a reward");
    app.control("Add to the market");
    app.types("An episode\tlots\n");
    app.sees("“lots” is not a price.");
    app.press("ctrl+a");
    app.types("30\n");
    app.tap("Buy An episode, 30 gold");
    app.sees("Enjoy: An episode");
    assert_eq!(app.status()["hero"]["gold"], 7.5);
}

#[test]
fn a_fight_is_won_with_a_skill_and_real_ticks_and_an_undo_brings_the_boss_back() {
    let app = after_hard_tasks(1);
    app.cli(&["add", "Tax", "--difficulty", "hard"]);
    app.tap("Challenge a boss");
    app.audit();
    app.tap("Fight Dust Bunny");
    app.tap("Choose a class to get skills");
    app.tap("Mage");
    app.sees("Mage, at level 3");
    app.audit();
    app.tap("Today");
    app.tap("Dust Bunny, 460/460 health");
    app.tap("Firebolt, 30 mana");
    app.sees("Firebolt strikes for 20.");
    app.audit();
    app.tap("Close");

    (0..17).for_each(|_| finish_a_hard_task(&app));
    app.control("Dust Bunny, 15/460 health");
    app.tap("Tax");
    app.sees("Dust Bunny is beaten!");
    app.sees("+46 gold");
    app.audit();
    app.tap("Carry on");
    app.tap("Tax");
    app.control("Dust Bunny, 15/460 health");
}
