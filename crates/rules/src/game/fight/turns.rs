//! The enemies' part of a tick: the dead are removed, and the living act.

use rand::RngExt;

use super::actor::Actor;
use super::play::{ACTIVE_RANGE, Play};
use super::relic::Relic;
use super::{arms, behaviour, conditions, elite, falls};
use crate::game::bosses::Boss;
use crate::game::creature::Creature;
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::item::{Item, ItemKind};

const KILLS_PER_EMBER: u32 = 4;
const KILLS_PER_HEALTH: u32 = 15;
const TITHE: u32 = 2;
const ELITE_LOOT: (ItemKind, u32) = (ItemKind::Hoard, 100);

pub fn let_enemies_act(play: &mut Play) {
    let player = play.scene.player.position();
    for index in 0..play.scene.creatures.len() {
        let Creature { kind, position, hp, .. } = play.scene.creatures[index];
        let is_near = position.distance_squared(player) <= ACTIVE_RANGE * ACTIVE_RANGE;
        // A boss never waits out of sight: the exit depends on finding it.
        if hp > 0 && (is_near || Boss::of(kind).is_some()) {
            let actor = &mut Actor::new(play, index);
            actor.travel_knock_back();
            if falls::settle(actor) && !arms::is_helpless(actor.play.scene, index) {
                actor.note_if_aloof();
                (behaviour::of(kind).act)(actor);
                elite::act(actor);
            }
        } else if !is_near {
            // It may still be hunting, but no wave should wait for it.
            play.scene.creatures[index].mind.is_aloof = play.severity.is_abyssal;
        }
    }
}

/// Until this is called the dead keep their places, so that indices hold through a blast.
pub fn bury_the_dead(play: &mut Play) {
    while let Some(index) = play.scene.creatures.iter().position(|enemy| enemy.hp == 0) {
        if behaviour::lingers(play, index) {
            continue;
        }
        let dead @ Creature { kind: creature, position, .. } = play.scene.creatures.remove(index);
        play.scene.raise_at(EffectKind::Death(creature), position.extend(dead.z));
        play.scene.tell_at(EventKind::Killed { creature }, position);
        if let Some((kind, percent)) = dead.twist.map(|_| ELITE_LOOT).or(dead.species().loot)
            && play.fight.random.random_ratio(percent, 100)
            && !play.scene.level.is_deadly_at(position)
        {
            play.scene.items.push(Item { kind, position });
        }
        reward_kill(play);
        if play.severity.is_abyssal {
            play.scene.leave_remains(&dead);
            arms::after_kill(play, &dead);
            conditions::after_kill(play, &dead);
        }
        elite::on_death(play, &dead);
        (behaviour::of(creature).on_death)(play, &dead);
    }
}

fn reward_kill(Play { scene, fight, .. }: &mut Play) {
    fight.tally.kills += 1;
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
