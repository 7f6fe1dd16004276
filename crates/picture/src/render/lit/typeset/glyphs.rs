//! The glyphs of one row, given its inks.

use std::ops::Range;
use std::sync::LazyLock;

use glam::{BVec4A, Vec3, Vec4};

use super::sharpen::Sharpener;
use crate::render::frame::{COLUMNS, Glyph};
use crate::render::ink::{Blend, Ink, Wash};
use crate::render::lit::alphabet::STEPS;
use crate::render::lit::font::{self, Coverage};
use crate::render::lit::samples::Samples;
use crate::render::lit::simd;

/// Besides the dot patterns, these may draw an edge.
const EDGE_GLYPHS: &str = " .,:;'`\"^-_=~/\\·▂▆▀▄▌▐▖▗▘▝▙▛▜▟";
/// How much of the bright side of an edge is inked, for each table of glyphs.
const EDGE_STRENGTHS: [f32; 3] = [0.25, 0.49, 0.95];
/// A cell is an edge if its samples want inking this unevenly: a least difference, and a share of the most.
const EDGE_CONTRAST: (f32, f32) = (0.15, 0.5);
/// The same share for a figure, which is to keep its letters.
const FIGURE_EDGE_CONTRAST: f32 = 0.62;
/// On a plane: the share of its mean brightness that gets no glyph, and how much of a cell is inked at the mean.
const GRAIN: (f32, f32) = (0.5, 0.17);
/// On a figure: the share of its ink's brightness that gets no glyph.
const SOLID_BLANK: f32 = 0.26;
/// Added to a cell's step by its place, so that no contour can be traced through a slow fade.
const DITHER: [Vec4; 2] = [Vec4::new(0.0, 0.8, 0.2, 1.0), Vec4::new(0.9, 0.1, 0.7, 0.3)];

/// For each strength, and each set of bright samples as bits, the glyph most like it.
static EDGES: LazyLock<[[char; 256]; EDGE_STRENGTHS.len()]> = LazyLock::new(|| {
    let is_edge_glyph = |glyph: char| EDGE_GLYPHS.contains(glyph) || ('⠁'..='⣿').contains(&glyph);
    let glyphs: Vec<(char, Coverage)> = font::all().filter(|entry| is_edge_glyph(entry.0)).collect();
    EDGE_STRENGTHS.map(|strength| {
        std::array::from_fn(|bits| {
            let wanted = [0, 4].map(|first| {
                simd::from_bytes([0, 1, 2, 3].map(|bit| (bits >> (first + bit) & 1) as u8)) * strength
            });
            let error = |Coverage([left, right]): Coverage| {
                let (left, right) = (left - wanted[0], right - wanted[1]);
                left.length_squared() + right.length_squared() + 0.3 * (left + right).element_sum().powi(2)
            };
            let errors = glyphs.iter().map(|&(glyph, coverage)| (glyph, error(coverage)));
            errors.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(' ', |(glyph, _)| glyph)
        })
    })
});

/// Values for each column, which are read four at a time.
type ByColumn = [f32; COLUMNS];

/// It is told the inks of a row's runs, and then sets them all at once.
pub struct GlyphChooser {
    inks: [Ink; COLUMNS],
    /// From a sample's light to the share of it that must be inked.
    scales: ByColumn,
    offsets: ByColumn,
    contrasts: ByColumn,
}

impl Default for GlyphChooser {
    fn default() -> Self {
        let zeros = [0.0; COLUMNS];
        Self { inks: [Ink::CLEAR; COLUMNS], scales: zeros, offsets: zeros, contrasts: zeros }
    }
}

/// Ink and paper mix in the eye more nearly as light does than as their numbers do.
#[inline]
fn light_of(brightness: Vec4) -> Vec4 {
    brightness * simd::sqrt(brightness)
}

impl GlyphChooser {
    pub fn ink(&mut self, run: Range<usize>, blend: Blend, backdrop: Vec3) {
        let brightness = simd::brightness(blend.colour().extend(0.0));
        // The brightness that gets no glyph, a greater one, and the share of a cell that is inked for that.
        let (blank, full, coverage) = match blend.wash {
            Wash::Clear => (simd::brightness(backdrop.extend(0.0)).min(brightness * 0.2), brightness, 1.0),
            // Its paper is too near its ink for glyphs to give back its light, so they show only its grain.
            Wash::Plane => {
                (brightness * Wash::Plane.fill() * GRAIN.0, brightness * Wash::Plane.fill(), GRAIN.1)
            }
            Wash::Solid => (brightness * SOLID_BLANK, brightness, 1.0),
        };
        let (blank, scale) = (light_of(blank).x, coverage / (light_of(full).x - light_of(blank).x));
        let contrast = if blend.wash == Wash::Solid { FIGURE_EDGE_CONTRAST } else { EDGE_CONTRAST.1 };
        let values = (blend.into(), scale, blank * scale, contrast);
        for column in run.start..run.end.min(COLUMNS) {
            (self.inks[column], self.scales[column], self.offsets[column], self.contrasts[column]) = values;
        }
    }

    /// Sets these columns of a row. Each step is a loop of its own, short enough for a processor to
    /// overlap its turns.
    pub fn set(&self, samples: &Samples, glyphs: &mut [Glyph; COLUMNS], row: usize, columns: Range<usize>) {
        let groups = columns.start / 4..columns.end.div_ceil(4).min(COLUMNS / 4);
        let (sharpener, mut lights) = (Sharpener::of_row(&samples.patches, row), [[Vec4::ZERO; 2]; COLUMNS]);
        let widened = 4 * groups.start..4 * groups.end;
        for (halves, column) in lights[widened.clone()].iter_mut().zip(widened) {
            let ([left, right], sharpener) = (samples.patches[row][column].brightness, sharpener.at(column));
            *halves = [light_of(left * sharpener), light_of(right * sharpener)];
        }

        // From here on, each lane is a cell.
        let (mut steps, mut shapes) = ([[0; 4]; COLUMNS / 4], [[0; 4]; COLUMNS / 4]);
        for group in groups {
            let four = |values: &ByColumn| simd::four(values, group);
            let (scale, offset) = (four(&self.scales), four(&self.offsets));
            let share = |light: Vec4| simd::saturate(light * scale - offset);
            let cells = &lights.as_chunks::<4>().0[group];
            let half = |half: usize| {
                let [a, b, c, d] = simd::transpose([0, 1, 2, 3].map(|cell| cells[cell][half]));
                [share(a), share(b), share(c), share(d)]
            };
            let inked = [half(0), half(1)];
            let sum = simd::fold(inked, |a, b| a + b);
            steps[group] = simd::wrap(sum * ((STEPS - 1) as f32 / 8.0) + DITHER[row % 2], STEPS as u32 + 1);
            shapes[group] = edge_shapes(inked, four(&self.contrasts));
        }

        let (edges, ramps) = (EDGES.as_flattened(), &*samples.ramps);
        for (glyph, column) in glyphs[columns.clone()].iter_mut().zip(columns) {
            let character = match shapes.as_flattened()[column] as usize {
                0 => {
                    ramps.ramp(samples.alphabets[row][column]).glyphs
                        [steps.as_flattened()[column] as usize & STEPS]
                }
                shape => edges[shape],
            };
            *glyph = Glyph::new(character, self.inks[column]);
        }
    }
}

/// For each of four cells, its place in [`EDGES`], or 0 if it is no edge.
#[inline]
fn edge_shapes(inked: [[Vec4; 4]; 2], contrast: Vec4) -> [u32; 4] {
    let (least, most) = (simd::fold(inked, Vec4::min), simd::fold(inked, Vec4::max));
    let is_uneven = (most - least).cmpge(most * contrast + EDGE_CONTRAST.0);
    if !is_uneven.any() {
        return [0; 4];
    }
    let flag = |is: BVec4A| Vec4::select(is, Vec4::ONE, Vec4::ZERO);
    let (mut bits, mut count, middle) = (Vec4::ZERO, Vec4::ZERO, (least + most) * 0.5);
    for sample in inked.as_flattened().iter().rev() {
        let is_bright = flag(sample.cmpgt(middle));
        (bits, count) = (bits + bits + is_bright, count + is_bright);
    }
    let strength = flag(most.cmpgt(Vec4::splat(0.34))) + flag(most.cmpgt(Vec4::splat(0.99)));
    // A nick out of one corner is no edge.
    let is_edge = is_uneven & count.cmplt(Vec4::splat(7.0));
    simd::wrap(flag(is_edge) * (strength * 256.0 + bits) + 0.5, 1024)
}
