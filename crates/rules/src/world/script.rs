//! What a typed level has beyond tiles and spawns: things with names, speech and conditions, and its own colours.
//!
//! A [`Role`] is what one letter says, and a [`Part`] is one cell that has the letter. A script never changes.
//! [`Logic`] is the state of its signals, which the game and the checker both advance.

mod decor;
mod logic;
mod role;
mod trigger;
mod waves;

use std::rc::Rc;

use super::device::{DeviceKind, NO_SIGNAL, Signal, SignalSet, TASK_DONE, WIN, set_of};
use super::grid::Cell;
use super::level::Spawn;
pub use decor::{Decor, Finish, FinishId, MATERIALS, Pattern};
pub use logic::{Logic, PartState};
pub use role::{Body, Figure, Look, Passage, Role, Traits};
pub use trigger::{Joiner, Term, Trigger, TriggerKind, When};
pub use waves::{Entrant, Scoring, Wave, Waves};

/// An author's words. A clone allocates nothing.
pub type Text = Rc<str>;
/// Indices into a script's lists.
pub type PartId = u16;
pub type RoleId = u16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub roles: Vec<Role>,
    pub parts: Vec<Part>,
    /// Those of all its conditions, each at its own slot.
    pub triggers: Vec<Trigger>,
    pub relays: Vec<Relay>,
    /// What the page knows places and things by.
    pub ids: Vec<Text>,
    pub goal: Vec<Passage>,
    pub ending: Vec<Passage>,
    pub defeat: Vec<Passage>,
    pub decor: Decor,
    pub waves: Waves,
    /// Whether an arrow leads to the task, if the author has said.
    pub has_arrow: Option<bool>,
    /// Whether the whole map is known, and showing, from the start.
    pub shows_map: bool,
    /// Whether the player can have no weapon here.
    pub is_unarmed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub role: RoleId,
    /// Where it begins.
    pub cell: Cell,
    /// The index of the level's shift that its condition starts. The next one undoes that.
    pub shift: Option<usize>,
    /// Its cell's, apart from any mark.
    pub finish: Option<FinishId>,
    /// A teleporter's.
    pub destination: Option<Cell>,
}

/// A signal that holds while a condition does.
#[derive(Clone, Debug, PartialEq)]
pub struct Relay {
    pub signal: Signal,
    pub when: When,
    /// Of the text.
    pub line: usize,
}

impl Script {
    /// Whether it has any state.
    pub fn is_live(&self) -> bool {
        !(self.parts.is_empty() && self.triggers.is_empty() && self.waves == Waves::default())
    }

    pub fn role(&self, role: RoleId) -> &Role {
        &self.roles[usize::from(role)]
    }

    pub fn part(&self, part: PartId) -> &Part {
        &self.parts[usize::from(part)]
    }

    pub fn role_of(&self, part: PartId) -> &Role {
        self.role(self.part(part).role)
    }

    /// Each part, with its role.
    pub fn cast(&self) -> impl Iterator<Item = (PartId, &Role)> {
        (0..).zip(self.parts.iter().map(|part| self.role(part.role)))
    }

    /// Its enemies, items and traps. Of their conditions, a spawn keeps only the wait for the task.
    pub fn spawns(&self) -> impl Iterator<Item = Spawn> {
        self.cast().filter_map(|(part, role)| {
            let (Body::Enemy(name) | Body::Item(name) | Body::Trap(name)) = role.body else { return None };
            let signal = if role.waits_for_task() { TASK_DONE } else { NO_SIGNAL };
            let Traits { asleep, elite, .. } = role.traits;
            Some(Spawn { name, cell: self.part(part).cell, asleep, elite, signal })
        })
    }

    /// All that its things and relays can give.
    pub fn given(&self) -> SignalSet {
        let relayed = self.relays.iter().map(|relay| set_of(relay.signal));
        let of_waves = self.waves.list.iter().map(|wave| wave.gives);
        self.roles.iter().map(Role::may_give).chain(relayed).chain(of_waves).fold(0, |all, set| all | set)
    }

    /// Whether a signal can win the level, or bring its exit.
    pub fn has_own_end(&self) -> bool {
        self.given() & set_of(WIN) != 0 || self.roles.iter().any(|role| role.body == Body::Exit)
    }

    pub fn awaited(&self) -> SignalSet {
        self.triggers.iter().fold(0, |all, trigger| all | trigger.signals())
    }

    /// About how many things one step of its logic looks at.
    pub fn step_cost(&self) -> usize {
        let plates = self.cast().filter(|(_, role)| role.body == Body::Plate).count();
        self.parts.len() * (2 + plates / 2) + self.triggers.len() + self.relays.len()
    }

    /// The signals of levers and switches, which can spring back.
    fn of_levers(&self) -> SignalSet {
        let is_lever =
            |role: &&Role| matches!(role.body, Body::Device(DeviceKind::Lever | DeviceKind::Switch));
        self.roles.iter().filter(is_lever).fold(0, |all, role| all | role.gives)
    }

    /// Gives each trigger of `when` a slot, which equal ones share.
    pub fn register(&mut self, when: &mut When) {
        for trigger in &mut when.0 {
            let known = self.triggers.iter().position(|other| other.is_same(trigger));
            trigger.slot = known.unwrap_or(self.triggers.len());
            self.triggers.extend(known.is_none().then(|| trigger.clone()));
        }
    }
}
