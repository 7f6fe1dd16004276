//! The relics that wait for a moment: a parry, a kill, a dash or a landing.

use std::f32::consts::PI;

use super::{aim, blows, gust, shots};
use crate::game::creature::Creature;
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::context::TickContext;
use crate::game::fight::relic::Relic;
use crate::game::fight::{explosion, fire, friends, frost, poise, throws};
use crate::game::item::{Item, ItemKind};
use crate::game::missile::{Blow, Missile};
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::grid::cell_at;
use crate::world::level::CHEST_HEIGHT;
use crate::world::terrain::Ground;

/// A reach in cells, and damage in quarters.
const ANVIL: (f32, u32) = (3.0, 12);
/// A radius in cells, and damage in whole blows.
const PITCH: (f32, u32) = (2.0, 2);
const BELL_REACH: f32 = 3.0;
const RAM_REACH: f32 = 1.2;
const RAM_FORCE: f32 = 2.2;
/// Its reach and its arc.
const BASH: (f32, f32) = (2.0, 0.6);
const QUILL_RANGE: f32 = 9.0;
const KILLS_PER_COIN: u32 = 5;
/// No dash freezes an enemy this soon after it has thawed.
const SLEET_REST: u32 = seconds(3.0);

/// The guard has just gone up.
pub fn after_guarding(context: &mut TickContext) {
    let target = aim::target(context.scene, BASH.0, BASH.1).filter(|_| context.fight.has(Relic::Bash));
    if let Some(index) = target.filter(|&index| poise::gives_way(context.scene, index)) {
        context.scene.raise(EffectKind::Gust, context.scene.player.position());
        throws::throw(context, index, context.scene.player.position(), RAM_FORCE);
    }
}

/// The first blow or bolt that this raising of the guard has turned.
pub fn after_parry(context: &mut TickContext) {
    if context.fight.has(Relic::Flint) {
        context.fight.gain_embers(1);
    }
    if context.fight.has(Relic::Bell) {
        context.scene.raise(EffectKind::Quake, context.scene.player.position());
        gust::blow(context, BELL_REACH, PI);
    }
}

/// The guard has turned the blow of the enemy at `index`. The seal binds only one at a time.
pub fn after_turning(TickContext { scene, fight, .. }: &mut TickContext, index: usize) {
    let species = scene.species(&scene.creatures[index]);
    if fight.has(Relic::Seal)
        && species.boss.is_none()
        && !species.is_deathless
        && !friends::has_servant(scene)
    {
        friends::win_over(scene, index, Some(friends::SERVICE));
    }
}

/// The blow of the enemy at `index` has met the player or their guard.
pub fn after_clash(context: &mut TickContext, index: usize) {
    if context.fight.has(Relic::Rime) && !context.scene.creatures[index].is_friend() {
        frost::freeze(context.scene, index);
    }
}

pub fn after_kill(context: &mut TickContext, dead: &Creature) {
    let (scene, cell) = (&mut *context.scene, cell_at(dead.position));
    if context.fight.has(Relic::Wolf) && !scene.is_dashing() {
        scene.player.dashed_at = None;
    }
    let is_claimed = matches!(scene.level.terrain[cell].ground, Ground::Void | Ground::Lava)
        || scene.traps.iter().any(|trap| trap.cell == cell);
    if context.fight.has(Relic::Obol) && is_claimed && scene.player.hp > 0 {
        scene.player.heal(1);
    }
    if context.fight.has(Relic::Wick) && dead.is_burning(scene.tick) {
        context.fight.gain_embers(1);
    }
    if context.fight.has(Relic::Quill) {
        fling_letters(scene, dead);
    }
    let is_owed = context.fight.has(Relic::Purse) && context.fight.tally.kills.is_multiple_of(KILLS_PER_COIN);
    if is_owed && !scene.level.is_deadly_at(dead.position) {
        scene.items.push(Item::new(ItemKind::Treasure, dead.position));
    }
    if context.fight.has(Relic::Pitch) && dead.is_burning(scene.tick) {
        explosion::explode(context, dead.position, PITCH.0, PITCH.1);
    }
}

fn fling_letters(scene: &mut Scene, dead: &Creature) {
    let distance = |&index: &usize| scene.creatures[index].position.distance(dead.position);
    let is_target = |index: &usize| {
        let enemy = &scene.creatures[*index];
        enemy.mind.hunting
            && enemy.hp > 0
            && distance(index) < QUILL_RANGE
            && scene.level.in_sight(dead.position, enemy.position)
    };
    if let Some(index) =
        (0..scene.creatures.len()).filter(is_target).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    {
        shots::fling(scene, Missile::Quarrel, dead.position.extend(dead.z + CHEST_HEIGHT), index);
    }
}

/// Dashes and landings.
pub fn after_moving(context: &mut TickContext) {
    let stance = context.scene.player.stance;
    if context.scene.is_dashing() {
        if context.fight.has(Relic::Cinders)
            && cell_at(stance.position - context.fight.dash) != cell_at(stance.position)
        {
            fire::scorch(context.scene, cell_at(stance.position - context.fight.dash));
        }
        for index in 0..context.scene.creatures.len() {
            let enemy = &context.scene.creatures[index];
            let is_thawed = enemy.frozen_until == 0 || context.scene.tick > enemy.frozen_until + SLEET_REST;
            if context.fight.has(Relic::Sleet)
                && is_thawed
                && aim::reaches_enemy(context.scene, enemy, RAM_REACH, PI)
            {
                frost::freeze(context.scene, index);
            }
            let enemy = &context.scene.creatures[index];
            if context.fight.has(Relic::Ram) && aim::reaches_enemy(context.scene, enemy, RAM_REACH, PI) {
                throws::throw(context, index, stance.position - context.fight.dash, RAM_FORCE);
            }
        }
    }
    if context.fight.has(Relic::Anvil)
        && context.scene.events.iter().any(|event| event.kind == EventKind::Landed)
    {
        context.scene.raise(EffectKind::Quake, stance.position);
        context.scene.tell(EventKind::Smashed);
        for index in 0..context.scene.creatures.len() {
            if aim::reaches_enemy(context.scene, &context.scene.creatures[index], ANVIL.0, PI) {
                blows::land(context, index, Blow::Heavy, ANVIL.1, RAM_FORCE, stance.position);
            }
        }
    }
}
