//! The Ruins: terraces and broken towers round an overgrown court, under the moon.

use super::generator::{BALCONY, Generator, Spot};
use super::site::{Part, Site, height};
use crate::world::grid::Cell;
use crate::world::level::Fixture::Brazier;
use crate::world::level::Prop::{Bones, Cask, Colossus, Ferns, Statue, Tree, Window};
use crate::world::terrain::Ground::{Firm, Growth, Water};
use crate::world::tile::Tile;

pub const GENERATOR: Generator = Generator {
    heart: Cell::new(10, 9),
    sprawl: 12,
    hub: 2,
    overlap: 3,
    longest: 7,
    gap: 3,
    margin: 1,
    winds: false,
    has_sky: true,
    gulf: None,
    outlines: [(0, 0), (95, 0), (70, 30), (0, 0)],
    flames: [0xffb850, 0x90c0ff],
    make_heart: court,
    make_way: stair,
    make_area: terrace,
    finish: walls,
};

/// First, a tower in what is left of a cloister. Then a colossus in a lake.
fn court(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, patch, chance, style, .. } = spot;
    if spot.inset() < 0 {
        return;
    }
    site.open(cell, Firm, 0, 0);
    match (spot.ring(), style) {
        (0, 0) => {
            site.build(cell, Tile::Wall, 640);
            site.lamp(cell, Brazier, GENERATOR.flames[0]);
        }
        (1, 0) if at.element_product() == 0 => {
            site.build(cell, Tile::Wall, 400 + 2 * chance);
            site.put(cell, Window);
        }
        (1, 0) => site.build(cell, Tile::Pillar, 350 + 4 * chance),
        (0, _) => {
            site.lift(cell, Firm, 90);
            site.put(cell, Colossus);
        }
        (1, _) => site.lift(cell, Growth, 30),
        (6, 0) if at.x > -6 => colonnade(site, spot),
        _ if patch + spot.radius() * style / 2 < 33 + 45 * style => site.lift(cell, Water, -5),
        _ => grow(site, spot, 50),
    }
}

/// A pillar in every other cell. Some runs of them still bear their lintel, and the rest are stumps.
fn colonnade(site: &mut Site, spot: &Spot) {
    let is_whole = spot.patch > 42;
    if spot.at.element_sum() % 2 == 0 && (is_whole || spot.chance < 60) {
        site.build(spot.cell, Tile::Pillar, 60 + 2 * spot.chance);
    }
    if is_whole {
        site.lintel(spot.cell, 300);
    }
}

/// Thickets where the patch is over `bare`, and trees in the thick of them.
fn grow(site: &mut Site, spot: &Spot, bare: i32) {
    if spot.patch > bare {
        site.cover(spot.cell, Growth);
        // No tree hides the landmark from the start.
        let is_in_view = (site.part == Part::Heart && spot.at.x < 0) || spot.style == BALCONY;
        site.scatter(spot, 14, &[Ferns, if is_in_view || site.part == Part::Way { Ferns } else { Tree }]);
    }
}

fn stair(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, .. } = spot;
    if at.y.abs() < 2 {
        site.open(cell, Firm, floor, 0);
        if at.y != 0 {
            grow(site, spot, 65);
        }
    }
}

fn terrace(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, style, chance, patch, .. } = spot;
    let inset = spot.inset();
    site.open(cell, Firm, floor + [0, 0, 0, 30, 0][style as usize] * inset.min(3), 0);
    match style {
        // A roofless temple.
        0 if inset == 1 => colonnade(site, spot),
        0 if inset == 0 => site.scatter(spot, 8, &[Statue, Cask, Ferns]),
        // The shell of a tower, with what is left of its stair.
        1 if spot.radius() > 82 => site.build(cell, Tile::Wall, (9 * patch - 150).max(50) + chance),
        1 if spot.radius() > 58 && at.y > 0 => site.lift(cell, Firm, 30 * (at.x + 3).clamp(0, 5)),
        1 => site.scatter(spot, 10, &[Bones, Ferns, Cask]),
        // A garden run wild.
        2 if patch < 30 => site.lift(cell, Water, -20),
        2 => grow(site, spot, 35),
        // A stepped mound.
        3 if inset == 2 && at.abs() == spot.half - 2 => site.put(cell, Statue),
        3 if inset == 0 && chance < 8 => site.spikes(cell),
        _ => grow(site, spot, 60),
    }
}

/// Walls that are broken low enough to see over, rubble beyond them, and towers on the skyline.
fn walls(site: &mut Site) {
    for cell in site.parts.cells() {
        if site.parts[cell] == Part::Rock {
            let (block, chance) = (site.percent(cell / 3, 2), site.percent(cell, 0));
            let is_corner = (cell % 3 - 1).element_product() != 0;
            let top = match block {
                ..3 if is_corner => 230 + 120 * block + 4 * chance,
                ..3 => 450 + 120 * block + chance / 34 * 40,
                _ => block / 25 * 50,
            };
            site.level.terrain[cell].roof = Some(height(top));
        }
    }
    site.for_each_shore(&|site, cell, floor| {
        let Spot { patch, chance, .. } = site.spot(cell, Cell::ZERO, Cell::ZERO, 0, 0);
        site.level.terrain[cell].roof =
            Some(height(floor + if patch < 60 { 45 } else { 4 * patch - 100 + chance / 34 * 30 }));
    });
}
