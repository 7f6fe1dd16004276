//! Dresses a typed level, round whatever heights and lights its author gave it.

use std::f32::consts::FRAC_PI_2;

use super::{Decor, decor, heights, lights, rooms};
use crate::world::grid::{CARDINALS, Cell, Grid, cell_at, centre_of};
use crate::world::level::{Fixture, Level, Light};
use crate::world::rect::Rect;
use crate::world::terrain::{Ground, Height, Terrain};
use crate::world::tile::Tile;
use crate::world::{lamps, ray};

/// The ceiling of a cell that its author gave none.
pub const UNFITTED: Option<Height> = Some(Height(i16::MAX));
/// Cells. A ceiling clears every floor this near, so that it bars no step and no leap.
const LEAP: i32 = 2;
const CHANDELIER_HEADROOM: Height = Height(190);
/// Cells from the author's own lights within which no chandelier or brazier is added.
const OWN_POOL: f32 = 4.0;
/// Cells from the start within which there is always a light.
const FIRST_VIEW: f32 = 6.0;

/// Gives each [`UNFITTED`] cell the heights that it would have in a flat plan, above the floors round it.
pub fn fit_heights(level: &mut Level) {
    let (mut flat, rooms) =
        (Level::new(level.tiles.clone(), level.start, level.theme.clone()), rooms::find(&level.tiles));
    let roofing = decor(level.theme.scenery()).roofing;
    heights::raise(&mut flat, &rooms, roofing);
    let mut bases = highest_floors_near(level);
    for room in &rooms {
        let highest = room.cells.iter().map(|&cell| bases[cell]).max().flatten();
        room.cells.iter().for_each(|&cell| bases[cell] = highest);
    }
    let fitted = |level: &Level, cell: Cell| {
        let (own, flat) = (level.terrain[cell], flat.terrain[cell]);
        let base = bases.get(cell).flatten().unwrap_or(own.floor);
        let lift = |height: Option<Height>| height.map(|height| height + base);
        if own.ceiling != UNFITTED {
            own
        } else if own.ground == Ground::Void && (roofing.is_open() || !level.tiles.contains(cell)) {
            Terrain { ceiling: None, ..own }
        } else {
            Terrain { ceiling: lift(flat.ceiling), roof: own.roof.or(lift(flat.roof)), ..own }
        }
    };
    for cell in level.tiles.cells() {
        level.terrain[cell] = fitted(level, cell);
    }
    level.terrain.surround_with(fitted(level, Cell::NEG_ONE));
}

/// For each cell, the highest that an open floor near it is or can become.
fn highest_floors_near(level: &Level) -> Grid<Option<Height>> {
    let mut highest = Grid::filled(level.tiles.size(), None);
    let mut spread = |from: Cell, floor: Height| {
        for cell in Rect::around(from, LEAP).cells().filter(|&cell| level.tiles.contains(cell)) {
            highest[cell] = highest[cell].max(Some(floor));
        }
    };
    for cell in level.tiles.cells().filter(|&cell| level.tiles[cell] != Tile::Wall) {
        spread(cell, level.terrain[cell].floor);
    }
    level.shifts.iter().for_each(|shift| spread(shift.cell, shift.floor));
    highest
}

pub fn light_what_is_dark(level: &mut Level) {
    let (Decor { roofing, flames, torch_spacing }, own) = (decor(level.theme.scenery()), level.lights.len());
    lights::hang_torches(level, flames, torch_spacing);
    lights::light_rooms(level, &rooms::find(&level.tiles), roofing, flames);
    for light in level.lights.split_off(own) {
        if belongs(level, light, own) {
            level.lights.push(light);
        }
    }
    let start = centre_of(level.start);
    let is_seen = |light: &Light| {
        let place = light.position.truncate();
        place.distance(start) < FIRST_VIEW && ray::in_sight(&level.tiles, start, place)
    };
    if !level.lights.iter().any(is_seen) {
        level.lights.push(lamps::light_in(level, level.start, None, flames[0]));
    }
}

/// Whether an added light suits what the author made. The first `own` lights are theirs.
fn belongs(level: &Level, light: Light, own: usize) -> bool {
    let place = light.position.truncate();
    let Terrain { floor, ceiling, .. } = level.terrain[cell_at(place)];
    match light.fixture {
        Some(Fixture::Torch) => {
            level.inscriptions.iter().all(|words| centre_of(words.cell).distance(place) >= 1.0)
        }
        Some(Fixture::Chandelier) if ceiling.is_none_or(|ceiling| ceiling < floor + CHANDELIER_HEADROOM) => {
            false
        }
        _ => level.lights[..own].iter().all(|other| other.position.truncate().distance(place) >= OWN_POOL),
    }
}

/// The longest view from the start, through doors too. Of two that are as long, the one toward the exit.
pub fn inviting_heading(level: &Level) -> f32 {
    let is_open = |cell| {
        level.tiles.get(cell).is_some_and(|tile| tile.symbol() != '#')
            && level.terrain[cell].ground != Ground::Void
    };
    let merit = |&turns: &usize| {
        let way = CARDINALS[turns];
        let view = (1..i32::MAX).take_while(|&far| is_open(level.start + way * far)).count();
        (view, way.dot(level.exit.unwrap_or(level.start) - level.start))
    };
    (0..CARDINALS.len()).max_by_key(merit).unwrap_or(0) as f32 * FRAC_PI_2
}
