//! The Export page.

use dioxus::prelude::*;
use formats::Format;

use super::page::Page;
use crate::platform::{Delivery, SystemRequest};
use crate::ui::state::use_app;
use crate::ui::system_requests;
use crate::ui::widgets::{Choice, Glyph, Icon};
use crate::ui::words::{say, text};

#[component]
pub(in crate::ui) fn ExportPage() -> Element {
    let app = use_app();
    let mut chosen = use_signal(|| Format::Json);
    let mut is_writing = use_signal(|| false);
    let mut export = move |delivery: Delivery| {
        if is_writing.replace(true) {
            return;
        }
        let format = chosen();
        let written = app.write(move |journal| Ok((journal.export(format)?, journal.export_name(format)?)));
        spawn(async move {
            match written.await {
                Ok((text, name)) => {
                    system_requests::send(SystemRequest::Export { delivery, name, bytes: text.into_bytes() })
                }
                Err(error) => app.fail(&error),
            }
            is_writing.set(false);
        });
    };
    rsx! {
        Page {
            title: text!("export-title"),
            end: rsx! {
                p { class: "hint", role: "status", if is_writing() { {text!("export-working")} } }
                for (index, delivery) in Delivery::OFFERED.iter().copied().enumerate().rev() {
                    button { class: if index == 0 { "primary" } else { "secondary" }, onclick: move |_| export(delivery), {say(&delivery.label())} }
                }
            },
            div { class: "formats", role: "group", aria_label: text!("export-formats"),
                for format in Format::ALL {
                    Choice { chosen: format == chosen(), onchoose: move |()| chosen.set(format),
                        span {
                            b { {text!(format!("format-{}", format.extension()))} }
                            " "
                            span { class: "hint", {text!(format!("format-{}-about", format.extension()))} }
                        }
                        span { class: "ring", Icon { glyph: Glyph::Check } }
                    }
                }
            }
        }
    }
}
