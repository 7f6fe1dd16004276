//! Reads the art files in assets/. Their format is in docs/art.md.

use glam::{Vec3, Vec4};

use super::brush::Brush;
use super::picture::{Picture, TALLEST};
use crate::render::ink::{Tone, rgb};

/// A texel has room for its shade, its opacity, and the shares of two more paints.
const MOST_PAINTS: usize = 3;
/// How much of a cell a glowing paint needs in order to colour it: eyes must show from afar.
const GLOW_WEIGHT: f32 = 2.5;

/// The tone of each paint, and the light on it.
pub type Inks = [(Tone, f32); MOST_PAINTS];

#[derive(Debug)]
pub struct Paint {
    /// The characters that stand for this paint in the file, from dark to bright.
    marks: &'static str,
    pub colour: Vec3,
    pub brush: Brush,
    /// Whether it shines by its own light.
    pub glows: bool,
}

#[derive(Debug, Default)]
pub struct Art {
    /// In cells.
    pub height: f32,
    /// How far above the floor it hangs, in cells.
    pub lift: f32,
    pub paints: Vec<Paint>,
    /// How strongly each paint claims a cell that it shares.
    weights: Vec3,
    frames: Vec<(&'static str, Picture)>,
    /// A few characters that are drawn as they are, for the middle distance.
    pub small: Vec<&'static str>,
}

impl Art {
    /// The error names the line.
    pub fn parse(text: &'static str) -> Result<Self, String> {
        let mut art = Self::default();
        let mut lines = text.trim_start_matches('\u{feff}').lines().zip(1..).peekable();
        while let Some((line, number)) = lines.next() {
            let rows = std::iter::from_fn(|| lines.next_if(|(row, _)| row.starts_with('|')));
            let rows: Vec<&str> = rows.map(|(row, _)| row.trim_end().trim_matches('|')).collect();
            art.read(line, rows).map_err(|problem| format!("line {number}: {problem}"))?;
        }
        if art.frames.is_empty() { Err("there is no frame".into()) } else { Ok(art) }
    }

    fn read(&mut self, line: &'static str, rows: Vec<&'static str>) -> Result<(), String> {
        let hundredths = |word: &str| {
            word.parse::<u8>()
                .map(|n| f32::from(n) / 100.0)
                .map_err(|_| format!("{word} is not from 0 to 255"))
        };
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] | ["//", ..] => {}
            ["height", value] => self.height = hundredths(value)?,
            ["lift", value] => self.lift = hundredths(value)?,
            ["paint", marks, colour, glyphs, ref flags @ ..] if self.paints.len() < MOST_PAINTS => {
                let colour =
                    rgb(u32::from_str_radix(colour, 16).map_err(|_| format!("{colour} is not RRGGBB"))?);
                let brush = Brush::new(glyphs, flags.contains(&"ruled"))
                    .map_err(|glyph| format!("the font has no {glyph}"))?;
                let glows = flags.contains(&"glows");
                self.weights[self.paints.len()] = if glows { GLOW_WEIGHT } else { 1.0 };
                self.paints.push(Paint { marks, colour, brush, glows });
            }
            ["frame", name] => self.frames.push((name, self.picture(&rows)?)),
            ["small"] => {
                Brush::new(&rows.concat(), false).map_err(|glyph| format!("the font has no {glyph}"))?;
                self.small = rows;
            }
            _ => return Err("expected height, lift, frame, small or one of at most three paints".into()),
        }
        Ok(())
    }

    fn picture(&self, rows: &[&str]) -> Result<Picture, String> {
        let texels = rows.iter().map(|row| row.chars().map(|mark| self.texel(mark)).collect());
        let texels: Vec<Vec<Vec4>> = texels.collect::<Result<_, _>>()?;
        let width = texels.first().map_or(0, Vec::len);
        if width == 0 || texels.len() > TALLEST || texels.iter().any(|row| row.len() != width) {
            return Err(format!("a frame needs 1 to {TALLEST} rows of equal length"));
        }
        Ok(Picture::new(width, texels.len(), |x, y| texels[y][x]))
    }

    fn texel(&self, mark: char) -> Result<Vec4, String> {
        if mark == ' ' {
            return Ok(Vec4::ZERO);
        }
        let texel = self.paints.iter().enumerate().find_map(|(index, paint)| {
            let step = paint.marks.chars().position(|other| other == mark)?;
            let shade = paint.brush.fullest * step as f32 / (paint.marks.chars().count() - 1).max(1) as f32;
            Some(Vec4::new(shade, 1.0, f32::from(index == 1), f32::from(index == 2)))
        });
        texel.ok_or_else(|| format!("no paint has the mark {mark}"))
    }

    /// The frames with this name take turns, one for each `beat`. Without any, those with the first name do.
    pub fn frame(&self, name: &str, beat: usize) -> &Picture {
        let name = if self.frames.iter().any(|frame| frame.0 == name) { name } else { self.frames[0].0 };
        let named = || self.frames.iter().filter(|frame| frame.0 == name);
        &named().nth(beat % named().count()).unwrap_or(&self.frames[0]).1
    }

    /// The index of the paint that colours a cell, given the mean of its texels.
    pub fn main_paint(&self, mean: Vec4) -> usize {
        (Vec3::new(mean.y - mean.z - mean.w, mean.z, mean.w) * self.weights).max_position()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_saved_on_windows_reads_like_any_other() {
        let art =
            Art::parse("\u{feff}height 50\r\npaint .# ff0000 █\r\nframe a\r\n|# | \r\n|.#|\r\n").unwrap();
        assert_eq!((art.height, art.frame("a", 0).size().to_array()), (0.5, [2.0, 2.0]));
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, error) in [
            ("\npaint .# red █", "line 2: red is not RRGGBB"),
            ("paint .# ff0000 ☃", "line 1: the font has no ☃"),
            ("paint .# ff0000 █\nframe a\n|#x|", "line 2: no paint has the mark x"),
            ("paint .# ff0000 █\nframe a\n|##|\n|#|", "line 2: a frame needs 1 to 96 rows of equal length"),
            ("height 50", "there is no frame"),
        ] {
            assert_eq!(Art::parse(text).unwrap_err(), error);
        }
    }
}
