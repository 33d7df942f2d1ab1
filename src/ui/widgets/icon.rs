//! Icons: line icons for controls, and pixel icons for things in the game.

use dioxus::prelude::*;
use rules::hero::Difficulty;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Glyph {
    Archive,
    Back,
    Bag,
    Bell,
    Book,
    Calendar,
    Check,
    Checklist,
    Clock,
    Close,
    Devices,
    Door,
    Down,
    Downstairs,
    FarBack,
    FarNext,
    Folder,
    Helmet,
    History,
    Lamp,
    Left,
    Lock,
    Map,
    Minus,
    More,
    Next,
    Plus,
    Repeat,
    Right,
    Search,
    Share,
    Skip,
    Sliders,
    Tag,
    Target,
    Tent,
    Today,
    Trash,
    Up,
    Upstairs,
}

impl Glyph {
    fn path(self) -> &'static str {
        match self {
            Self::Archive => "M4 5h16v4H4zM5.5 9v10h13V9M10 13h4",
            Self::Bell => "M5 17h14l-2-2.5V10a5 5 0 0 0-10 0v4.5zM10 20h4",
            Self::Folder => "M3.5 6h6l2 2.5h9V19h-17zM7.5 12.5h9M7.5 15.5h5",
            Self::Book => "M5.5 18V6a2 2 0 0 1 2-2h11v16h-11a2 2 0 0 1 0-4h11M11 4v6l2-1.5 2 1.5V4",
            Self::Calendar => "M4.5 6h15v13.5h-15zM4.5 10.5h15M8.5 3.5V7M15.5 3.5V7",
            Self::Checklist => "M4 7.5L5.5 9l3-3.5M4 16.5L5.5 18l3-3.5M12.5 7.5H20M12.5 16.5H20",
            Self::Clock => "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12 7.5V12l3 2",
            Self::Minus => "M5 12h14",
            Self::Repeat => "M4.5 12v-1.5a3 3 0 0 1 3-3H19M16 4.5l3 3-3 3M19.5 12v1.5a3 3 0 0 1-3 3H5M8 13.5l-3 3 3 3",
            Self::Search => "M4.5 10.5a6 6 0 1 0 12 0a6 6 0 1 0-12 0M15 15l4.5 4.5",
            Self::Skip => "M6 6l8.5 6L6 18zM18 6v12",
            Self::Tag => "M9.5 4.5l-2 15M16.5 4.5l-2 15M5 9h15M4 15h15",
            Self::Target => "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M8.5 12a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
            Self::Trash => "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5",
            Self::Back => "M14.5 6l-6 6 6 6",
            Self::Bag => {
                "M9.5 7.5L8 3.5h8l-1.5 4M9.5 7.5h5c3 2 5 5.5 5 8.5s-2 4.5-4.5 4.5H9C6.5 20.5 4.5 19 4.5 16s2-6.5 5-8.5z"
            }
            Self::Devices => "M5 16V6h14v2M2.5 18.5H12M15.5 11h6v9.5h-6z",
            Self::Door => "M4 20h16M6.5 20V9.5a5.5 5.5 0 0 1 11 0V20M14 13v.5",
            Self::Downstairs => "M3.5 6.5H9v6h6v6h5.5M18 4v7M15.5 8.5L18 11l2.5-2.5",
            Self::Upstairs => "M3.5 19H9v-6h6V7h5.5M6 11V4M3.5 6.5L6 4l2.5 2.5",
            Self::Lamp => "M9.5 17v-1.5C9.5 14 6.5 13 6.5 9.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 6V17zM10 20h4",
            Self::Left => "M19 12H5M11 6l-6 6 6 6",
            Self::Share => "M12 15V4M8 7.5L12 4l4 3.5M8 11H5.5v9h13v-9H16",
            Self::Tent => "M3 19.5h18M4.5 19.5L13.5 4M19.5 19.5L10.5 4M9 19.5l3-5.5 3 5.5",
            Self::Lock => "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
            Self::Map => "M3.5 6.5L9 4.5l6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13",
            Self::More => "M5 7h14M5 12h14M5 17h14",
            Self::Right => "M5 12h14M13 6l6 6-6 6",
            Self::FarBack => "M11.5 6l-6 6 6 6M18 6l-6 6 6 6",
            Self::FarNext => "M12.5 6l6 6-6 6M6 6l6 6-6 6",
            Self::Check => "M6 12.5l4 4 8-9",
            Self::Close => "M6.5 6.5l11 11M17.5 6.5l-11 11",
            Self::Down => "M12 5v14M6 13l6 6 6-6",
            Self::Helmet => "M4.5 11a7.5 7.5 0 0 1 15 0v7l-5.5 2.5V14.5l3-1V11H7v2.5l3 1v6L4.5 18zM12 3.5V8",
            Self::History => "M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4.5 9M4.5 4.5V9H9M12 8.5V12l2.5 2",
            Self::Next => "M9.5 6l6 6-6 6",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Sliders => {
                "M4 8h8M17 8h3M4 16h3M12 16h8M12 8a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M7 16a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
            }
            Self::Today => {
                "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 12.3l2.5 2.5 4.5-5.3"
            }
            Self::Up => "M12 19V5M6 11l6-6 6 6",
        }
    }
}

#[component]
pub(in crate::ui) fn Icon(glyph: Glyph) -> Element {
    // These arrows are flipped in right-to-left languages.
    let is_mirrored = matches!(glyph, Glyph::Back | Glyph::Next | Glyph::FarBack | Glyph::FarNext);
    rsx! {
        svg { class: if is_mirrored { "icon onward" } else { "icon" }, view_box: "0 0 24 24", "aria-hidden": "true", path { d: glyph.path() } }
    }
}

/// The sprite `icon-NAME`.
#[component]
pub(in crate::ui) fn Pixel(name: &'static str, #[props(default)] small: bool) -> Element {
    rsx! { i { class: "pixel pixel-{name}", class: if small { "small" } } }
}

#[component]
pub(in crate::ui) fn Pips(difficulty: Difficulty, label: Option<String>) -> Element {
    rsx! { span { class: "pips {difficulty.name()}", role: label.is_some().then_some("img"), aria_label: label } }
}
