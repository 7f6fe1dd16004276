//! Every wound to the player, and the relics that answer one.

use glam::Vec2;

use super::context::TickContext;
use super::relic::Relic;
use super::state::FightState;
use super::{conditions, enemy_damage, explosion, poise};
use crate::game::event::{Cause, EventKind};
use crate::game::scene::Scene;
use crate::game::time::seconds;

/// After a wound the player is spared for this long, so that a volley counts once.
pub const MERCY: u32 = seconds(0.5);
const THORNS_RADIUS: f32 = 2.4;
const THORNS_DAMAGE: u32 = 2;
const PHOENIX_RADIUS: f32 = 4.0;
const PHOENIX_DAMAGE: u32 = 4;

pub fn is_warded(scene: &Scene, fight: &FightState) -> bool {
    fight.has(Relic::Ward) && fight.warded_at.is_none_or(|tick| tick <= scene.arrived_at)
}

fn is_touch(context: &TickContext, by: Cause) -> bool {
    matches!(by, Cause::Creature(kind) if context.scene.combat.species(kind).is_some_and(|row| row.hurts_by_touch))
}

/// What `damage` comes to this far down.
pub fn at_depth(context: &TickContext, by: Cause, damage: u32) -> u32 {
    let levels = match by {
        Cause::Creature(_) => context.scaling.levels_per_damage,
        _ => context.scaling.levels_per_hazard_damage,
    };
    if is_touch(context, by) {
        damage
    } else {
        damage
            + context.scene.level.depth / levels
            + context.scene.script.waves.repeats(&context.scene.level.script)
    }
}

pub fn hurt_player(context: &mut TickContext, by: Cause, damage: u32, from: Vec2) {
    take_health(context, by, at_depth(context, by, damage), from);
}

/// As [`hurt_player`], by just this `amount`.
pub fn take_health(context: &mut TickContext, by: Cause, amount: u32, from: Vec2) {
    let is_touch = is_touch(context, by);
    let TickContext { scene, fight, .. } = context;
    let is_spared = !is_touch && scene.is_recent(scene.player.hurt_at.max(fight.warded_at), MERCY);
    if is_spared || scene.is_dashing() || scene.player.hp == 0 {
        return;
    }
    if is_warded(scene, fight) {
        fight.warded_at = Some(scene.tick);
        scene.tell_at(EventKind::Warded, from);
    } else {
        let player = &mut scene.player;
        player.hp = player.hp.saturating_sub(conditions::wound_to_player(fight, by, amount));
        (player.hurt_at, player.hurt_from) = (Some(scene.tick), from);
        scene.tell_at(EventKind::Hurt { by }, from);
        poise::shake_player(scene);
    }
    if context.scene.player.hp == 0 && !cheat_death(context) {
        return context.scene.kill_player(by);
    }
    if context.fight.has(Relic::Thorns) {
        let centre = context.scene.player.position();
        enemy_damage::blast(context, centre, THORNS_RADIUS, THORNS_DAMAGE);
    }
}

/// True if a player who has just lost the last of their health lives on.
fn cheat_death(context: &mut TickContext) -> bool {
    let player = &mut context.scene.player;
    if !context.fight.has(Relic::Phoenix) || std::mem::replace(&mut player.arms.reborn, true) {
        return false;
    }
    player.hp = player.max_hp / 2;
    let centre = player.position();
    context.scene.tell(EventKind::Revived);
    explosion::explode(context, centre, PHOENIX_RADIUS, PHOENIX_DAMAGE);
    true
}
