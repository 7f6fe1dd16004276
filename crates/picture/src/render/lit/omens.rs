//! Omens, which glow red on the ground.

use glam::{Vec3, Vec4};

use super::lanes;
use super::samples::{LANE_ROWS, Samples};
use super::view::View;
use crate::render::ink::rgb;
use crate::render::omen::Mark;

const GLOW: Vec3 = rgb(0xff4020);
/// How much its colour matters, against a wall's.
const WEIGHT: f32 = 3.0;

pub fn draw(samples: &mut Samples, view: &View) {
    for omen in &view.scene.omens {
        let mark = Mark::of(omen, view.scene, &view.camera, view.shot);
        let [columns, rows] = mark.area();
        for row in rows {
            for column in columns.clone() {
                let patch = &mut samples.patches[row][column];
                let strength = mark.strength(column, LANE_ROWS + row as f32, patch.nearness.recip());
                if lanes::total(strength).x > 0.0 {
                    patch.dim(Vec4::select(strength.cmpgt(Vec4::ZERO), Vec4::splat(0.25), Vec4::ONE));
                    patch.add_light(GLOW, strength * 1.3);
                    patch.colour.w = WEIGHT;
                }
            }
        }
    }
}
