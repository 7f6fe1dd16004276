//! Freezing enemies.

use glam::Vec3;

use super::{alarm, fire};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::level::CHEST_HEIGHT;

/// Cells that frost reaches from where it bursts, over dry ground and through water.
const FROST_RADIUS: [f32; 2] = [1.5, 4.5];
/// Water doubles it, and a boss shakes it off in a third of the time.
const FROZEN: u32 = seconds(2.5);

pub fn burst(scene: &mut Scene, centre: Vec3) {
    scene.raise_at(EffectKind::Frost, centre - Vec3::Z * CHEST_HEIGHT);
    for index in 0..scene.creatures.len() {
        let enemy = &scene.creatures[index];
        let chest = enemy.position.extend(enemy.z + CHEST_HEIGHT);
        let radius = FROST_RADIUS[usize::from(fire::is_wet(scene, enemy))];
        if !enemy.is_friend() && chest.distance(centre) <= radius && scene.level.is_clear(centre, chest) {
            freeze(scene, index);
        }
    }
}

pub fn freeze(scene: &mut Scene, index: usize) {
    alarm::wake(scene, index);
    let ticks = FROZEN << u32::from(fire::is_wet(scene, &scene.creatures[index]));
    let enemy = &mut scene.creatures[index];
    let (ticks, position) = (if enemy.kind.is_boss() { ticks / 3 } else { ticks }, enemy.position);
    (enemy.frozen_until, enemy.burning_until) = (scene.tick + ticks, 0);
    enemy.daze(scene.tick, ticks);
    scene.tell_at(EventKind::Froze, position);
}
