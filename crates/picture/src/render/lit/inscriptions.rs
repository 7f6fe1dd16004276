//! Inscriptions. Each letter is a character of the frame, so a line is read as any text is.

use glam::{IVec2, Vec2, Vec3};

use super::owner::Owner;
use super::samples::{Samples, Stamp};
use super::view::View;
use crate::render::ink::rgb;
use crate::world::font;
use crate::world::grid::{CARDINALS, centre_of};
use crate::world::level::Inscription;
use crate::world::rect::Rect;

/// Cells. Further off, or from more of a slant than this cosine, it is only scratches.
const LEGIBLE: (f32, f32) = (9.0, 0.35);
/// Above the floor, in cells.
const HEIGHT: f32 = 0.85;
/// Of the caption of a picture.
const CAPTION_HEIGHT: f32 = 0.15;
/// In characters.
const LINE: (f32, f32) = (14.0, 34.0);
const GILT: Vec3 = rgb(0xffe8a8);

pub fn draw(samples: &mut Samples, view: &View) {
    let (level, eye) = (&view.scene.level, view.camera.eye.truncate());
    for Inscription { cell, text } in &level.inscriptions {
        let (toward, distance) = (eye - centre_of(*cell)).normalize_and_length();
        let faces = CARDINALS.into_iter().filter(|&normal| !level.tiles.is_solid(cell + normal));
        let face = faces.map(IVec2::as_vec2).max_by(|a, b| a.dot(toward).total_cmp(&b.dot(toward)));
        let (normal, standoff, room) = if level.tiles.is_solid(*cell) {
            (face.unwrap_or_default(), 0.5, 1.6)
        } else {
            (toward, 0.0, 0.75)
        };
        let point = centre_of(*cell) + normal * standoff;
        let has_picture =
            view.art.surface(level.terrain[*cell].finish).is_some_and(|surface| surface.picture.is_some());
        let height = if has_picture { CAPTION_HEIGHT } else { HEIGHT };
        let (middle, depth) =
            view.camera.project(point.extend(level.floor_at(point + normal * 0.1) + height));
        let squareness = normal.dot((eye - point).normalize_or_zero());
        if depth > 0.2 && distance < LEGIBLE.0 && squareness > LEGIBLE.1 {
            let width = (room * squareness * view.camera.focal.x / depth).clamp(LINE.0, LINE.1);
            // It stands a little proud, so that a slanting wall does not cut into it.
            write(samples, text, middle, width as usize, (depth - 0.9).max(0.1).recip());
        }
    }
}

fn write(samples: &mut Samples, text: &str, middle: Vec2, width: usize, nearness: f32) {
    let length = |line: &str| line.chars().count() as i32;
    let size =
        IVec2::new(lines(text, width).map(length).max().unwrap_or(0), lines(text, width).count() as i32);
    let corner = middle.floor().as_ivec2() - size / 2;
    for cell in (Rect { origin: corner - IVec2::X, size: size + 2 * IVec2::X }).cells() {
        samples.stamp(cell, nearness, Stamp { glyph: ' ', colour: GILT, weight: 6.0, owner: Owner::Text });
    }
    for (line, y) in lines(text, width).zip(corner.y..) {
        for (letter, x) in line.chars().zip(corner.x + (size.x - length(line)) / 2..) {
            // Any other would come from another font, at another width. The page shows the true text to one who stands before it.
            let glyph = if font::has(letter) { letter } else { '▒' };
            samples.stamp(
                IVec2::new(x, y),
                nearness,
                Stamp { glyph, colour: GILT, weight: 6.0, owner: Owner::Text },
            );
        }
    }
}

/// `text` broken between words, into lines of at most `width` characters.
fn lines(mut text: &str, width: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = text.char_indices().nth(width).map_or(text.len(), |(limit, next)| {
            if next == ' ' { limit } else { text[..limit].rfind(' ').unwrap_or(limit) }
        });
        let (line, rest) = text.split_at(end);
        text = rest.trim_start();
        (!line.is_empty()).then_some(line)
    })
}
