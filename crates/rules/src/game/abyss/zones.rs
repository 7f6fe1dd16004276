//! What a level's zones do while the player is in them.

use crate::game::creature::Creature;
use crate::game::fight::alarm;
use crate::game::scene::Scene;
use crate::game::signal;
use crate::game::time::seconds;
use crate::world::device::TASK_DONE;
use crate::world::grid::cell_at;
use crate::world::zone::{Zone, ZoneKind};

/// A barred room opens after this long, in case what is left in it cannot be reached.
const LONGEST_FIGHT: u32 = seconds(60.0);
/// The gloom that comes or goes in a tick.
const FADE: f32 = 0.012;

pub fn tick(scene: &mut Scene, barred_at: &mut Option<u32>) {
    let here = cell_at(scene.player.position());
    scene.gloom = (scene.gloom - FADE).max(0.0);
    for index in 0..scene.level.zones.len() {
        let zone = scene.level.zones[index];
        match zone.kind {
            _ if !zone.bounds.contains(here) => {}
            ZoneKind::Fight if !scene.signals.has(zone.signal) => fight(scene, zone, barred_at),
            ZoneKind::Fight => {}
            ZoneKind::Trigger => signal::give(scene, zone.signal),
            ZoneKind::Dark => {
                signal::give(scene, zone.signal);
                if !scene.signals.has(TASK_DONE) {
                    darken(scene);
                }
            }
        }
    }
}

/// One tick of a darkness that is falling, or has fallen.
pub fn darken(scene: &mut Scene) {
    scene.gloom = scene.gloom.max((scene.gloom + 2.0 * FADE).min(1.0));
}

fn fight(scene: &mut Scene, zone: Zone, barred_at: &mut Option<u32>) {
    for index in 0..scene.creatures.len() {
        if keeps_shut(scene, zone, &scene.creatures[index]) {
            alarm::wake(scene, index);
        }
    }
    let since = *barred_at.get_or_insert(scene.tick);
    if guards(scene).next().is_none() || scene.tick >= since + LONGEST_FIGHT {
        *barred_at = None;
        signal::give(scene, zone.signal);
    }
}

fn keeps_shut(scene: &Scene, zone: Zone, enemy: &Creature) -> bool {
    let is_concerned = enemy.mind.hunting || zone.bounds.contains(cell_at(enemy.position));
    is_concerned && !enemy.mind.is_aloof && !enemy.is_friend() && !scene.is_disguised(enemy)
}

/// The enemies that keep the gate of the player's room shut.
pub fn guards(scene: &Scene) -> impl Iterator<Item = &Creature> {
    let here = cell_at(scene.player.position());
    let is_barred = |zone: &&Zone| {
        zone.kind == ZoneKind::Fight && zone.bounds.contains(here) && !scene.signals.has(zone.signal)
    };
    let zone = scene.level.zones.iter().find(is_barred);
    zone.into_iter()
        .flat_map(move |&zone| scene.creatures.iter().filter(move |enemy| keeps_shut(scene, zone, enemy)))
}
