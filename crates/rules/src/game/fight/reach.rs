//! What is within the player's reach.

use glam::Vec2;

use crate::game::scene::Scene;

/// Whether the player can reach `point`, within `arc` radians of straight ahead.
pub fn can_reach(scene: &Scene, point: Vec2, reach: f32, arc: f32) -> bool {
    let stance = scene.player.stance;
    stance.position.distance_squared(point) <= reach * reach
        && stance.bearing_to(point).abs() <= arc
        && scene.level.in_sight(stance.position, point)
}

/// The index that comes with the point nearest the player.
pub fn nearest(scene: &Scene, points: impl Iterator<Item = (usize, Vec2)>) -> Option<usize> {
    let distance = |point: &Vec2| scene.player.position().distance_squared(*point);
    points.min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b))).map(|(index, _)| index)
}
