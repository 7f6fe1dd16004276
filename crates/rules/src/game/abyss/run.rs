//! What Abyss carries from tick to tick, beyond the scene and the fight.

use enumset::EnumSet;

use super::RULES;
use super::task::Task;
use super::tutor::AbyssLesson;
use crate::archive::Saved;
use crate::game::descent::Difficulty;
use crate::game::fight::Severity;
use crate::game::rules::Phase;
use crate::game::weapons::WeaponKind;

/// What a run is played on. Neither changes the shape of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Saved)]
#[rustfmt::skip]
pub struct AbyssTerms {
    #[n(0)] pub difficulty: Difficulty,
    /// The one that the player starts with.
    #[n(1)] pub weapon: WeaponKind,
}

impl AbyssTerms {
    pub fn severity(self) -> Severity {
        match self.difficulty {
            Difficulty::Easy => Severity::of_abyss(135, 9),
            Difficulty::Normal => Severity::of_abyss(100, 3),
            Difficulty::Hard => Severity::of_abyss(85, 2),
        }
    }
}

#[derive(Clone, Debug, Saved)]
#[rustfmt::skip]
pub struct AbyssRun {
    /// The rules number that it began under.
    #[n(0)] pub rules: u32,
    #[n(1)] pub terms: AbyssTerms,
    #[n(2)] pub phase: Phase,
    #[n(3)] pub in_camp: bool,
    #[n(4)] pub task: Task,
    /// Whether the interact key was down on the last tick, and whether that press used a device.
    #[n(5)] pub was_pressing: bool,
    #[n(6)] pub press_is_spent: bool,
    /// The lessons that the player has shown they know.
    #[n(7)] pub learnt: EnumSet<AbyssLesson>,
}

impl AbyssRun {
    pub fn new(terms: AbyssTerms) -> Self {
        Self {
            rules: RULES,
            terms,
            phase: Phase::Playing,
            in_camp: false,
            task: Task::default(),
            was_pressing: false,
            press_is_spent: false,
            learnt: EnumSet::new(),
        }
    }
}
