//! Capitals that are several rows high, drawn with the font's own strokes.

use std::sync::LazyLock;

use glam::Vec2;

use super::pen::Pen;

const GLYPHS: &str = include_str!("../../../../../../assets/font/glyphs.txt");
/// Of a capital, in the font's units.
const MIDDLE: Vec2 = Vec2::new(8.0, 15.0);
const HEIGHT: f32 = 22.0;
/// The font is narrow, and a coarse stroke would fill a letter's gaps.
const WIDENING: f32 = 1.4;
/// Rows. A lower letter could not be read, and is written as one glyph.
const LEAST_HEIGHT: f32 = 2.0;

/// The lines of each letter from A to Z, round its middle, in heights.
static STROKES: LazyLock<[Vec<[Vec2; 2]>; 26]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let letter = char::from(b'A' + index as u8);
        let shapes = GLYPHS.lines().find_map(|line| line.strip_prefix(letter)).expect("every capital");
        let lines = |shape: &str| {
            let points: Vec<Vec2> = shape.split_whitespace().filter_map(parse_point).collect();
            points.windows(2).map(|pair| [pair[0], pair[1]]).collect::<Vec<_>>()
        };
        shapes.split('|').flat_map(lines).collect()
    })
});

fn parse_point(word: &str) -> Option<Vec2> {
    let (x, y) = word.split_once(',')?;
    Some((Vec2::new(x.parse().ok()?, y.parse().ok()?) - MIDDLE) * Vec2::new(WIDENING, 1.0) / HEIGHT)
}

/// Reads the strokes, so that no frame has to.
pub fn prepare() {
    LazyLock::force(&STROKES);
}

/// `size` is the letter's height, in columns and in rows. It is turned clockwise by `angle` radians.
/// It passes behind creatures, of which it could hide a whole one.
pub fn draw(pen: &mut Pen, letter: u8, middle: Vec2, size: Vec2, angle: f32) {
    let letter = letter.to_ascii_uppercase();
    pen.spares_subjects = true;
    match STROKES.get(usize::from(letter.wrapping_sub(b'A'))) {
        Some(strokes) if size.y >= LEAST_HEIGHT => {
            let turn = Vec2::from_angle(angle);
            for stroke in strokes {
                let [from, to] = stroke.map(|point| middle + turn.rotate(point) * size);
                pen.line(from, to);
            }
        }
        _ => pen.put(middle, char::from(letter)),
    }
    pen.spares_subjects = false;
}
