use std::f32::consts::TAU;

use glam::Vec3;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::world::grid::{Grid, centre_of};
use crate::world::seed::{Random, test_random};
use crate::world::terrain::Height;

const SIDE: i32 = 14;
const REACH: f32 = 20.0;
const MARCH_STEP: f32 = 0.004;
const FINENESS: usize = 4;

/// Steps, pits, void, beams, lintels and towers, at random, round a cell to stand in.
fn wild_level(random: &mut Random) -> (Tiles, Layer<Terrain>) {
    let size = Cell::splat(SIDE);
    let outside = Terrain { ceiling: None, roof: Some(Height(100)), ..Terrain::default() };
    let (mut tiles, mut terrain) = (Grid::filled(size, Tile::Floor), Layer::uniform(size, outside));
    for cell in tiles.cells().filter(|&cell| cell != size / 2) {
        tiles[cell] = if random.random_ratio(1, 12) { Tile::Wall } else { Tile::Floor };
        if random.random() {
            continue;
        }
        let floor = random.random_range(-6..4) * 25;
        let ceiling = floor + random.random_range(2..12) * 25;
        terrain[cell] = Terrain {
            finish: None,
            ground: *[Ground::Firm, Ground::Firm, Ground::Void, Ground::Floating, Ground::Bridge]
                .choose(random)
                .unwrap(),
            floor: Height(floor),
            ceiling: random.random_ratio(1, 2).then_some(Height(ceiling)),
            roof: random.random_ratio(7, 8).then_some(Height(ceiling + 40)),
        };
    }
    (tiles, terrain)
}

fn is_solid_at(tracer: &Tracer, ray: Vec3, depth: f32) -> bool {
    let point = tracer.camera.eye + ray * depth;
    let cell = cell_at(point.truncate());
    let slabs = slabs::of(tracer.terrain, cell, tracer.contents(cell));
    slabs.iter().flatten().any(|slab| (slab.bottom..=slab.top).contains(&point.z))
}

fn march(tracer: &Tracer, ray: Vec3) -> Option<f32> {
    (1..(REACH / MARCH_STEP) as u32)
        .map(|step| step as f32 * MARCH_STEP)
        .find(|&depth| is_solid_at(tracer, ray, depth))
}

#[test]
fn rays_through_heights_agree_with_a_slow_marcher() {
    let (mut samples, mut grazes, mut skies) = (0, 0, 0);
    for number in 0..300 {
        let mut random = test_random(number);
        let (tiles, terrain) = wild_level(&mut random);
        let camera = &Camera {
            eye: (centre_of(Cell::splat(SIDE / 2)) + random.random_range(-0.4..0.4))
                .extend(random.random_range(0.3..2.5)),
            facing: Vec2::from_angle(random.random_range(0.0..TAU)),
            horizon: random.random_range(5.0..45.0),
            focal: Vec2::new(100.0, 50.0),
        };
        let tracer = Tracer {
            tiles: &tiles,
            terrain: &terrain,
            camera,
            fineness: FINENESS,
            skyline: 1e4,
            is_walled: false,
            is_carved: false,
        };
        let (ray, mut shapes) = (camera.ray(random.random_range(0.0..160.0)), vec![None; ROWS * FINENESS]);
        tracer.trace(ray, REACH, |piece| {
            piece.rows.for_each(|row| assert!(shapes[row].replace(piece.shape).is_none()));
        });
        for (row, shape) in shapes.into_iter().enumerate() {
            let rise = (camera.horizon - (row as f32 + 0.5) / FINENESS as f32) / camera.focal.y;
            let depth_traced = match shape.expect("every row is covered") {
                Shape::Side { depth, .. } | Shape::Pillar { depth, .. } => depth,
                Shape::Floor { z, .. } | Shape::Ceiling { z } => (z - camera.eye.z) / rise,
                Shape::Nothing => REACH,
            };
            let marched = march(&tracer, ray.extend(rise)).unwrap_or(REACH);
            assert!(
                depth_traced <= marched + MARCH_STEP,
                "level {number}, row {row}: {depth_traced} is beyond {marched}"
            );
            if marched - depth_traced > 2.0 * MARCH_STEP {
                // The marcher may step over a sliver of an edge, and nothing else.
                let finer = |step: i32| {
                    is_solid_at(
                        &tracer,
                        ray.extend(rise + (step % 3 - 1) as f32 * 1e-6),
                        depth_traced + step as f32 * 1e-5,
                    )
                };
                assert!((0..400).any(finer), "level {number}, row {row}: nothing is at {depth_traced}");
                grazes += 1;
            }
            (samples, skies) = (samples + 1, skies + u32::from(depth_traced == REACH));
        }
    }
    assert!(grazes * 200 < samples && skies * 20 > samples, "{grazes} grazes and {skies} skies in {samples}");
}
