//! Adds the start, the first weapons, the beacons and the story.

use super::Brief;
use super::build::FIRST_CHOICE;
use super::plan::{Plan, START};
use super::site::Site;
use super::ways::Way;
use crate::world::device::{DeviceKind, NO_SIGNAL};
use crate::world::grid::{CARDINALS, Cell, centre_of};
use crate::world::level::{CHEST_HEIGHT, Inscription, Prop};
use crate::world::rooms::Role;
use crate::world::story;

/// Cells above the hub at which the landmark is lit, and must be seen from the start.
pub const LANDMARK: f32 = 3.2;

/// The start faces between the landmark and the way on. It fails if the landmark is hidden.
pub fn place_start(site: &mut Site, plan: &Plan, ways: &[Way]) -> Option<()> {
    let level = &mut site.level;
    level.start = plan.areas[START].bounds.centre() + plan.forward;
    let mut toward = plan.by_hub(0, 0) - level.start;
    if let Some(way) = ways.iter().find(|way| way.link.ends[0] == START) {
        // A turn to the left is smaller, or the weapon would hide the landmark.
        let onward = way.ports[0].cell - level.start;
        toward = onward + toward * if toward.perp_dot(onward) < 0 { 3 } else { 1 };
    }
    level.heading = toward.as_vec2().to_angle().rem_euclid(std::f32::consts::TAU);
    let mut landmark = centre_of(plan.by_hub(-2, 0)).extend(LANDMARK);
    let over = |cell: Cell, above: f32| centre_of(cell).extend(level.terrain[cell].floor.cells() + above);
    for cell in level.tiles.cells() {
        if level.props[cell] == Some(Prop::Throne) {
            landmark = over(cell, 2.0);
        }
    }
    level.is_clear(over(level.start, CHEST_HEIGHT), landmark).then_some(())
}

/// One beacon is in the goal's drawn room. It fails if the loop has no place for the others.
pub fn place_devices(site: &mut Site, plan: &Plan, brief: &Brief) -> Option<()> {
    if brief.depth == 1 {
        for aside in -1..2 {
            site.level.add_device(DeviceKind::Rack, plan.by_hub(-1, aside), FIRST_CHOICE);
        }
    }
    let mut beacons = if brief.task == Role::Beacon { 2 } else { 0 };
    for (index, area) in plan.areas.iter().enumerate() {
        if beacons > 0 && area.is_made_in_loop() && index != plan.goal {
            let cell = site.choose(area.bounds, &|site, cell| {
                let is_level_aisle = |next: Cell| site.aisles[next] && site.floor(next) == site.floor(cell);
                !site.aisles[cell] && CARDINALS.iter().any(|&step| is_level_aisle(cell + step))
            })?;
            site.level.add_device(DeviceKind::Beacon, cell, NO_SIGNAL);
            beacons -= 1;
        }
    }
    (beacons == 0).then_some(())
}

/// Writes the level's lines in order along the loop: on a wall, or else on a sign.
pub fn inscribe(site: &mut Site, plan: &Plan) {
    let mut lines = story::lines(site.level.depth);
    for area in plan.areas.iter().filter(|area| area.is_made_in_loop()) {
        let Some(line) = lines.next() else { return };
        let mut place = site.choose(area.bounds, &|site, cell| site.wall_beside(cell).is_some());
        if let Some(cell) = place {
            place = site.wall_beside(cell);
        } else if let Some(cell) = site.choose(area.bounds, &|site, cell| site.is_aside(cell)) {
            site.put(cell, Prop::Sign);
            place = Some(cell);
        }
        if let Some(cell) = place {
            site.level.inscriptions.push(Inscription { cell, text: line.into() });
        }
    }
}
