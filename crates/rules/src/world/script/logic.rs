//! The state of a script's signals, triggers and parts.
//!
//! One step reads each relay as the last step left it. So a loop of signals takes turns with the game, and cannot hang it.

use minicbor::{Decode, Encode};

use super::trigger::TriggerState;
use super::{Body, PartId, Passage, Script, When};
use crate::codec::plain;
use crate::world::device::{DeviceKind, SignalSet, set_of};
use crate::world::footing::{self, STEP};
use crate::world::grid::Cell;
use crate::world::level::Level;
use crate::world::terrain::Height;
use crate::world::theme::Rgb;

/// Steps. Relays that still change after this many are taken to be a loop.
const LONGEST_SETTLING: usize = 120;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Encode, Decode)]
#[rustfmt::skip]
pub struct Logic {
    /// Those that were given, and have not been ended.
    #[n(0)] #[cbor(with = "plain")] latched: SignalSet,
    /// Those that were given since the last step, whether or not they held already.
    #[n(1)] #[cbor(with = "plain")] given: SignalSet,
    /// With those of plates and relays, as of the last step.
    #[n(2)] #[cbor(with = "plain")] pub holding: SignalSet,
    #[n(3)] triggers: Vec<TriggerState>,
    #[n(4)] pub parts: Vec<PartState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode)]
#[rustfmt::skip]
pub struct PartState {
    #[n(0)] #[cbor(with = "plain")] pub cell: Cell,
    /// It has been used, is switched on, is pressed, or is unlocked.
    #[n(1)] pub is_done: bool,
    /// It has been taken, slain or destroyed.
    #[n(2)] pub is_gone: bool,
    /// Whether it has ever been there.
    #[n(3)] pub has_come: bool,
    /// The top of a crate that has filled lava or the void.
    #[n(4)] pub sunk_at: Option<Height>,
}

impl Logic {
    pub fn new(script: &Script) -> Self {
        let state = |cell| PartState { cell, is_done: false, is_gone: false, has_come: false, sunk_at: None };
        Self {
            triggers: vec![TriggerState::default(); script.triggers.len()],
            parts: script.parts.iter().map(|part| state(part.cell)).collect(),
            ..Self::default()
        }
    }

    /// Whether it is a state of that script.
    pub fn fits(&self, script: &Script) -> bool {
        (self.triggers.len(), self.parts.len()) == (script.triggers.len(), script.parts.len())
    }

    pub fn part(&self, part: PartId) -> PartState {
        self.parts[usize::from(part)]
    }

    pub fn part_mut(&mut self, part: PartId) -> &mut PartState {
        &mut self.parts[usize::from(part)]
    }

    pub fn meets(&self, when: &When) -> bool {
        when.0.iter().all(|trigger| self.triggers[trigger.slot].is_met != trigger.is_inverted)
    }

    /// The index of the last passage whose condition holds.
    pub fn choose(&self, passages: &[Passage]) -> Option<usize> {
        passages.iter().rposition(|passage| self.meets(&passage.when))
    }

    pub fn is_present(&self, script: &Script, part: PartId) -> bool {
        let role = script.role_of(part);
        !self.part(part).is_gone && (!role.comes_and_goes() || self.meets(&role.when))
    }

    /// Whether a door should be open, or a ground changed.
    pub fn is_worked(&self, script: &Script, part: PartId) -> bool {
        let role = script.role_of(part);
        let is_unlocked = matches!(role.body, Body::Door(_)) && self.part(part).is_done;
        is_unlocked || (!role.when.is_empty() && self.meets(&role.when))
    }

    /// Those of the coloured keys that have been taken.
    pub fn keys(&self, script: &Script) -> impl Iterator<Item = Rgb> {
        let taken = script.cast().filter(|&(part, role)| role.is_coloured_key() && self.part(part).is_gone);
        taken.filter_map(|(_, role)| role.look.colour)
    }

    /// The ticks until the first timer runs out.
    pub fn countdown(&self, script: &Script) -> Option<u16> {
        script
            .triggers
            .iter()
            .zip(&self.triggers)
            .filter_map(|(trigger, &state)| trigger.countdown(state))
            .min()
    }

    pub fn give(&mut self, signals: SignalSet) {
        self.latched |= signals;
        self.given |= signals;
    }

    /// The levers and switches that gave them can be used again.
    pub fn end(&mut self, script: &Script, signals: SignalSet) {
        if signals == 0 {
            return;
        }
        self.latched &= !signals;
        for (part, role) in script.cast() {
            if role.gives & signals != 0
                && matches!(role.body, Body::Device(DeviceKind::Lever | DeviceKind::Switch))
            {
                self.part_mut(part).is_done = false;
            }
        }
    }

    /// The part has been used, taken, slain or entered.
    pub fn activate(&mut self, script: &Script, part: PartId) {
        let role = script.role_of(part);
        let is_switch = role.body == Body::Device(DeviceKind::Switch);
        // A lever that gives nothing would never spring back.
        let stays = role.body != Body::Device(DeviceKind::Lever) || role.gives != 0;
        let state = self.part_mut(part);
        state.is_done = stays && !(is_switch && state.is_done);
        let is_complete = !role.needs_all || self.are_all_done(script, part);
        let turned_off = match (is_switch, role.needs_all) {
            (true, false) => role.gives & self.latched,
            (true, true) if !is_complete => role.gives,
            _ => 0,
        };
        self.latched &= !turned_off;
        if is_complete {
            self.end(script, role.ends);
            self.give(role.gives & !turned_off);
        }
    }

    /// As [`Self::activate`], for a part that is no more.
    pub fn remove(&mut self, script: &Script, part: PartId) {
        self.part_mut(part).is_gone = true;
        self.activate(script, part);
    }

    /// As [`Self::activate`], with all that it has to say heard at once. Returns the index of that passage.
    pub fn activate_and_hear(&mut self, script: &Script, part: PartId) -> Option<usize> {
        self.activate(script, part);
        self.hear(script, part)
    }

    pub fn hear(&mut self, script: &Script, part: PartId) -> Option<usize> {
        let speech = &script.role_of(part).speech;
        self.choose(speech).inspect(|&index| self.conclude(script, &speech[index]))
    }

    /// The last page of `passage` has been shown.
    pub fn conclude(&mut self, script: &Script, passage: &Passage) {
        self.end(script, passage.ends);
        self.give(passage.gives);
    }

    fn are_all_done(&self, script: &Script, like: PartId) -> bool {
        let role = script.part(like).role;
        script.parts.iter().zip(&self.parts).all(|(part, state)| part.role != role || state.is_done)
    }

    /// Whether the crate in `from` can go one step to `to`. Creatures and the player are for the caller to think of.
    pub fn has_room_for_crate(level: &Level, from: Cell, to: Cell) -> bool {
        let feet = level.terrain[from].floor;
        !level.tiles.is_solid(to)
            && level.exit != Some(to)
            && footing::has_room(level, feet, to)
            && (level.terrain[to].ground.is_deadly() || level.terrain[to].floor < feet + STEP)
    }

    /// Moves a crate one step. In lava or the void it sinks, and becomes floor.
    pub fn push(&mut self, level: &Level, script: &Script, part: PartId, to: Cell) {
        let from = std::mem::replace(&mut self.part_mut(part).cell, to);
        if level.terrain[to].ground.is_deadly() {
            self.part_mut(part).sunk_at = Some(level.terrain[from].floor);
            self.remove(script, part);
        }
    }

    /// Passes `ticks`, after which the player is in `player`. Returns the signals that came.
    pub fn step(&mut self, script: &Script, player: Cell, ticks: u16) -> SignalSet {
        let pressed = self.press_plates(script, player);
        let relays = script.relays.iter().filter(|relay| self.meets(&relay.when));
        let holding = relays.fold(self.latched | pressed, |all, relay| all | set_of(relay.signal));
        let came = holding & !self.holding | std::mem::take(&mut self.given);
        self.holding = holding;
        let states = script.triggers.iter().zip(&mut self.triggers);
        let spent =
            states.fold(0, |all, (trigger, state)| all | trigger.advance(state, holding | came, came, ticks));
        if spent != 0 {
            self.end(script, spent & script.of_levers());
        }
        for (part, _) in script.cast() {
            self.part_mut(part).has_come |= self.is_present(script, part);
        }
        came
    }

    /// Steps, in no more than `ticks`, until nothing changes. Returns the signals that came, or nothing if it is a loop.
    pub fn settle(&mut self, script: &Script, player: Cell, mut ticks: u16) -> Option<SignalSet> {
        let mut came = 0;
        for _ in 0..LONGEST_SETTLING {
            let before = (self.latched, self.holding);
            came |= self.step(script, player, std::mem::take(&mut ticks));
            let changed = self.triggers.iter_mut().map(|state| std::mem::take(&mut state.steady));
            if changed.max().unwrap_or(0) == 0 && before == (self.latched, self.holding) {
                return Some(came);
            }
        }
        None
    }

    /// Returns the signals that plates hold. Only the player and crates are heavy enough.
    fn press_plates(&mut self, script: &Script, player: Cell) -> SignalSet {
        let plates = || script.cast().filter(|(_, role)| role.body == Body::Plate);
        for (plate, _) in plates() {
            let cell = self.part(plate).cell;
            let is_on_it = |(state, part): (&PartState, PartId)| {
                state.cell == cell
                    && matches!(script.role_of(part).body, Body::Crate(_))
                    && self.is_present(script, part)
            };
            let is_pressed = player == cell || self.parts.iter().zip(0..).any(is_on_it);
            self.part_mut(plate).is_done = is_pressed && self.is_present(script, plate);
        }
        let mut held = 0;
        for (plate, role) in plates() {
            if self.part(plate).is_done && (!role.needs_all || self.are_all_done(script, plate)) {
                held |= role.gives;
                self.end(script, role.ends);
            }
        }
        held
    }
}
