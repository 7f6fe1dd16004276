//! Which of a script's parts the player stands before.

use glam::Vec2;

use crate::game::scene::Scene;
use crate::world::grid::{cell_at, centre_of};
use crate::world::ray;
use crate::world::script::{Body, PartId, Role};

/// Cells, to its centre, and radians to either side of straight ahead.
const AT_HAND: (f32, f32) = (2.4, 0.6);
/// Cells. What is nearer is before the player whichever way they face.
const UNDERFOOT: f32 = 0.5;
/// Cells, between its floor and the player's.
const HIGHEST: f32 = 1.0;

/// Each part that is there, with its role and its position.
pub fn subjects(scene: &Scene) -> impl Iterator<Item = (PartId, &Role, Vec2)> {
    let script = &scene.level.script;
    let creatures =
        scene.creatures.iter().filter_map(|it| it.part.map(|part| (part, script.role_of(part), it.position)));
    let others = script.cast().filter(|&(part, role)| {
        scene.script.part(part).is_shown && !matches!(role.body, Body::Enemy(_) | Body::Companion(_))
    });
    creatures.chain(others.map(|(part, role)| (part, role, centre_of(scene.script.logic.part(part).cell))))
}

/// How far the player must turn to face `point`, if it is within so many cells and radians with nothing solid between.
pub fn is_before(scene: &Scene, point: Vec2, (reach, arc): (f32, f32)) -> Option<f32> {
    let (level, stance) = (&scene.level, scene.player.stance);
    if point.distance_squared(stance.position) > reach * reach {
        return None;
    }
    let (way, distance) = (point - stance.position).normalize_and_length();
    let turn = if distance < UNDERFOOT { arc } else { stance.bearing_to(point).abs() };
    let mut is_barred =
        !level.tiles.is_solid(cell_at(point)) && (level.floor_at(point) - stance.z).abs() > HIGHEST;
    ray::trace(&level.tiles, stance.position, way, distance, |cell| {
        is_barred |= cell != cell_at(point) && level.tiles.is_solid(cell);
    });
    (turn <= arc && !is_barred).then_some(turn)
}

/// The part that the interact key would use.
pub fn at_hand(scene: &Scene) -> Option<PartId> {
    let is_open_door = |role: &Role, point| {
        matches!(role.body, Body::Door(_)) && !scene.level.tiles.is_solid(cell_at(point))
    };
    let usable = subjects(scene).filter(|&(_, role, point)| role.is_usable() && !is_open_door(role, point));
    let faced = usable.filter_map(|(part, _, point)| Some((part, is_before(scene, point, AT_HAND)?)));
    faced.min_by(|a, b| a.1.total_cmp(&b.1)).map(|found| found.0).filter(|_| !scene.is_in_peril())
}
