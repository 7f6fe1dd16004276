//! What happened in a tick. The page turns these into messages.

use serde::Serialize;

use super::creature::CreatureKind;
use super::item::ItemKind;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Descended { depth: u32 },
    Collected { item: ItemKind, amount: u32 },
    Struck { creature: CreatureKind },
    Killed { creature: CreatureKind },
    Hurt { by: CreatureKind },
    Respawned { lost: u32 },
}
