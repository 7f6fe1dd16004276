//! Every wound, to the player or to an enemy, and what follows from a death.

use glam::Vec2;
use rand::RngExt;

use super::bestiary::{self, Hide};
use super::enemy::Actor;
use super::relic::Relic;
use super::run::Run;
use super::{Play, dash};
use crate::game::creature::{CreatureKind, Pose};
use crate::game::effect::EffectKind;
use crate::game::event::{Cause, EventKind};
use crate::game::item::Item;
use crate::game::scene::Scene;
use crate::game::seconds;
use crate::world::ray;

/// After a wound the player is spared for this long, so that a volley counts once.
pub const MERCY: u32 = seconds(0.5);
/// Shorter than the sword's cooldown, so that an enemy gets a moment between blows.
const STAGGER: u32 = seconds(0.3);
const BLAST_NOISE: u32 = 12;

const THORNS_RADIUS: f32 = 2.4;
const THORNS_DAMAGE: u32 = 2;
const KILLS_PER_EMBER: u32 = 4;
const KILLS_PER_HEALTH: u32 = 15;
const TITHE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    Blade,
    Ember,
    /// Spikes, a blast or a wall. Armour is no help against these.
    Hazard,
}

pub fn is_warded(scene: &Scene, run: &Run) -> bool {
    run.has(Relic::Ward) && run.warded_at.is_none_or(|tick| tick <= scene.arrived_at)
}

pub fn hurt_player(play: &mut Play, by: Cause, damage: u32, from: Vec2) {
    let Play { scene, run, .. } = play;
    // The skull's touch is the original's: always 1, whatever came just before.
    let is_touch = by == Cause::Creature(CreatureKind::Skull);
    let is_spared = !is_touch && scene.is_recent(scene.player.hurt_at.max(run.warded_at), MERCY);
    if is_spared || dash::is_under_way(scene) || scene.player.hp == 0 {
        return;
    }
    if is_warded(scene, run) {
        run.warded_at = Some(scene.tick);
        scene.tell_at(EventKind::Warded, from);
    } else {
        let tuned = damage + scene.level.depth / run.terms.tuning().levels_per_damage;
        let player = &mut scene.player;
        player.hp = player.hp.saturating_sub(if is_touch { damage } else { tuned });
        (player.hurt_at, player.hurt_from) = (Some(scene.tick), from);
        scene.tell_at(EventKind::Hurt { by }, from);
        if scene.player.hp == 0 {
            return scene.tell(EventKind::Died { by });
        }
    }
    if run.has(Relic::Thorns) {
        let centre = scene.player.position();
        blast(play, centre, THORNS_RADIUS, THORNS_DAMAGE);
    }
}

/// Strikes the enemy at `index`, knocking it away from `from`.
pub fn wound(play: &mut Play, index: usize, weapon: Weapon, damage: u32, from: Vec2) {
    let before = play.scene.creatures[index];
    if before.hp == 0 {
        return;
    }
    let (creature, position, now) = (before.kind, before.position, play.scene.tick);
    let species = bestiary::species(creature);
    let finishing = before.pose == Pose::Open && play.run.has(Relic::Misericorde);
    let damage = if before.pose == Pose::Asleep { 2 * damage } else { damage + u32::from(finishing) };
    let force = if play.run.has(Relic::Maul) { 2.0 } else { 1.0 };

    let mut actor = Actor::new(play, index);
    actor.wake();
    if species.hide == Hide::Armoured && before.pose != Pose::Open && weapon != Weapon::Hazard {
        return deflect(play.scene, index);
    }
    actor.body().hurt_at = Some(now);
    actor.body().mind.recoil = (position - from).normalize_or_zero() * species.knock_back * force;
    if species.hide == Hide::Volatile && weapon != Weapon::Ember {
        actor.wind_up();
    } else {
        actor.body().hp = before.hp.saturating_sub(damage);
    }
    if species.hide == Hide::Soft {
        let spent_for = if before.pose == Pose::Open { before.mind.pose_ends.saturating_sub(now) } else { 0 };
        actor.body().adopt(Pose::Open, now, STAGGER.max(spent_for));
    }
    if actor.body().hp > 0 {
        play.scene.raise(EffectKind::Impact, position);
        play.scene.tell_at(EventKind::Struck { creature }, position);
    }
}

fn deflect(scene: &mut Scene, index: usize) {
    let enemy = scene.creatures[index];
    scene.raise(EffectKind::Deflection, enemy.position);
    scene.tell_at(EventKind::Deflected { creature: enemy.kind }, enemy.position);
}

/// Whether `point` is caught by a blast: walls are shelter.
pub fn is_in_blast(scene: &Scene, centre: Vec2, radius: f32, point: Vec2) -> bool {
    centre.distance(point) <= radius && ray::in_sight(&scene.level.tiles, centre, point)
}

/// An explosion that hurts enemies only.
pub fn blast(play: &mut Play, centre: Vec2, radius: f32, damage: u32) {
    play.scene.raise(EffectKind::Blast, centre);
    play.scene.tell_at(EventKind::Blast, centre);
    play.make_noise(BLAST_NOISE);
    for index in 0..play.scene.creatures.len() {
        if is_in_blast(play.scene, centre, radius, play.scene.creatures[index].position) {
            wound(play, index, Weapon::Hazard, damage, centre);
        }
    }
}

/// Removes the dead. Until then they keep their places, so that indices hold through a blast.
pub fn bury_the_dead(play: &mut Play) {
    while let Some(index) = play.scene.creatures.iter().position(|enemy| enemy.hp == 0) {
        let dead = play.scene.creatures.remove(index);
        let (species, position) = (bestiary::species(dead.kind), dead.position);
        play.scene.raise(EffectKind::Death(dead.kind), position);
        play.scene.tell_at(EventKind::Killed { creature: dead.kind }, position);
        if let Some((kind, percent)) = species.loot
            && play.run.random.random_ratio(percent, 100)
        {
            play.scene.items.push(Item { kind, position });
        }
        reward_kill(play);
        if let Some(last_act) = species.last_act {
            last_act(play, position);
        }
    }
}

fn reward_kill(Play { scene, run, .. }: &mut Play) {
    run.tally.kills += 1;
    if run.has(Relic::Tinder) && run.tally.kills.is_multiple_of(KILLS_PER_EMBER) {
        run.gain_embers(1);
    }
    if run.has(Relic::Fang) && run.tally.kills.is_multiple_of(KILLS_PER_HEALTH) && scene.player.hp > 0 {
        scene.player.heal(1);
    }
    if run.has(Relic::Tithe) {
        run.gain_treasure(TITHE);
    }
}
