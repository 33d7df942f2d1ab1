//! The window. A component draws a view and sends commands; the journal lives on the worker's thread.

mod adventure;
mod alarms;
mod bosses;
mod bridge;
mod canvas;
mod draft;
mod edit;
mod events;
mod expedition;
mod filter;
mod hero;
mod journal;
mod lists;
mod maze;
mod page;
mod settings;
mod shell;
mod state;
#[cfg(test)]
mod tests;
mod today;
mod transfer;
mod welcome;
mod widgets;
mod window;
mod worker;

pub(crate) use window::open_window;
#[cfg(not(phone))]
pub(crate) use window::{UserAttentionType, Window};
