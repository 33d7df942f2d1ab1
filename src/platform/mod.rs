//! Connects the app to the operating system. After each change, alarms and notifications are worked out again from the
//! journal ("reconciled"), so nothing is lost if the app is killed in between.

#[cfg(feature = "screens")]
mod alarm_service;
#[cfg(feature = "screens")]
mod alarm_thread;
#[cfg(android_core)]
mod android;
#[cfg(feature = "screens")]
mod backup_worker;
#[cfg(feature = "window")]
mod carry_out;
#[cfg(all(feature = "screens", not(phone)))]
mod desktop;
mod events;
#[cfg(all(feature = "screens", not(phone)))]
mod folder_watcher;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(feature = "screens")]
mod journal_watcher;
#[cfg(feature = "screens")]
mod lazy_journal;
#[cfg(feature = "screens")]
pub(crate) mod log;
mod own_writes;
mod permissions;
mod picked_files;
#[cfg(feature = "screens")]
mod sync_worker;
mod system;
#[cfg(feature = "screens")]
mod system_request;
#[cfg(feature = "screens")]
mod threads;
#[cfg(feature = "screens")]
mod wake_watcher;

#[cfg(feature = "screens")]
pub(crate) use self::alarm_service::AlarmService;
#[cfg(all(target_os = "android", feature = "window"))]
use self::android::system_dialogs::{self, copy_backups};
#[cfg(target_os = "android")]
pub(crate) use self::android::{Android as Native, data_folder};
#[cfg(feature = "screens")]
pub(crate) use self::backup_worker::BackupWorker;
#[cfg(feature = "window")]
pub(crate) use self::carry_out::carry_out;
#[cfg(all(feature = "screens", not(phone)))]
pub(crate) use self::desktop::Desktop as Native;
#[cfg(all(feature = "screens", not(phone)))]
use self::desktop::copy_backups;
#[cfg(all(feature = "window", not(phone)))]
use self::desktop::system_dialogs;
#[cfg(all(feature = "window", not(phone)))]
pub(crate) use self::desktop::{Attention, ring_through_the_system};
pub(crate) use self::events::{Event, listen, tell};
pub(crate) use self::events::{PickedStory, SyncNews, SyncSubject};
#[cfg(target_os = "ios")]
use self::ios::system_dialogs::{self, copy_backups};
#[cfg(target_os = "ios")]
pub(crate) use self::ios::{Ios as Native, answer_quick_actions, data_folder, fill_the_screen, on_main_thread_after};
#[cfg(feature = "screens")]
pub(crate) use self::journal_watcher::JournalWatcher;
#[cfg(feature = "screens")]
pub(crate) use self::lazy_journal::LazyJournal;
#[cfg(feature = "screens")]
pub(crate) use self::permissions::Notifications;
pub(crate) use self::permissions::Permissions;
#[cfg(feature = "preview")]
pub(crate) use self::picked_files::{take_file, take_story};
#[cfg(feature = "screens")]
pub(crate) use self::sync_worker::{SyncThread, SyncWorker};
use self::system::Platform;
#[cfg(feature = "screens")]
pub(crate) use self::system_request::{Delivery, FileWanted, SystemRequest};
#[cfg(feature = "screens")]
pub(crate) use self::threads::start_thread;
#[cfg(feature = "screens")]
use self::wake_watcher::WakeWatcher;
