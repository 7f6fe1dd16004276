//! Telegraphs, which glow red on the ground.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::effects::Pen;
use super::owner::Owner;
use super::samples::{LANE_ROWS, Samples};
use super::simd;
use super::view::View;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::ink::{Ink, Wash, rgb};
use crate::render::telegraph::{Mark, UNDERFOOT, UNDERFOOT_ROWS};

const GLOW: Vec3 = rgb(0xff4020);
/// How much its colour matters, against a wall's.
const WEIGHT: f32 = 3.0;
/// The dots of a ring, and those of one dash where it shows through a creature.
const RING_DOTS: (u32, u32) = (640, 10);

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
                // The lowest rows stand for the ground underfoot, whatever they show.
                let is_wall =
                    samples.owners[row][column].is_upright() && lane_rows.x < ROWS as f32 - UNDERFOOT_ROWS.0;
                if !is_wall && let Some(strength) = mark.strength(&chord, lane_rows, patch.nearness.recip()) {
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

/// The edge of each mark, as a line in the layer of effects. It shows through creatures, since a crowd would hide it.
pub fn draw_rings(pen: &mut Pen, View { scene, camera, .. }: &View) {
    pen.ink = Ink::RED;
    let step = Vec2::from_angle(TAU / RING_DOTS.0 as f32);
    for telegraph in &scene.telegraphs {
        let floor = scene.level.floor_at(telegraph.position);
        let is_in_sight = scene.level.in_sight(camera.eye.truncate(), telegraph.position);
        let mut spoke = Vec2::X * telegraph.radius;
        for dot in 0..RING_DOTS.0 {
            spoke = step.rotate(spoke);
            let (place, depth) = camera.project((telegraph.position + spoke).extend(floor));
            let is_shown = if pen.is_on_subject(place) {
                is_in_sight && !(dot / RING_DOTS.1).is_multiple_of(4)
            } else {
                pen.owner_at(place) == Some(Owner::Hazard)
            };
            if is_shown && depth > UNDERFOOT {
                pen.nearness = if is_in_sight { Pen::IN_FRONT } else { 1.2 / depth };
                pen.dot(place);
            }
        }
    }
}
