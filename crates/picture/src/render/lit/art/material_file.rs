//! Reads a material: a grid of shades that repeats over a wall, a floor or the sky.

use glam::{IVec2, UVec2, Vec2};

use super::paint::paint_of;
use crate::render::lit::alphabet::Alphabets;
use crate::render::lit::texture::{Bitmap, Material, Paint, Texel};
use crate::world::art::syntax::{self, ArtError, for_each_line, number, size};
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
    /// Columns and rows.
    drawn: UVec2,
    /// Row by row.
    texels: Vec<Texel>,
}

impl MaterialFile {
    pub fn parse(text: &str, alphabets: &mut Alphabets) -> Result<Self, ArtError> {
        let mut file = Self {
            size: Vec2::ONE,
            darkest: 0.25,
            grain: 0.0,
            paints: vec![Paint::default()],
            drawn: UVec2::ZERO,
            texels: Vec::new(),
        };
        let mut legend = Vec::new();
        for_each_line(text, |line| {
            if let Some(row) = line.strip_prefix('|') {
                return file.add_row(row.trim_end_matches('|'), &legend);
            }
            match *line.split_whitespace().collect::<Vec<_>>() {
                ["size", width, height] => file.size = Vec2::new(size(width)?, size(height)?),
                ["darkest", percent] => file.darkest = number(percent)? / 100.0,
                ["grain", percent] => file.grain = number(percent)? / 100.0,
                ["paint", shades, ref rest @ ..] => {
                    let paint =
                        u8::try_from(file.paints.len()).map_err(|_| "there are more than 255 paints")?;
                    let brightest = (shades.chars().count() - 1).max(1);
                    let texel = |step: usize| Texel { shade: (255 * step / brightest) as u8, paint };
                    legend.extend(shades.chars().zip((0..).map(texel)));
                    file.paints.push(paint_of(&syntax::paint(rest)?, alphabets));
                }
                _ => return Err("expected size, darkest, grain, paint or a row".into()),
            }
            Ok(())
        })?;
        if file.texels.is_empty() { Err(ArtError::of_file("there are no rows")) } else { Ok(file) }
    }

    fn add_row(&mut self, row: &str, legend: &[(char, Texel)]) -> Result<(), String> {
        for character in row.chars() {
            let entry = legend.iter().find(|entry| entry.0 == character);
            self.texels.push(entry.ok_or_else(|| format!("no paint has the shade {character}"))?.1);
        }
        let columns = row.chars().count() as u32;
        if columns == 0 || self.drawn.y > 0 && columns != self.drawn.x {
            return Err("the rows must be of one length".into());
        }
        self.drawn = UVec2::new(columns, self.drawn.y + 1);
        Ok(())
    }

    pub fn build(&self) -> Material {
        let drawn = self.drawn;
        let size =
            (self.size * TEXELS_PER_CELL).as_uvec2().map(|side| side.next_power_of_two().min(LONGEST_SIDE));
        let bitmap = Bitmap::new(size, |x, y| {
            let place =
                (UVec2::new(x, y).as_vec2() + 0.5) * drawn.as_vec2() / size.as_vec2() - 0.5 + drawn.as_vec2();
            let (corner, within) = (place.as_uvec2(), place.fract());
            let four = [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|step| {
                let at = (corner + step) % drawn;
                (
                    self.texels[(at.y * drawn.x + at.x) as usize],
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
