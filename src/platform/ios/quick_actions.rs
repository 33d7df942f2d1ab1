//! The actions under a long press on the app's icon. `Info.plist` lists them, and each one's type is a link.

use block2::DynBlock;
use objc2::runtime::{AnyClass, AnyObject, Bool, Imp, Sel};
use objc2::{ffi, sel};
use objc2_ui_kit::UIApplicationShortcutItem;

use crate::platform::system::fault;
use crate::platform::{Event, tell};

type Perform = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &UIApplicationShortcutItem, &DynBlock<dyn Fn(Bool)>);

/// iOS calls it for an action that has launched the app, too.
extern "C-unwind" fn perform(
    _: &AnyObject,
    _: Sel,
    _: &AnyObject,
    action: &UIApplicationShortcutItem,
    done: &DynBlock<dyn Fn(Bool)>,
) {
    tell(Event::Link(action.r#type().to_string()));
    done.call((Bool::YES,));
}

/// The windowing library owns the app's delegate, which has no method for these, so this adds one.
pub(crate) fn answer_quick_actions() {
    let name = sel!(application:performActionForShortcutItem:completionHandler:);
    // SAFETY: the function has the protocol's signature, which the string spells out.
    let add = |delegate: &AnyClass| unsafe {
        let method = std::mem::transmute::<Perform, Imp>(perform);
        ffi::class_addMethod(std::ptr::from_ref(delegate).cast_mut(), name, method, c"v@:@@@?".as_ptr()).as_bool()
    };
    if !AnyClass::get(c"AppDelegate").is_some_and(add) {
        tell(Event::Failed(fault("the app's delegate takes no quick actions")));
    }
}
