//! Every mode, and its rules in play.

use serde::Serialize;
use strum::EnumDiscriminants;

use super::abyss::Abyss;
use super::descent::Descent;
use super::hunt::Hunt;
use super::map_walk::MapWalk;
use super::rules::Rules;

#[derive(Clone, EnumDiscriminants)]
#[strum_discriminants(name(Mode), derive(Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(target_arch = "wasm32", strum_discriminants(derive(tsify::Tsify)))]
pub enum ModeRules {
    Abyss(Abyss),
    Descent(Descent),
    Hunt(Hunt),
    Map(MapWalk),
}

impl ModeRules {
    pub fn get(&self) -> &dyn Rules {
        match self {
            Self::Abyss(rules) => rules,
            Self::Descent(rules) => rules,
            Self::Hunt(rules) => rules,
            Self::Map(rules) => rules,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Abyss(rules) => rules,
            Self::Descent(rules) => rules,
            Self::Hunt(rules) => rules,
            Self::Map(rules) => rules,
        }
    }
}
