//! Finds a named frame in the sprite sheets, and makes a `Stamp` that draws it.

use std::collections::HashMap;
use std::sync::LazyLock;

use rules::hero::Outfit;

use crate::art::expedition::{self, Sheet};
use crate::ui::art_css::address;
use crate::ui::canvas::Stamp;

/// A position in canvas pixels.
pub(super) type Point = (i32, i32);

#[derive(Clone)]
struct Entry {
    name: String,
    address: String,
    frames: HashMap<String, [usize; 4]>,
}

pub(super) struct Atlas {
    /// By sheet name: the sheet's index in the canvas's list, and its frames.
    sheets: HashMap<String, (usize, HashMap<String, [usize; 4]>)>,
    pub addresses: Vec<String>,
}

impl Entry {
    fn of(name: &str, sheet: Result<Sheet, String>) -> Result<Self, String> {
        let Sheet { picture, frames } = sheet?;
        Ok(Self { name: name.to_owned(), address: address(&picture)?, frames })
    }
}

/// A sprite sheet that is drawn when it is first needed.
type Lazy = LazyLock<Result<Entry, String>, Box<dyn FnOnce() -> Result<Entry, String> + Send>>;

static DRAWN: LazyLock<Vec<(&str, Lazy)>> = LazyLock::new(|| {
    expedition::names()
        .map(|name| (name, Lazy::new(Box::new(move || Entry::of(name, expedition::sheet(name))))))
        .collect()
});

/// Draws all sprite sheets on another thread, so that a run starts sooner. Errors show when a sheet is used.
pub fn draw_ahead() {
    std::thread::spawn(|| DRAWN.iter().for_each(|(_, entry)| _ = LazyLock::force(entry)));
}

impl Atlas {
    /// Collects the wanted sheets, plus one for each hero in the party, named `hero-0`, `hero-1` and so on.
    pub fn of<'party>(
        is_wanted: impl Fn(&str) -> bool,
        party: impl Iterator<Item = &'party Outfit>,
    ) -> Result<Self, String> {
        let drawn = DRAWN.iter().filter(|(name, _)| is_wanted(name)).map(|(_, entry)| (**entry).clone());
        let heroes =
            party.enumerate().map(|(seat, outfit)| Entry::of(&format!("hero-{seat}"), expedition::hero(outfit)));
        let mut atlas = Self { sheets: HashMap::new(), addresses: Vec::new() };
        for entry in drawn.chain(heroes) {
            let Entry { name, address, frames } = entry?;
            atlas.sheets.insert(name, (atlas.addresses.len(), frames));
            atlas.addresses.push(address);
        }
        Ok(atlas)
    }

    /// Places a frame by its top left corner. A missing frame fails a test, and is otherwise not drawn.
    pub fn corner(&self, sheet: &str, frame: &str, (x, y): Point) -> Stamp {
        let found = self.sheets.get(sheet).and_then(|(index, frames)| Some((*index, *frames.get(frame)?)));
        #[cfg(test)]
        assert!(found.is_some(), "{sheet} has no frame {frame}");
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
