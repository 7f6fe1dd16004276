//! What turns a blow from an enemy: armour, a shield or a ward.

use glam::Vec2;

use crate::game::bestiary::WhenStruck;
use crate::game::creature::{Creature, Pose};
use crate::game::event::Defence;
use crate::game::missile::Blow;
use crate::game::scene::Scene;
use crate::game::twist::Twist;

/// The cosine of the angle to either side of its aim that a shield covers.
const SHIELD_COVER: f32 = 0.8;

/// What a blow that comes from `from` glances off, if it does.
pub fn against(scene: &Scene, enemy: &Creature, blow: Blow, from: Vec2) -> Option<Defence> {
    if blow == Blow::Hazard {
        None
    } else if enemy.is_shielded(scene.tick) {
        // A speech ends the shield and the wait for the next attack together.
        let is_speaking = enemy.kind.is_boss() && enemy.shielded_until == enemy.mind.next_hit;
        Some(if is_speaking { Defence::Speech } else { Defence::Ward })
    } else if enemy.pose == Pose::Open || !is_covered(scene, enemy, blow, from) {
        None
    } else if enemy.kind.is_boss() {
        Some(Defence::BossArmour)
    } else if scene.species(enemy).when_struck == WhenStruck::Blocks && enemy.twist != Some(Twist::Armoured) {
        Some(Defence::Shield)
    } else {
        Some(Defence::Armour)
    }
}

fn is_covered(scene: &Scene, enemy: &Creature, blow: Blow, from: Vec2) -> bool {
    // Once it has begun an attack it cannot turn.
    let is_in_front = enemy.pose == Pose::Active
        || enemy.mind.aim.dot((from - enemy.position).normalize_or_zero()) > SHIELD_COVER;
    match scene.species(enemy).when_struck {
        // No weapon gets through a boss's armour.
        _ if blow.is_unstoppable() && !enemy.kind.is_boss() => false,
        WhenStruck::Deflects => true,
        WhenStruck::Blocks if is_in_front => enemy.pose != Pose::Asleep,
        _ => enemy.twist == Some(Twist::Armoured),
    }
}
