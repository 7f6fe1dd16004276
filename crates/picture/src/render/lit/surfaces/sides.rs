//! Upright faces: walls and what is set in them, doors, and the sides of steps and beams.

use std::ops::Range;

use glam::{Vec2, Vec3};

use super::column::{Column, Face};
use super::mapping::TextureMapping;
use super::tone;
use crate::render::lit::owner::Owner;
use crate::render::tracer::Part;
use crate::render::wave::zigzag;
use crate::world::footing::is_brink;
use crate::world::grid::Cell;
use crate::world::level::Prop;
use crate::world::terrain::{Ground, Terrain};
use crate::world::tile::{DoorKind, Tile};

/// The foot of a window, above the floor in front of it.
const SILL: f32 = 1.7;
/// The brightness of stained glass, which is only scenery.
const GLASS: f32 = 0.55;
/// Cells a second, down the side of a pool.
const FALL_SPEED: f32 = 0.8;
/// The height of a step's edge in cells: for each cell of depth, which makes it about a row, and at most.
const EDGE: (f32, f32) = (0.019, 0.13);
/// What turns water white as it falls.
const FOAM: Vec3 = Vec3::new(8.0, 3.0, 2.4);
/// A secret door is of the wall's own stuff. Its courses are this many cells out of line, and a crack
/// of this width runs across it.
const SECRET: (f32, f32) = (0.11, 0.07);

fn is_secret(tile: Option<Tile>) -> bool {
    matches!(tile, Some(Tile::Door(door)) if door.kind == DoorKind::Secret)
}

pub fn draw(column: &mut Column, rows: Range<usize>, cell: Cell, depth: f32, normal: Cell, part: Part) {
    let view = column.view;
    let (level, palette, plain) = (&view.scene.level, view.palette, TextureMapping::plain);
    let floor = level.terrain[cell + normal].floor.cells();
    let is_high = |terrain: Terrain| {
        terrain.ceiling.is_some_and(|ceiling| ceiling.cells() > floor + Terrain::DOOR_HEIGHT + 0.1)
    };
    let along = -(view.camera.eye.truncate() + column.ray * depth).dot(normal.as_vec2().perp());
    // A band is another finish, between two heights.
    let (mut front, mut band) = (cell + normal, None);
    let (own, decor) = (level.terrain[cell].finish, &level.script.decor);
    let finish = match part {
        Part::Door if is_secret(level.tiles.get(cell)) => own.or(decor.walls),
        Part::Bars | Part::Door => own,
        Part::Wall => own.or(decor.walls),
        Part::Lintel => decor.walls,
        Part::Riser(Ground::Firm | Ground::Floating) => own.or(decor.floors),
        Part::Riser(_) => None,
    };
    let mapping = match (part, level.tiles.get(cell)) {
        (Part::Bars, _) => {
            front = cell;
            plain(palette.iron, tone::DOOR)
        }
        (Part::Door, Some(Tile::Door(door))) => {
            let slid = door.gap() * (normal.x - normal.y) as f32;
            if door.kind == DoorKind::Secret {
                let across = (along + slid).rem_euclid(1.0);
                let height = floor + 0.1 + 1.2 * across + 0.1 * zigzag(3.5 * across);
                band = Some((plain(palette.wall, 0.15 * tone::WALL), height, height + SECRET.1));
                TextureMapping { shift: Vec2::new(slid, SECRET.0), ..plain(palette.wall, tone::WALL) }
            } else {
                front = cell;
                TextureMapping { shift: Vec2::new(slid, floor), ..plain(palette.door(door.kind), tone::DOOR) }
            }
        }
        (Part::Riser(ground @ (Ground::Lava | Ground::Water)), _) => {
            let tint = if ground == Ground::Water { FOAM } else { Vec3::ONE };
            TextureMapping {
                tint,
                shift: Vec2::Y * -FALL_SPEED * column.clock,
                owner: (ground == Ground::Lava).then_some(Owner::Hazard),
                ..plain(palette.grounds[ground], tone::DOOR)
            }
        }
        (Part::Riser(ground), _) => {
            let top = level.terrain[cell].floor.cells();
            let edge =
                if is_brink(level, cell, normal) { TextureMapping::kerb } else { TextureMapping::nosing };
            band = Some((edge(palette), top - (depth * EDGE.0).min(EDGE.1), top));
            let (material, tint) = match ground {
                Ground::Bridge => (palette.grounds[ground], Vec3::ONE),
                _ => (palette.riser, palette.style.riser.1),
            };
            TextureMapping { tint, shift: Vec2::Y * top, ..plain(material, tone::RISER) }
        }
        (Part::Lintel, _) if is_high(level.terrain[cell]) => {
            TextureMapping { tint: palette.beam_tint(), ..plain(palette.beam, tone::BEAM) }
        }
        _ => {
            let (wall, feature) = palette.wall_of(level.depth, cell, normal);
            let inlay = match level.props[cell] {
                Some(Prop::Window) => Some((
                    palette.window,
                    floor + SILL,
                    palette.style.glass_in(cell) * GLASS,
                    Some(Owner::WINDOW),
                )),
                _ => feature
                    .filter(|_| {
                        part == Part::Wall && finish.is_none() && !level.terrain[front].ground.is_deadly()
                    })
                    .map(|feature| (feature, floor, Vec3::ONE, None)),
            };
            band = inlay.map(|(material, foot, tint, owner)| {
                (
                    TextureMapping { tint, owner, shift: Vec2::Y * foot, ..plain(material, tone::WALL) },
                    foot,
                    foot + material.size.y,
                )
            });
            plain(wall, tone::WALL)
        }
    };
    let mapping = mapping.finished(view.art, finish);
    let face = &Face { front, depth, normal: normal.as_vec2(), along };
    let Some((inlay, foot, head)) = band else { return column.upright(rows, face, &mapping) };
    let [top, bottom] = [head, foot].map(|z| column.sample_at(z, depth).clamp(rows.start, rows.end));
    column.upright(rows.start..top, face, &mapping);
    column.upright(top..bottom, face, &inlay);
    column.upright(bottom..rows.end, face, &mapping);
}
