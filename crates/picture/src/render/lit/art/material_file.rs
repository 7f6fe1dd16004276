//! Reads a material: a grid of shades that repeats over a wall, a floor or the sky.

use glam::{UVec2, Vec2};

use super::paint_line::{for_each_line, number, paint};
use crate::render::ink::Wash;
use crate::render::lit::alphabet::Alphabets;
use crate::render::lit::texture::{Bitmap, Material, Paint, Texel};

/// A material is enlarged to about this many texels a cell, so that a near one has no steps.
const TEXELS_PER_CELL: f32 = 64.0;
const LONGEST_SIDE: u32 = 256;

pub struct MaterialFile {
    /// In cells.
    size: Vec2,
    /// The share of full brightness that the darkest shade has.
    darkest: f32,
    paints: Vec<Paint>,
    rows: Vec<Vec<Texel>>,
}

impl MaterialFile {
    pub fn parse(text: &'static str, alphabets: &mut Alphabets) -> Result<Self, String> {
        let mut file =
            Self { size: Vec2::ONE, darkest: 0.25, paints: vec![Paint::default()], rows: Vec::new() };
        // For each paint, the characters that stand for it, from dark to bright.
        let mut shades = Vec::new();
        for_each_line(text, |line| {
            if let Some(row) = line.strip_prefix('|') {
                let texels = row.trim_end_matches('|').chars().map(|character| texel(&shades, character));
                file.rows.push(texels.collect::<Result<_, _>>()?);
                let is_even =
                    !file.rows[0].is_empty() && file.rows[0].len() == file.rows[file.rows.len() - 1].len();
                return if is_even { Ok(()) } else { Err("the rows must be of one length".into()) };
            }
            match *line.split_whitespace().collect::<Vec<_>>() {
                ["size", width, height] => {
                    file.size = Vec2::new(number(width)?, number(height)?).max(Vec2::ONE) / 100.0;
                }
                ["darkest", percent] => file.darkest = number(percent)? / 100.0,
                ["paint", characters, ref rest @ ..] => {
                    shades.push(characters);
                    file.paints.push(paint(rest, Wash::Usual, alphabets)?);
                }
                _ => return Err("expected size, darkest, paint or a row".into()),
            }
            Ok(())
        })?;
        if file.rows.is_empty() { Err("there are no rows".into()) } else { Ok(file) }
    }

    pub fn build(&self) -> Material {
        let drawn = UVec2::new(self.rows[0].len() as u32, self.rows.len() as u32);
        let size =
            (self.size * TEXELS_PER_CELL).as_uvec2().map(|side| side.next_power_of_two().min(LONGEST_SIDE));
        let bitmap = Bitmap::new(size, |x, y| {
            let place =
                (UVec2::new(x, y).as_vec2() + 0.5) * drawn.as_vec2() / size.as_vec2() - 0.5 + drawn.as_vec2();
            let (corner, within) = (place.as_uvec2(), place.fract());
            let four = [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|step| {
                let at = (corner + step) % drawn;
                (
                    self.rows[at.y as usize][at.x as usize],
                    (1.0 - (step.as_vec2() - within).abs()).element_product(),
                )
            });
            let shade: f32 = four.iter().map(|(texel, weight)| f32::from(texel.shade) * weight).sum();
            let claim = |paint: u8| {
                four.iter().filter(|(texel, _)| texel.paint == paint).map(|(_, weight)| weight).sum::<f32>()
            };
            let paint =
                four.iter().map(|(texel, _)| texel.paint).max_by(|&a, &b| claim(a).total_cmp(&claim(b)));
            Texel {
                shade: (255.0 * self.darkest + shade * (1.0 - self.darkest)) as u8,
                paint: paint.unwrap_or(1),
            }
        });
        Material::new(bitmap, self.size, &self.paints)
    }
}

fn texel(shades: &[&str], character: char) -> Result<Texel, String> {
    let texel = shades.iter().zip(1..).find_map(|(shades, paint)| {
        let step = shades.chars().position(|other| other == character)?;
        Some(Texel { shade: (255 * step / (shades.chars().count() - 1).max(1)) as u8, paint })
    });
    texel.ok_or_else(|| format!("no paint has the shade {character}"))
}
