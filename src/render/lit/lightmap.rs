//! The light that stands still: torches, the exit and traps. It is baked once for each level.

use glam::{Vec2, Vec4};

use super::noise::noise;
use crate::game::scene::Scene;
use crate::world::grid::{CARDINALS, Cell, Grid, cell_at, centre_of};
use crate::world::ray;
use crate::world::rect::Rect;
use crate::world::tile::{Tile, Tiles};

/// Light comes in four colours, each a lane of a `Vec4`. The first two are the theme's torches.
const EXIT_LAMP: usize = 2;
pub const DANGER_LAMP: usize = 3;

const SAMPLES_PER_CELL: i32 = 4;
const TORCH_REACH: f32 = 3.8;
const EXIT_REACH: f32 = 4.0;
const TRAP_REACH: f32 = 0.95;
/// How far a torch stands out from its wall.
const BRACKET: f32 = 0.14;
/// The share of torches that burn in the theme's second colour.
const SECOND_COLOUR: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Torch {
    pub position: Vec2,
    pub lamp: usize,
}

pub struct Lightmap {
    samples: Grid<[u8; 4]>,
    pub torches: Vec<Torch>,
}

impl Lightmap {
    pub fn bake(scene: &Scene, torch_spacing: f32) -> Self {
        let tiles = &scene.level.tiles;
        let samples = Grid::filled(tiles.size() * SAMPLES_PER_CELL, [0; 4]);
        let mut lightmap = Self { samples, torches: place_torches(tiles, scene.level.start, torch_spacing) };
        for Torch { position, lamp } in lightmap.torches.clone() {
            lightmap.shine(tiles, position, lamp, TORCH_REACH);
        }
        if let Some(exit) = scene.level.exit {
            lightmap.shine(tiles, centre_of(exit), EXIT_LAMP, EXIT_REACH);
        }
        for trap in &scene.traps {
            lightmap.shine(tiles, centre_of(trap.cell), DANGER_LAMP, TRAP_REACH);
        }
        lightmap
    }

    fn shine(&mut self, tiles: &Tiles, source: Vec2, lamp: usize, reach: f32) {
        let scale = SAMPLES_PER_CELL as f32;
        for sample in
            Rect::spanning(cell_at((source - reach) * scale), cell_at((source + reach) * scale)).cells()
        {
            let point = centre_of(sample) / scale;
            let nearness = 1.0 - source.distance(point) / reach;
            let open = matches!(tiles.get(cell_at(point)), Some(Tile::Floor | Tile::Door(_)));
            if nearness > 0.0 && open && ray::in_sight(tiles, source, point) {
                let level = &mut self.samples[sample][lamp];
                *level = level.saturating_add((255.0 * nearness * nearness.sqrt()) as u8);
            }
        }
    }

    /// The strength of each lamp at a point, from 0 to 1.
    pub fn at(&self, point: Vec2) -> Vec4 {
        let place = point * SAMPLES_PER_CELL as f32 - 0.5;
        let corner = cell_at(place);
        if !self.samples.contains(corner) || !self.samples.contains(corner + 1) {
            return Vec4::ZERO;
        }
        let share = place - corner.as_vec2();
        let sample = |cell: Cell| {
            let [a, b, c, d] = self.samples[cell];
            Vec4::new(a.into(), b.into(), c.into(), d.into())
        };
        let row = |left: Cell| sample(left).lerp(sample(left + Cell::X), share.x);
        row(corner).lerp(row(corner + Cell::Y), share.y) / 255.0
    }
}

fn place_torches(tiles: &Tiles, start: Cell, spacing: f32) -> Vec<Torch> {
    let is_wall = |cell| tiles.get(cell) == Some(Tile::Wall);
    let mut torches: Vec<Torch> = Vec::new();
    // Several sparse passes scatter the torches; a single pass would line them all up in the north.
    for pass in 1..=4 {
        for cell in tiles.floor() {
            for (side, toward) in (0..).zip(CARDINALS) {
                let wall = cell + toward;
                let chance = noise(cell + start, side);
                if chance * 8.0 > pass as f32
                    || ![wall, wall + toward.perp(), wall - toward.perp()].into_iter().all(is_wall)
                {
                    continue;
                }
                let position = centre_of(cell) + toward.as_vec2() * (0.5 - BRACKET);
                let crowds = |torch: &Torch| {
                    torch.position.distance_squared(position) < spacing * spacing
                        && (torch.position.distance(position) < spacing / 2.0
                            || ray::in_sight(tiles, torch.position, position))
                };
                if !torches.iter().any(crowds) {
                    torches.push(Torch { position, lamp: usize::from(noise(wall, side) < SECOND_COLOUR) });
                }
            }
        }
    }
    torches
}
