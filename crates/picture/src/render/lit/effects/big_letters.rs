//! Capitals that are several rows high, drawn with the font's own strokes.

use std::sync::LazyLock;

use glam::Vec2;

use super::pen::Pen;
use crate::render::lit::font::Dots;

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
pub fn draw(pen: &mut Pen, letter: char, middle: Vec2, size: Vec2, angle: f32) {
    pen.spares_subjects = true;
    match STROKES.get((letter as usize).wrapping_sub('A' as usize)) {
        Some(strokes) if size.y >= LEAST_HEIGHT => {
            let turn = Vec2::from_angle(angle);
            for stroke in strokes {
                let [from, to] = stroke.map(|point| middle + turn.rotate(point) * size);
                pen.line(from, to);
            }
        }
        None if size.y >= LEAST_HEIGHT => draw_dots(pen, letter, middle, size, angle),
        _ => pen.put(middle, letter),
    }
    pen.spares_subjects = false;
}

/// For a letter of another alphabet, whose strokes the font may have borrowed or composed.
fn draw_dots(pen: &mut Pen, letter: char, middle: Vec2, size: Vec2, angle: f32) {
    let (dots, turn) = (Dots::of(letter).unwrap_or_default(), Vec2::from_angle(angle));
    let points =
        (0..128).map(|dot| (Vec2::new((dot % 8) as f32, (dot / 8) as f32) + 0.5) / Vec2::new(8.0, 16.0));
    for point in points.filter(|&point| dots.inks(point)) {
        pen.dot(
            middle
                + turn.rotate((point * Vec2::new(16.0, 32.0) - MIDDLE) * Vec2::new(WIDENING, 1.0) / HEIGHT)
                    * size,
        );
    }
}
