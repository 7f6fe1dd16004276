//! Reads a material: a grid of shades that repeats over a wall, a floor or the sky.

use glam::{IVec2, UVec2, Vec2};
use voidwalker_art::tape::{Tape, Track};

use super::paint::read_paint;
use crate::render::ink::Wash;
use crate::render::lit::alphabet::Alphabets;
use crate::render::lit::texture::{Bitmap, Material, Paint, Texel};
use crate::world::noise::noise;

/// A material is enlarged to about this many texels a cell, so that a near one has no steps.
const TEXELS_PER_CELL: f32 = 64.0;
const LONGEST_SIDE: u32 = 256;

pub struct MaterialFile {
    /// In cells.
    size: Vec2,
    /// The share of full brightness that the darkest shade has.
    darkest: f32,
    /// The most by which a texel's brightness is varied, as a share.
    grain: f32,
    paints: Vec<Paint>,
    /// Each paint's, from dark to bright.
    shades: Vec<Texel>,
    /// Columns and rows.
    drawn: UVec2,
    /// Row by row, as indices into the shades.
    texels: &'static [u8],
}

impl MaterialFile {
    pub fn read(tape: &mut Tape, alphabets: &mut Alphabets) -> Self {
        let (mut paints, mut shades) = (vec![Paint::default()], Vec::new());
        while let count @ 1.. = tape.step() {
            for step in 0..count {
                shades.push(Texel {
                    shade: (255 * step / (count - 1).max(1)) as u8,
                    paint: paints.len() as u8,
                });
            }
            paints.push(read_paint(tape, Wash::Usual, alphabets));
        }
        let mut share = || tape.number(Track::Sizes) / 100.0;
        let (size, darkest, grain) = (Vec2::new(share(), share()), share(), share());
        let drawn = UVec2::new(tape.step() as u32, tape.step() as u32);
        let texels = tape.bytes(Track::Texels, drawn.element_product() as usize);
        Self { size, darkest, grain, paints, shades, drawn, texels }
    }

    pub fn build(&self) -> Material {
        let drawn = self.drawn;
        let size =
            (self.size * TEXELS_PER_CELL).as_uvec2().map(|side| side.next_power_of_two().min(LONGEST_SIDE));
        let bitmap = Bitmap::new(size, &|x, y| {
            let place =
                (UVec2::new(x, y).as_vec2() + 0.5) * drawn.as_vec2() / size.as_vec2() - 0.5 + drawn.as_vec2();
            let (corner, within) = (place.as_uvec2(), place.fract());
            let four = [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|step| {
                let at = (corner + step) % drawn;
                (
                    self.shades[usize::from(self.texels[(at.y * drawn.x + at.x) as usize])],
                    (1.0 - (step.as_vec2() - within).abs()).element_product(),
                )
            });
            let shade: f32 = four.iter().map(|(texel, weight)| f32::from(texel.shade) * weight).sum();
            let claim = |paint: u8| {
                four.iter().filter(|(texel, _)| texel.paint == paint).map(|(_, weight)| weight).sum::<f32>()
            };
            let paint =
                four.iter().map(|(texel, _)| texel.paint).max_by(|&a, &b| claim(a).total_cmp(&claim(b)));
            let texel = IVec2::new(x as i32, y as i32);
            let roughness = 1.0 + self.grain * (noise(texel, 0) + noise(texel >> 1, 1) - 1.0);
            Texel {
                shade: ((255.0 * self.darkest + shade * (1.0 - self.darkest)) * roughness) as u8,
                paint: paint.unwrap_or(1),
            }
        });
        Material::new(bitmap, self.size, &self.paints)
    }
}
