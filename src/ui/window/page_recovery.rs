//! Replaces a page that has died. iOS may kill a background web view or freeze its socket, and Dioxus does not notice.
//! The checks run on the main thread, outside Dioxus's tasks, because those stop when the page does.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use dioxus::prelude::*;
use futures_channel::mpsc::{UnboundedSender, unbounded};
use futures_lite::StreamExt;

use super::webview::tao::event::{Event, WindowEvent};
use super::webview::{self, DesktopContext};
#[cfg(target_os = "ios")]
use crate::platform::on_main_thread_after;
use crate::platform::{self, tell};
use crate::ui::backend::Backend;

/// The timeout is counted in short steps, so that time while the whole app was suspended does not count.
const STEP: Duration = Duration::from_millis(250);
const STEPS: u32 = 20;

/// Makes the page and the settings of a new window.
type Reopen = fn(&Backend) -> rules::error::Result<(VirtualDom, webview::Config)>;

#[derive(Default)]
struct Probe {
    is_alive: AtomicBool,
    is_dead: AtomicBool,
}

struct Page {
    window: DesktopContext,
    probes: UnboundedSender<Arc<Probe>>,
    /// The probe that is waiting for an answer.
    latest: Option<Arc<Probe>>,
}

thread_local! {
    /// `None` while a page is still loading.
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Starts answering the checks that the page is alive. Call it from the root component.
pub(super) fn watch() {
    let (probes, mut asked) = unbounded::<Arc<Probe>>();
    PAGE.set(Some(Page { window: webview::window(), probes, latest: None }));
    spawn(async move {
        while let Some(probe) = asked.next().await {
            // Dioxus runs tasks only after the page has received its last changes, so this also tests the socket.
            let answer = document::eval("return true;").await;
            probe.is_alive.store(answer.is_ok(), Ordering::Relaxed);
        }
    });
}

pub(super) fn follow<T>(event: &Event<T>, backend: &Backend, reopen: Reopen) {
    let is_in_front = match event {
        Event::Resumed => true,
        Event::Suspended => false,
        Event::WindowEvent { event: WindowEvent::Focused(is_focused), .. } if !cfg!(phone) => *is_focused,
        _ => return,
    };
    PAGE.with_borrow_mut(|page| {
        let Some(page) = page else { return };
        page.latest = is_in_front.then(|| page.probe());
        page.latest.iter().for_each(|probe| await_answer(probe.clone(), STEPS, backend.clone(), reopen));
    });
}

impl Page {
    fn probe(&self) -> Arc<Probe> {
        let probe = Arc::<Probe>::default();
        let told = probe.clone();
        // This check fails at once if the page's process has ended, so the user need not wait for the timeout.
        let asked = self.window.webview.evaluate_script_with_callback("'interpreter' in window", move |answer| {
            told.is_dead.store(answer != "true", Ordering::Relaxed);
        });
        if asked.is_err() || self.probes.unbounded_send(probe.clone()).is_err() {
            probe.is_dead.store(true, Ordering::Relaxed);
        }
        probe
    }
}

fn await_answer(probe: Arc<Probe>, steps_left: u32, backend: Backend, reopen: Reopen) {
    on_main_thread_after(STEP, move || {
        let latest = PAGE.with_borrow(|page| page.as_ref()?.latest.clone());
        if probe.is_alive.load(Ordering::Relaxed) || latest.is_none_or(|latest| !Arc::ptr_eq(&latest, &probe)) {
            return;
        }
        if steps_left > 1 && !probe.is_dead.load(Ordering::Relaxed) {
            return await_answer(probe, steps_left - 1, backend, reopen);
        }
        PAGE.take().into_iter().for_each(|dead| replace(&dead.window, &backend, reopen));
    });
}

/// Opens a new window before closing the dead one, because the app exits when its last window closes.
fn replace(dead: &DesktopContext, backend: &Backend, reopen: Reopen) {
    match reopen(backend) {
        Ok((page, config)) => {
            drop(dead.new_window(page, config));
            backend.worker.visit();
            dead.close();
        }
        Err(error) => tell(platform::Event::Failed(error)),
    }
}

#[cfg(target_os = "linux")]
fn on_main_thread_after(wait: Duration, work: impl FnOnce() + 'static) {
    gtk::glib::timeout_add_local_once(wait, work);
}
