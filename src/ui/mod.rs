//! The window. A component draws a view and sends commands; the journal lives on the worker's thread.

mod adventure;
mod alarms;
mod bosses;
mod bridge;
mod draft;
mod hero;
mod lists;
mod page;
mod settings;
mod shell;
mod state;
#[cfg(test)]
mod tests;
mod today;
mod welcome;
mod widgets;
mod window;
mod worker;

pub(crate) use window::open_window;
#[cfg(not(phone))]
pub(crate) use window::{UserAttentionType, Window};
