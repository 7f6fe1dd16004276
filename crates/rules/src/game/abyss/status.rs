//! Abyss's part of the status: what its HUD, its music and its end screen go by.

use serde::Serialize;

use super::devices;
use super::run::{AbyssOptions, AbyssRun};
use super::task::{TaskKind, TaskProgress};
use super::tutor::{self, AbyssLesson};
use super::{Abyss, promise, zones};
use crate::game::condition::Condition;
use crate::game::descent::Difficulty;
use crate::game::description::Description;
use crate::game::fight::reach::can_reach;
use crate::game::fight::{FightState, FightStatus};
use crate::game::mode::Phase;
use crate::game::scene::Scene;
use crate::game::script::score::ScoreState;
use crate::game::signpost::Signpost;
use crate::game::ware::{Coin, Surplus};
use crate::world::grid::centre_of;
use crate::world::regions::Region;
use crate::world::regions::shaped::Shape;

/// Cells within which a hunting enemy is a danger.
const MENACE: f32 = 12.0;
/// Cells, and radians to either side of straight ahead, within which an exit is read.
const SIGNPOST_RANGE: (f32, f32) = (7.5, 0.3);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct AbyssStatus {
    #[serde(flatten)]
    pub fight: FightStatus,
    /// The number of its rule set.
    pub rules: u32,
    pub difficulty: Difficulty,
    pub options: AbyssOptions,
    /// Whether it is the one try at its daily that counts.
    pub is_ranked_try: bool,
    pub region: &'static str,
    /// The depth of the last level.
    pub deepest: u32,
    /// The title of the boss that the route has on this level.
    pub guardian: Option<&'static str>,
    /// Of a level that has one.
    pub shape: Option<Shape>,
    /// Whether the run has been in this region before.
    pub has_been_here: bool,
    /// What holds for this level only.
    pub risk: Option<Condition>,
    pub in_camp: bool,
    /// Whether an exit is the way on. If not, the level ends when its task is done.
    pub has_exit: bool,
    pub task: TaskKind,
    pub progress: TaskProgress,
    /// The beacons that are still dark, the enemies of a siege, or the seconds that a hold or the collapse has left.
    pub left: u32,
    /// The ordinary keys that the player holds.
    pub keys: u32,
    /// The enemies that keep the gate of this room shut.
    pub guards: u32,
    /// Whether the way leads to the relics that a run opens with.
    pub has_first_choice: bool,
    pub has_two_exits: bool,
    /// The one of them that the player faces.
    pub exit: Option<ExitOffer>,
    /// The one that the player stands before.
    pub ware: Option<WareOffer>,
    /// From 0, when nothing hunts the player, to 3.
    pub danger: u32,
    /// From `E` up to `A`, and then `S`. An unranked run has a dash.
    pub grade: &'static str,
    pub lesson: Option<AbyssLesson>,
    /// How many waves have begun, and the seconds that are left in which to take a prize.
    pub wave: u32,
    pub time_to_choose: Option<u32>,
    /// In a level whose deeds score.
    pub scoring: Option<ScoreState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WareOffer {
    pub text: Description,
    /// 0 if it is free.
    pub price: u32,
    pub coin: Coin,
    pub can_pay: bool,
    /// Whether others vanish when it is taken.
    pub has_rivals: bool,
    pub surplus: Option<Surplus>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ExitOffer {
    pub region: &'static str,
    pub shape: Option<Shape>,
    pub guardian: Option<&'static str>,
    pub reward: Description,
    pub risk: Option<Condition>,
}

impl ExitOffer {
    fn faced(scene: &Scene) -> Option<Self> {
        let is_faced = |signpost: &Signpost| {
            can_reach(scene, centre_of(signpost.cell), SIGNPOST_RANGE.0, SIGNPOST_RANGE.1)
        };
        let turn = |signpost: &Signpost| scene.player.stance.bearing_to(centre_of(signpost.cell)).abs();
        let faced = scene.signposts.into_iter().flatten().filter(is_faced);
        let Signpost { region, shape, guardian, promise, .. } =
            faced.min_by(|a, b| turn(a).total_cmp(&turn(b)))?;
        let guardian = guardian.and_then(|kind| kind.facts().title);
        promise.map(|promise| Self {
            region: region.name(),
            shape,
            guardian,
            reward: promise.reward.text(),
            risk: promise.risk,
        })
    }
}

impl AbyssStatus {
    pub(super) fn of(scene: &Scene, Abyss { source, run, fight, junction, .. }: &Abyss) -> Self {
        let (fight, stop) = (&fight.state, junction.as_ref().map(|junction| &junction.here));
        let blueprint = stop.and_then(|stop| stop.blueprint).filter(|_| !run.in_camp);
        let offer = devices::ware_at_hand(scene).map(|ware| WareOffer {
            text: ware.goods.text(),
            price: ware.price,
            coin: ware.coin,
            can_pay: devices::can_pay(scene, fight, ware),
            has_rivals: devices::has_rivals(scene, ware),
            surplus: devices::surplus(scene, fight, ware.goods),
        });
        Self {
            fight: FightStatus::of(scene, fight),
            rules: run.ruleset.number,
            difficulty: run.options.difficulty,
            options: run.options,
            is_ranked_try: run.ranked_try.is_some(),
            region: stop.map_or(Region::of(scene.level.theme.scenery()), |stop| stop.region).name(),
            deepest: source.deepest(run),
            guardian: stop.and_then(|stop| stop.guardian?.facts().title),
            shape: blueprint.map(|blueprint| blueprint.shape),
            has_been_here: blueprint
                .map_or(scene.level.depth.is_multiple_of(2), |blueprint| blueprint.visit > 0),
            risk: run.risk.map(|risk| risk.condition),
            in_camp: run.in_camp,
            has_exit: source.has_exit(run, &scene.level),
            task: run.task.kind,
            progress: run.task.progress,
            left: run.task.left(scene),
            keys: run.task.keys,
            guards: zones::guards(scene).count() as u32,
            has_first_choice: promise::first_choice(scene).next().is_some(),
            has_two_exits: scene.level.second_exit.is_some(),
            exit: ExitOffer::faced(scene),
            ware: offer,
            danger: danger(scene, run),
            wave: scene.script.waves.begun,
            time_to_choose: scene.script.waves.time_to_choose(),
            scoring: scene.level.script.waves.scoring.map(|_| scene.script.score),
            grade: grade(scene, run, fight),
            lesson: tutor::lesson(run.learnt, scene, fight.tally),
        }
    }
}

fn danger(scene: &Scene, run: &AbyssRun) -> u32 {
    if run.task.kind == TaskKind::Waves
        || (run.task.progress == TaskProgress::UnderWay && run.task.kind != TaskKind::Key)
    {
        return 3;
    }
    let hunters = scene.creatures.iter().filter(|enemy| enemy.mind.hunting);
    match hunters.filter(|enemy| enemy.position.distance(scene.player.position()) < MENACE).count() {
        0 => 0,
        1..=2 => 1,
        _ => 2,
    }
}

fn grade(scene: &Scene, run: &AbyssRun, fight: &FightState) -> &'static str {
    let is_clean = fight.tally.deaths == 0;
    match (run.phase, scene.level.depth) {
        _ if !fight.tally.ranked => "–",
        (Phase::Won, _)
            if is_clean
                && scene.tick < run.ruleset.campaign.swift_victory
                && run.options.difficulty != Difficulty::Easy =>
        {
            "S"
        }
        (Phase::Won, _) if is_clean => "A",
        (_, 9..) => "B",
        (_, 6..) => "C",
        (_, 3..) => "D",
        _ => "E",
    }
}
