//! The ink for one run.

use enum_map::Enum;
use glam::{Vec2, Vec4, Vec4Swizzles};

use crate::render::ink::{Blend, LEVELS, Tone, Wash};
use crate::render::lit::alphabet::Alphabet;
use crate::render::lit::art::ART;
use crate::render::lit::lanes;
use crate::render::lit::samples::Patch;
use crate::world::limit::limit;

/// An ink is kept from the last frame until it is this many steps off, in hue or in brightness.
const TOLERANCE: Vec2 = Vec2::new(1.3, 1.1);
/// One step of brightness, as a share.
const LEVEL_STEP: f32 = 0.15;
/// The sky is written no dimmer, and so on one paper: a step in that would show as a box.
const SKY_LEVEL: f32 = 0.785;

pub fn choose(patches: &[Patch], alphabets: &[Alphabet], kept: Option<Blend>, grip: f32) -> Blend {
    let (mut sum, mut squares, mut washes, ramps) = (Vec4::ZERO, Vec4::ZERO, Vec4::ZERO, &ART.alphabets);
    for (patch, &alphabet) in patches.iter().zip(alphabets) {
        let (ramp, weight) = (ramps.ramp(alphabet), patch.colour.wwww());
        let wanted = patch.colour * ramp.headroom;
        sum += wanted * weight;
        squares += wanted * wanted * weight;
        washes += Vec4::AXES[ramp.wash.into_usize()] * weight;
    }
    let weight = lanes::total(washes) + 1e-6;
    let mean = sum / weight + 1e-3;
    let spread = lanes::brightness(lanes::sqrt((squares / weight - mean * mean).max(Vec4::ZERO))).x
        / lanes::brightness(mean).x;
    let wash = Wash::from_usize(washes.xyz().max_position());
    let dimmest = if wash == Wash::Thin { SKY_LEVEL } else { LEVELS[0] };
    let (colour, strongest) = (mean.xyz(), mean.xyz().max_element());
    let (hue, level) = (colour / strongest, limit(strongest * (1.0 + spread), dimmest, 1.0));

    let nearest = LEVELS.partition_point(|&other| other * (1.0 + LEVEL_STEP / 2.0) < level) as u8;
    let tolerance = 0.5 + (TOLERANCE - 0.5) * grip;
    let is_near_hue =
        |kept: &Blend| (kept.tone.colour() - hue).abs().max_element() < tolerance.x * Tone::STEP;
    let is_near_level =
        |kept: &Blend| (LEVELS[usize::from(kept.level)] / level - 1.0).abs() < tolerance.y * LEVEL_STEP;
    Blend {
        tone: kept.filter(is_near_hue).map_or_else(|| Tone::of(hue), |kept| kept.tone),
        level: kept.filter(is_near_level).map_or(nearest, |kept| kept.level),
        wash,
    }
}
