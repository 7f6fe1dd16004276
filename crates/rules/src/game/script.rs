//! Plays a typed level's script: its signals, the things that come and go, speech, crates and teleporters.

mod casting;
mod crates;
mod presence;
pub mod score;
mod senses;
mod speech;
mod visits;
pub mod waves;

use minicbor::{Decode, Encode};

use super::event::EventKind;
use super::scene::Scene;
use super::signal;
use super::time::seconds;
use crate::codec::plain;
use crate::input::Command;
use crate::world::device::{LAST_OWN_SIGNAL, LOSE, Signal, SignalSet, WIN, set_of, signals_in};
use crate::world::grid::{Cell, cell_at};
use crate::world::script::{Logic, PartId, Script};
pub use casting::bestiary;
pub use crates::crate_ahead;
pub use senses::{at_hand, is_before, subjects};
pub use speech::{Speech, speak_on, talk};
pub use visits::{go_to, leave_all, use_place};

/// Time to see what ended the level.
const ENDING_DELAY: u32 = seconds(1.0);

#[derive(Clone, Debug, Default, Encode, Decode)]
#[rustfmt::skip]
pub struct ScriptState {
    #[n(0)] pub logic: Logic,
    #[n(1)] pub parts: Vec<Presence>,
    /// For each role, the passage that it last spoke unasked.
    #[n(2)] spoken: Vec<Option<usize>>,
    /// For each id, whether the player is at it.
    #[n(3)] visited: Vec<bool>,
    #[n(4)] pub speech: Option<Speech>,
    /// What is to be spoken after it.
    #[n(5)] queue: Vec<Speech>,
    /// Ticks for which the player has walked into a crate.
    #[n(6)] pushing: u8,
    /// Ticks since the level was won or lost, with nothing left to hear.
    #[n(7)] ending: u8,
    #[n(8)] pub waves: waves::WaveState,
    #[n(9)] pub score: score::ScoreState,
}

/// How a part stands in the scene, which may lag behind the logic: nothing solid appears on the player.
#[derive(Clone, Copy, Debug, Default, Encode, Decode)]
#[rustfmt::skip]
pub struct Presence {
    #[n(0)] pub is_shown: bool,
    /// Whether its ground has been set moving to its other state.
    #[n(1)] is_shifted: bool,
    /// Whether the player is in its cell.
    #[n(2)] is_occupied: bool,
    /// The tick on which it was last pushed or used.
    #[n(3)] pub touched_at: Option<u32>,
    /// Where a crate was pushed from.
    #[n(4)] #[cbor(with = "plain")] pub from: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

impl ScriptState {
    fn new(script: &Script) -> Self {
        Self {
            logic: Logic::new(script),
            parts: vec![Presence::default(); script.parts.len()],
            spoken: vec![None; script.roles.len()],
            visited: vec![false; script.ids.len()],
            ..Self::default()
        }
    }

    /// Whether it is a state of that script, on that tick.
    pub fn fits(&self, script: &Script, now: u32) -> bool {
        self.logic.fits(script)
            && [self.parts.len(), self.spoken.len(), self.visited.len()]
                == [script.parts.len(), script.roles.len(), script.ids.len()]
            && self.parts.iter().all(|part| part.touched_at <= Some(now))
            && self.score.chained_at <= Some(now)
            && self.speech.iter().chain(&self.queue).all(|speech| speech.fits(script, now))
    }

    pub fn part(&self, part: PartId) -> Presence {
        self.parts[usize::from(part)]
    }

    fn part_mut(&mut self, part: PartId) -> &mut Presence {
        &mut self.parts[usize::from(part)]
    }

    pub(super) fn make_room(&mut self) {
        self.queue.reserve(if self.parts.is_empty() { 0 } else { speech::LONGEST_QUEUE });
    }
}

/// Sets up the level that the player has just come to.
pub fn begin(scene: &mut Scene) {
    let script = &scene.level.script.clone();
    (scene.bestiary, scene.script) = (bestiary(scene.combat, script), ScriptState::new(script));
    if script.shows_map {
        scene.chart.reveal(&scene.level.tiles);
        scene.minimap_open = true;
    }
    let came = scene.script.logic.settle(script, scene.level.start, 0).unwrap_or(0);
    signals_in(came).for_each(|signal| signal::give(scene, signal));
    presence::lay_out(scene, script);
    scene.make_room();
}

/// It follows the fight and the task. `given` are the signals that had been given as the tick began.
pub fn tick(scene: &mut Scene, command: Command, given: SignalSet) {
    let (script, mut came) = (&scene.level.script.clone(), scene.signals.given & !given);
    if script.is_live() {
        scene.script.logic.give(came);
        presence::note_losses(scene, script);
        crates::tick(scene, script, command);
        visits::tick(scene, script);
        speech::tick(scene, script);
        came = scene.script.logic.step(script, cell_at(scene.player.position()), 1);
        signals_in(came).for_each(|signal| signal::give(scene, signal));
        presence::update(scene, script);
    }
    for signal in signals_in(came).filter(|&signal| signal <= LAST_OWN_SIGNAL) {
        scene.tell(EventKind::Signalled { signal });
    }
    let state = &mut scene.script;
    let is_ending = scene.signals.given & (set_of(WIN) | set_of(LOSE)) != 0 && state.speech.is_none();
    state.ending = if is_ending { state.ending.saturating_add(1) } else { 0 };
}

/// Once a signal has won or lost the level, and all has been heard. Of the two, a loss counts.
pub fn outcome(scene: &Scene) -> Option<Outcome> {
    let outcome = if scene.signals.has(LOSE) { Outcome::Lost } else { Outcome::Won };
    (u32::from(scene.script.ending) >= ENDING_DELAY).then_some(outcome)
}

/// For the page, which may give or end any of a level's own signals.
pub fn set_signal(scene: &mut Scene, signal: Signal, holds: bool) {
    let script = &scene.level.script.clone();
    match (script.is_live(), holds) {
        (true, true) => scene.script.logic.give(set_of(signal)),
        (true, false) => scene.script.logic.end(script, set_of(signal)),
        (false, true) => signal::give(scene, signal),
        (false, false) => {}
    }
}

/// A device has been worked, an item taken, or a plate or a place walked onto.
pub fn activate(scene: &mut Scene, part: PartId) {
    let script = &scene.level.script.clone();
    scene.script.part_mut(part).touched_at = Some(scene.tick);
    if let Some(passage) = scene.script.logic.activate_and_hear(script, part) {
        speech::remark(scene, script, part, passage);
    }
}

/// Tells the page that the player has used a part, if that has an id.
pub fn report_use(scene: &mut Scene, part: PartId) {
    if let Some(id) = scene.level.script.role_of(part).id {
        scene.tell_of_id(EventKind::Touched, id);
    }
}

#[cfg(test)]
mod tests;
