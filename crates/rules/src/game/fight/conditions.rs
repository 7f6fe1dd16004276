//! The conditions that wait for a moment: an arrival, a tick, a wound or a kill.

use super::context::TickContext;
use super::relic::Relic;
use super::state::FightState;
use crate::game::arms::Motion;
use crate::game::bestiary::Sleep;
use crate::game::condition::Condition;
use crate::game::creature::{Creature, Pose};
use crate::game::event::{Cause, EventKind};
use crate::game::scene::{Held, Scene};
use crate::game::time::seconds;

const THIRST_INTERVAL: u32 = seconds(15.0);
const KILLS_PER_DRAUGHT: u32 = 3;
const KILLS_PER_WEAPON: u32 = 5;
const EMBER_INTERVAL: u32 = seconds(3.0);
const ROCK_INTERVAL: u32 = seconds(2.0);
/// Each is a radius in cells, and the ticks for which it is marked.
const ROCK: (f32, u32) = (0.85, seconds(1.1));
const CORPSE_BLAST: (f32, u32) = (2.0, seconds(1.4));
const TREASURE_PER_HEART: u32 = 10;

/// It comes before the level's enemies are made ready, so that those who sleep aloft are hung there.
pub fn on_arrival(scene: &mut Scene, fight: &FightState) {
    for enemy in &mut scene.creatures {
        let can_sleep = matches!(scene.bestiary[enemy.species].sleep, Sleep::Rarely | Sleep::Sometimes);
        if can_sleep && !enemy.is_friend() && (fight.is_under(Condition::Hush) || fight.has(Relic::Poppy)) {
            enemy.pose = Pose::Asleep;
        }
    }
}

pub fn tick(TickContext { scene, fight, .. }: &mut TickContext) {
    let now = scene.tick;
    let is_due = |condition, interval| fight.is_under(condition) && now.is_multiple_of(interval);
    // It is never the death of anyone, and spares those who have nothing left to kill.
    if is_due(Condition::Thirst, THIRST_INTERVAL)
        && scene.player.hp > 1
        && !scene.creatures.iter().all(Creature::is_friend)
    {
        scene.player.hp -= 1;
        scene.tell(EventKind::Heartbeat);
    }
    if is_due(Condition::Rockfall, ROCK_INTERVAL) && scene.creatures.iter().any(|enemy| enemy.mind.hunting) {
        // A little ahead, since nobody can see their own feet.
        let spot = scene.player.position() + scene.player.stance.facing() * ROCK.0 / 2.0;
        scene.telegraph(Cause::Rubble, spot, ROCK.0, 1, ROCK.1);
    }
    if is_due(Condition::Sorcery, EMBER_INTERVAL) {
        fight.gain_embers(1);
    }
}

/// What is left for the player's health of a wound of `amount`.
pub fn wound_to_player(fight: &mut FightState, by: Cause, mut amount: u32) -> u32 {
    amount <<= u32::from(fight.is_under(Condition::Glass));
    amount += u32::from(fight.is_under(Condition::Hush) && matches!(by, Cause::Creature(_)));
    if fight.is_under(Condition::Ransom) {
        let paid = amount.min(fight.treasure / TREASURE_PER_HEART);
        fight.treasure -= paid * TREASURE_PER_HEART;
        amount -= paid;
    }
    amount
}

/// What `damage` comes to for `enemy`.
pub fn wound_to_enemy(fight: &FightState, enemy: &Creature, damage: u32) -> u32 {
    let is_champion = enemy.twist.is_some() || enemy.kind.is_boss();
    let withstood = if is_champion && fight.is_under(Condition::Tenacity) { damage.div_ceil(4) } else { 0 };
    (damage - withstood) << u32::from(fight.is_under(Condition::Glass))
}

pub fn after_kill(TickContext { scene, fight, .. }: &mut TickContext, dead: &Creature) {
    let is_due = |condition, kills| fight.is_under(condition) && fight.tally.kills.is_multiple_of(kills);
    if is_due(Condition::Thirst, KILLS_PER_DRAUGHT) && scene.player.hp > 0 {
        scene.player.heal(1);
    }
    if is_due(Condition::Roulette, KILLS_PER_WEAPON) {
        let weapons = scene.combat.weapons.iter().map(|row| row.kind).cycle();
        let next = weapons.skip_while(|&kind| kind != scene.weapon()).nth(1).unwrap_or_default();
        scene.held = Some(Held::Weapon(next));
        if scene.player.arms.is_striking() {
            scene.player.arms.begin(Motion::Rest);
        }
        scene.tell(EventKind::Gained { name: next.text().name });
    }
    if fight.is_under(Condition::Powder) && !dead.kind.is_boss() && !scene.level.is_deadly_at(dead.position) {
        scene.telegraph(Cause::Cask, dead.position, CORPSE_BLAST.0, 1, CORPSE_BLAST.1);
        scene.tell_at(EventKind::FuseLit, dead.position);
    }
}
