//! The glyph for one cell, given its run's ink.

use std::sync::LazyLock;

use glam::{Vec4, Vec4Swizzles};

use crate::render::ink::{Blend, Wash};
use crate::render::lit::alphabet::{Ramp, STEPS};
use crate::render::lit::font::{self, Coverage};
use crate::render::lit::lanes;

/// Besides the dot patterns, these may draw an edge.
const EDGE_GLYPHS: &str = " .,:;'`\"^-_=~/\\·▀▄▌▐▖▗▘▝▙▛▜▟";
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
    let is_edge_glyph = |glyph: char| EDGE_GLYPHS.contains(glyph) || ('⠁'..='⣿').contains(&glyph);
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
    edges: &'static [[char; 256]; EDGE_STRENGTHS.len()],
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
    pub fn new(blend: Blend) -> Self {
        let brightness = lanes::brightness(blend.colour().extend(0.0));
        let (ink, paper) = (light_of(brightness), light_of(brightness * blend.wash.share()));
        let contrast = if blend.wash == Wash::Thick { FIGURE_EDGE_CONTRAST } else { EDGE_CONTRAST.1 };
        Self { edges: &EDGES, scale: (ink - paper).recip(), offset: paper / (ink - paper), contrast }
    }

    #[inline]
    pub fn glyph(&self, [left, right]: [Vec4; 2], ramp: &Ramp, column: usize, row: usize) -> char {
        let inked = |half: Vec4| lanes::saturate(light_of(half) * self.scale - self.offset);
        let (left, right) = (inked(left), inked(right));
        let (least, most) = (left.min(right), left.max(right));
        let (least, most) = (least.min(least.yxwz()), most.max(most.yxwz()));
        let (least, most) = (least.min(least.zwxy()), most.max(most.zwxy()));
        if most.x - least.x >= EDGE_CONTRAST.0 + self.contrast * most.x {
            let middle = (least + most) * 0.5;
            let bits = left.cmpgt(middle).bitmask() | right.cmpgt(middle).bitmask() << 4;
            // A nick out of one corner is no edge.
            if bits.count_ones() < 7 {
                return self.edges[usize::from(most.x > 0.34) + usize::from(most.x > 0.99)]
                    [bits as usize & 255];
            }
        }
        let step = lanes::total(left + right) * ((STEPS - 1) as f32 / 8.0) + DITHER[row % 2][column % 4];
        ramp.glyphs[lanes::wrap(step, STEPS as u32 + 1)[0] as usize & STEPS]
    }
}
