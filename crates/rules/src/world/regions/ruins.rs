//! The Ruins: terraces and broken towers round an overgrown court, under the moon.

use super::manner::{Manner, Spot};
use super::site::{Part, Site, height};
use crate::world::grid::Cell;
use crate::world::level::Fixture::Brazier;
use crate::world::level::Prop::{Bones, Cask, Colossus, Ferns, Statue, Tree, Window};
use crate::world::noise::noise;
use crate::world::rect::Rect;
use crate::world::terrain::Ground::{Firm, Growth, Water};
use crate::world::tile::Tile;

pub const MANNER: Manner = Manner {
    heart: Cell::new(9, 9),
    hub: 2,
    overlap: 3,
    gap: 3,
    margin: 1,
    winds: false,
    has_sky: true,
    gulf: None,
    outlines: [(0, 0), (95, 0), (70, 30), (0, 0)],
    flames: [0xffb850, 0x50e0ff],
    make_heart: court,
    make_way: stair,
    make_area: terrace,
    make_rest: walls,
};

/// A tower or a colossus, in what is left of a colonnade.
fn court(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, patch, chance, style, .. } = spot;
    if spot.inset() < 0 {
        return;
    }
    let ring = spot.ring();
    site.open(cell, Firm, 0, 0);
    match ring {
        0 | 1 if style % 2 == 0 => {
            site.build(
                cell,
                Tile::Wall,
                if ring == 0 { 780 } else { 560 + 100 * (at.element_product() & 1) + chance },
            );
            if ring == 0 {
                site.lamp(cell, Brazier, MANNER.flames[0]);
            } else if at.element_product() == 0 {
                site.put(cell, Window);
            }
        }
        0 => {
            site.lift(cell, Firm, 60);
            site.put(cell, Colossus);
        }
        1 => site.lift(cell, Firm, 30),
        2 if at == Cell::new(-2, 0) => site.glow(cell, 250, 9.0),
        2 => {}
        5 if at.x % 3 != 0
            && at.y % 3 != 0
            && at.element_product() % 2 == 0
            && at.abs().min_element() == 2
            || at.abs() == Cell::splat(5) =>
        {
            site.build(cell, Tile::Pillar, 100 + 3 * chance);
        }
        _ if patch < 35 => site.lift(cell, Water, -20),
        _ => grow(site, spot, 55),
    }
}

/// Thickets where the patch is over `bare`, and trees in the thick of them.
fn grow(site: &mut Site, spot: &Spot, bare: i32) {
    if spot.patch > bare {
        site.cover(spot.cell, Growth);
        site.scatter(spot, 14, &[Ferns, Ferns, if spot.at.y.abs() > 2 { Tree } else { Ferns }]);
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
        0 if inset == 1 && at.x % 2 == 0 && at.y % 2 == 0 || inset == 1 && at.abs() == spot.half - 1 => {
            site.build(cell, Tile::Pillar, if chance < 30 { 90 } else { 340 });
        }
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
fn walls(site: &mut Site, spot: &Spot) {
    let &Spot { cell, patch, chance, .. } = spot;
    let mut beside = None;
    for other in Rect::around(cell, 1).cells() {
        if site.parts.get(other).is_some_and(|part| part != Part::Rock) {
            beside = beside.max(Some(site.floor(other)));
        }
    }
    let tower = (noise(cell / 3, site.salt) * 1000.0) as i32;
    let top = match beside {
        Some(floor) => floor + if patch < 55 { 45 } else { 4 * patch - 100 + chance / 34 * 30 },
        None if tower < 55 => 600 + 9 * tower + chance / 50 * 60,
        None => patch / 25 * 50,
    };
    site.level.terrain[cell].roof = Some(height(top));
}
