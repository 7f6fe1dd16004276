//! The ground rules: where a body can stand, step and leap.

use glam::Vec2;

use super::collision;
use super::grid::{CARDINALS, Cell, cell_at};
use super::level::{Level, Prop};
use super::rect::Rect;
use super::terrain::{Ground, Height, Terrain};
use super::tile::Tile;

/// The highest rise that is walked.
pub const STEP: Height = Height(35);
const HEADROOM: Height = Height(100);
/// Cells. One cell of gap, crossed at a slant.
const WIDEST_GAP: f32 = 1.5;
/// Cells from which a dash still clears a gap, and by which it lands beyond one.
const RUN_UP: f32 = 1.5;
const CLEARANCE: f32 = 0.45;
const PROBE: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// It stops at the edge of lava and of the void.
    Walking,
    /// It goes over any edge.
    Thrown,
    /// It goes over any ledge too.
    Flying,
}

/// Whether a body whose feet are at `feet` has room in `cell`, walls apart.
pub fn has_room(level: &Level, feet: Height, cell: Cell) -> bool {
    let Terrain { ground, floor, ceiling, .. } = level.terrain[cell];
    let floor = if ground == Ground::Void { feet } else { floor };
    floor <= feet + STEP
        && ceiling.is_none_or(|ceiling| ceiling >= floor.max(feet) + HEADROOM)
        && !level.props[cell].is_some_and(Prop::is_solid)
}

/// Whether a walker can stay in `cell` unharmed, at worst after waiting for a door.
pub fn can_stand(level: &Level, cell: Cell) -> bool {
    let Terrain { ground, floor, .. } = level.terrain[cell];
    level.tiles.is_passable(cell) && !ground.is_deadly() && has_room(level, floor, cell)
}

/// Where whoever fell from `safe` is put back: there, unless it has since given way.
pub fn shore_near(level: &Level, safe: Cell) -> Cell {
    let shores = level.tiles.floor().filter(|&cell| can_stand(level, cell));
    shores.min_by_key(|cell| cell.distance_squared(safe)).unwrap_or(level.start)
}

/// Whether a walker in `from` can go on to its neighbour `to`.
pub fn can_step(level: &Level, from: Cell, to: Cell) -> bool {
    can_stand(level, to) && has_room(level, level.terrain[from].floor, to)
}

/// Whether a step that way cannot be taken back, or is into lava or the void.
#[inline]
pub fn is_brink(level: &Level, cell: Cell, step: Cell) -> bool {
    let (here, there) = (level.terrain[cell], level.terrain[cell + step]);
    let is_open =
        |cell: Cell| level.tiles.get(cell).map_or(there.ground == Ground::Void, |tile| tile != Tile::Wall);
    (there.ground.is_deadly() || there.floor + STEP < here.floor)
        && !here.ground.is_deadly()
        && is_open(cell)
        && is_open(cell + step)
}

pub fn can_fly_into(level: &Level, cell: Cell) -> bool {
    let Terrain { floor, ceiling, .. } = level.terrain[cell];
    level.tiles.is_passable(cell) && ceiling.is_none_or(|ceiling| ceiling >= floor + HEADROOM)
}

pub fn is_gap(level: &Level, feet: Height, cell: Cell) -> bool {
    let Terrain { ground, floor, .. } = level.terrain[cell];
    ground.is_deadly() || floor + STEP < feet
}

/// Where a dash from `from`, one step of `way` at a time, lands after one cell of gap.
pub fn leap(level: &Level, from: Cell, way: Cell) -> Option<Cell> {
    let (feet, gap, landing) = (level.terrain[from].floor, from + way, from + 2 * way);
    let is_open = !level.tiles.is_solid(gap) && has_room(level, feet, gap) && is_gap(level, feet, gap);
    let lands = !level.tiles.is_solid(landing) && can_step(level, from, landing);
    (is_open && lands).then_some(landing)
}

/// Tells `visit` of every cell where a player in `from` might next stand, however cleverly they move.
pub fn may_reach(level: &Level, from: Cell, visit: &mut dyn FnMut(Cell)) {
    fn cross(level: &Level, from: Cell, at: Cell, way: Cell, visit: &mut dyn FnMut(Cell)) {
        let feet = level.terrain[from].floor;
        for next in [at + way * Cell::X, at + way * Cell::Y] {
            let is_open = level.tiles.is_passable(next) && has_room(level, feet, next);
            if next != at && is_open && next.chebyshev_distance(from) <= 2 {
                if can_stand(level, next) {
                    visit(next);
                }
                if is_gap(level, feet, next) {
                    cross(level, from, next, way, visit);
                }
            }
        }
    }
    for way in CARDINALS {
        cross(level, from, from, way + way.perp(), visit);
    }
}

fn footprint(position: Vec2, radius: f32) -> Rect {
    Rect::spanning(cell_at(position - radius), cell_at(position + radius))
}

/// What a body rests on: the highest cell under any of it. So it drops only when all of it is clear.
pub fn support(level: &Level, position: Vec2, radius: f32) -> Terrain {
    let rank =
        |terrain: Terrain| (terrain.ground != Ground::Void, terrain.floor, !terrain.ground.is_deadly());
    let mut best = level.terrain[cell_at(position)];
    for cell in footprint(position, radius).cells() {
        if rank(level.terrain[cell]) > rank(best) {
            best = level.terrain[cell];
        }
    }
    best
}

/// Where a body ends up after trying to move by `motion`.
pub fn slide(level: &Level, position: Vec2, motion: Vec2, radius: f32, gait: Gait) -> Vec2 {
    slide_at(level, support(level, position, radius).floor, position, motion, radius, gait)
}

/// As [`slide`], for a body in the air with its feet at `feet`.
pub fn slide_at(level: &Level, feet: Height, position: Vec2, motion: Vec2, radius: f32, gait: Gait) -> Vec2 {
    let is_allowed = |cell| match gait {
        Gait::Walking => has_room(level, feet, cell) && !level.terrain[cell].ground.is_deadly(),
        Gait::Thrown => has_room(level, feet, cell),
        Gait::Flying => can_fly_into(level, cell),
    };
    // What it is already over never bars it, or a moving floor could pin it.
    let covered = footprint(position, radius);
    let is_barred = |cell| level.tiles.is_solid(cell) || !(covered.contains(cell) || is_allowed(cell));
    collision::slide_past(&is_barred, position, motion, radius)
}

/// Where a dash along the unit vector `way` comes down, if it meets a gap that it can clear.
pub fn landing(level: &Level, feet: Height, position: Vec2, way: Vec2) -> Option<Vec2> {
    let (mut edge, mut last) = (None, level.terrain[cell_at(position)]);
    for probe in 0..=((RUN_UP + WIDEST_GAP) / PROBE) as u32 {
        let distance = probe as f32 * PROBE;
        let cell = cell_at(position + way * distance);
        let has_gone_far = edge.map_or(distance > RUN_UP, |edge| distance > edge + WIDEST_GAP);
        if has_gone_far || level.tiles.is_solid(cell) || !has_room(level, feet, cell) {
            break;
        }
        // The far side may be lower than the near one.
        let is_far_side =
            !is_gap(level, feet, cell) || last.ground.is_deadly() || level.terrain[cell].floor > last.floor;
        if edge.is_some() && is_far_side && can_stand(level, cell) {
            return Some(position + way * (distance + CLEARANCE));
        }
        if is_gap(level, feet, cell) {
            edge = edge.or(Some(distance));
        }
        last = level.terrain[cell];
    }
    None
}

#[cfg(test)]
mod tests;
