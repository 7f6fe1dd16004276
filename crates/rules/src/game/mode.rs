//! The modes, and what each must say for itself.

use minicbor::{Decode, Encode};
use serde::Serialize;

use super::item::ItemKind;
use super::scene::Scene;
use crate::input::Command;
use crate::world::device::DeviceKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Abyss,
    Descent,
    Hunt,
    Map,
    Custom,
    Arena,
}

pub trait GameMode {
    /// Plays one tick, after the player has moved.
    fn tick(&mut self, scene: &mut Scene, command: Command);

    fn phase(&self) -> Phase {
        Phase::Playing
    }

    /// Whether ticks no longer do anything.
    fn has_ended(&self) -> bool {
        self.phase() == Phase::Over
    }

    fn score(&self, _scene: &Scene) -> u32 {
        0
    }

    fn prompt(&self, _scene: &Scene) -> Option<Prompt> {
        None
    }

    /// Whether the player has something to choose, so that a live game should stop for it.
    fn has_offer(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Encode, Decode)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Phase {
    #[n(0)] Playing,
    /// The run is lost, and ticks do nothing.
    #[n(1)] Over,
    /// The run was won on the latest tick. In Descent the next tick plays on.
    #[n(2)] Won,
}

/// What the interact key would do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "verb", content = "object", rename_all = "kebab-case")]
pub enum Prompt {
    Attack,
    Take(ItemKind),
    /// Open a secret door.
    Push,
    Use(DeviceKind),
    // The rest are of a script's parts.
    Talk,
    Read,
    Touch,
    /// Show the next page of what is being spoken, or end it.
    ReadOn,
    /// No key is needed: a crate is ahead, and moves if it is walked into.
    Shove,
}
