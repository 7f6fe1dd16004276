//! What a save holds since version 3: the scene with its level, the fight, and the run.

use minicbor::{Decode, Encode};

use super::audit;
use super::envelope::SaveError;
use super::level_changes::LevelChanges;
use crate::game::abyss::{Abyss, AbyssRun, LevelSource};
use crate::game::active_mode::ActiveMode;
use crate::game::custom::Dungeon;
use crate::game::descent::{Descent, Run};
use crate::game::fight::FightState;
use crate::game::scene::Scene;
use crate::game::script;
use crate::rulesets;
use crate::world::bsp;
use crate::world::level::Level;
use crate::world::seed::Seed;

#[derive(Encode, Decode)]
#[rustfmt::skip]
pub struct Contents {
    #[n(0)] seed: String,
    #[n(1)] scene: Scene,
    #[n(2)] fight: FightState,
    /// Each mode that is saved has a field of its own.
    #[n(3)] abyss: Option<AbyssRun>,
    #[n(4)] custom: Option<CustomRun>,
    #[n(5)] descent: Option<Run>,
    /// With these, the scene has only the rest of its level.
    #[n(6)] level_changes: Option<LevelChanges>,
}

#[derive(Encode, Decode)]
#[rustfmt::skip]
pub struct CustomRun {
    #[n(0)] pub run: AbyssRun,
    #[n(1)] pub text: String,
}

impl Contents {
    /// Its level is saved bare: heights, lights and props follow from the tiles, and would take 100 KB at depth 50.
    pub fn of_descent(seed: String, mut scene: Scene, fight: FightState, run: Run) -> Self {
        let Level { tiles, start, theme, heading, exit, depth, .. } = scene.level;
        scene.level = Level { heading, exit, depth, ..Level::new(tiles, start, theme) };
        Self { seed, scene, fight, abyss: None, custom: None, descent: Some(run), level_changes: None }
    }

    pub fn take(seed: &Seed, scene: &Scene, mode: &ActiveMode) -> Option<Self> {
        let (seed, scene) = (seed.as_str().into(), scene.clone());
        match mode {
            ActiveMode::Abyss(Abyss { source, run, fight, .. }) => {
                let (abyss, custom) = match source {
                    LevelSource::Route => (Some(run.clone()), None),
                    // A try is over in minutes.
                    LevelSource::Typed(dungeon) if dungeon.is_arena() => return None,
                    LevelSource::Typed(dungeon) => {
                        (None, Some(CustomRun { run: run.clone(), text: dungeon.text().into() }))
                    }
                };
                Some(Self {
                    seed,
                    scene,
                    fight: fight.state.clone(),
                    abyss,
                    custom,
                    descent: None,
                    level_changes: None,
                })
            }
            ActiveMode::Descent(Descent { run, fight, .. }) => {
                Some(Self::of_descent(seed, scene, fight.state.clone(), run.clone()))
            }
            ActiveMode::Hunt(_) | ActiveMode::Map(_) => None,
        }
    }

    /// Leaves out what the generator of Abyss gives again.
    pub fn shortened(mut self, mode: &ActiveMode) -> Self {
        if let ActiveMode::Abyss(abyss) = mode
            && let Some(generated) = abyss.generated_level(self.scene.level.depth)
            && let Some((changes, rest)) = LevelChanges::split(&self.scene.level, generated)
        {
            (self.level_changes, self.scene.level) = (Some(changes), rest);
        }
        self
    }

    pub fn restore(self) -> Result<(Seed, Scene, ActiveMode), SaveError> {
        let Self { seed, mut scene, fight, abyss, custom, descent, level_changes } = self;
        let seed = Seed::as_written(&seed);
        if let Some(changes) = level_changes {
            let generated = abyss.as_ref().and_then(|run| run.generate(&seed, scene.level.depth));
            let level = generated.and_then(|generated| changes.join(scene.level, &generated));
            scene.level = level.ok_or(SaveError::Damaged("its level is not one of its seed"))?;
        }
        let depth = scene.level.depth;
        let mut resume_abyss = |source, run: AbyssRun, fight| {
            (&run.ruleset.combat, ActiveMode::Abyss(Abyss::resume(&seed, source, run, fight, &mut scene)))
        };
        let (combat, mode) = match (abyss, custom, descent) {
            (Some(run), ..) => resume_abyss(LevelSource::Route, run, fight),
            (_, Some(CustomRun { run, text }), _) => {
                // It had no fault when it was saved, so one now comes of what a later release added.
                let dungeon = Dungeon::read(&text).or(Err(SaveError::Newer))?;
                let script = dungeon
                    .script(run.ruleset, depth)
                    .ok_or(SaveError::Damaged("its level is not one of its dungeon"))?;
                let resumed = resume_abyss(LevelSource::Typed(dungeon), run, fight);
                scene.level.script = script;
                resumed
            }
            (.., Some(run)) => {
                let ruleset = &rulesets::descent::RULESET;
                scene.level = dressed(scene.level)?;
                (&ruleset.combat, ActiveMode::Descent(Descent::resume(ruleset, &seed, run, fight, &scene)))
            }
            // A mode that this release does not know has a field that was passed over.
            (None, None, None) => return Err(SaveError::Newer),
        };
        (scene.combat, scene.bestiary) = (combat, script::bestiary(combat, &scene.level.script));
        Ok((seed, scene, mode))
    }
}

fn dressed(Level { tiles, start, heading, exit, depth, .. }: Level) -> Result<Level, SaveError> {
    let exit = exit.ok_or(SaveError::Damaged("the level has no exit"))?;
    audit::check_plan(&tiles, start, exit, depth)?;
    Ok(Level { heading, ..bsp::level_of(tiles, start, exit, depth) })
}
