//! What Abyss carries from tick to tick, beyond the scene and the fight.

use enumset::EnumSet;
use serde::Serialize;

use super::RULES;
use super::chronicle::Chronicle;
use super::kit::Kit;
use super::stock::{self, Emptied};
use super::task::Task;
use super::tutor::AbyssLesson;
use crate::archive::Saved;
use crate::game::Game;
use crate::game::condition::{Condition, RUNGS};
use crate::game::descent::Difficulty;
use crate::game::fight::{Fight, FightState, Severity};
use crate::game::mode::ModeRules;
use crate::game::rules::Phase;
use crate::game::scene::{Held, Scene};
use crate::game::spells::Spell;
use crate::game::ware::Goods;
use crate::game::weapons::WeaponKind;

/// What frailty takes from a kit's health.
const FRAILTY: u32 = 2;

/// What a run is played on. Of these, only the difficulty has a say in what a seed generates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Saved)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[rustfmt::skip]
pub struct AbyssTerms {
    #[n(0)] pub difficulty: Difficulty,
    /// The one that the player starts with, unless the kit has another.
    #[n(1)] pub weapon: WeaponKind,
    #[n(2)] pub kit: Kit,
    /// How many of the hardships it has.
    #[n(3)] pub rung: u32,
    /// A daily has one, and no other run does.
    #[cfg_attr(feature = "typescript", tsify(type = "Condition | null"))]
    #[n(4)] pub twist: Option<Condition>,
}

impl AbyssTerms {
    pub fn is_daily(self) -> bool {
        self.twist.is_some()
    }

    /// Whether a run has `goods` from the start by its kit or its twist.
    pub(super) fn gives(self, goods: Goods) -> bool {
        self.kit.row().1.contains(&goods)
            || matches!((self.twist, goods), (Some(Condition::Sorcery), Goods::Spell(_)))
    }

    /// Gives a new run its kit and its conditions.
    pub(super) fn outfit(self, scene: &mut Scene, fight: &mut Fight) {
        let (mut health, gifts) = self.kit.row();
        for &condition in RUNGS.iter().take(self.rung as usize).chain(&self.twist) {
            fight.state.conditions.insert(condition);
            match condition {
                Condition::Frailty => health -= FRAILTY,
                Condition::Ransom => health /= 2,
                Condition::Sorcery => scene.player.arms.spells |= Spell::Frost | Spell::Gust,
                _ => {}
            }
        }
        (scene.player.hp, scene.player.max_hp) = (health, health);
        for &gift in gifts {
            match gift {
                Goods::Relic(relic) => fight.grant(scene, relic),
                Goods::Weapon(kind) => scene.held = Some(Held::Weapon(kind)),
                Goods::Spell(spell) => scene.player.arms.learn(spell),
                _ => {}
            }
        }
    }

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
    #[n(8)] pub chronicle: Chronicle,
    /// When it began, if it is the try at its daily that counts. No run that copies its terms is that.
    #[n(9)] pub ranked_try: Option<u64>,
    /// What was taken in the places that a death on Easy can lead back to.
    #[n(10)] pub emptied: Vec<Emptied>,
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
            chronicle: Chronicle::default(),
            ranked_try: None,
            emptied: Vec::new(),
        }
    }

    /// The player is about to leave the scene's level, by the exit or by dying.
    pub(super) fn note_leaving(&mut self, scene: &Scene, fight: &FightState) {
        if !self.in_camp {
            self.chronicle.watch_leaving(scene, fight);
        }
        if self.terms.difficulty == Difficulty::Easy {
            stock::note_emptied(scene, self);
        }
    }
}

impl Game {
    /// Nothing for a typed dungeon, which has Abyss's rules but earns nothing.
    #[doc(hidden)]
    pub fn abyss_run(&self) -> Option<&AbyssRun> {
        if let ModeRules::Abyss(abyss) = &self.rules { Some(&abyss.run) } else { None }
    }

    #[doc(hidden)]
    pub fn make_ranked_try(&mut self, began_at: u64) {
        if let ModeRules::Abyss(abyss) = &mut self.rules {
            abyss.run.ranked_try = Some(began_at);
        }
    }
}
