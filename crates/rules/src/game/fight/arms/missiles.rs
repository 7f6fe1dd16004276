//! Bolts that have a height. Each finds its target's by itself, so nobody need aim up or down.

use glam::{Vec2, Vec3};

use super::guard::{self, Outcome};
use super::{blows, casks, casting, fire};
use crate::game::effect::EffectKind;
use crate::game::event::{Cause, EventKind};
use crate::game::fight::harm;
use crate::game::fight::play::Play;
use crate::game::fight::relic::Relic;
use crate::game::hazard::Bolt;
use crate::game::missile::{Blow, Missile};
use crate::game::scene::Scene;
use crate::world::grid::{cell_at, centre_of};
use crate::world::level::{CHEST_HEIGHT, Prop};

/// Cells above or below its chest at which a body is still struck.
const BODY_HEIGHT: f32 = 0.7;
/// Cells from a body's centre. The player's bolts are generous and hostile ones are not.
const GENEROSITY: f32 = 0.2;
const PLAYER_RADIUS: f32 = 0.36;
pub const PROP_RADIUS: f32 = 0.4;
/// Keys turn coarsely, so a shot goes for an enemy within these cells, and radians of the middle of the view.
const AIM_ASSIST: (f32, f32) = (16.0, 0.14);
/// Radians between the three of a fan.
const SPREAD: f32 = 0.22;
/// Cells from the player. A bolt that has met nothing by then is lost.
const RANGE: f32 = 24.0;
/// Cells that a quick and a heavy one move an enemy.
const FORCE: [f32; 2] = [0.3, 1.8];
/// A turned bolt goes back this much faster.
const RETURN_PACE: f32 = 1.6;
const POWDER: (f32, u32) = (1.8, 2);

pub fn chest_of_player(scene: &Scene) -> Vec3 {
    scene.player.position().extend(scene.player.stance.z + CHEST_HEIGHT)
}

/// A bolt that goes along the unit vector `way`, and is as high as `to` when it has gone as far.
fn aimed(missile: Missile, from: Vec3, way: Vec2, to: Vec3) -> Bolt {
    let (position, speed) = (from.truncate(), missile.row().speed);
    let climb = (to.z - from.z) / position.distance(to.truncate()).max(1.0) * speed;
    Bolt { position, previous: position, velocity: way * speed, missile, z: from.z, climb, ..Bolt::default() }
}

/// The enemy at `index` throws a bolt, `turn` radians off its aim.
pub fn hurl(Play { scene, .. }: &mut Play, index: usize, missile: Missile, turn: f32) {
    let enemy = scene.creatures[index];
    let (from, way) =
        (enemy.position.extend(enemy.z + CHEST_HEIGHT), Vec2::from_angle(turn).rotate(enemy.mind.aim));
    scene.launch(Bolt { caster: Some(enemy.kind), ..aimed(missile, from, way, chest_of_player(scene)) });
}

/// The player shoots at what is ahead, or else where they are looking.
pub fn shoot(scene: &mut Scene, missile: Missile, is_fan: bool) {
    let (stance, from) = (scene.player.stance, chest_of_player(scene));
    let to = match blows::target(scene, AIM_ASSIST.0, AIM_ASSIST.1) {
        Some(index) => scene.creatures[index].position.extend(scene.creatures[index].z + CHEST_HEIGHT),
        None => casks::ahead(scene, AIM_ASSIST.0)
            .map_or(from + stance.facing().extend(stance.pitch), |foot| foot + Vec3::Z * CHEST_HEIGHT),
    };
    let way = (to - from).truncate().normalize_or(stance.facing());
    for turn in &[0.0, -SPREAD, SPREAD][..if is_fan { 3 } else { 1 }] {
        scene
            .launch(Bolt { friendly: true, ..aimed(missile, from, Vec2::from_angle(*turn).rotate(way), to) });
    }
}

/// Sends the hostile bolts in front of the player back the way they came.
pub fn turn_back(scene: &mut Scene, reach: f32, arc: f32) {
    for index in 0..scene.bolts.len() {
        let bolt = scene.bolts[index];
        if !bolt.friendly
            && blows::reaches(scene, bolt.position.extend(bolt.z - CHEST_HEIGHT), 0.3, reach, arc)
        {
            send_back(scene, index);
        }
    }
}

fn send_back(scene: &mut Scene, index: usize) {
    let bolt = &mut scene.bolts[index];
    (bolt.friendly, bolt.velocity, bolt.climb) =
        (true, bolt.velocity * -RETURN_PACE, bolt.climb * -RETURN_PACE);
    let position = bolt.position;
    scene.raise(EffectKind::Deflection, position);
    scene.tell_at(EventKind::BoltReflected, position);
}

pub fn fly(play: &mut Play) {
    for index in (0..play.scene.bolts.len()).rev() {
        let (bolt, scene) = (play.scene.bolts[index], &mut *play.scene);
        let (here, blow) = (bolt.position.extend(bolt.z), bolt.missile.row().blow);
        let ahead = here + bolt.velocity.extend(bolt.climb);
        let cell = cell_at(ahead.truncate());
        if is_in_a_prop(scene, ahead) {
            casks::light(scene, cell, 0);
        } else if scene.level.is_clear(here, ahead) && bolt.position.distance(scene.player.position()) < RANGE
        {
            (scene.bolts[index].position, scene.bolts[index].z) = (ahead.truncate(), ahead.z);
            if bolt.friendly {
                fire::pass_over(scene, ahead, blow);
            }
            if !strike_player(play, index) && !strike_enemies(play, index) {
                continue;
            }
        }
        play.scene.bolts.swap_remove(index);
        play.scene.tell_at(EventKind::BoltBurst, bolt.position);
        if bolt.missile == Missile::Frost {
            casting::burst_frost(play, here);
        } else {
            play.scene.raise_at(EffectKind::Impact, here - Vec3::Z * CHEST_HEIGHT);
        }
        if matches!(bolt.missile, Missile::Ember | Missile::Frost) && play.fight.has(Relic::Powder) {
            harm::blast(play, bolt.position, POWDER.0, POWDER.1);
        }
    }
}

fn is_in_a_prop(scene: &Scene, point: Vec3) -> bool {
    let (position, cell) = (point.truncate(), cell_at(point.truncate()));
    let height = match scene.level.props[cell] {
        Some(Prop::Cask | Prop::Crates | Prop::Crystal) => 1.1,
        Some(Prop::Statue | Prop::Colossus | Prop::Tree | Prop::Obelisk) => 3.0,
        _ => return false,
    };
    position.distance(centre_of(cell)) <= PROP_RADIUS && point.z <= scene.level.floor_at(position) + height
}

fn touches(bolt: &Bolt, position: Vec2, feet: f32, radius: f32) -> bool {
    position.distance(bolt.position) <= radius && (feet + CHEST_HEIGHT - bolt.z).abs() <= BODY_HEIGHT
}

/// True if that spends the bolt.
fn strike_player(play: &mut Play, index: usize) -> bool {
    let (bolt, stance) = (play.scene.bolts[index], play.scene.player.stance);
    let Some(caster) = bolt.caster else { return false };
    if bolt.friendly || play.scene.is_dashing() || !touches(&bolt, stance.position, stance.z, PLAYER_RADIUS) {
        return false;
    }
    let from = bolt.position - bolt.velocity.normalize();
    if guard::receive(play, Cause::Creature(caster), bolt.missile.row().hearts, from) != Outcome::Turned {
        return true;
    }
    // The iron bell may have sent it already.
    if !play.scene.bolts[index].friendly {
        send_back(play.scene, index);
    }
    false
}

/// True if that spends the bolt. A hostile one passes through its caster's own kind.
fn strike_enemies(play: &mut Play, index: usize) -> bool {
    let bolt = play.scene.bolts[index];
    let (row, from) = (bolt.missile.row(), bolt.position - bolt.velocity.normalize());
    for victim in 0..play.scene.creatures.len() {
        let enemy = play.scene.creatures[victim];
        let radius = enemy.species().radius + if bolt.friendly { GENEROSITY } else { 0.0 };
        let pierces = row.blow == Blow::Heavy;
        // One that goes through a body strikes it only on the way in.
        let was_in = pierces && enemy.previous.distance(bolt.previous) <= radius && bolt.has_struck;
        let is_kin = !bolt.friendly && bolt.caster == Some(enemy.kind);
        if enemy.hp == 0 || was_in || is_kin || !touches(&bolt, enemy.position, enemy.z, radius) {
            continue;
        }
        if bolt.caster.is_none() && matches!(row.blow, Blow::Blade | Blow::Heavy) {
            blows::land(play, victim, row.blow, row.damage, FORCE[usize::from(pierces)], from);
            play.scene.player.swung_at = Some(play.scene.tick);
        } else if harm::wound_finely(play, victim, row.blow, row.damage, from)
            && bolt.missile == Missile::Ember
        {
            fire::set_alight(play.scene, victim);
        }
        if !pierces {
            return true;
        }
        play.scene.bolts[index].has_struck = true;
    }
    false
}
