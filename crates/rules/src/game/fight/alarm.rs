//! Rousing an enemy, which a blow does as well as its own senses.

use glam::Vec2;

use super::context::TickContext;
use crate::game::condition::Condition;
use crate::game::creature::{Creature, Pose};
use crate::game::event::EventKind;
use crate::game::scene::Scene;
use crate::game::time::seconds;

/// It does not attack in the moment that it wakes.
const ROUSING: u32 = seconds(0.3);
/// No attack is shown for less than this, on any difficulty.
const SHORTEST_WIND_UP: u32 = seconds(0.4);
/// What wrath takes from a wind-up, as a percentage of the bestiary's.
const WRATH: u32 = 15;

/// Starts the enemy at `index` hunting, unless it already is.
pub fn wake(scene: &mut Scene, index: usize) {
    let enemy = &mut scene.creatures[index];
    // A kind with no wind-up has no sleep or hunt to speak of: it keeps its own time.
    if enemy.mind.hunting || enemy.is_friend() || scene.bestiary[enemy.species].wind_up == 0 {
        return;
    }
    (enemy.mind.hunting, enemy.mind.next_hit) = (true, scene.tick + ROUSING);
    enemy.adopt(Pose::Active, scene.tick, 0);
    let Creature { kind: creature, position, .. } = *enemy;
    scene.tell_at(EventKind::Woke { creature }, position);
}

/// Has it begin to show an attack, aimed at where the player is now, unless it already has.
pub fn wind_up(TickContext { scene, fight, scaling, .. }: &mut TickContext, index: usize) {
    let Creature { kind: creature, position, pose, .. } = scene.creatures[index];
    if pose == Pose::WindUp {
        return;
    }
    let haste = scaling.haste_per_depth * (scene.level.depth - 1)
        + if fight.is_under(Condition::Wrath) { WRATH } else { 0 };
    let percent = scaling.wind_up_percent.saturating_sub(haste);
    let ticks = scene.species(&scene.creatures[index]).wind_up * percent / 100;
    take_aim(scene, index);
    scene.creatures[index].adopt(Pose::WindUp, scene.tick, ticks.max(SHORTEST_WIND_UP));
    scene.tell_at(EventKind::WoundUp { creature }, position);
}

pub fn take_aim(scene: &mut Scene, index: usize) {
    let enemy = &mut scene.creatures[index];
    enemy.mind.aim = (scene.player.position() - enemy.position).normalize_or(Vec2::X);
}

/// A disguised enemy shows itself by attacking.
pub fn spring(context: &mut TickContext, index: usize) {
    wake(context.scene, index);
    wind_up(context, index);
}

pub fn call_off_hunt(scene: &mut Scene) {
    for enemy in scene.creatures.iter_mut().filter(|enemy| enemy.mind.hunting) {
        enemy.mind.hunting = false;
        enemy.adopt(Pose::Active, scene.tick, 0);
    }
}
