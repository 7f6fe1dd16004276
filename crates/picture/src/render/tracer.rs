//! Follows one column's ray through the level, from near to far, and says what each row shows.

mod column;
mod gate;
mod pillar;
mod slabs;
mod unfilled;

use std::ops::Range;

use glam::Vec2;

use super::camera::Camera;
use super::frame::ROWS;
use crate::world::grid::{Cell, cell_at};
use crate::world::layer::Layer;
use crate::world::ray::{Hit, Steps};
use crate::world::terrain::{Ground, Terrain};
use crate::world::tile::{Door, DoorKind, Tile, Tiles};
use column::Column;
use gate::Gate;
use slabs::{Contents, Slabs};
use unfilled::Unfilled;

/// Rows of a column that show one surface.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub rows: Range<usize>,
    /// For a level surface, which may run over many, the last.
    pub cell: Cell,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// An upright face.
    Side { depth: f32, normal: Cell, part: Part },
    /// The round face of a pillar.
    Pillar { depth: f32, normal: Vec2 },
    /// Something level, seen from above.
    Floor { z: f32, ground: Ground },
    /// The same, from below.
    Ceiling { z: f32 },
    /// The sky, or the void.
    Nothing,
}

/// What an upright face is the side of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Wall,
    /// A step, a ledge or the side of a pit.
    Riser(Ground),
    /// Where the ceiling comes down.
    Lintel,
    Door,
    /// Those of a gate.
    Bars,
}

pub struct Tracer<'a> {
    pub tiles: &'a Tiles,
    pub terrain: &'a Layer<Terrain>,
    pub camera: &'a Camera,
    /// Samples to a row of the frame.
    pub fineness: usize,
    /// Nothing that can be seen against the sky is higher than this.
    pub skyline: f32,
    /// Whether what is out of reach is shown as a wall, and not as nothing.
    pub is_walled: bool,
    /// Whether pillars are round and islands ragged beneath, and not blocks like all else.
    pub is_carved: bool,
}

impl Tracer<'_> {
    /// Calls `show` with pieces that cover each row once. `reach` is a depth.
    pub fn trace(&self, ray: Vec2, reach: f32, show: impl FnMut(Piece)) {
        let (eye, fineness) = (self.camera.eye, self.fineness as f32);
        let mut column = Column {
            unfilled: Unfilled::new(ROWS * self.fineness),
            eye_z: eye.z,
            horizon: self.camera.horizon * fineness,
            focal: self.camera.focal.y * fineness,
            cell: cell_at(eye.truncate()),
            show,
        };
        let mut steps = Steps::new(eye.truncate(), ray);
        let (mut here, mut entry) =
            (self.contents(column.cell), Hit { cell: column.cell, distance: 0.0, normal: Cell::ZERO });
        let mut slabs = slabs::of(self.terrain, column.cell, here);
        // The depths from which the floor, and what is overhead, are yet to be shown. They are
        // shown only where they change, so that a level floor is one piece.
        let mut unshown = [0.0; 2];
        loop {
            let exit = steps.advance();
            // All that is beyond the edge is alike.
            let far = if self.tiles.contains(entry.cell) { exit.distance.max(0.0).min(reach) } else { reach };
            if here.tile != Tile::Floor {
                self.show_inside(&mut column, &slabs, here, entry, far, ray, &mut unshown);
            }
            let next = self.contents(exit.cell);
            entry = Hit { distance: far, ..exit };
            if far >= reach {
                column.show_flats(&slabs, unshown, far);
                break;
            }
            // These lie differently in each cell.
            let is_even = !matches!(here.terrain.ground, Ground::Bridge | Ground::Rails);
            if next == here && is_even {
                column.cell = exit.cell;
                continue;
            }
            let onward = slabs::of(self.terrain, exit.cell, next);
            let is_overhead = |slabs: &Slabs| slabs[2].is_none_or(|slab| slab.bottom > eye.z);
            let keeps_floor = is_even
                && next.terrain.finish == here.terrain.finish
                && onward[..2] == slabs[..2]
                && is_overhead(&slabs)
                && is_overhead(&onward);
            column.show_flats(&slabs, [if keeps_floor { far } else { unshown[0] }, unshown[1]], far);
            (unshown, column.cell) = ([if keeps_floor { unshown[0] } else { far }, far], exit.cell);
            for (slab, _) in onward.iter().zip(&slabs).filter(|(slab, before)| slab != before) {
                if let Some(slab) = slab {
                    let slab = if self.is_carved { slab.ragged(eye.truncate() + ray * far) } else { *slab };
                    column.show_side(&slab, far, exit.normal);
                }
            }
            (here, slabs) = (next, onward);
            if column.unfilled.is_empty()
                || ((eye.z..1e4).contains(&self.skyline)
                    && column.row(self.skyline, far) >= column.unfilled.end())
            {
                break;
            }
        }
        if self.is_walled {
            // It faces one way over a whole quarter of the view, and not as each ray last crossed the grid.
            let axis = if ray.x.abs() > ray.y.abs() { Cell::X } else { Cell::Y };
            column.show_side(&slabs::ENDLESS_WALL, entry.distance, -axis * ray.signum().as_ivec2());
        }
        column.fill(0..usize::MAX, Shape::Nothing);
    }

    #[inline]
    fn contents(&self, cell: Cell) -> Contents {
        let terrain = self.terrain[cell];
        // Beyond the edge is wall, unless the level hangs in the void.
        let tile = self.tiles.get(cell).unwrap_or(if terrain.ground == Ground::Void {
            Tile::Floor
        } else {
            Tile::Wall
        });
        Contents { tile: if tile == Tile::Pillar && !self.is_carved { Tile::Wall } else { tile }, terrain }
    }

    /// Shows the pillar or the door that stands within the cell that was entered at `entry`.
    #[expect(clippy::too_many_arguments, reason = "they are the state of one loop")]
    fn show_inside(
        &self,
        column: &mut Column<impl FnMut(Piece)>,
        slabs: &Slabs,
        here: Contents,
        entry: Hit,
        far: f32,
        ray: Vec2,
        unshown: &mut [f32; 2],
    ) {
        let eye = self.camera.eye.truncate();
        let mut show_up_to = |column: &mut Column<_>, depth: f32| {
            column.show_flats(slabs, std::mem::replace(unshown, [depth; 2]), depth);
        };
        if here.tile == Tile::Pillar {
            for cylinder in pillar::cylinders(entry.cell, here.terrain, eye, ray) {
                show_up_to(column, cylinder.depth);
                column.show_drum(&cylinder);
            }
        } else if let Tile::Door(door @ Door { kind: DoorKind::Gate, .. }) = here.tile {
            if let Some(gate) = Gate::met(self.tiles, entry.cell, eye, ray, entry.distance..far) {
                show_up_to(column, gate.depth);
                for slab in gate.slabs(door, slabs::door(here.terrain), self.camera.focal.x.recip()) {
                    column.show_side(&slab, gate.depth, gate.normal);
                }
            }
        } else if let Some(depth) =
            door_depth(here.tile, entry.cell, eye, ray, entry.distance..far, entry.normal)
        {
            show_up_to(column, depth);
            column.show_side(&slabs::door(here.terrain), depth, entry.normal);
        }
    }
}

/// Where a ray that crosses `cell` over these depths meets the leaf of a door, if it does.
fn door_depth(tile: Tile, cell: Cell, eye: Vec2, ray: Vec2, depths: Range<f32>, normal: Cell) -> Option<f32> {
    let Tile::Door(door) = tile else { return None };
    let (through, across) = (usize::from(normal.x == 0), usize::from(normal.x != 0));
    let recess = if door.kind == DoorKind::Secret { 0.0 } else { 0.5 };
    let depth = depths.start + recess / ray[through].abs();
    let offset = (eye + ray * depth)[across] - cell[across] as f32;
    (tile.is_solid() && normal != Cell::ZERO && depth <= depths.end && offset >= door.gap() - 1e-3)
        .then_some(depth)
}

#[cfg(test)]
mod tests;
