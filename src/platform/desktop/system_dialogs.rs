//! The desktop's file picker, browser and players.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use journal::backup::CopyFolder;
use rules::error::{Error, Result};
use text::{Locale, cause_of, message, say};

use crate::platform::events::in_the_background;
use crate::platform::picked_files::{take_file, take_story};
use crate::platform::{Event, FileWanted, SyncNews, tell};

/// What a file dialog asks for.
enum FileDialogKind<'name> {
    File,
    Zip,
    Folder,
    /// With the name to suggest.
    NewFile(&'name str),
}

pub(in crate::platform) fn pick(wanted: FileWanted, locale: Locale) -> Result<()> {
    let (title, question) = match wanted {
        FileWanted::StoryZip => (say!(locale, "story-picker-title"), FileDialogKind::Zip),
        FileWanted::StoryFolder => (say!(locale, "story-picker-title"), FileDialogKind::Folder),
        FileWanted::Import => (say!(locale, "import-picker-title"), FileDialogKind::File),
        FileWanted::SyncFolder => (say!(locale, "sync-choose-folder"), FileDialogKind::Folder),
        FileWanted::CopyFolder => (say!(locale, "backups-picker-title"), FileDialogKind::Folder),
    };
    ask(&title, question, locale, move |path| {
        match wanted {
            FileWanted::StoryZip | FileWanted::StoryFolder => take_story(&path),
            FileWanted::Import => take_file(&path),
            FileWanted::SyncFolder => tell(Event::Sync(SyncNews::FolderPicked(sync::Location::folder(&path)?))),
            FileWanted::CopyFolder => tell(Event::CopyFolder(CopyFolder::at(&path)?)),
        }
        Ok(())
    });
    Ok(())
}

pub(in crate::platform) fn save(name: &str, bytes: Vec<u8>, locale: Locale) {
    // The picker has already asked before replacing a file.
    let write = move |path: PathBuf| {
        journal::files::save(&path, &bytes, journal::files::Replace::Anything).map(|()| tell(Event::Exported))
    };
    ask(&say!(locale, "export-picker-title"), FileDialogKind::NewFile(name), locale, write);
}

/// Shows GTK's file dialog. The window already uses GTK, and a desktop may have no XDG portal.
#[cfg(target_os = "linux")]
fn ask(
    title: &str,
    question: FileDialogKind,
    locale: Locale,
    take: impl FnOnce(PathBuf) -> Result<()> + Send + 'static,
) {
    use gtk::prelude::{FileChooserExt, NativeDialogExt};
    use gtk::{FileChooserAction, FileChooserNative, FileFilter, ResponseType};

    let action = match question {
        FileDialogKind::File | FileDialogKind::Zip => FileChooserAction::Open,
        FileDialogKind::Folder => FileChooserAction::SelectFolder,
        FileDialogKind::NewFile(_) => FileChooserAction::Save,
    };
    let picker = FileChooserNative::new(Some(title), None::<&gtk::Window>, action, None, None);
    // Start in the home folder. In the default Recent view, a typed folder cannot be chosen.
    picker.set_current_folder(gtk::glib::home_dir());
    if let FileDialogKind::Zip = question {
        let zips = FileFilter::new();
        zips.set_name(Some(&say!(locale, "story-picker-zips")));
        zips.add_pattern("*.[zZ][iI][pP]");
        picker.add_filter(zips);
    } else if let FileDialogKind::NewFile(name) = question {
        picker.set_current_name(name);
        picker.set_do_overwrite_confirmation(true);
    }
    // Nothing else keeps a native dialog alive until it is answered.
    let kept = std::cell::Cell::new(Some((picker.clone(), take)));
    picker.connect_response(move |picker, response| {
        if let Some(((_, take), path)) = kept.take().zip(picker.filename().filter(|_| response == ResponseType::Accept))
        {
            in_the_background(|| take(path));
        }
    });
    picker.set_modal(true);
    picker.show();
}

#[cfg(not(target_os = "linux"))]
fn ask(
    title: &str,
    question: FileDialogKind,
    locale: Locale,
    take: impl FnOnce(PathBuf) -> Result<()> + Send + 'static,
) {
    use futures_lite::FutureExt;

    let picker = rfd::AsyncFileDialog::new().set_title(title);
    let picked = match question {
        FileDialogKind::File => picker.pick_file().boxed_local(),
        FileDialogKind::Zip => picker.add_filter(say!(locale, "story-picker-zips"), &["zip"]).pick_file().boxed_local(),
        FileDialogKind::Folder => picker.pick_folder().boxed_local(),
        FileDialogKind::NewFile(name) => picker.set_file_name(name).save_file().boxed_local(),
    };
    dioxus::core::spawn_forever(async move {
        if let Some(path) = picked.await.map(|picked| picked.path().to_owned()) {
            in_the_background(|| take(path));
        }
    });
}

pub(in crate::platform) fn browse(address: &str, _: Locale) -> Result<()> {
    hand_over(address.as_ref())
}

pub(in crate::platform) fn play(file: &Path, _media_type: &str, _: Locale) -> Result<()> {
    hand_over(file.as_os_str())
}

fn hand_over(target: &OsStr) -> Result<()> {
    open::that(target).map_err(|error| Error::refused(message!("error-no-opener", detail = cause_of(&error))))
}

pub(in crate::platform) fn scratch_folder() -> Result<PathBuf> {
    Ok(crate::paths::own_folders()?.cache_dir().join("media"))
}
