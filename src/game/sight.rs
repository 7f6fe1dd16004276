//! What the player can see, and the memory of it that the minimap shows.

use std::f32::consts::TAU;

use glam::Vec2;

use super::scene::Scene;
use crate::world::grid::{Cell, Grid, cell_at};
use crate::world::level::{Level, Tile, Tiles};
use crate::world::ray;
use crate::world::rect::Rect;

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

impl Chart {
    pub fn blank(level: &Level) -> Self {
        Self::Remembered(Grid::filled(level.tiles.size(), false))
    }
}

pub fn is_charted(scene: &Scene, cell: Cell) -> bool {
    match &scene.chart {
        Chart::Remembered(seen) => seen.get(cell) == Some(true),
        Chart::Near(reach) => cell.distance_squared(cell_at(scene.player.position())) <= reach * reach,
        Chart::Whole => true,
    }
}

/// Whether `point` is on the screen, and not behind a wall.
pub fn in_view(scene: &Scene, point: Vec2) -> bool {
    let (tiles, stance) = (&scene.level.tiles, scene.player.stance);
    let (direction, distance) = (point - stance.position).normalize_and_length();
    let margin = if tiles.is_solid(cell_at(point)) { SLAB_MARGIN } else { 0.0 };
    distance <= RANGE
        && direction.dot(stance.facing()) >= libm::cosf(HALF_VIEW)
        && ray::cast(tiles, stance.position, direction, distance - margin).is_none()
}

/// Whether the minimap shows a creature at `point`: a remembered map shows only those in the open.
pub fn is_tracked(scene: &Scene, point: Vec2) -> bool {
    let eye = scene.player.position();
    let is_in_the_open = || eye.distance(point) <= RANGE && ray::in_sight(&scene.level.tiles, eye, point);
    is_charted(scene, cell_at(point)) && (!matches!(scene.chart, Chart::Remembered(_)) || is_in_the_open())
}

/// Remembers a share of what is in view.
pub(super) fn sweep(scene: &mut Scene) {
    let last = RAYS_PER_TICK * TICKS_PER_SWEEP - 1;
    for ray in 0..RAYS_PER_TICK {
        let share = (ray * TICKS_PER_SWEEP + scene.tick % TICKS_PER_SWEEP) as f32 / last as f32;
        look_along(scene, scene.player.stance.angle + HALF_VIEW * (2.0 * share - 1.0));
    }
}

/// Remembers what can be seen in every direction.
pub(super) fn look_around(scene: &mut Scene) {
    for ray in 0..RAYS_ALL_ROUND {
        look_along(scene, TAU * ray as f32 / RAYS_ALL_ROUND as f32);
    }
}

/// Remembers the whole level, as if every floor had been seen.
pub fn reveal(scene: &mut Scene) {
    if let (Chart::Remembered(seen), tiles) = (&mut scene.chart, &scene.level.tiles) {
        tiles.floor().for_each(|cell| remember(seen, tiles, cell));
    }
}

fn look_along(scene: &mut Scene, angle: f32) {
    let Chart::Remembered(seen) = &mut scene.chart else { return };
    let (tiles, eye) = (&scene.level.tiles, scene.player.position());
    remember(seen, tiles, cell_at(eye));
    ray::trace(tiles, eye, Vec2::from_angle(angle), RANGE, |cell| remember(seen, tiles, cell));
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
