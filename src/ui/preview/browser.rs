//! The browser's side of the preview. Its script is `assets/preview.js`.

use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use dioxus::document::{Document, Eval, document, eval};
use dioxus::prelude::{consume_context, spawn};
use rules::error::Error;
use serde_json::json;
use text::{Locale, message};

use crate::platform::{Event, FileWanted, SystemRequest, tell};
use crate::ui::bridge::tell_page;
use crate::ui::state::App;
use crate::ui::words::text;

pub(super) fn script() -> String {
    format!("<script>{}</script>", include_str!("../../../assets/preview.js"))
}

pub(super) fn carry_out(request: SystemRequest, _: Locale) {
    let pick = |to: &str, accept: &str, is_folder: bool| {
        tell_page("pick-files", &json!({ "to": to, "accept": accept, "isFolder": is_folder }));
    };
    let download = |name: &str, bytes: &[u8]| {
        tell_page("download", &json!({ "name": name, "base64": BASE64_STANDARD.encode(bytes) }));
    };
    match request {
        SystemRequest::Pick(FileWanted::Import) => pick("import", "", false),
        SystemRequest::Pick(FileWanted::StoryZip) => pick("story", ".zip", false),
        SystemRequest::Pick(FileWanted::StoryFolder) => pick("story", "", true),
        SystemRequest::Pick(FileWanted::CopyFolder | FileWanted::SyncFolder) => {
            tell(Event::Failed(Error::refused(message!("preview-no-folder"))))
        }
        SystemRequest::Export { name, bytes, .. } => download(&name, &bytes),
        // Download the file: opened in a tab, it would have this page's origin and could run scripts as the app.
        SystemRequest::Play { path, bytes } => download(path.rsplit('/').next().unwrap_or_default(), &bytes),
        SystemRequest::Browse(address) => tell_page("browse", &json!(address)),
    }
}

/// Answers the page's `catch-up` event with `caught-up`, once the worker has done all that came before it.
/// A test waits for that in place of a fixed time.
async fn answer_catch_ups() {
    let app = consume_context::<App>();
    let mut page = eval("addEventListener('catch-up', () => dioxus.send(true)); await new Promise(() => {});");
    while page.recv::<bool>().await.is_ok() && app.ask_unopened(|_| Ok(())).await.is_ok() {
        tell_page("caught-up", &json!(null));
    }
}

pub(super) fn prepare_page() {
    mend_eval();
    spawn(answer_catch_ups());
    tell_page("connected", &json!({ "ended": text!("preview-ended"), "reload": text!("preview-reload") }));
}

/// Replaces `dioxus.recv` in every script with a version that waits properly.
/// The one in `dioxus-liveview` loops forever if no answer comes within 50 ms.
fn mend_eval() {
    struct WaitingDocument(Rc<dyn Document>);

    impl Document for WaitingDocument {
        fn eval(&self, script: String) -> Eval {
            self.0.eval(format!("dioxus.recv = receiverOf(_message_queue); {script}"))
        }
    }

    dioxus::core::provide_root_context::<Rc<dyn Document>>(Rc::new(WaitingDocument(document())));
}
