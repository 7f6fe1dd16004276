//! The relics that wait for a moment: a blow, a parry, a kill, a dash, a landing or death.

use std::f32::consts::PI;

use super::{blows, casting, fire, throws};
use crate::game::condition::Condition;
use crate::game::creature::Creature;
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::harm;
use crate::game::fight::play::Play;
use crate::game::fight::relic::Relic;
use crate::game::missile::Blow;
use crate::game::time::seconds;
use crate::world::grid::cell_at;
use crate::world::terrain::Ground;

const SPUR_WINDOW: u32 = seconds(1.5);
const SPUR_DAMAGE: u32 = 8;
/// Cells by which an enemy must be lower, for the gargoyle's eye.
const BELOW: f32 = 0.15;
/// Each is a reach in cells, and damage in quarters.
const EEL: (f32, u32) = (5.0, 3);
const ANVIL: (f32, u32) = (3.0, 12);
/// Each is a radius in cells, and damage in whole blows.
const PITCH: (f32, u32) = (2.0, 2);
const PHOENIX: (f32, u32) = (4.0, 4);
const BELL_REACH: f32 = 3.0;
const RAM_REACH: f32 = 1.2;
const RAM_FORCE: f32 = 2.2;

/// The damage of a weapon's blow on `enemy`.
pub fn sharpen(Play { scene, fight, .. }: &Play, enemy: &Creature, mut damage: u32) -> u32 {
    let player = &scene.player;
    if fight.has(Relic::Gargoyle) && enemy.z < player.stance.z - BELOW {
        damage *= 2;
    }
    if fight.has(Relic::Spur)
        && scene.is_recent(player.dashed_at, SPUR_WINDOW)
        && player.swung_at < player.dashed_at
    {
        damage += SPUR_DAMAGE;
    }
    let is_blunt = fight.is_under(Condition::Sorcery) || fight.is_under(Condition::Riposte);
    if is_blunt { damage.div_ceil(2) } else { damage }
}

/// A weapon's blow has wounded the enemy at `index`.
pub fn after_blow(play: &mut Play, index: usize, blow: Blow) {
    if play.fight.has(Relic::Brand) && blow == Blow::Heavy {
        fire::set_alight(play.scene, index);
    }
    let struck = play.scene.creatures[index];
    if play.fight.has(Relic::Eel) && fire::is_wet(play.scene, &struck) {
        for other in 0..play.scene.creatures.len() {
            let enemy = play.scene.creatures[other];
            if enemy.position.distance(struck.position) <= EEL.0 && fire::is_wet(play.scene, &enemy) {
                play.scene.raise(EffectKind::Deflection, enemy.position);
                harm::wound_finely(play, other, Blow::Hazard, EEL.1, enemy.position);
            }
        }
    }
}

/// The first blow or bolt that this raising of the guard has turned.
pub fn after_parry(play: &mut Play) {
    if play.fight.has(Relic::Flint) {
        play.fight.gain_embers(1);
    }
    if play.fight.has(Relic::Bell) {
        play.scene.raise(EffectKind::Quake, play.scene.player.position());
        casting::gust(play, BELL_REACH, PI);
    }
}

/// The blow of the enemy at `index` has met the player or their guard.
pub fn after_clash(play: &mut Play, index: usize) {
    if play.fight.has(Relic::Rime) {
        casting::freeze(play.scene, index);
    }
}

pub fn after_kill(play: &mut Play, dead: &Creature) {
    let (scene, cell) = (&mut *play.scene, cell_at(dead.position));
    if play.fight.has(Relic::Wolf) && !scene.is_dashing() {
        scene.player.dashed_at = None;
    }
    let is_claimed = matches!(scene.level.terrain[cell].ground, Ground::Void | Ground::Lava)
        || scene.traps.iter().any(|trap| trap.cell == cell);
    if play.fight.has(Relic::Obol) && is_claimed && scene.player.hp > 0 {
        scene.player.heal(1);
    }
    if play.fight.has(Relic::Pitch) && dead.is_burning(scene.tick) {
        fire::explode(play, dead.position, PITCH.0, PITCH.1);
    }
}

/// Dashes and landings.
pub fn follow_the_feet(play: &mut Play) {
    let stance = play.scene.player.stance;
    if play.scene.is_dashing() {
        if play.fight.has(Relic::Cinders)
            && cell_at(stance.position - play.fight.dash) != cell_at(stance.position)
        {
            fire::scorch(play.scene, cell_at(stance.position - play.fight.dash));
        }
        for index in 0..play.scene.creatures.len() {
            let enemy = &play.scene.creatures[index];
            if play.fight.has(Relic::Ram) && blows::reaches_enemy(play.scene, enemy, RAM_REACH, PI) {
                throws::throw(play, index, stance.position - play.fight.dash, RAM_FORCE);
            }
        }
    }
    if play.fight.has(Relic::Anvil) && play.scene.events.iter().any(|event| event.kind == EventKind::Landed) {
        play.scene.raise(EffectKind::Quake, stance.position);
        play.scene.tell(EventKind::Smashed);
        for index in 0..play.scene.creatures.len() {
            if blows::reaches_enemy(play.scene, &play.scene.creatures[index], ANVIL.0, PI) {
                blows::land(play, index, Blow::Heavy, ANVIL.1, RAM_FORCE, stance.position);
            }
        }
    }
}

/// True if a player who has just lost the last of their health lives on.
pub fn cheat_death(play: &mut Play) -> bool {
    let player = &mut play.scene.player;
    if !play.fight.has(Relic::Phoenix) || std::mem::replace(&mut player.arms.reborn, true) {
        return false;
    }
    player.hp = player.max_hp / 2;
    let centre = player.position();
    play.scene.tell(EventKind::Revived);
    fire::explode(play, centre, PHOENIX.0, PHOENIX.1);
    true
}
