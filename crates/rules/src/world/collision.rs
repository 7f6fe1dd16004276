//! Moving a body through the grid. Against walls a body is a square, `radius` from centre to side.

use glam::Vec2;

use super::grid::{Cell, cell_at, centre_of};
use super::rect::Rect;
use super::tile::Tiles;

/// Keeps a resting body clear of the wall in spite of rounding, even thousands of cells out.
const GAP: f32 = 1.0 / 512.0;

pub fn overlaps_wall(tiles: &Tiles, position: Vec2, radius: f32) -> bool {
    overlaps(&|cell| tiles.is_solid(cell), position, radius)
}

fn overlaps(is_barred: &dyn Fn(Cell) -> bool, position: Vec2, radius: f32) -> bool {
    Rect::spanning(cell_at(position - radius), cell_at(position + radius)).cells().any(is_barred)
}

/// Where a body ends up after trying to move by `motion`. Each axis is checked separately, so
/// it slides along walls.
pub fn slide(tiles: &Tiles, position: Vec2, motion: Vec2, radius: f32) -> Vec2 {
    slide_past(&|cell| tiles.is_solid(cell), position, motion, radius)
}

/// As [`slide`], where any cell that `is_barred` is a wall.
pub fn slide_past(is_barred: &dyn Fn(Cell) -> bool, mut position: Vec2, motion: Vec2, radius: f32) -> Vec2 {
    // No step is longer than the body, so no speed carries it through a wall.
    let steps = (motion.abs().max_element() / radius).ceil().max(1.0);
    let step = motion / steps;
    for _ in 0..steps as u32 {
        for axis in 0..2 {
            position = step_along(is_barred, position, step, axis, radius);
        }
    }
    position
}

fn step_along(is_barred: &dyn Fn(Cell) -> bool, from: Vec2, step: Vec2, axis: usize, radius: f32) -> Vec2 {
    let mut to = from;
    to[axis] += step[axis];
    if !overlaps(is_barred, to, radius) {
        return to;
    }
    let sign = step[axis].signum();
    let cell = cell_at(from);
    to[axis] = centre_of(cell)[axis] + sign * (0.5 - radius - GAP);

    // Only a shoulder caught a corner: ease toward the opening, so doorways do not snag.
    let across = 1 - axis;
    let mut ahead = cell;
    ahead[axis] += sign as i32;
    let speed = step[axis].abs();
    if speed > step[across].abs() && !is_barred(ahead) {
        to[across] += (centre_of(cell)[across] - from[across]).clamp(-speed, speed);
    }
    to
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::text::sketch;

    const RADIUS: f32 = 0.25;

    fn walk(drawing: &str, from: Vec2, motion: Vec2) -> Vec2 {
        let tiles = sketch(drawing).tiles;
        (0..100).fold(from, |position, _| slide(&tiles, position, motion / 100.0, RADIUS))
    }

    #[test]
    fn a_body_slides_along_a_wall_at_its_radius() {
        let end = walk("######\n#@...#\n######", Vec2::splat(1.5), Vec2::new(2.0, -2.0));
        assert!(end.abs_diff_eq(Vec2::new(3.5, 1.0 + RADIUS), 0.01), "{end}");
    }

    #[test]
    fn walls_that_touch_at_a_corner_block_movement() {
        let end = walk("####\n#@##\n##.#\n####", Vec2::splat(1.5), Vec2::splat(3.0));
        assert!(end.max_element() < 2.0, "{end}");
    }

    #[test]
    fn a_shoulder_does_not_snag_on_a_doorway() {
        let end = walk("######\n#..###\n#@...#\n######", Vec2::new(1.5, 2.1), Vec2::new(3.0, 0.0));
        assert!(end.x > 4.0, "{end}");
    }

    #[test]
    fn no_speed_passes_through_a_wall() {
        let tiles = sketch("#####\n#@#.#\n#####").tiles;
        assert!(slide(&tiles, Vec2::splat(1.5), Vec2::new(2.0, 0.0), RADIUS).x < 2.0);
    }
}
