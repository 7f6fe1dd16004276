//! Divides an area into a maze with loops. Its passages are two cells wide, which is room to fight in.

use crate::world::grid::{CARDINALS, Cell, Grid, cell_at};
use crate::world::level::Level;
use crate::world::rect::Rect;
use crate::world::regions::plan::Area;
use crate::world::regions::site::{Part, Site, height};
use crate::world::regions::ways::Way;
use crate::world::tile::Tile;

/// Junctions each way, and the cells from one to the next.
pub const JUNCTIONS: i32 = 6;
const PITCH: i32 = 3;
pub const HALF: Cell = Cell::splat((JUNCTIONS * PITCH - 1) / 2);
/// Walls that are taken out afterward, so that the monster can be led round a loop.
const BREACHES: u32 = 8;
const WALL_HEIGHT: i32 = 260;

/// The first of a junction's four cells.
pub fn corner_of(area: &Area, junction: Cell) -> Cell {
    area.bounds.origin + junction * PITCH
}

pub fn divide(site: &mut Site, area: &Area, ways: &[Way]) {
    let mut is_open = Grid::filled(area.bounds.size, false);
    let mut join = |from: Cell, to: Cell| {
        Rect::spanning(from.min(to) * PITCH, from.max(to) * PITCH + 1)
            .cells()
            .for_each(|cell| is_open[cell] = true);
    };
    let (mut is_reached, mut path) = (Grid::filled(Cell::splat(JUNCTIONS), false), vec![Cell::ZERO]);
    while let Some(&here) = path.last() {
        is_reached[here] = true;
        let onward: Vec<_> = CARDINALS
            .map(|step| here + step)
            .into_iter()
            .filter(|&next| is_reached.get(next) == Some(false))
            .collect();
        if onward.is_empty() {
            path.pop();
        } else {
            path.push(*site.dice.pick(&onward));
            join(here, path[path.len() - 1]);
        }
    }
    for _ in 0..BREACHES {
        let from = Cell::new(site.dice.roll(0, JUNCTIONS - 2), site.dice.roll(0, JUNCTIONS - 2));
        join(from, from + *site.dice.pick(&[Cell::X, Cell::Y]));
    }
    for port in ways.iter().flat_map(|way| way.ports).filter(|port| area.bounds.contains(port.cell)) {
        is_open[port.cell - area.bounds.origin] = true;
    }
    for cell in area.bounds.cells() {
        site.clear(cell);
        (site.aisles[cell], site.parts[cell]) = (false, Part::Area);
        let terrain = &mut site.level.terrain[cell];
        terrain.ceiling = terrain.ceiling.map(|_| height(area.floor + WALL_HEIGHT));
        if !is_open[cell - area.bounds.origin] {
            site.build(cell, Tile::Wall, WALL_HEIGHT);
        }
    }
}

pub fn put_out_lights(level: &mut Level, area: &Area) {
    level.lights.retain(|light| !area.bounds.contains(cell_at(light.position.truncate())));
}
