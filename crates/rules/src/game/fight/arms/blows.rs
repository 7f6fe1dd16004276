//! What a weapon's blow does when it arrives.

use std::f32::consts::PI;

use glam::Vec2;

use super::{aim, on_hit, shots};
use crate::game::arms::Motion;
use crate::game::condition::Condition;
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::context::TickContext;
use crate::game::fight::relic::Relic;
use crate::game::fight::{casks, enemy_damage, friends, poise, throws};
use crate::game::missile::{Blow, Missile};
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::weapons::Stroke;
use crate::world::grid::cell_at;

const SCYTHE_ARC: f32 = 1.5;
/// A bolt is too quick to be met only at the blade's own length.
const MIRROR_REACH: f32 = 2.6;
const MIRROR_ARC: f32 = 0.8;
/// A wounded enemy flashes, and no flurry may make it do so over three times a second.
const BETWEEN_FLASHES: u32 = seconds(0.34);
/// How many steps away a blow wakes an enemy.
const NOISE: u32 = 7;
/// Cells that a quick blow throws in a gale.
const GALE_FORCE: f32 = 1.6;
/// Its reach and its arc, the cells short of the player that it aims for, and the share of that way that it pulls.
const HOOK: (f32, f32, f32, f32) = (6.0, 0.15, 1.0, 0.85);
/// Its reach, and the radians from straight ahead beyond which it strikes.
const JANUS: (f32, f32) = (2.6, 0.9);
/// Cells that a heavy blow moves one that is braced.
const BRACED_FORCE: f32 = 0.6;

pub fn sweep_away_bolts(context: &mut TickContext) {
    if context.fight.has(Relic::Mirror) {
        shots::turn_back(context.scene, MIRROR_REACH, MIRROR_ARC);
    }
}

/// The blade arrives.
pub fn deliver(context: &mut TickContext, stroke: &Stroke) {
    let (from, reaps) = (context.scene.player.position(), context.fight.has(Relic::Scythe));
    let is_heavy = context.scene.player.arms.motion == Motion::Heavy;
    if is_heavy && context.fight.has(Relic::Crescent) {
        shots::shoot(context.scene, Missile::Crescent, false);
    }
    if is_heavy && context.fight.has(Relic::Censer) {
        shots::shoot(context.scene, Missile::Ember, context.fight.has(Relic::Prism));
    }
    if is_heavy && context.fight.has(Relic::Spade) {
        friends::raise_the_dead(context.scene);
    }
    if context.fight.has(Relic::Janus) {
        strike_behind(context, stroke.damage, is_heavy);
    }
    if let Some(missile) = stroke.missile {
        return shots::shoot(context.scene, missile, reaps);
    }
    if stroke.arc > PI {
        context.scene.raise(EffectKind::Quake, from);
    }
    let arc = if reaps { stroke.arc.max(SCYTHE_ARC) } else { stroke.arc };
    let nearest = aim::target(context.scene, stroke.reach, arc);
    for index in 0..context.scene.creatures.len() {
        let is_swept = stroke.sweeps || reaps;
        if nearest == Some(index)
            || is_swept
                && aim::reaches_enemy(context.scene, &context.scene.creatures[index], stroke.reach, arc)
        {
            land(
                context,
                index,
                if is_heavy { Blow::Heavy } else { Blow::Blade },
                stroke.damage,
                stroke.force,
                from,
            );
        }
    }
    if nearest.is_none() && !is_heavy && context.fight.has(Relic::Hook) {
        drag(context);
    }
    // A cask is struck only on purpose, and never by a blow that was meant for an enemy.
    if nearest.is_some() || strike_cask(context.scene, stroke.reach) {
        context.scene.player.arms.stop = stroke.stop;
        context.make_noise(NOISE);
    }
    context.scene.player.swung_at = Some(context.scene.tick);
}

fn strike_behind(context: &mut TickContext, damage: u32, is_heavy: bool) {
    let stance = context.scene.player.stance;
    for index in 0..context.scene.creatures.len() {
        let enemy = &context.scene.creatures[index];
        if stance.bearing_to(enemy.position).abs() > JANUS.1
            && aim::reaches_enemy(context.scene, enemy, JANUS.0, PI)
        {
            let (blow, force) =
                if is_heavy { (Blow::Heavy, GALE_FORCE) } else { (Blow::Blade, BRACED_FORCE) };
            land(context, index, blow, damage, force, stance.position);
        }
    }
}

/// The hook pulls the enemy ahead to within reach, over whatever lies between.
fn drag(context: &mut TickContext) {
    let Some(index) = aim::target(context.scene, HOOK.0, HOOK.1) else { return };
    let (enemy, player) = (context.scene.creatures[index].position, context.scene.player.position());
    if poise::gives_way(context.scene, index) {
        context.scene.raise(EffectKind::Deflection, enemy);
        throws::throw(
            context,
            index,
            2.0 * enemy - player,
            (enemy.distance(player) - HOOK.2).max(0.0) * HOOK.3,
        );
    }
}

/// A blow lights the cask that the player faces. True if there is one.
fn strike_cask(scene: &mut Scene, reach: f32) -> bool {
    aim::cask_ahead(scene, reach)
        .inspect(|foot| casks::light(scene, cell_at(foot.truncate()), casks::LONG_FUSE))
        .is_some()
}

/// Whether it is busy with an attack that went the other way.
fn has_back_turned(enemy: &Creature, from: Vec2) -> bool {
    !matches!(enemy.pose, Pose::Asleep | Pose::Active) && enemy.mind.aim.dot(from - enemy.position) < 0.0
}

/// The player's weapon, or what it shot, strikes the enemy at `index`.
pub fn land(context: &mut TickContext, index: usize, blow: Blow, mut damage: u32, force: f32, from: Vec2) {
    let (enemy, now) = (context.scene.creatures[index], context.scene.tick);
    if has_back_turned(&enemy, from) || enemy.pose == Pose::Active && !enemy.mind.hunting {
        damage = damage * context.scene.weapon_row().from_behind / 100;
    }
    let shatters = blow == Blow::Heavy && enemy.is_frozen(now);
    damage = on_hit::adjust_damage(context, &enemy, damage << u32::from(shatters));
    if !enemy_damage::wound_finely(context, index, blow, damage, from) {
        return;
    }
    context.scene.raise_on(EffectKind::Wound(enemy.kind), &enemy);
    if shatters {
        context.scene.creatures[index].thaw(now);
        context.scene.raise_at(EffectKind::Frost, enemy.position.extend(enemy.z));
    }
    if blow == Blow::Heavy {
        context.scene.tell_at(EventKind::Smashed, enemy.position);
        if poise::gives_way(context.scene, index) {
            throws::throw(context, index, from, force);
        } else {
            context.scene.creatures[index].mind.recoil =
                throws::away(context.scene, from, &enemy) * BRACED_FORCE;
        }
    } else {
        context.scene.creatures[index].mind.recoil = throws::away(context.scene, from, &enemy) * force;
        if context.scene.is_recent(enemy.hurt_at, BETWEEN_FLASHES) {
            context.scene.creatures[index].hurt_at = enemy.hurt_at;
        }
        if context.fight.is_under(Condition::Gale) {
            throws::throw(context, index, from, GALE_FORCE);
        }
    }
    on_hit::after_blow(context, index, blow);
}
