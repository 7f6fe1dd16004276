//! What Abyss carries from tick to tick, beyond the scene and the fight.

use enumset::EnumSet;
use minicbor::{Decode, Encode};
use serde::Serialize;

use super::Abyss;
use super::campaign::AbyssRuleset;
use super::checkpoint::Checkpoint;
use super::chronicle::Chronicle;
use super::kit::{Kit, Outfit};
use super::risk::Risk;
use super::route::{Choices, Junction, Route};
use super::source::{LevelSource, Location};
use super::stock::{self, Emptied};
use super::task::Task;
use super::tutor::AbyssLesson;
use crate::codec::plain;
use crate::game::Game;
use crate::game::active_mode::ActiveMode;
use crate::game::condition::Condition;
use crate::game::descent::Difficulty;
use crate::game::fight::{Fight, FightState};
use crate::game::mode::Phase;
use crate::game::scene::{Held, Scene};
use crate::game::spells::Spell;
use crate::game::ware::Goods;
use crate::game::weapons::WeaponKind;
use crate::world::level::Level;
use crate::world::seed::Seed;

/// What frailty takes from a kit's health.
const FRAILTY: u32 = 2;
/// More than any route has depths.
const MOST_CHOICES: u32 = 24;

/// What a run is played on. Of these, only the difficulty has a say in what a seed generates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Encode, Decode)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[rustfmt::skip]
pub struct AbyssOptions {
    #[n(0)] pub difficulty: Difficulty,
    /// The one that the player starts with, unless the kit has another.
    #[n(1)] pub weapon: WeaponKind,
    #[n(2)] #[cbor(default)] pub kit: Kit,
    /// How many of the hardships it has.
    #[n(3)] #[cbor(default)] pub rung: u32,
    /// A daily has one, and no other run does.
    #[cfg_attr(feature = "typescript", tsify(type = "Condition | null"))]
    #[n(4)] pub twist: Option<Condition>,
}

impl AbyssOptions {
    pub fn is_daily(self) -> bool {
        self.twist.is_some()
    }
}

#[derive(Clone, Debug, Encode, Decode)]
#[rustfmt::skip]
pub struct AbyssRun {
    /// It is saved as its number.
    #[n(0)] #[cbor(with = "plain")] pub ruleset: &'static AbyssRuleset,
    #[n(1)] pub options: AbyssOptions,
    #[n(2)] pub phase: Phase,
    #[n(3)] pub in_camp: bool,
    #[n(4)] pub task: Task,
    /// Whether the interact key was down on the last tick, and whether that press used a device.
    #[n(5)] pub was_pressing: bool,
    #[n(6)] pub press_is_spent: bool,
    /// The lessons that the player has shown they know.
    #[n(7)] #[cbor(with = "plain")] pub learnt: EnumSet<AbyssLesson>,
    #[n(8)] #[cbor(default)] pub chronicle: Chronicle,
    /// When it began, if it is the try at its daily that counts. No run that copies its options is that.
    #[n(9)] pub ranked_try: Option<u64>,
    /// What was taken in the places that a death on Easy can lead back to.
    #[n(10)] #[cbor(default)] pub emptied: Vec<Emptied>,
    #[n(11)] #[cbor(default)] pub choices: Choices,
    #[n(12)] pub risk: Option<Risk>,
    /// In a typed dungeon.
    #[n(13)] pub checkpoint: Option<Checkpoint>,
}

impl AbyssRun {
    pub fn new(ruleset: &'static AbyssRuleset, options: AbyssOptions) -> Self {
        Self {
            ruleset,
            options,
            phase: Phase::Playing,
            in_camp: false,
            task: Task::default(),
            was_pressing: false,
            press_is_spent: false,
            learnt: EnumSet::new(),
            chronicle: Chronicle::default(),
            ranked_try: None,
            emptied: Vec::new(),
            choices: 0,
            risk: None,
            checkpoint: None,
        }
    }

    pub fn route(&self) -> &'static Route {
        &self.ruleset.campaign.route
    }

    pub fn junction(&self, seed: &Seed, depth: u32) -> Junction {
        self.route().junction(seed, self.choices, depth)
    }

    /// A number for each level of the route, and for each camp. A camp is also known by where it leads.
    pub fn place(&self, depth: u32) -> u32 {
        let in_camp = u32::from(self.in_camp);
        let way_here = self.choices & ((1 << (depth + in_camp).min(MOST_CHOICES)) - 1);
        way_here << 8 | (2 * depth + in_camp)
    }

    /// The route's level at `depth`, if it has one and the run is not in a camp.
    pub fn generate(&self, seed: &Seed, depth: u32) -> Option<Level> {
        let is_on_route = !self.in_camp && (1..=self.route().deepest()).contains(&depth);
        is_on_route.then(|| LevelSource::Route.level(self, seed, Location::level(depth)).0)
    }

    fn kit(&self) -> &'static Outfit {
        self.ruleset.campaign.outfit(self.options.kit)
    }

    /// Whether it has `goods` from the start by its kit or its twist.
    pub(super) fn gives(&self, goods: Goods) -> bool {
        self.kit().gifts.contains(&goods)
            || matches!((self.options.twist, goods), (Some(Condition::Sorcery), Goods::Spell(_)))
    }

    /// Gives a new run its kit and its conditions.
    pub(super) fn outfit(&self, scene: &mut Scene, fight: &mut Fight) {
        let Outfit { mut health, gifts, .. } = *self.kit();
        for &condition in
            self.ruleset.campaign.rungs.iter().take(self.options.rung as usize).chain(&self.options.twist)
        {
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

    /// The player is about to leave the scene's level, by the exit or by dying.
    pub(super) fn note_leaving(&mut self, scene: &Scene, fight: &FightState) {
        if !self.in_camp {
            self.chronicle.watch_leaving(scene, fight);
        }
        if self.options.difficulty == Difficulty::Easy {
            stock::note_emptied(scene, self);
        }
    }
}

impl Game {
    /// Nothing for a typed dungeon, which has Abyss's rules but earns nothing.
    pub fn abyss_run(&self) -> Option<&AbyssRun> {
        if let ActiveMode::Abyss(Abyss { source: LevelSource::Route, run, .. }) = &self.mode {
            Some(run)
        } else {
            None
        }
    }

    pub fn make_ranked_try(&mut self, began_at: u64) {
        if let ActiveMode::Abyss(abyss) = &mut self.mode {
            abyss.run.ranked_try = Some(began_at);
        }
    }

    pub fn make_practice(&mut self) {
        if let ActiveMode::Abyss(abyss) = &mut self.mode {
            abyss.run.ranked_try = None;
        }
    }
}
