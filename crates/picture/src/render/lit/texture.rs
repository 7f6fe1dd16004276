//! Pictures that can be sampled at any size without shimmer.

use glam::{UVec2, Vec2, Vec3, Vec4};

use super::alphabet::Alphabet;
use super::simd::{self, ByteShuffle};
use bytemuck::{Pod, Zeroable};

/// How much more the colour of what glows matters, at its brightest, than that of a wall.
const GLOW_WEIGHT: f32 = 1.5;

/// The texels that one load brings in.
const STRIP: usize = 8;
/// A material's means are taken over one texel in this many.
const SAMPLING: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(2))]
pub struct Texel {
    /// From dark to bright.
    pub shade: u8,
    /// An index into the picture's paints. The first is clear.
    pub paint: u8,
}

/// A [`Texel`] in each lane.
pub struct FourTexels {
    pub shades: Vec4,
    pub paints: Vec4,
}

/// Both colours are for one step of shade.
#[derive(Clone, Copy, Debug, Default)]
pub struct Paint {
    /// The share of each channel of the light that it gives back.
    pub reflects: Vec4,
    pub glows: Vec4,
    pub alphabet: Alphabet,
}

impl Paint {
    pub fn new(colour: Vec3, glows: bool, alphabet: Alphabet) -> Self {
        let step = colour.extend(0.0) / 255.0;
        if glows {
            Self { reflects: Vec4::ZERO, glows: step.with_w(GLOW_WEIGHT / 255.0), alphabet }
        } else {
            Self { reflects: step, glows: Vec4::ZERO, alphabet }
        }
    }

    pub fn colour(&self) -> Vec3 {
        (self.reflects + self.glows).truncate() * 255.0
    }

    /// For one step of shade.
    #[inline]
    pub fn lit(&self, light: Vec4) -> Vec4 {
        self.reflects * light + self.glows
    }

    pub fn is_glowing(&self) -> bool {
        self.glows != Vec4::ZERO
    }
}

/// Four rows of a bitmap that lie within one strip of each other.
pub struct CloseRows {
    first: usize,
    shades: ByteShuffle,
    paints: ByteShuffle,
}

/// Texels, column by column, since the screen is drawn that way. A clear strip follows the last.
pub struct Bitmap {
    pub size: UVec2,
    pub texels: Vec<Texel>,
}

impl Bitmap {
    pub fn new(size: UVec2, texel: impl Fn(u32, u32) -> Texel) -> Self {
        let mut texels = Vec::with_capacity(size.element_product() as usize + STRIP);
        for x in 0..size.x {
            for y in 0..size.y {
                texels.push(texel(x, y));
            }
        }
        texels.extend([Texel::default(); STRIP]);
        Self { size, texels }
    }

    #[inline]
    pub fn column(&self, x: u32) -> &[Texel] {
        &self.texels[(x * self.size.y) as usize..][..self.size.y as usize]
    }

    /// Clear beyond the edges.
    #[inline]
    pub fn get(&self, x: u32, y: u32) -> Texel {
        if x < self.size.x && y < self.size.y {
            self.texels[(x * self.size.y + y) as usize]
        } else {
            Texel::default()
        }
    }

    /// The texels at four places. They are clear beyond the edges.
    #[inline]
    pub fn four(&self, xs: Vec4, ys: Vec4) -> FourTexels {
        let (xs, ys, size) = (simd::floor(xs), simd::floor(ys), self.size.as_vec2());
        let is_inside =
            xs.min(ys).cmpge(Vec4::ZERO) & xs.cmplt(Vec4::splat(size.x)) & ys.cmplt(Vec4::splat(size.y));
        let [a, b, c, d] = simd::wrap(Vec4::select(is_inside, xs * size.y + ys, Vec4::ZERO) + 0.5, 1 << 22);
        let pair = |index: u32| u16::from_le_bytes(bytemuck::cast(self.texels[index as usize]));
        let [shades, paints] = simd::from_byte_pairs([pair(a), pair(b), pair(c), pair(d)]);
        FourTexels { shades, paints: Vec4::select(is_inside, paints, Vec4::ZERO) }
    }

    /// `ys` must rise, and by less than a strip.
    pub fn close_rows(&self, ys: Vec4) -> CloseRows {
        let ys = simd::floor(ys);
        let first = Vec4::splat(ys.x).max(Vec4::ZERO);
        let is_inside = ys.cmpge(Vec4::ZERO) & ys.cmplt(Vec4::splat(self.size.y as f32));
        let places = simd::wrap(Vec4::select(is_inside, (ys - first) * 2.0, Vec4::splat(128.0)) + 0.5, 256);
        let [shades, paints] = [0, 1].map(|byte| ByteShuffle::new(places.map(|place| place as u8 + byte)));
        CloseRows { first: simd::whole(first.x), shades, paints }
    }

    /// Where the column at `x` begins, or a place beyond them all.
    pub fn column_start(&self, x: f32) -> usize {
        let is_inside = x >= 0.0 && x < self.size.x as f32;
        if is_inside { x as usize * self.size.y as usize } else { self.texels.len() }
    }

    /// As [`Bitmap::four`], in one load, for places that are in one column.
    #[inline]
    pub fn four_in_column(&self, start: usize, rows: &CloseRows) -> FourTexels {
        let start = (start + rows.first).min(self.texels.len() - STRIP);
        let strip = bytemuck::pod_read_unaligned(bytemuck::cast_slice(&self.texels[start..start + STRIP]));
        FourTexels { shades: rows.shades.of(strip), paints: rows.paints.of(strip) }
    }

    /// Half the size along each side. A paint that glows counts double, so that eyes show from afar.
    fn halved(&self, paints: &[Paint]) -> Self {
        Self::new((self.size + 1) / 2, |x, y| {
            let last = self.size - 1;
            let four = [(0, 0), (1, 1), (0, 1), (1, 0)]
                .map(|(dx, dy)| self.get((2 * x + dx).min(last.x), (2 * y + dy).min(last.y)));
            // Most are of one paint, and this is most of the time that a first frame takes.
            if four.iter().all(|texel| texel.paint == four[0].paint) {
                let sum: u16 = four.iter().map(|texel| u16::from(texel.shade)).sum();
                return Texel { shade: (sum / 4) as u8, paint: four[0].paint };
            }
            let claim = |texel: &Texel| {
                let weight = if texel.paint == 0 {
                    2
                } else if paints[usize::from(texel.paint)].is_glowing() {
                    7
                } else {
                    3
                };
                four.iter().filter(|other| other.paint == texel.paint).count() * weight
            };
            let paint = four.into_iter().max_by_key(claim).unwrap_or_default().paint;
            let solid = || four.iter().filter(|texel| texel.paint != 0).map(|texel| usize::from(texel.shade));
            Texel { shade: (solid().sum::<usize>() / solid().count().max(1)) as u8, paint }
        })
    }
}

/// A bitmap, and ever smaller copies of it.
pub struct Texture(Vec<Bitmap>);

impl Texture {
    pub fn new(largest: Bitmap, paints: &[Paint]) -> Self {
        let smaller = |bitmap: &Bitmap| (bitmap.size.max_element() > 1).then(|| bitmap.halved(paints));
        Self(std::iter::successors(Some(largest), smaller).collect())
    }

    pub fn largest(&self) -> &Bitmap {
        &self.0[0]
    }

    /// The copy for samples that are this many of the largest one's texels apart, and how many times it is halved.
    #[inline]
    pub fn for_spacing(&self, texels: f32) -> (&Bitmap, u32) {
        let halvings = ((texels.to_bits() >> 23).saturating_sub(127)).min(self.0.len() as u32 - 1);
        (&self.0[halvings as usize], halvings)
    }
}

/// What a wall or a floor is made of. It repeats, and its sides are powers of two.
pub struct Material {
    pub texture: Texture,
    /// In cells.
    pub size: Vec2,
    /// Of the largest copy, in one square cell.
    pub texels_per_area: f32,
    /// The mean brightness in white light of all of it that does not glow.
    pub paleness: f32,
    pub mean_shade: f32,
    /// Whether it is a map's own.
    pub is_picture: bool,
    /// All 256, so that no index needs checking.
    pub paints: Box<[Paint; 256]>,
}

impl Material {
    pub fn new(bitmap: Bitmap, size: Vec2, paints: &[Paint]) -> Self {
        let mut all = Box::new([Paint::default(); 256]);
        all[..paints.len()].copy_from_slice(paints);
        let texels_per_area = bitmap.size.element_product() as f32 / size.element_product();
        let sum_of = |value: &dyn Fn(&Paint, f32) -> f32| -> f32 {
            let texels = bitmap.texels[..bitmap.size.element_product() as usize].iter().step_by(SAMPLING);
            texels.map(|texel| value(&all[usize::from(texel.paint)], texel.shade.into())).sum()
        };
        let mean_shade = sum_of(&|_, shade| shade) / sum_of(&|_, _| 1.0);
        let paleness = sum_of(&|paint, shade| simd::brightness(paint.reflects).x * shade)
            / sum_of(&|paint, _| f32::from(!paint.is_glowing())).max(1.0);
        let texture = Texture::new(bitmap, paints);
        Self { texture, size, texels_per_area, paleness, mean_shade, is_picture: false, paints: all }
    }
}
