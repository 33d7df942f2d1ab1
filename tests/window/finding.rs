use serde_json::{Value, json};

use crate::driver::App;

const FIND: &str = "Search, filter and select";

fn all(app: &App, field: &str) -> Value {
    app.status()["tasks"].as_array().unwrap().iter().map(|task| task[field].clone()).collect()
}

#[test]
fn search_ignores_case_and_accents_and_reaches_comments_someday_and_what_is_finished() {
    let mut app =
        App::with(&[&["Crème brûlée", "--due", "someday"], &["Shop", "--notes", "Creme <b>fraîche"], &["Sun creme"]]);
    app.cli(&["done", "3"]);
    app.cli(&["add", "Tax", "--due", "2027-03-02"]);
    app.now = "2027-03-02T09:00:00Z";
    app.open();
    app.tap("Carry on");
    app.tap(FIND);
    app.types("CRÉME");
    app.settles(|| app.rows(), ["Shop", "Crème brûlée"]);
    app.sees("This hides 1 thing that will hurt tonight");
    app.sees("Finished 1 Mar");
    app.audit();

    app.tap("Add again: Sun creme");
    app.tap("Save");
    app.settles(|| app.rows(), ["Shop", "Sun creme", "Crème brûlée"]);
    app.tap("Search titles and comments");
    app.types(" %");
    app.sees("Nothing matches");
    app.tap("Show all");
    app.settles(|| app.rows(), ["Shop", "Tax", "Sun creme"]);
}

#[test]
fn a_row_dragged_under_a_filter_lands_beside_its_target_and_hidden_rows_keep_their_order() {
    let mut app = App::with(&[&["A", "--tag", "Home"], &["B"], &["C"], &["D", "--tag", "home"], &["E"]]);
    app.open();
    app.tap(FIND);
    app.tap("#Home");
    app.settles(|| app.rows(), ["A", "D"]);
    app.drag(app.control("Reorder A").centre(), app.control("Reorder D").centre());
    app.release();
    app.settles(|| app.rows(), ["D", "A"]);
    app.press("Escape");
    app.settles(|| app.rows(), ["B", "C", "D", "A", "E"]);
}

#[test]
fn several_rows_are_moved_tagged_and_deleted_together() {
    let mut app = App::with(&[&["Run", "--repeat", "daily"], &["Tax", "--tag", "desk"], &["Bins"], &["Post"]]);
    app.open();
    let (x, y) = app.control("Edit Tax").centre();
    app.desktop.xdotool(&format!("mousemove {x} {y} mousedown 1"));
    app.sees("1 selected");
    app.release();
    app.tap("Select Run");
    app.tap("Select Bins");
    app.sees("3 selected");
    app.audit();
    app.tap("Move");
    app.sees("1 stays where it is");
    app.audit();
    app.tap("Next week");
    app.settles(|| all(&app, "due"), json!(["2027-03-01", "2027-03-08", "2027-03-08", "2027-03-01"]));
    app.tap("Undo");
    app.settles(|| app.rows(), ["Run", "Tax", "Bins", "Post"]);

    app.tap(FIND);
    app.tap("Select");
    app.tap("Select Tax");
    app.tap("Select Post");
    app.tap("Tag");
    app.audit();
    app.tap("New tag");
    app.types("town\n");
    app.settles(|| all(&app, "tags"), json!([[], ["desk", "town"], [], ["town"]]));

    app.tap("#town");
    app.tap("Select");
    app.tap("Select all");
    app.tap("Delete");
    app.settles(|| all(&app, "title"), json!(["Run", "Bins"]));
    app.tap("Undo");
    app.settles(|| app.rows(), ["Tax", "Post"]);
}
