//! A map's texture, made ready to be drawn in text.
//!
//! Glyphs carry its detail, and a few inks its colour. A cell takes the ink nearest to the mean of
//! a stretch several cells wide, so runs are long and their ends stay put on the wall.

use glam::{Vec3, Vec4, Vec4Swizzles};

use super::picture::Picture;
use crate::render::ink::Tone;
use crate::world::theme::Bitmap;

const MOST_SWATCHES: usize = 8;
const REFINEMENTS: usize = 6;
/// Colours nearer each other than this share a swatch.
const DISTINCT: f32 = 0.17;
/// An ink is this much brighter than its swatch, to leave the glyphs room for highlights.
const HEADROOM: f32 = 1.7;
/// A dark picture is brightened until its mean is this, by no more than three times.
const EXPOSURE: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct Swatch {
    colour: Vec3,
    pub tone: Tone,
    pub brightness: f32,
}

pub struct Photo {
    /// Brightness and opacity.
    pub detail: Picture,
    /// Red, green, blue and opacity.
    pub colours: Picture,
    swatches: Vec<Swatch>,
}

impl Photo {
    /// A wall has nothing behind it, so its clear pixels are black.
    pub fn of(texture: &Bitmap, is_opaque: bool) -> Self {
        let (width, height) = (texture.width, texture.pixels.len() / texture.width);
        let texels = texture.pixels.iter().map(|pixel| {
            let texel = Vec4::from(pixel.map(f32::from)) / 255.0;
            (texel.xyz() * texel.w).extend(if is_opaque { 1.0 } else { texel.w })
        });
        Self::from_texels(width, height, texels.collect())
    }

    /// For a missing texture: one colour, in checks.
    pub fn stand_in(colour: Vec3) -> Self {
        let texel = |index: usize| {
            (colour * if (index + index / 4).is_multiple_of(2) { 1.0 } else { 0.8 }).extend(1.0)
        };
        Self::from_texels(4, 4, (0..16).map(texel).collect())
    }

    fn from_texels(width: usize, height: usize, mut texels: Vec<Vec4>) -> Self {
        let (brightness, opacity) =
            texels.iter().fold((0.0, 0.0), |sum, texel| (sum.0 + texel.xyz().max_element(), sum.1 + texel.w));
        let gain = (EXPOSURE * opacity / f32::max(brightness, 1e-3)).clamp(1.0, 3.0);
        for texel in &mut texels {
            *texel = (texel.xyz() * gain.min(texel.w / texel.xyz().max_element())).extend(texel.w);
        }
        let solid: Vec<Vec3> =
            texels.iter().filter(|texel| texel.w > 0.5).map(|texel| texel.xyz() / texel.w).collect();
        let texel = |x, y| texels[y * width + x];
        Self {
            detail: Picture::new(width, height, |x, y| {
                Vec4::new(texel(x, y).xyz().max_element(), texel(x, y).w, 0.0, 0.0)
            }),
            colours: Picture::new(width, height, texel),
            swatches: palette(&solid).into_iter().map(Swatch::new).collect(),
        }
    }

    /// The swatch for a sum of `colours`.
    pub fn swatch(&self, sum: Vec4) -> Swatch {
        self.swatches[nearest(self.swatches.iter().map(|swatch| swatch.colour), sum.xyz() / sum.w.max(1e-3))]
    }
}

impl Swatch {
    fn new(colour: Vec3) -> Self {
        Self {
            colour,
            tone: Tone::of(colour + 0.02),
            brightness: (colour.max_element() * HEADROOM).clamp(0.3, 1.0),
        }
    }
}

/// Brightness counts for less than hue, since glyphs can show it.
fn difference(a: Vec3, b: Vec3) -> f32 {
    let gap = a - b;
    (gap - gap.element_sum() * 0.22).length_squared()
}

fn nearest(colours: impl Iterator<Item = Vec3>, wanted: Vec3) -> usize {
    let gaps = colours.map(|colour| difference(colour, wanted)).enumerate();
    gaps.fold((0, f32::INFINITY), |best, gap| if gap.1 < best.1 { gap } else { best }).0
}

/// k-means, grown by one colour at a time: the pixel that is worst served.
fn palette(pixels: &[Vec3]) -> Vec<Vec3> {
    let mut means = vec![Vec3::splat(0.5)];
    loop {
        for _ in 0..REFINEMENTS {
            let mut sums = [Vec4::ZERO; MOST_SWATCHES];
            for &pixel in pixels {
                sums[nearest(means.iter().copied(), pixel)] += pixel.extend(1.0);
            }
            for (mean, sum) in means.iter_mut().zip(sums).filter(|(_, sum)| sum.w > 0.0) {
                *mean = sum.xyz() / sum.w;
            }
        }
        let gaps = pixels
            .iter()
            .map(|&pixel| (pixel, difference(means[nearest(means.iter().copied(), pixel)], pixel)));
        match gaps.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((pixel, gap)) if gap > DISTINCT * DISTINCT && means.len() < MOST_SWATCHES => {
                means.push(pixel);
            }
            _ => return means,
        }
    }
}
