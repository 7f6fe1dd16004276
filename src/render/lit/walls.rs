//! Textured walls, a column at a time.

use super::grade::Patch;
use super::library::Asset;
use super::noise::noise;
use super::picture::Strip;
use super::setting::{View, WALL_HEIGHT};
use super::skyline::Skyline;
use crate::render::camera::Sighting;
use crate::render::frame::{COLUMNS, Frame};
use crate::render::ink::Tone;
use crate::world::tile::{DoorKind, Tile};

/// The share of walls that are in the theme's second material.
const FEATURE_SHARE: f32 = 0.2;
/// East and west faces are dimmer than north and south ones, so that corners read.
const SIDE_LIGHT: f32 = 0.68;
/// Light is sampled this far out from the face, clear of the dark inside the wall.
const STANDOFF: f32 = 0.13;
/// The height at which a wall catches most light: that of the torches.
const BRIGHTEST_HEIGHT: f32 = 0.8;

pub fn draw(frame: &mut Frame, view: &View) -> Skyline {
    let (mut skyline, mut strip) = (Skyline::default(), Strip::default());
    for column in 0..COLUMNS {
        if let Some(sighting) = view.camera.sight(&view.scene.level.tiles, column) {
            draw_column(frame, view, &mut skyline, &mut strip, column, &sighting);
        }
    }
    skyline
}

fn material(view: &View, sighting: &Sighting) -> Asset {
    match sighting.tile {
        Tile::Pillar => view.theme.pillar,
        Tile::Door(door) => match door.kind {
            DoorKind::Plain => Asset::Door,
            DoorKind::Locked => Asset::Vault,
            DoorKind::Secret => Asset::Cracked,
        },
        _ if noise(sighting.hit.cell, view.scene.level.depth) < FEATURE_SHARE => view.theme.feature,
        _ => view.theme.wall,
    }
}

fn draw_column(
    frame: &mut Frame,
    view: &View,
    skyline: &mut Skyline,
    strip: &mut Strip,
    column: usize,
    sighting: &Sighting,
) {
    let &Sighting { hit, point, depth, .. } = sighting;
    let asset = material(view, sighting);
    let (art, picture) = (asset.art(), asset.art().frame("", 0));
    let texels_per_cell = picture.size().y / WALL_HEIGHT;
    let (middle, length) = view.camera.stretch(column, sighting);
    picture.cut_repeating(middle * texels_per_cell, length * texels_per_cell, strip);

    let glow = view.lighting.at(point + hit.normal.as_vec2() * STANDOFF);
    let face_light = if hit.normal.x == 0 { 1.0 } else { SIDE_LIGHT };
    let [top, bottom] = [WALL_HEIGHT, 0.0].map(|height| view.camera.row_at(height, depth));
    let cells_per_row = WALL_HEIGHT / (bottom - top);
    let texels_per_row = texels_per_cell * cells_per_row;
    // A secret door is the colour of the wall that it passes for.
    let colours = if asset == Asset::Cracked { view.theme.wall.art() } else { art };

    let mut toned = None;
    let rows = skyline.raise(column, depth, top, bottom);
    let mut cells = strip.cells((rows.start as f32 - top) * texels_per_row, texels_per_row);
    for row in rows {
        let sample = cells.descend();
        let off_height = (bottom - row as f32 - 0.5) * cells_per_row - BRIGHTEST_HEIGHT;
        let (light, tint) =
            glow.on_surface(face_light, (0.5 + 0.5 * face_light) * (1.0 - 0.8 * off_height * off_height));
        let index = art.main_paint(sample.mean);
        let paint = &art.paints[index];
        toned.take_if(|(key, _)| *key != (index, tint));
        let &mut (_, tone) = toned.get_or_insert_with(|| {
            let tone = if paint.glows {
                Tone::of(paint.colour)
            } else {
                view.lighting.tone(colours.paints[index].colour, tint, 1.0)
            };
            ((index, tint), tone)
        });
        let light = if paint.glows { 1.0 } else { light };
        let patch = Patch { slices: sample.slices, light, tone, brush: &paint.brush };
        frame.rows[row][column] = view.grade.mark_between(patch, top - row as f32, bottom - row as f32);
    }
}
