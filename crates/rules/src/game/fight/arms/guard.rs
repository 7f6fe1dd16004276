//! The guard. Just raised, it turns a blow or a bolt. Later it only halves one, and is broken by it.
//! It tires and drops by itself, and must then rest, so it cannot be hidden behind.

use glam::Vec2;

use super::triggers;
use crate::game::arms::Motion;
use crate::game::condition::Condition;
use crate::game::creature::Pose;
use crate::game::effect::EffectKind;
use crate::game::event::{Cause, EventKind};
use crate::game::fight::context::TickContext;
use crate::game::fight::relic::Relic;
use crate::game::fight::{enemy_damage, player_damage, throws};
use crate::game::missile::Blow;
use crate::game::player::Player;
use crate::game::scene::Scene;
use crate::game::time::seconds;

/// How long it turns blows, which is also the least that it stays up.
pub const SHORTEST: u32 = seconds(0.27);
const LONGEST: u32 = seconds(0.9);
const REST: u32 = seconds(0.55);
/// Radians to either side of straight ahead.
const ARC: f32 = 1.2;
/// The least time for which an attacker whose blow is turned stands open, and the cells that it reels.
const OPENING: u32 = seconds(1.2);
const REEL: f32 = 0.3;
/// Cells that a broken guard gives.
const GIVE: f32 = 0.4;
/// Whole blows that a riposte deals, and the cells that a gale adds to a knock.
const RIPOSTE: u32 = 4;
const GALE_KNOCK: f32 = 1.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The player was dashing, or had only just been hurt.
    Missed,
    Turned,
    Blocked,
    Landed,
}

pub fn is_ready(scene: &Scene) -> bool {
    let arms = &scene.player.arms;
    !scene.is_recent(arms.guard_fell_at, REST) && (arms.motion != Motion::Guard || arms.parried_at.is_some())
}

pub(super) fn raise(scene: &mut Scene) {
    let arms = &mut scene.player.arms;
    arms.begin(Motion::Guard);
    (arms.guard_asked_at, arms.attack_asked_at, arms.parried_at) = (None, None, None);
    scene.tell(EventKind::Guarded);
}

/// One tick of a raised guard.
pub(super) fn hold(TickContext { scene, .. }: &mut TickContext) {
    let arms = &mut scene.player.arms;
    // No heavy blow charges behind it.
    arms.attack_held = arms.attack_held.min(1);
    if arms.age >= if arms.guard_held > 0 { LONGEST } else { SHORTEST } as f32 {
        lower(scene);
    }
}

/// Brings it down, if it is up. False if it is too soon for that.
pub(super) fn lower(scene: &mut Scene) -> bool {
    let arms = &mut scene.player.arms;
    if arms.motion == Motion::Guard {
        if arms.parried_at.is_none() {
            if arms.age < SHORTEST as f32 {
                return false;
            }
            arms.guard_fell_at = Some(scene.tick);
        }
        arms.begin(Motion::Rest);
    }
    true
}

/// The blow of the enemy at `index`, which knocks the player back by `cells`. True if it landed.
pub fn meet(context: &mut TickContext, index: usize, damage: u32, cells: f32) -> bool {
    let (attacker, now) = (context.scene.creatures[index], context.scene.tick);
    let outcome = receive(context, Cause::Creature(attacker.kind), damage, attacker.position);
    if outcome == Outcome::Turned {
        if context.fight.is_under(Condition::Riposte) {
            enemy_damage::wound(context, index, Blow::Hazard, RIPOSTE, context.scene.player.position());
        }
        let away = throws::away(context.scene, context.scene.player.position(), &attacker);
        let recovery = context.scene.species(&attacker).recovery;
        let attacker = &mut context.scene.creatures[index];
        attacker.adopt(Pose::Open, now, OPENING.max(recovery + SHORTEST * 2));
        attacker.mind.recoil = away * REEL;
        triggers::after_turning(context, index);
    } else if outcome == Outcome::Landed {
        let gale = if context.fight.is_under(Condition::Gale) { GALE_KNOCK } else { 0.0 };
        context.scene.player.shove(attacker.position, cells + gale);
    }
    if outcome != Outcome::Missed {
        triggers::after_clash(context, index);
    }
    outcome == Outcome::Landed
}

/// A blow or a bolt reaches the player.
pub(super) fn receive(context: &mut TickContext, by: Cause, damage: u32, from: Vec2) -> Outcome {
    let (scene, has_buckler) = (&mut *context.scene, context.fight.has(Relic::Buckler));
    let Player { arms, stance, hp, .. } = scene.player;
    let now = Some(scene.tick);
    if arms.motion != Motion::Guard || !(has_buckler || stance.bearing_to(from).abs() <= ARC) {
        player_damage::hurt_player(context, by, damage, from);
        return if context.scene.player.hp < hp { Outcome::Landed } else { Outcome::Missed };
    }
    scene.raise(EffectKind::Deflection, stance.position + stance.facing() * 0.8);
    if arms.age < (SHORTEST << u32::from(has_buckler)) as f32 {
        scene.player.arms.parried_at = now;
        scene.tell_at(EventKind::Parried, from);
        if arms.parried_at.is_none() {
            triggers::after_parry(context);
        }
        return Outcome::Turned;
    }
    scene.player.arms.begin(Motion::Rest);
    scene.player.arms.guard_fell_at = now;
    scene.tell_at(EventKind::Blocked, from);
    scene.player.shove(from, GIVE);
    let half = player_damage::at_depth(context, by, damage) / 2;
    if half > 0 {
        player_damage::take_health(context, by, half, from);
    }
    Outcome::Blocked
}
