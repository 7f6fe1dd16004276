//! What a weapon's blow reaches, and what it does there.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::{boons, casks, fire, missiles, throws};
use crate::game::arms::Motion;
use crate::game::condition::Condition;
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::harm;
use crate::game::fight::play::Play;
use crate::game::fight::relic::Relic;
use crate::game::missile::{Blow, Missile};
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::weapons::Stroke;
use crate::world::level::CHEST_HEIGHT;

/// A blow goes this share of its reach upward or downward.
const RISE: f32 = 0.55;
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

/// Whether the player can reach a body whose feet are at `feet`, within `arc` radians of straight ahead.
pub fn reaches(scene: &Scene, feet: Vec3, radius: f32, reach: f32, arc: f32) -> bool {
    let stance = scene.player.stance;
    let distance = stance.position.distance(feet.truncate());
    distance <= reach
        && (feet.z - stance.z).abs() <= reach * RISE
        && stance.bearing_to(feet.truncate()).abs() <= arc + radius / distance.max(radius)
        && scene.level.is_clear(missiles::chest_of_player(scene), feet + Vec3::Z * CHEST_HEIGHT)
}

pub fn reaches_enemy(scene: &Scene, enemy: &Creature, reach: f32, arc: f32) -> bool {
    enemy.hp > 0 && reaches(scene, enemy.position.extend(enemy.z), enemy.species().radius, reach, arc)
}

/// The enemy within reach that is nearest, and most nearly ahead.
pub fn target(scene: &Scene, reach: f32, arc: f32) -> Option<usize> {
    let (stance, mut best, mut least) = (scene.player.stance, None, f32::MAX);
    for (index, enemy) in scene.creatures.iter().enumerate() {
        if !enemy.is_disguised() && reaches_enemy(scene, enemy, reach, arc) {
            let cost =
                stance.position.distance(enemy.position) * (1.0 + stance.bearing_to(enemy.position).abs());
            if cost < least {
                (best, least) = (Some(index), cost);
            }
        }
    }
    best
}

pub fn sweep_away_bolts(play: &mut Play) {
    if play.fight.has(Relic::Mirror) {
        missiles::turn_back(play.scene, MIRROR_REACH, MIRROR_ARC);
    }
}

/// The blade arrives.
pub fn deliver(play: &mut Play, stroke: &Stroke) {
    let (from, reaps) = (play.scene.player.position(), play.fight.has(Relic::Scythe));
    let is_heavy = play.scene.player.arms.motion == Motion::Heavy;
    if is_heavy && play.fight.has(Relic::Crescent) {
        missiles::shoot(play.scene, Missile::Crescent, false);
    }
    if let Some(missile) = stroke.missile {
        return missiles::shoot(play.scene, missile, reaps);
    }
    if stroke.arc > PI {
        play.scene.raise(EffectKind::Quake, from);
    }
    let arc = if reaps { stroke.arc.max(SCYTHE_ARC) } else { stroke.arc };
    let nearest = target(play.scene, stroke.reach, arc);
    for index in 0..play.scene.creatures.len() {
        let is_swept = stroke.sweeps || reaps;
        if nearest == Some(index)
            || is_swept && reaches_enemy(play.scene, &play.scene.creatures[index], stroke.reach, arc)
        {
            land(
                play,
                index,
                if is_heavy { Blow::Heavy } else { Blow::Blade },
                stroke.damage,
                stroke.force,
                from,
            );
        }
    }
    // A cask is struck only on purpose, and never by a blow that was meant for an enemy.
    if nearest.is_some() || casks::strike(play.scene, stroke.reach) {
        play.scene.player.arms.stop = stroke.stop;
        play.make_noise(NOISE);
    }
    play.scene.player.swung_at = Some(play.scene.tick);
}

/// Whether it is busy with an attack that went the other way.
fn has_back_turned(enemy: &Creature, from: Vec2) -> bool {
    !matches!(enemy.pose, Pose::Asleep | Pose::Active) && enemy.mind.aim.dot(from - enemy.position) < 0.0
}

/// The player's weapon, or what it shot, strikes the enemy at `index`.
pub fn land(play: &mut Play, index: usize, blow: Blow, mut damage: u32, force: f32, from: Vec2) {
    let (enemy, now) = (play.scene.creatures[index], play.scene.tick);
    if has_back_turned(&enemy, from) || enemy.pose == Pose::Active && !enemy.mind.hunting {
        damage = damage * play.scene.weapon().weapon().from_behind / 100;
    }
    let shatters = blow == Blow::Heavy && enemy.is_frozen(now);
    damage = boons::sharpen(play, &enemy, damage << u32::from(shatters));
    if !harm::wound_finely(play, index, blow, damage, from) {
        return;
    }
    play.scene.raise_at(EffectKind::Wound(enemy.kind), enemy.position.extend(enemy.z));
    if shatters {
        fire::thaw(&mut play.scene.creatures[index], now);
        play.scene.raise_at(EffectKind::Frost, enemy.position.extend(enemy.z));
    }
    if blow == Blow::Heavy {
        play.scene.tell_at(EventKind::Smashed, enemy.position);
        throws::throw(play, index, from, force);
    } else {
        play.scene.creatures[index].mind.recoil = throws::away(from, &enemy) * force;
        if play.scene.is_recent(enemy.hurt_at, BETWEEN_FLASHES) {
            play.scene.creatures[index].hurt_at = enemy.hurt_at;
        }
        if play.fight.is_under(Condition::Gale) {
            throws::throw(play, index, from, GALE_FORCE);
        }
    }
    boons::after_blow(play, index, blow);
}
