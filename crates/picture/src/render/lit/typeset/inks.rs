//! The ink for one run.

use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};

use crate::render::frame::COLUMNS;
use crate::render::ink::{Blend, LEVELS, Tone, Wash};
use crate::render::lit::owner::Owner;
use crate::render::lit::samples::Patch;
use crate::render::lit::simd;

/// An ink is kept from the last frame until it is this many steps off, in hue or in brightness.
const TOLERANCE: Vec2 = Vec2::new(1.5, 1.2);
/// The same for taking the ink of the same plane in the row above, so that a plane has no stripes.
const MATCHING: Vec2 = Vec2::new(1.3, 0.8);
/// The same for going on in the ink of the run before, which saves a span.
const JOINING: Vec2 = Vec2::new(0.95, 0.6);
/// One step of brightness, as a share.
const LEVEL_STEP: f32 = 0.15;
/// The sky is written no dimmer, for the sake of its stars.
const SKY_LEVEL: f32 = 0.785;
/// A long run is judged by about this many of its cells.
const CELLS_JUDGED: usize = 28;
/// A prop that needs a brighter ink than this is a light, and is written as a figure is.
const BRIGHTEST_PLANE: f32 = 0.85;
/// A wash would not be missed if it is no brighter than the backdrop by the first, nor off its hue by the second.
const FAINT: (f32, f32) = (0.01, 0.05);
/// A run with more than this share of sky has no wash, which would show there as a box.
const MOST_SKY: f32 = 0.3;
/// A prop gives its colour only to a run that it has this share of. Elsewhere it would smear over the wall.
const LEAST_PROP: f32 = 0.6;

/// The ink that would suit a run best, if there were every ink.
pub struct IdealInk {
    hue: Vec3,
    level: f32,
    wash: Wash,
    /// That of the run, in cells.
    length: usize,
}

impl IdealInk {
    /// `backdrop` is what shows where there is no wash.
    pub fn of(patches: &[Patch], owners: &[Owner], backdrop: Vec3) -> Self {
        let length = patches.len().min(owners.len());
        // For all but props, and then for them: the sums of the colours, of their squares, and of the cells.
        let (mut sums, mut skies) = ([[Vec4::ZERO; 3]; 2], 0.0);
        for index in (0..length).step_by(1 + length / CELLS_JUDGED) {
            let colour = patches[index].colour;
            let [sum, squares, counts] = &mut sums[usize::from(matches!(owners[index], Owner::Prop(_)))];
            let (colour, weight) = (colour.with_w(1.0), colour.wwww());
            (*sum, *squares, *counts) =
                (*sum + colour * weight, *squares + colour * colour * weight, *counts + 1.0);
            skies += f32::from(owners[index] == Owner::Sky);
        }
        let cells = sums[0][2].x + sums[1][2].x;
        let is_prop = sums[1][2].x >= LEAST_PROP * cells;
        let [sum, squares, _] = sums[usize::from(is_prop)];
        let mean = sum / (sum.w + 1e-6) + 1e-3;
        let strongest = mean.xyz().max_element();
        let wash = match owners[0] {
            Owner::Outline | Owner::Remains | Owner::Void => Wash::Clear,
            owner if owner.is_isolated() => Wash::Solid,
            _ if skies > MOST_SKY * cells => Wash::Clear,
            Owner::Picture(_) => Wash::Solid,
            _ if is_prop && strongest / Wash::Plane.fill() > BRIGHTEST_PLANE => Wash::Solid,
            _ if is_faint(mean.xyz() * (Wash::Plane.share() / Wash::Plane.fill()) - backdrop) => Wash::Clear,
            _ => Wash::Plane,
        };
        // A figure's highlights need room above its mean.
        let spread = if wash == Wash::Solid {
            let variance = (squares / (sum.w + 1e-6) - mean * mean).max(Vec4::ZERO);
            simd::brightness(simd::sqrt(variance)).x / simd::brightness(mean).x
        } else {
            0.0
        };
        let levels = wash.levels();
        let dimmest = if skies > 0.7 * cells || owners[0] == Owner::Void { SKY_LEVEL } else { levels[0] };
        let level = (strongest * (1.0 + spread) / wash.fill()).clamp(dimmest, levels[LEVELS - 1]);
        Self { hue: mean.xyz() / strongest, level, wash, length }
    }

    /// The nearest ink, or as much as is near enough of the last frame's or the one `above`. `grip` is from 0 to 1.
    pub fn ink(&self, kept: Option<Blend>, grip: f32, above: Option<Blend>) -> Blend {
        // A long run is a mean of many things, and would differ from row to row as stripes.
        let matching = MATCHING * (1.0 + (self.length as f32 / COLUMNS as f32));
        let (above, kept) = ((above, matching), (kept, 0.5 + (TOLERANCE - 0.5) * grip));
        // In a slow view, a change in one row must not run down the whole plane.
        let rivals = if grip < 1.0 { [above, kept] } else { [kept, above] };
        let [tone, level] = [0, 1].map(|axis| {
            rivals.into_iter().find_map(|(rival, tolerance)| {
                rival.filter(|&rival| rival.wash == self.wash && self.steps_to(rival)[axis] < tolerance[axis])
            })
        });
        let nearest =
            self.wash.levels().partition_point(|&other| other * (1.0 + LEVEL_STEP / 2.0) < self.level);
        Blend {
            tone: tone.map_or_else(|| Tone::of(self.hue), |rival| rival.tone),
            level: level.map_or(nearest as u8, |rival| rival.level),
            wash: self.wash,
        }
    }

    /// Whether `other` would do in place of `own`. A short run, or one with no wash, hides more.
    pub fn puts_up_with(&self, own: Blend, other: Blend, leeway: f32) -> bool {
        let hidden = 1.0 + 8.0 / (self.length + 8) as f32 + if own.wash == Wash::Clear { 1.5 } else { 0.0 };
        own.wash == other.wash && self.steps_to(other).cmplt(JOINING * hidden * leeway).all()
    }

    /// In hue, and in brightness.
    fn steps_to(&self, other: Blend) -> Vec2 {
        Vec2::new(
            range_of(other.tone.colour() - self.hue) / Tone::STEP,
            (other.brightness() / self.level - 1.0).abs() / LEVEL_STEP,
        )
    }
}

fn range_of(channels: Vec3) -> f32 {
    channels.max_element() - channels.min_element()
}

fn is_faint(excess: Vec3) -> bool {
    excess.max_element() < FAINT.0 && range_of(excess) < FAINT.1
}
