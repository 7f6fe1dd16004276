//! Draws an author's ASCII art. From afar each of its characters is one of the frame's, and up close a large one made of itself.

use glam::{Affine2, Vec2, Vec3, Vec4};

use super::alphabet::Alphabet;
use super::art::{AsciiArt, Character};
use super::owner::Owner;
use super::samples::{HALF_COLUMNS, LANE_ROWS, Patch, Samples};
use super::simd;
use super::sprite::Sprite;
use super::view::View;
use crate::render::billboard::FARTHEST;
use crate::render::frame::{COLUMNS, ROWS};
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::rect::Rect;
use crate::world::tile::Tile;

/// Columns of the frame to a character of the art, from which its strokes can be drawn.
const MAGNIFIED: f32 = 2.6;
/// The shares of its colour that a character is written in, and that is left behind its strokes.
const BRIGHTNESS: (f32, f32) = (0.8, 0.12);
/// Of a picture on a wall, in cells: its width and its height at most, and the height of its middle.
const PICTURE: (Vec2, f32) = (Vec2::new(0.94, 0.94), 0.72);
const PICTURE_WEIGHT: f32 = 6.0;

/// How a drawing is lit, and what it hides.
#[derive(Clone, Copy)]
pub struct Brush<'a> {
    pub art: &'a AsciiArt,
    /// Gives the colour of a character that has this one of its own, or none.
    pub colour: &'a dyn Fn(Option<Vec3>) -> Vec3,
    pub weight: f32,
    pub owner: Owner,
    /// Whether all of its rectangle is drawn, and not only what is within its outline.
    pub has_ground: bool,
}

impl Brush<'_> {
    /// As a figure. `placing` is from the unit square to columns and rows.
    pub fn stand(self, samples: &mut Samples, placing: Affine2, nearness: f32) {
        let [least, most] = Sprite::bounds(placing);
        let ([columns, rows], to_art) = (Samples::area(least, most), placing.inverse());
        for row in rows {
            for column in columns.clone() {
                self.fill(samples, [column, row], to_art, nearness);
            }
        }
    }

    /// `to_art` is from columns and rows to the unit square, near this cell.
    fn fill(self, samples: &mut Samples, [column, row]: [usize; 2], to_art: Affine2, nearness: f32) {
        let at = |x: f32, y: f32| {
            self.art.at(to_art.transform_point2(Vec2::new(column as f32 + x, row as f32 + y)))
        };
        let is_shown = |(character, _): &(Character, Vec2)| character.is_solid || self.has_ground;
        let Some((character, _)) = at(0.5, 0.5).filter(is_shown) else { return };
        let patch = &mut samples.patches[row][column];
        if patch.nearness.z >= nearness {
            return;
        }
        let colour = ((self.colour)(character.colour) * BRIGHTNESS.0).extend(0.0);
        let per_column = to_art.matrix2.x_axis.abs().max_element() * self.art.0.size().x as f32;
        let inked = HALF_COLUMNS.map(|x| {
            Vec4::from(LANE_ROWS.to_array().map(|y| {
                let is_stroke = || at(x, y).is_some_and(|(character, within)| character.dots.inks(within));
                let is_inked =
                    if per_column * MAGNIFIED > 1.0 { character.alphabet.is_some() } else { is_stroke() };
                if is_inked { 1.0 / BRIGHTNESS.0 } else { BRIGHTNESS.1 }
            }))
        });
        let brightness = inked.map(|half| half * simd::brightness(colour));
        *patch = Patch { brightness, nearness: Vec4::splat(nearness), colour: colour.with_w(self.weight) };
        (samples.alphabets[row][column], samples.owners[row][column]) =
            (character.alphabet.unwrap_or(Alphabet::CLEAR), self.owner);
    }
}

/// Those that hang on walls.
pub fn draw_pictures(samples: &mut Samples, view: &View) {
    let (level, eye) = (&view.scene.level, view.camera.eye.truncate());
    if level.script.decor.finishes.iter().all(|finish| finish.picture.is_none()) {
        return;
    }
    for cell in Rect::around(cell_at(eye), FARTHEST as i32)
        .cells()
        .filter(|&cell| level.tiles.get(cell) == Some(Tile::Wall))
    {
        let Some(art) =
            view.art.surface(level.terrain[cell].finish).and_then(|surface| surface.picture.as_ref())
        else {
            continue;
        };
        let is_seen = |&normal: &Cell| {
            !level.tiles.is_solid(cell + normal) && (eye - centre_of(cell)).dot(normal.as_vec2()) > 0.5
        };
        CARDINALS
            .into_iter()
            .filter(is_seen)
            .for_each(|normal| draw_picture(samples, view, art, cell, normal));
    }
}

fn draw_picture(samples: &mut Samples, view: &View, art: &AsciiArt, cell: Cell, normal: Cell) {
    let (camera, facing) = (&view.camera, normal.as_vec2());
    let size = art.extent() * (PICTURE.0 / art.extent()).min_element();
    let (middle, right) = (centre_of(cell) + facing * 0.52 - camera.eye.truncate(), -facing.perp());
    let top = view.scene.level.terrain[cell + normal].floor.cells() + PICTURE.1 + size.y / 2.0;
    // The depth at which a column's ray meets it, and how far across it that is.
    let meet = |column: f32| {
        let ray = camera.ray(column);
        let depth = middle.dot(facing) / ray.dot(facing);
        (depth, (ray * depth - middle).dot(right) / size.x + 0.5)
    };
    for column in 0..COLUMNS {
        let (depth, across) = meet(column as f32 + 0.5);
        if !(0.05..FARTHEST).contains(&depth) || !(0.0..1.0).contains(&across) {
            continue;
        }
        let (first, height) =
            (camera.horizon + (camera.eye.z - top) * camera.focal.y / depth, size.y * camera.focal.y / depth);
        let scale = Vec2::new(meet(column as f32 + 1.0).1 - meet(column as f32).1, height.recip());
        let to_art = Affine2::from_translation(Vec2::X * across)
            * Affine2::from_scale(scale)
            * Affine2::from_translation(-Vec2::new(column as f32 + 0.5, first));
        let colour = |own: Option<Vec3>| own.unwrap_or(Vec3::ONE) * view.through_air(depth).0;
        let brush =
            Brush { art, colour: &colour, weight: PICTURE_WEIGHT, owner: Owner::Text, has_ground: true };
        for row in first.max(0.0) as usize..((first + height + 1.0) as usize).min(ROWS) {
            brush.fill(samples, [column, row], to_art, depth.recip());
        }
    }
}
