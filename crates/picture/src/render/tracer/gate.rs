//! A gate as upright bars and the rails that join them. It opens by rising.

use std::ops::Range;

use glam::Vec2;

use super::Part;
use super::slabs::Slab;
use crate::world::grid::{Cell, centre_of};
use crate::world::tile::{Door, Tile, Tiles};

const BARS: f32 = 4.0;
/// In cells.
const THICKNESS: f32 = 0.06;
const RAIL_HEIGHTS: [f32; 2] = [0.25, 1.2];
/// What still shows of one that is open.
const TEETH: f32 = 0.2;

pub struct Gate {
    pub depth: f32,
    pub normal: Cell,
    /// From the nearest bar, in cells.
    gap: f32,
}

impl Gate {
    /// Where a ray that crosses `cell` over these depths meets it. It stands in line with what is beside it.
    pub fn met(tiles: &Tiles, cell: Cell, eye: Vec2, ray: Vec2, depths: Range<f32>) -> Option<Self> {
        let flanks = |axis: Cell| {
            u8::from(tiles.get(cell + axis) != Some(Tile::Floor))
                + u8::from(tiles.get(cell - axis) != Some(Tile::Floor))
        };
        let through = if flanks(Cell::X) > flanks(Cell::Y) { Cell::Y } else { Cell::X };
        let (offset, pace) = (centre_of(cell) - eye, ray.dot(through.as_vec2()));
        let depth = offset.dot(through.as_vec2()) / pace;
        let bars = ((ray * depth - offset).element_sum() + 0.5) * BARS;
        depths.contains(&depth).then(|| Self {
            depth,
            normal: if pace > 0.0 { -through } else { through },
            gap: (bars - (bars as i32) as f32 - 0.5).abs() / BARS,
        })
    }

    /// What the ray meets of a gate that would fill `doorway`. No bar is thinner than a column, whose
    /// width at a depth of one is `spacing`, or far ones would come and go.
    pub fn slabs(&self, door: Door, doorway: Slab, spacing: f32) -> [Slab; 2] {
        let bottom = doorway.bottom + door.gap() * (doorway.top - doorway.bottom - TEETH);
        let is_bar = 2.0 * self.gap < (self.depth * spacing).clamp(THICKNESS, 0.5 / BARS);
        RAIL_HEIGHTS.map(|height| {
            let (bottom, top) =
                if is_bar { (bottom, doorway.top) } else { (bottom + height, bottom + height + THICKNESS) };
            Slab { bottom, top: top.min(doorway.top), part: Part::Bars }
        })
    }
}
