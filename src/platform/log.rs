//! A small log of starts and failures, which the user can share from Settings.
//!
//! It holds kinds of failure and ids of messages. It never holds a title, a name or a path.

use std::fs;
use std::path::Path;

use rules::error::{Error, Result};
use tracing::{Level, Subscriber};
use tracing_appender::rolling::{Builder, Rotation};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;

const FOLDER: &str = "log";
const DAYS_KEPT: usize = 7;

/// Starts logging. If the log cannot be written, the app runs without it, and `read` returns the error.
pub(crate) fn start(data_folder: &Path) {
    if writer(data_folder).is_some_and(|writer| tracing::subscriber::set_global_default(writer).is_ok()) {
        tracing::info!(version = env!("CARGO_PKG_VERSION"), system = std::env::consts::OS, "started");
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Log only the source location, since a panic message can quote the user's text.
            tracing::error!(place = panic.location().map(ToString::to_string), "panicked");
            print(panic);
        }));
    }
}

fn writer(data_folder: &Path) -> Option<impl Subscriber + Send + Sync + use<>> {
    let folder = data_folder.join(FOLDER);
    fs::create_dir_all(&folder).ok()?;
    let files = Builder::new().rotation(Rotation::DAILY).max_log_files(DAYS_KEPT).filename_suffix("txt");
    // Log only this module's events. Events from libraries can quote what is on screen.
    let only_ours = Targets::new().with_target(module_path!(), Level::INFO);
    Some(
        tracing_subscriber::fmt()
            .with_writer(files.build(folder).ok()?)
            .with_target(false)
            .log_internal_errors(false)
            .finish()
            .with(only_ours),
    )
}

pub(crate) fn note_failure(error: &Error) {
    tracing::warn!(kind = ?error.kind(), messages = error.message().ids().join(" "), "failed");
}

/// The system will not report changes to this, so the app has to look for them.
#[cfg(not(phone))]
pub(super) fn note_unwatched(what: &'static str) {
    tracing::warn!(what, "cannot watch");
}

/// The text of the whole log, oldest day first.
pub(crate) fn read(data_folder: &Path) -> Result<String> {
    let folder = data_folder.join(FOLDER);
    let read = || -> std::io::Result<String> {
        let mut days = fs::read_dir(&folder)?.map(|day| Ok(day?.path())).collect::<std::io::Result<Vec<_>>>()?;
        days.retain(|day| day.extension().is_some_and(|ending| ending == "txt"));
        days.sort();
        days.iter().map(fs::read_to_string).collect()
    };
    read().map_err(|error| Error::from(error).in_file(&folder))
}

#[cfg(test)]
mod tests {
    use text::message;

    use super::*;

    #[test]
    fn a_failure_is_logged_without_the_users_text_and_old_days_go() {
        let data = tempfile::tempdir().unwrap();
        fs::create_dir(data.path().join(FOLDER)).unwrap();
        for day in 10..30 {
            fs::write(data.path().join(FOLDER).join(format!("2001-01-{day}.txt")), "an old day\n").unwrap();
        }
        tracing::subscriber::with_default(writer(data.path()).unwrap(), || {
            note_failure(&Error::refused(message!("error-page", detail = "Insulin")).in_file(Path::new("Wren")));
            tracing::error!(target: "dioxus_core", "Insulin");
        });
        let log = read(data.path()).unwrap();
        assert!(log.ends_with("failed kind=Refused messages=\"error-page\"\n"), "{log}");
        assert!(!log.contains("Insulin") && !log.contains("Wren"), "{log}");
        assert_eq!(log.matches("an old day").count(), 6);
    }
}
