//! What a save of version 3 holds: the whole scene, level and all, so that it needs no generator to open.

use super::envelope::SaveError;
use crate::archive::Saved;
use crate::game::abyss::{Abyss, AbyssRun, RULES};
use crate::game::fight::FightState;
use crate::game::mode::ModeRules;
use crate::game::scene::Scene;
use crate::game::sight::Chart;
use crate::world::level::Level;
use crate::world::seed::Seed;

#[derive(Saved)]
#[rustfmt::skip]
pub struct WholeRun {
    #[n(0)] seed: String,
    #[n(1)] scene: Scene,
    #[n(2)] fight: FightState,
    /// Each mode that is saved so has a field of its own.
    #[n(3)] abyss: Option<AbyssRun>,
}

impl WholeRun {
    pub fn take(seed: &Seed, scene: &Scene, abyss: &Abyss) -> Self {
        let (fight, abyss) = (abyss.fight.state.clone(), Some(abyss.run.clone()));
        Self { seed: seed.as_str().into(), scene: scene.clone(), fight, abyss }
    }

    /// To be read into. Its lists have a new scene's room, and keep it.
    pub fn empty() -> Self {
        let scene = Scene::new(Level::blank(), Chart::Whole, None);
        Self { seed: String::new(), scene, fight: FightState::blank(), abyss: None }
    }

    pub fn restore(self) -> Result<(Seed, Scene, ModeRules), SaveError> {
        let Self { seed, mut scene, mut fight, abyss } = self;
        // A mode that this release does not know has a field that was passed over.
        let (seed, run) = (Seed::new(&seed), abyss.ok_or(SaveError::Newer)?);
        fight.tally.ranked &= run.rules == RULES;
        scene.make_room();
        let rules = Abyss::resume(&seed, run, fight, &scene);
        Ok((seed, scene, ModeRules::Abyss(rules)))
    }
}
