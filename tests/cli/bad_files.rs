use std::fs;

use super::*;

#[track_caller]
fn assert_refused_and_untouched(shell: &Shell, cause: &str) {
    let before = bytes(&shell.file());
    for arguments in [&["status"][..], &["add", "Tax"]] {
        assert_fails(shell.command(arguments), cause);
        assert!(bytes(&shell.file()) == before, "{arguments:?} changed the file");
    }
}

#[test]
fn a_newer_journal_is_left_untouched() {
    let shell = Shell::with_account();
    rusqlite::Connection::open(shell.file()).unwrap().pragma_update(None, "user_version", 999).unwrap();
    assert_refused_and_untouched(&shell, "from a newer version");
}

#[test]
fn a_damaged_journal_is_left_untouched() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        |file| *file = b"This is my shopping list, and no database at all.".to_vec(),
        |file| file.truncate(file.len() / 2),
        |file| file[..16].fill(0),
        |file| file[4096..].fill(0xa5),
    ];
    for damage in damages {
        let shell = Shell::with_account();
        let mut file = bytes(&shell.file());
        damage(&mut file);
        fs::write(shell.file(), file).unwrap();
        assert_refused_and_untouched(&shell, "is damaged");
    }
}

#[test]
fn another_programs_database_is_left_untouched() {
    let shell = Shell::empty();
    fs::create_dir(shell.data()).unwrap();
    rusqlite::Connection::open(shell.file()).unwrap().execute("CREATE TABLE recipes (name)", []).unwrap();
    assert_refused_and_untouched(&shell, "some other kind of database");
}

#[test]
fn a_file_where_the_folder_should_be_is_named() {
    let shell = Shell::empty();
    fs::write(shell.data(), "mine").unwrap();
    assert_fails(shell.command(&["new", "Wren"]), "its folder is a file");
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_named_and_loses_nothing() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let mut shell = Shell::with_account();
    let before = shell.status();
    let set_mode = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();

    // Permissions do not bind root, so root runs a copy of the program as nobody.
    let is_root = shell.file().metadata().unwrap().uid() == 0;
    if is_root {
        let copy = shell.folder.path().join("program");
        assert!(Command::new("cp").arg(&shell.program).arg(&copy).status().unwrap().success());
        set_mode(shell.folder.path(), 0o755);
        shell.program = copy;
    }
    let mut add = shell.command(&["add", "Tax"]);
    if is_root {
        add.uid(65534);
    }

    set_mode(&shell.data(), 0o555);
    assert_fails(add, "read-only");
    set_mode(&shell.data(), 0o755);
    assert_eq!(shell.status(), before);
}
