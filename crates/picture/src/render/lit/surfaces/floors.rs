//! The ground: its material, the way that it runs, and the kerb that marks a drop.

use std::ops::Range;

use glam::{Mat2, Vec2};

use super::column::Column;
use super::mapping::TextureMapping;
use super::tone;
use crate::render::lit::owner::Owner;
use crate::render::lit::water;
use crate::world::footing::is_brink;
use crate::world::grid::{CARDINALS, Cell};
use crate::world::terrain::Ground;

/// In cells.
const KERB: f32 = 0.07;
const SWAPPED: Mat2 = Mat2::from_cols(Vec2::Y, Vec2::X);

/// `cell` is the last that these rows show.
pub fn draw(column: &mut Column, rows: Range<usize>, cell: Cell, z: f32, ground: Ground) {
    let (view, ray) = (column.view, column.ray);
    let (level, palette) = (&view.scene.level, view.palette);
    let shift = water::drift(ground, column.clock);
    let mut mapping = TextureMapping {
        tint: palette.tint_of(ground),
        shift,
        owner: matches!(ground, Ground::Lava | Ground::Fire).then_some(Owner::Hazard),
        ..TextureMapping::plain(palette.grounds[ground], tone::FLOOR * share_of_tone(ground))
    };
    if matches!(ground, Ground::Rails | Ground::Bridge) {
        let [east, south, west, north] =
            CARDINALS.map(|step| i32::from(level.terrain[cell + step].ground == ground));
        if ground == Ground::Rails && east + west == 1 && south + north == 1 {
            mapping.material = palette.rails_bend;
            mapping.turn = Mat2::from_diagonal(Cell::new(west - east, north - south).as_vec2());
        } else if south + north > east + west {
            mapping.turn = SWAPPED;
        }
    }

    let is_plain = matches!(ground, Ground::Firm | Ground::Floating);
    let mapping = mapping
        .finished(view.art, level.terrain[cell].finish.or(level.script.decor.floors.filter(|_| is_plain)));
    let onward = ray.signum().as_ivec2();
    let depths = ((cell + onward.max(Cell::ZERO)).as_vec2() - view.camera.eye.truncate()) / ray;
    let (depth, step) =
        if depths.x < depths.y { (depths.x, onward * Cell::X) } else { (depths.y, onward * Cell::Y) };
    let mut brink = rows.start;
    if level.terrain[cell].ground == ground && is_brink(level, cell, step) {
        let near = (depth - KERB / ray.dot(step.as_vec2()).clamp(0.08, 9.0)).max(1e-3);
        // However far off it is, it has one sample.
        brink = column.sample_at(z, near).max(column.sample_at(z, depth) + 1).clamp(rows.start, rows.end);
        column.flat(rows.start..brink, z, &TextureMapping::kerb(palette));
    }
    column.flat(brink..rows.end, z, &mapping);
}

/// What is not to be taken for plain floor is darker, and a bridge is lighter.
fn share_of_tone(ground: Ground) -> f32 {
    match ground {
        Ground::Water | Ground::Oil | Ground::Ash => 0.5,
        Ground::Carpet | Ground::Growth => 0.8,
        Ground::Bridge => 1.1,
        _ => 1.0,
    }
}
