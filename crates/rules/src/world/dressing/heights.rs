//! Ceilings that rise with the size of a room, or walls and towers under the sky.

use super::rooms::Room;
use crate::world::grid::Cell;
use crate::world::layer::Layer;
use crate::world::level::Level;
use crate::world::noise::noise;
use crate::world::rect::Rect;
use crate::world::terrain::{Height, Terrain};
use crate::world::tile::Tile;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Roofing {
    /// A round vault on ribs.
    Barrel,
    /// A tall, pointed vault.
    Nave,
    /// Rough rock, over beams.
    Cavern,
    /// Rooms open to the sky, among broken walls.
    Courts,
    /// The same, among needles of stone.
    Spires,
    /// Passages too are open, but for an arch here and there.
    Lanes,
}

/// Cells from one rib or beam to the next.
pub const BAY: i32 = 3;
/// No wall is lower, or it would seem that one could see over it.
const LOWEST_WALL: f32 = 1.8;

impl Roofing {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Courts | Self::Spires | Self::Lanes)
    }
}

pub fn raise(level: &mut Level, rooms: &[Room], roofing: Roofing) {
    if roofing.is_open() {
        return open_to_sky(level, rooms, roofing);
    }
    for room in rooms {
        for &cell in &room.cells {
            level.terrain[cell].ceiling = Some(Height::of(ceiling(room.bounds, cell, roofing)));
        }
    }
}

/// The height of a room's crown, in cells.
pub fn crown(bounds: Rect, roofing: Roofing) -> f32 {
    let height = (1.5 + 0.24 * bounds.size.min_element() as f32).min(5.2);
    if roofing == Roofing::Nave { 1.4 + 1.2 * height } else { height }
}

fn ceiling(bounds: Rect, cell: Cell, roofing: Roofing) -> f32 {
    let (across, crown) = (bounds.size.min_position(), crown(bounds, roofing));
    // From 0 on the room's long axis to 1 at its sides.
    let aside =
        (2 * (cell - bounds.origin) + 1 - bounds.size)[across].abs() as f32 / bounds.size[across] as f32;
    let is_rib = (cell - bounds.centre())[1 - across].rem_euclid(BAY) == 1;
    let height = match roofing {
        Roofing::Nave => crown * (1.0 - 0.34 * aside * aside.sqrt()) - if is_rib { 0.45 } else { 0.0 },
        Roofing::Cavern if is_rib => crown * 0.72,
        Roofing::Cavern => crown * (1.1 - 0.3 * aside * aside) + 0.5 * noise(cell, 7),
        _ => crown * (0.55 + 0.45 * (1.0 - aside * aside).sqrt()) - if is_rib { 0.3 } else { 0.0 },
    };
    height.max(1.7)
}

fn open_to_sky(level: &mut Level, rooms: &[Room], roofing: Roofing) {
    let outside = Terrain { roof: Some(Height::of(2.2)), ..Terrain::default() };
    level.terrain = Layer::uniform(level.tiles.size(), outside);
    for cell in level.tiles.cells() {
        let (tile, chance) = (level.tiles[cell], noise(cell + level.start, 8));
        let is_arch = tile != Tile::Floor || (chance < 0.1 && cell != level.start);
        let terrain = &mut level.terrain[cell];
        terrain.roof = Some(Height::of(skyline(cell + level.start, tile, roofing)));
        terrain.ceiling.take_if(|_| roofing == Roofing::Lanes && !is_arch);
    }
    for &cell in rooms.iter().flat_map(|room| &room.cells) {
        level.terrain[cell].ceiling = None;
    }
}

/// The top of the masonry at `place`. Towers stand on a coarser grid, so that they are several cells wide.
fn skyline(place: Cell, tile: Tile, roofing: Roofing) -> f32 {
    let (tower_width, tower_share, tallest) = match roofing {
        Roofing::Spires => (2, 0.07, 12.0),
        Roofing::Lanes => (2, 0.05, 7.0),
        _ => (3, 0.13, 8.5),
    };
    let block = place.div_euclid(Cell::splat(tower_width));
    let breakage = (noise(place, 9) * 3.0).floor() * 0.3;
    if tile == Tile::Pillar {
        LOWEST_WALL + 2.0 * breakage + if roofing == Roofing::Spires { 1.5 } else { 0.0 }
    } else if noise(block, 10) < tower_share {
        tallest * (0.55 + 0.45 * noise(block, 11)) + breakage
    } else {
        LOWEST_WALL + (noise(place / 4, 12) * 3.0).floor() * 0.3 + breakage * 0.5
    }
}
