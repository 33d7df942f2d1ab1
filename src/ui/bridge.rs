//! Sends messages to the page's scripts in `assets/scripts/`.
//!
//! Typed text also travels through those scripts, because Dioxus's own events can be lost near 16 KB.

use std::time::Duration;

use dioxus::prelude::*;

const UNTIL_PAINTED: &str = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)));";

/// Sets a field's text. Fields are not bound to signals, because a bound value loses keystrokes.
pub(super) fn fill(id: &str, value: &str) {
    tell_page("fill-field", &serde_json::json!({ "id": id, "value": value }));
}

/// Gives the field the focus, as soon as it is drawn and no dialog covers it.
pub(super) fn focus(id: &str) {
    tell_page("focus-field", &serde_json::json!(id));
}

/// False until the page has painted the component once. What is below the screen can wait for that.
pub(super) fn use_has_been_painted() -> bool {
    use_resource(until_painted).read().is_some()
}

pub(super) async fn until_painted() {
    // This fails only if there is no page, and then there is nothing to wait for.
    _ = document::eval(&format!("{UNTIL_PAINTED} return true;")).await;
}

/// Returns `false` at once if there is no page.
pub(super) async fn wait(time: Duration) -> bool {
    let script = format!("await new Promise(done => setTimeout(done, {})); return true;", time.as_millis());
    document::eval(&script).await.is_ok()
}

pub(super) fn scroll_to_top() {
    tell_page("scroll-to-top", &serde_json::Value::Null);
}

/// Fires a JavaScript event in the page. `detail` is sent as data, so it can never run as code.
pub(super) fn tell_page(event: &str, detail: &serde_json::Value) {
    send(event, detail, false);
}

/// As [`tell_page`], for work that must not hold up the next paint.
pub(super) fn tell_page_once_painted(event: &str, detail: &serde_json::Value) {
    send(event, detail, true);
}

/// One script fires all of a page's events. A new one for each would cost a fight a frame at every sound.
#[derive(Clone, Copy)]
struct EventScript(document::Eval);

fn send(event: &str, detail: &serde_json::Value, waits_for_paint: bool) {
    let EventScript(script) = try_consume_context().unwrap_or_else(|| {
        dioxus::core::provide_root_context(EventScript(document::eval(&format!(
            "const fire = async ([name, detail, waits]) => {{
                 if (waits) {UNTIL_PAINTED}
                 dispatchEvent(new CustomEvent(name, {{ detail }}));
             }};
             for (;;) fire(await dioxus.recv());"
        ))))
    });
    // Sending fails only if the page is gone.
    let _ = script.send((event, detail, waits_for_paint));
}
