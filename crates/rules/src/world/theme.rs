//! What a level's surfaces look like.

use std::rc::Rc;

use enum_map::{Enum, EnumMap};
use minicbor::{Decode, Encode};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::codec::Fault;
use crate::codec::plain::AsPlain;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The look and the sound of one of the game's own places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantArray, Encode, Decode)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum Scenery {
    #[default]
    #[n(0)] Cellars,
    #[n(1)] Ruins,
    #[n(2)] Mines,
    #[n(3)] Ossuary,
    #[n(4)] Sanctum,
    #[n(5)] Labyrinth,
    #[n(6)] Void,
    #[n(7)] Library,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Theme {
    Scenery(Scenery),
    /// The level's author gave it pictures, which are shown in even light.
    Pictures(Box<Pictures>),
}

impl Theme {
    /// What it sounds like.
    pub fn scenery(&self) -> Scenery {
        match self {
            Self::Scenery(scenery) => *scenery,
            Self::Pictures(_) => Scenery::default(),
        }
    }
}

/// Something that a map can give a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
#[non_exhaustive]
pub enum Surface {
    /// `NO`: the walls seen when facing north.
    North,
    /// `SO`: the walls seen when facing south.
    South,
    /// `WE`: the walls seen when facing west.
    West,
    /// `EA`: the walls seen when facing east.
    East,
    /// `S`: what stands in each `2` cell.
    Sprite,
    /// `DO` or `D`, which only a lenient reading accepts.
    Door,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pictures {
    pub floor: Rgb,
    pub ceiling: Rgb,
    pub bitmaps: EnumMap<Surface, Option<Rc<Bitmap>>>,
}

#[derive(Debug, PartialEq)]
pub struct Bitmap {
    pub width: usize,
    /// Row by row: red, green, blue and opacity.
    pub pixels: Vec<[u8; 4]>,
}

/// Only its scenery: no mode with pictures is saved.
impl AsPlain for Theme {
    type Plain = Scenery;

    fn to_plain(&self) -> Scenery {
        self.scenery()
    }

    fn from_plain(scenery: Scenery) -> Result<Self, Fault> {
        Ok(Self::Scenery(scenery))
    }
}
