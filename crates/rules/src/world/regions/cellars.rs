//! The Cellars: a flooded cistern on pillars, and barrel vaults parted into bays.

use super::manner::{Manner, Spot};
use super::site::Site;
use crate::world::grid::Cell;
use crate::world::level::Fixture::Chandelier;
use crate::world::level::Prop::{Bones, Cask, Chains, Colossus, Crates, Mushrooms};
use crate::world::terrain::Ground::{Firm, Oil, Water};
use crate::world::tile::{DoorKind, Tile};

pub const MANNER: Manner = Manner {
    heart: Cell::new(8, 8),
    hub: 2,
    overlap: 2,
    gap: 3,
    margin: 1,
    winds: false,
    has_sky: false,
    gulf: None,
    outlines: [(0, 0), (0, 0), (80, 0), (0, 0)],
    flames: [0xffa848, 0x60b0ff],
    make_heart: cistern,
    make_way: passage,
    make_area: vault,
    make_rest: |_, _| {},
};

const SHALLOWS: i32 = -20;

/// Groin vaults on a forest of pillars, and a shaft over the colossus.
fn cistern(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, .. } = spot;
    if spot.inset() < 0 {
        return;
    }
    let from_piers = ((at.abs() + 3) % 4 - 2).abs();
    let ceiling = if spot.ring() <= 2 {
        900 - 70 * spot.ring()
    } else {
        450 + 100 * from_piers.max_element().min(1) + 20 * from_piers.element_sum()
    };
    let (ground, floor) = match spot.ring() {
        0 | 1 => (Firm, 25),
        2 => (Firm, 0),
        _ if spot.inset() == 0 && spot.patch > 45 => (Firm, 10),
        _ => (Water, SHALLOWS),
    };
    site.open(cell, ground, floor, ceiling);
    if at == Cell::ZERO {
        site.put(cell, Colossus);
    } else if at == Cell::new(-2, 0) {
        site.glow(cell, 300, 11.0);
    } else if from_piers == Cell::ZERO {
        site.build(cell, Tile::Pillar, 0);
    } else if spot.inset() == 0 {
        site.scatter(spot, 20, &[Crates, Cask, Mushrooms]);
    } else if at.y.abs() > 1 {
        site.scatter(spot, 3, &[Chains]);
    }
}

fn passage(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, style, .. } = spot;
    if at.y.abs() < 2 && (at.y >= 0 || style > 0) {
        site.open(cell, Firm, floor, floor + 250 - 45 * at.y.abs() - if at.x % 3 == 1 { 30 } else { 0 });
        if at.y != 0 {
            site.scatter(spot, 5, &[Cask, Mushrooms]);
        }
    }
}

fn vault(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, half, floor, style, patch, .. } = spot;
    let is_rib = (at.x + 30) % 3 == 1;
    let ceiling = floor + 210 + spot.barrel(35 * half.y) - if is_rib { 30 } else { 0 };
    site.open(cell, Firm, floor, ceiling + if style == 2 { 130 } else { 0 });
    match style {
        // Bays of casks, which have leaked.
        0 if at.y.abs() >= half.y - 1 && is_rib => site.build(cell, Tile::Wall, 0),
        0 if at.y.abs() == half.y => site.scatter(spot, 60, &[Crates, Cask, Crates]),
        0 if patch > 55 => site.cover(cell, Oil),
        // A flooded hall.
        1 if is_rib && at.y.abs() == 2 => site.build(cell, Tile::Pillar, 0),
        1 if spot.inset() > 0 || patch > 50 => site.lift(cell, Water, SHALLOWS),
        // A well, with steps all round.
        2 if spot.inset() > 0 => {
            let depth = spot.inset().min(3);
            site.open(cell, if depth == 3 { Water } else { Firm }, floor - 25 * depth, ceiling);
            site.scatter(spot, 6, &[Chains, Bones]);
        }
        // A store behind grates, with a loft.
        3 if at.x == 2 && at.y != 0 => {
            site.build(cell, if at.y % 2 == 0 { Tile::shut_door(DoorKind::Gate) } else { Tile::Wall }, 0)
        }
        3 if at.x > 2 && spot.inset() == 0 => site.scatter(spot, 50, &[Crates, Bones, Cask]),
        3 if at.x < -1 => site.lift(cell, Firm, 30 * (-1 - at.x).min(2)),
        3 if at.y.abs() == 2 && at.x == 0 => site.spikes(cell),
        3 if at.x < 2 && patch > 50 => site.lift(cell, Water, SHALLOWS),
        _ if spot.inset() == 0 && style < 4 => site.scatter(spot, 12, &[Cask, Mushrooms, Crates]),
        _ => {}
    }
    if at == Cell::ZERO && style < 4 {
        site.lamp(cell, Chandelier, MANNER.flames[0]);
    }
}
