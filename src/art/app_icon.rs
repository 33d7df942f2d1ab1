//! The app's icon: a new hero in the meadow.

use rules::hero::{Hero, catalogue};

use super::figure::portrait;
use super::{Picture, Scene, scene};

pub(crate) fn picture() -> Result<Picture, String> {
    let sword = catalogue::find("short-sword").ok_or("there is no short-sword")?;
    let Scene { mut picture, hero: (x, y) } = scene("meadow-day", 98)?;
    picture.draw(&portrait(&Hero::new().outfit().wearing(sword))?, (x, y));
    Ok(picture.part((x - 5, y - 4), (40, 40)))
}
