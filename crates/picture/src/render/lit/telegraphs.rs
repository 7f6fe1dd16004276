//! Telegraphs, which glow red on the ground.

use glam::Vec3;

use super::owner::Owner;
use super::samples::{LANE_ROWS, Samples};
use super::simd;
use super::view::View;
use crate::render::frame::COLUMNS;
use crate::render::ink::{Wash, rgb};
use crate::render::telegraph::Mark;

const GLOW: Vec3 = rgb(0xff4020);

/// How much its colour matters, against a wall's.
const WEIGHT: f32 = 3.0;

pub fn draw(samples: &mut Samples, view: &View) {
    let alphabet = view.palette.warning.paints[1].alphabet;
    for telegraph in &view.scene.telegraphs {
        let mark = Mark::of(telegraph, view.scene, &view.camera, view.params);
        let [columns, rows] = mark.area();
        for column in columns.start..columns.end.min(COLUMNS) {
            let Some(chord) = mark.chord(column) else { continue };
            let mut lane_rows = LANE_ROWS + rows.start as f32;
            for row in rows.clone() {
                let patch = &mut samples.patches[row][column];
                if let Some(strength) = mark.strength(&chord, lane_rows, patch.nearness.recip()) {
                    // One ink for the whole mark: its glyphs show how far it has filled.
                    patch.brightness = [strength * simd::brightness(GLOW.extend(0.0)); 2];
                    patch.colour = (GLOW * Wash::Solid.fill()).extend(WEIGHT);
                    (samples.alphabets[row][column], samples.owners[row][column]) = (alphabet, Owner::Hazard);
                }
                lane_rows += 1.0;
            }
        }
    }
}
