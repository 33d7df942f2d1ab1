//! The JNI functions that Kotlin calls. They avoid `ndk_context`, which is not set in a broadcast receiver, and
//! `FindClass`, which fails on a native thread.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use jni::JNIEnv;
use jni::objects::{JClass, JObject, JString};
use jni::sys::jstring;
use rules::error::Result;
use serde_json::{Value, json};
use text::{Language, Locale};

use super::host::{FOLDERS, HOST};
use crate::platform::own_writes::note_write;
use crate::platform::system::fault;

/// Runs `work` and returns `{"ok": ...}` or `{"error": "a sentence"}`. Catches panics, which would crash the JVM.
fn guarded(env: &mut JNIEnv, work: impl FnOnce(&mut JNIEnv, &Cell<Language>) -> Result<Value>) -> jstring {
    let language = Cell::new(Language::chosen_or_of_device(None));
    let result = panic::catch_unwind(AssertUnwindSafe(|| work(env, &language))).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(fault(message.unwrap_or("panic")))
    });
    let locale = Locale::of_device(language.get());
    let reply =
        result.map_or_else(|error| json!({ "error": locale.say(&error.message()) }), |value| json!({ "ok": value }));
    // If the string cannot be allocated, return null. The JVM then throws its own exception.
    env.new_string(reply.to_string()).map_or(std::ptr::null_mut(), JString::into_raw)
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_herosjournal_shell_Core_call(mut env: JNIEnv, _: JClass, request: JString) -> jstring {
    guarded(&mut env, |env, language| {
        let reply = super::core::handle(&String::from(env.get_string(&request).map_err(fault)?), language);
        note_write();
        reply
    })
}

/// Stores the Kotlin object that the app calls, and tests it, so that a broken link shows at launch.
#[unsafe(no_mangle)]
extern "system" fn Java_dev_herosjournal_shell_Core_attach(mut env: JNIEnv, _: JClass, host: JObject) -> jstring {
    guarded(&mut env, |env, _| {
        HOST.set(env, host)?;
        // Test from a native thread, since all later calls come from one.
        let check = std::thread::spawn(|| super::Platform::permissions(&mut super::Android).and(super::data_folder()));
        Ok(json!(check.join().map_err(|_| fault("panic"))??))
    })
}

/// Stores the Kotlin object that reads and writes the folders that the user has granted for sync.
#[unsafe(no_mangle)]
extern "system" fn Java_dev_herosjournal_shell_Core_lend(mut env: JNIEnv, _: JClass, folders: JObject) -> jstring {
    guarded(&mut env, |env, _| {
        sync::open_granted_folders_with(super::document_tree::open);
        FOLDERS.set(env, folders).map(|()| Value::Null)
    })
}
