//! The desktop's file picker, browser and players.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::backup::{Backups, Chores, CopyFolder};
use crate::error::{Error, Result};
use crate::platform::arrival::{take_file, take_story};
use crate::platform::outside::{Wanted, in_the_background};
use crate::platform::{Event, tell};
use crate::text::text;

/// What a file dialog asks for.
enum Question<'name> {
    File,
    Zip,
    Folder,
    /// With the name to suggest.
    NewFile(&'name str),
}

pub(in crate::platform) fn pick(wanted: Wanted) -> Result<()> {
    let (title, question) = match wanted {
        Wanted::StoryZip => (text!("story-picker-title"), Question::Zip),
        Wanted::StoryFolder => (text!("story-picker-title"), Question::Folder),
        Wanted::Import => (text!("import-picker-title"), Question::File),
        Wanted::CopyFolder => (text!("backups-picker-title"), Question::Folder),
    };
    ask(&title, question, move |path| {
        match wanted {
            Wanted::StoryZip | Wanted::StoryFolder => take_story(&path),
            Wanted::Import => take_file(&path),
            Wanted::CopyFolder => tell(Event::CopyFolder(CopyFolder::at(&path)?)),
        }
        Ok(())
    });
    Ok(())
}

pub(in crate::platform) fn save(name: &str, text: String) {
    let write = move |path: PathBuf| crate::transfer::save(&path, &text).map(|()| tell(Event::Exported));
    ask(&text!("export-picker-title"), Question::NewFile(name), write);
}

/// GTK's own, since the window has GTK already and a desktop may have no portal.
#[cfg(target_os = "linux")]
fn ask(title: &str, question: Question, take: impl FnOnce(PathBuf) -> Result<()> + Send + 'static) {
    use gtk::prelude::{FileChooserExt, NativeDialogExt};
    use gtk::{FileChooserAction, FileChooserNative, FileFilter, ResponseType};

    let action = match question {
        Question::File | Question::Zip => FileChooserAction::Open,
        Question::Folder => FileChooserAction::SelectFolder,
        Question::NewFile(_) => FileChooserAction::Save,
    };
    let picker = FileChooserNative::new(Some(title), None::<&gtk::Window>, action, None, None);
    // In the list of recent files, where it would open, a typed folder cannot be chosen.
    picker.set_current_folder(gtk::glib::home_dir());
    if let Question::Zip = question {
        let zips = FileFilter::new();
        zips.set_name(Some(&text!("story-picker-zips")));
        zips.add_pattern("*.[zZ][iI][pP]");
        picker.add_filter(zips);
    } else if let Question::NewFile(name) = question {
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
fn ask(title: &str, question: Question, take: impl FnOnce(PathBuf) -> Result<()> + Send + 'static) {
    use futures_lite::FutureExt;

    let picker = rfd::AsyncFileDialog::new().set_title(title);
    let picked = match question {
        Question::File => picker.pick_file().boxed_local(),
        Question::Zip => picker.add_filter(text!("story-picker-zips"), &["zip"]).pick_file().boxed_local(),
        Question::Folder => picker.pick_folder().boxed_local(),
        Question::NewFile(name) => picker.set_file_name(name).save_file().boxed_local(),
    };
    dioxus::core::spawn_forever(async move {
        if let Some(path) = picked.await.map(|picked| picked.path().to_owned()) {
            in_the_background(|| take(path));
        }
    });
}

pub(in crate::platform) fn copy_backups(backups: &Backups, chores: &Chores) -> Result<()> {
    backups.copy_into(Path::new(&chores.place), chores)
}

pub(in crate::platform) fn browse(address: &str) -> Result<()> {
    hand_over(address.as_ref())
}

pub(in crate::platform) fn play(file: &Path, _media_type: &str) -> Result<()> {
    hand_over(file.as_os_str())
}

fn hand_over(target: &OsStr) -> Result<()> {
    open::that(target).map_err(|error| Error::refused(text!("error-no-opener", detail = error.to_string())))
}

pub(in crate::platform) fn scratch_folder() -> Result<PathBuf> {
    Ok(crate::cli::own_folders()?.cache_dir().join("media"))
}
