//! Finds a frame among the sheets, and stamps it.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::art::wilds::{self, Sheet};
use crate::hero::Outfit;
use crate::ui::canvas::Stamp;
use crate::ui::page::address;

/// In the canvas's pixels.
pub(super) type Point = (i32, i32);

#[derive(Clone)]
struct Entry {
    name: String,
    address: String,
    frames: HashMap<String, [usize; 4]>,
}

pub(super) struct Atlas {
    /// Each sheet's place among the canvas's, and its frames.
    sheets: HashMap<String, (usize, HashMap<String, [usize; 4]>)>,
    pub addresses: Vec<String>,
}

impl Entry {
    fn of(name: &str, sheet: Result<Sheet, String>) -> Result<Self, String> {
        let Sheet { picture, frames } = sheet?;
        Ok(Self { name: name.to_owned(), address: address(&picture)?, frames })
    }
}

/// Each is drawn when it is first needed.
type Lazy = LazyLock<Result<Entry, String>, Box<dyn FnOnce() -> Result<Entry, String> + Send>>;

static DRAWN: LazyLock<Vec<(&str, Lazy)>> = LazyLock::new(|| {
    wilds::names().map(|name| (name, Lazy::new(Box::new(move || Entry::of(name, wilds::sheet(name)))))).collect()
});

/// Draws every sheet on another thread, so that a run need not wait for them. A fault is kept for whoever uses the sheet.
pub fn draw_ahead() {
    std::thread::spawn(|| DRAWN.iter().for_each(|(_, entry)| _ = LazyLock::force(entry)));
}

impl Atlas {
    /// The heroes' sheets are `hero-0` and so on.
    pub fn of<'party>(
        is_wanted: impl Fn(&str) -> bool,
        party: impl Iterator<Item = &'party Outfit>,
    ) -> Result<Self, String> {
        let drawn = DRAWN.iter().filter(|(name, _)| is_wanted(name)).map(|(_, entry)| (**entry).clone());
        let heroes = party.enumerate().map(|(seat, outfit)| Entry::of(&format!("hero-{seat}"), wilds::hero(outfit)));
        let mut atlas = Self { sheets: HashMap::new(), addresses: Vec::new() };
        for entry in drawn.chain(heroes) {
            let Entry { name, address, frames } = entry?;
            atlas.sheets.insert(name, (atlas.addresses.len(), frames));
            atlas.addresses.push(address);
        }
        Ok(atlas)
    }

    /// By its top left corner. A frame that is missing fails a debug build's tests, and is left out of a release.
    pub fn corner(&self, sheet: &str, frame: &str, (x, y): Point) -> Stamp {
        let found = self.sheets.get(sheet).and_then(|(index, frames)| Some((*index, *frames.get(frame)?)));
        debug_assert!(found.is_some(), "{sheet} has no frame {frame}");
        let (sheet, part) = found.unwrap_or_default();
        Stamp::new(sheet, part, [x.into(), y.into()])
    }

    pub fn middle(&self, sheet: &str, frame: &str, at: Point) -> Stamp {
        let stamp = self.corner(sheet, frame, at);
        stamp.moved(-(stamp.part[2] as i32 / 2), -(stamp.part[3] as i32 / 2))
    }

    pub fn standing(&self, sheet: &str, frame: &str, feet: Point) -> Stamp {
        let stamp = self.corner(sheet, frame, feet);
        stamp.moved(-(stamp.part[2] as i32 / 2), -(stamp.part[3] as i32))
    }
}
