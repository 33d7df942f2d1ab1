//! Someone who finds controls by the ids of their messages, in any language, and uses no pointer.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use crate::driver::{App, Node, Role};

#[derive(Clone, Copy, PartialEq)]
pub enum Means {
    /// Tab, and then Space.
    Keyboard,
    ScreenReader,
}

pub struct Visitor {
    pub app: App,
    pub means: Means,
    /// Where a picture of each screen goes.
    pub album: Option<PathBuf>,
    pub screens: Cell<u32>,
}

/// Without what the pseudo-locale adds, which other languages can spare too.
fn plain(words: &str) -> String {
    words.replace(|letter| "\u{202e}\u{202c}áéíóú".contains(letter), "")
}

impl Visitor {
    /// The fixed words of a message of one line. Anything that is no id is its own words.
    fn pieces(&self, id: &str) -> Vec<String> {
        let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales");
        let files = [self.app.language, "en"].into_iter().flat_map(|tag| fs::read_dir(locales.join(tag))).flatten();
        let messages: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        let message = messages.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = ")).unwrap_or(id);
        message.split(['{', '}']).step_by(2).map(plain).collect()
    }

    /// `id`, or `id/words` for the one among several that has these words in it too.
    fn is_named(&self, name: &str) -> impl Fn(&Node) -> bool {
        let (id, words) = name.split_once('/').unwrap_or((name, ""));
        let (pieces, words) = (self.pieces(id), plain(words));
        move |node| {
            let name = plain(&node.name);
            let has_all = pieces.iter().chain([&words]).all(|piece| name.contains(piece));
            let fits = match pieces.as_slice() {
                [first, .., last] => name.starts_with(first) && name.ends_with(last),
                whole => whole == [name],
            };
            node.is_control() && has_all && fits
        }
    }

    #[track_caller]
    pub fn finds(&self, name: &str) -> Node {
        let is_named = self.is_named(name);
        self.app.until(name, |nodes| nodes.iter().find(|node| is_named(node)).cloned())
    }

    #[track_caller]
    pub fn has_focus_on(&self, name: &str) {
        let is_named = self.is_named(name);
        self.app.until(&format!("the focus on {name}"), |nodes| {
            nodes.iter().any(|node| node.is_focused && is_named(node)).then_some(())
        });
    }

    /// Tab goes through the controls in the order that they are read in, so the presses can be counted out.
    #[track_caller]
    fn tabs_to(&self, name: &str) {
        let is_named = self.is_named(name);
        self.app.until(&format!("Tab to reach {name}"), |nodes| {
            let is_stop = |node: &&Node| node.is_focused || node.is_control() && node.is_enabled;
            let stops: Vec<_> = nodes.iter().filter(is_stop).collect();
            let wanted = stops.iter().position(|node| is_named(node))?;
            let (key, presses) = match stops.iter().position(|node| node.is_focused) {
                Some(at) if at == wanted => return Some(()),
                Some(at) => (if at < wanted { "Tab" } else { "shift+Tab" }, at.abs_diff(wanted)),
                None => ("Tab", 1),
            };
            self.app.desktop.xdotool(&format!("key --repeat {presses} --delay 20 {key} sleep 0.2"));
            None
        });
    }

    /// Each of these, with `>` between.
    #[track_caller]
    pub fn presses(&self, names: &str) {
        for name in names.split('>').map(str::trim) {
            let control = self.finds(name);
            if self.means == Means::Keyboard || control.role == Role::Field {
                self.tabs_to(name);
                (control.role != Role::Field).then(|| self.app.press("space"));
            } else {
                self.app.activate(&control);
            }
            self.app.desktop.xdotool("sleep 0.3");
        }
    }

    /// Audits the screen that has this control on it. A dialog must have the focus, and leave nothing else in reach.
    #[track_caller]
    pub fn looks_at(&self, screen: &str, control: &str) {
        self.finds(control);
        // A picture is wanted most of a screen that would fail.
        self.album.is_none().then(|| self.app.audit());
        self.app.until(&format!("{screen} to hold the focus"), |nodes| {
            let Some(dialog) = nodes.iter().position(|node| node.role == Role::Dialog) else { return Some(()) };
            let (behind, within) = nodes.split_at(dialog);
            let is_held = !behind.iter().any(Node::is_control) && within.iter().any(|node| node.is_focused);
            (is_held && !within[0].name.is_empty()).then_some(())
        });
        self.screens.set(self.screens.get() + 1);
        if let Some(album) = &self.album {
            let file = album.join(format!("{:02}-{screen}.png", self.screens.get()));
            self.app.desktop.xdotool("sleep 0.8");
            self.app.desktop.run("import", &["-window", "root", file.to_str().unwrap()]);
        }
    }

    /// Opens a dialog, looks at it and leaves it, which must bring the focus back.
    #[track_caller]
    pub fn visits(&self, screen: &str, opener: &str, control: &str) {
        self.presses(opener);
        self.looks_at(screen, control);
        self.returns_to(opener);
    }

    #[track_caller]
    pub fn returns_to(&self, opener: &str) {
        self.app.press("Escape");
        self.has_focus_on(opener);
    }
}
