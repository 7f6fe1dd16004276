//! The Void: islands and causeways among the stars, and the throne beyond them.

use super::generator::{Generator, Spot};
use super::site::{Part, Site, height};
use crate::world::grid::Cell;
use crate::world::level::Prop::{Bones, Candles, Cask, Crystal, Obelisk, Statue, Throne};
use crate::world::rect::Rect;
use crate::world::terrain::Ground::{Floating, Void};
use crate::world::tile::Tile;

pub const GENERATOR: Generator = Generator {
    heart: Cell::new(11, 11),
    sprawl: 13,
    hub: 2,
    overlap: 0,
    longest: 4,
    gap: 5,
    margin: 2,
    winds: false,
    has_sky: true,
    gulf: Some(Void),
    outlines: [(100, 0), (110, 50), (0, 0), (90, 0)],
    flames: [0xff58c0, 0x40e0ff],
    make_heart: gulf,
    make_way: causeway,
    make_area: island,
    finish: emptiness,
};

/// Tries at finding a place for a drifting rock.
const ROCKS: u32 = 60;

/// Nothing, but for the hub. Until the true throne is in sight, its likeness stands there.
fn gulf(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, .. } = spot;
    let (ground, floor) =
        if spot.ring() <= 2 || at.length_squared() <= 10 { (Floating, 0) } else { (Void, 120) };
    site.open(cell, ground, floor, 0);
    if spot.ring() <= 1 && spot.style == 1 {
        site.lift(cell, Void, 0);
    } else if spot.ring() <= 1 {
        site.lift(cell, Floating, [240, 150, 90][at.length_squared() as usize]);
        if at == Cell::ZERO {
            site.put(cell, Throne);
        }
    }
}

fn causeway(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, style, patch, .. } = spot;
    if at.y == 0 || at.y == 1 || (at.y == -1 && style > 1 && patch > 40) {
        site.open(cell, Floating, floor, 0);
    }
}

fn island(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, style, patch, chance, .. } = spot;
    let (inset, radius) = (spot.inset(), spot.radius());
    site.open(cell, Floating, floor + [0, 0, 30, 0, 0][style as usize] * inset.min(3), 0);
    match style {
        // A henge.
        0 if (65..85).contains(&radius) && at.element_sum() % 3 == 0 => site.put(cell, Obelisk),
        0 => site.scatter(spot, 6, &[Candles, Bones, Cask]),
        // A crag.
        1 if radius > 45 && patch < 45 => {
            site.lift(cell, Floating, (55 - patch) / 10 * 30);
            site.scatter(spot, 15, &[Crystal]);
        }
        // A ziggurat.
        2 if inset == 1 && at.abs() == spot.half - 1 => site.build(cell, Tile::Pillar, 250 + 3 * chance),
        2 if inset == 1 && chance > 88 => site.spikes(cell),
        // A wheel, whose spokes are the aisles.
        3 if spot.ring() > 1 && radius < 68 => site.lift(cell, Void, 0),
        3 if radius > 90 => site.scatter(spot, 10, &[Statue, Cask]),
        _ => {}
    }
}

/// The void keeps the height of its shores, for what flies over it. Far from them, rocks drift in it.
fn emptiness(site: &mut Site) {
    site.for_each_shore(&|site, cell, floor| site.level.terrain[cell].floor = height(floor));
    for _ in 0..ROCKS {
        let last = site.parts.size() - 5;
        let (corner, floor) =
            (Cell::new(site.dice.roll(3, last.x), site.dice.roll(3, last.y)), site.dice.roll(-4, 9) * 100);
        let rock = Rect::spanning(corner, corner + 1);
        if rock.grown(3).cells().all(|cell| site.parts[cell] == Part::Rock) {
            for cell in rock.cells() {
                let spot = site.spot(cell, cell, cell, floor, 0);
                site.open(cell, Floating, floor + spot.chance / 34 * 30, 0);
                site.scatter(&spot, 18, &[Crystal, Obelisk, Statue]);
            }
        }
    }
}
