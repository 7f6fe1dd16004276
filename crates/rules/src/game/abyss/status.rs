//! Abyss's part of the status: what its HUD, its music and its end screen go by.

use serde::Serialize;

use super::devices;
use super::run::{AbyssOptions, AbyssRun};
use super::source::LevelSource;
use super::task::{TaskKind, TaskProgress};
use super::tutor::{self, AbyssLesson};
use crate::game::descent::Difficulty;
use crate::game::description::Description;
use crate::game::fight::{FightState, FightStatus};
use crate::game::mode::Phase;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::ware::{Coin, Surplus};

/// Cells within which a hunting enemy is a danger.
const MENACE: f32 = 12.0;
/// A victory sooner than this, with no death, earns the best grade.
const SWIFT: u32 = seconds(30.0 * 60.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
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
    pub in_camp: bool,
    /// Whether an exit is the way on. If not, the level ends when its task is done.
    pub has_exit: bool,
    pub task: TaskKind,
    pub progress: TaskProgress,
    /// The beacons that are still dark, or the seconds that a hold or the collapse has left.
    pub left: u32,
    /// The one that the player stands before.
    pub ware: Option<WareOffer>,
    /// From 0, when nothing hunts the player, to 3.
    pub danger: u32,
    /// From `E` up to `A`, and then `S`. An unranked run has a dash.
    pub grade: &'static str,
    pub lesson: Option<AbyssLesson>,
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

impl AbyssStatus {
    pub(super) fn of(scene: &Scene, source: &LevelSource, run: &AbyssRun, fight: &FightState) -> Self {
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
            region: source.region(run, &scene.level).name(),
            deepest: source.deepest(run),
            guardian: source.boss_at(run, scene.level.depth).and_then(|kind| kind.facts().title),
            in_camp: run.in_camp,
            has_exit: source.has_exit(run, &scene.level),
            task: run.task.kind,
            progress: run.task.progress,
            left: run.task.left(scene),
            ware: offer,
            danger: danger(scene, run),
            grade: grade(scene, run, fight),
            lesson: tutor::lesson(run.learnt, scene, fight.tally),
        }
    }
}

fn danger(scene: &Scene, run: &AbyssRun) -> u32 {
    if run.task.progress == TaskProgress::UnderWay && run.task.kind != TaskKind::Key {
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
        (Phase::Won, _) if is_clean && scene.tick < SWIFT && run.options.difficulty != Difficulty::Easy => {
            "S"
        }
        (Phase::Won, _) if is_clean => "A",
        (_, 9..) => "B",
        (_, 6..) => "C",
        (_, 3..) => "D",
        _ => "E",
    }
}
