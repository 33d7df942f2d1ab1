//! The two JNI calls. Neither touches `ndk_context`, which a receiver lacks, nor `FindClass`, which fails on
//! a native thread.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, PoisonError};

use jni::objects::{GlobalRef, JClass, JObject, JString};
use jni::sys::jstring;
use jni::{JNIEnv, JavaVM};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::error::Result;
use crate::platform::fault;

static HOST: Mutex<Option<(std::sync::Arc<JavaVM>, GlobalRef)>> = Mutex::new(None);

/// Answers `{"ok": ...}` or `{"error": "a sentence"}`. Not even a panic reaches the JVM, which it would end.
fn guarded(env: &mut JNIEnv, work: impl FnOnce(&mut JNIEnv) -> Result<Value>) -> jstring {
    let result = panic::catch_unwind(AssertUnwindSafe(|| work(env))).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(fault(message.unwrap_or("panic")))
    });
    let reply = result.map_or_else(|error| json!({ "error": error.to_string() }), |value| json!({ "ok": value }));
    // With no memory for the string, the JVM has an exception of its own to throw.
    env.new_string(reply.to_string()).map_or(std::ptr::null_mut(), JString::into_raw)
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_herosjournal_shell_Core_call(mut env: JNIEnv, _: JClass, request: JString) -> jstring {
    guarded(&mut env, |env| super::core::handle(&String::from(env.get_string(&request).map_err(fault)?)))
}

/// Keeps the object that the running app talks to, and calls it once, so that a broken link shows at launch.
#[unsafe(no_mangle)]
extern "system" fn Java_dev_herosjournal_shell_Core_attach(mut env: JNIEnv, _: JClass, host: JObject) -> jstring {
    guarded(&mut env, |env| {
        let link = (env.get_java_vm().map_err(fault)?.into(), env.new_global_ref(host).map_err(fault)?);
        *HOST.lock().unwrap_or_else(PoisonError::into_inner) = Some(link);
        // From a native thread, as all later calls will be.
        let check = std::thread::spawn(|| super::Platform::permissions(&mut super::Android).and(super::data_folder()));
        Ok(json!(check.join().map_err(|_| fault("panic"))??))
    })
}

pub(super) fn call_host<T: DeserializeOwned>(request: &Value) -> Result<T> {
    let (vm, host) = HOST.lock().unwrap_or_else(PoisonError::into_inner).clone().ok_or_else(|| fault("no host"))?;
    let mut env = vm.attach_current_thread_as_daemon().map_err(fault)?;
    // The thread stays attached, so its references are freed here or never.
    let reply = env.with_local_frame(4, |env| -> jni::errors::Result<String> {
        let request = env.new_string(request.to_string())?;
        let reply = env.call_method(&host, "call", "(Ljava/lang/String;)Ljava/lang/String;", &[(&request).into()]);
        if env.exception_check()? {
            env.exception_describe()?;
            env.exception_clear()?;
        }
        Ok(env.get_string(&reply?.l()?.into())?.into())
    });
    let mut reply: Value = serde_json::from_str(&reply.map_err(fault)?).map_err(fault)?;
    match reply["error"].as_str() {
        Some(cause) => Err(fault(cause)),
        None => serde_json::from_value(reply["ok"].take()).map_err(fault),
    }
}
