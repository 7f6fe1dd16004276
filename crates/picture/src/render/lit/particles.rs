//! Sparks, blasts, and the letters that a creature bursts into and leaves behind. Each one's flight
//! follows from its number and its age.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::art::ART;
use super::owner::Owner;
use super::samples::{Samples, Stamp};
use super::view::View;
use crate::game::effect::{EFFECT_TICKS, Effect, EffectKind};
use crate::game::spells::Spell;
use crate::render::ink::rgb;
use crate::world::grid::cell_at;
use crate::world::noise::noise;

/// Nearer than this, a particle would streak across the whole view.
const NEAREST: f32 = 0.25;
/// Cells. Remains that are further off are lost in the floor's own letters.
const REMAINS_RANGE: f32 = 7.0;
/// How many of a creature's letters stay, and the share of its colour that they keep.
const LEFT_BEHIND: (u32, f32) = (24, 0.75);
/// Cells that a gust goes.
const GUST_REACH: f32 = 4.5;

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
    let (count, height, spread, fall, glyphs, colour) = match kind {
        EffectKind::Impact => (22, 0.55, 0.45, 0.35, "#*+.", 0xff4545),
        EffectKind::Deflection => (22, 0.55, 0.6, 0.15, "X×+·", 0x3df2ff),
        EffectKind::Blast => (260, 0.55, 2.4, 0.0, "█▓@#*:", 0xffa040),
        EffectKind::Glitter => (14, 0.55, 0.35, -0.5, "*++·", 0xffd23f),
        EffectKind::Quake => (500, 0.1, 3.0, 0.3, "▓▒#%:.", 0xf0d8a8),
        EffectKind::Debris => (90, 0.3, 0.8, 0.4, "█▓▒#%:", 0xf0d8a8),
        EffectKind::Flare => (110, 0.3, 0.9, -0.9, "█▓@#*:", 0xffb060),
        EffectKind::Frost => (140, 0.55, 1.5, 0.4, "▲*×+·", Spell::Frost.colour()),
        EffectKind::Gust => (260, 0.55, 1.8, 0.0, "≈≈~-", Spell::Gust.colour()),
        EffectKind::Wound(creature) | EffectKind::Death(creature) => {
            let figure = ART.figure(creature.name());
            let (pose, colour) = (&figure.poses()[0], figure.paints()[1].colour());
            let body = pose.size().extend(pose.corner.y - pose.size().y / 2.0);
            let count = 60 + (body.x * body.y * 260.0) as u32;
            return Burst {
                count: if kind == EffectKind::Death(creature) { count } else { 16 },
                body,
                spread: 0.8,
                fall: 0.9,
                glyphs: creature.name(),
                colour: colour / colour.max_element(),
            };
        }
    };
    Burst { count, body: Vec3::Z * height, spread, fall, glyphs, colour: rgb(colour) }
}

pub fn draw(samples: &mut Samples, view: &View) {
    for remains in &view.scene.remains {
        if remains.position.distance(view.camera.eye.truncate()) < REMAINS_RANGE {
            let age = view.params.progress(view.scene, Some(remains.raised_at), EFFECT_TICKS);
            scatter(samples, view, remains, age.unwrap_or(1.0), true);
        }
    }
    for effect in &view.scene.effects {
        if let Some(age) = view.params.progress(view.scene, Some(effect.raised_at), EFFECT_TICKS) {
            scatter(samples, view, effect, age, false);
        }
    }
}

/// A burst that `settles` comes down to the floor, and does not go out.
fn scatter(samples: &mut Samples, view: &View, effect: &Effect, age: f32, settles: bool) {
    let Burst { count, body, spread, fall, glyphs, colour } = burst(effect.kind);
    let flown = age * (2.0 - age) * if settles { 0.6 } else { 1.0 };
    let seed = (effect.position * 64.0).as_ivec2() + effect.raised_at as i32;
    let (across, mut centre) = (view.camera.facing.perp(), effect.position);
    if effect.kind == EffectKind::Gust {
        centre += view.camera.facing * (0.6 + GUST_REACH * flown);
    }
    for number in 0..if settles { LEFT_BEHIND.0 } else { count } {
        let [turn, radius, vigour, climb] = [0, 1, 2, 3].map(|purpose| noise(seed, 4 * number + purpose));
        // Only the part of a ring that is ahead would be seen.
        let is_ring = effect.kind == EffectKind::Quake;
        let spoke = Vec2::from_angle(if is_ring { turn * 2.0 - 1.0 } else { turn * TAU });
        let start = spoke * radius.sqrt() * body.truncate() * 0.45;
        let haste = if is_ring { 0.8 + 0.2 * vigour } else { vigour.sqrt() };
        let heading = if is_ring { view.camera.facing.rotate(spoke) } else { spoke };
        let mut point =
            (centre + across * start.x * (1.0 - age) + heading * spread * flown * haste).extend(effect.z);
        point.z +=
            (body.z + start.y + (climb - 0.4) * (spread * flown).min(0.6) * 1.6 - fall * age * age).max(0.03);
        if effect.kind == EffectKind::Blast {
            // A dome, and not a slab.
            point.z += climb * (1.0 - vigour).sqrt() * spread * flown * 0.7;
        }
        let mut stamp = Stamp { glyph: ' ', colour, weight: 9.0, owner: Owner::Prop(u16::MAX) };
        if settles {
            let terrain = view.scene.level.terrain[cell_at(point.truncate())];
            if terrain.ground.is_deadly() {
                continue;
            }
            point.z += (terrain.floor.cells() + 0.06 - point.z) * age * age;
            (stamp.colour, stamp.weight) = (colour * LEFT_BEHIND.1, 3.0);
        }
        let glyph = match effect.kind {
            // They go out one by one.
            EffectKind::Death(_) | EffectKind::Wound(_) if !settles && age > 0.55 + 0.45 * climb => continue,
            EffectKind::Death(_) | EffectKind::Wound(_) => {
                glyphs.chars().nth(number as usize % glyphs.len()).map(|letter| letter.to_ascii_uppercase())
            }
            _ => glyphs.chars().nth((age * glyphs.chars().count() as f32) as usize),
        };
        let (place, depth) = view.camera.project(point);
        if let Some(glyph) = glyph.filter(|_| depth > NEAREST) {
            samples.stamp(place.floor().as_ivec2(), depth.recip(), Stamp { glyph, ..stamp });
        }
    }
}
