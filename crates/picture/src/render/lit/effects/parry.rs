//! The star of sparks where the guard turns a blow.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::{Pen, may_flash};
use crate::game::effect::EffectKind;
use crate::game::time::seconds;
use crate::render::ink::Ink;
use crate::render::lit::hand;
use crate::render::lit::view::View;
use crate::world::noise::noise;

const TICKS: u32 = seconds(0.35);
const RAYS: u32 = 14;
const SPARKS: u32 = 90;
/// Rows that the longest ray reaches, and that the rays of a star that may not flash do.
const REACH: f32 = 40.0;
const SMALL_REACH: f32 = 9.0;

pub fn draw(pen: &mut Pen, view: &View) {
    let Some(tick) = view.scene.player.arms.parried_at else { return };
    let (Some(age), Some(middle)) =
        (view.params.progress(view.scene, Some(tick), TICKS), hand::guard_point(view))
    else {
        return;
    };
    let (seed, per_row) = (IVec2::splat(tick as i32), view.camera.focal / view.camera.focal.y);
    let flashes = may_flash(view, tick, |kind| kind == EffectKind::Deflection);
    let flown = 1.0 - (1.0 - age).powi(3);
    pen.nearness = Pen::IN_FRONT;
    for ray in 0..RAYS {
        let way = Vec2::from_angle((ray as f32 + 0.6 * noise(seed, ray)) / RAYS as f32 * TAU);
        let length = if ray % 2 == 0 { 1.0 } else { 0.55 };
        let at = |rows: f32| middle + way * per_row * rows * length;
        pen.ink = if age < 0.3 && flashes { Ink::WHITE } else { Ink::YELLOW };
        if flashes {
            // They leave the middle at once, so that the enemy is seen to reel.
            let (inner, outer) = (REACH * age.powf(0.8), REACH * (0.6 + 0.4 * flown));
            pen.streak(at(inner), at(outer), way.perp() * per_row * length * 1.3 * (1.0 - flown));
        } else {
            pen.line(at(SMALL_REACH / 3.0), at(SMALL_REACH));
        }
    }
    pen.ink = Ink::YELLOW;
    for spark in (0..SPARKS).filter(|_| flashes) {
        let [turn, vigour] = [0, 1].map(|purpose| noise(seed, RAYS + 2 * spark + purpose));
        let flight = Vec2::from_angle(turn * TAU) * REACH * (0.15 + 0.6 * vigour) * (0.3 + 0.7 * flown);
        pen.put(middle + (flight + Vec2::Y * 8.0 * age * age) * per_row, if age < 0.6 { '*' } else { '+' });
    }
}
