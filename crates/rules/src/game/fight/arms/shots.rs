//! Launching bolts that have a height. Each finds its target's by itself, so nobody need aim up or down.

use glam::{Vec2, Vec3};

use super::aim::{self, chest_of_player};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::hazard::Bolt;
use crate::game::missile::{Flight, Missile};
use crate::game::scene::Scene;
use crate::world::level::CHEST_HEIGHT;

/// Keys turn coarsely, so a shot goes for an enemy within these cells, and radians of the middle of the view.
const AIM_ASSIST: (f32, f32) = (16.0, 0.14);
/// Radians between the three of a fan.
const SPREAD: f32 = 0.22;
/// A turned bolt goes back this much faster.
const RETURN_PACE: f32 = 1.6;

/// A bolt that goes along the unit vector `way`, and is as high as `to` when it has gone as far.
fn aimed(&Flight { missile, speed, .. }: &Flight, from: Vec3, way: Vec2, to: Vec3) -> Bolt {
    let position = from.truncate();
    let climb = (to.z - from.z) / position.distance(to.truncate()).max(1.0) * speed;
    Bolt { position, previous: position, velocity: way * speed, missile, z: from.z, climb, ..Bolt::default() }
}

/// The enemy at `index` throws a bolt, `turn` radians off its aim.
pub fn hurl(scene: &mut Scene, index: usize, missile: Missile, turn: f32) {
    let enemy = scene.creatures[index];
    let (from, way) =
        (enemy.position.extend(enemy.z + CHEST_HEIGHT), Vec2::from_angle(turn).rotate(enemy.mind.aim));
    scene.launch(Bolt {
        caster: Some(enemy.kind),
        ..aimed(scene.combat.flight(missile), from, way, chest_of_player(scene))
    });
}

/// The player shoots at what is ahead, or else where they are looking.
pub fn shoot(scene: &mut Scene, missile: Missile, is_fan: bool) {
    let (stance, from) = (scene.player.stance, chest_of_player(scene));
    let to = match aim::target(scene, AIM_ASSIST.0, AIM_ASSIST.1) {
        Some(index) => scene.creatures[index].position.extend(scene.creatures[index].z + CHEST_HEIGHT),
        None => aim::cask_ahead(scene, AIM_ASSIST.0)
            .map_or(from + stance.facing().extend(stance.pitch), |foot| foot + Vec3::Z * CHEST_HEIGHT),
    };
    let way = (to - from).truncate().normalize_or(stance.facing());
    for turn in &[0.0, -SPREAD, SPREAD][..if is_fan { 3 } else { 1 }] {
        scene.launch(Bolt {
            friendly: true,
            ..aimed(scene.combat.flight(missile), from, Vec2::from_angle(*turn).rotate(way), to)
        });
    }
}

/// The player's own missile flies from `from` to the enemy at `index`.
pub fn fling(scene: &mut Scene, missile: Missile, from: Vec3, index: usize) {
    let enemy = scene.creatures[index];
    let (way, to) = (
        (enemy.position - from.truncate()).normalize_or(Vec2::X),
        enemy.position.extend(enemy.z + CHEST_HEIGHT),
    );
    scene.launch(Bolt { friendly: true, ..aimed(scene.combat.flight(missile), from, way, to) });
}

/// Sends the hostile bolts in front of the player back the way they came.
pub fn turn_back(scene: &mut Scene, reach: f32, arc: f32) {
    for index in 0..scene.bolts.len() {
        let bolt = scene.bolts[index];
        if !bolt.friendly && aim::reaches(scene, bolt.position.extend(bolt.z - CHEST_HEIGHT), 0.3, reach, arc)
        {
            send_back(scene, index);
        }
    }
}

pub fn send_back(scene: &mut Scene, index: usize) {
    let bolt = &mut scene.bolts[index];
    (bolt.friendly, bolt.velocity, bolt.climb) =
        (true, bolt.velocity * -RETURN_PACE, bolt.climb * -RETURN_PACE);
    let position = bolt.position;
    scene.raise(EffectKind::Deflection, position);
    scene.tell_at(EventKind::BoltReflected, position);
}
