//! The dungeon generator: partitioned rooms joined by L-shaped corridors, then furnished.

mod closets;
mod corridors;
mod doorways;
mod partition;
mod pillars;

use std::ops::RangeInclusive;

use rand::RngExt;

use super::dressing;
use super::grid::{Cell, Grid};
use super::level::Level;
use super::rect::Rect;
use super::seed::Random;
use super::theme::{Scenery, Theme};
use super::tile::{Tile, Tiles};
pub use closets::Closet;

pub const ROOM_COUNT: RangeInclusive<usize> = 6..=11;
pub const FIRST_SIZE: Cell = Cell::new(32, 24);
pub const GROWTH_PER_LEVEL: Cell = Cell::new(4, 3);
/// Deeper levels are the size of this one: 228×171.
pub const LARGEST_DEPTH: u32 = 50;

/// One for each level, down to the king.
const INSCRIPTIONS: [&str; 10] = [
    "THE CELLARS. Ten floors down, he waits.",
    "We bricked up the stair. It made another.",
    "THE RUINS. This moon is under the ground.",
    "Not every chest was left by a friend.",
    "THE MINES. We dug for silver, and found the door.",
    "Keep your fire for the round ones.",
    "THE OSSUARY. All his subjects are here.",
    "The glass was lit from the other side.",
    "THE SANCTUM. Nothing holds this up.",
    "Kneel, or be quick.",
];

pub fn size_at(depth: u32) -> Cell {
    FIRST_SIZE + GROWTH_PER_LEVEL * (depth.clamp(1, LARGEST_DEPTH) as i32 - 1)
}

/// Each lasts two levels, and after the last they begin again.
pub fn scenery_at(depth: u32) -> Scenery {
    let sceneries = [Scenery::Cellars, Scenery::Ruins, Scenery::Mines, Scenery::Ossuary, Scenery::Sanctum];
    sceneries[(depth.saturating_sub(1) / 2) as usize % sceneries.len()]
}

/// The level that a dungeon's tiles make, with nothing to spawn yet.
pub fn level_of(tiles: Tiles, start: Cell, exit: Cell, depth: u32) -> Level {
    let bare = Level::new(tiles.with_doors_shut(), start, Theme::Scenery(scenery_at(depth)));
    let mut level = Level { tiles, exit: Some(exit), depth, ..bare };
    dressing::dress(&mut level);
    if let Some(text) = INSCRIPTIONS.get(depth as usize - 1) {
        dressing::inscribe_near_start(&mut level, text);
    }
    level
}

pub struct BspLayout {
    pub level: Level,
    /// In order of walking distance: the start is in the first and the exit in the last.
    pub rooms: Vec<Rect>,
    pub closets: Vec<Closet>,
}

impl BspLayout {
    pub fn generate(depth: u32, random: &mut Random) -> Self {
        let size = size_at(depth);
        let mut tiles = Grid::filled(size, Tile::Wall);
        let mut rooms = partition::place_rooms(size, random.random_range(ROOM_COUNT), random);
        let corridors = corridors::join(&rooms, random);
        for cell in rooms.iter().chain(&corridors).flat_map(|area| area.cells()) {
            tiles[cell] = Tile::Floor;
        }

        for &room in &rooms {
            pillars::raise(&mut tiles, room, random);
            doorways::hang_doors(&mut tiles, room, random);
        }

        // The room farthest from any other is an end of the dungeon. Starting there puts the exit
        // at the other end.
        sort_by_distance_from_first(&mut rooms, &tiles);
        rooms.reverse();
        sort_by_distance_from_first(&mut rooms, &tiles);

        let closets = closets::carve(&mut tiles, &rooms, random);

        Self {
            level: level_of(tiles, rooms[0].centre(), rooms[rooms.len() - 1].centre(), depth),
            rooms,
            closets,
        }
    }
}

fn sort_by_distance_from_first(rooms: &mut [Rect], tiles: &Tiles) {
    let field = tiles.distances_to(rooms[0].centre());
    rooms.sort_by_key(|room| (field.steps_from(room.centre()), room.origin.x, room.origin.y));
}

#[cfg(test)]
mod tests;
