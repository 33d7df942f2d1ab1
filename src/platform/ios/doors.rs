//! iOS's file picker, share sheet, browser and previews.

use std::cell::{Cell, OnceCell};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Bool, ProtocolObject};
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{
    NSArray, NSData, NSObject, NSObjectProtocol, NSString, NSURL, NSURLBookmarkCreationOptions,
    NSURLBookmarkResolutionOptions,
};
use objc2_ui_kit::*;

use super::screen::{on_main_thread, open_address};
use crate::backup::{Backups, Chores, CopyFolder};
use crate::error::{Error, Result};
use crate::platform::arrival::{take_file, take_story};
use crate::platform::outside::{Delivery, Wanted, in_the_background};
use crate::platform::{Event, fault, tell};
use crate::text::text;

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "HerosJournalDocumentDelegate"]
    #[ivars = Retained<UIViewController>]
    struct Delegate;

    unsafe impl NSObjectProtocol for Delegate {}

    // SAFETY: the signature is the protocol's.
    unsafe impl UIDocumentPickerDelegate for Delegate {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn did_pick(&self, _: &UIDocumentPickerViewController, picked: &NSArray<NSURL>) {
            if let Some(address) = picked.firstObject() {
                let wanted = WANTED.get();
                in_the_background(move || take(&address, wanted));
            }
        }
    }

    // SAFETY: likewise.
    unsafe impl UIDocumentInteractionControllerDelegate for Delegate {
        #[unsafe(method_id(documentInteractionControllerViewControllerForPreview:))]
        fn preview_over(&self, _: &UIDocumentInteractionController) -> Retained<UIViewController> {
            self.ivars().clone()
        }
    }
);

thread_local! {
    /// UIKit holds its delegates weakly.
    static DELEGATE: OnceCell<Retained<Delegate>> = const { OnceCell::new() };
    /// What the open picker is for.
    static WANTED: Cell<Wanted> = const { Cell::new(Wanted::Import) };
}

fn with_delegate(work: impl FnOnce(&Delegate, MainThreadMarker) + Send + 'static) {
    on_main_thread(|main| {
        // The app has one window, and no scenes.
        #[allow(deprecated)]
        let root = UIApplication::sharedApplication(main).keyWindow().and_then(|window| window.rootViewController());
        let Some(root) = root else { return tell(Event::Failed(fault("no window"))) };
        // SAFETY: NSObject's `init` takes no arguments and returns the object.
        let make = || unsafe { msg_send![super(Delegate::alloc(main).set_ivars(root)), init] };
        DELEGATE.with(|delegate| work(delegate.get_or_init(make), main));
    });
}

/// A folder is lent in place, and only between these two calls.
fn with_access(address: &NSURL, work: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let path = address.path().ok_or_else(|| fault("no path"))?.to_string();
    // SAFETY: the system gave this address, and the access that is begun is ended.
    let is_lent = unsafe { address.startAccessingSecurityScopedResource() };
    let result = work(Path::new(&path));
    if is_lent {
        // SAFETY: as above.
        unsafe { address.stopAccessingSecurityScopedResource() };
    }
    result
}

fn take(address: &NSURL, wanted: Wanted) -> Result<()> {
    with_access(address, |path| {
        match wanted {
            Wanted::StoryZip | Wanted::StoryFolder => take_story(path),
            Wanted::Import => {
                take_file(path);
                // It is the picker's copy, and may hold another app's secrets.
                std::fs::remove_file(path).map_err(fault)?;
            }
            Wanted::CopyFolder => {
                // Only a bookmark opens the folder again after a restart.
                let options = NSURLBookmarkCreationOptions::MinimalBookmark;
                let bookmark = address
                    .bookmarkDataWithOptions_includingResourceValuesForKeys_relativeToURL_error(options, None, None);
                let place = BASE64_STANDARD.encode(bookmark.map_err(fault)?.to_vec());
                tell(Event::CopyFolder(CopyFolder::new(
                    place,
                    path.file_name().unwrap_or_default().to_string_lossy().into(),
                )));
            }
        }
        Ok(())
    })
}

pub(in crate::platform) fn copy_backups(backups: &Backups, chores: &Chores) -> Result<()> {
    objc2::rc::autoreleasepool(|_| {
        let bookmark = NSData::with_bytes(&BASE64_STANDARD.decode(&chores.place).map_err(fault)?);
        let (options, mut is_stale) = (NSURLBookmarkResolutionOptions::WithoutUI, Bool::NO);
        // SAFETY: the pointer is to a flag that outlives the call.
        let address = unsafe {
            NSURL::URLByResolvingBookmarkData_options_relativeToURL_bookmarkDataIsStale_error(
                &bookmark,
                options,
                None,
                &raw mut is_stale,
            )
        };
        match address {
            Ok(address) => with_access(&address, |folder| backups.copy_into(folder, chores)),
            Err(error) => backups.note_copies(&[], &[], Some(error.to_string())),
        }
    })
}

pub(in crate::platform) fn deliver(_: Delivery, file: &Path) -> Result<()> {
    let address = NSURL::fileURLWithPath(&NSString::from_str(&file.to_string_lossy()));
    with_delegate(move |delegate, main| {
        let items = NSArray::from_retained_slice(&[Retained::<AnyObject>::from(address)]);
        // SAFETY: a file's address is an item that every activity takes.
        let sheet = unsafe {
            UIActivityViewController::initWithActivityItems_applicationActivities(
                UIActivityViewController::alloc(main),
                &items,
                None,
            )
        };
        // An iPad shows it as a popover, which must point at something.
        if let Some(popover) = sheet.popoverPresentationController() {
            popover.setSourceView(delegate.ivars().view().as_deref());
        }
        delegate.ivars().presentViewController_animated_completion(&sheet, true, None);
    });
    Ok(())
}

pub(in crate::platform) fn pick(wanted: Wanted) -> Result<()> {
    with_delegate(move |delegate, main| {
        WANTED.set(wanted);
        // Its successor takes the types of another framework.
        #[allow(deprecated)]
        let picker = {
            let (kind, mode) = match wanted {
                Wanted::Import => ("public.data", UIDocumentPickerMode::Import),
                Wanted::StoryZip => ("public.zip-archive", UIDocumentPickerMode::Import),
                Wanted::StoryFolder | Wanted::CopyFolder => ("public.folder", UIDocumentPickerMode::Open),
            };
            let kinds = NSArray::from_retained_slice(&[NSString::from_str(kind)]);
            let picker = UIDocumentPickerViewController::alloc(main);
            UIDocumentPickerViewController::initWithDocumentTypes_inMode(picker, &kinds, mode)
        };
        picker.setDelegate(Some(ProtocolObject::from_ref(delegate)));
        delegate.ivars().presentViewController_animated_completion(&picker, true, None);
    });
    Ok(())
}

pub(in crate::platform) fn browse(address: &str) -> Result<()> {
    let address = NSURL::URLWithString(&NSString::from_str(address)).ok_or_else(|| fault(address))?;
    on_main_thread(move |main| open_address(&address, main));
    Ok(())
}

pub(in crate::platform) fn play(file: &Path, _media_type: &str) -> Result<()> {
    let address = NSURL::fileURLWithPath(&NSString::from_str(&file.to_string_lossy()));
    with_delegate(move |delegate, main| {
        let preview = UIDocumentInteractionController::interactionControllerWithURL(&address, main);
        preview.setDelegate(Some(ProtocolObject::from_ref(delegate)));
        if !preview.presentPreviewAnimated(true) {
            tell(Event::Failed(Error::refused(text!("error-no-app"))));
        }
    });
    Ok(())
}

pub(in crate::platform) fn scratch_folder() -> Result<PathBuf> {
    Ok(std::env::temp_dir().join("media"))
}
