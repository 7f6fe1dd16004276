//! Every wound, to the player or to an enemy.

use glam::Vec2;

use super::play::Play;
use super::relic::Relic;
use super::state::FightState;
use super::{alarm, arms, conditions, defence};
use crate::game::bestiary::WhenStruck;
use crate::game::creature::Pose;
use crate::game::effect::EffectKind;
use crate::game::event::{Cause, EventKind};
pub use crate::game::missile::Blow;
use crate::game::scene::Scene;
use crate::game::time::seconds;

/// After a wound the player is spared for this long, so that a volley counts once.
pub const MERCY: u32 = seconds(0.5);
/// Shorter than the sword's cooldown, so that an enemy gets a moment between blows.
const STAGGER: u32 = seconds(0.3);
const BLAST_NOISE: u32 = 12;

const THORNS_RADIUS: f32 = 2.4;
const THORNS_DAMAGE: u32 = 2;

pub fn is_warded(scene: &Scene, fight: &FightState) -> bool {
    fight.has(Relic::Ward) && fight.warded_at.is_none_or(|tick| tick <= scene.arrived_at)
}

fn is_touch(play: &Play, by: Cause) -> bool {
    matches!(by, Cause::Creature(kind) if kind.species().hurts_by_touch) && !play.severity.is_abyssal
}

/// What `damage` comes to this far down. In Abyss spikes, fire and falls grow half as fast as enemies do.
pub fn at_depth(play: &Play, by: Cause, damage: u32) -> u32 {
    let is_slow = play.severity.is_abyssal && !matches!(by, Cause::Creature(_));
    let levels = play.severity.levels_per_damage << u32::from(is_slow);
    if is_touch(play, by) { damage } else { damage + play.scene.level.depth / levels }
}

pub fn hurt_player(play: &mut Play, by: Cause, damage: u32, from: Vec2) {
    take_health(play, by, at_depth(play, by, damage), from);
}

/// As [`hurt_player`], by just this `amount`.
pub fn take_health(play: &mut Play, by: Cause, amount: u32, from: Vec2) {
    let is_touch = is_touch(play, by);
    let Play { scene, fight, .. } = play;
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
    }
    if play.scene.player.hp == 0 && !arms::cheat_death(play) {
        return play.scene.kill_player(by);
    }
    if play.fight.has(Relic::Thorns) {
        let centre = play.scene.player.position();
        blast(play, centre, THORNS_RADIUS, THORNS_DAMAGE);
    }
}

/// Strikes the enemy at `index`, knocking it away from `from`.
pub fn wound(play: &mut Play, index: usize, blow: Blow, damage: u32, from: Vec2) {
    wound_finely(play, index, blow, damage * play.scene.creatures[index].grain(), from);
}

/// As [`wound`], with the damage in the parts that its health is counted in. True if it got through.
pub fn wound_finely(play: &mut Play, index: usize, blow: Blow, damage: u32, from: Vec2) -> bool {
    let before = play.scene.creatures[index];
    if before.hp == 0 {
        return false;
    }
    let (creature, position, now) = (before.kind, before.position, play.scene.tick);
    let species = before.species();
    let finishing = before.pose == Pose::Open && play.fight.has(Relic::Misericorde);
    let damage = if before.pose == Pose::Asleep { 2 * damage } else { damage + u32::from(finishing) };
    let damage = conditions::wound_to_enemy(play.fight, &before, damage);
    let force = if play.fight.has(Relic::Maul) { 2.0 } else { 1.0 };

    alarm::wake(play.scene, index);
    if defence::turns(&before, now, blow, from) {
        deflect(play.scene, index);
        return false;
    }
    play.scene.creatures[index].hurt_at = Some(now);
    play.scene.creatures[index].mind.recoil =
        (position - from).normalize_or_zero() * species.knock_back * force;
    if species.when_struck == WhenStruck::Swells && blow != Blow::Ember {
        alarm::wind_up(play, index);
    } else {
        play.scene.creatures[index].hp = before.hp.saturating_sub(damage);
    }
    if species.when_struck == WhenStruck::Staggers {
        let spent_for = if before.pose == Pose::Open { before.mind.pose_ends.saturating_sub(now) } else { 0 };
        play.scene.creatures[index].adopt(Pose::Open, now, STAGGER.max(spent_for));
    }
    if play.scene.creatures[index].hp > 0 {
        play.scene.raise_at(EffectKind::Impact, position.extend(before.z));
        play.scene.tell_at(EventKind::Struck { creature }, position);
    }
    true
}

fn deflect(scene: &mut Scene, index: usize) {
    let enemy = scene.creatures[index];
    scene.raise_at(EffectKind::Deflection, enemy.position.extend(enemy.z));
    scene.tell_at(EventKind::Deflected { creature: enemy.kind }, enemy.position);
}

/// Whether `point` is caught by a blast: walls are shelter.
pub fn is_in_blast(scene: &Scene, centre: Vec2, radius: f32, point: Vec2) -> bool {
    centre.distance(point) <= radius && scene.level.in_sight(centre, point)
}

/// An explosion that hurts enemies only.
pub fn blast(play: &mut Play, centre: Vec2, radius: f32, damage: u32) {
    play.scene.raise(EffectKind::Blast, centre);
    play.scene.tell_at(EventKind::Blast, centre);
    play.make_noise(BLAST_NOISE);
    for index in 0..play.scene.creatures.len() {
        if is_in_blast(play.scene, centre, radius, play.scene.creatures[index].position) {
            wound(play, index, Blow::Hazard, damage, centre);
        }
    }
}
