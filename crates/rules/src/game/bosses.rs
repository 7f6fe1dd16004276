//! The bosses, as a table. Each is also a row of the bestiary, and holds its level's exit shut.

use super::bestiary::CreatureKind::{self, Bloat, Cultist, King, Rat, Skull};
use Attack::{Charge, Ring, Slam, Volley};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    /// A shock wave all round it: get away.
    Slam,
    /// Three bolts abreast: step between them.
    Volley,
    /// Bolts in every direction: dash through, or find a gap or a pillar.
    Ring,
    /// A rush in a straight line: step aside.
    Charge,
}

/// An equal share of a boss's health.
pub struct Stage {
    /// They are made in turn.
    pub attacks: &'static [Attack],
    /// Who appears as it begins.
    pub court: &'static [CreatureKind],
}

pub struct Boss {
    pub kind: CreatureKind,
    pub title: &'static str,
    pub stages: &'static [Stage],
}

const BOSSES: &[Boss] = &[Boss {
    kind: King,
    title: "The Hollow King",
    stages: &[
        Stage { attacks: &[Slam, Volley], court: &[] },
        Stage { attacks: &[Ring, Volley, Slam], court: &[Skull, Skull, Cultist, Cultist] },
        Stage { attacks: &[Charge, Charge, Slam, Ring], court: &[Rat, Rat, Rat, Bloat, Bloat] },
    ],
}];

impl Boss {
    pub fn of(kind: CreatureKind) -> Option<&'static Self> {
        BOSSES.iter().find(|boss| boss.kind == kind)
    }

    /// The most creatures that it ever adds to a level.
    pub fn court_size(&self) -> usize {
        self.stages.iter().map(|stage| stage.court.len()).sum()
    }
}
