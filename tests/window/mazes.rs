use crate::driver::App;

/// Through the hedges: each straight stretch, in cells across and down.
#[rustfmt::skip]
const WAY: [(i32, i32); 29] = [
    (0, -1), (2, 0), (0, 1), (2, 0), (0, -1), (-1, 0), (0, -1), (-3, 0), (0, -3), (1, 0), (0, -1), (-1, 0), (0, -3),
    (2, 0), (0, 1), (-1, 0), (0, 1), (3, 0), (0, 2), (1, 0), (0, 1), (-2, 0), (0, 1), (-2, 0), (0, -1), (1, 0), (0, -2),
    (1, 0), (0, 1),
];

/// At three of the screen's pixels to one of the field's.
const CELL: i32 = 48;

fn in_the_first_maze(mut app: App) -> App {
    app.cli(&["new", "Wren"]);
    app.open();
    app.tap("Adventure");
    app.audit();
    app.tap("Mazes");
    app.sees("Three mazes under the castle");
    app.audit();
    app.tap("Tap to begin");
    app.sees("The Hedges");
    app
}

/// Every stroke begins at one place, which is nowhere near the lantern.
fn stroke(app: &App, (across, down): (i32, i32)) {
    app.drag((195, 400), (195 + across * CELL, 400 + down * CELL));
    app.release();
}

#[test]
fn a_drag_hits_a_wall_then_finishes_the_maze_which_pays_once_and_stays() {
    let app = in_the_first_maze(App::new());
    stroke(&app, WAY[0]);
    // In one jump, to a corridor beyond the wall.
    app.desktop.xdotool("mousemove 195 400 mousedown 1 sleep 0.1 mousemove 195 352 sleep 0.2 mouseup 1");
    app.sees("Bump! Back to the start.");

    WAY.into_iter().for_each(|stretch| stroke(&app, stretch));
    for words in
        ["Well done!", "which is your best", "+20 XP · +15 gold", "Best ", "The Hedges, with the lantern in it"]
    {
        app.sees(words);
    }
    app.until("the same time in the heading", |nodes| {
        let times = nodes.iter().find_map(|node| node.text.strip_prefix("Time ")?.split_once(" · Best "));
        times.filter(|(time, best)| time == best).map(drop)
    });
    app.audit();

    app.tap("Play again");
    app.tap("Step by step");
    app.sees("Open: up and right. The finish lies 5 up and 3 right.");
    app.sees_no("Wait");
    app.tap("Go left");
    app.sees("That is a wall.");
    app.audit();
    app.press(
        "Up Right Down Right Up Left Up Left Up Right Up Left Up Right Down Left Down Right Down Right Down \
         Left Down Left Up Right Up Right Down",
    );
    app.sees("You found the way, step by step. Your best time is");
    assert_eq!(app.status()["hero"]["xp"], 20);
}

#[test]
fn both_menus_switch_at_once_and_disable_the_current_maze() {
    let app = in_the_first_maze(App::new());
    let disabled = || {
        app.until("a menu", |nodes| {
            Some(
                nodes
                    .iter()
                    .filter(|node| node.is_control() && !node.is_enabled)
                    .map(|node| node.name.clone())
                    .collect::<Vec<_>>(),
            )
        })
    };
    app.settles(disabled, ["Maze 1"]);
    app.desktop.xdotool("keydown Up sleep 0.1 keyup Up");
    app.sees_no("Time 0 s");

    app.tap("About");
    app.sees_no("Maze 2");
    app.audit();
    app.tap("Back to the maze");

    app.tap("Maze 2");
    app.sees("The Winding Cave");
    app.desktop.xdotool("mousemove 380 830 click 3");
    app.sees("Shortcuts");
    app.settles(disabled, ["Maze 2"]);
    app.audit();
    app.tap("Maze 3");
    app.sees("The Clockwork");
    app.tap("Step by step");
    app.control("Wait");
    app.tap("Step by step");

    app.desktop.xdotool("mousemove 100 300 mousedown 1 sleep 1.2 mouseup 1");
    app.sees("Shortcuts");
    app.tap("Daily");
    app.sees("Daily, 1 Mar");
    app.sees("Practice is free.");
    app.tap("Exit");
    app.control("Mazes");
}

#[test]
fn the_daily_maze_is_claimed_for_mana_on_a_small_screen() {
    let app = in_the_first_maze(App::sized(320, 640));
    app.tap("Step by step");
    app.tap("Daily");
    app.sees("Daily, 1 Mar");
    app.control("Go up");
    app.audit();
    app.press(
        "Left Up Left Up Right Up Right Down Right Up Left Up Right Down Right Up Left Up Left Down Left Down \
         Left Down Left Down Right Up Right Up Left",
    );
    app.sees("Well done!");
    app.audit();
    assert_eq!(app.status()["hero"]["mana"], 100);
    app.sees("5 XP and 10 gold");
    app.tap_beginning("Claim for 20 mana");
    app.sees("+5 XP · +10 gold");
    app.sees("A new maze comes tomorrow.");
    assert_eq!(app.status()["hero"]["mana"], 80);
}

#[test]
fn on_a_short_screen_the_cave_fills_its_room_and_a_nudge_that_rests_opens_no_menu() {
    let app = in_the_first_maze(App::sized(320, 568));
    app.tap("Maze 2");
    let width = || {
        app.until("the cave", |nodes| {
            nodes.iter().find(|node| node.name.starts_with("The Winding Cave, with")).map(|node| node.bounds.2)
        })
    };
    app.settles(|| width() > 200, true);

    app.desktop.xdotool("mousemove 160 300 mousedown 1 sleep 0.1 mousemove 165 300 sleep 1.2 mouseup 1");
    app.sees_no("Shortcuts");
    app.sees_no("Time 0 s");
}
