//! The relics and conditions that change a weapon's blow, or follow it.

use crate::game::condition::Condition;
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::fight::context::TickContext;
use crate::game::fight::relic::Relic;
use crate::game::fight::{enemy_damage, fire};
use crate::game::missile::Blow;
use crate::game::time::seconds;

const SPUR_WINDOW: u32 = seconds(1.5);
const SPUR_DAMAGE: u32 = 8;
const LEECH_WINDOW: u32 = seconds(1.5);
/// Cells by which an enemy must be lower, for the gargoyle's eye.
const BELOW: f32 = 0.15;
/// A reach in cells, and damage in quarters.
const EEL: (f32, u32) = (5.0, 3);

/// The damage of a weapon's blow on `enemy`.
pub fn adjust_damage(
    TickContext { scene, fight, .. }: &TickContext,
    enemy: &Creature,
    mut damage: u32,
) -> u32 {
    let player = &scene.player;
    if fight.has(Relic::Gargoyle) && enemy.z < player.stance.z - BELOW {
        damage *= 2;
    }
    if fight.has(Relic::Spur)
        && scene.is_recent(player.dashed_at, SPUR_WINDOW)
        && player.swung_at < player.dashed_at
    {
        damage += SPUR_DAMAGE;
    }
    let is_failing =
        enemy.pose == Pose::Open && 2 * enemy.hp <= scene.full_hp(enemy) && !enemy.kind.is_boss();
    if fight.has(Relic::Hood) && is_failing {
        return scene.full_hp(enemy) * 2;
    }
    let is_blunt = fight.is_under(Condition::Sorcery) || fight.is_under(Condition::Riposte);
    if is_blunt { damage.div_ceil(2) } else { damage }
}

/// A weapon's blow has wounded the enemy at `index`.
pub fn after_blow(context: &mut TickContext, index: usize, blow: Blow) {
    if context.fight.has(Relic::Brand) && blow == Blow::Heavy {
        fire::set_alight(context.scene, index);
    }
    let TickContext { scene, fight, .. } = context;
    let hurt_at = scene.player.hurt_at;
    if fight.has(Relic::Leech)
        && scene.is_recent(hurt_at, LEECH_WINDOW)
        && fight.rallied_at < hurt_at
        && scene.player.hp > 0
    {
        fight.rallied_at = hurt_at;
        scene.player.heal(1);
        scene.raise(EffectKind::Glitter, scene.creatures[index].position);
    }
    let struck = context.scene.creatures[index];
    if context.fight.has(Relic::Eel) && fire::is_wet(context.scene, &struck) {
        for other in 0..context.scene.creatures.len() {
            let enemy = context.scene.creatures[other];
            if enemy.position.distance(struck.position) <= EEL.0 && fire::is_wet(context.scene, &enemy) {
                context.scene.raise(EffectKind::Deflection, enemy.position);
                enemy_damage::wound_finely(context, other, Blow::Hazard, EEL.1, enemy.position);
            }
        }
    }
}
