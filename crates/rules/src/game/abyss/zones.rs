//! What a level's zones do while the player is in them.

use crate::game::creature::Creature;
use crate::game::fight::alarm;
use crate::game::legend::Thing;
use crate::game::scene::Scene;
use crate::game::signal;
use crate::game::time::seconds;
use crate::world::device::{REFUGE, TASK_DONE};
use crate::world::grid::{Cell, cell_at};
use crate::world::level::Spawn;
use crate::world::zone::{Zone, ZoneKind};

/// A barred room opens after this long, in case what is left in it cannot be reached.
const LONGEST_FIGHT: u32 = seconds(90.0);
/// The gloom that comes or goes in a tick.
const FADE: f32 = 0.012;

pub fn tick(scene: &mut Scene) {
    let here = cell_at(scene.player.position());
    scene.gloom = (scene.gloom - FADE).max(0.0);
    for index in 0..scene.level.zones.len() {
        let zone = &mut scene.level.zones[index];
        if !zone.bounds.contains(here) {
            continue;
        }
        zone.entered_at.get_or_insert(scene.tick);
        let Zone { kind, signal, .. } = *zone;
        if kind != ZoneKind::Fight {
            signal::give(scene, signal);
        }
        if kind == ZoneKind::Dark && !scene.signals.has(TASK_DONE) {
            darken(scene);
        }
    }
    if let Some(zone) = fight_under_way(scene) {
        call_the_skipped(scene, zone);
        fight(scene, zone);
    }
}

/// One tick of a darkness that is falling, or has fallen.
pub fn darken(scene: &mut Scene) {
    scene.gloom = scene.gloom.max((scene.gloom + 2.0 * FADE).min(1.0));
}

/// The barred rooms, from the furthest that the player has entered. They are listed in the order of the way.
fn fights_ahead(scene: &Scene) -> impl Iterator<Item = Zone> {
    let zones = &scene.level.zones;
    let is_passed =
        |zone: &Zone| zone.entered_at.is_some() && (zone.kind == ZoneKind::Fight || zone.signal == REFUGE);
    let furthest = zones.iter().rposition(is_passed).unwrap_or(0);
    zones[furthest..]
        .iter()
        .copied()
        .filter(|zone| zone.kind == ZoneKind::Fight && !scene.signals.has(zone.signal))
}

fn fight_under_way(scene: &Scene) -> Option<Zone> {
    fights_ahead(scene).next().filter(|zone| zone.entered_at.is_some())
}

/// The way out of the next barred room.
pub fn next_gate(scene: &Scene) -> Option<Cell> {
    fights_ahead(scene).next().map(|zone| zone.way_out)
}

/// A player can jump down a shaft past its first rooms. Their enemies then come to the room that was `entered`,
/// in waves, since most would be too far off to walk.
fn call_the_skipped(scene: &mut Scene, entered: Zone) {
    let mut earlier = scene.level.zones.iter().take_while(|zone| zone.signal != entered.signal);
    let is_shut = |zone: &&Zone| zone.kind == ZoneKind::Fight && !scene.signals.has(zone.signal);
    let Some(&skipped) = earlier.find(is_shut) else { return };
    let is_left = |enemy: &mut Creature| {
        !enemy.mind.hunting && !enemy.is_friend() && skipped.bounds.contains(cell_at(enemy.position))
    };
    scene.waiting.extend(scene.creatures.extract_if(.., is_left).map(|enemy| Spawn {
        elite: enemy.twist.is_some(),
        signal: skipped.signal,
        ..Thing::Creature(enemy.kind).spawn(entered.way_out, false)
    }));
    signal::give(scene, skipped.signal);
}

fn fight(scene: &mut Scene, zone: Zone) {
    for index in 0..scene.creatures.len() {
        if keeps_shut(scene, zone, &scene.creatures[index]) {
            alarm::wake(scene, index);
        }
    }
    let is_awaited = |spawn: &Spawn| scene.signals.has(spawn.signal) && zone.bounds.contains(spawn.cell);
    let is_clear = guards(scene).next().is_none() && !scene.waiting.iter().any(is_awaited);
    if is_clear || !scene.is_recent(zone.entered_at, LONGEST_FIGHT) {
        signal::give(scene, zone.signal);
    }
}

fn keeps_shut(scene: &Scene, zone: Zone, enemy: &Creature) -> bool {
    let is_concerned = enemy.mind.hunting || zone.bounds.contains(cell_at(enemy.position));
    is_concerned && !enemy.mind.is_aloof && !enemy.is_friend() && !scene.is_disguised(enemy)
}

/// The enemies that keep the next gate shut, once the player has entered its room.
pub fn guards(scene: &Scene) -> impl Iterator<Item = &Creature> {
    let zone = fight_under_way(scene);
    zone.into_iter()
        .flat_map(move |zone| scene.creatures.iter().filter(move |enemy| keeps_shut(scene, zone, enemy)))
}
