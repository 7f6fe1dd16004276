//! Telegraphs, which glow red on the ground.

use glam::{Vec3, Vec4};

use super::samples::{LANE_ROWS, Samples};
use super::view::View;
use crate::render::frame::COLUMNS;
use crate::render::ink::rgb;
use crate::render::telegraph::Mark;

const GLOW: Vec3 = rgb(0xff4020);
/// How much its colour matters, against a wall's.
const WEIGHT: f32 = 3.0;

pub fn draw(samples: &mut Samples, view: &View) {
    for telegraph in &view.scene.telegraphs {
        let mark = Mark::of(telegraph, view.scene, &view.camera, view.params);
        let [columns, rows] = mark.area();
        for column in columns.start..columns.end.min(COLUMNS) {
            let Some(chord) = mark.chord(column) else { continue };
            let mut lane_rows = LANE_ROWS + rows.start as f32;
            for patches in samples.patches.iter_mut().take(rows.end).skip(rows.start) {
                let patch = &mut patches[column];
                if let Some(strength) = mark.strength(&chord, lane_rows, patch.nearness.recip()) {
                    patch.dim(Vec4::select(strength.cmpgt(Vec4::ZERO), Vec4::splat(0.25), Vec4::ONE));
                    patch.add_light(GLOW, strength * 1.3);
                    patch.colour.w = WEIGHT;
                }
                lane_rows += 1.0;
            }
        }
    }
}
