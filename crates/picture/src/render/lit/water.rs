//! What moves on water and lava, and what water and oil mirror.

use std::ops::Range;

use glam::{FloatExt, Vec2, Vec4};

use super::alphabet::Alphabet;
use super::samples::{DOWN, Samples};
use super::simd;
use super::view::View;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::wave::zigzag;
use crate::world::terrain::Ground;

/// The share of its light that water mirrors of a dim thing, and of a bright one.
const MIRRORED: (f32, f32) = (0.36, 0.62);
/// What is dimmer than the first is mirrored in the water's own colour, which costs no span, and what is
/// brighter than the second in its own.
const GLINT: (f32, f32) = (0.26, 0.42);
/// Their claims on spans, beside a wall's.
const WEIGHTS: (f32, f32) = (0.45, 0.9);
/// The share of a bright thing's reflection that ripples carry on into the next row, as a streak.
const STREAK: f32 = 0.72;
/// Columns by which ripples shift a reflection, at a depth of one.
const SWAY: f32 = 13.0;

/// How far a ground's material has flowed after `seconds`, in cells.
pub fn drift(ground: Ground, seconds: f32) -> Vec2 {
    match ground {
        Ground::Water => Vec2::new(0.16, 0.07) * seconds,
        Ground::Lava => Vec2::new(0.05, 0.14) * seconds,
        Ground::Fire => Vec2::new(0.9, 0.6) * seconds,
        _ => Vec2::ZERO,
    }
}

/// The water in one column.
#[derive(Clone, Copy, Default)]
pub struct Pool {
    /// A bit for each row.
    rows: u64,
    /// The height of the nearest, and what it is written in.
    z: f32,
    alphabet: Alphabet,
}

impl Pool {
    /// Water is to be added from near to far.
    pub fn add(&mut self, samples: &Range<usize>, z: f32, alphabet: Alphabet) {
        if self.rows == 0 {
            (self.z, self.alphabet) = (z, alphabet);
        }
        self.rows |= (1 << ((samples.end + 1) / DOWN)) - (1 << ((samples.start + 1) / DOWN));
    }

    fn covers(&self, samples: &Samples, column: usize, row: usize) -> bool {
        self.rows >> row & 1 == 1 && samples.alphabets[row][column] == self.alphabet
    }

    /// For each row, the one that it would mirror. What stands at some depth is turned over about the
    /// row that the water's surface has at that depth, and the sky about the horizon.
    fn mirrored_rows(&self, samples: &Samples, view: &View, column: usize) -> [Option<u8>; ROWS] {
        let (mut sources, mut nearest) = ([None; ROWS], [-1.0; ROWS]);
        let drop = (view.camera.eye.z - self.z) * view.camera.focal.y;
        // Nothing is mirrored upward.
        let end = ROWS.min(self.rows.ilog2() as usize);
        for row in (0..end).filter(|&row| !self.covers(samples, column, row)) {
            let nearness = samples.patches[row][column].nearness.y;
            let target = 2.0 * (view.camera.horizon + drop * nearness) - row as f32 - 0.5;
            let target = simd::whole(target.clamp(0.0, ROWS as f32));
            if (row + 1..ROWS).contains(&target) && nearness >= nearest[target] {
                (sources[target], nearest[target]) = (Some(row as u8), nearness);
            }
        }
        sources
    }
}

pub struct Pools(pub Vec<Pool>);

impl Default for Pools {
    fn default() -> Self {
        Self(vec![Pool::default(); COLUMNS])
    }
}

impl Pools {
    /// Water mirrors all that has been drawn so far, shaken by ripples.
    pub fn reflect(&self, samples: &mut Samples, view: &View) {
        let clock = view.clock();
        for (column, pool) in self.0.iter().enumerate().filter(|(_, pool)| pool.rows != 0) {
            let (mut source, mut streak) = (0, (Vec4::ZERO, 0.0));
            for (row, mirrored) in pool.mirrored_rows(samples, view, column).iter().enumerate() {
                source = mirrored.map_or(source, usize::from);
                if !pool.covers(samples, column, row) {
                    continue;
                }
                let own = samples.patches[row][column];
                let ripple = |down: f32, across: f32, speed: f32| {
                    zigzag(99.0 + row as f32 * down + column as f32 * across + clock * speed)
                };
                let shifted =
                    (column as f32 + 0.5 + ripple(0.37, 0.011, 0.6) * SWAY * own.nearness.y) as usize;
                let seen = &samples.patches[source][shifted.min(COLUMNS - 1)];
                let mean = simd::brightness(seen.colour).x;
                let faded = (streak.0, streak.1 * STREAK);
                streak = if mean > faded.1 { (seen.colour, mean) } else { faded };
                let glint = f32::inverse_lerp(GLINT.0, GLINT.1, streak.1).clamp(0.0, 1.0);
                // The faces of ripples catch most of it.
                let mirrored =
                    streak.1 * MIRRORED.0.lerp(MIRRORED.1, glint) * (1.0 + 0.5 * ripple(0.58, -0.031, 0.5));
                let brightness = own.brightness[0] + mirrored;
                // Squaring deepens a colour, as wetness does.
                let [dull, bright] = [own.colour, streak.0 * (streak.0 + streak.1 * 0.4)]
                    .map(|colour| colour / (simd::brightness(colour) + 1e-4));
                let colour = dull.lerp(bright, glint) * simd::total(brightness) * 0.25;
                let patch = &mut samples.patches[row][column];
                (patch.brightness, patch.colour) =
                    ([brightness; 2], colour.with_w(WEIGHTS.0.lerp(WEIGHTS.1, glint)));
            }
        }
    }
}
