//! What the player's blows and shots can reach, and which of it they go for.

use glam::Vec3;

use crate::game::creature::Creature;
use crate::game::fight::casks;
use crate::game::scene::Scene;
use crate::world::grid::{cell_at, centre_of};
use crate::world::level::CHEST_HEIGHT;
use crate::world::rect::Rect;

/// A blow goes this share of its reach upward or downward.
const RISE: f32 = 0.55;
pub const PROP_RADIUS: f32 = 0.4;
/// Radians to either side of straight ahead within which a blow is meant for a cask.
const CASK_ARC: f32 = 0.1;

pub fn chest_of_player(scene: &Scene) -> Vec3 {
    scene.player.position().extend(scene.player.stance.z + CHEST_HEIGHT)
}

/// Whether the player can reach a body whose feet are at `feet`, within `arc` radians of straight ahead.
pub fn reaches(scene: &Scene, feet: Vec3, radius: f32, reach: f32, arc: f32) -> bool {
    let stance = scene.player.stance;
    let distance = stance.position.distance(feet.truncate());
    distance <= reach
        && (feet.z - stance.z).abs() <= reach * RISE
        && stance.bearing_to(feet.truncate()).abs() <= arc + radius / distance.max(radius)
        && scene.level.is_clear(chest_of_player(scene), feet + Vec3::Z * CHEST_HEIGHT)
}

pub fn reaches_enemy(scene: &Scene, enemy: &Creature, reach: f32, arc: f32) -> bool {
    enemy.hp > 0
        && !enemy.is_friend()
        && reaches(scene, enemy.position.extend(enemy.z), scene.species(enemy).radius, reach, arc)
}

/// The enemy within reach that is nearest, and most nearly ahead.
pub fn target(scene: &Scene, reach: f32, arc: f32) -> Option<usize> {
    let (stance, mut best, mut least) = (scene.player.stance, None, f32::MAX);
    for (index, enemy) in scene.creatures.iter().enumerate() {
        if !scene.is_disguised(enemy) && reaches_enemy(scene, enemy, reach, arc) {
            let cost =
                stance.position.distance(enemy.position) * (1.0 + stance.bearing_to(enemy.position).abs());
            if cost < least {
                (best, least) = (Some(index), cost);
            }
        }
    }
    best
}

/// The foot of the nearest cask that the player faces.
pub fn cask_ahead(scene: &Scene, reach: f32) -> Option<Vec3> {
    let (eye, mut reach, mut nearest) = (scene.player.position(), reach, None);
    for cell in Rect::around(cell_at(eye), reach as i32 + 1).cells() {
        let foot = centre_of(cell).extend(scene.level.terrain[cell].floor.cells());
        if casks::is_cask(scene, cell) && reaches(scene, foot, PROP_RADIUS, reach, CASK_ARC) {
            (nearest, reach) = (Some(foot), eye.distance(centre_of(cell)));
        }
    }
    nearest
}
