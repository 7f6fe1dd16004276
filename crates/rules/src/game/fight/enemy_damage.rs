//! Every wound to an enemy.

use glam::Vec2;

use super::context::TickContext;
use super::relic::Relic;
use super::{alarm, conditions, defence};
use crate::game::bestiary::WhenStruck;
use crate::game::creature::Pose;
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::missile::Blow;
use crate::game::scene::Scene;
use crate::game::time::seconds;

/// Shorter than the sword's cooldown, so that an enemy gets a moment between blows.
const STAGGER: u32 = seconds(0.3);
const BLAST_NOISE: u32 = 12;

/// Strikes the enemy at `index`, knocking it away from `from`.
pub fn wound(context: &mut TickContext, index: usize, blow: Blow, damage: u32, from: Vec2) {
    wound_finely(context, index, blow, damage * context.scene.combat.health_parts, from);
}

/// As [`wound`], with the damage in the parts that its health is counted in. True if it got through.
pub fn wound_finely(context: &mut TickContext, index: usize, blow: Blow, damage: u32, from: Vec2) -> bool {
    let before = context.scene.creatures[index];
    if before.hp == 0 || before.is_friend() {
        return false;
    }
    let (creature, position, now) = (before.kind, before.position, context.scene.tick);
    let species = *context.scene.species(&before);
    let finishing = before.pose == Pose::Open && context.fight.has(Relic::Misericorde);
    let damage = if before.pose == Pose::Asleep { 2 * damage } else { damage + u32::from(finishing) };
    let damage = conditions::wound_to_enemy(context.fight, &before, damage);
    let force = if context.fight.has(Relic::Maul) { 2.0 } else { 1.0 };

    alarm::wake(context.scene, index);
    if let Some(defence) = defence::against(context.scene, &before, blow, from) {
        deflect(context.scene, index, EventKind::Deflected { creature, defence });
        return false;
    }
    context.scene.creatures[index].hurt_at = Some(now);
    context.scene.creatures[index].mind.recoil =
        (position - from).normalize_or_zero() * species.knock_back * force;
    if species.when_struck == WhenStruck::Swells && blow != Blow::Ember {
        alarm::wind_up(context, index);
    } else if !species.is_deathless {
        context.scene.creatures[index].hp = before.hp.saturating_sub(damage);
    }
    if let Some(poise) = context.scene.combat.poise {
        poise.reel(context.scene, index);
    } else if species.when_struck == WhenStruck::Staggers {
        context.scene.creatures[index].daze(now, STAGGER);
    }
    if context.scene.creatures[index].hp > 0 {
        context.scene.raise_at(EffectKind::Impact, position.extend(before.z));
        context.scene.tell_at(EventKind::Struck { creature }, position);
    }
    true
}

/// As [`wound_finely`], for another enemy's bolt. If it is turned, the player is not told that their blow was.
pub fn wound_by_stray(context: &mut TickContext, index: usize, blow: Blow, damage: u32, from: Vec2) {
    if defence::against(context.scene, &context.scene.creatures[index], blow, from).is_some() {
        alarm::wake(context.scene, index);
        deflect(context.scene, index, EventKind::Glanced);
    } else {
        wound_finely(context, index, blow, damage, from);
    }
}

fn deflect(scene: &mut Scene, index: usize, event: EventKind) {
    let enemy = scene.creatures[index];
    scene.raise_at(EffectKind::Deflection, enemy.position.extend(enemy.z));
    scene.tell_at(event, enemy.position);
}

/// Whether `point` is caught by a blast: walls are shelter.
pub fn is_in_blast(scene: &Scene, centre: Vec2, radius: f32, point: Vec2) -> bool {
    centre.distance(point) <= radius && scene.level.in_sight(centre, point)
}

/// An explosion that hurts enemies only.
pub fn blast(context: &mut TickContext, centre: Vec2, radius: f32, damage: u32) {
    context.scene.raise(EffectKind::Blast, centre);
    context.scene.tell_at(EventKind::Blast, centre);
    context.make_noise(BLAST_NOISE);
    for index in 0..context.scene.creatures.len() {
        if is_in_blast(context.scene, centre, radius, context.scene.creatures[index].position) {
            wound(context, index, Blow::Hazard, damage, centre);
        }
    }
}
