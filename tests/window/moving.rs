use std::fs;

use crate::driver::App;

fn fixture(name: &str) -> String {
    format!("{}/tests/imports/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn beside_the_data(app: &App, name: &str) -> String {
    app.data().with_file_name(name).display().to_string()
}

fn open_page(app: &App, name: &str) {
    app.tap("Settings");
    app.scroll_and_tap(name);
}

#[test]
fn a_newcomer_imports_habitica_with_its_streaks_and_undoes_it() {
    let mut app = App::new();
    app.open();
    app.tap("Import from another app or a backup");
    app.audit();
    app.tap("Choose a file");
    app.pick(&fixture("habitica-user.json"));
    app.sees("Longest streak: 24, for “Swim”");
    app.tap("It was never due there, so it is archived: 1");
    app.sees("line 35: Practise scales");
    app.audit();
    app.tap("Import");
    app.sees("The name is empty.");
    app.tap("User name");
    app.types("Wren\n");
    app.sees("Imported from Habitica");
    app.audit();
    assert_eq!(app.status()["tasks"].as_array().unwrap().len(), 12);
    app.tap("Undo the import");
    app.sees("13 entries have gone");
    assert!(app.rows().is_empty());
}

#[test]
fn a_cut_off_file_is_refused_a_doubtful_date_is_asked_about_and_the_import_is_undone_later() {
    let mut app = App::with(&[]);
    let (cut, sheet) = (beside_the_data(&app, "cut.json"), beside_the_data(&app, "sheet.csv"));
    fs::write(&cut, "{\"tasks\": {").unwrap();
    fs::write(&sheet, "Task;Due\n<b>Tax</b>;01/03/2027\n").unwrap();
    app.open();
    open_page(&app, "Import");
    app.tap("Choose a file");
    app.pick(&cut);
    app.sees("The file is cut off at line 1");
    app.tap("Choose another file");
    app.pick(&sheet);
    app.sees("Which day is 01/03/2027?");
    app.audit();
    app.tap("1 March");
    app.tap("Import");
    app.tap("Done");
    app.settles(|| app.rows(), ["<b>Tax</b>"]);

    open_page(&app, "Import");
    app.scroll_and_tap("Undo the import of 1 Mar 2027");
    app.scroll_and_tap("Undo it");
    app.sees("1 entry has gone");
}

#[test]
fn an_export_is_saved_and_restoring_it_over_newer_data_asks_first() {
    let mut app = App::with(&[&["Tax"]]);
    let file = beside_the_data(&app, "wren.json");
    app.open();
    open_page(&app, "Export");
    app.audit();
    app.tap("Save to a file");
    app.pick(&file);
    app.sees("The export is saved.");
    app.cli(&["add", "Rent"]);

    app.tap("Close");
    app.scroll_and_tap("Import");
    app.tap("Choose a file");
    app.pick(&file);
    app.sees("may hold newer data");
    app.audit();
    app.tap("Replace it");
    app.sees("Restored Wren.");
    app.settles(|| app.rows(), ["Tax"]);
}

#[test]
fn the_window_takes_the_daily_backup_copies_it_to_a_folder_and_restores_it() {
    let mut app = App::with(&[&["Tax", "--due", "2027-03-02"]]);
    let copies = beside_the_data(&app, "copies");
    fs::create_dir(&copies).unwrap();
    app.now = "2027-03-02T09:00:00Z";
    app.open();
    open_page(&app, "Backups");
    app.control("2 Mar 2027, 09:00, Daily");
    app.audit();
    app.tap("Choose a folder");
    app.pick(&copies);
    app.control("Stop copying");
    app.settles(|| fs::read_dir(&copies).unwrap().count(), 2);

    app.cli(&["remove", "1"]);
    app.tap("2 Mar 2027, 09:00, Daily");
    app.tap("Keep both");
    app.sees("Restored Wren (2).");
    app.settles(|| app.rows(), ["Tax"]);
}

#[test]
fn a_damaged_journal_is_set_aside_for_the_newest_good_backup() {
    let mut app = App::with(&[&["Tax", "--due", "2027-03-02"]]);
    app.now = "2027-03-02T09:00:00Z";
    app.cli(&["status"]);
    fs::write(app.data().join("journal.sqlite"), "No database").unwrap();
    app.open();
    app.tap("Restore the backup of 2 Mar 2027, 09:00");
    app.settles(|| app.rows(), ["Tax"]);
    assert_eq!(fs::read(app.data().join("damaged-2027-03-02-0900/journal.sqlite")).unwrap(), b"No database");
}
