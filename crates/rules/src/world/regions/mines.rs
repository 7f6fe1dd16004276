//! The Mines: caves on both sides of a chasm of lava, joined by bridges and timbered tunnels.

use super::generator::{BALCONY, Generator, Spot};
use super::site::{Part, Site};
use crate::world::grid::Cell;
use crate::world::level::Prop::{Bones, Cart, Cask, Chains, Crates, Crystal, Mushrooms};
use crate::world::terrain::Ground::{Bridge, Firm, Lava, Oil, Rails, Water};
use crate::world::tile::Tile;

pub const GENERATOR: Generator = Generator {
    heart: Cell::new(9, 9),
    sprawl: 23,
    hub: 2,
    overlap: 2,
    longest: 6,
    gap: 4,
    margin: 1,
    winds: true,
    has_sky: false,
    gulf: Some(Lava),
    outlines: [(95, 40), (95, 60), (85, 30), (95, 30)],
    flames: [0xffb050, 0x60b0ff],
    make_heart: chasm,
    make_way: tunnel,
    make_area: cave,
    finish: |_| {},
};

/// A lake, and the river that feeds it. In the middle is first a stack of crystals, and then a fall of lava.
fn chasm(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, patch, chance, style, .. } = spot;
    let bank = (3 * at.x - (site.salt % 5) as i32 * at.y + 2 * at.y + (patch - 50) / 6).abs();
    let is_river = bank < 8;
    let radius = spot.radius();
    if radius > 95 + patch / 3 && !is_river {
        return;
    }
    let ceiling = (820 - radius * radius / 32).max(420) + chance / 2 + patch;
    if spot.ring() <= 2 || at.length_squared() < patch / 4 {
        site.open(cell, Firm, 0, ceiling);
    } else {
        site.open(cell, Lava, 130 * style - 230, ceiling);
    }
    if spot.ring() <= 1 {
        let tiers = if style == 0 { [330, 170, 70] } else { [ceiling - 60, 190, 90] };
        site.lift(
            cell,
            if style == 0 || at.length_squared() == 2 { Firm } else { Lava },
            tiers[at.length_squared() as usize] + chance / 2,
        );
        site.scatter(spot, 100 - 100 * style, &[Crystal]);
    } else if radius > 60 && at.x > 0 && chance < 3 {
        site.build(cell, Tile::Pillar, 0);
    }
}

fn tunnel(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, patch, chance, style, .. } = spot;
    if site.parts[cell] == Part::Heart {
        if at.y == 0 || at.y == 1 {
            site.open(cell, Bridge, floor, floor + 250);
        }
    } else if at.y.abs() < 2 || patch > 55 {
        let is_timbered = at.x % 4 == 2 && at.y.abs() < 2;
        let ground = if at.y == 0 && style > 0 { Rails } else { Firm };
        site.open(
            cell,
            ground,
            floor,
            floor + if is_timbered { 175 } else { 230 - 25 * at.y.abs() + chance / 2 },
        );
        if is_timbered && at.y != 0 && (at.y > 0 || patch > 55) {
            site.build(cell, Tile::Pillar, 0);
        } else if at.y.abs() == 2 {
            site.scatter(spot, 30, &[Mushrooms, Crates, Cask, Bones]);
        }
    }
}

fn cave(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, half, floor, style, patch, chance } = spot;
    let radius = spot.radius();
    let terraces = if style == 3 { -30 * spot.inset().min(3) } else { 0 };
    site.open(
        cell,
        Firm,
        floor + terraces,
        floor + (200 + 50 * half.y - radius * radius / 45).max(200) + chance / 2,
    );
    if site.aisles[cell] && style != 1 && (spot.ring() > 1 || at.element_product() == 0) {
        site.cover(cell, Rails);
    }
    match style {
        // A fissure.
        0 if (at.x - 3 + at.y / 2 + patch / 50).abs() <= 1 && at.x > 1 => site.lift(cell, Lava, -110),
        0 if at.x < -2 && patch > 35 => site.lift(cell, Firm, 30 * (-2 - at.x)),
        // A grotto.
        1 if patch < 38 => site.lift(cell, Water, -20),
        1 if radius > 60 && chance < 14 => site.put(cell, Crystal),
        1 if chance > 95 => site.build(cell, Tile::Pillar, 0),
        1 => site.scatter(spot, 28, &[Mushrooms]),
        // A depot.
        2 if at.y.abs() == 2 => {
            site.cover(cell, Rails);
            site.scatter(spot, 18, &[Cart]);
        }
        2 if at.y.abs() > 2 => site.scatter(spot, 25, &[Crates, Cask]),
        2 if patch > 55 => site.cover(cell, Oil),
        // A quarry.
        3 if spot.inset() == 2 && chance > 88 => site.spikes(cell),
        BALCONY => {}
        _ => site.scatter(spot, 8, &[Cask, Chains, Bones, Crates]),
    }
}
