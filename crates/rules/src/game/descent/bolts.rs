//! Descent's bolts, which fly level: the player's embers, and what casters throw.

use glam::Vec2;

use crate::game::creature::Creature;
use crate::game::effect::EffectKind;
use crate::game::event::{Cause, EventKind};
use crate::game::fight::context::TickContext;
use crate::game::fight::reach::{can_reach, nearest};
use crate::game::fight::relic::Relic;
use crate::game::fight::{enemy_damage, player_damage};
use crate::game::hazard::Bolt;
use crate::game::missile::Blow;
use crate::game::scene::Scene;
use crate::game::sight;
use crate::game::time::{per_tick, seconds};
use crate::world::ray;

const EMBER_DAMAGE: u32 = 3;
const BOLT_DAMAGE: u32 = 2;
const CAST_COOLDOWN: u32 = seconds(0.5);
const EMBER_SPEED: f32 = per_tick(12.0);
const BOLT_SPEED: f32 = per_tick(7.0);
/// Radians. Keys turn coarsely, so an ember goes for an enemy this near the middle of the view.
const AIM_ASSIST: f32 = 0.18;
/// Cells from a body's centre. Embers are generous and hostile bolts are not.
const EMBER_RADIUS: f32 = 0.2;
const PLAYER_RADIUS: f32 = 0.36;
const NOISE: u32 = 6;

/// Radians between the three embers of the prism.
const PRISM_SPREAD: f32 = 0.22;
const POWDER_RADIUS: f32 = 1.8;
const POWDER_DAMAGE: u32 = 2;

pub fn cast(context: &mut TickContext) {
    let TickContext { scene, fight, .. } = context;
    if scene.is_recent(scene.player.cast_at.max(fight.fizzled_at), CAST_COOLDOWN) {
        return;
    }
    if fight.embers == 0 {
        fight.fizzled_at = Some(scene.tick);
        return scene.tell(EventKind::Fizzled);
    }
    fight.embers -= 1;
    scene.player.cast_at = Some(scene.tick);
    scene.tell(EventKind::Cast);
    let (position, aim) = (scene.player.position(), assisted_aim(scene));
    let turns: &[f32] = if fight.has(Relic::Prism) { &[0.0, -PRISM_SPREAD, PRISM_SPREAD] } else { &[0.0] };
    for &turn in turns {
        let velocity = Vec2::from_angle(turn).rotate(aim) * EMBER_SPEED;
        scene.launch(Bolt { position, previous: position, friendly: true, velocity, ..Bolt::default() });
    }
    context.make_noise(NOISE);
}

fn assisted_aim(scene: &Scene) -> Vec2 {
    let stance = scene.player.stance;
    let enemies = scene.creatures.iter().map(|enemy| enemy.position).enumerate();
    let target =
        nearest(scene, enemies.filter(|&(_, point)| can_reach(scene, point, sight::RANGE, AIM_ASSIST)));
    target
        .and_then(|index| (scene.creatures[index].position - stance.position).try_normalize())
        .unwrap_or(stance.facing())
}

/// The enemy at `index` throws a bolt, `turn` radians off its aim.
pub fn hurl(scene: &mut Scene, index: usize, turn: f32) {
    let Creature { kind: caster, position, mind, .. } = scene.creatures[index];
    let aim = Vec2::from_angle(turn).rotate(mind.aim);
    scene.launch(Bolt {
        position,
        previous: position,
        friendly: false,
        velocity: aim * BOLT_SPEED,
        caster: Some(caster),
        ..Bolt::default()
    });
}

/// Turns the hostile bolts in front of the player back the way they came.
pub fn reflect(scene: &mut Scene, reach: f32, arc: f32) {
    for index in 0..scene.bolts.len() {
        let bolt = scene.bolts[index];
        if !bolt.friendly && can_reach(scene, bolt.position, reach, arc) {
            scene.bolts[index] =
                Bolt { friendly: true, velocity: bolt.velocity * -EMBER_SPEED / BOLT_SPEED, ..bolt };
            scene.raise(EffectKind::Deflection, bolt.position);
            scene.tell_at(EventKind::BoltReflected, bolt.position);
        }
    }
}

pub fn fly(context: &mut TickContext) {
    for index in (0..context.scene.bolts.len()).rev() {
        let bolt = context.scene.bolts[index];
        let ahead = bolt.position + bolt.velocity;
        if !ray::in_sight(&context.scene.level.tiles, bolt.position, ahead) {
            context.scene.raise(EffectKind::Impact, bolt.position - bolt.velocity);
        } else if !strike(context, Bolt { position: ahead, ..bolt }) {
            context.scene.bolts[index].position = ahead;
            continue;
        }
        context.scene.bolts.swap_remove(index);
        context.scene.tell_at(EventKind::BoltBurst, bolt.position);
        if bolt.friendly && context.fight.has(Relic::Powder) {
            enemy_damage::blast(context, bolt.position, POWDER_RADIUS, POWDER_DAMAGE);
        }
    }
}

/// Hurts whoever the bolt has reached. True if that spends it.
fn strike(context: &mut TickContext, bolt: Bolt) -> bool {
    let scene = &*context.scene;
    let touches = |body: Vec2, radius| {
        body.distance(bolt.position) <= radius && ray::in_sight(&scene.level.tiles, bolt.position, body)
    };
    let from = bolt.position - bolt.velocity.normalize();
    if let Some(caster) = bolt.caster.filter(|_| !bolt.friendly) {
        let lands = touches(scene.player.position(), PLAYER_RADIUS) && !scene.is_dashing();
        if lands {
            player_damage::hurt_player(context, Cause::Creature(caster), BOLT_DAMAGE, from);
        }
        return lands;
    }
    let victim = scene.creatures.iter().position(|enemy| {
        enemy.hp > 0 && touches(enemy.position, scene.species(enemy).radius + EMBER_RADIUS)
    });
    victim.inspect(|&index| enemy_damage::wound(context, index, Blow::Ember, EMBER_DAMAGE, from)).is_some()
}
