//! Lays materials and light on the samples of one column. A cell's four are done at once.
//!
//! One ray serves both halves of the column: an upright edge is crisper on a cell's own edge, where
//! the ink can change too.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec4};

use super::mapping::TextureMapping;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::lit::alphabet::Alphabet;
use crate::render::lit::samples::{DOWN, Patch, Samples};
use crate::render::lit::simd::{self, LANES};
use crate::render::lit::sky::Sky;
use crate::render::lit::texture::Texel;
use crate::render::lit::view::View;
use crate::world::grid::Cell;

/// Light is worked out at points about this many cells of the world apart, and at most this many
/// rows, and blended between.
const LIGHT_SPACING: (f32, usize) = (1.0, 8);
/// Texels are chosen as if samples were this much further apart, on walls and on floors. Finer ones would boil.
const BLUR: (f32, f32) = (1.7, 1.0);
/// At this depth a wall's texels are twice as coarse again, so that far shapes are not lost in their pattern.
const CALM_DEPTH: f32 = 12.0;
/// A wall that is paler than the first is dimmed to it at the eye, and each cell of depth gives back the second.
/// It would be brighter than any glyph, and lose its pattern.
const DAZZLING: (f32, f32) = (0.4, 0.2);
/// How much more the sky's colour matters than a wall's, so that cuts follow the skyline.
const SKY_WEIGHT: f32 = 0.7;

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
    x: usize,
    /// A bit for each row in which only some of the samples have been set.
    begun: u64,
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
            x: 0,
            begun: 0,
            falls,
            depths,
        }
    }

    pub fn begin(&mut self, x: usize) {
        (self.x, self.ray, self.begun) = (x, self.view.camera.ray(x as f32 + 0.5), 0);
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
        let dimmed = (DAZZLING.0 / material.paleness + DAZZLING.1 * depth).clamp(0.0, 1.0);
        let (point, tint) = (eye.truncate() + self.ray * depth, mapping.tint.extend(0.0) * kept * dimmed);
        let (offset, scale, nearness) =
            ((mapping.shift.y - eye.z) * per_cell.y, depth * per_cell.y, Vec4::splat(depth.recip()));
        let rows_apart = (LIGHT_SPACING.0 * focal.y / depth) as usize + 2;
        self.paint(
            samples,
            mapping,
            |sample| {
                (
                    [light.at(point.extend(eye.z - falls[sample / DOWN][sample % DOWN] * depth)) * tint, air],
                    rows_apart,
                )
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
        let (normal, tint, gap) = (Vec3::Z * drop.signum(), mapping.tint.extend(0.0), drop.abs());
        let light = |sample: usize| {
            let per_gap = depths[sample / DOWN][sample % DOWN];
            let depth = per_gap * gap;
            let (point, (kept, air)) = (eye + ray * depth, view.through_air(depth));
            let light = view.lighting.on((point + 1.0).as_ivec2() - 1, normal, depth).at(point.extend(z));
            ([light * tint * kept, air], (LIGHT_SPACING.0 * focal.y / (depth * per_gap)) as usize + 2)
        };
        let (area, per_gap) =
            (material.texels_per_area * gap * gap / (focal.x * focal.y * DOWN as f32), gap.recip());
        let (from, way) = (mapping.turn * eye + mapping.shift, mapping.turn * ray * gap);
        self.paint(samples, mapping, light, |middle| {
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

    pub fn beyond(&mut self, samples: Range<usize>, sky: &Sky) {
        let shade = sky.column(self.ray);
        for row in samples.start / DOWN..samples.end.div_ceil(DOWN).min(ROWS) {
            let (colour, shades) = shade(row);
            self.put(&samples, row, [colour, Vec4::W * SKY_WEIGHT], shades, Vec4::ZERO, sky.alphabet);
        }
    }

    /// `light` gives a sample's light, and how many rows on it should next be asked. `texels` gives,
    /// for the rows about one, what finds each row's texels and their nearness.
    #[inline]
    fn paint<Texels: Fn(usize) -> ([Texel; 4], Vec4)>(
        &mut self,
        samples: Range<usize>,
        &TextureMapping { material, tint, .. }: &TextureMapping,
        light: impl Fn(usize) -> (Light, usize),
        texels: impl Fn(usize) -> Texels,
    ) {
        let (mut row, last) = (samples.start / DOWN, ((samples.end - 1) / DOWN).min(ROWS - 1));
        let within = |row: usize| (row * DOWN + DOWN / 2).clamp(samples.start, samples.end - 1);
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
                self.put(
                    &samples,
                    row,
                    [paint.reflects * lamps + paint.glows * tint, air],
                    shades,
                    nearness,
                    paint.alphabet,
                );
                (lamps, air) = (lamps + steps[0], air + steps[1]);
            }
            (row, from, rows_apart) = (end, to, further);
        }
    }

    /// Sets those of a row's samples that are among `samples`.
    #[inline]
    fn put(
        &mut self,
        samples: &Range<usize>,
        row: usize,
        [colour, air]: Light,
        shades: Vec4,
        nearness: Vec4,
        alphabet: Alphabet,
    ) {
        let (x, first) = (self.x.min(COLUMNS - 1), row * DOWN);
        let patch = &mut self.patches[row][x];
        let brightness = shades * simd::brightness(colour) + simd::brightness(air);
        if samples.start <= first && first + DOWN <= samples.end {
            *patch = Patch {
                brightness: [brightness; 2],
                nearness,
                colour: colour * simd::total(shades) * 0.25 + air + Vec4::W,
            };
            self.alphabets[row][x] = alphabet;
            return;
        }
        let lanes = LANES + first as f32;
        let covered =
            lanes.cmpge(Vec4::splat(samples.start as f32)) & lanes.cmplt(Vec4::splat(samples.end as f32));
        let parts = Vec4::select(covered, Vec4::splat(0.25), Vec4::ZERO);
        patch.brightness = [Vec4::select(covered, brightness, patch.brightness[0]); 2];
        patch.nearness = Vec4::select(covered, nearness, patch.nearness);
        let so_far = if self.begun >> row & 1 == 1 { patch.colour } else { Vec4::W };
        patch.colour = so_far + colour * simd::total(shades * parts) + air * simd::total(parts);
        self.begun |= 1 << row;
        if samples.contains(&(first + DOWN / 2)) {
            self.alphabets[row][x] = alphabet;
        }
    }
}
