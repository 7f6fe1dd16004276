//! The waves of enemies that a level sends, and what its deeds score.

use super::RoleId;
use crate::world::device::SignalSet;
use crate::world::level::SpawnName;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Waves {
    pub list: Vec<Wave>,
    /// So many of the last go round for ever.
    pub repeated: usize,
    pub scoring: Option<Scoring>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wave {
    /// At least one.
    pub entrants: Vec<Entrant>,
    /// How many are drawn from them by chance. Otherwise each comes once.
    pub drawn: Option<u32>,
    /// Given once it is beaten.
    pub gives: SignalSet,
    /// The health that beating it restores.
    pub heals: u32,
    /// Of the text.
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub name: SpawnName,
    pub role: Option<RoleId>,
    pub is_elite: bool,
}

/// Points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoring {
    pub kill: u32,
    pub parry: u32,
    pub throw: u32,
    pub wave: u32,
    /// The ticks within which the next deed keeps a chain going. With none there are no chains.
    pub chain: u32,
}

impl Waves {
    /// The wave with this index, and how many times it has come before.
    pub fn get(&self, index: u32) -> Option<(&Wave, u32)> {
        let first_repeated = self.list.len().saturating_sub(self.repeated);
        let Some(beyond) = (index as usize).checked_sub(first_repeated) else {
            return Some((&self.list[index as usize], 0));
        };
        let cycle = &self.list[first_repeated..];
        Some((&cycle[beyond.checked_rem(cycle.len())?], (beyond / cycle.len()) as u32))
    }
}
