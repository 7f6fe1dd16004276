//! A ghost: a figure that is blended over the picture, and hides nothing.

use glam::{Vec2, Vec4};

use super::Placement;
use crate::render::billboard::Billboard;
use crate::render::lit::level_art::Costume;
use crate::render::lit::owner::Owner;
use crate::render::lit::samples::{HALF_COLUMNS, LANE_ROWS, Samples};
use crate::render::lit::simd;
use crate::render::lit::view::View;

/// At its feet, and at its head.
const OPACITY: (f32, f32) = (0.4, 0.85);
/// Cells. It comes into sight between these, so that it never blinds one who runs beside it.
const NEAR: (f32, f32) = (0.5, 1.8);
/// Its paints from this one on are its face.
const FACE: usize = 3;
/// Of a cell, for it to be written in the figure's glyphs and not in those of what is behind.
const SOLID_ENOUGH: f32 = 0.4;

pub fn draw(samples: &mut Samples, view: &View, billboard: &Billboard, number: u16) {
    let Placement { costume: Costume { figure, .. }, pose, corner, size, .. } = view.place(billboard);
    let (bitmap, _) = pose.texture.for_spacing(0.33 * pose.texture.largest().size.y as f32 / size.y);
    let (scale, nearness) = (bitmap.size.as_vec2() / size, Vec4::splat(billboard.depth.recip()));
    let presence = ((billboard.depth - NEAR.0) / (NEAR.1 - NEAR.0)).clamp(0.0, 1.0);
    let weight = (1.0 + billboard.depth).min(6.0);
    let [columns, rows] = Samples::area(corner.min(corner + size), corner.max(corner + size));
    for row in rows {
        let down = (row as f32 - corner.y) / size.y;
        // Bands of mist rise through it.
        let mist = if view.params.reduced_motion {
            0.0
        } else {
            0.08 * libm::sinf(down * 14.0 + view.clock() * 4.0)
        };
        let opacity = presence * (OPACITY.1 + (OPACITY.0 - OPACITY.1) * down * down + mist);
        for column in columns.clone() {
            let patch = &mut samples.patches[row][column];
            let (mut colour, mut covered, mut latest) = (Vec4::ZERO, 0.0, 0);
            for sample in 0..8 {
                let (half, lane) = (sample / 4, sample % 4);
                let place = Vec2::new(column as f32 + HALF_COLUMNS[half], row as f32 + LANE_ROWS[lane]);
                let at = ((place - corner) * scale).floor().as_ivec2().as_uvec2();
                let texel = bitmap.get(at.x, at.y);
                if texel.paint != 0 && patch.nearness[lane] < nearness[lane] {
                    let paint = usize::from(texel.paint);
                    let is_hidden = paint >= FACE && !billboard.appearance.is_mirrored;
                    let paint = if is_hidden { 1 } else { paint };
                    let own = figure.paints()[paint].lit(Vec4::splat(1.2)) * f32::from(texel.shade);
                    let behind = &mut patch.brightness[half][lane];
                    *behind += (simd::brightness(own).x - *behind) * opacity;
                    (colour, covered, latest) = (colour + own, covered + 1.0, paint);
                }
            }
            if covered > 0.0 {
                let share = opacity * (covered / 5.0_f32).min(1.0);
                if share > SOLID_ENOUGH {
                    patch.colour = patch.colour.lerp((colour / covered).with_w(weight), share);
                    samples.alphabets[row][column] = figure.paints()[latest].alphabet;
                    samples.owners[row][column] = Owner::Prop(number);
                }
            }
        }
    }
}
