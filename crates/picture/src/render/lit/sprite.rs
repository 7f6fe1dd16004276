//! Draws a picture that has clear parts over the samples: a figure, the hand or the moon.

use glam::{Affine2, BVec4A, IVec2, Vec2, Vec4};

use super::alphabet::Alphabet;
use super::lanes;
use super::samples::{HALF_COLUMNS, LANE_ROWS, Samples};
use super::texture::{Paint, Texel, Texture};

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
        let lit = |paint: u8| self.paints[usize::from(paint)].lit(self.light);
        for row in rows {
            for column in columns.clone() {
                let patch = &mut samples.patches[row][column];
                let is_in_front = patch.nearness.cmplt(nearness);
                if !is_in_front.any() {
                    continue;
                }
                let texels: [[Texel; 4]; 2] = HALF_COLUMNS.map(|half| {
                    let top = unplace.transform_point2(Vec2::new(column as f32 + half, row as f32));
                    let [xs, ys] = [(top.x, down.x), (top.y, down.y)]
                        .map(|(top, down)| lanes::wrap(LANE_ROWS * down + top, 1 << 16));
                    std::array::from_fn(|lane| bitmap.get(xs[lane], ys[lane]))
                });
                let paints = texels.map(|half| half.map(|texel| texel.paint));
                let covered: [BVec4A; 2] =
                    paints.map(|half| lanes::from_bytes(half).cmpgt(Vec4::ZERO) & is_in_front);
                if !(covered[0] | covered[1]).any() {
                    continue;
                }
                // One paint colours the cell: what glows if anything does, and else the one nearest the middle.
                let mut candidates = [
                    paints[0][1],
                    paints[1][2],
                    paints[1][1],
                    paints[0][2],
                    paints[0][0],
                    paints[1][3],
                    paints[1][0],
                    paints[0][3],
                ]
                .into_iter();
                let glowing =
                    candidates.clone().take(4).find(|&paint| self.paints[usize::from(paint)].is_glowing());
                let paint = glowing.or(candidates.find(|&paint| paint != 0)).unwrap_or(0);
                let shades = texels.map(|half| lanes::from_bytes(half.map(|texel| texel.shade)));
                let (colour, count) =
                    (lit(paint), covered[0].bitmask().count_ones() + covered[1].bitmask().count_ones());
                let sum = Vec4::select(covered[0], shades[0], Vec4::ZERO)
                    + Vec4::select(covered[1], shades[1], Vec4::ZERO);
                let mean = (colour * lanes::total(sum) / count as f32).with_w(if glowing.is_some() {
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
                    samples.alphabets[row][column] =
                        self.spelt(self.paints[usize::from(paint)].alphabet, place);
                }
            }
        }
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
