//! The glyphs of one run, given its ink.

use std::ops::Range;
use std::sync::LazyLock;

use glam::{Vec3, Vec4};

use super::relief::Relief;
use crate::render::frame::{COLUMNS, Glyph};
use crate::render::ink::{Blend, Ink, Wash};
use crate::render::lit::alphabet::STEPS;
use crate::render::lit::art::ART;
use crate::render::lit::font::{self, Coverage};
use crate::render::lit::lanes;
use crate::render::lit::samples::Samples;

/// Besides the dot patterns, these may draw an edge.
const EDGE_GLYPHS: &str = " .,:;'`\"^-_=~/\\·▂▆▀▄▌▐▖▗▘▝▙▛▜▟";
/// How much of the bright side of an edge is inked, for each table of glyphs.
const EDGE_STRENGTHS: [f32; 3] = [0.25, 0.49, 0.95];
/// A cell is an edge if its samples want inking this unevenly: a least difference, and a share of the most.
const EDGE_CONTRAST: (f32, f32) = (0.15, 0.5);
/// The same share for a figure, which is to keep its letters.
const FIGURE_EDGE_CONTRAST: f32 = 0.62;
/// Added to a cell's step by its place, so that no contour can be traced through a slow fade.
const DITHER: [[f32; 4]; 2] = [[0.0, 0.8, 0.2, 1.0], [0.9, 0.1, 0.7, 0.3]];

/// For each strength, and each set of bright samples as bits, the glyph most like it.
static EDGES: LazyLock<[[char; 256]; EDGE_STRENGTHS.len()]> = LazyLock::new(|| {
    let is_edge_glyph =
        |glyph: char| EDGE_GLYPHS.chars().any(|edge| edge == glyph) || ('⠁'..='⣿').contains(&glyph);
    let glyphs: Vec<(char, Coverage)> = font::all().filter(|entry| is_edge_glyph(entry.0)).collect();
    EDGE_STRENGTHS.map(|strength| {
        std::array::from_fn(|bits| {
            let wanted = [0, 4].map(|first| {
                lanes::from_bytes([0, 1, 2, 3].map(|bit| (bits >> (first + bit) & 1) as u8)) * strength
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

pub struct Chooser {
    ink: Ink,
    /// From a sample's light to the share of it that must be inked.
    scale: Vec4,
    offset: Vec4,
    contrast: f32,
}

/// Ink and paper mix in the eye more nearly as light does than as their numbers do.
#[inline]
fn light_of(brightness: Vec4) -> Vec4 {
    brightness * lanes::sqrt(brightness)
}

impl Chooser {
    pub fn new(blend: Blend, backdrop: Vec3) -> Self {
        let brightness = lanes::brightness(blend.colour().extend(0.0));
        let paper = match blend.wash {
            Wash::Thin => lanes::brightness(backdrop.extend(0.0)).min(brightness * 0.5),
            _ => lanes::brightness(blend.paper().extend(0.0)),
        };
        let (ink, paper) = (light_of(brightness), light_of(paper));
        let contrast = if blend.wash == Wash::Thick { FIGURE_EDGE_CONTRAST } else { EDGE_CONTRAST.1 };
        Self { ink: blend.into(), scale: (ink - paper).recip(), offset: paper / (ink - paper), contrast }
    }

    /// Sets one run of a row, four cells at a time.
    pub fn set(&self, samples: &Samples, glyphs: &mut [Glyph; COLUMNS], row: usize, run: Range<usize>) {
        let (relief, edges, ramps) = (Relief::of_row(&samples.patches, row), &*EDGES, &ART.alphabets);
        let (patches, alphabets, end) =
            (&samples.patches[row], &samples.alphabets[row], run.end.min(COLUMNS));
        let dither = Vec4::from(std::array::from_fn(|lane| DITHER[row % 2][(run.start + lane) % 4]));
        for first in (run.start..end).step_by(4) {
            let mut halves = [[Vec4::ZERO; 2]; 4];
            for (lane, inked) in halves.iter_mut().enumerate() {
                let column = (first + lane).min(COLUMNS - 1);
                let ([left, right], relief) = (patches[column].brightness, relief.at(column));
                let share = |half: Vec4| lanes::saturate(light_of(half * relief) * self.scale - self.offset);
                // Only figures have halves that differ.
                *inked = if left == right { [share(left); 2] } else { [share(left), share(right)] };
            }
            // From here on, each lane is a cell.
            let least = lanes::fold_each(&halves, Vec4::min);
            let most = lanes::fold_each(&halves, Vec4::max);
            let sums = lanes::fold_each(&halves, |a, b| a + b);
            let steps = lanes::wrap(sums * ((STEPS - 1) as f32 / 8.0) + dither, STEPS as u32 + 1);
            let uneven = (most - least).cmpge(most * self.contrast + EDGE_CONTRAST.0).bitmask();
            for lane in 0..4 {
                let column = first + lane;
                if column >= end {
                    break;
                }
                let mut character = ramps.ramp(alphabets[column]).glyphs[steps[lane] as usize & STEPS];
                if uneven >> lane & 1 == 1 {
                    let ([left, right], middle) =
                        (halves[lane], Vec4::splat(least[lane].midpoint(most[lane])));
                    let bits = left.cmpgt(middle).bitmask() | right.cmpgt(middle).bitmask() << 4;
                    // A nick out of one corner is no edge.
                    if bits.count_ones() < 7 {
                        let strength = usize::from(most[lane] > 0.34) + usize::from(most[lane] > 0.99);
                        character = edges[strength][bits as usize & 255];
                    }
                }
                glyphs[column] = Glyph::new(character, self.ink);
            }
        }
    }
}
