//! Walls, floors and ceilings: gives each piece that the tracer finds its material.

mod column;

use std::f32::consts::PI;
use std::ops::Range;

use glam::{Vec2, Vec4};

use super::samples::{DOWN, LANE_ROWS, Samples};
use super::sky::Sky;
use super::view::{REACH, View};
use super::water::{self, Pool, Pools};
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::tracer::{Part, Piece, Shape, Tracer};
use crate::world::grid::Cell;
use crate::world::level::Prop;
use crate::world::limit::limit;
use crate::world::terrain::{Ground, Terrain};
use crate::world::theme::Theme;
use crate::world::tile::{DoorKind, Tile};
use column::{Column, Face, Finish};

/// The foot of a window, above the floor in front of it.
const SILL: f32 = 1.7;
/// Cells a second, down the side of a pool.
const FALL_SPEED: f32 = 0.8;

pub fn draw(samples: &mut Samples, pools: &mut Pools, view: &View, skyline: f32) {
    let (level, camera, palette) = (&view.scene.level, &view.camera, view.palette);
    let is_walled = matches!(level.theme, Theme::Pictures(_));
    let tracer = Tracer {
        tiles: &level.tiles,
        terrain: &level.terrain,
        camera,
        fineness: DOWN,
        skyline,
        is_walled,
        has_round_pillars: true,
    };
    let falls: [Vec4; ROWS] =
        std::array::from_fn(|row| (LANE_ROWS + (row as f32 - camera.horizon)) / camera.focal.y);
    let (depths, sky) = (falls.map(|fall| fall.recip().abs().min(Vec4::splat(1e4))), Sky::new(view, &falls));
    let (mut column, clock) = (Column::new(view, &falls, &depths), view.clock());
    for x in 0..COLUMNS {
        column.begin(camera.ray(x as f32 + 0.5));
        let mut pool = Pool::default();
        tracer.trace(column.ray, REACH, |Piece { rows, cell, shape }| match shape {
            Shape::Side { depth, normal, part } => side(&mut column, rows, cell, depth, normal, part),
            Shape::Pillar { depth, normal } => {
                let face = Face { front: cell, depth, normal, along: libm::atan2f(normal.y, normal.x) / -PI };
                column.upright(rows, &face, &Finish::plain(palette.pillar));
            }
            Shape::Floor { z, ground } => {
                if ground == Ground::Water {
                    pool.add(&rows, z, palette.grounds[ground].paints[1].alphabet);
                }
                let finish = Finish {
                    material: palette.grounds[ground],
                    tint: palette.tint_of(ground),
                    shift: water::drift(ground, clock),
                };
                column.flat(rows, z, &finish);
            }
            Shape::Ceiling { z } => column.flat(
                rows,
                z,
                &Finish { tint: palette.ceiling_tint(), ..Finish::plain(palette.ceiling) },
            ),
            Shape::Nothing => column.beyond(rows, &sky),
        });
        pools.0[x] = pool;
        for row in 0..ROWS {
            (samples.patches[row][x], samples.alphabets[row][x]) = (column.patch(row), column.alphabets[row]);
        }
    }
}

fn side(column: &mut Column, rows: Range<usize>, cell: Cell, depth: f32, normal: Cell, part: Part) {
    let view = column.view;
    let (level, palette, camera, plain) = (&view.scene.level, view.palette, &view.camera, Finish::plain);
    let floor = level.terrain[cell + normal].floor.cells();
    let is_high = |terrain: Terrain| {
        terrain.ceiling.is_some_and(|ceiling| ceiling.cells() > floor + Terrain::DOOR_HEIGHT + 0.1)
    };
    let (mut front, mut band) = (cell + normal, None);
    let finish = match (part, level.tiles.get(cell)) {
        (Part::Door, Some(Tile::Door(door))) => {
            let (material, tint) = palette.door(door.kind);
            front = if door.kind == DoorKind::Secret { front } else { cell };
            Finish { material, tint, shift: Vec2::new(door.gap() * (normal.x - normal.y) as f32, floor) }
        }
        (Part::Riser(Ground::Bridge), _) => plain(palette.grounds[Ground::Bridge]),
        (Part::Riser(ground @ (Ground::Lava | Ground::Water)), _) => {
            Finish { shift: Vec2::Y * -FALL_SPEED * view.clock(), ..plain(palette.grounds[ground]) }
        }
        (Part::Riser(_), _) => {
            Finish { shift: Vec2::Y * level.terrain[cell].floor.cells(), ..plain(palette.trim) }
        }
        (Part::Lintel, _) if is_high(level.terrain[cell]) => {
            Finish { tint: palette.beam_tint(), ..plain(palette.trim) }
        }
        _ => {
            let (wall, feature) = palette.wall_of(level.depth, cell, normal);
            band = match level.props[cell] {
                Some(Prop::Window) => Some((palette.window, floor + SILL)),
                _ => feature.filter(|_| part == Part::Wall).map(|feature| (feature, floor)),
            };
            plain(wall)
        }
    };
    let (point, normal) = (camera.eye.truncate() + column.ray * depth, normal.as_vec2());
    let face = &Face { front, depth, normal, along: -point.dot(normal.perp()) };
    let Some((material, foot)) = band else { return column.upright(rows, face, &finish) };
    let [top, bottom] = [foot + material.size.y, foot].map(|z| {
        let row = (camera.horizon + (camera.eye.z - z) * camera.focal.y / depth) * DOWN as f32 + 0.5;
        limit(row, rows.start as f32, rows.end as f32) as usize
    });
    column.upright(rows.start..top, face, &finish);
    column.upright(top..bottom, face, &Finish { shift: Vec2::Y * foot, ..plain(material) });
    column.upright(bottom..rows.end, face, &finish);
}
