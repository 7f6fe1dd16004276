//! The picture before it is text, which everything is drawn into.
//!
//! A character cell has 2×4 samples of brightness, which choose its glyph. It will have only one
//! ink, so it has one colour.

use std::ops::Range;
use std::sync::Arc;

use glam::{BVec4A, IVec2, Vec2, Vec3, Vec4};

use super::alphabet::{Alphabet, Alphabets};
use super::art::ART;
use super::owner::Owner;
use super::simd;
use crate::render::frame::{COLUMNS, Frame, ROWS};

/// Samples down a cell. Each is a lane of a `Vec4`.
pub const DOWN: usize = 4;
/// Where the samples of a cell stand in it, in rows from its top and in columns from its left.
pub const LANE_ROWS: Vec4 = Vec4::new(0.125, 0.375, 0.625, 0.875);
pub const HALF_COLUMNS: [f32; 2] = [0.25, 0.75];
/// More than the stars and the words of any view.
const MOST_STAMPS: usize = 2048;

/// It fills one line of a processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Patch {
    /// Down the left half, and down the right.
    pub brightness: [Vec4; 2],
    /// 1 ÷ the depth, which is 0 in the sky.
    pub nearness: Vec4,
    /// The mean of red, green and blue, and then how much they matter. A wall's matter 1.
    pub colour: Vec4,
}

impl Patch {
    /// Adds `colour` to each sample, by these shares.
    #[inline]
    pub fn add_light(&mut self, colour: Vec3, shares: Vec4) {
        let colour = colour.extend(0.0);
        self.brightness = self.brightness.map(|half| half + simd::brightness(colour) * shares);
        self.colour += colour * simd::total(shares) * 0.25;
    }

    /// Leaves each sample these shares of its light.
    #[inline]
    pub fn dim(&mut self, shares: Vec4) {
        self.brightness = self.brightness.map(|half| half * shares);
        self.colour *= (simd::total(shares) * 0.25).with_w(1.0);
    }

    /// Takes this share of the light of `other`, and stays as near as it is.
    #[inline]
    pub fn blend(&mut self, other: &Self, share: f32) {
        self.brightness = [0, 1].map(|half| self.brightness[half].lerp(other.brightness[half], share));
        self.colour = self.colour.lerp(other.colour, share);
    }

    /// Draws something in front, over the samples in `covered`. The cell has one colour: this, or the one it had.
    #[inline]
    pub fn cover(
        &mut self,
        covered: [BVec4A; 2],
        brightness: [Vec4; 2],
        colour: Option<Vec4>,
        nearness: f32,
    ) {
        self.brightness =
            [0, 1].map(|half| Vec4::select(covered[half], brightness[half], self.brightness[half]));
        self.nearness = Vec4::select(covered[0] | covered[1], Vec4::splat(nearness), self.nearness);
        if let Some(colour) = colour {
            self.colour = colour;
        }
    }
}

/// A cell that must show one certain glyph: a star, a symbol, or a letter of an inscription.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub glyph: char,
    pub colour: Vec3,
    /// How much its colour matters. At 0 it takes whatever ink is there.
    pub weight: f32,
    /// What the cell then shows, if it has any weight.
    pub owner: Owner,
}

pub struct Samples {
    pub patches: Box<[[Patch; COLUMNS]; ROWS]>,
    pub alphabets: Box<[[Alphabet; COLUMNS]; ROWS]>,
    /// What those stand for.
    pub ramps: Arc<Alphabets>,
    pub owners: Box<[[Owner; COLUMNS]; ROWS]>,
    /// Each with its column, its row and its nearness.
    stamps: Vec<(usize, usize, f32, char)>,
}

#[expect(clippy::unnecessary_box_returns, reason = "it is too large for wasm's stack")]
fn filled<T: Copy + Default>() -> Box<[[T; COLUMNS]; ROWS]> {
    vec![[T::default(); COLUMNS]; ROWS].try_into().unwrap_or_else(|_| unreachable!("it has that many rows"))
}

impl Default for Samples {
    fn default() -> Self {
        Self {
            patches: filled(),
            alphabets: filled(),
            ramps: ART.alphabets.clone(),
            owners: filled(),
            stamps: Vec::with_capacity(MOST_STAMPS),
        }
    }
}

impl Samples {
    /// The columns and the rows that a box touches.
    #[inline]
    pub fn area(least: Vec2, most: Vec2) -> [Range<usize>; 2] {
        [(0, COLUMNS), (1, ROWS)]
            .map(|(axis, end)| least[axis] as usize..((most[axis] + 1.0) as usize).min(end))
    }

    /// The cells of an area that show `owner`.
    pub fn count_of(&self, owner: Owner, [columns, rows]: [Range<usize>; 2]) -> usize {
        let cells = rows.flat_map(|row| columns.clone().map(move |column| self.owners[row][column]));
        cells.filter(|&other| other == owner).count()
    }

    /// Calls `change` for each cell near an ellipse, with the square of how many radii its samples are from the middle.
    #[inline]
    pub fn for_each_round(&mut self, middle: Vec2, radii: Vec2, mut change: impl FnMut(&mut Patch, Vec4)) {
        let [_, rows] = Self::area(middle - radii, middle + radii);
        for row in rows {
            let (down, step) = ((LANE_ROWS + (row as f32 - middle.y)) / radii.y, radii.x.recip());
            let half_chord = Vec2::X * radii.x * (1.0 - (down * down).min_element()).sqrt();
            let [columns, _] = Self::area(middle - half_chord, middle + half_chord);
            let mut across = Vec4::splat((columns.start as f32 + 0.5 - middle.x) * step);
            for patch in self.patches[row].get_mut(columns).unwrap_or_default() {
                change(patch, down * down + across * across);
                across += step;
            }
        }
    }

    /// Stamps the cell at a column and a row, if it is in the frame and nothing there is nearer.
    pub fn stamp(&mut self, place: IVec2, nearness: f32, Stamp { glyph, colour, weight, owner }: Stamp) {
        let (column, row) = (place.x as usize, place.y as usize);
        let patch = self.patches.get_mut(row).and_then(|patches| patches.get_mut(column));
        if let Some(patch) =
            patch.filter(|patch| patch.nearness.z <= nearness && self.stamps.len() < MOST_STAMPS)
        {
            self.stamps.push((column, row, nearness, glyph));
            if weight > 0.0 {
                patch.colour = (colour * 0.7).extend(weight);
                self.owners[row][column] = owner;
            }
        }
    }

    /// Moves the stamps to `frame`, but for those that something nearer has since covered.
    pub fn print_stamps(&mut self, frame: &mut Frame) {
        for (column, row, nearness, glyph) in self.stamps.drain(..) {
            if self.patches[row][column].nearness.z <= nearness {
                frame.rows[row][column].character = glyph;
            }
        }
    }
}
