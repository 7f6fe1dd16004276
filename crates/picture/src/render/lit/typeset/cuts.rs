//! Cuts one row into the runs that lose least, for a price that each run must be worth.
//!
//! The best cut among all is found by dynamic programming, but only at the few columns where one is
//! likely: at edges, at even intervals, and where the last frame had one. Whatever is isolated is cut off
//! at any price, and a cut between two planes is cheaper than one within a plane.

use std::ops::Range;

use glam::{BVec4A, Vec4};

use super::column_set::ColumnSet;
use crate::render::frame::COLUMNS;
use crate::render::lit::owner::Owner;
use crate::render::lit::samples::Patch;
use crate::render::lit::simd::{self, BRIGHTNESS, LANES, four, set_four};

/// Every column and the row's end, as a multiple of four.
const MOST_PLACES: usize = COLUMNS + 4;
/// A row has about this many at most where the colour changes, beside those where the owner does.
const MOST_EDGES: usize = 36;
const INTERVAL: usize = 12;
/// Columns by which the intervals of one row are set off from the last, so that cuts do not line up.
const STAGGER: usize = 5;
/// The least change from one cell to the next that is an edge.
const EDGE: f32 = 0.006;
/// How much a difference in brightness counts, beside one of hue.
const BRIGHTNESS_LOSS: f32 = 3.6;
const SKY_LOSS: f32 = 0.85;
/// The share of the price that a cut is let off for lying between two owners.
const BOUNDARY: f32 = 0.88;
/// The share of the price that a cut is let off for staying where it was.
const LOYALTY: f32 = 0.42;
/// A higher price is let off no more than this one, or cuts would lag far behind their edges.
const MOST_LOYAL_PRICE: f32 = 1.5;

/// The column after each run of a row.
#[derive(Clone, Copy)]
pub struct Cuts {
    ends: [u8; MOST_PLACES],
    /// They are written from the last, so this is the index of the first.
    first: usize,
}

impl Cuts {
    pub const NONE: Self = Self { ends: [0; MOST_PLACES], first: MOST_PLACES };

    pub fn count(&self) -> usize {
        MOST_PLACES - self.first
    }

    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        self.ends[self.first..]
            .iter()
            .scan(0, |start, &end| Some(std::mem::replace(start, end.into())..end.into()))
    }
}

impl Default for Cuts {
    fn default() -> Self {
        Self::NONE
    }
}

/// Values for each place, which are read four at a time.
type ByPlace = [f32; MOST_PLACES];

pub struct RowCutter {
    count: usize,
    columns: [u8; MOST_PLACES],
    /// The share of the price that a cut there is let off.
    discounts: ByPlace,
    /// What is left of the price there before that.
    shares: ByPlace,
    /// The furthest place at which a run that starts there may end.
    limits: [u8; MOST_PLACES],
    /// Over the cells before each place: the sums of the four weighted traits, and then of the weights.
    sums: [ByPlace; 5],
}

impl Default for RowCutter {
    fn default() -> Self {
        Self {
            count: 0,
            columns: [0; MOST_PLACES],
            discounts: [0.0; MOST_PLACES],
            shares: [0.0; MOST_PLACES],
            limits: [0; MOST_PLACES],
            sums: [[0.0; MOST_PLACES]; 5],
        }
    }
}

/// For four cells: the traits that one ink cannot vary, which are two measures of hue, the
/// brightness and whether it is sky; and their weights.
#[inline]
fn traits(colours: [Vec4; 4], skies: Vec4) -> ([Vec4; 4], Vec4) {
    let [red, green, blue, weight] = simd::transpose(colours);
    let brightness = (red * BRIGHTNESS.x + green * BRIGHTNESS.y + blue * BRIGHTNESS.z).min(Vec4::ONE);
    let scale = (brightness + 0.12).recip();
    (
        [
            (red - green) * scale,
            (blue - green) * scale,
            simd::sqrt(brightness) * BRIGHTNESS_LOSS,
            skies * SKY_LOSS,
        ],
        weight * (brightness + 0.22),
    )
}

impl RowCutter {
    pub fn measure(&mut self, patches: &[Patch], owners: &[Owner], before: &Cuts, grip: f32, row: usize) {
        let length = patches.len().min(COLUMNS);
        // The sums are over the cells before each column.
        let (mut sums, mut weights, mut edges) =
            ([Vec4::ZERO; COLUMNS + 1], [0.0; COLUMNS + 1], [Vec4::ZERO; COLUMNS / 4 + 1]);
        let mut last = ([Vec4::ZERO; 4], Vec4::ZERO);
        for (group, edge) in edges[..COLUMNS / 4].iter_mut().enumerate().take(length.div_ceil(4)) {
            let columns = [0, 1, 2, 3].map(|lane| (4 * group + lane).min(length - 1));
            let skies = simd::from_bytes(columns.map(|column| u8::from(owners[column] == Owner::Sky)));
            let (traits, weight) = traits(columns.map(|column| patches[column].colour), skies);
            let [a, b, c, d] =
                [0, 1, 2, 3].map(|index| traits[index] - simd::shifted(last.0[index], traits[index]));
            *edge = (a * a + b * b + c * c + d * d) * weight.max(simd::shifted(last.1, weight));
            let (weighted, first) = (simd::transpose(traits.map(|values| values * weight)), 4 * group);
            for (lane, weight) in weight.to_array().into_iter().enumerate() {
                (sums[first + lane + 1], weights[first + lane + 1]) =
                    (sums[first + lane] + weighted[lane], weights[first + lane] + weight);
            }
            last = (traits, weight);
        }

        let mut was_cut = ColumnSet::default();
        before.runs().for_each(|run| was_cut.insert(run.end));
        let mut regular = was_cut;
        (INTERVAL - STAGGER * row % INTERVAL..length)
            .step_by(INTERVAL)
            .for_each(|column| regular.insert(column));
        // A busy row has more edges than there is room for, and keeps the strongest.
        let thresholds = std::iter::successors(Some(EDGE), |least| Some(least * 3.0)).take(12);
        let mut choices = thresholds.map(|least| regular.with_edges(&edges, least));
        let mut places = choices.find(|places| places.count() <= MOST_EDGES).unwrap_or(regular);
        let is_boundary =
            |column: usize| (1..length).contains(&column) && owners[column - 1] != owners[column];
        (1..length).filter(|&column| is_boundary(column)).for_each(|column| places.insert(column));

        self.count = 0;
        let inner = places.iter().filter(|column| (1..length).contains(column));
        for column in [0].into_iter().chain(inner).chain([length]) {
            let (place, [a, b, c, d]) = (self.count, sums[column].to_array());
            (self.columns[place], self.discounts[place]) =
                (column as u8, if was_cut.contains(column) { LOYALTY * grip } else { 0.0 });
            for (sum, value) in self.sums.iter_mut().zip([a, b, c, d, weights[column]]) {
                sum[place] = value;
            }
            self.shares[place] = if is_boundary(column) { 1.0 - BOUNDARY } else { 1.0 };
            self.count += 1;
        }
        let mut limit = self.count - 1;
        for place in (0..self.count).rev() {
            self.limits[place] = limit as u8;
            let column = usize::from(self.columns[place]);
            if is_boundary(column) && (owners[column - 1].is_isolated() || owners[column].is_isolated()) {
                limit = place;
            }
        }
    }

    /// At any price.
    pub fn fewest_runs(&self) -> usize {
        let ends = std::iter::successors(Some(0), |&start| {
            (start + 1 < self.count).then(|| usize::from(self.limits[start]))
        });
        ends.count() - 1
    }

    /// What a run loses is its traits' weighted variance. Their squares add up to the same however
    /// the row is cut, so the best cut is the one with the greatest sum of (sum of traits)² ÷ weight.
    pub fn cut(&self, price: f32) -> Cuts {
        // For each place: the most that is gained by the cells before it, and where their last run starts.
        let (mut best, mut starts) = ([f32::NEG_INFINITY; MOST_PLACES], [0.0; MOST_PLACES]);
        best[0] = 0.0;
        let count = self.count.min(MOST_PLACES);
        for start in 0..count.saturating_sub(1) {
            let (price, limit) = (price * self.shares[start], usize::from(self.limits[start]));
            let so_far = best[start] - price + price.min(MOST_LOYAL_PRICE) * self.discounts[start];
            let [a, b, c, d, weight] = self.sums.each_ref().map(|sum| Vec4::splat(sum[start]));
            let mut is_later = LANES.cmpge(Vec4::splat(((start + 1) % 4) as f32));
            for group in (start + 1) / 4..=limit / 4 {
                let is_allowed = is_later & LANES.cmple(Vec4::splat((limit - 4 * group) as f32));
                let [a, b, c, d, weight] = [(a, 0), (b, 1), (c, 2), (d, 3), (weight, 4)]
                    .map(|(before, index)| four(&self.sums[index], group) - before);
                let gain = so_far + (a * a + b * b + c * c + d * d) / weight.max(Vec4::splat(1e-3));
                let is_better = gain.cmpgt(four(&best, group)) & is_allowed;
                let chosen = Vec4::select(is_better, Vec4::splat(start as f32), four(&starts, group));
                set_four(&mut starts, group, chosen);
                let most = Vec4::select(is_better, gain, four(&best, group));
                set_four(&mut best, group, most);
                is_later = BVec4A::TRUE;
            }
        }
        let (mut cuts, mut end) = (Cuts::NONE, self.count - 1);
        while end > 0 {
            cuts.first -= 1;
            (cuts.ends[cuts.first], end) = (self.columns[end], simd::whole(starts[end]));
        }
        cuts
    }
}
