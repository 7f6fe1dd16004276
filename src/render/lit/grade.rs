//! Turns lit surfaces into coloured glyphs.
//!
//! A colour change costs the browser a span, and a glyph change costs nothing. So light is
//! rounded up to one of a few bands of ink, and the glyph gives back the difference: the dimmer
//! the cell within its band, the thinner its glyph.

use glam::{Vec3, Vec4};

use super::brush::{self, Brush};
use crate::render::frame::Glyph;
use crate::render::ink::{BANDS, Ink, Tone, WASH};

const LIGHT_STEPS: usize = 128;

/// One cell of a surface.
#[derive(Clone, Copy)]
pub struct Patch<'a> {
    /// The coverage of each quarter of the cell, from the top, in full light.
    pub slices: Vec4,
    /// From 0 to 1.
    pub light: f32,
    pub tone: Tone,
    pub brush: &'a Brush,
}

/// The inks of one theme.
pub struct Grade {
    inks: Vec<[Ink; BANDS.len()]>,
    /// For each step of light, its band, and the share of that band's brightness it reaches.
    bands: [(u8, f32); LIGHT_STEPS + 1],
}

impl Grade {
    /// Colours shift toward `shadow` as they dim, as a painter's do: the dimmest by `pull`.
    pub fn new(shadow: Vec3, pull: f32) -> Self {
        let inks = Tone::all().map(|tone| {
            std::array::from_fn(|band| {
                let dimness = 1.0 - band as f32 / (BANDS.len() - 1) as f32;
                Ink::lit(Tone::of(tone.colour().lerp(shadow, dimness * pull)), band)
            })
        });
        let bands = std::array::from_fn(|step| {
            let light = step as f32 / LIGHT_STEPS as f32;
            let band = BANDS.partition_point(|&brightness| brightness < light);
            (band as u8, light / BANDS[band])
        });
        Self { inks: inks.collect(), bands }
    }

    /// The ink for this much light, and the share of its brightness that the light reaches.
    pub fn ink(&self, tone: Tone, light: f32) -> (Ink, f32) {
        let (band, share) =
            self.bands[(((light * LIGHT_STEPS as f32) as i32).max(0) as usize).min(LIGHT_STEPS)];
        (self.inks[tone.index()][usize::from(band)], share)
    }

    #[inline]
    pub fn mark(&self, patch: Patch) -> Glyph {
        let (ink, share) = self.ink(patch.tone, patch.light);
        // The wash is brighter than it should be too, and the glyph makes up for that as well.
        let slices = patch.slices * share - (1.0 - share) * (WASH / (1.0 - WASH));
        Glyph::new(patch.brush.glyph(slices.max(Vec4::ZERO)), ink)
    }

    /// A cell of a wall that runs from `top` to `bottom`, in rows from the top of the cell.
    pub fn mark_between(&self, patch: Patch, top: f32, bottom: f32) -> Glyph {
        let mark = self.mark(patch);
        brush::rim(top, bottom)
            .map_or(mark, |glyph| Glyph::new(glyph, self.ink(patch.tone, patch.light).0.bare()))
    }
}
