//! Pictures that can be drawn at any size without shimmer.
//!
//! A picture is kept as a summed-area table, so a character cell gets the exact average of the
//! texels that it covers, however many or few those are.

use glam::{Vec2, Vec4, Vec4Swizzles};

use crate::world::limit::limit;

pub const TALLEST: usize = 96;
/// A narrower strip would magnify the table's rounding errors.
const NARROWEST_STRIP: f32 = 0.25;

#[derive(Debug)]
pub struct Picture {
    width: usize,
    height: usize,
    /// Column by column: the sum of the texels above and to the left of each texel corner.
    sums: Vec<Vec4>,
}

impl Picture {
    pub fn new(width: usize, height: usize, texel: impl Fn(usize, usize) -> Vec4) -> Self {
        let mut sums = vec![Vec4::ZERO; (width + 1) * (height + 1)];
        for x in 0..width {
            let mut above = Vec4::ZERO;
            for y in 0..height {
                above += texel(x, y);
                sums[(x + 1) * (height + 1) + y + 1] = sums[x * (height + 1) + y + 1] + above;
            }
        }
        Self { width, height, sums }
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    /// Nothing beyond its edges.
    pub fn texel(&self, place: Vec2) -> Vec4 {
        if place.min_element() < 0.0 || place.cmpge(self.size()).any() {
            return Vec4::ZERO;
        }
        let left = place.x as usize * (self.height + 1) + place.y as usize;
        let right = left + self.height + 1;
        self.sums[right + 1] - self.sums[right] - self.sums[left + 1] + self.sums[left]
    }

    /// As [`Picture::cut`], for `width` texels about `middle` of a picture that repeats sideways.
    pub fn cut_repeating(&self, middle: f32, width: f32, strip: &mut Strip) {
        let (whole, width) = (self.width as f32, width.max(NARROWEST_STRIP).min(self.width as f32));
        let left = limit(middle.rem_euclid(whole) - width / 2.0, 0.0, whole - width);
        self.cut(left, left + width, strip);
    }

    /// Fills `strip` with the part of the picture between two x positions, in texels. Beyond its
    /// sides the picture is empty.
    pub fn cut(&self, from: f32, to: f32, strip: &mut Strip) {
        let (middle, width) = (f32::midpoint(from, to), (to - from).abs().max(NARROWEST_STRIP));
        let rows = self.height + 1;
        // The two columns of sums that an edge falls between, each with its weight.
        let edge = |x: f32| {
            let x = limit(x, 0.0, self.width as f32);
            let column = (x as usize).min(self.width - 1);
            let (sums, share) = (&self.sums[column * rows..], x - column as f32);
            (&sums[..rows], (1.0 - share) / width, &sums[rows..][..rows], share / width)
        };
        let (left, right) = (edge(middle - width / 2.0), edge(middle + width / 2.0));
        strip.height = self.height;
        for (y, sum) in strip.sums[..rows].iter_mut().enumerate() {
            *sum = (right.0[y] * right.1 + right.2[y] * right.3) - (left.0[y] * left.1 + left.2[y] * left.3);
        }
    }
}

/// The slice of a picture that one column of the frame shows.
pub struct Strip {
    height: usize,
    sums: [Vec4; TALLEST + 1],
}

impl Default for Strip {
    fn default() -> Self {
        Self { height: 1, sums: [Vec4::ZERO; TALLEST + 1] }
    }
}

/// What one character cell covers.
pub struct Sample {
    /// The first channel, averaged over each quarter of the cell, from the top.
    pub slices: Vec4,
    /// Every channel, averaged over the whole cell.
    pub mean: Vec4,
}

impl Strip {
    /// A column of cells from `top` downward, each `height` texels high. Above and below, the
    /// picture is empty.
    pub fn cells(&self, top: f32, height: f32) -> Cells<'_> {
        let edges = Vec4::new(0.25, 0.5, 0.75, 1.0) * height + top;
        Cells { strip: self, height, edges, above: self.sum_to(top) }
    }

    /// Every channel, summed down `height` texels from `top`.
    pub fn sum(&self, top: f32, height: f32) -> Vec4 {
        self.sum_to(top + height) - self.sum_to(top)
    }

    fn sum_to(&self, y: f32) -> Vec4 {
        let y = limit(y, 0.0, self.height as f32);
        let row = (y as usize).min(self.height - 1);
        self.sums[row].lerp(self.sums[row + 1], y - row as f32)
    }
}

pub struct Cells<'a> {
    strip: &'a Strip,
    height: f32,
    /// The bottom of each quarter of the next cell.
    edges: Vec4,
    /// The sum down to its top.
    above: Vec4,
}

impl Cells<'_> {
    /// The next cell down. It is [`Strip::sum_to`] for four edges at once.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call for each cell is a tenth of the time to draw")]
    pub fn descend(&mut self) -> Sample {
        let bottom = Vec4::splat(self.strip.height as f32);
        let ys = Vec4::ZERO.max(self.edges).min(bottom);
        let rows = ys.min(bottom - 1.0).as_ivec4();
        let fractions = ys - rows.as_vec4();
        let sums = |row: i32| &self.strip.sums[row as usize..][..2];
        let [first, second, third, last] = [sums(rows.x), sums(rows.y), sums(rows.z), sums(rows.w)];
        let shades = |side: usize| Vec4::new(first[side].x, second[side].x, third[side].x, last[side].x);
        let shades = shades(0) + (shades(1) - shades(0)) * fractions;
        let below = last[0].lerp(last[1], fractions.w);

        let (above, scale) = (std::mem::replace(&mut self.above, below), self.height.recip());
        self.edges += self.height;
        let slices = (shades - shades.xxyz().with_x(above.x)) * (4.0 * scale);
        Sample { slices, mean: (below - above) * scale }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(picture: &Picture, left: f32, top: f32, size: f32) -> Sample {
        let mut strip = Strip::default();
        picture.cut(left, left + size, &mut strip);
        strip.cells(top, size).descend()
    }

    #[test]
    fn fine_detail_averages_out_wherever_the_cell_falls() {
        let checks = Picture::new(32, 32, |x, y| Vec4::splat(((x + y) % 2) as f32));
        for offset in [0.0, 0.3, 1.0, 7.77] {
            assert!(sample(&checks, offset, offset, 8.0).slices.abs_diff_eq(Vec4::splat(0.5), 1e-3));
        }
    }

    #[test]
    fn an_edge_falls_in_the_right_slice() {
        let white = Picture::new(8, 8, |_, _| Vec4::ONE);
        assert_eq!(sample(&white, 0.0, -1.5, 4.0).slices, Vec4::new(0.0, 0.5, 1.0, 1.0));
    }
}
