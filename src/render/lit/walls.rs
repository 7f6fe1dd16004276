//! Textured walls, a column at a time.

use glam::Vec2;

use super::WALL_HEIGHT;
use super::grade::Patch;
use super::library::Asset;
use super::noise::noise;
use super::picture::Strip;
use super::view::View;
use crate::render::camera::Sighting;
use crate::render::frame::{COLUMNS, Frame, ROWS};
use crate::render::ink::Tone;
use crate::world::level::{DoorKind, Tile};

/// The share of walls that are in the theme's second material.
const FEATURE_SHARE: f32 = 0.2;
/// East and west faces are dimmer than north and south ones, so that corners read.
const SIDE_LIGHT: f32 = 0.68;
/// Light is sampled this far out from the face, clear of the dark inside the wall.
const STANDOFF: f32 = 0.13;
/// The height at which a wall catches most light: that of the torches.
const BRIGHTEST_HEIGHT: f32 = 0.8;

/// Where the walls ended up in the frame.
pub struct Skyline {
    pub depths: [f32; COLUMNS],
    /// The first row of each column's wall, and the row after its last.
    rows: [[u8; 2]; COLUMNS],
}

impl Skyline {
    pub fn covers(&self, column: usize, row: usize) -> bool {
        let [top, end] = self.rows[column];
        (top..end).contains(&(row as u8))
    }
}

pub fn draw(frame: &mut Frame, view: &View, strip: &mut Strip) -> Skyline {
    let mut skyline = Skyline { depths: [f32::INFINITY; COLUMNS], rows: [[0; 2]; COLUMNS] };
    for column in 0..COLUMNS {
        if let Some(sighting) = view.camera.sight(&view.scene.level.tiles, column) {
            skyline.depths[column] = sighting.depth;
            skyline.rows[column] = draw_column(frame, view, strip, column, sighting);
        }
    }
    skyline
}

/// The material of the face that was sighted, and how far it has slid.
fn material(view: &View, Sighting { hit, .. }: Sighting) -> (Asset, f32) {
    let theme = view.theme;
    match view.scene.level.tiles.get(hit.cell) {
        Some(Tile::Pillar) => (theme.pillar, 0.0),
        Some(Tile::Door(door)) => match door.kind {
            DoorKind::Plain => (Asset::Door, door.gap()),
            DoorKind::Locked => (Asset::Vault, door.gap()),
            DoorKind::Secret => (theme.wall, door.gap()),
        },
        _ if noise(hit.cell, view.scene.level.depth) < FEATURE_SHARE => (theme.feature, 0.0),
        _ => (theme.wall, 0.0),
    }
}

fn draw_column(frame: &mut Frame, view: &View, strip: &mut Strip, column: usize, sighting: Sighting) -> [u8; 2] {
    let Sighting { hit, depth } = sighting;
    let (camera, normal) = (&view.camera, hit.normal.as_vec2());
    let point = camera.position + camera.ray(column as f32 + 0.5) * depth;
    let (asset, slid) = material(view, sighting);
    let (art, picture) = (asset.art(), asset.art().frame("", 0));
    let texels_per_cell = picture.size().y / WALL_HEIGHT;

    // The art reads left to right on every face.
    let rightward = -normal.perp();
    let along = |edge: f32| {
        let ray = camera.ray(column as f32 + edge);
        let reach = ((point - camera.position).dot(normal) / ray.dot(normal)).clamp(0.0, 2.0 * depth);
        (camera.position + ray * reach - Vec2::splat(slid)).dot(rightward) * texels_per_cell
    };
    let width = (along(1.0) - along(0.0)).abs().min(picture.size().x);
    let left = (along(0.5).rem_euclid(picture.size().x) - width / 2.0).clamp(0.0, picture.size().x - width);
    picture.cut(left, left + width, strip);

    let glow = view.lighting.at(point + normal * STANDOFF);
    let face_light = if hit.normal.x == 0 { 1.0 } else { SIDE_LIGHT };
    let [top, bottom] = [WALL_HEIGHT, 0.0].map(|height| view.row_at(height, depth));
    let texels_per_row = picture.size().y / (bottom - top);
    // A cell that the wall barely touches is left to the floor or the ceiling.
    let [first, end] = [top + 0.25, bottom + 0.75].map(|row| (row as usize).min(ROWS));

    let mut toned = None;
    for row in first..end {
        let sample = strip.sample((row as f32 - top) * texels_per_row, texels_per_row);
        let off_height = WALL_HEIGHT * (bottom - row as f32 - 0.5) / (bottom - top) - BRIGHTEST_HEIGHT;
        let falloff = off_height * off_height;
        let (light, tint) = glow.on_surface(face_light * (1.0 - 0.45 * falloff), (0.5 + 0.5 * face_light) * (1.0 - 0.8 * falloff));
        let index = art.main_paint(sample.mean);
        let paint = &art.paints[index];
        let (_, tone) = *toned.insert(toned.filter(|&(key, _)| key == (index, tint)).unwrap_or_else(|| {
            ((index, tint), if paint.glows { Tone::of(paint.colour) } else { view.lighting.tone(paint.colour, tint) })
        }));
        let light = if paint.glows { 1.0 } else { light };
        frame.rows[row][column] = view.grade.mark(Patch { slices: sample.slices, light, tone, brush: &paint.brush });
    }
    [first as u8, end as u8]
}
