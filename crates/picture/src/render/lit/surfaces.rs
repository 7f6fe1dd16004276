//! Walls, floors and ceilings: gives each piece that the tracer finds its material.

mod column;
mod floors;
mod mapping;
mod sides;
mod tone;

use std::f32::consts::PI;

use glam::Vec4;

use super::samples::{DOWN, LANE_ROWS, Samples};
use super::sky::Sky;
use super::view::{REACH, View};
use super::water::{Pool, Pools};
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::tracer::{Piece, Shape, Tracer};
use crate::world::terrain::Ground;
use crate::world::theme::Theme;
use column::{Column, Face};
use mapping::TextureMapping;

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
        is_carved: true,
    };
    let falls: [Vec4; ROWS] =
        std::array::from_fn(|row| (LANE_ROWS + (row as f32 - camera.horizon)) / camera.focal.y);
    let (depths, sky) = (falls.map(|fall| fall.recip().abs().min(Vec4::splat(1e4))), Sky::new(view, &falls));
    let mut column = Column::new(samples, view, &falls, &depths);
    for x in 0..COLUMNS {
        column.begin(x);
        let mut pool = Pool::default();
        tracer.trace(column.ray, REACH, |Piece { rows, cell, shape }| match shape {
            Shape::Side { depth, normal, part } => sides::draw(&mut column, rows, cell, depth, normal, part),
            Shape::Pillar { depth, normal } => {
                let face = Face { front: cell, depth, normal, along: libm::atan2f(normal.y, normal.x) / -PI };
                let finish = level.terrain[cell].finish.or(level.script.decor.walls);
                column.upright(
                    rows,
                    &face,
                    &TextureMapping::plain(palette.pillar, tone::PILLAR).finished(view.art, finish),
                );
            }
            Shape::Floor { z, ground } => {
                if matches!(ground, Ground::Water | Ground::Oil) {
                    pool.add(&rows, z, palette.grounds[ground].paints[1].alphabet);
                }
                floors::draw(&mut column, rows, cell, z, ground);
            }
            Shape::Ceiling { z } => column.flat(
                rows,
                z,
                &TextureMapping {
                    tint: palette.style.ceiling.1,
                    ..TextureMapping::plain(palette.ceiling, tone::CEILING)
                }
                .finished(view.art, level.script.decor.ceilings),
            ),
            Shape::Nothing => column.beyond(rows, &sky),
        });
        pools.0[x] = pool;
    }
}
