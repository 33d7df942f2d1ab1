//! The seven attributes.

use crate::named::named_enum;

named_enum! {
    /// One of the hero's seven attributes.
    Attribute {
        /// Trained by exercise.
        Strength = "strength",
        /// Trained by work and money matters.
        Perception = "perception",
        /// Raises maximum mana.
        Endurance = "endurance",
        /// Trained by health and friends. Softens a missed habit.
        Constitution = "constitution",
        /// Trained by study. Raises a habit's XP.
        Intelligence = "intelligence",
        /// Grows by free points alone.
        Agility = "agility",
        /// Grows by free points alone.
        Luck = "luck",
    }
}

impl Attribute {
    /// The attributes that a task can be tagged with.
    pub const TRAINABLE: &[Self] = &[Self::Strength, Self::Perception, Self::Constitution, Self::Intelligence];
}
