//! Lets a benchmark run a script of its own in the page.

use dioxus::prelude::*;

/// Runs the script in `HEROS_JOURNAL_PROBE`, if there is one, and prints each line that it sends.
pub async fn probe() {
    let Ok(script) = std::env::var("HEROS_JOURNAL_PROBE") else { return };
    let mut page = document::eval(&format!("{script}; await new Promise(() => {{}});"));
    while let Ok(line) = page.recv::<String>().await {
        eprintln!("{line}");
    }
}
