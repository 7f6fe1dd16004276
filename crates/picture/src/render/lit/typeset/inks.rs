//! The ink for one run.

use enum_map::Enum;
use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};

use crate::render::ink::{Blend, LEVELS, Tone, Wash};
use crate::render::lit::alphabet::Alphabet;
use crate::render::lit::art::ART;
use crate::render::lit::samples::Patch;
use crate::render::lit::simd;

/// An ink is kept from the last frame until it is this many steps off, in hue or in brightness.
const TOLERANCE: Vec2 = Vec2::new(1.5, 1.2);
/// The same for going on in the ink of the run before, which saves a span.
const JOINING: Vec2 = Vec2::new(0.95, 1.15);
/// One step of brightness, as a share.
const LEVEL_STEP: f32 = 0.15;
/// The sky is written no dimmer, for the sake of its stars.
const SKY_LEVEL: f32 = 0.785;
/// A long run is judged by about this many of its cells.
const CELLS_JUDGED: usize = 28;
/// An ink whose hue is within the first of the one above it moves this share of the way there, so that
/// no seam runs between the rows.
const BLENDING: (f32, f32) = (0.3, 0.4);
/// A wash would not be missed if it is no brighter than the backdrop by the first, nor off its hue by the second.
const FAINT: (f32, f32) = (0.035, 0.075);
/// A run with more than this share of sky has no wash, which would show there as a box.
const MOST_SKY: f32 = 0.16;

/// The ink that would suit a run best, if there were every ink.
pub struct IdealInk {
    hue: Vec3,
    level: f32,
    wash: Wash,
    /// That of the run, in cells.
    length: usize,
}

impl IdealInk {
    pub fn of(patches: &[Patch], alphabets: &[Alphabet], above: Option<Blend>) -> Self {
        let (mut sum, mut squares, mut washes, ramps) = (Vec4::ZERO, Vec4::ZERO, Vec4::ZERO, &ART.alphabets);
        let length = patches.len().min(alphabets.len());
        let (step, mut skies, mut figures) = (1 + length / CELLS_JUDGED, 0, 0);
        for index in (0..length).step_by(step) {
            let (ramp, Patch { colour, nearness, .. }) = (ramps.ramp(alphabets[index]), patches[index]);
            // A cell counts by how much of it is inked.
            let (wanted, weight) = (colour * ramp.headroom, colour.wwww() / ramp.headroom);
            sum += wanted * weight;
            squares += wanted * wanted * weight;
            washes += Vec4::AXES[ramp.wash.into_usize()] * weight;
            figures += usize::from(ramp.wash == Wash::Thick);
            skies += usize::from(nearness.y == 0.0);
        }
        let (weight, sky) = (simd::total(washes) + 1e-6, (skies * step) as f32 / length as f32);
        let mean = sum / weight + 1e-3;
        let spread = simd::brightness(simd::sqrt((squares / weight - mean * mean).max(Vec4::ZERO))).x
            / simd::brightness(mean).x;
        let wash = match Wash::from_usize(washes.xyz().max_position()) {
            // It would show round the figures as a box.
            Wash::Thick if 2 * figures * step < length => Wash::Thin,
            Wash::Usual if sky > MOST_SKY => Wash::Thin,
            wash => wash,
        };
        let strongest = mean.xyz().max_element();
        let (mut hue, mut level) = (mean.xyz() / strongest, strongest * (1.0 + spread));
        if let Some(above) = above.filter(|above| above.wash == wash && wash != Wash::Thick)
            && above.tone.colour().abs_diff_eq(hue, BLENDING.0)
        {
            hue = hue.lerp(above.tone.colour(), BLENDING.1);
            level += (LEVELS[usize::from(above.level)] - level).max(0.0) * BLENDING.1;
        }
        let dimmest = if sky > 0.7 { SKY_LEVEL } else { LEVELS[0] };
        Self { hue: hue / hue.max_element(), level: level.max(dimmest).min(1.0), wash, length }
    }

    /// The nearest ink, or as much of the last frame's as is near enough. `grip` is from 0 to 1.
    pub fn ink(&self, kept: Option<Blend>, grip: f32, backdrop: Option<Vec3>) -> Blend {
        let tolerance = 0.5 + (TOLERANCE - 0.5) * grip;
        let nearest = LEVELS.partition_point(|&other| other * (1.0 + LEVEL_STEP / 2.0) < self.level) as u8;
        let [tone, level] =
            [0, 1].map(|axis| kept.filter(|&kept| self.steps_to(kept)[axis] < tolerance[axis]));
        let blend = Blend {
            tone: tone.map_or_else(|| Tone::of(self.hue), |kept| kept.tone),
            level: level.map_or(nearest, |kept| kept.level),
            wash: self.wash,
        };
        let wash = match backdrop {
            // What is below a layer must not show through it.
            None if self.wash == Wash::Thin => Wash::Usual,
            Some(backdrop) if is_faint(blend.paper() - backdrop) => Wash::Thin,
            _ => self.wash,
        };
        Blend { wash, ..blend }
    }

    /// Whether `other` would do in place of `own`. A short run, or one with no wash, hides more.
    pub fn puts_up_with(&self, own: Blend, other: Blend, leeway: f32) -> bool {
        let hidden = 1.0 + 14.0 / (self.length + 8) as f32 + if own.wash == Wash::Thin { 0.8 } else { 0.0 };
        own.wash == other.wash && self.steps_to(other).cmplt(JOINING * hidden * leeway).all()
    }

    /// In hue, and in brightness.
    fn steps_to(&self, other: Blend) -> Vec2 {
        Vec2::new(
            range_of(other.tone.colour() - self.hue) / Tone::STEP,
            (LEVELS[usize::from(other.level)] / self.level - 1.0).abs() / LEVEL_STEP,
        )
    }
}

fn range_of(channels: Vec3) -> f32 {
    channels.max_element() - channels.min_element()
}

fn is_faint(excess: Vec3) -> bool {
    excess.max_element() < FAINT.0 && range_of(excess) < FAINT.1
}
