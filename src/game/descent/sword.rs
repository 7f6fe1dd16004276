//! The player's swing.

use super::harm::{self, Weapon};
use super::interact::{can_reach, nearest};
use super::relic::Relic;
use super::run::Run;
use super::{Play, bolts};
use crate::game::creature::Creature;
use crate::game::event::EventKind;
use crate::game::scene::Scene;
use crate::game::seconds;

pub const REACH: f32 = 1.7;
pub const COOLDOWN: u32 = seconds(0.4);
const DAMAGE: u32 = 1;
/// Radians to either side of straight ahead.
const ARC: f32 = 0.8;
const NOISE: u32 = 7;

const PIKE_REACH: f32 = REACH * 4.0 / 3.0;
const SCYTHE_ARC: f32 = 1.5;
const QUICKSILVER_COOLDOWN: u32 = COOLDOWN * 2 / 3;
const SPUR_DAMAGE: u32 = 2;
const SPUR_WINDOW: u32 = seconds(1.5);
/// A bolt is too quick to be met only at the sword's own length.
const MIRROR_REACH: f32 = 2.6;

fn is_in_arc(scene: &Scene, run: &Run, enemy: &Creature) -> bool {
    let reach = if run.has(Relic::Pike) { PIKE_REACH } else { REACH };
    let arc = if run.has(Relic::Scythe) { SCYTHE_ARC } else { ARC };
    can_reach(scene, enemy.position, reach, arc) && !enemy.is_disguised()
}

/// The nearest enemy that a swing would strike.
pub fn target(scene: &Scene, run: &Run) -> Option<usize> {
    let in_arc = scene.creatures.iter().enumerate().filter(|(_, enemy)| is_in_arc(scene, run, enemy));
    nearest(scene, in_arc.map(|(index, enemy)| (index, enemy.position)))
}

pub fn swing(play: &mut Play) {
    let (scene, run) = (&mut *play.scene, &*play.run);
    let cooldown = if run.has(Relic::Quicksilver) { QUICKSILVER_COOLDOWN } else { COOLDOWN };
    if scene.is_recent(scene.player.swung_at, cooldown) {
        return;
    }
    let player = &scene.player;
    let spurred = run.has(Relic::Spur)
        && scene.is_recent(player.dashed_at, SPUR_WINDOW)
        && player.swung_at < player.dashed_at;
    let (damage, from) = (DAMAGE + if spurred { SPUR_DAMAGE } else { 0 }, player.position());
    scene.player.swung_at = Some(scene.tick);
    scene.tell(EventKind::Swung);
    if run.has(Relic::Mirror) {
        bolts::reflect(scene, MIRROR_REACH, ARC);
    }

    let Some(nearest) = target(scene, run) else { return };
    play.make_noise(NOISE);
    for index in 0..play.scene.creatures.len() {
        let reaped =
            play.run.has(Relic::Scythe) && is_in_arc(play.scene, play.run, &play.scene.creatures[index]);
        if index == nearest || reaped {
            harm::wound(play, index, Weapon::Blade, damage, from);
        }
    }
}
