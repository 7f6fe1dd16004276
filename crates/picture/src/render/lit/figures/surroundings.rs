//! What a figure does to the picture round it: its glow, its shade, its shadow and its outline.

use std::ops::Range;

use glam::{FloatExt, Vec2, Vec3, Vec4};

use super::Placement;
use crate::render::billboard::Billboard;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::lit::owner::Owner;
use crate::render::lit::samples::{Patch, Samples};
use crate::render::lit::simd;
use crate::render::lit::view::View;

/// Cells.
const HALO_RADIUS: f32 = 0.9;
/// With fewer, an outline has no runs of its own: it would double what a crowd costs.
const RUNS_FOR_OUTLINES: usize = 400;
/// The most that shade takes from the light, and the cells of depth between which it comes to nothing.
const SHADE: (f32, f32, f32) = (0.5, 2.5, 4.0);
/// Columns and rows that it reaches beyond its figure.
const SHADE_MARGIN: Vec2 = Vec2::new(12.0, 6.0);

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

/// Dims the scenery round a near creature, so that it stands out even against a wall under a lamp.
pub fn add_shade(samples: &mut Samples, view: &View, billboard: &Billboard) {
    let strength = SHADE.0 * f32::inverse_lerp(SHADE.2, SHADE.1, billboard.depth).min(1.0);
    if strength > 0.0 {
        let Placement { corner, size, .. } = view.place(billboard);
        samples.for_each_round(corner + size / 2.0, size.abs() * 0.6 + SHADE_MARGIN, |patch, spread| {
            patch.dim(1.0 - strength * simd::saturate(1.0 - spread * spread));
        });
    }
}

/// Darkens the floor within `radius` cells of a figure's foot, so that it is seen to stand there or to fly above.
pub fn cast_shadow(samples: &mut Samples, view: &View, billboard: &Billboard, depth: f32, radius: f32) {
    let Billboard { position, foot, .. } = *billboard;
    let drop = view.camera.eye.z - view.scene.level.floor_at(position.truncate());
    let foot = foot.with_y(view.camera.horizon + drop * view.camera.focal.y / depth);
    let squash = Vec2::new(1.0, drop / depth);
    samples.for_each_round(foot, view.camera.focal * squash * radius / depth, |patch, spread| {
        let is_there = (patch.nearness * depth - 1.0).abs().cmplt(Vec4::splat(radius));
        patch.dim(Vec4::select(is_there, (spread * spread * 0.65 + 0.35).min(Vec4::ONE), Vec4::ONE));
    });
}

/// Blackens the cells that touch a figure that has just been drawn, and lie behind it.
pub fn add_outline(
    samples: &mut Samples,
    view: &View,
    [columns, rows]: [Range<usize>; 2],
    owner: Owner,
    nearness: f32,
) {
    let line = if view.params.runs < RUNS_FOR_OUTLINES { Owner::Margin } else { Owner::Outline };
    let Samples { patches, owners, .. } = samples;
    for row in rows.start.saturating_sub(1)..(rows.end + 1).min(ROWS) {
        for column in columns.start.saturating_sub(1)..(columns.end + 1).min(COLUMNS) {
            let (left, right) = (column.saturating_sub(1), (column + 1).min(COLUMNS - 1));
            // None goes under it, where it stands on its shadow.
            let is_beside = || {
                [owners[row][left], owners[row][right], owners[(row + 1).min(ROWS - 1)][column]]
                    .contains(&owner)
            };
            let patch = &mut patches[row][column];
            if owners[row][column] != owner && is_beside() && patch.nearness.max_element() <= nearness {
                *patch =
                    Patch { nearness: Vec4::splat(nearness), colour: Vec4::W * 0.01, ..Patch::default() };
                owners[row][column] = line;
            }
        }
    }
}
