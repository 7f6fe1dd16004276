//! Dungeons that are typed as text.

use voidwalker_rules::game::custom;

use crate::TextError;

/// A typed dungeon that has no fault. A clone is cheap.
///
/// ```
/// use voidwalker::{Dungeon, Game, TextError};
///
/// let dungeon = Dungeon::read("title: First steps\n#@..s.$>#")?;
/// assert_eq!((dungeon.title(), dungeon.level_count()), ("First steps", 1));
/// assert_eq!(Game::custom(dungeon).grid(), ["#.......#"]);
/// # Ok::<(), TextError>(())
/// ```
#[derive(Clone)]
pub struct Dungeon(pub(crate) custom::Dungeon);

impl Dungeon {
    /// The longest text, in bytes.
    pub const MAX_BYTES: usize = custom::Dungeon::MAX_BYTES;

    /// Reads a dungeon.
    ///
    /// # Errors
    ///
    /// The first fault found, with its place in the text.
    pub fn read(text: &str) -> Result<Self, TextError> {
        custom::Dungeon::read(text).map(Self)
    }

    /// Exactly as it was given.
    pub fn text(&self) -> &str {
        self.0.text()
    }

    /// Empty if it has none.
    pub fn title(&self) -> &str {
        self.0.title()
    }

    /// At least one.
    pub fn level_count(&self) -> u32 {
        self.0.level_count()
    }

    /// What will not work as its author is likely to mean, such as an exit that cannot be reached.
    pub fn warnings(&self) -> Vec<TextError> {
        self.0.warnings()
    }
}
