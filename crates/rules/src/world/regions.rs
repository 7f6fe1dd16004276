//! The levels of Abyss: five regions of two levels each, with a camp between.

use super::level::Level;
use super::seed::Random;
use super::text::{self, Legend};
use super::theme::{Scenery, Theme};

pub const DEEPEST: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Cellars,
    Ruins,
    Mines,
    Ossuary,
    Void,
}

impl Region {
    pub fn at(depth: u32) -> Self {
        match depth {
            ..=2 => Self::Cellars,
            3..=4 => Self::Ruins,
            5..=6 => Self::Mines,
            7..=8 => Self::Ossuary,
            _ => Self::Void,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Cellars => "The Drowned Cellars",
            Self::Ruins => "The Moonlit Ruins",
            Self::Mines => "The Burning Mines",
            Self::Ossuary => "The Ossuary",
            Self::Void => "The Void",
        }
    }

    pub fn scenery(self) -> Scenery {
        match self {
            Self::Cellars => Scenery::Cellars,
            Self::Ruins => Scenery::Ruins,
            Self::Mines => Scenery::Mines,
            Self::Ossuary => Scenery::Ossuary,
            Self::Void => Scenery::Void,
        }
    }
}

/// A level whose posts are yet to be filled.
pub fn generate(depth: u32, _random: &mut Random, legend: &Legend) -> Level {
    let drawing = "everywhere: ceiling 3\nR: rack, signal 1\nG: group\nt: torch\n\
                   t.R.R.....t###\n@.......G..=.>\n.....k.....###";
    drawn(drawing, depth, legend)
}

/// The camp that follows `depth`.
pub fn camp(depth: u32, _random: &mut Random, legend: &Legend) -> Level {
    Level { depth, ..super::rooms::camp(Region::at(depth + 1), legend) }
}

fn drawn(drawing: &str, depth: u32, legend: &Legend) -> Level {
    let level = text::read(drawing, legend).expect("the drawing is sound");
    Level { depth, theme: Theme::Scenery(Region::at(depth).scenery()), ..level }
}
