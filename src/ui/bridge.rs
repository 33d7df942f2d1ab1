//! Sends messages to the page's scripts in `assets/scripts/`.
//!
//! Typed text also travels through those scripts, because Dioxus's own events can be lost near 16 KB.

use dioxus::prelude::*;

/// Sets a field's text. Fields are not bound to signals, because a bound value loses keystrokes.
pub(super) fn fill(id: &str, value: &str) {
    tell_page("fill-field", &serde_json::json!({ "id": id, "value": value }));
}

/// Waits until the page has painted its current content.
pub(super) async fn next_frame() {
    // This fails only if there is no page, and then there is nothing to wait for.
    let _ =
        document::eval("await new Promise(done => requestAnimationFrame(() => setTimeout(done))); return true;").await;
}

/// Waits a minute. Returns `false` if there is no page.
pub(super) async fn next_minute() -> bool {
    document::eval("await new Promise(done => setTimeout(done, 60000)); return true;").await.is_ok()
}

/// Waits a second. Returns `false` if there is no page.
pub(super) async fn next_second() -> bool {
    document::eval("await new Promise(done => setTimeout(done, 1000)); return true;").await.is_ok()
}

pub(super) fn scroll_to_top() {
    tell_page("scroll-to-top", &serde_json::Value::Null);
}

/// Fires a JavaScript event in the page. `detail` is sent as data, so it can never run as code.
pub(super) fn tell_page(event: &str, detail: &serde_json::Value) {
    let page =
        document::eval("const [name, detail] = await dioxus.recv(); dispatchEvent(new CustomEvent(name, { detail }));");
    // Sending fails only if the page is gone.
    let _ = page.send((event, detail));
}
