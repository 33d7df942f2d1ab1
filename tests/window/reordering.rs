use serde_json::json;

use crate::driver::App;

fn stored_order(app: &App) -> Vec<String> {
    app.status()["tasks"].as_array().unwrap().iter().map(|task| task["title"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_row_moves_by_drag_by_keys_and_by_buttons_and_stays_moved() {
    let mut app = App::with(&[&["A"], &["B"], &["C"], &["D"]]);
    app.open();
    app.drag(app.control("Reorder A").centre(), app.control("Reorder C").centre());
    app.release();
    app.settles(|| app.rows(), ["B", "C", "A", "D"]);
    app.sees_no("Move up");

    app.drag(app.control("Reorder D").centre(), app.control("Reorder B").centre());
    app.press("Escape");
    app.release();
    app.press("Up");
    app.settles(|| app.rows(), ["B", "C", "D", "A"]);
    app.press("Up");
    app.settles(|| app.rows(), ["B", "D", "C", "A"]);

    app.tap("Reorder B");
    app.audit();
    app.tap("Move down");
    app.settles(|| app.rows(), ["D", "B", "C", "A"]);
    app.press("Return");
    app.settles(|| app.rows(), ["D", "C", "B", "A"]);
    app.tap("Move up");
    app.settles(|| stored_order(&app), ["D", "B", "C", "A"]);

    app.open();
    app.settles(|| app.rows(), ["D", "B", "C", "A"]);
}

#[test]
fn dragging_to_an_edge_scrolls_the_list() {
    let mut app = App::with(&[]);
    for number in 1..=20 {
        app.cli(&["add", &format!("Task {number}")]);
    }
    app.open();
    let floor = app.control("Add a task or habit").bounds.1;
    assert!(app.control("Task 20").bounds.1 > floor);

    let grip = app.control("Reorder Task 1").centre();
    app.drag(grip, (grip.0, floor));
    app.settles(|| app.control("Task 20").centre().1 < floor, true);
    app.release();
    app.settles(|| stored_order(&app)[19].clone(), "Task 1");

    app.drag(app.control("Reorder Task 19").centre(), (grip.0, 40));
    app.settles(|| app.control("Task 2").bounds.1 > 100, true);
    app.release();
    app.settles(|| stored_order(&app)[0].clone(), "Task 19");
}

#[test]
fn a_step_moves_by_drag_by_keys_and_by_buttons_and_keeps_its_tick() {
    let mut app = App::with(&[&["Pack", "--step", "A", "--step", "B", "--step", "C"]]);
    app.open();
    app.tap("Edit Pack");
    app.scroll_and_tap("Tags");
    app.tap("Step 1 done");
    app.drag(app.control("Reorder Step 1").centre(), app.control("Remove Step 3").centre());
    app.release();
    app.hears("Moved to place 3 of 3");
    app.sees_no("Edit Pack");

    app.tap("Reorder Step 2");
    app.control("Move up");
    app.audit();
    app.press("Down");
    app.settles(|| app.control("Move up").bounds.1 > app.control("Step 3").bounds.1, true);
    app.press("Up");
    app.hears("Moved to place 2 of 3");
    app.tap("Move up");
    app.hears("Moved to place 1 of 3");
    app.tap("Save");
    let steps = [("C", false), ("B", false), ("A", true)].map(|(text, done)| json!({"text": text, "done": done}));
    app.settles(|| app.status()["tasks"][0]["checklist"].clone(), json!(steps));
}
