//! What a boss's row of the bestiary adds to it. A boss holds its level's exit shut.

use super::bestiary::CreatureKind;
use super::creature::Mind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Three lines across the floor, through the player and to either side: stand between them.
    Lines,
    /// Two lines that cross where the player stands: step straight forward, back or aside.
    Cross,
}

/// An equal share of a boss's health.
#[derive(Debug)]
pub struct BossStage {
    /// What it says as the stage begins. Nothing hurts it meanwhile.
    pub line: &'static str,
    /// They are made in turn.
    pub attacks: &'static [Attack],
    /// Who appears as it begins.
    pub court: &'static [CreatureKind],
}

impl BossStage {
    pub const fn new(line: &'static str, attacks: &'static [Attack], court: &'static [CreatureKind]) -> Self {
        Self { line, attacks, court }
    }
}

#[derive(Debug)]
pub struct Boss {
    pub stages: &'static [BossStage],
    /// Whether it steps away through the void before an attack from afar.
    pub blinks: bool,
    /// Ticks for which it stands and speaks as a stage begins. Its arena then changes too.
    pub speech: Option<u32>,
    /// Ticks after which it passes over an attack that it has had no chance to make.
    pub patience: Option<u32>,
    /// Cells. It comes no nearer, so that it can be seen whole.
    pub nearest: Option<f32>,
    /// Whether it marks the ground that its slam will reach.
    pub marks_slam: bool,
    /// Whether its shock waves and its death shake the ground.
    pub shakes_ground: bool,
    /// Ticks for which it speaks, rises and comes apart before it dies.
    pub throes: Option<u32>,
    pub last_words: &'static str,
}

impl Boss {
    /// `mind.stage` counts the stages begun, so it is 0 until it first wakes.
    pub fn stage(&self, mind: &Mind) -> &'static BossStage {
        &self.stages[usize::from(mind.stage).clamp(1, self.stages.len()) - 1]
    }

    /// The attack that it is making, or with `ahead` at 1, the one it will make next.
    pub fn attack(&self, mind: &Mind, ahead: usize) -> Attack {
        let attacks = self.stage(mind).attacks;
        attacks[(usize::from(mind.attacks) + attacks.len() + ahead - 1) % attacks.len()]
    }

    /// All that it summons, in all its stages.
    pub fn court(&self) -> impl Iterator<Item = CreatureKind> {
        self.stages.iter().flat_map(|stage| stage.court).copied()
    }
}
