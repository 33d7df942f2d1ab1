//! iOS's file picker, browser and previews.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use objc2::rc::Retained;
use objc2::runtime::ProtocolObject;
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSObject, NSObjectProtocol, NSString, NSURL};
use objc2_ui_kit::*;

use super::screen::{on_main_thread, open_address};
use crate::error::{Error, Result};
use crate::platform::arrival::take_story;
use crate::platform::outside::Wanted;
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
                std::thread::spawn(move || take(&address));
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
fn take(address: &NSURL) {
    // SAFETY: the picker gave this address, and the access that is begun is ended.
    let is_lent = unsafe { address.startAccessingSecurityScopedResource() };
    match address.path() {
        Some(path) => take_story(Path::new(&path.to_string())),
        None => tell(Event::Failed(fault("no path"))),
    }
    if is_lent {
        // SAFETY: as above.
        unsafe { address.stopAccessingSecurityScopedResource() };
    }
}

pub(in crate::platform) fn pick(wanted: Wanted) -> Result<()> {
    with_delegate(move |delegate, main| {
        // Its successor takes the types of another framework.
        #[allow(deprecated)]
        let picker = {
            let (kind, mode) = match wanted {
                Wanted::Zip => ("public.zip-archive", UIDocumentPickerMode::Import),
                Wanted::Folder => ("public.folder", UIDocumentPickerMode::Open),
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
