//! Torches on walls, and what lights the middle of a large room.

use super::heights::{self, BAY, Roofing};
use super::rooms::Room;
use crate::world::grid::{CARDINALS, Cell};
use crate::world::lamps::{self, rgb};
use crate::world::level::{Fixture, Level, Light, Prop};
use crate::world::noise::noise;
use crate::world::ray;
use crate::world::terrain::Ground;
use crate::world::theme::Rgb;
use crate::world::tile::Tile;

/// The share of torches that burn in the rare colour.
const RARE_SHARE: f32 = 0.22;
/// Cells between the lights of a room.
const SPACING: i32 = 7;
/// Torches stop at the first count of lights, and all else at the second. Only a huge typed level has so many.
const MOST_LIGHTS: [usize; 2] = [1000, 2000];
const GLASS: [u32; 3] = [0x6070ff, 0xe050a0, 0x50a0e0];

pub fn hang_torches(level: &mut Level, flames: [Rgb; 2], spacing: f32) {
    let tiles = &level.tiles;
    // Beyond the edge is wall too, unless it is the void.
    let is_wall =
        |cell| tiles.get(cell).map_or(level.terrain[cell].ground != Ground::Void, |tile| tile == Tile::Wall);
    let mut sites: Vec<(Cell, Cell, f32)> = Vec::new();
    for cell in tiles.floor() {
        for (side, toward) in (0..).zip(CARDINALS) {
            let (wall, chance) = (cell + toward, noise(cell + level.start, side));
            if chance < 0.5 && [wall, wall + toward.perp(), wall - toward.perp()].into_iter().all(is_wall) {
                sites.push((cell, toward, chance));
            }
        }
    }
    // Several sparse passes scatter the torches; a single pass would line them all up in the north.
    for pass in 0..4 {
        for &(cell, toward, _) in sites.iter().filter(|site| (site.2 * 8.0) as u32 == pass) {
            let torch = lamps::torch(level, cell, toward, flames[usize::from(noise(cell, 5) < RARE_SHARE)]);
            let crowds = |other: &Light| {
                let [here, there] = [torch, *other].map(|light| light.position.truncate());
                let gap = here.distance_squared(there) / (spacing * spacing);
                gap < 0.25 || (gap < 1.0 && ray::in_sight(&level.tiles, here, there))
            };
            if level.lights.len() < MOST_LIGHTS[0] && !level.lights.iter().any(crowds) {
                level.lights.push(torch);
            }
        }
    }
}

pub fn light_rooms(level: &mut Level, rooms: &[Room], roofing: Roofing, flames: [Rgb; 2]) {
    for room in rooms {
        let counts = (room.bounds.size + 2) / SPACING;
        for index in (crate::world::rect::Rect { origin: Cell::ZERO, size: counts }).cells() {
            let cell = room.bounds.origin + (2 * index + 1) * room.bounds.size / (2 * counts);
            if !roofing.is_open() && level.tiles[cell] == Tile::Floor && room.cells.contains(&cell) {
                let colour = if roofing == Roofing::Nave { flames[1] } else { flames[0] };
                level.lights.push(lamps::light_in(level, cell, Some(Fixture::Chandelier), colour));
            }
        }
        for &cell in &room.cells {
            if level.lights.len() >= MOST_LIGHTS[1] {
                return;
            }
            if roofing.is_open() && level.tiles[cell] == Tile::Pillar && noise(cell, 6) < 0.25 {
                level.lights.push(lamps::light_in(level, cell, Some(Fixture::Brazier), flames[0]));
            } else if roofing == Roofing::Nave {
                glaze(level, room, cell);
            }
        }
    }
}

/// A tall room has a window in each bay of its end walls, where the vault leaves room for one.
fn glaze(level: &mut Level, room: &Room, cell: Cell) {
    let is_tall = level.terrain[cell].ceiling.is_some_and(|ceiling| ceiling.cells() > 4.1);
    for toward in CARDINALS {
        let is_in_bay = (cell - room.bounds.centre()).dot(toward.perp()) % BAY == 0;
        if is_tall && is_in_bay && level.tiles.get(cell + toward) == Some(Tile::Wall) {
            level.props[cell + toward] = Some(Prop::Window);
            let colour =
                rgb(GLASS[(noise(cell, 6) * GLASS.len() as f32) as usize]).map(|channel| channel / 2);
            let mut light = lamps::light_in(level, cell, None, colour);
            light.position.z = heights::crown(room.bounds, Roofing::Nave).min(5.0) / 2.0;
            level.lights.push(light);
        }
    }
}
