//! The mode that a game is in, with all that it keeps beyond the scene.

use super::abyss::Abyss;
use super::custom::Dungeon;
use super::descent::Descent;
use super::hunt::Hunt;
use super::map_walk::MapWalk;
use super::mode::GameMode;

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a game has only one")]
pub enum ActiveMode {
    /// It plays Custom too.
    Abyss(Abyss),
    Descent(Descent),
    Hunt(Hunt),
    Map(MapWalk),
}

impl ActiveMode {
    pub fn dungeon(&self) -> Option<&Dungeon> {
        if let Self::Abyss(abyss) = self { abyss.dungeon() } else { None }
    }

    pub fn get(&self) -> &dyn GameMode {
        match self {
            Self::Abyss(mode) => mode,
            Self::Descent(mode) => mode,
            Self::Hunt(mode) => mode,
            Self::Map(mode) => mode,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn GameMode {
        match self {
            Self::Abyss(mode) => mode,
            Self::Descent(mode) => mode,
            Self::Hunt(mode) => mode,
            Self::Map(mode) => mode,
        }
    }
}
