//! The real window, under Xvfb, used through its accessible names with real pointer and key input.

#![cfg(target_os = "linux")]

mod accounts;
mod adventure;
mod alarms;
mod driver;
mod editing;
mod everyone;
mod expeditions;
mod finding;
mod growing;
mod journal;
mod mazes;
mod midnight;
mod moving;
mod own_stories;
mod planning;
mod reordering;
mod ticking;
mod together;
mod tour;
