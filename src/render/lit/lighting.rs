//! How bright a point is in this frame, and in what colour.

use glam::{Vec2, Vec3, Vec4};

use super::lightmap::Lightmap;
use super::theme::Theme;
use crate::game::scene::Scene;
use crate::render::Shot;
use crate::render::camera::MAX_DEPTH;
use crate::render::ink::{Tone, rgb};

const EXIT_COLOUR: Vec3 = rgb(0x40ffa0);
const DANGER_COLOUR: Vec3 = rgb(0xff3820);

/// What lights a surface that nothing else does, so that the way is never black.
const AMBIENT: f32 = 0.54;
const LANTERN: f32 = 0.5;
/// The distance at which the lantern is half as bright.
const LANTERN_REACH: f32 = 3.2;
const LAMP_STRENGTH: f32 = 0.95;
/// A lamp tints what it lights this strongly, and wholly colours what it lights this strongly.
const TINT_THRESHOLDS: [f32; 2] = [0.13, 0.36];

/// The colour of the light on a point: the lantern's, or a lamp's by half or wholly. Few steps
/// mean few spans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tint(usize);

impl Tint {
    const COUNT: usize = 9;
}

/// A paint's tone under each tint.
#[derive(Clone, Copy)]
pub struct Tones([Tone; Tint::COUNT]);

impl Tones {
    pub fn under(&self, tint: Tint) -> Tone {
        self.0[tint.0]
    }
}

/// The light that reaches a point, before its surface has a say.
#[derive(Clone, Copy)]
pub struct Glow {
    /// From the lantern and all around.
    pub general: f32,
    /// From the lamps together.
    pub lamps: f32,
    strongest_lamp: usize,
}

impl Glow {
    /// The brightness and tint of a surface that catches these shares of each kind of light.
    pub fn on_surface(self, general_share: f32, lamp_share: f32) -> (f32, Tint) {
        let lamps = self.lamps * lamp_share;
        let steps = TINT_THRESHOLDS.iter().filter(|&&threshold| lamps > threshold).count();
        (
            self.general * general_share + lamps,
            Tint(if steps == 0 { 0 } else { 2 * self.strongest_lamp + steps }),
        )
    }
}

pub struct Lighting<'a> {
    lightmap: &'a Lightmap,
    eye: Vec2,
    ambient: f32,
    lantern: f32,
    lantern_colour: Vec3,
    lamp_colours: [Vec3; 4],
    lamp_strengths: Vec4,
}

impl<'a> Lighting<'a> {
    pub fn new(theme: &Theme, lightmap: &'a Lightmap, scene: &Scene, eye: Vec2, shot: Shot) -> Self {
        let (clock, gain) = (if shot.calm { 0.0 } else { shot.clock(scene) }, 1.0 + shot.extra_light);
        let waver =
            |rate: f32| 1.0 + 0.035 * libm::sinf(clock * rate) + 0.02 * libm::sinf(clock * rate * 2.3);
        Self {
            lightmap,
            eye,
            ambient: AMBIENT * theme.ambience * gain * f32::midpoint(1.0, scene.lantern),
            lantern: LANTERN * gain * scene.lantern,
            lantern_colour: theme.lantern,
            lamp_colours: [theme.torches[0], theme.torches[1], EXIT_COLOUR, DANGER_COLOUR],
            lamp_strengths: Vec4::new(waver(5.0), waver(4.1), waver(1.5), 0.7) * LAMP_STRENGTH * gain,
        }
    }

    pub fn at(&self, point: Vec2) -> Glow {
        let distance_squared = self.eye.distance_squared(point);
        let clearness = (1.0 - distance_squared.sqrt() / (MAX_DEPTH * 1.25)).max(0.0);
        let lantern = self.lantern / (1.0 + distance_squared / (LANTERN_REACH * LANTERN_REACH));
        let lamps = self.lightmap.at(point) * self.lamp_strengths;
        Glow {
            general: self.ambient * clearness + lantern,
            // Lamps carry further through the fog than the walls they stand on.
            lamps: lamps.element_sum() * clearness.sqrt(),
            strongest_lamp: lamps.max_position(),
        }
    }

    pub fn lamp_colour(&self, lamp: usize) -> Vec3 {
        self.lamp_colours[lamp]
    }

    /// `strength` is how far a lamp may change the colour, from 0 to 1.
    pub fn tone(&self, colour: Vec3, tint: Tint, strength: f32) -> Tone {
        let plain = colour * self.lantern_colour;
        let Some(step) = tint.0.checked_sub(1) else { return Tone::of(plain) };
        let lamp = self.lamp_colours[step / 2];
        // Not a plain product: a green lamp on red brick would give mud.
        let pooled = (colour * lamp).lerp(lamp, 0.55);
        Tone::of(plain.lerp(pooled, [0.55, 1.0][step % 2] * strength))
    }

    pub fn tones(&self, colour: Vec3) -> Tones {
        Tones(std::array::from_fn(|tint| self.tone(colour, Tint(tint), 1.0)))
    }
}
