//! Lights the landmark, then both ends of each way, so that the ways on are seen, and then what is still dark.

use super::furnish::LANDMARK;
use super::plan::{BACK, Plan};
use super::site::{Part, Site};
use super::ways::Way;
use crate::world::grid::{CARDINALS, Cell, centre_of};
use crate::world::lamps::{self, rgb};
use crate::world::level::{Fixture, Light};

/// Cells.
pub const LANDMARK_REACH: f32 = 10.0;
const SPACING: f32 = 5.5;

pub fn hang(site: &mut Site, plan: &Plan, ways: &[Way]) {
    let [common, rare] = site.generator.flames;
    let position = centre_of(plan.by_hub(-2, 0)).extend(LANDMARK);
    site.level.lights.push(Light { position, colour: rgb(rare), reach: LANDMARK_REACH, fixture: None });
    for (index, way) in ways.iter().enumerate() {
        for (end, port) in way.ports.iter().enumerate() {
            let colour = if (index, end) == (0, 1) || (index, end) == (BACK, 0) { rare } else { common };
            for &(out, aside) in &[(1, 1), (1, -1), (2, 1), (1, 0)] {
                kindle(site, port.beside(out, aside), colour, SPACING * 0.7);
            }
        }
    }
    let spacing = if site.generator.has_sky { SPACING * 1.3 } else { SPACING };
    for cell in site.walked.cells() {
        let is_edge = || CARDINALS.iter().any(|&step| !site.walked[cell + step]);
        if site.walked[cell] && cell.element_sum() % 3 == 0 && is_edge() {
            kindle(site, cell, common, spacing);
        }
    }
}

/// A torch or a brazier, unless a light is already within `spacing`. No brazier crowds the first view.
fn kindle(site: &mut Site, cell: Cell, colour: u32, spacing: f32) {
    let is_near =
        |light: &Light| light.position.truncate().distance_squared(centre_of(cell)) < spacing * spacing;
    if !site.is_bare(cell) || site.parts[cell] == Part::Drawn || site.level.lights.iter().any(is_near) {
        return;
    }
    if site.wall_beside(cell).is_some() {
        site.lamp(cell, Fixture::Torch, colour);
    } else if site.parts[cell] == Part::Way && site.generator.gulf.is_some() {
        // A brazier would hide what comes along a bridge.
        site.level.lights.push(lamps::light_in(&site.level, cell, None, rgb(colour)));
    } else if !site.aisles[cell] && cell.distance_squared(site.level.start) > 20 {
        site.lamp(cell, Fixture::Brazier, colour);
    }
}
