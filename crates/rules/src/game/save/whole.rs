//! What a save of version 3 holds: the whole scene, level and all, so that it needs no generator to open.

use super::envelope::SaveError;
use crate::archive::Saved;
use crate::game::abyss::{Abyss, AbyssRun, RULES};
use crate::game::custom::Dungeon;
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
    #[n(4)] custom: Option<CustomRun>,
}

#[derive(Saved)]
#[rustfmt::skip]
struct CustomRun {
    #[n(0)] run: AbyssRun,
    #[n(1)] text: String,
}

impl WholeRun {
    pub fn take(seed: &Seed, scene: &Scene, abyss: &Abyss) -> Self {
        let (fight, run) = (abyss.fight.state.clone(), abyss.run.clone());
        let (abyss, custom) = match &abyss.dungeon {
            Some(dungeon) => (None, Some(CustomRun { run, text: dungeon.text().into() })),
            None => (Some(run), None),
        };
        Self { seed: seed.as_str().into(), scene: scene.clone(), fight, abyss, custom }
    }

    /// To be read into. Its lists have a new scene's room, and keep it.
    pub fn empty() -> Self {
        let scene = Scene::new(Level::blank(), Chart::Whole, None);
        Self { seed: String::new(), scene, fight: FightState::blank(), abyss: None, custom: None }
    }

    pub fn restore(self) -> Result<(Seed, Scene, ModeRules), SaveError> {
        let Self { seed, mut scene, mut fight, abyss, custom } = self;
        let (run, dungeon) = match custom {
            Some(CustomRun { run, text }) => (run, Some(read_dungeon(&text)?)),
            // A mode that this release does not know has a field that was passed over.
            None => (abyss.ok_or(SaveError::Newer)?, None),
        };
        let seed = Seed::as_written(&seed);
        fight.tally.ranked &= run.rules == RULES;
        scene.make_room();
        let mut rules = Abyss::resume(&seed, run, fight, &scene);
        let mode = if dungeon.is_some() { ModeRules::Custom } else { ModeRules::Abyss };
        rules.dungeon = dungeon;
        Ok((seed, scene, mode(rules)))
    }
}

/// It had no fault when it was saved, and its checksum holds, so one now comes of what a later release added.
fn read_dungeon(text: &str) -> Result<Dungeon, SaveError> {
    Dungeon::read(text).or(Err(SaveError::Newer))
}
