//! What a figure does to the picture round it: its glow, its shadow, and the gloom that sets it off.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec4};

use crate::render::billboard::Billboard;
use crate::render::frame::COLUMNS;
use crate::render::lit::samples::Samples;
use crate::render::lit::simd;
use crate::render::lit::view::View;

/// Cells.
const HALO_RADIUS: f32 = 0.9;
/// The share of its light that is left to what is right behind a figure.
const GLOOM: f32 = 0.3;
/// The same for the cells at its sides.
const RIM: f32 = 0.2;
/// Cells. Nearer than the first a figure needs no gloom, and from the second it has all of it.
const GLOOMY: (f32, f32) = (1.5, 4.0);

/// The glow of the air round a flame, over whatever is behind it or close in front.
pub fn add_halo(samples: &mut Samples, view: &View, middle: Vec2, depth: f32, colour: Vec3) {
    let radii = view.camera.focal * (HALO_RADIUS / depth).min(0.22);
    samples.for_each_round(middle, radii, |patch, spread| {
        let glow = Vec4::select(
            patch.nearness.cmplt(Vec4::splat(1.2 / depth)),
            simd::saturate(1.0 - simd::sqrt(spread)),
            Vec4::ZERO,
        );
        patch.add_light(colour, glow * glow * 0.4);
    });
}

/// Dims what is well behind a figure. It is then told from a bright wall by its glyphs alone, which cost no spans.
pub fn add_gloom(samples: &mut Samples, middle: Vec2, size: Vec2, depth: f32) {
    let loss = (1.0 - GLOOM) * ((depth - GLOOMY.0) / (GLOOMY.1 - GLOOMY.0)).min(1.0);
    // A figure that a wall hides must not give itself away.
    let behind = Vec4::splat((depth + 0.5).recip());
    let is_seen = samples.patches.get(middle.y as usize).and_then(|row| row.get(middle.x as usize));
    if loss > 0.0 && is_seen.is_some_and(|patch| patch.nearness.x * depth < 1.0) {
        samples.for_each_round(middle, size.abs() * 0.8 + Vec2::new(2.0, 1.0), |patch, spread| {
            let left = 1.0 - loss * simd::saturate((1.0 - spread) * 1.5);
            // Another figure keeps its light.
            if patch.colour.w < 2.0 {
                patch.dim(Vec4::select(patch.nearness.cmplt(behind), left, Vec4::ONE));
            }
        });
    }
}

/// Darkens the floor within `radius` cells of a figure's foot, so that it is seen to stand there or to fly above.
pub fn cast_shadow(samples: &mut Samples, view: &View, billboard: &Billboard, radius: f32) {
    let Billboard { position, foot, depth, .. } = *billboard;
    let drop = view.camera.eye.z - view.scene.level.floor_at(position.truncate());
    let foot = foot.with_y(view.camera.horizon + drop * view.camera.focal.y / depth);
    let squash = Vec2::new(1.0, drop / depth);
    samples.for_each_round(foot, view.camera.focal * squash * radius / depth, |patch, spread| {
        let is_there = (patch.nearness * depth - 1.0).abs().cmplt(Vec4::splat(radius));
        patch.dim(Vec4::select(is_there, (spread * spread * 0.65 + 0.35).min(Vec4::ONE), Vec4::ONE));
    });
}

/// Dims the cell at each end of each row of a figure that has just been drawn, which parts it from a wall of its own colour.
pub fn add_rim(samples: &mut Samples, [columns, rows]: [Range<usize>; 2], nearness: f32) {
    for patches in samples.patches.iter_mut().take(rows.end).skip(rows.start) {
        let mut was_inside = false;
        for column in columns.start..(columns.end + 1).min(COLUMNS) {
            let is_inside = patches[column].nearness.z == nearness;
            if std::mem::replace(&mut was_inside, is_inside) != is_inside && column > 0 {
                let outside = &mut patches[column - usize::from(is_inside)];
                if outside.nearness.z < nearness {
                    outside.dim(Vec4::splat(RIM));
                }
            }
        }
    }
}
