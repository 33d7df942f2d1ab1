//! The screens. A component draws a view and sends commands; the journal lives on the worker's thread.

mod adventure;
mod alarms;
mod art_css;
mod backend;
mod bosses;
mod bridge;
mod camp;
mod canvas;
mod draft;
mod edit;
mod editor;
mod expedition;
mod filter;
mod focus;
mod follower;
mod forms;
mod hero;
mod journal;
mod maze;
mod news;
mod page;
mod party;
#[cfg(feature = "preview")]
mod preview;
mod rows;
mod settings;
mod sheet;
mod shell;
mod signals;
mod sound;
mod state;
mod syncing;
mod system_requests;
#[cfg(test)]
mod tests;
mod toast;
mod today;
mod transfer;
mod welcome;
mod widgets;
#[cfg(feature = "window")]
mod window;
mod words;
mod worker;

#[cfg(feature = "preview")]
pub(crate) use preview::serve_preview;
#[cfg(feature = "window")]
pub(crate) use window::open_window;
