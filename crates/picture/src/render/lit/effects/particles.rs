//! Sparks, blasts and dust. Each particle's flight follows from its number and its age.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Anchor, Pen};
use crate::game::effect::{Effect, EffectKind};
use crate::game::spells::Spell;
use crate::render::ink::{Ink, rgb};
use crate::render::lit::view::View;
use crate::world::noise::noise;

/// Nearer than this, a particle would streak across the whole view.
const NEAREST: f32 = 0.25;
/// Cells that a gust goes.
const GUST_REACH: f32 = 4.5;

struct Burst {
    count: u32,
    /// In cells: where it starts above the ground, how far the fastest flies, and how far each falls.
    height: f32,
    spread: f32,
    fall: f32,
    /// From young to old.
    glyphs: &'static str,
    ink: Ink,
}

fn burst(kind: EffectKind) -> Option<Burst> {
    let ink = |colour| Pen::ink_of(rgb(colour));
    let (count, height, spread, fall, glyphs, ink) = match kind {
        EffectKind::Impact => (30, 0.55, 0.45, 0.35, "█#*+.", Ink::RED),
        EffectKind::Deflection => (40, 0.55, 0.6, 0.15, "█X×+·", Ink::CYAN),
        EffectKind::Blast => (260, 0.55, 2.4, 0.0, "█▓@#*:", Ink::ORANGE),
        EffectKind::Glitter => (14, 0.55, 0.35, -0.5, "*++·", Ink::YELLOW),
        EffectKind::Quake => (500, 0.1, 3.0, 0.3, "▓▒#%:.", ink(0xf0d8a8)),
        EffectKind::Debris => (90, 0.3, 0.8, 0.4, "█▓▒#%:", ink(0xf0d8a8)),
        EffectKind::Flare => (110, 0.3, 0.9, -0.9, "█▓@#*:", Ink::ORANGE),
        EffectKind::Frost => (140, 0.55, 1.5, 0.4, "▲*×+·", ink(Spell::Frost.colour())),
        EffectKind::Gust => (260, 0.55, 1.8, 0.0, "≈≈~-", ink(Spell::Gust.colour())),
        EffectKind::Wound(_) | EffectKind::Death(_) => return None,
    };
    Some(Burst { count, height, spread, fall, glyphs, ink })
}

/// `age` is from 0 to 1.
pub fn scatter(pen: &mut Pen, view: &View, effect: &Effect, age: f32) {
    let Some(Burst { count, height, spread, fall, glyphs, ink }) = burst(effect.kind) else { return };
    let Some(glyph) = glyphs.chars().nth((age * glyphs.chars().count() as f32) as usize) else { return };
    let (camera, flown) = (&view.camera, age * (2.0 - age));
    let seed = (effect.position * 64.0).as_ivec2() + i32::from(effect.raised_at as u16);
    let mut centre = effect.position.extend(effect.z);
    if effect.kind == EffectKind::Gust {
        centre += camera.facing.extend(0.0) * (0.6 + GUST_REACH * flown);
    }
    let is_on_figure = matches!(
        effect.kind,
        EffectKind::Impact | EffectKind::Deflection | EffectKind::Glitter | EffectKind::Frost
    );
    let anchor = Anchor::at(camera, centre).filter(|_| is_on_figure);
    pen.ink = ink;
    for number in 0..count {
        let [turn, vigour, climb] = [0, 2, 3].map(|purpose| noise(seed, 4 * number + purpose));
        let heading = if effect.kind == EffectKind::Quake {
            // Only the part of a ring that is ahead would be seen.
            camera.facing.rotate(Vec2::from_angle(turn * 2.0 - 1.0)) * (0.8 + 0.2 * vigour)
        } else {
            Vec2::from_angle(turn * TAU) * vigour.sqrt()
        };
        let rise = (height + (climb - 0.4) * (spread * flown).min(0.6) * 1.6 - fall * age * age).max(0.03);
        let mut offset = (heading * spread * flown).extend(rise);
        if effect.kind == EffectKind::Blast {
            // A dome, and not a slab.
            offset.z += climb * (1.0 - vigour).sqrt() * spread * flown * 0.7;
        }
        let (place, depth) = camera.project(centre + offset);
        if let Some(anchor) = anchor {
            pen.nearness = anchor.nearness();
            pen.put(anchor.place(Vec2::new(camera.facing.perp_dot(offset.truncate()), offset.z)), glyph);
        } else if depth > NEAREST {
            pen.nearness = depth.recip();
            pen.put(place, glyph);
        }
    }
}
