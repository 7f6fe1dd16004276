//! The Ossuary: low galleries of the dead, which open on a nave of stained glass.

use super::generator::{Generator, Spot};
use super::site::{Part, Site};
use crate::world::grid::{CARDINALS, Cell};
use crate::world::level::Fixture::Chandelier;
use crate::world::level::Prop::{Bones, Candles, Cask, Chains, Coffin, Colossus, Obelisk, Statue, Window};
use crate::world::terrain::Ground::{Carpet, Firm, Oil};
use crate::world::terrain::Height;
use crate::world::tile::Tile;

pub const GENERATOR: Generator = Generator {
    heart: Cell::new(10, 6),
    sprawl: 12,
    hub: 2,
    overlap: -1,
    longest: 7,
    gap: 3,
    margin: 1,
    winds: false,
    has_sky: false,
    gulf: None,
    outlines: [(0, 0), (90, 0), (0, 0), (80, 0)],
    flames: [0xffb060, 0xb080ff],
    make_heart: nave,
    make_way: gallery,
    make_area: crypt,
    finish: glaze,
};

/// Cells from one pier to the next.
const BAY: i32 = 3;

/// A pointed vault between two arcades, with a lantern over the crossing.
fn nave(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, style, .. } = spot;
    if spot.inset() < 0 {
        return;
    }
    let (aside, is_rib) = (at.y.abs(), at.x % BAY == 0 && at.x != 0);
    let ceiling = match aside {
        _ if spot.ring() <= 2 => 1100,
        _ if aside <= 4 - style => 900 - 12 * aside * aside - 30 * aside,
        _ => 560,
    };
    site.open(cell, if aside <= 1 { Carpet } else { Firm }, 0, ceiling - if is_rib { 50 } else { 0 });
    if spot.ring() <= 1 {
        site.lift(cell, Firm, [240, 150, 60][at.length_squared() as usize] / (1 + 2 * style));
        site.put(cell, if at == Cell::ZERO { [Obelisk, Colossus][style as usize] } else { Candles });
    } else if is_rib && aside == 4 - style {
        site.build(cell, Tile::Pillar, 0);
    } else if aside == 2 && at.x == 2 * BAY {
        site.lamp(cell, Chandelier, GENERATOR.flames[0]);
    } else if aside > 3 {
        site.scatter(spot, 14, &[Coffin, Candles, Bones, Statue]);
    }
}

/// One body wide, between niches. In the nave it is a broad stair.
fn gallery(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, .. } = spot;
    let is_in_nave = site.parts[cell] == Part::Heart;
    if at.y == 0 || (at.y.abs() == 1 && is_in_nave && floor > 0) {
        site.open(cell, if at.y == 0 && is_in_nave { Carpet } else { Firm }, floor, floor + 180);
    } else if at.y.abs() == 1 && at.x % 2 == 1 && !is_in_nave {
        site.open(cell, Firm, floor + 15, floor + 135);
        site.scatter(spot, 80, &[Bones, Candles, Bones, Coffin]);
    }
}

fn crypt(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, style, patch, chance, .. } = spot;
    let inset = spot.inset();
    let ceiling = match style {
        0 => 210,
        1 => 620 - 2 * spot.radius(),
        _ => 230 + spot.barrel(190),
    };
    site.open(cell, Firm, floor + [0, 0, 0, -30, 0][style as usize] * inset.min(3), floor + ceiling);
    match style {
        // Catacombs.
        0 if at.abs() % BAY == Cell::splat(2) => site.build(cell, Tile::Wall, 0),
        0 if inset == 0 => site.scatter(spot, 35, &[Bones, Coffin, Candles, Cask]),
        0 if patch > 60 => site.cover(cell, Oil),
        // A chapel, with a stepped choir.
        1 if at.abs() == Cell::splat(2) => site.build(cell, Tile::Pillar, 0),
        1 if at.x > 2 => {
            site.lift(cell, Firm, 30 * (at.x - 2).min(2));
            site.scatter(spot, 25, &[Candles, Candles, Statue]);
        }
        // Rows of tombs.
        2 if at.y == 0 => site.cover(cell, Carpet),
        2 if at.x % 2 == 0 && at.y.abs() == 2 => site.scatter(spot, 85, &[Coffin]),
        2 if at.y.abs() > 2 => {
            site.lift(cell, Firm, 30 * (at.y.abs() - 2));
            site.scatter(spot, 15, &[Candles, Cask, Statue]);
        }
        // A charnel pit.
        3 if inset > 1 && chance > 88 => site.spikes(cell),
        3 => site.scatter(spot, 10 + 8 * inset, &[Bones, Bones, Chains]),
        _ => {}
    }
    if at == Cell::ZERO && (1..4).contains(&style) {
        site.lamp(cell, Chandelier, GENERATOR.flames[0]);
    }
}

/// Every other cell of a tall wall is a window. Between those, a crypt behind the wall opens on the nave.
fn glaze(site: &mut Site) {
    for cell in site.parts.cells() {
        let terrain = site.level.terrain[cell];
        if !matches!(site.parts[cell], Part::Heart | Part::Area)
            || terrain.ceiling < Some(terrain.floor + Height(400))
        {
            continue;
        }
        for &step in &CARDINALS {
            let (wall, behind) = (cell + step, cell + 2 * step);
            if site.parts[wall] != Part::Rock {
                continue;
            }
            if wall.element_sum() % 2 == 0 {
                site.put(wall, Window);
            } else if site.parts[cell] == Part::Heart
                && site.parts[behind] == Part::Area
                && site.is_bare(behind)
            {
                site.open(wall, Firm, site.floor(behind), site.floor(behind) + 170);
            }
        }
    }
}
