//! What moves on water and lava.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};

use super::samples::{DOWN, EvenPatch};
use crate::render::frame::ROWS;
use crate::world::terrain::Ground;

/// The share of what stands behind water that it mirrors, in each channel.
const MIRRORED: Vec4 = Vec4::new(0.3, 0.5, 0.7, 0.0);
/// Its claim on spans, beside a wall's. Glyphs show most of a reflection.
const WEIGHT: f32 = 0.5;
const MOST_POOLS: usize = 4;

/// How far a ground's material has flowed after `seconds`, in cells.
pub fn drift(ground: Ground, seconds: f32) -> Vec2 {
    match ground {
        Ground::Water => Vec2::new(0.16, 0.07) * seconds,
        Ground::Lava => Vec2::new(0.05, 0.14) * seconds,
        _ => Vec2::ZERO,
    }
}

/// The stretches of one column that are water, from near to far.
#[derive(Default)]
pub struct Pools {
    rows: [Range<usize>; MOST_POOLS],
    count: usize,
}

impl Pools {
    pub fn add(&mut self, rows: Range<usize>) {
        match self.rows[..self.count].last_mut() {
            Some(last) if last.start == rows.end => last.start = rows.start,
            _ if self.count < MOST_POOLS => {
                self.rows[self.count] = rows;
                self.count += 1;
            }
            _ => {}
        }
    }

    /// Each pool mirrors what is drawn above its far edge, shaken by ripples.
    pub fn reflect(&self, patches: &mut [EvenPatch; ROWS], column: usize, seconds: f32) {
        for pool in self.rows[..self.count].iter().rev() {
            let shore = pool.start.div_ceil(DOWN);
            for row in shore..pool.end / DOWN {
                let ripple =
                    ((row as f32 * 0.43 + column as f32 * 0.024 - seconds * 0.5).rem_euclid(1.0) - 0.5).abs();
                let above = patches[(2 * shore).saturating_sub(row + 1 + usize::from(ripple > 0.3))];
                patches[row].colour =
                    patches[row].colour * Vec3::ONE.extend(WEIGHT) + above.colour * MIRRORED;
                patches[row].brightness += above.brightness.wzyx() * MIRRORED.y;
            }
        }
    }
}
