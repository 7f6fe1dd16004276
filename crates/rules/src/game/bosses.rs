//! The bosses, as a table. Each is also a row of the bestiary, and holds its level's exit shut.

use super::bestiary::CreatureKind::{
    self, Abbess, Bishop, Bloat, Cultist, Hound, King, Knight, Rat, Skull, Warden, Wraith,
};
use super::creature::Creature;
use Attack::{Charge, Fan, Fissures, Hammer, Rain, Ring, Rush, Slam, Toll, Volley};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    /// A shock wave all round it: get away.
    Slam,
    /// Three bolts abreast: step between them.
    Volley,
    /// Bolts in every direction: dash through, or find a gap or a pillar.
    Ring,
    /// A run in a straight line: step aside.
    Charge,
    /// A wide swing: step back, or guard.
    Hammer,
    /// A crack along the ground, and this many more to each side of it: step off them, or up.
    Fissures(i8),
    /// A long run down a marked line: stand before a pillar, then step aside.
    Rush,
    /// One mark after another under the player: keep moving.
    Rain,
    /// Bolts one after another, from side to side: step to where they have been.
    Fan,
    /// It strikes whoever it can see: hide.
    Toll,
}

/// An equal share of a boss's health.
pub struct Stage {
    /// What it says as the stage begins. Nothing hurts it meanwhile.
    pub line: &'static str,
    /// They are made in turn.
    pub attacks: &'static [Attack],
    /// Who appears as it begins.
    pub court: &'static [CreatureKind],
}

pub struct Boss {
    pub kind: CreatureKind,
    pub title: &'static str,
    /// Whether it steps away through the void before an attack from afar.
    pub blinks: bool,
    pub stages: &'static [Stage],
    pub last_words: &'static str,
}

const fn stage(line: &'static str, attacks: &'static [Attack], court: &'static [CreatureKind]) -> Stage {
    Stage { line, attacks, court }
}

const BOSSES: &[Boss] = &[
    Boss {
        kind: Warden,
        title: "The Warden",
        blinks: false,
        stages: &[
            stage("The garden is shut.", &[Fissures(0), Hammer, Rush, Hammer], &[]),
            stage("You tread on her flowers.", &[Fissures(1), Rush, Hammer, Rain], &[Hound, Hound]),
            stage("Then let it all come down.", &[Fissures(2), Rush, Rush, Rain, Slam], &[]),
        ],
        last_words: "Who will keep it now?",
    },
    Boss {
        kind: Abbess,
        title: "The Abbess",
        blinks: true,
        stages: &[
            stage("Kneel. The service has begun.", &[Volley, Rain, Toll], &[]),
            stage("Rise, my drowned, and sing.", &[Fan, Rain, Volley, Toll], &[Bishop]),
            stage("No more water. Only fire.", &[Ring, Rain, Fan, Toll], &[Skull, Skull]),
        ],
        last_words: "So quiet.",
    },
    Boss {
        kind: King,
        title: "The Hollow King",
        blinks: true,
        stages: &[
            stage(
                "All this way down, and for what? There is nothing left in me.",
                &[Volley, Slam, Rush, Hammer],
                &[],
            ),
            stage(
                "I gave the void a kingdom. It can have this floor.",
                &[Ring, Hammer, Rain, Rush, Slam],
                &[Knight, Cultist],
            ),
            stage("Fall with me.", &[Rush, Rush, Slam, Fan, Fissures(1), Hammer], &[Wraith, Knight]),
        ],
        last_words: "Oh. It was only the dark.",
    },
];

/// It is released, and never changes.
const KING_OF_DESCENT: Boss = Boss {
    stages: &[
        stage("", &[Slam, Volley], &[]),
        stage("", &[Ring, Volley, Slam], &[Skull, Skull, Cultist, Cultist]),
        stage("", &[Charge, Charge, Slam, Ring], &[Rat, Rat, Rat, Bloat, Bloat]),
    ],
    ..BOSSES[2]
};

/// No boss adds more creatures than this to a level.
pub const LARGEST_COURT: usize = 9;

impl Boss {
    pub fn of(kind: CreatureKind) -> Option<&'static Self> {
        BOSSES.iter().find(|boss| boss.kind == kind)
    }

    /// The row that `boss` fights by.
    pub fn row(boss: &Creature) -> &'static Self {
        Self::of(boss.kind).filter(|_| boss.is_abyssal || boss.kind != King).unwrap_or(&KING_OF_DESCENT)
    }

    /// `mind.stage` counts the stages begun, so it is 0 until it first wakes.
    pub fn stage(boss: &Creature) -> &'static Stage {
        let stages = Self::row(boss).stages;
        &stages[usize::from(boss.mind.stage).clamp(1, stages.len()) - 1]
    }

    /// The attack that it is making, or with `ahead` at 1, the one it will make next.
    pub fn attack(boss: &Creature, ahead: usize) -> Attack {
        let attacks = Self::stage(boss).attacks;
        attacks[(usize::from(boss.mind.attacks) + attacks.len() + ahead - 1) % attacks.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_room_for_every_court() {
        for boss in BOSSES.iter().chain([&KING_OF_DESCENT]) {
            assert!(boss.stages.iter().map(|stage| stage.court.len()).sum::<usize>() <= LARGEST_COURT);
        }
    }
}
