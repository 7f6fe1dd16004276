//! Lays materials and light on the samples of one column. A cell's four are done at once.
//!
//! One ray serves both halves of the column: an upright edge is crisper on a cell's own edge, where
//! the ink can change too.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec4};

use super::mapping::TextureMapping;
use super::tone;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::lit::alphabet::Alphabet;
use crate::render::lit::owner::Owner;
use crate::render::lit::samples::{DOWN, Patch, Samples};
use crate::render::lit::simd::{self, LANES};
use crate::render::lit::sky::Sky;
use crate::render::lit::texture::Texel;
use crate::render::lit::view::View;
use crate::world::grid::Cell;

/// An author's colour must be known for itself in any region's light.
const HUE_OF_LIGHT_ON_DYE: f32 = 0.35;
/// Light is worked out at points about this many cells of the world apart, and at most this many
/// rows, and blended between.
const LIGHT_SPACING: (f32, usize) = (1.0, 8);
/// Texels are chosen as if samples were this much further apart, on walls and on floors. Finer ones would boil.
const BLUR: (f32, f32) = (1.7, 1.0);
/// At this depth a wall's texels are twice as coarse again, so that far shapes are not lost in their pattern.
const CALM_DEPTH: f32 = 12.0;
/// The share of a material's pattern that shows in a cell's colour. The rest is left to glyphs, which cost no spans.
const PATTERN: f32 = 0.45;
/// How much more the sky's colour matters than a wall's, so that cuts follow the skyline.
const SKY_WEIGHT: f32 = 0.7;
/// What falls less than this for each cell of depth is far off, and is drawn as sky.
const VOID_SLOPE: f32 = 0.06;

/// Where a ray meets something upright.
pub struct Face {
    /// The cell whose light falls on it.
    pub front: Cell,
    pub depth: f32,
    pub normal: Vec2,
    /// In cells, from left to right.
    pub along: f32,
}

pub struct Column<'a> {
    pub view: &'a View<'a>,
    pub ray: Vec2,
    pub clock: f32,
    patches: &'a mut [[Patch; COLUMNS]; ROWS],
    alphabets: &'a mut [[Alphabet; COLUMNS]; ROWS],
    owners: &'a mut [[Owner; COLUMNS]; ROWS],
    x: usize,
    /// A bit for each row that a thin hazard has taken from the surface in its middle.
    claimed: u64,
    /// For each sample: how far its ray falls in going one cell deeper, and the depth at which it has fallen or risen by one.
    falls: &'a [Vec4; ROWS],
    depths: &'a [Vec4; ROWS],
}

/// The light on a surface, and what the air in front of it adds.
type Light = [Vec4; 2];

impl<'a> Column<'a> {
    pub fn new(
        samples: &'a mut Samples,
        view: &'a View,
        falls: &'a [Vec4; ROWS],
        depths: &'a [Vec4; ROWS],
    ) -> Self {
        Self {
            view,
            ray: Vec2::ZERO,
            clock: view.clock(),
            patches: &mut samples.patches,
            alphabets: &mut samples.alphabets,
            owners: &mut samples.owners,
            x: 0,
            claimed: 0,
            falls,
            depths,
        }
    }

    pub fn begin(&mut self, x: usize) {
        (self.x, self.ray, self.claimed) = (x, self.view.camera.ray(x as f32 + 0.5), 0);
    }

    /// The first sample that is below height `z` at `depth`.
    pub fn sample_at(&self, z: f32, depth: f32) -> usize {
        let camera = &self.view.camera;
        usize::from(
            ((camera.horizon + (camera.eye.z - z) * camera.focal.y / depth) * DOWN as f32 + 0.5) as u16,
        )
    }

    pub fn upright(
        &mut self,
        samples: Range<usize>,
        &Face { front, depth, normal, along }: &Face,
        mapping: &TextureMapping,
    ) {
        if samples.is_empty() {
            return;
        }
        let (view, falls, material) = (self.view, self.falls, mapping.material);
        let (eye, focal) = (view.camera.eye, view.camera.focal);
        // A wall that is seen at a slant passes under the samples faster.
        let area = material.texels_per_area * depth * depth
            / (focal.x * focal.y * DOWN as f32 * (self.ray.dot(normal).abs() + 0.05));
        let (bitmap, _) = material.texture.for_spacing(BLUR.0 * area.sqrt() * (1.0 + depth / CALM_DEPTH));
        let per_cell = bitmap.size.as_vec2() / material.size;
        let texels =
            bitmap.column(simd::wrap(Vec4::splat((along + mapping.shift.x) * per_cell.x), bitmap.size.x)[0]);

        let (light, (kept, air)) =
            (view.lighting.on(front, normal.extend(0.0), depth), view.through_air(depth));
        let point = eye.truncate() + self.ray * depth;
        let tint = mapping.gain() * tone::facing(normal.x) * kept;
        // The number of the plane is that of its line in the grid. A pillar has that of its cell.
        let is_square = normal.x * normal.y == 0.0;
        let line =
            if is_square { 4.0 * point.dot(normal) + normal.x } else { (front.x + 64 * front.y) as f32 };
        let plane = ((line + 0.5).floor() as i32 as u16) << 1;
        let (offset, scale, nearness) =
            ((mapping.shift.y - eye.z) * per_cell.y, depth * per_cell.y, Vec4::splat(depth.recip()));
        let rows_apart = (LIGHT_SPACING.0 * focal.y / depth) as usize + 2;
        self.paint(
            samples,
            mapping,
            plane,
            |sample| {
                let light = light.at(point.extend(eye.z - falls[sample / DOWN][sample % DOWN] * depth));
                ([shaded(view, mapping, light, depth) * tint, air], rows_apart)
            },
            |_| {
                move |row| {
                    (
                        simd::wrap(falls[row] * scale + offset, bitmap.size.y).map(|y| texels[y as usize]),
                        nearness,
                    )
                }
            },
        );
    }

    pub fn flat(&mut self, samples: Range<usize>, z: f32, mapping: &TextureMapping) {
        if samples.is_empty() {
            return;
        }
        let (view, ray, falls, depths, material) =
            (self.view, self.ray, self.falls, self.depths, mapping.material);
        let (eye, focal, drop) = (view.camera.eye.truncate(), view.camera.focal, view.camera.eye.z - z);
        let (normal, tint, gap) = (Vec3::Z * drop.signum(), mapping.gain(), drop.abs());
        let light = |sample: usize| {
            let per_gap = depths[sample / DOWN][sample % DOWN];
            let depth = per_gap * gap;
            let (point, (kept, air)) = (eye + ray * depth, view.through_air(depth));
            let light = view.lighting.on((point + 1.0).as_ivec2() - 1, normal, depth).at(point.extend(z));
            (
                [shaded(view, mapping, light, depth) * tint * kept, air],
                (LIGHT_SPACING.0 * focal.y / (depth * per_gap)) as usize + 2,
            )
        };
        let (area, per_gap) =
            (material.texels_per_area * gap * gap / (focal.x * focal.y * DOWN as f32), gap.recip());
        let (from, way) = (mapping.turn * eye + mapping.shift, mapping.turn * ray * gap);
        // Height and material tell one from the next.
        let number = ((z * 20.0) as i32 as u16).wrapping_mul(64).wrapping_add(material.mean_shade as u16);
        self.paint(samples, mapping, number << 1 | 1, light, |middle| {
            let depth = depths[middle].y;
            let (bitmap, _) = material.texture.for_spacing(BLUR.1 * depth * (area * depth).sqrt());
            let per_cell = bitmap.size.as_vec2() / material.size;
            let (origin, step) = (from * per_cell, way * per_cell);
            move |row| {
                let xs = simd::wrap(depths[row] * step.x + origin.x, bitmap.size.x);
                let ys = simd::wrap(depths[row] * step.y + origin.y, bitmap.size.y);
                (
                    std::array::from_fn(|lane| bitmap.texels[(xs[lane] * bitmap.size.y + ys[lane]) as usize]),
                    falls[row].abs() * per_gap,
                )
            }
        });
    }

    /// The sky, and below the horizon the void.
    pub fn beyond(&mut self, samples: Range<usize>, sky: &Sky) {
        let (shade, void) = (sky.column(self.ray), self.view.palette.void);
        let horizon =
            self.sample_at(self.view.camera.eye.z - VOID_SLOPE, 1.0).clamp(samples.start, samples.end);
        let (above, below) = (samples.start..horizon, horizon..samples.end);
        for row in above.start / DOWN..above.end.div_ceil(DOWN).min(ROWS) {
            let (colour, shades) = shade(row);
            let light = [colour, Vec4::W * SKY_WEIGHT];
            self.put(&above, row, light, [shades; 2], Vec4::ZERO, (sky.alphabet, Owner::Sky));
        }
        if below.is_empty() {
            return;
        }
        let (paint, streaks) = (&void.paints[1], sky.void(self.ray));
        for row in below.start / DOWN..below.end.div_ceil(DOWN).min(ROWS) {
            let light = [paint.reflects, Vec4::ZERO];
            let shades = [streaks(row), Vec4::splat(void.mean_shade)];
            self.put(&below, row, light, shades, Vec4::ZERO, (paint.alphabet, Owner::Void));
        }
    }

    /// `light` gives a sample's light, and how many rows on it should next be asked. `texels` gives,
    /// for the rows about one, what finds each row's texels and their nearness.
    #[inline]
    fn paint<Texels: Fn(usize) -> ([Texel; 4], Vec4)>(
        &mut self,
        samples: Range<usize>,
        &TextureMapping { material, tint, owner, dye, variant, .. }: &TextureMapping,
        plane: u16,
        light: impl Fn(usize) -> (Light, usize),
        texels: impl Fn(usize) -> Texels,
    ) {
        let (mut row, last) = (samples.start / DOWN, ((samples.end - 1) / DOWN).min(ROWS - 1));
        let within = |row: usize| (row * DOWN + DOWN / 2).clamp(samples.start, samples.end - 1);
        let plane = plane ^ variant << 9;
        let (owner, pattern) = match owner {
            Some(owner) => (owner, 1.0),
            None if material.is_picture => (Owner::Picture(plane), 1.0),
            None => (Owner::Surface(plane), PATTERN),
        };
        let tint = tint.extend(1.0);
        let is_short = samples.len() <= 2 * DOWN;
        let (mut from, mut rows_apart) =
            light(if is_short { samples.start.midpoint(samples.end - 1) } else { within(row) });
        while row <= last {
            let next = if is_short { last } else { last.min(row + rows_apart.min(LIGHT_SPACING.1)) };
            let (to, further) = if is_short { (from, 0) } else { light(within(next)) };
            let (share, texels_at) = (1.0 / (next - row).max(1) as f32, texels(row.midpoint(next)));
            let ([mut lamps, mut air], steps) =
                (from, [(to[0] - from[0]) * share, (to[1] - from[1]) * share]);
            let end = if next == last { last + 1 } else { next };
            for row in row..end.min(ROWS) {
                let (texels, nearness) = texels_at(row);
                let paint = &material.paints[usize::from(texels[within(row) % DOWN].paint)];
                let shades = simd::from_bytes(texels.map(|texel| texel.shade));
                let reflected = dye.map_or(paint.reflects * lamps, |dye| {
                    dye * simd::brightness(paint.reflects)
                        * simd::brightness(lamps).lerp(lamps, HUE_OF_LIGHT_ON_DYE)
                });
                self.put(
                    &samples,
                    row,
                    [reflected + paint.glows * tint, air],
                    [shades, Vec4::splat(material.mean_shade).lerp(shades, pattern)],
                    nearness,
                    (paint.alphabet, owner),
                );
                (lamps, air) = (lamps + steps[0], air + steps[1]);
            }
            (row, from, rows_apart) = (end, to, further);
        }
    }

    /// Sets those of a row's samples that are among `samples`. The cell takes the colour of what is in its
    /// middle, or of a hazard that would otherwise be missed. `shades` are for its glyph, and then for its colour.
    #[inline]
    fn put(
        &mut self,
        samples: &Range<usize>,
        row: usize,
        [colour, air]: Light,
        shades: [Vec4; 2],
        nearness: Vec4,
        (alphabet, owner): (Alphabet, Owner),
    ) {
        let (x, first) = (self.x.min(COLUMNS - 1), row * DOWN);
        let patch = &mut self.patches[row][x];
        let brightness = shades[0] * simd::brightness(colour) + simd::brightness(air);
        if samples.start <= first && first + DOWN <= samples.end {
            (patch.brightness, patch.nearness) = ([brightness; 2], nearness);
        } else {
            let lanes = LANES + first as f32;
            let covered =
                lanes.cmpge(Vec4::splat(samples.start as f32)) & lanes.cmplt(Vec4::splat(samples.end as f32));
            patch.brightness = [Vec4::select(covered, brightness, patch.brightness[0]); 2];
            patch.nearness = Vec4::select(covered, nearness, patch.nearness);
            if owner == Owner::Hazard
                && samples.len() < DOWN
                && (first..first + DOWN).contains(&samples.start)
            {
                self.claimed |= 1 << row;
            } else if !samples.contains(&(first + DOWN / 2)) || self.claimed >> row & 1 == 1 {
                return;
            }
        }
        patch.colour = colour * simd::total(shades[1]) * 0.25 + air + Vec4::W;
        (self.alphabets[row][x], self.owners[row][x]) = (alphabet, owner);
    }
}

#[inline]
fn shaded(view: &View, mapping: &TextureMapping, light: Vec4, depth: f32) -> Vec4 {
    if mapping.tone.is_some() {
        tone::shading(view, light, depth)
    } else {
        light * (1.0 + view.params.extra_light)
    }
}
