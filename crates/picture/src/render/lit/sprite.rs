//! Draws a picture that has clear parts over the samples: a figure, the hand or the moon.

use std::ops::Range;

use glam::{Affine2, IVec2, Vec2, Vec4};

use super::alphabet::Alphabet;
use super::owner::Owner;
use super::samples::{HALF_COLUMNS, LANE_ROWS, Patch, Samples};
use super::simd;
use super::texture::{FourTexels, Paint, Texture};
use crate::render::frame::COLUMNS;

/// How much a picture's colour matters, against a wall's.
pub const USUAL_WEIGHT: f32 = 1.8;
/// A part that glows matters so many times more.
const GLOW_WEIGHT: f32 = 2.2;
/// Of its eight samples, a picture must cover this many to have a cell in its colour and alphabet.
const SOLID_ENOUGH: u32 = 3;

pub struct Sprite<'a> {
    pub texture: &'a Texture,
    pub paints: &'a [Paint],
    /// What the paints that ask for it are written in.
    pub name: &'a [Alphabet],
    pub light: Vec4,
    pub nearness: f32,
    /// From the unit square, which is the whole picture, to columns and rows.
    pub placing: Affine2,
    pub owner: Owner,
}

impl Sprite<'_> {
    pub fn upright(corner: Vec2, size: Vec2) -> Affine2 {
        Affine2::from_cols(Vec2::X * size.x, Vec2::Y * size.y, corner)
    }

    /// The least and the most of the columns and rows that a picture reaches, when it is placed so.
    pub fn bounds(placing: Affine2) -> [Vec2; 2] {
        let (x_axis, y_axis) = (placing.matrix2.x_axis, placing.matrix2.y_axis);
        let (middle, half) =
            (placing.transform_point2(Vec2::splat(0.5)), 0.5 * (x_axis.abs() + y_axis.abs()));
        [middle - half, middle + half]
    }

    /// The columns and the rows that it may touch.
    pub fn area(&self) -> [Range<usize>; 2] {
        let [least, most] = Self::bounds(self.placing);
        Samples::area(least, most)
    }

    pub fn draw(&self, samples: &mut Samples) {
        self.draw_with(samples, USUAL_WEIGHT, 1.0);
    }

    /// With an `opacity` under 1 it only tints the scenery behind it, and hides nothing else.
    pub fn draw_with(&self, samples: &mut Samples, weight: f32, opacity: f32) {
        let to_unit = self.placing.inverse();
        let finest = Affine2::from_scale(self.texture.largest().size.as_vec2()) * to_unit;
        let (bitmap, halvings) = self.texture.for_spacing(0.33 * finest.matrix2.y_axis.abs().max_element());
        let unplace = Affine2::from_scale(Vec2::splat(1.0 / (1 << halvings) as f32)) * finest;
        let (across, down) = (unplace.matrix2.x_axis, unplace.matrix2.y_axis);
        let middle = self.placing.transform_point2(Vec2::splat(0.5)).as_ivec2();
        let ([columns, rows], is_upright) = (self.area(), across.y == 0.0);
        let mut starts = [[0; 2]; COLUMNS];
        for column in columns.clone().filter(|_| is_upright) {
            starts[column] = HALF_COLUMNS
                .map(|half| bitmap.column_start(unplace.translation.x + across.x * (column as f32 + half)));
        }
        for row in rows {
            // Where the samples of the row's left edge fall in the bitmap.
            let top = unplace.transform_point2(Vec2::new(0.0, row as f32));
            let (xs, ys) = (LANE_ROWS * down.x + top.x, LANE_ROWS * down.y + top.y);
            let close_rows = bitmap.close_rows(ys);
            let columns = if is_upright { columns.clone() } else { Self::columns_in(to_unit, row, &columns) };
            // The name runs along each row, from a little further on than in the last.
            let place = IVec2::new(columns.start as i32, row as i32) - middle;
            let mut letter = (place.x + place.y * 2).rem_euclid(self.name.len().max(1) as i32) as usize;
            let (patches, alphabets) = (&mut samples.patches[row], &mut samples.alphabets[row]);
            for column in columns.start..columns.end.min(COLUMNS) {
                let halves = if is_upright {
                    let [left, right] = starts[column];
                    [bitmap.four_in_column(left, &close_rows), bitmap.four_in_column(right, &close_rows)]
                } else {
                    let at = |x: f32| bitmap.four(xs + across.x * x, ys + across.y * x);
                    [at(column as f32 + HALF_COLUMNS[0]), at(column as f32 + HALF_COLUMNS[1])]
                };
                let (patch, owner) = (&mut patches[column], &mut samples.owners[row][column]);
                if opacity < 1.0 {
                    if !owner.is_isolated() {
                        let mut covered = *patch;
                        self.cover(&mut covered, &halves, weight);
                        patch.blend(&covered, opacity);
                    }
                } else if let Some(alphabet) = self.cover(patch, &halves, weight) {
                    let is_name = alphabet == Alphabet::NAME;
                    alphabets[column] = if is_name { self.name[letter] } else { alphabet };
                    *owner = self.owner;
                }
                letter = if letter + 1 < self.name.len() { letter + 1 } else { 0 };
            }
        }
    }

    /// Those of `all` that it crosses in a row. A picture that is turned leaves most of its box clear.
    fn columns_in(to_unit: Affine2, row: usize, all: &Range<usize>) -> Range<usize> {
        let (across, down) = (to_unit.matrix2.x_axis, to_unit.matrix2.y_axis);
        // For each pair of its sides: the column that is midway between them, and how far off they are.
        let midway = (0.5 - to_unit.transform_point2(Vec2::new(0.0, row as f32 + 0.5))) / across;
        let reach = (0.5 + 0.5 * down.abs()) / across.abs();
        let (start, end) = ((midway - reach).max_element(), (midway + reach).min_element());
        all.start.max(start as usize)..all.end.min((end + 1.0) as usize)
    }

    /// Lays texels over a cell's two halves. Returns the alphabet that it then takes, if they are enough.
    #[inline]
    fn cover(&self, patch: &mut Patch, [left, right]: &[FourTexels; 2], weight: f32) -> Option<Alphabet> {
        let is_in_front = patch.nearness.cmplt(Vec4::splat(self.nearness));
        let covered =
            [left.paints.cmpgt(Vec4::ZERO) & is_in_front, right.paints.cmpgt(Vec4::ZERO) & is_in_front];
        let count = (covered[0].bitmask() | covered[1].bitmask() << 4).count_ones();
        if count == 0 {
            return None;
        }
        let paint = self.chief_paint(left.paints, right.paints);
        let (colour, weight) =
            (paint.lit(self.light), if paint.is_glowing() { weight * GLOW_WEIGHT } else { weight });
        let brightness = [left.shades * simd::brightness(colour), right.shades * simd::brightness(colour)];
        if count == 8 {
            let colour = (colour * simd::total(left.shades + right.shades) * 0.125).with_w(weight);
            *patch = Patch { brightness, nearness: Vec4::splat(self.nearness), colour };
        } else {
            let sum = Vec4::select(covered[0], left.shades, Vec4::ZERO)
                + Vec4::select(covered[1], right.shades, Vec4::ZERO);
            let mean = (colour * simd::total(sum) / count as f32).with_w(weight);
            if count >= SOLID_ENOUGH && self.owner.is_isolated() {
                // The rest of the cell is the start of its outline.
                patch.brightness = [Vec4::ZERO; 2];
            }
            patch.cover(covered, brightness, (count >= SOLID_ENOUGH).then_some(mean), self.nearness);
        }
        (count >= SOLID_ENOUGH).then_some(paint.alphabet)
    }

    /// One paint colours a cell: what glows in its middle if anything does, and else the one nearest the middle.
    #[inline]
    fn chief_paint(&self, left: Vec4, right: Vec4) -> &Paint {
        let paint = |number: f32| &self.paints[simd::whole(number)];
        let middle = Vec4::new(left.y, right.z, right.y, left.z);
        if left.y > 0.0 && middle == Vec4::splat(left.y) {
            return paint(left.y);
        }
        let outer = [left.x, right.w, right.x, left.w];
        let glowing = middle.to_array().into_iter().find(|&number| paint(number).is_glowing());
        let solid = || middle.to_array().into_iter().chain(outer).find(|&number| number > 0.0);
        paint(glowing.or_else(solid).unwrap_or(0.0))
    }
}
