//! The ways of fighting that a rule set chooses between.

use super::context::TickContext;
use super::interact::Object;
use super::state::FightState;
use crate::game::scene::Scene;
use crate::input::Command;

/// How the player's keys act, and how bolts fly.
#[derive(Clone, Copy, Debug)]
pub struct Mechanics {
    /// The player's part of a tick, after the dash and before the enemies.
    pub player_turn: fn(&mut TickContext, Command),
    /// What the interact key would act on.
    pub object: fn(&Scene, &FightState) -> Option<Object>,
    /// The enemy at an index throws a bolt, some radians off its aim.
    pub hurl: fn(&mut Scene, usize, f32),
}

impl Mechanics {
    pub const NONE: Self = Self { player_turn: |_, _| {}, object: |_, _| None, hurl: |_, _, _| {} };
}

/// What all enemies do, whatever their kind.
#[expect(clippy::struct_excessive_bools, reason = "each turns on a separate mechanic")]
#[derive(Clone, Copy, Debug)]
pub struct Tactics {
    /// Cells at which one that is awake sees the player. One that shoots sees at least as far as it shoots.
    pub sight: f32,
    /// Cells within which one that is awake joins a neighbour's chase.
    pub call_range: f32,
    pub wariness: Option<Wariness>,
    /// Whether only a few attack at once, while the rest wait at arm's length.
    pub take_turns: bool,
    /// Whether one that shoots keeps to its ledge, and one that cannot come holds up no wave.
    pub keep_aloof: bool,
    /// Whether one with no way to the player gets out of their sight.
    pub seek_cover: bool,
    /// Whether an idle one walks to and fro, so that a group keeps its shape, and not at random.
    pub patrol: bool,
    /// Whether one that blinks can come from any distance, and not only from a few cells.
    pub blink_from_afar: bool,
    /// Whether one that is summoned knows of the player at once.
    pub arrive_hunting: bool,
    /// Whether those who are near the player step aside for each other, and so form a ring.
    pub surround: bool,
}

/// How one with no way to the player keeps hunting.
#[derive(Clone, Copy, Debug)]
pub struct Wariness {
    /// Cells within which it watches them.
    pub range: f32,
    /// Ticks for which an alarm lasts.
    pub ticks: u32,
}

impl Tactics {
    /// Each enemy comes straight at a player that it sees, heedless of the others.
    pub const BASIC: Self = Self {
        sight: 10.0,
        call_range: 0.0,
        wariness: None,
        take_turns: false,
        keep_aloof: false,
        seek_cover: false,
        patrol: false,
        blink_from_afar: false,
        arrive_hunting: false,
        surround: false,
    };
}
