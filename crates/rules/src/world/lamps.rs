//! Where a light hangs or stands in its cell.

use super::grid::{CARDINALS, Cell, centre_of};
use super::level::{Fixture, Level, Light};
use super::terrain::Height;
use super::theme::Rgb;

pub const FIRE: Rgb = rgb(0xffa040);
/// How far a torch stands out from its wall, in cells.
const BRACKET: f32 = 0.16;

/// `0xRRGGBB` as bytes.
pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// A light that has yet to be hung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lamp {
    pub fixture: Option<Fixture>,
    pub colour: Rgb,
    pub height: Option<Height>,
    pub reach: Option<Height>,
}

impl Lamp {
    pub fn hung_in(self, level: &Level, cell: Cell) -> Light {
        let mut light = light_in(level, cell, self.fixture, self.colour);
        light.position.z = self.height.map_or(light.position.z, Height::cells);
        light.reach = self.reach.map_or(light.reach, Height::cells);
        light
    }
}

/// A torch takes the first wall beside it.
pub fn light_in(level: &Level, cell: Cell, fixture: Option<Fixture>, colour: Rgb) -> Light {
    let terrain = level.terrain[cell];
    let base = terrain.top().filter(|_| level.tiles.is_solid(cell)).unwrap_or(terrain.floor.cells());
    let headroom = terrain.ceiling.map_or(4.0, |ceiling| ceiling.cells() - base);
    let (height, reach) = match fixture {
        Some(Fixture::Torch) => {
            let wall = CARDINALS.into_iter().find(|&step| level.tiles.is_solid(cell + step));
            return torch(level, cell, wall.unwrap_or_default(), colour);
        }
        Some(Fixture::Brazier) => (0.75, 7.5),
        Some(Fixture::Chandelier) => ((headroom - 1.0).clamp(1.5, 2.6), 6.5),
        None => (1.0, 6.0),
    };
    Light { position: centre_of(cell).extend(base + height), colour, reach, fixture }
}

/// A torch on the wall that is one step `toward` from `cell`.
pub fn torch(level: &Level, cell: Cell, toward: Cell, colour: Rgb) -> Light {
    let place = centre_of(cell) + toward.as_vec2() * (0.5 - BRACKET);
    Light {
        position: place.extend(level.floor_at(place) + 1.1),
        colour,
        reach: 5.5,
        fixture: Some(Fixture::Torch),
    }
}
