//! The columns of a row at which a cut is worth thinking of.

use glam::Vec4;

use crate::render::frame::COLUMNS;
use crate::render::lit::simd;

/// An edge this many times the least counts even beside a stronger one, so that thin things have two.
const STRONG: f32 = 8.0;

/// A bit for each column, so that a comparison of four lanes sets four at once.
#[derive(Clone, Copy, Default)]
pub struct ColumnSet([u64; 3]);

impl ColumnSet {
    pub fn insert(&mut self, column: usize) {
        self.0[column / 64] |= 1 << (column % 64);
    }

    pub fn contains(&self, column: usize) -> bool {
        self.0[column / 64] >> (column % 64) & 1 == 1
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// With each column whose edge is above `least`, and the strongest thereabouts.
    pub fn with_edges(mut self, edges: &[Vec4; COLUMNS / 4 + 1], least: f32) -> Self {
        let mut before = Vec4::ZERO;
        for group in 0..COLUMNS / 4 {
            let (edge, after) = (edges[group], edges[group + 1]);
            let rival = simd::shifted(before, edge).max(Vec4::new(edge.y, edge.z, edge.w, after.x));
            let bar = rival.min(Vec4::splat(STRONG * least)).max(Vec4::splat(least));
            self.0[group / 16] |= u64::from(edge.cmpge(bar).bitmask()) << (4 * (group % 16));
            before = edge;
        }
        self
    }

    /// From the left.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[index].trailing_zeros() as usize;
            self.0[index] &= self.0[index] - 1;
            Some(64 * index + bit)
        })
    }
}
