//! Descent's one swing, which lands at once.

use super::bolts;
use crate::game::creature::Creature;
use crate::game::event::EventKind;
use crate::game::fight::context::TickContext;
use crate::game::fight::enemy_damage;
use crate::game::fight::reach::{can_reach, nearest};
use crate::game::fight::relic::Relic;
use crate::game::fight::state::FightState;
use crate::game::missile::Blow;
use crate::game::scene::Scene;
use crate::game::time::seconds;

const DAMAGE: u32 = 1;
/// Cells, and radians to either side of straight ahead.
const REACH: f32 = 1.7;
const ARC: f32 = 0.8;
pub const COOLDOWN: u32 = seconds(0.4);
/// How many steps away a blow wakes an enemy.
const NOISE: u32 = 7;

const SCYTHE_ARC: f32 = 1.5;
const SPUR_DAMAGE: u32 = 2;
const SPUR_WINDOW: u32 = seconds(1.5);
/// A bolt is too quick to be met only at the sword's own length.
const MIRROR_REACH: f32 = 2.6;

fn is_in_arc(scene: &Scene, fight: &FightState, enemy: &Creature) -> bool {
    let reach = if fight.has(Relic::Pike) { REACH * 4.0 / 3.0 } else { REACH };
    let arc = if fight.has(Relic::Scythe) { SCYTHE_ARC } else { ARC };
    can_reach(scene, enemy.position, reach, arc) && !scene.is_disguised(enemy)
}

/// The nearest enemy that a swing would strike.
pub fn target(scene: &Scene, fight: &FightState) -> Option<usize> {
    let in_arc = scene.creatures.iter().enumerate().filter(|(_, enemy)| is_in_arc(scene, fight, enemy));
    nearest(scene, in_arc.map(|(index, enemy)| (index, enemy.position)))
}

pub fn swing(context: &mut TickContext) {
    let (scene, fight) = (&mut *context.scene, &*context.fight);
    let cooldown = if fight.has(Relic::Quicksilver) { COOLDOWN * 2 / 3 } else { COOLDOWN };
    if scene.is_recent(scene.player.swung_at, cooldown) {
        return;
    }
    let player = &scene.player;
    let spurred = fight.has(Relic::Spur)
        && scene.is_recent(player.dashed_at, SPUR_WINDOW)
        && player.swung_at < player.dashed_at;
    let (damage, from) = (DAMAGE + if spurred { SPUR_DAMAGE } else { 0 }, player.position());
    scene.player.swung_at = Some(scene.tick);
    scene.tell(EventKind::Swung);
    if fight.has(Relic::Mirror) {
        bolts::reflect(scene, MIRROR_REACH, ARC);
    }

    let Some(nearest) = target(scene, fight) else { return };
    context.make_noise(NOISE);
    for index in 0..context.scene.creatures.len() {
        let reaped = context.fight.has(Relic::Scythe)
            && is_in_arc(context.scene, context.fight, &context.scene.creatures[index]);
        if index == nearest || reaped {
            enemy_damage::wound(context, index, Blow::Blade, damage, from);
        }
    }
}
