//! What the player can see, and the memory of it that the minimap shows.

use std::f32::consts::TAU;

use glam::Vec2;

use super::player::Stance;
use crate::codec::bare_variants;
use crate::world::grid::{Cell, Grid, cell_at};
use crate::world::level::Level;
use crate::world::ray;
use crate::world::rect::Rect;
use crate::world::tile::{Tile, Tiles};

/// Radians from the middle of the view to its edge.
pub const HALF_VIEW: f32 = 0.67;
/// Cells.
pub const RANGE: f32 = 16.0;
/// The view is swept by a few rays a tick, each time a little to the side of the last.
const RAYS_PER_TICK: u32 = 4;
const TICKS_PER_SWEEP: u32 = 8;
const RAYS_ALL_ROUND: u32 = 160;
/// A door's slab stands this far in front of its cell's centre at most, and does not hide itself.
const SLAB_MARGIN: f32 = 0.75;

/// Which cells the minimap shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Chart {
    /// Those that the player has seen.
    Remembered(Grid<bool>),
    /// Those within this many cells of the player's.
    Near(i32),
    Whole,
}

bare_variants! {
    Chart { 2: Whole }
    with fields { 0: Remembered, 1: Near }
}

impl Chart {
    pub fn blank(level: &Level) -> Self {
        Self::Remembered(Grid::filled(level.tiles.size(), false))
    }

    pub fn shows(&self, cell: Cell, eye: Vec2) -> bool {
        match self {
            Self::Remembered(seen) => seen.get(cell) == Some(true),
            Self::Near(reach) => cell.distance_squared(cell_at(eye)) <= reach * reach,
            Self::Whole => true,
        }
    }

    /// Whether it shows a creature at `point`: a remembered map shows only those in the open.
    pub fn tracks(&self, tiles: &Tiles, eye: Vec2, point: Vec2) -> bool {
        let is_in_the_open = || eye.distance(point) <= RANGE && ray::in_sight(tiles, eye, point);
        self.shows(cell_at(point), eye) && (!matches!(self, Self::Remembered(_)) || is_in_the_open())
    }

    /// Remembers this tick's share of what is in view.
    pub fn sweep(&mut self, tiles: &Tiles, stance: Stance, tick: u32) {
        let last = RAYS_PER_TICK * TICKS_PER_SWEEP - 1;
        for ray in 0..RAYS_PER_TICK {
            let share = (ray * TICKS_PER_SWEEP + tick % TICKS_PER_SWEEP) as f32 / last as f32;
            self.look_along(tiles, stance.position, stance.angle + HALF_VIEW * (2.0 * share - 1.0));
        }
    }

    /// Remembers what can be seen in every direction.
    pub fn look_around(&mut self, tiles: &Tiles, eye: Vec2) {
        for ray in 0..RAYS_ALL_ROUND {
            self.look_along(tiles, eye, TAU * ray as f32 / RAYS_ALL_ROUND as f32);
        }
    }

    /// Remembers the whole level, as if every floor had been seen.
    pub fn reveal(&mut self, tiles: &Tiles) {
        if let Self::Remembered(seen) = self {
            tiles.floor().for_each(|cell| remember(seen, tiles, cell));
        }
    }

    fn look_along(&mut self, tiles: &Tiles, eye: Vec2, angle: f32) {
        let Self::Remembered(seen) = self else { return };
        remember(seen, tiles, cell_at(eye));
        ray::trace(tiles, eye, Vec2::from_angle(angle), RANGE, |cell| remember(seen, tiles, cell));
    }
}

pub fn is_in_view(tiles: &Tiles, stance: Stance, point: Vec2) -> bool {
    let (direction, distance) = (point - stance.position).normalize_and_length();
    let margin = if tiles.is_solid(cell_at(point)) { SLAB_MARGIN } else { 0.0 };
    distance <= RANGE
        && direction.dot(stance.facing()) >= libm::cosf(HALF_VIEW)
        && ray::cast(tiles, stance.position, direction, distance - margin).is_none()
}

/// Floor is remembered with the walls round it, since rays skip walls that they only graze.
fn remember(seen: &mut Grid<bool>, tiles: &Tiles, cell: Cell) {
    if seen.get(cell) != Some(false) {
        return;
    }
    seen[cell] = true;
    if tiles[cell] == Tile::Floor {
        for neighbour in Rect::around(cell, 1).cells() {
            if tiles.get(neighbour).is_some_and(|tile| tile != Tile::Floor) {
                seen[neighbour] = true;
            }
        }
    }
}
