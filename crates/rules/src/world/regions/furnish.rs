//! Adds the start, the first weapons, the beacons and the story.

use super::Brief;
use super::build::FIRST_CHOICE;
use super::plan::{Plan, START};
use super::site::Site;
use super::ways::Way;
use crate::world::device::{DeviceKind, NO_SIGNAL};
use crate::world::footing;
use crate::world::grid::{CARDINALS, Cell, centre_of};
use crate::world::level::{CHEST_HEIGHT, Inscription, Prop};
use crate::world::paths::DistanceField;
use crate::world::rooms::Role;

/// Cells above the hub at which the landmark is lit, and must be seen from the start.
pub const LANDMARK: f32 = 3.2;
/// Steps from the start within which there is no way into the goal.
const LONG_WAY: u32 = 46;

/// The start faces between the landmark and the way on. It fails if the landmark or a throne is hidden,
/// or if a drop makes the way to the task short.
pub fn place_start(site: &mut Site, plan: &Plan, ways: &[Way], has_arena: bool) -> Option<()> {
    let level = &mut site.level;
    level.start = plan.areas[START].bounds.centre() + plan.forward;
    let mut toward = plan.by_hub(0, 0) - level.start;
    if let Some(way) = ways.iter().find(|way| way.link.ends[0] == START) {
        // A turn to the left is smaller, or the weapon would hide the landmark.
        let onward = way.ports[0].cell - level.start;
        toward = onward + toward * if toward.perp_dot(onward) < 0 { 3 } else { 2 };
    }
    level.heading = toward.as_vec2().to_angle().rem_euclid(std::f32::consts::TAU);
    let over = |cell: Cell, above: f32| centre_of(cell).extend(level.terrain[cell].floor.cells() + above);
    let eye = over(level.start, CHEST_HEIGHT);
    for cell in level.tiles.cells() {
        (level.props[cell] != Some(Prop::Throne) || level.is_clear(eye, over(cell, 2.0))).then_some(())?;
    }
    for aside in -2..3 {
        level.is_clear(eye, centre_of(plan.by_hub(-2, aside)).extend(LANDMARK)).then_some(())?;
    }
    let mut near = DistanceField::new(level.tiles.size());
    near.search_by(level.start, LONG_WAY, &|to, from| footing::can_step(level, from, to));
    for way in ways {
        for (port, &area) in way.ports.iter().zip(&way.link.ends) {
            (has_arena || area != plan.goal || near.steps_from(port.outside(1)).is_none()).then_some(())?;
        }
    }
    Some(())
}

pub fn place_devices(site: &mut Site, plan: &Plan, brief: &Brief) -> Option<()> {
    if brief.depth == 1 {
        for aside in -1..2 {
            site.level.add_device(DeviceKind::Rack, plan.by_hub(-1, aside), FIRST_CHOICE);
        }
    }
    if brief.task == Role::Beacon { place_beacons(site, plan) } else { Some(()) }
}

/// One beacon is in the goal's drawn room. It fails if the loop has no place for the others.
pub fn place_beacons(site: &mut Site, plan: &Plan) -> Option<()> {
    let mut beacons = 2;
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
pub fn inscribe(site: &mut Site, plan: &Plan, story: &[&str]) {
    let mut lines = story.iter().copied();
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
