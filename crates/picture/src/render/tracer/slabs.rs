//! A cell as the solid layers that stand in it.

use glam::Vec2;

use super::Part;
use crate::render::wave::zigzag;
use crate::world::grid::{CARDINALS, Cell};
use crate::world::layer::Layer;
use crate::world::terrain::{Ground, Terrain};
use crate::world::tile::Tile;

/// In cells. It is out of sight from anywhere, and still finite.
const ENDLESS: f32 = 1e4;
const PLANKS: f32 = 0.16;
/// How far rock hangs below the floor, where there is void to see it from.
const ISLAND: f32 = 2.2;
/// The most of that which has broken away.
const RAGGED: f32 = 1.7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Contents {
    pub tile: Tile,
    pub terrain: Terrain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slab {
    pub bottom: f32,
    pub top: f32,
    pub part: Part,
}

impl Slab {
    /// As its side is seen at `point`.
    #[inline]
    pub fn ragged(self, point: Vec2) -> Self {
        if self.part != Part::Riser(Ground::Floating) {
            return self;
        }
        let along = (point.x + point.y).abs();
        let broken = 0.5 + 0.3 * zigzag(along * 0.43) + 0.2 * zigzag(along * 1.13);
        Self { bottom: self.bottom + RAGGED * broken, ..self }
    }
}

pub const ENDLESS_WALL: Slab = Slab { bottom: -ENDLESS, top: ENDLESS, part: Part::Wall };

/// From the lowest: what runs under a bridge; the floor or the wall; and what is overhead.
pub type Slabs = [Option<Slab>; 3];

#[inline]
pub fn of(all: &Layer<Terrain>, cell: Cell, Contents { tile, terrain }: Contents) -> Slabs {
    let roof = terrain.top().unwrap_or(ENDLESS);
    if tile == Tile::Wall {
        return [None, Some(Slab { top: roof, ..ENDLESS_WALL }), None];
    }
    let overhead =
        terrain.ceiling.map(|ceiling| Slab { bottom: ceiling.cells(), top: roof, part: Part::Lintel });
    let below = (terrain.ground == Ground::Bridge).then(|| under_bridge(all, cell)).flatten();
    [below, floor(terrain), overhead]
}

#[inline]
fn floor(terrain: Terrain) -> Option<Slab> {
    let top = terrain.floor.cells();
    let bottom = match terrain.ground {
        Ground::Void => return None,
        Ground::Bridge => top - PLANKS,
        Ground::Floating => top - ISLAND,
        _ => -ENDLESS,
    };
    Some(Slab { bottom, top, part: Part::Riser(terrain.ground) })
}

#[cold]
fn under_bridge(all: &Layer<Terrain>, cell: Cell) -> Option<Slab> {
    let beside = CARDINALS.map(|step| all[cell + step]).into_iter();
    floor(beside.min_by_key(|terrain| (terrain.ground != Ground::Void, terrain.floor))?)
}

pub fn door(terrain: Terrain) -> Slab {
    let bottom = terrain.floor.cells();
    Slab {
        bottom,
        top: bottom
            + Terrain::DOOR_HEIGHT.max(terrain.ceiling.map_or(0.0, |ceiling| ceiling.cells() - bottom)),
        part: Part::Door,
    }
}
