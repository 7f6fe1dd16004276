//! Ray casting by grid DDA.

use glam::Vec2;

use super::grid::{Cell, cell_at};
use super::tile::{Door, DoorKind, Tile, Tiles};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub cell: Cell,
    pub distance: f32,
    /// The outward direction of the face that was hit.
    pub normal: Cell,
}

/// The grid lines that a ray crosses, in order.
pub struct Steps {
    cell: Cell,
    step: Cell,
    /// For each axis, the distance from one line to the next, and from the origin to the next.
    stride: Vec2,
    next: Vec2,
}

impl Steps {
    /// Distances are in lengths of `direction`.
    pub fn new(origin: Vec2, direction: Vec2) -> Self {
        let (cell, step) = (cell_at(origin), direction.signum().as_ivec2());
        // Finite even along an axis: a ray that starts on a grid line would get 0 × ∞.
        let stride = direction.abs().recip().min(Vec2::splat(1e30));
        let to_line = (cell + step.max(Cell::ZERO)).as_vec2() - origin;
        Self {
            cell,
            step,
            stride,
            next: Vec2::select(direction.cmpeq(Vec2::ZERO), Vec2::INFINITY, to_line.abs() * stride),
        }
    }

    /// The face by which it enters the next cell.
    #[inline]
    pub fn advance(&mut self) -> Hit {
        let (distance, step) = if self.next.y < self.next.x {
            let distance = self.next.y;
            self.next.y += self.stride.y;
            (distance, Cell::Y * self.step)
        } else {
            let distance = self.next.x;
            self.next.x += self.stride.x;
            (distance, Cell::X * self.step)
        };
        self.cell += step;
        Hit { cell: self.cell, distance, normal: -step }
    }
}

/// The first solid face within `reach` of `origin`, along the unit vector `direction`.
///
/// The ray moves one axis at a time, so it never slips between walls that touch at a corner.
pub fn cast(tiles: &Tiles, origin: Vec2, direction: Vec2, reach: f32) -> Option<Hit> {
    trace(tiles, origin, direction, reach, |_| {})
}

/// As [`cast`], telling `visit` of each cell that the ray enters.
pub fn trace(
    tiles: &Tiles,
    origin: Vec2,
    direction: Vec2,
    reach: f32,
    mut visit: impl FnMut(Cell),
) -> Option<Hit> {
    let mut steps = Steps::new(origin, direction);
    loop {
        let face @ Hit { cell, distance, normal } = steps.advance();
        if distance > reach {
            return None;
        }
        visit(cell);
        match tiles.get(cell) {
            Some(Tile::Floor) => {}
            Some(Tile::Door(door)) => {
                if let Some(hit) =
                    meet_door(door, face, origin, direction, steps.stride[usize::from(normal.x == 0)])
                {
                    return (hit.distance <= reach).then_some(hit);
                }
            }
            _ => return Some(face),
        }
    }
}

/// Where a ray that enters a doorway at `face` meets the slab, if it does. `stride` is the
/// distance in which the ray would cross the cell.
fn meet_door(door: Door, face: Hit, origin: Vec2, direction: Vec2, stride: f32) -> Option<Hit> {
    let recess = if door.kind == DoorKind::Secret { 0.0 } else { 0.5 };
    let distance = face.distance + recess * stride;
    let across = usize::from(face.normal.x != 0);
    let offset = (origin + direction * distance)[across] - face.cell[across] as f32;
    // A shut door leaves no crack at the jambs, whatever the rounding.
    let covered = (door.gap() - 1e-3..=1.0 + 1e-3).contains(&offset);
    (covered && door.kind != DoorKind::Gate && Tile::Door(door).is_solid())
        .then_some(Hit { distance, ..face })
}

/// Whether nothing solid lies between two points.
pub fn in_sight(tiles: &Tiles, from: Vec2, to: Vec2) -> bool {
    let (direction, distance) = (to - from).normalize_and_length();
    cast(tiles, from, direction, distance).is_none()
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use rand::RngExt;

    use super::*;
    use crate::world::bsp::BspLayout;
    use crate::world::grid::{CARDINALS, centre_of};
    use crate::world::seed::test_random;
    use crate::world::text::sketch;

    const MARCH_STEP: f32 = 0.01;
    const REACH: f32 = 20.0;

    fn march(tiles: &Tiles, origin: Vec2, direction: Vec2) -> Option<f32> {
        let distances = (0..=(REACH / MARCH_STEP) as u32).map(|n| n as f32 * MARCH_STEP);
        distances.into_iter().find(|&distance| {
            let point = origin + direction * distance;
            let cell = cell_at(point);
            match tiles.get(cell) {
                Some(Tile::Door(door)) if door.kind != DoorKind::Secret => {
                    let through = usize::from(tiles.is_solid(cell + Cell::X));
                    (point - centre_of(cell))[through] * direction[through] >= 0.0
                }
                _ => tiles.is_solid(cell),
            }
        })
    }

    #[test]
    fn dda_agrees_with_a_slow_marcher() {
        let (mut rays, mut grazes) = (0, 0);
        for number in 0..200 {
            let mut random = test_random(number);
            let layout = BspLayout::generate(1 + number % 12, &mut random);
            let tiles = &layout.level.tiles;
            for room in layout.rooms.iter().cycle().take(100) {
                let origin = room.centre().as_vec2() + Vec2::new(random.random(), random.random());
                let direction = Vec2::from_angle(random.random_range(0.0..TAU));
                let exact = cast(tiles, origin, direction, REACH).map_or(REACH, |hit| hit.distance);
                let marched = march(tiles, origin, direction).unwrap_or(REACH);
                rays += 1;
                assert!(
                    exact <= marched + 1e-3,
                    "the DDA went through a wall from {origin} along {direction}"
                );
                if marched - exact > MARCH_STEP + 1e-3 {
                    // The marcher may step over a sliver of a corner, and nothing else.
                    let point = origin + direction * exact;
                    assert!(point.distance(point.round()) <= MARCH_STEP, "a false hit at {point}");
                    grazes += 1;
                }
            }
        }
        assert!(grazes * 200 < rays, "{grazes} of {rays} rays disagree");
    }

    const BOX: &str = "
        #####
        #...#
        #.@.#
        #...#
        #####";

    #[test]
    fn a_ray_along_an_axis_hits_the_facing_wall() {
        let level = sketch(BOX);
        for step in CARDINALS {
            let hit = cast(&level.tiles, centre_of(level.start), step.as_vec2(), REACH);
            assert_eq!(hit, Some(Hit { cell: level.start + step * 2, distance: 1.5, normal: -step }));
        }
    }

    #[test]
    fn a_ray_from_a_grid_line_or_into_a_corner_has_a_finite_hit() {
        let tiles = sketch(BOX).tiles;
        for eighth in 0..8 {
            let direction = Vec2::from_angle(eighth as f32 * TAU / 8.0).round().normalize();
            let distance = cast(&tiles, Vec2::splat(2.0), direction, REACH).unwrap().distance;
            assert!((1.0..3.0).contains(&distance), "{distance} along {direction}");
        }
    }

    #[test]
    fn walls_that_touch_at_a_corner_block_sight() {
        let tiles = sketch("####\n#@##\n##.#\n####").tiles;
        assert!(!in_sight(&tiles, Vec2::splat(1.5), Vec2::splat(2.5)));
        assert!(!in_sight(&tiles, Vec2::splat(2.5), Vec2::splat(1.5)));
    }

    #[test]
    fn a_door_is_recessed_and_lets_rays_through_its_gap() {
        let mut tiles = sketch("#####\n#@+.#\n#####").tiles;
        let distance_at = |tiles: &Tiles, y| cast(tiles, Vec2::new(1.5, y), Vec2::X, REACH).unwrap().distance;
        assert_eq!([1.2, 1.8].map(|y| distance_at(&tiles, y)), [1.0, 1.0]);
        tiles[Cell::new(2, 1)] = Tile::Door(Door { kind: DoorKind::Plain, opening: Door::WIDE_OPEN / 2 });
        assert_eq!([1.2, 1.8].map(|y| distance_at(&tiles, y)), [2.5, 1.0]);
    }

    #[test]
    fn a_wall_beyond_reach_is_not_hit() {
        let level = sketch(BOX);
        assert_eq!(cast(&level.tiles, centre_of(level.start), Vec2::X, 1.4), None);
    }
}
