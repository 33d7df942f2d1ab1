use dioxus::prelude::*;

/// A filling bar. `class` gives its colour.
#[component]
pub(in crate::ui) fn Bar(label: String, class: &'static str, value: i64, max: i64) -> Element {
    let percent = (100.0 * value as f64 / max.max(1) as f64).clamp(0.0, 100.0);
    rsx! {
        div { class: "bar {class}", role: "meter", aria_label: label, aria_valuemin: 0, aria_valuenow: value, aria_valuemax: max,
            // Any value above zero is at least 4px wide, so that it is visible.
            i { style: if value > 0 { "--filled: max(4px, {percent:.1}%)" } else { "--filled: 0%" } }
        }
    }
}
