//! The enemies' part of a tick: the dead are removed, and the living act.

use rand::RngExt;

use super::actor::Actor;
use super::arms::triggers;
use super::context::{ACTIVE_RANGE, TickContext};
use super::relic::Relic;
use super::{behaviour, conditions, elite, skirmish, throws};
use crate::game::count;
use crate::game::creature::Creature;
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::item::{Item, ItemKind};
use crate::game::scene::Scene;

const KILLS_PER_EMBER: u32 = 4;
const KILLS_PER_HEALTH: u32 = 15;
const TITHE: u32 = 2;
const ELITE_LOOT: (ItemKind, u32) = (ItemKind::Hoard, 100);

pub fn let_enemies_act(context: &mut TickContext) {
    let player = context.scene.player.position();
    for index in 0..context.scene.creatures.len() {
        let creature @ Creature { kind, position, hp, .. } = context.scene.creatures[index];
        let is_near = position.distance_squared(player) <= ACTIVE_RANGE * ACTIVE_RANGE;
        // A boss never waits out of sight: the exit depends on finding it. Nor do those who follow the player.
        let follows = creature.is_friend() || context.scene.species(&creature).is_deathless;
        if hp > 0 && (is_near || kind.is_boss() || follows) {
            let actor = &mut Actor::new(context, index);
            actor.travel_knock_back();
            if actor.settle() && !throws::is_helpless(actor.context.scene, index) {
                actor.note_if_aloof();
                if !skirmish::act(actor) {
                    (actor.species.behaviour.act)(actor);
                    elite::act(actor);
                    actor.spread_out();
                }
            }
        } else if !is_near {
            // It may still be hunting, but no wave should wait for it.
            context.scene.creatures[index].mind.is_aloof = context.scene.combat.tactics.keep_aloof;
        }
    }
}

/// Until this is called the dead keep their places, so that indices hold through a blast.
pub fn remove_the_dead(context: &mut TickContext) {
    remove_the_departed(context.scene);
    while let Some(index) = context.scene.creatures.iter().position(|enemy| enemy.hp == 0) {
        if behaviour::boss::lingers(context, index) {
            continue;
        }
        let dead @ Creature { kind: creature, position, .. } = context.scene.creatures.remove(index);
        context.scene.raise_on(EffectKind::Death(creature), &dead);
        context.scene.tell_at(EventKind::Killed { creature }, position);
        if let Some((kind, percent)) = dead.twist.map(|_| ELITE_LOOT).or(context.scene.species(&dead).loot)
            && context.fight.random.random_ratio(percent, 100)
            && !context.scene.level.is_deadly_at(position)
            && may_drop(context.scene, kind)
        {
            context.scene.items.push(Item::new(kind, position));
        }
        reward_kill(context);
        if context.scene.combat.leaves_remains {
            context.scene.leave_remains(&dead);
        }
        triggers::after_kill(context, &dead);
        conditions::after_kill(context, &dead);
        elite::on_death(context, &dead);
        (context.scene.species(&dead).behaviour.on_death)(context, &dead);
    }
}

/// Where deeds score, treasure would pass for them.
fn may_drop(scene: &Scene, kind: ItemKind) -> bool {
    scene.level.script.waves.scoring.is_none() || !matches!(kind, ItemKind::Treasure | ItemKind::Hoard)
}

/// Friends that have died, and any whose time is up. They leave nothing, and are no kills.
fn remove_the_departed(scene: &mut Scene) {
    let now = scene.tick;
    let is_gone = |it: &Creature| {
        if it.hp == 0 { it.is_friend() } else { it.leaves_at.is_some_and(|tick| tick <= now) }
    };
    while let Some(index) = scene.creatures.iter().position(is_gone) {
        let Creature { position, z, .. } = scene.creatures.remove(index);
        scene.raise_at(EffectKind::Flare, position.extend(z));
    }
}

fn reward_kill(TickContext { scene, fight, .. }: &mut TickContext) {
    count::add(&mut fight.tally.kills, 1);
    if fight.has(Relic::Tinder) && fight.tally.kills.is_multiple_of(KILLS_PER_EMBER) {
        fight.gain_embers(1);
    }
    if fight.has(Relic::Fang) && fight.tally.kills.is_multiple_of(KILLS_PER_HEALTH) && scene.player.hp > 0 {
        scene.player.heal(1);
    }
    if fight.has(Relic::Tithe) {
        fight.gain_treasure(TITHE);
    }
}
