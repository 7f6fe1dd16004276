//! Gives a bare plan the ceilings, the skyline and the lights of its scenery. The rules see none
//! of it, and it is a pure function of the plan, so a save need not hold it.

mod fitting;
mod heights;
mod lights;
mod rooms;

use glam::Vec2;

use super::grid::{Cell, centre_of};
use super::lamps::rgb;
use super::level::{Inscription, Level};
use super::ray;
use super::rect::Rect;
use super::theme::{Rgb, Scenery};
use super::tile::Tile;
pub use fitting::{UNFITTED, fit_heights, inviting_heading, light_what_is_dark};
use heights::Roofing;

struct Decor {
    roofing: Roofing,
    /// The common flame and the rare one.
    flames: [Rgb; 2],
    /// Torches in sight of each other are at least this many cells apart, so that pools stay pools.
    torch_spacing: f32,
}

fn decor(scenery: Scenery) -> Decor {
    let (roofing, flames, torch_spacing) = match scenery {
        Scenery::Cellars => (Roofing::Barrel, [0xffa848, 0x60b0ff], 5.5),
        Scenery::Ruins => (Roofing::Courts, [0xffb850, 0x50e0ff], 6.5),
        Scenery::Mines => (Roofing::Cavern, [0xff9038, 0xffd870], 5.5),
        Scenery::Ossuary => (Roofing::Nave, [0x70d0ff, 0xffb060], 6.0),
        Scenery::Sanctum | Scenery::Void => (Roofing::Spires, [0xff58c0, 0x40e0ff], 6.0),
        Scenery::Library => (Roofing::Spires, [0xffe090, 0x70ffc0], 6.0),
        Scenery::Labyrinth => (Roofing::Lanes, [0xff5838, 0x58a0ff], 9.0),
    };
    Decor { roofing, flames: flames.map(rgb), torch_spacing }
}

pub fn dress(level: &mut Level) {
    // A level is dressed alike however many of its doors are open.
    let shut = level.tiles.with_doors_shut();
    let tiles = std::mem::replace(&mut level.tiles, shut);
    let (Decor { roofing, flames, torch_spacing }, rooms) =
        (decor(level.theme.scenery()), rooms::find(&level.tiles));
    heights::raise(level, &rooms, roofing);
    lights::hang_torches(level, flames, torch_spacing);
    lights::light_rooms(level, &rooms, roofing, flames);
    level.tiles = tiles;
}

/// Writes `text` on a wall that is in the player's first view, a little to one side, if there is one.
pub fn inscribe_near_start(level: &mut Level, text: &str) {
    let (eye, facing, tiles) =
        (centre_of(level.start), Vec2::from_angle(level.heading), level.tiles.with_doors_shut());
    let back = -facing.round().as_ivec2();
    let is_bare = |wall: Cell| {
        let is_lit =
            level.lights.iter().any(|light| light.position.truncate().distance(centre_of(wall)) < 1.0);
        tiles.get(wall) == Some(Tile::Wall) && !is_lit && level.props[wall].is_none()
    };
    let walls = Rect::around(level.start, 12).cells().filter(|&wall| {
        is_bare(wall)
            && tiles.get(wall + back) == Some(Tile::Floor)
            && ray::in_sight(&tiles, eye, centre_of(wall + back))
    });
    let off_mark = |wall: &Cell| {
        (facing.angle_to(centre_of(*wall) - eye).abs() - 0.35).abs()
            + (centre_of(*wall).distance(eye) - 7.0).max(0.0)
    };
    let wall = walls.min_by(|a, b| off_mark(a).total_cmp(&off_mark(b)));
    level.inscriptions.extend(wall.map(|cell| Inscription { cell, text: text.into() }));
}

#[cfg(test)]
mod tests;
