//! The desktop's file picker, browser and players.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::platform::arrival::take_story;
use crate::platform::outside::Wanted;
use crate::text::text;

fn take(path: PathBuf) {
    std::thread::spawn(move || take_story(&path));
}

/// GTK's own, since the window has GTK already and a desktop may have no portal.
#[cfg(target_os = "linux")]
pub(in crate::platform) fn pick(wanted: Wanted) -> Result<()> {
    use gtk::prelude::{FileChooserExt, NativeDialogExt};
    use gtk::{FileChooserAction, FileChooserNative, FileFilter, ResponseType};

    let action = if wanted == Wanted::Zip { FileChooserAction::Open } else { FileChooserAction::SelectFolder };
    let picker = FileChooserNative::new(Some(&text!("story-picker-title")), None::<&gtk::Window>, action, None, None);
    if wanted == Wanted::Zip {
        let zips = FileFilter::new();
        zips.set_name(Some(&text!("story-picker-zips")));
        zips.add_pattern("*.[zZ][iI][pP]");
        picker.add_filter(zips);
    }
    // In the list of recent files, where it would open, a typed folder cannot be chosen.
    picker.set_current_folder(gtk::glib::home_dir());
    // Nothing else keeps a native dialog alive until it is answered.
    let kept = std::cell::Cell::new(Some(picker.clone()));
    picker.connect_response(move |picker, response| {
        picker.filename().filter(|_| response == ResponseType::Accept).into_iter().for_each(take);
        kept.take();
    });
    picker.set_modal(true);
    picker.show();
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub(in crate::platform) fn pick(wanted: Wanted) -> Result<()> {
    let picker = rfd::AsyncFileDialog::new().set_title(text!("story-picker-title"));
    dioxus::core::spawn_forever(async move {
        let picked = match wanted {
            Wanted::Zip => picker.add_filter(text!("story-picker-zips"), &["zip"]).pick_file().await,
            Wanted::Folder => picker.pick_folder().await,
        };
        picked.into_iter().for_each(|picked| take(picked.path().to_owned()));
    });
    Ok(())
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
    let folders = directories::ProjectDirs::from("", "", "heros-journal");
    folders.map(|folders| folders.cache_dir().join("media")).ok_or_else(|| Error::refused(text!("error-no-home")))
}
