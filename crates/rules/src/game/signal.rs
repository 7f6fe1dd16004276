//! Signals in play: they open gates, move floors and call up the enemies that wait for them.

use minicbor::{Decode, Encode};

use super::door;
use super::event::EventKind;
use super::scene::Scene;
use crate::codec::plain;
use crate::world::device::{NO_SIGNAL, SCRIPTED, Shift, Signal};
use crate::world::grid::centre_of;
use crate::world::terrain::{Ground, Height, Terrain};

/// Hundredths of a cell that a floor moves in a tick.
const FLOOR_SPEED: i16 = 3;
/// How far below its place a floor appears out of the void, or sinks before it is lost in it.
const VOID_DEPTH: Height = Height(-200);

/// The signals that have been given on a level, and the floors that are still moving.
#[derive(Clone, Debug, Default, Encode, Decode)]
#[rustfmt::skip]
pub struct Signals {
    /// A bit for each.
    #[n(0)] #[cbor(with = "plain")] pub given: u128,
    /// Indices into the level's shifts.
    #[n(1)] pub moving: Vec<u32>,
}

impl Signals {
    pub fn has(&self, signal: Signal) -> bool {
        self.given.checked_shr(signal.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// Calls up those who wait for `signal`, and does no more.
    pub fn note(&mut self, signal: Signal) {
        self.given |= 1_u128.checked_shl(signal.into()).unwrap_or(0);
    }
}

pub fn give(scene: &mut Scene, signal: Signal) {
    if signal == NO_SIGNAL || scene.signals.has(signal) {
        return;
    }
    scene.signals.note(signal);
    shift(scene, signal);
}

/// Opens the gates of `signal`, and starts its floors moving.
pub fn shift(scene: &mut Scene, signal: Signal) {
    let mut heard_at = None;
    for index in 0..scene.level.shifts.len() {
        let Shift { cell, signal: awaited, .. } = scene.level.shifts[index];
        if awaited == signal {
            door::open(scene, cell);
            heard_at = if start_moving(scene, index) { Some(cell) } else { heard_at };
        }
    }
    if let Some(cell) = heard_at {
        scene.tell_at(EventKind::FloorMoved, centre_of(cell));
    }
}

/// Starts the floor of the level's shift at `index` on its way. False if it is there already.
pub fn start_moving(scene: &mut Scene, index: usize) -> bool {
    let (shifts, Shift { cell, floor, ground, signal }) = (&scene.level.shifts, scene.level.shifts[index]);
    let terrain = &mut scene.level.terrain[cell];
    let is_there = (terrain.floor, terrain.ground) == (floor, ground);
    // A script can call a floor back before it has left.
    if !is_there || signal == SCRIPTED {
        scene.signals.moving.retain(|&other| shifts[other as usize].cell != cell);
    }
    if is_there {
        return false;
    }
    if terrain.ground == Ground::Void {
        terrain.floor = floor + VOID_DEPTH;
    }
    // What is to be stood on shows at once. Water, lava and the void wait until the floor has sunk.
    if !ground.is_deadly() && ground != Ground::Water {
        terrain.ground = ground;
    }
    scene.signals.moving.push(index as u32);
    true
}

pub(super) fn move_floors(scene: &mut Scene) {
    let Scene { level, signals, .. } = scene;
    if signals.moving.is_empty() {
        return;
    }
    signals.moving.retain(|&index| {
        let Shift { cell, floor, ground, .. } = level.shifts[index as usize];
        let terrain = &mut level.terrain[cell];
        let goal = if ground == Ground::Void { floor + VOID_DEPTH } else { floor };
        terrain.floor.0 += goal.0.saturating_sub(terrain.floor.0).clamp(-FLOOR_SPEED, FLOOR_SPEED);
        let is_there = terrain.floor == goal;
        if is_there {
            *terrain = Terrain { ground, floor, ..*terrain };
        }
        !is_there
    });
    if signals.moving.is_empty() {
        scene.revise();
    }
}
