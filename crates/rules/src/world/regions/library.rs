//! The Library: streets of shelves, too tall to see over, at the bottom of a lake. Its floors are paper, and burn.

use super::generator::{BALCONY, Generator, Spot};
use super::site::{Part, Site, height};
use crate::world::grid::Cell;
use crate::world::level::Prop::{Books, Candles, Cask, Lectern, Pages};
use crate::world::terrain::Ground::{Bridge, Carpet, Firm, Growth, Oil, Water};
use crate::world::tile::Tile;

pub const GENERATOR: Generator = Generator {
    heart: Cell::new(10, 8),
    sprawl: 12,
    hub: 2,
    overlap: 1,
    longest: 6,
    gap: 3,
    margin: 1,
    winds: false,
    has_sky: true,
    gulf: None,
    outlines: [(0, 0), (0, 0), (90, 0), (0, 0)],
    flames: [0xffe090, 0x70ffc0],
    make_heart: reading_room,
    make_way: street,
    make_area: stacks,
    finish: shelves,
};

/// First a flooded hall among towers of books. Then a dry one, with rows of desks between tall cases.
fn reading_room(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, patch, chance, style, .. } = spot;
    if spot.inset() < 0 || (style == 0 && spot.radius() > 118) {
        return;
    }
    // What is in front of the landmark stays low.
    let is_behind = at.x > 0 && spot.ring() > 4;
    if style == 0 {
        site.open(cell, Water, -5, 0);
        if is_behind && chance < 14 {
            site.build(cell, Tile::Pillar, 200 + 45 * chance);
        } else if patch > 60 {
            site.lift(cell, Growth, 15);
            site.scatter(spot, 16, &[Books, Pages]);
        }
        return;
    }
    site.open(cell, if at.y.abs() <= 1 { Carpet } else { Firm }, 0, 0);
    match at.x.rem_euclid(3) {
        0 if is_behind && at.y.abs() > 4 => site.build(cell, Tile::Wall, 380 + 20 * at.x),
        0 if at.y.abs() > 2 => site.scatter(spot, 30, &[Lectern, Books]),
        _ if patch > 58 => site.cover(cell, Growth),
        _ => site.scatter(spot, 3, &[Pages]),
    }
}

/// Planks between gutters, under a gallery now and then.
fn street(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, style, .. } = spot;
    if at.y.abs() > 1 {
        return;
    }
    let is_in_heart = site.parts[cell] == Part::Heart;
    match (at.y, style % 2) {
        (0, 0) => site.open(cell, Bridge, floor, 0),
        (_, 0) if !is_in_heart => site.open(cell, Water, floor - 5, 0),
        _ => site.open(cell, Firm, floor, 0),
    }
    if at.y != 0 {
        site.scatter(spot, 9, &[Pages, Books]);
    }
    if !is_in_heart && at.x % 4 == 2 {
        site.lintel(cell, 300);
    }
}

fn stacks(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, style, patch, chance, .. } = spot;
    let (inset, is_row) = (spot.inset(), at.x.rem_euclid(3) == 2);
    site.open(cell, Firm, floor - if style == 2 { 25 * inset.min(2) } else { 0 }, 0);
    match style {
        // Bays of shelves.
        0 if is_row && at.y.abs() > 1 => site.build(cell, Tile::Wall, 260 + chance / 34 * 60),
        0 if patch > 45 => site.cover(cell, Growth),
        0 => site.scatter(spot, 6, &[Books, Pages]),
        // A scriptorium, where the ink is spilt.
        1 if is_row && at.y.abs() == 2 => site.scatter(spot, 90, &[Lectern]),
        1 if patch > 52 => site.cover(cell, Oil),
        1 if inset == 0 => site.scatter(spot, 20, &[Candles, Cask, Books]),
        // A sunken round, with a pool.
        2 if inset > 1 => site.cover(cell, Water),
        2 if inset == 0 => site.scatter(spot, 18, &[Books, Pages]),
        // A fallen case, whose books make a hill.
        3 if at.y > 1 && patch > 25 => site.lift(cell, Growth, 30 * (at.y - 1)),
        3 if at.y < -1 && chance < 10 => site.build(cell, Tile::Pillar, 150 + 30 * chance),
        BALCONY => {}
        _ => site.scatter(spot, 7, &[Pages, Cask, Books]),
    }
}

/// Cases of many heights, and taller ones behind them.
fn shelves(site: &mut Site) {
    for cell in site.parts.cells().filter(|&cell| site.parts[cell] == Part::Rock).collect::<Vec<_>>() {
        site.level.terrain[cell].roof = Some(height(520 + site.percent(cell / 3, 2) / 20 * 130));
    }
    site.for_each_shore(&|site, cell, floor| {
        site.level.terrain[cell].roof = Some(height(floor + 300 + site.percent(cell / 2, 3) / 25 * 70));
    });
}
