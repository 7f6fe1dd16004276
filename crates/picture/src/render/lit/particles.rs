//! Sparks, blasts, and the letters that a creature bursts into. Each one's flight follows from its
//! number and its age.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::art::ART;
use super::samples::{Samples, Stamp};
use super::view::View;
use crate::game::effect::{EFFECT_TICKS, Effect, EffectKind};
use crate::render::ink::rgb;
use crate::world::noise::noise;

/// Nearer than this, a particle would streak across the whole view.
const NEAREST: f32 = 0.25;

struct Burst {
    count: u32,
    /// The width and the height of the body that they start all over, and its middle's height, in cells.
    body: Vec3,
    /// Cells that the fastest flies, and that each falls.
    spread: f32,
    fall: f32,
    /// From young to old. A name is spelt instead, a letter to each.
    glyphs: &'static str,
    colour: Vec3,
}

fn burst(kind: EffectKind) -> Burst {
    let body = Vec3::new(0.0, 0.0, 0.55);
    let (count, spread, fall, glyphs, colour) = match kind {
        EffectKind::Impact => (22, 0.45, 0.35, "#*+.", 0xff4545),
        EffectKind::Deflection => (22, 0.6, 0.15, "X×+·", 0x3df2ff),
        EffectKind::Blast => (260, 2.4, 0.0, "█▓@#*:", 0xffa040),
        EffectKind::Glitter => (14, 0.35, -0.5, "*++·", 0xffd23f),
        EffectKind::Death(kind) => {
            let figure = ART.figure(kind.name());
            let (pose, colour) = (&figure.poses()[0], figure.paints()[1].colour());
            let body = pose.size().extend(pose.corner.y - pose.size().y / 2.0);
            let count = 60 + (body.x * body.y * 260.0) as u32;
            return Burst {
                count,
                body,
                spread: 0.8,
                fall: 0.9,
                glyphs: kind.name(),
                colour: colour / colour.max_element(),
            };
        }
    };
    Burst { count, body, spread, fall, glyphs, colour: rgb(colour) }
}

pub fn draw(samples: &mut Samples, view: &View) {
    for effect in &view.scene.effects {
        if let Some(age) = view.shot.progress(view.scene, Some(effect.raised_at), EFFECT_TICKS) {
            scatter(samples, view, effect, age);
        }
    }
}

fn scatter(samples: &mut Samples, view: &View, effect: &Effect, age: f32) {
    let Burst { count, body, spread, fall, glyphs, colour } = burst(effect.kind);
    let (flown, floor) = (spread * age * (2.0 - age), view.scene.level.floor_at(effect.position));
    let seed = (effect.position * 64.0).as_ivec2() + effect.raised_at as i32;
    for number in 0..count {
        let [turn, radius, vigour, climb] = [0, 1, 2, 3].map(|purpose| noise(seed, 4 * number + purpose));
        let start = Vec2::from_angle(turn * TAU) * radius.sqrt() * body.truncate() * 0.45;
        let across = view.camera.facing.perp();
        let offset = across * start.x + across.rotate(Vec2::from_angle(turn * TAU)) * flown * vigour.sqrt();
        let height = (body.z + start.y + (climb - 0.4) * flown.min(0.6) * 1.6 - fall * age * age).max(0.03);
        let (place, depth) = view.camera.project((effect.position + offset).extend(floor + height));
        let glyph = match effect.kind {
            // They go out one by one.
            EffectKind::Death(_) if age > 0.55 + 0.45 * climb => continue,
            EffectKind::Death(_) => {
                glyphs.chars().nth(number as usize % glyphs.len()).map(|letter| letter.to_ascii_uppercase())
            }
            _ => glyphs.chars().nth((age * glyphs.chars().count() as f32) as usize),
        };
        if let Some(glyph) = glyph.filter(|_| depth > NEAREST) {
            samples.stamp(place.floor().as_ivec2(), depth.recip(), Stamp { glyph, colour, weight: 9.0 });
        }
    }
}
