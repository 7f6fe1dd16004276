//! Picks the glyph that best shows how much ink a cell wants, and where.

use glam::Vec4;

/// Each glyph of the font, then the percentage of its cell that it inks. The font builder writes it.
const COVERAGE: &str = include_str!("../../../assets/font/coverage.txt");
const STEPS: usize = 48;

/// Glyphs for a cell with an edge in it, indexed by which of its four slices are inked: 1 is the
/// top and 8 the bottom.
type Edges = [char; 16];
const FAINT: Edges = [' ', '`', '·', '\'', '·', ':', '·', '"', '.', ':', ':', ':', ',', ';', ';', ':'];
const DOTTED: Edges = [' ', '⠉', '⠒', '⠛', '⠤', '⠭', '⠶', '⠿', '⣀', '⣉', '⣒', '⣛', '⣤', '⣭', '⣶', '⣿'];
const SOLID: Edges = [' ', '▔', '⎻', '▀', '⎼', '═', '●', '▀', '▂', '═', '═', '▓', '▄', '▓', '▆', '█'];
const STROKES: Edges = [' ', '⎺', '⎻', '"', '⎼', '=', '-', '*', '⎽', '=', '=', '=', '_', '=', '=', '='];

/// The glyph for a cell that a wall only partly covers: from `top` to `bottom`, in rows from the
/// top of the cell. Nothing if it covers the whole cell.
pub fn rim(top: f32, bottom: f32) -> Option<char> {
    if top <= 0.0 && bottom >= 1.0 {
        return None;
    }
    let quarters = |share: f32| (share.clamp(0.0, 1.0) * 4.0 + 0.5) as usize;
    let covered = (1 << quarters(bottom)) - (1 << quarters(top));
    (covered != 0b1111).then(|| DOTTED[covered])
}

/// The share of its cell that a glyph inks, or nothing if the font lacks it.
pub fn coverage(glyph: char) -> Option<f32> {
    let percentage: u8 = COVERAGE.lines().find_map(|line| line.strip_prefix(glyph))?.parse().ok()?;
    Some(f32::from(percentage) / 100.0)
}

/// The glyphs that one surface is drawn in.
#[derive(Debug)]
pub struct Brush {
    /// The glyph nearest to each coverage from none to full.
    fills: [char; STEPS + 1],
    /// Whether edges are ruled as lines, as on a floor, and not cut out of a fill.
    ruled: bool,
    /// The coverage of its densest glyph.
    pub fullest: f32,
}

impl Brush {
    /// Fails with the first glyph that the font lacks.
    pub fn new(glyphs: &str, ruled: bool) -> Result<Self, char> {
        let measured = glyphs.chars().chain([' ']).map(|glyph| Ok((glyph, coverage(glyph).ok_or(glyph)?)));
        let measured: Vec<(char, f32)> = measured.collect::<Result<_, char>>()?;
        let nearest = |step: usize| {
            let error = |inked: f32| (inked - step as f32 / STEPS as f32).abs();
            measured.iter().min_by(|a, b| error(a.1).total_cmp(&error(b.1))).map_or(' ', |&(glyph, _)| glyph)
        };
        let fullest = measured.iter().fold(0.0, |most, &(_, inked)| inked.max(most));
        Ok(Self { fills: std::array::from_fn(nearest), ruled, fullest })
    }

    /// `slices` is the coverage wanted in each quarter of the cell, from the top.
    #[inline]
    pub fn glyph(&self, slices: Vec4) -> char {
        let (least, most) = (slices.min_element(), slices.max_element());
        let contrast = most - least;
        if contrast < 0.1 + 0.35 * most {
            let step = slices.element_sum() * (STEPS as f32 / 4.0) + 0.5;
            return self.fills[(step as i32 as usize).min(STEPS)];
        }
        let edges = match most {
            ..0.2 => &FAINT,
            _ if self.ruled => &STROKES,
            ..0.78 => &DOTTED,
            _ => &SOLID,
        };
        edges[slices.cmpgt(Vec4::splat(least + contrast / 2.0)).bitmask() as usize]
    }
}
