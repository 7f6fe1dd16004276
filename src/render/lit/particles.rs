//! Sparks, splinters and blasts. Each particle's flight follows from its number and its age.

use std::f32::consts::TAU;

use glam::Vec2;

use super::noise::noise;
use super::setting::View;
use super::skyline::Skyline;
use crate::game::effect::{EFFECT_TICKS, EffectKind};
use crate::render::frame::{Frame, Glyph};
use crate::render::ink::Ink;

/// Nearer than this, a particle would streak across the whole view.
const NEAREST: f32 = 0.25;

struct Burst {
    count: u32,
    /// Cells that the fastest particle flies.
    spread: f32,
    /// Cells that each falls, or rises if it is negative.
    fall: f32,
    /// From young to old.
    glyphs: [char; 4],
    ink: Ink,
}

fn burst(kind: EffectKind) -> Burst {
    let (count, spread, fall, glyphs, ink) = match kind {
        EffectKind::Impact => (14, 0.45, 0.35, ['#', '*', '+', '.'], Ink::RED),
        EffectKind::Deflection => (14, 0.6, 0.15, ['X', '×', '+', '·'], Ink::CYAN),
        EffectKind::Death(_) => (26, 0.7, 0.55, ['%', '*', ':', '.'], Ink::WHITE),
        EffectKind::Blast => (110, 2.4, 0.0, ['█', '▓', '#', '*'], Ink::ORANGE),
        EffectKind::Glitter => (12, 0.35, -0.5, ['*', '+', '+', '·'], Ink::YELLOW),
    };
    Burst { count, spread, fall, glyphs, ink }
}

pub fn draw(frame: &mut Frame, view: &View, skyline: &Skyline) {
    for effect in &view.scene.effects {
        let Some(age) = view.shot.progress(view.scene, Some(effect.raised_at), EFFECT_TICKS) else {
            continue;
        };
        let Burst { count, spread, fall, glyphs, ink } = burst(effect.kind);
        let flown = spread * age * (2.0 - age);
        let origin = (effect.position * 64.0).as_ivec2() + effect.raised_at as i32;
        for number in 0..count {
            let [turn, speed, climb] = [0, 1, 2].map(|trait_| noise(origin, 3 * number + trait_));
            let (column, depth) =
                view.camera.project(effect.position + Vec2::from_angle(turn * TAU) * flown * speed.sqrt());
            let height = 0.55 + (climb - 0.5) * flown.min(0.6) * 1.6 - fall * age * age;
            if depth > NEAREST && height > 0.0 && skyline.shows(column as i32, depth) {
                let glyph = glyphs[(age * glyphs.len() as f32) as usize];
                frame.put(
                    column as i32,
                    view.camera.row_at(height, depth).floor() as i32,
                    Glyph::new(glyph, ink),
                );
            }
        }
    }
}
