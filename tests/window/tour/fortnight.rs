//! Two weeks of a newcomer's life, from an imported list on.

use std::fs;

use crate::driver::App;

const LIST: &str = "Title,Kind,Due,Repeat,Difficulty,Attribute,Alarm,Tags,Notes
Morning run,habit,,daily,medium,strength,,,
Read 20 pages,habit,,daily,easy,intelligence,21:30,,
Cook dinner at home,habit,,daily,medium,constitution,18:00,home,
Send the tax return,,2027-03-15,,hard,intelligence,14:00,desk,The receipts are in the blue folder.
Book a dentist check-up,,2027-03-15,,easy,constitution,,,
Sketch the garden plan,,2027-03-18,,medium,perception,,home,
Learn to juggle,,,,medium,,,,
";

/// It ends on the morning of Monday 15 March, after a night with one miss.
pub fn live(app: &mut App) {
    app.cli(&["new", "Wren"]);
    let list = app.data().with_file_name("list.csv");
    fs::write(&list, LIST).unwrap();
    app.cli(&["import", list.to_str().unwrap()]);
    let mistake = app.cli(&["add", "Return the ladder"]);
    app.cli(&["remove", mistake.trim()]);
    for day in 1..=14 {
        app.now = format!("2027-03-{day:02}T09:00:00Z").leak();
        let kept = [("1", day != 3), ("2", day % 7 != 0), ("3", day % 5 != 0)];
        kept.iter().filter(|(_, is_kept)| *is_kept).for_each(|(id, _)| drop(app.cli(&["done", id])));
        (0..day % 3).for_each(|_| finish(app, "Weed the garden", "medium"));
    }
    app.now = "2027-03-15T09:00:00Z";
}

pub fn finish(app: &App, title: &str, difficulty: &str) {
    let id = app.cli(&["add", title, "--difficulty", difficulty]);
    app.cli(&["done", id.trim()]);
}
