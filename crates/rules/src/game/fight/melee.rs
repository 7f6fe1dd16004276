//! The swing of the weapon in the player's hand.

use super::bolts;
use super::harm::{self, Blow};
use super::play::Play;
use super::reach::{can_reach, nearest};
use super::relic::Relic;
use super::state::FightState;
use crate::game::creature::Creature;
use crate::game::event::EventKind;
use crate::game::scene::{Held, Scene};
use crate::game::time::seconds;
use crate::game::weapons::Weapon;

const SCYTHE_ARC: f32 = 1.5;
const SPUR_DAMAGE: u32 = 2;
const SPUR_WINDOW: u32 = seconds(1.5);
/// A bolt is too quick to be met only at the sword's own length.
const MIRROR_REACH: f32 = 2.6;

fn wielded(scene: &Scene) -> Option<&'static Weapon> {
    if let Some(Held::Weapon(kind)) = scene.held { Some(kind.weapon()) } else { None }
}

fn is_in_arc(scene: &Scene, fight: &FightState, enemy: &Creature) -> bool {
    let Some(weapon) = wielded(scene) else { return false };
    let reach = if fight.has(Relic::Pike) { weapon.reach * 4.0 / 3.0 } else { weapon.reach };
    let arc = if fight.has(Relic::Scythe) { SCYTHE_ARC } else { weapon.arc };
    can_reach(scene, enemy.position, reach, arc) && !enemy.is_disguised()
}

/// The nearest enemy that a swing would strike.
pub fn target(scene: &Scene, fight: &FightState) -> Option<usize> {
    let in_arc = scene.creatures.iter().enumerate().filter(|(_, enemy)| is_in_arc(scene, fight, enemy));
    nearest(scene, in_arc.map(|(index, enemy)| (index, enemy.position)))
}

pub fn swing(play: &mut Play) {
    let (scene, fight) = (&mut *play.scene, &*play.fight);
    let Some(weapon) = wielded(scene) else { return };
    let cooldown = if fight.has(Relic::Quicksilver) { weapon.cooldown * 2 / 3 } else { weapon.cooldown };
    if scene.is_recent(scene.player.swung_at, cooldown) {
        return;
    }
    let player = &scene.player;
    let spurred = fight.has(Relic::Spur)
        && scene.is_recent(player.dashed_at, SPUR_WINDOW)
        && player.swung_at < player.dashed_at;
    let (damage, from) = (weapon.damage + if spurred { SPUR_DAMAGE } else { 0 }, player.position());
    scene.player.swung_at = Some(scene.tick);
    scene.tell(EventKind::Swung);
    if fight.has(Relic::Mirror) {
        bolts::reflect(scene, MIRROR_REACH, weapon.arc);
    }

    let Some(nearest) = target(scene, fight) else { return };
    play.make_noise(weapon.noise);
    for index in 0..play.scene.creatures.len() {
        let reaped =
            play.fight.has(Relic::Scythe) && is_in_arc(play.scene, play.fight, &play.scene.creatures[index]);
        if index == nearest || reaped {
            harm::wound(play, index, Blow::Blade, damage, from);
        }
    }
}
