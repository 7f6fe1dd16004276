//! What turns a blow from an enemy: armour, a shield or a ward.

use glam::Vec2;

use crate::game::bestiary::WhenStruck;
use crate::game::creature::{Creature, Pose};
use crate::game::missile::Blow;
use crate::game::scene::Scene;
use crate::game::twist::Twist;

/// The cosine of the angle to either side of its aim that a shield covers.
const SHIELD_COVER: f32 = 0.8;

/// Whether a blow that comes from `from` glances off.
pub fn turns(scene: &Scene, enemy: &Creature, blow: Blow, from: Vec2) -> bool {
    // Once it has begun an attack it cannot turn.
    let is_in_front = enemy.pose == Pose::Active
        || enemy.mind.aim.dot((from - enemy.position).normalize_or_zero()) > SHIELD_COVER;
    let is_covered = match scene.species(enemy).when_struck {
        // No weapon gets through a boss's armour.
        _ if blow.is_unstoppable() && !enemy.kind.is_boss() => false,
        WhenStruck::Deflects => true,
        WhenStruck::Blocks if is_in_front => enemy.pose != Pose::Asleep,
        _ => enemy.twist == Some(Twist::Armoured),
    };
    blow != Blow::Hazard && (enemy.is_shielded(scene.tick) || (is_covered && enemy.pose != Pose::Open))
}
