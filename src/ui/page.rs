//! The HTML page that the app draws into, with its styles and scripts embedded.

use include_dir::{Dir, include_dir};

static STYLES: Dir = include_dir!("$OUT_DIR/styles");
static SCRIPTS: Dir = include_dir!("$OUT_DIR/scripts");

/// In order: a later file builds on the earlier ones.
const STYLE_FILES: &[&str] = &[
    "tokens",
    "night",
    "base",
    "controls",
    "shell",
    "scene",
    "list",
    "row",
    "strip",
    "lists",
    "finding",
    "sheet",
    "settings",
    "edit",
    "calendar",
    "alarms",
    "report",
    "story",
    "story-sheets",
    "stories",
    "hero",
    "gear",
    "bosses",
    "journal",
    "charts",
    "transfer",
    "sync",
    "party",
    "mazes",
    "camp",
    "expedition-lobby",
    "expedition",
    "sideways",
    "large-text",
];

/// `last_scripts` is HTML that runs after the page's own scripts.
pub(super) fn html(last_scripts: &str) -> Result<String, String> {
    let mut css = String::new();
    for name in STYLE_FILES {
        css += &style(name)?;
    }
    let night = style("night")?.replace("[data-theme=\"dark\"]", "[data-theme=\"system\"]");
    css += &format!("@media (prefers-color-scheme: dark) {{ {night} }}");

    let scripts = SCRIPTS.files().map(|file| packed::text(file.contents()));
    let scripts: String = scripts.map(|script| format!("<script>{script}</script>")).collect();
    let sounds =
        format!(r#"<script type="application/json" id="sounds">{}</script>"#, include_str!("../../assets/sounds.json"));
    Ok(include_str!("../../assets/index.html")
        .replace("<!-- EMBEDDED -->", &format!("<style>{css}</style>{sounds}{scripts}{last_scripts}")))
}

fn style(name: &str) -> Result<String, String> {
    let file = STYLES.get_file(format!("{name}.css"));
    file.map(|file| packed::text(file.contents())).ok_or_else(|| format!("{name}.css is missing"))
}
