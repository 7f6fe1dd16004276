//! The heart of a shaped level: its landmark, and the view of that from the start.

use std::f32::consts::TAU;

use super::blueprint::Opening;
use super::outline::HUB_RADIUS;
use crate::world::grid::centre_of;
use crate::world::level::CHEST_HEIGHT;
use crate::world::ray;
use crate::world::rect::Rect;
use crate::world::regions::plan::{HUB, Plan, START};
use crate::world::regions::site::{Part, Site, height};
use crate::world::regions::ways::Way;
use crate::world::rooms::Room;
use crate::world::terrain::{Ground, Height};
use crate::world::tile::Tile;

/// Over the landmark. It is lower by the second for each ring of cells round that.
const DOME: (i32, i32) = (1000, 55);
const PIT_FLOOR: i32 = -750;
/// Cells above the hub at which the landmark must be seen from the start.
const SEEN_AT: f32 = 2.6;

/// Gives the hub a floor, a high ceiling and the landmark. Round it may be nothing but a pit.
pub fn raise(site: &mut Site, plan: &Plan, landmark: &Room, is_pit: bool) {
    let hub = plan.areas[HUB].bounds;
    if is_pit {
        dig_pit(site, plan);
    }
    let firm = if site.generator.is_void() { Ground::Floating } else { Ground::Firm };
    for cell in hub.grown(2).cells() {
        let (terrain, ring) = (site.level.terrain[cell], cell.chebyshev_distance(hub.centre()) as i32);
        let ceiling = DOME.0 - DOME.1 * ring;
        if hub.contains(cell) {
            let is_kept = !terrain.ground.is_deadly() && terrain.floor <= Height(0);
            let (ground, floor) = if is_kept { (terrain.ground, site.floor(cell)) } else { (firm, 0) };
            site.open(cell, ground, floor, ceiling);
        } else if site.parts[cell] == Part::Heart {
            site.level.terrain[cell].ceiling = terrain.ceiling.map(|own| own.max(height(ceiling)));
        }
    }
    let bounds = Rect::around(hub.centre(), HUB_RADIUS / 2);
    landmark.stamp(&mut site.level, bounds.origin, Height(0), [false; 4], &mut 0);
    for cell in bounds.cells() {
        site.parts[cell] = Part::Drawn;
        let ceiling = &mut site.level.terrain[cell].ceiling;
        *ceiling = ceiling.map(|own| if site.generator.has_sky { own } else { height(DOME.0) });
    }
}

fn dig_pit(site: &mut Site, plan: &Plan) {
    let (hub, ground) = (plan.by_hub(0, 0), site.generator.gulf.unwrap_or(Ground::Void));
    for cell in Rect::around(hub, plan.heart.x).cells() {
        if site.parts[cell] == Part::Heart || (cell - hub).length_squared() <= 160 {
            site.open(cell, ground, PIT_FLOOR, 620);
        }
    }
}

/// `way` leads from the start's area to the hub. It fails if the landmark is hidden.
pub fn place_start(site: &mut Site, plan: &Plan, way: &Way, opening: Opening) -> Option<()> {
    let (hub, middle) = (plan.by_hub(0, 0), plan.areas[START].bounds.centre());
    let start = match opening {
        Opening::Doorway => way.cells[0],
        Opening::Close => way.cells[way.cells.len().checked_sub(5)?],
        _ => middle + (centre_of(hub) - centre_of(middle)).normalize().round().as_ivec2(),
    };
    let (toward, distance) = (centre_of(hub) - centre_of(start)).normalize_and_length();
    // The landmark is seldom to the right, where the weapon is.
    let turn = site.dice.roll(-15, if opening == Opening::Doorway { 0 } else { 28 }) as f32 / 100.0;
    let level = &mut site.level;
    (level.start, level.heading) = (start, (toward.to_angle() + turn).rem_euclid(TAU));
    let eye = centre_of(start).extend(level.terrain[start].floor.cells() + CHEST_HEIGHT);
    let mut in_the_way = Vec::new();
    for aside in [-1.0, 0.0, 1.0] {
        let front = centre_of(hub) - toward * 3.6 + toward.perp() * aside;
        level.is_clear(eye, front.extend(SEEN_AT)).then_some(())?;
        let way = (front - centre_of(start)).normalize();
        ray::trace(&level.tiles, centre_of(start), way, distance - 3.6, |cell| in_the_way.push(cell));
    }
    for cell in in_the_way {
        if site.parts[cell] != Part::Drawn && level.tiles[cell] == Tile::Floor {
            level.props[cell].take_if(|prop| prop.is_tall());
        }
    }
    Some(())
}
