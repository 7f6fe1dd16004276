//! Creatures that fight each other: friends against enemies, and rivals against both. All do it hand to hand.

use std::f32::consts::PI;

use super::actor::Actor;
use super::enemy_damage;
use crate::game::bestiary::{CreatureKind, WhenStruck};
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::missile::Blow;
use crate::game::scene::Scene;

/// Cells within which an opponent is noticed, set upon, and hit.
const NOTICE: f32 = 6.0;
const ENGAGE: f32 = 1.3;
const REACH: f32 = 2.0;
/// Cells from the player. A fight that is further off waits, or it would be over before it was seen.
const WITNESSED: f32 = 11.0;
/// Cells from the player: at which a friend waits, beyond which it catches up at once, and within which chains break.
const HEEL: f32 = 2.6;
const LEFT_BEHIND: f32 = 10.0;
const RESCUE: f32 = 2.0;

/// True if that was its whole turn.
pub fn act(actor: &mut Actor) -> bool {
    let body = *actor.body();
    if body.is_friend() && body.pose == Pose::Asleep {
        await_rescue(actor);
    } else if body.pose != Pose::Active && (body.is_friend() || body.mind.is_skirmishing) {
        carry_on(actor);
    } else {
        actor.body().mind.is_skirmishing = false;
        match opponent(actor, NOTICE).filter(|&opponent| is_keen(actor, opponent)) {
            Some(opponent) => engage(actor, opponent),
            None if body.is_friend() => follow(actor),
            None => return false,
        }
    }
    true
}

fn opponent(actor: &Actor, range: f32) -> Option<usize> {
    let (scene, own) = (&*actor.context.scene, &actor.context.scene.creatures[actor.index]);
    let distance = |index: usize| scene.creatures[index].position.distance(own.position);
    let is_fair_game = |&index: &usize| {
        let other = &scene.creatures[index];
        other.side != own.side
            && other.hp > 0
            && other.pose != Pose::Asleep
            // A friend starts no fight.
            && (other.mind.hunting || !own.is_friend())
            && !scene.species(other).is_deathless
            && distance(index) <= range
            && (other.z - own.z).abs() < 1.0
            && scene.level.in_sight(own.position, other.position)
    };
    (0..scene.creatures.len()).filter(is_fair_game).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
}

/// An enemy goes for whoever is nearer. Those that have some other way of fighting keep to the player.
fn is_keen(actor: &Actor, opponent: usize) -> bool {
    let (creatures, species) = (&actor.context.scene.creatures, &actor.species);
    let own = &creatures[actor.index];
    let brawls = species.boss.is_none()
        && species.range == 0.0
        && !species.is_deathless
        && species.when_struck != WhenStruck::Swells;
    let is_nearer = creatures[opponent].position.distance(own.position) < actor.distance();
    actor.distance() < WITNESSED
        && (own.is_friend() || (brawls && is_nearer && own.pose == Pose::Active && own.stolen == 0))
}

fn engage(actor: &mut Actor, opponent: usize) {
    let (now, wind_up) = (actor.now(), actor.species.wind_up);
    let offset = actor.context.scene.creatures[opponent].position - actor.position();
    if offset.length() > ENGAGE {
        return actor.walk_warily(offset);
    }
    let body = actor.body();
    (body.mind.is_skirmishing, body.mind.aim) = (true, offset.normalize_or_zero());
    body.adopt(Pose::WindUp, now, wind_up);
}

fn carry_on(actor: &mut Actor) {
    let (now, strike, Creature { pose, mind, .. }) = (actor.now(), actor.species.strike, *actor.body());
    match pose {
        _ if now < mind.pose_ends => {}
        Pose::WindUp => {
            actor.body().adopt(Pose::Strike, now, strike);
            actor.tell(EventKind::Attacked { creature: actor.kind });
            if let Some(opponent) = opponent(actor, REACH) {
                hit(actor, opponent);
            }
        }
        Pose::Strike => actor.recover(),
        Pose::Open => actor.body().adopt(Pose::Active, now, 0),
        Pose::Asleep | Pose::Active => actor.body().mind.is_skirmishing = false,
    }
}

/// A friend's blow is as good as the player's. An enemy's is a quarter of that, so that its fights last.
fn hit(actor: &mut Actor, opponent: usize) {
    let (from, damage, is_friend) = (actor.position(), actor.species.damage, actor.body().is_friend());
    if actor.context.scene.creatures[opponent].is_friend() {
        wound_friend(actor.context.scene, opponent, damage);
    } else {
        let parts = if is_friend { actor.context.scene.combat.health_parts } else { 1 };
        enemy_damage::wound_by_stray(actor.context, opponent, Blow::Blade, damage.min(2) * parts, from);
    }
}

fn wound_friend(scene: &mut Scene, index: usize, damage: u32) {
    let friend = &mut scene.creatures[index];
    (friend.hp, friend.hurt_at) = (friend.hp.saturating_sub(damage), Some(scene.tick));
    let foot = friend.position.extend(friend.z);
    scene.raise_at(EffectKind::Impact, foot);
}

fn follow(friend: &mut Actor) {
    if friend.distance() > LEFT_BEHIND {
        friend.blink(PI, HEEL);
    } else if !friend.can_touch(HEEL) {
        friend.chase();
    }
}

fn await_rescue(friend: &mut Actor) {
    if friend.can_touch(RESCUE) {
        let now = friend.now();
        friend.body().adopt(Pose::Active, now, 0);
        friend.raise(EffectKind::Deflection);
        if friend.kind == CreatureKind::Prisoner {
            let line = "Eleven years. Stand aside, and let me at them.";
            friend.context.scene.tell(EventKind::Spoke { speaker: "The prisoner", line });
        }
    }
}
