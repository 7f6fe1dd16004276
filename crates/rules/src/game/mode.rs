//! Every mode, and its rules in play.

use serde::Serialize;
use strum::EnumDiscriminants;

use super::abyss::Abyss;
use super::custom::Dungeon;
use super::descent::Descent;
use super::hunt::Hunt;
use super::map_walk::MapWalk;
use super::rules::Rules;

#[derive(Clone, EnumDiscriminants)]
#[strum_discriminants(name(Mode), derive(Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", strum_discriminants(derive(tsify::Tsify)))]
pub enum ModeRules {
    Abyss(Abyss),
    Descent(Descent),
    Hunt(Hunt),
    Map(MapWalk),
    /// It has a dungeon.
    Custom(Abyss),
}

impl ModeRules {
    /// Those of Abyss, in either mode that is played by them.
    pub fn abyssal(&self) -> Option<&Abyss> {
        if let Self::Abyss(rules) | Self::Custom(rules) = self { Some(rules) } else { None }
    }

    pub fn dungeon(&self) -> Option<&Dungeon> {
        self.abyssal()?.dungeon.as_ref()
    }

    pub fn get(&self) -> &dyn Rules {
        match self {
            Self::Abyss(rules) | Self::Custom(rules) => rules,
            Self::Descent(rules) => rules,
            Self::Hunt(rules) => rules,
            Self::Map(rules) => rules,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Abyss(rules) | Self::Custom(rules) => rules,
            Self::Descent(rules) => rules,
            Self::Hunt(rules) => rules,
            Self::Map(rules) => rules,
        }
    }
}
