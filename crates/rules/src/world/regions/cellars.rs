//! The Cellars: a flooded cistern on pillars, and barrel vaults parted into bays.

use super::generator::{Generator, Spot};
use super::site::{Part, Site, height};
use crate::world::grid::Cell;
use crate::world::level::Fixture::Chandelier;
use crate::world::level::Prop::{Bones, Cask, Chains, Colossus, Crates, Mushrooms, Tree};
use crate::world::terrain::Ground::{Firm, Oil, Water};
use crate::world::tile::{DoorKind, Tile};

pub const GENERATOR: Generator = Generator {
    heart: Cell::new(8, 8),
    sprawl: 10,
    hub: 2,
    overlap: 2,
    longest: 6,
    gap: 3,
    margin: 1,
    winds: false,
    has_sky: false,
    gulf: None,
    outlines: [(0, 0), (0, 0), (80, 0), (0, 0)],
    flames: [0xffa848, 0x50e0c0],
    make_heart: cistern,
    make_way: passage,
    make_area: vault,
    finish: |_| {},
};

const SHALLOWS: i32 = -20;
/// The cistern is barely awash, so that any stair can be climbed from it.
const AWASH: i32 = -5;

/// First, groin vaults on a forest of pillars round a colossus. Then a rotunda, where a tree grows under a shaft.
fn cistern(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, patch, .. } = spot;
    let (is_round, ring, radius) = (spot.style == 1, spot.ring(), spot.radius());
    if spot.inset() < 0 || (is_round && radius > 112) {
        return;
    }
    let from_piers = ((at.abs() + 3) % 4 - 2).abs();
    let ceiling = match ring {
        _ if is_round => 950 - radius * radius / 25,
        ..=2 => 900 - 70 * ring,
        _ => 480 + 100 * from_piers.max_element().min(1) + 20 * from_piers.element_sum(),
    };
    site.open(cell, Water, AWASH, ceiling);
    if ring <= 1 {
        // The racks before the colossus stand low, so that their weapons are seen from near by.
        let plinth = if at.x < 0 { 5 } else { 35 };
        site.lift(cell, Firm, if is_round { 260 - 90 * at.length_squared() } else { plinth });
    }
    if is_round && at.length_squared() <= 8 {
        (site.level.terrain[cell].ceiling, site.level.terrain[cell].roof) = (None, Some(height(1000)));
    }
    let is_pier = if is_round {
        matches!(at.abs().to_array(), [2, 6] | [6, 3]) && at.x > -6
    } else {
        from_piers == Cell::ZERO
    };
    if ring == 0 {
        site.put(cell, if is_round { Tree } else { Colossus });
    } else if is_pier {
        site.build(cell, Tile::Pillar, 0);
    } else if is_round && ring == 1 {
        site.put(cell, Mushrooms);
    } else if radius > 88 && patch > 45 {
        site.lift(cell, Firm, 20);
        site.scatter(spot, 25, &[Crates, Cask, Mushrooms]);
    } else if at.y.abs() > 2 {
        site.scatter(spot, 3, &[Chains]);
    }
}

/// In the cistern it ends at the foot of its stairs.
fn passage(site: &mut Site, spot: &Spot) {
    let &Spot { cell, at, floor, style, .. } = spot;
    if floor == 0 && site.parts[cell] == Part::Heart {
        if at.y == 0 {
            site.open(cell, Water, AWASH, 200);
        }
    } else if at.y.abs() < 2 && (at.y >= 0 || style > 0) {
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
            site.build(cell, if at.y % 2 == 0 { Tile::shut_door(DoorKind::Gate) } else { Tile::Wall }, 0);
        }
        3 if at.x > 2 && spot.inset() == 0 => site.scatter(spot, 50, &[Crates, Bones, Cask]),
        3 if at.x < -1 => site.lift(cell, Firm, 30 * (-1 - at.x).min(2)),
        3 if at.y.abs() == 2 && at.x == 0 => site.spikes(cell),
        3 if at.x < 2 && patch > 50 => site.lift(cell, Water, SHALLOWS),
        _ if spot.inset() == 0 && style < 4 => site.scatter(spot, 12, &[Cask, Mushrooms, Crates]),
        _ => {}
    }
    if at == Cell::ZERO && style < 4 {
        site.lamp(cell, Chandelier, GENERATOR.flames[0]);
    }
}
