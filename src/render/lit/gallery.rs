//! A level from a map file: its own pictures, on square walls, in even light.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec4};

use super::brush::Brush;
use super::figures::SOLID_ENOUGH;
use super::grade::Grade;
use super::ground::{self, Ground};
use super::library::Asset;
use super::photo::Photo;
use super::picture::Strip;
use super::skyline::Skyline;
use crate::game::scene::Scene;
use crate::render::Shot;
use crate::render::billboard::Billboard;
use crate::render::camera::{Camera, Sighting};
use crate::render::frame::{COLUMNS, Frame, Glyph, ROWS};
use crate::render::ink::{Tone, rgb};
use crate::world::grid::Cell;
use crate::world::theme::{Pictures, Surface};
use crate::world::tile::Tile;

/// In the order of [`Surface`].
const STAND_INS: [u32; 6] = [0x4890ff, 0xff5048, 0x50d860, 0xffd040, 0xff70e0, 0xc08050];
const GLYPHS: &str = ".:-=+*x%#8@▒▓";
const CONTRAST: f32 = 1.5;
/// How many columns a cell's colour is averaged over.
const COLOUR_SPREAD: f32 = 3.0;
/// East and west faces are dimmer, so that corners read. Less so than in a dungeon, since each
/// face has its own picture.
const SIDE_LIGHT: f32 = 0.8;
/// The light on the farthest walls, and the distance at which they have lost half of the rest.
const FAR_LIGHT: f32 = 0.5;
const HAZE_DISTANCE: f32 = 14.0;
/// Glyphs leave most of the floor bare, so its ink is brighter than the map's colour.
const GROUND_GAIN: f32 = 1.9;

pub struct Gallery {
    photos: [Photo; 6],
    grounds: [(Ground, Vec3); 2],
    grade: Grade,
    brush: Brush,
}

/// One column of a photo, as it is to be drawn.
struct Slat<'a> {
    photo: &'a Photo,
    column: usize,
    /// The rows of the photo's top and bottom, with their fractions.
    ends: [f32; 2],
    light: f32,
}

impl Gallery {
    pub fn of(decor: &Pictures) -> Self {
        let photos = std::array::from_fn(|surface| match &decor.bitmaps.as_array()[surface] {
            Some(texture) => Photo::of(texture, surface != Surface::Sprite as usize),
            None => Photo::stand_in(rgb(STAND_INS[surface])),
        });
        let grounds = [(Asset::Flagstones, 0.0, decor.floor), (Asset::Lattice, 1.0, decor.ceiling)].map(
            |(asset, height, colour)| (Ground::new(asset, height), Vec3::from(colour.map(f32::from)) / 255.0),
        );
        let brush = Brush::new(GLYPHS, false).expect("the font has these glyphs");
        Self { photos, grounds, grade: Grade::new(Vec3::ONE, 0.0), brush }
    }

    pub fn draw(
        &self,
        frame: &mut Frame,
        scene: &Scene,
        camera: &Camera,
        billboards: &[Billboard],
        shot: Shot,
    ) {
        let light_at = |depth: f32| {
            (1.0 + shot.extra_light) * (FAR_LIGHT + (1.0 - FAR_LIGHT) / (1.0 + depth / HAZE_DISTANCE))
        };
        let ends_at = |depth| [1.0, 0.0].map(|height| camera.row_at(height, depth));
        let (mut skyline, mut strips) = (Skyline::default(), [Strip::default(), Strip::default()]);

        for column in 0..COLUMNS {
            let Some(sighting) = camera.sight(&scene.level.tiles, column) else { continue };
            let (photo, ends) = (&self.photos[surface(&sighting) as usize], ends_at(sighting.depth));
            let (middle, length) = camera.stretch(column, &sighting);
            let texels = photo.detail.size().x;
            photo.detail.cut_repeating(middle * texels, length * texels, &mut strips[0]);
            photo.colours.cut_repeating(middle * texels, length * texels * COLOUR_SPREAD, &mut strips[1]);
            let light = light_at(sighting.depth) * if sighting.hit.normal.x == 0 { 1.0 } else { SIDE_LIGHT };
            let rows = skyline.raise(column, sighting.depth, ends[0], ends[1]);
            self.paint(frame, &Slat { photo, column, ends, light }, &strips, rows, 0.0);
        }

        for (ground, colour) in &self.grounds {
            let (tone, brightness) =
                (Tone::of(*colour + 0.01), (colour.max_element() * GROUND_GAIN).clamp(0.2, 1.0));
            let light = |point: Vec2| {
                (brightness * light_at((point - camera.position).dot(camera.facing)), tone, true)
            };
            ground::draw(frame, camera, &skyline, ground, &self.grade, light);
        }

        let photo = &self.photos[Surface::Sprite as usize];
        for &Billboard { column: middle, depth, .. } in billboards {
            let (width, ends) = (camera.scale(depth).x, ends_at(depth));
            let (left, texels) = (middle - width / 2.0, photo.detail.size().x / width);
            for column in
                (left as i32..(left + width).ceil() as i32).filter(|&column| skyline.shows(column, depth))
            {
                let at = (column as f32 + 0.5 - left) * texels;
                photo.detail.cut(at - texels / 2.0, at + texels / 2.0, &mut strips[0]);
                photo.colours.cut(at - texels, at + texels, &mut strips[1]);
                let slat = Slat { photo, column: column as usize, ends, light: light_at(depth) };
                self.paint(
                    frame,
                    &slat,
                    &strips,
                    ends[0] as usize..(ends[1].ceil() as usize).min(ROWS),
                    SOLID_ENOUGH,
                );
            }
        }
    }

    /// Paints those of `rows` that are at least `opacity` covered.
    fn paint(
        &self,
        frame: &mut Frame,
        slat: &Slat,
        [detail, colours]: &[Strip; 2],
        rows: Range<usize>,
        opacity: f32,
    ) {
        let Slat { photo, column, ends: [top, bottom], light } = *slat;
        let texels_per_row = photo.detail.size().y / (bottom - top);
        let from = |row: usize| (row as f32 - top) * texels_per_row;
        let mut cells = detail.cells(from(rows.start), texels_per_row);
        for row in rows {
            let sample = cells.descend();
            if sample.mean.y >= opacity {
                let swatch = photo.swatch(colours.sum(from(row), texels_per_row));
                let (ink, share) = self.grade.ink(swatch.tone, swatch.brightness * light);
                let shares = sample.slices * (share / swatch.brightness);
                // Squared, to spread the middle tones over the letters.
                let inked = shares * shares * self.brush.fullest * CONTRAST;
                frame.rows[row][column] =
                    Glyph::new(self.brush.glyph(inked.min(Vec4::splat(self.brush.fullest))), ink);
            }
        }
    }
}

/// A face is named for the way that the player faces to see it.
fn surface(sighting: &Sighting) -> Surface {
    match sighting.hit.normal {
        _ if matches!(sighting.tile, Tile::Door(door) if door.gap() < 1.0) => Surface::Door,
        Cell::Y => Surface::North,
        Cell::NEG_Y => Surface::South,
        Cell::X => Surface::West,
        _ => Surface::East,
    }
}
