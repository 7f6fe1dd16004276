//! Draws a picture that has clear parts over the samples: a figure, the hand or the moon.

use glam::{Affine2, IVec2, Vec2, Vec4};

use super::alphabet::Alphabet;
use super::lanes;
use super::samples::{HALF_COLUMNS, LANE_ROWS, Samples};
use super::texture::{Paint, Texture};

/// How much a picture's colour matters, against a wall's.
pub const USUAL_WEIGHT: f32 = 1.8;
/// A part that glows matters so many times more.
const GLOW_WEIGHT: f32 = 2.2;
/// Of its eight samples, a picture must cover this many to have a cell written in its alphabet.
const SOLID_ENOUGH: u32 = 3;

pub struct Sprite<'a> {
    pub texture: &'a Texture,
    pub paints: &'a [Paint],
    /// What the paints that ask for it are written in.
    pub name: &'a str,
    pub light: Vec4,
    pub nearness: f32,
    /// From the unit square, which is the whole picture, to columns and rows.
    pub placing: Affine2,
}

impl Sprite<'_> {
    pub fn upright(corner: Vec2, size: Vec2) -> Affine2 {
        Affine2::from_cols(Vec2::X * size.x, Vec2::Y * size.y, corner)
    }

    /// The columns and the rows that it may touch.
    pub fn area(&self) -> [std::ops::Range<usize>; 2] {
        let corners =
            [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| self.placing.transform_point2(corner));
        let [least, most] =
            [Vec2::min, Vec2::max].map(|extreme| corners.into_iter().fold(corners[0], extreme));
        Samples::area(least, most)
    }

    pub fn draw(&self, samples: &mut Samples) {
        self.draw_weighing(samples, USUAL_WEIGHT);
    }

    #[inline(never)]
    pub fn draw_weighing(&self, samples: &mut Samples, weight: f32) {
        let finest = Affine2::from_scale(self.texture.largest().size.as_vec2()) * self.placing.inverse();
        let (bitmap, halvings) = self.texture.for_spacing(0.33 * finest.matrix2.y_axis.abs().max_element());
        let unplace = Affine2::from_scale(Vec2::splat(1.0 / (1 << halvings) as f32)) * finest;
        let (down, middle) =
            (unplace.matrix2.y_axis, self.placing.transform_point2(Vec2::splat(0.5)).as_ivec2());
        let ([columns, rows], nearness) = (self.area(), Vec4::splat(self.nearness));
        let across = unplace.matrix2.x_axis;
        for row in rows {
            // Where the samples of the row's left edge fall in the bitmap.
            let top = unplace.transform_point2(Vec2::new(0.0, row as f32));
            let (xs, ys) = (LANE_ROWS * down.x + top.x, LANE_ROWS * down.y + top.y);
            let texels_at = |column: f32| bitmap.four(xs + across.x * column, ys + across.y * column);
            for column in columns.clone() {
                let patch = &mut samples.patches[row][column];
                let is_in_front = patch.nearness.cmplt(nearness);
                if !is_in_front.any() {
                    continue;
                }
                let (left, right) =
                    (texels_at(column as f32 + HALF_COLUMNS[0]), texels_at(column as f32 + HALF_COLUMNS[1]));
                let covered = [
                    left.paints.cmpgt(Vec4::ZERO) & is_in_front,
                    right.paints.cmpgt(Vec4::ZERO) & is_in_front,
                ];
                if !(covered[0] | covered[1]).any() {
                    continue;
                }
                let (paint, shades) =
                    (self.chief_paint(left.paints, right.paints), [left.shades, right.shades]);
                let (colour, count) = (
                    paint.lit(self.light),
                    covered[0].bitmask().count_ones() + covered[1].bitmask().count_ones(),
                );
                let sum = Vec4::select(covered[0], shades[0], Vec4::ZERO)
                    + Vec4::select(covered[1], shades[1], Vec4::ZERO);
                let mean = (colour * lanes::total(sum) / count as f32).with_w(if paint.is_glowing() {
                    weight * GLOW_WEIGHT
                } else {
                    weight
                });
                patch.cover(
                    covered,
                    shades.map(|half| half * lanes::brightness(colour)),
                    mean,
                    self.nearness,
                );
                if count >= SOLID_ENOUGH {
                    let place = IVec2::new(column as i32, row as i32) - middle;
                    samples.alphabets[row][column] = self.spelt(paint.alphabet, place);
                }
            }
        }
    }

    /// One paint colours a cell: what glows in its middle if anything does, and else the one nearest the middle.
    #[inline]
    fn chief_paint(&self, left: Vec4, right: Vec4) -> &Paint {
        let paint = |number: f32| &self.paints[number as usize];
        let middle = Vec4::new(left.y, right.z, right.y, left.z);
        if left.y > 0.0 && middle == Vec4::splat(left.y) {
            return paint(left.y);
        }
        let outer = [left.x, right.w, right.x, left.w];
        let glowing = middle.to_array().into_iter().find(|&number| paint(number).is_glowing());
        let solid = || middle.to_array().into_iter().chain(outer).find(|&number| number > 0.0);
        paint(glowing.or_else(solid).unwrap_or(0.0))
    }

    /// The name runs along each row, from a little further on than in the last.
    #[inline]
    fn spelt(&self, alphabet: Alphabet, place: IVec2) -> Alphabet {
        if alphabet != Alphabet::NAME {
            return alphabet;
        }
        Alphabet::letter(
            self.name.as_bytes()[(place.x + place.y * 2).rem_euclid(self.name.len() as i32) as usize],
        )
    }
}
