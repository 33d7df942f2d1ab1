//! The real window, under Xvfb, used through its accessible names with real pointer and key input.

#![cfg(target_os = "linux")]

mod accounts;
mod adventure;
mod alarms;
mod driver;
mod editing;
mod growing;
mod midnight;
mod own_stories;
mod reordering;
mod ticking;
