//! The handle for reordering a row in a list. `assets/scripts/reorder.js` handles the dragging.

use dioxus::prelude::*;

use super::{Glyph, Icon};
use crate::ui::words::text;

/// `place` returns the row's index and the list's length. It is called lazily, so a move redraws no other row.
pub(in crate::ui) fn grip(
    name: &str,
    mut shows_buttons: Signal<bool>,
    place: impl Fn() -> (usize, usize) + Copy + 'static,
    move_to: impl Fn(usize) + Copy + 'static,
) -> Element {
    let neighbours = move || {
        let (index, count) = place();
        (index.checked_sub(1), Some(index + 1).filter(|next| *next < count))
    };
    let step = move |event: KeyboardEvent| {
        match event.key() {
            Key::ArrowUp => neighbours().0.into_iter().for_each(move_to),
            Key::ArrowDown => neighbours().1.into_iter().for_each(move_to),
            _ => return,
        }
        event.prevent_default();
    };
    rsx! {
        button {
            r#type: "button",
            class: "grip",
            aria_label: text!("row-reorder", title = name),
            aria_expanded: shows_buttons(),
            onclick: move |_| shows_buttons.toggle(),
            onkeydown: step,
        }
        // Up and Down buttons, for users of screen readers and others who cannot drag.
        if let Some((up, down)) = shows_buttons().then(neighbours) {
            div { class: "move-buttons",
                for (to, glyph, words) in [(up, Glyph::Up, text!("row-move-up")), (down, Glyph::Down, text!("row-move-down"))] {
                    // Not `disabled`, which would drop the focus when the row reaches the end.
                    button { r#type: "button", aria_disabled: to.is_none(), "data-repeats": true, onclick: move |_| to.into_iter().for_each(move_to),
                        Icon { glyph }
                        "{words}"
                    }
                }
            }
        }
    }
}
