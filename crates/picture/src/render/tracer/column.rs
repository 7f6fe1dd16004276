//! Turns what a ray meets into pieces, over the rows that nothing nearer has covered.

use std::ops::Range;

use super::pillar::CylinderHit;
use super::slabs::{Slab, Slabs};
use super::unfilled::Unfilled;
use super::{Part, Piece, Shape};
use crate::world::grid::Cell;
use crate::world::terrain::Ground;

pub struct Column<Show> {
    pub unfilled: Unfilled,
    pub eye_z: f32,
    pub horizon: f32,
    pub focal: f32,
    pub cell: Cell,
    pub show: Show,
}

impl<Show: FnMut(Piece)> Column<Show> {
    /// The first row whose middle is below height `z` at `depth`.
    pub fn row(&self, z: f32, depth: f32) -> usize {
        (self.horizon + 0.5 + (self.eye_z - z) * (self.focal / (depth + 1e-6))).clamp(0.0, 255.0) as i32
            as usize
    }

    pub fn fill(&mut self, rows: Range<usize>, shape: Shape) {
        let Self { unfilled, cell, show, .. } = self;
        unfilled.take(rows, |rows| show(Piece { rows, cell: *cell, shape }));
    }

    pub fn show_side(&mut self, slab: &Slab, depth: f32, normal: Cell) {
        let shape = Shape::Side { depth: depth.max(1e-3), normal, part: slab.part };
        self.fill(self.row(slab.top, depth)..self.row(slab.bottom, depth), shape);
    }

    pub fn show_drum(&mut self, &CylinderHit { bottom, top, depth, normal }: &CylinderHit) {
        self.fill(self.row(top, depth)..self.row(bottom, depth), Shape::Pillar { depth, normal });
    }

    /// Of two that are on one side of the eye, the nearer in height hides the other.
    #[inline]
    pub fn show_flats(&mut self, slabs: &Slabs, [floor_from, overhead_from]: [f32; 2], far: f32) {
        let layers = [(&slabs[0], floor_from), (&slabs[1], floor_from), (&slabs[2], overhead_from)];
        for (slab, near) in layers.into_iter().rev() {
            if let Some(Slab { top: z, part, .. }) = slab.filter(|slab| slab.top < self.eye_z && near < far) {
                let ground = if let Part::Riser(ground) = part { ground } else { Ground::Firm };
                self.fill(self.row(z, far)..self.row(z, near), Shape::Floor { z, ground });
            }
        }
        for (slab, near) in layers {
            if let Some(Slab { bottom: z, .. }) = slab.filter(|slab| slab.bottom > self.eye_z && near < far) {
                self.fill(self.row(z, near)..self.row(z, far), Shape::Ceiling { z });
            }
        }
    }
}
