//! The gashes where letters have been torn from a creature. They lengthen and multiply as it loses health.

use glam::{Vec2, Vec4};

use crate::render::frame::COLUMNS;
use crate::render::lit::owner::Owner;
use crate::render::lit::samples::{Patch, Samples};
use crate::render::lit::simd;
use crate::render::lit::sprite::Sprite;

/// The middle of each, and half of it, as shares of the figure's height: right of its foot, and down from its top.
/// They are below a standing creature's face.
const GASHES: [[Vec2; 2]; 4] = [
    [Vec2::new(0.02, 0.52), Vec2::new(0.17, -0.13)],
    [Vec2::new(-0.04, 0.72), Vec2::new(0.2, 0.08)],
    [Vec2::new(0.03, 0.44), Vec2::new(0.19, 0.12)],
    [Vec2::new(0.08, 0.72), Vec2::new(0.1, -0.16)],
];
/// To each side of a gash's middle, in the same shares, and the least and the most of that in rows.
const WIDTH: f32 = 0.04;
const WIDTH_ROWS: (f32, f32) = (0.5, 0.9);
/// Rows. A lower figure has too few letters to lose any.
const LEAST_HEIGHT: f32 = 5.0;
const BLOOD: Vec4 = Vec4::new(0.33, 0.03, 0.03, 0.0);

/// `lost` is the share of its health, `foot` is its column, and `cell_aspect` is a cell's height ÷ its width.
pub fn draw(samples: &mut Samples, sprite: &Sprite, lost: f32, foot: f32, cell_aspect: f32) {
    let per_row = Vec2::new(cell_aspect.recip(), 1.0);
    let [width, height] = [sprite.placing.matrix2.x_axis, sprite.placing.matrix2.y_axis]
        .map(|axis| (axis * per_row).length_squared().sqrt());
    if lost <= 0.0 || height < LEAST_HEIGHT {
        return;
    }
    let to_unit = sprite.placing.inverse();
    let origin = to_unit.transform_point2(Vec2::new(foot, sprite.placing.transform_point2(Vec2::ONE).y)).x;
    let is_torn = |place: Vec2| {
        let point = (to_unit.transform_point2(place) - Vec2::X * origin) * Vec2::new(width / height, 1.0);
        GASHES.iter().zip(0..).any(|(&[middle, half], number)| {
            let opened = lost * GASHES.len() as f32 - number as f32;
            let along = (point - middle).dot(half) / half.length_squared() / (0.6 + 0.4 * opened.min(1.0));
            let across = (point - middle).perp_dot(half).abs() / half.length_squared().sqrt();
            opened > 0.0
                && across
                    < (WIDTH * height).clamp(WIDTH_ROWS.0, WIDTH_ROWS.1) / height * (1.0 - along.powi(4))
        })
    };
    let [columns, rows] = sprite.area();
    for row in rows {
        let before = samples.owners[row];
        for column in columns.start.max(1)..columns.end.min(COLUMNS - 1) {
            // Its edge stays whole, and so does what it holds.
            let is_within = before[column - 1..=column + 1] == [sprite.owner; 3];
            if is_within
                && samples.ramps.ramp(samples.alphabets[row][column]).is_letter
                && is_torn(Vec2::new(column as f32, row as f32) + 0.5)
            {
                let patch = &mut samples.patches[row][column];
                let brightness = [simd::brightness(BLOOD) * 0.7; 2];
                *patch = Patch { brightness, colour: BLOOD.with_w(1.0), ..*patch };
                samples.owners[row][column] = Owner::Remains;
            }
        }
    }
}
