//! The snapshot that embedders and bots read. Its serialised form is a public promise.

use glam::Vec2;
use serde::Serialize;

use super::bestiary::CreatureKind;
use super::condition::Condition;
use super::item::ItemKind;
use super::mode::Mode;
use super::mode::Phase;
use super::player::Stance;
use super::scene::Scene;
use super::status::Status;
use crate::world::grid::centre_of;
use crate::world::seed::Seed;

/// Where everything is. It serialises to what the element's `state()` returns.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    mode: Mode,
    phase: Phase,
    seed: String,
    level: u32,
    tick: u32,
    score: u32,
    player: PlayerState,
    exit: Option<Point>,
    exits: Vec<ExitState>,
    /// In Abyss and in a typed dungeon.
    region: Option<&'static str>,
    enemies: Vec<EnemyState>,
    items: Vec<ItemState>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Point {
    x: f32,
    y: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct ExitState {
    x: f32,
    y: f32,
    open: bool,
    /// The rest are of the level that it leads to, where the exit shows them.
    region: Option<&'static str>,
    reward: Option<&'static str>,
    risk: Option<Condition>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct PlayerState {
    x: f32,
    y: f32,
    z: f32,
    angle: f32,
    pitch: f32,
    hp: u32,
    /// In the modes that have several.
    #[serde(skip_serializing_if = "Option::is_none")]
    weapon: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct EnemyState {
    kind: CreatureKind,
    x: f32,
    y: f32,
    hp: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct ItemState {
    kind: ItemKind,
    x: f32,
    y: f32,
}

impl State {
    pub(super) fn of(seed: &Seed, scene: &Scene, status: &Status) -> Self {
        let Stance { position: Vec2 { x, y }, z, angle, pitch, .. } = scene.player.stance;
        let enemies = scene.creatures.iter().filter(|creature| !creature.is_friend()).map(|creature| {
            let Vec2 { x, y } = creature.position;
            EnemyState { kind: creature.kind, x, y, hp: creature.hp }
        });
        let items = scene.items.iter().map(|item| ItemState {
            kind: item.kind,
            x: item.position.x,
            y: item.position.y,
        });
        let exits =
            scene.level.exits().map(centre_of).zip(scene.signposts).map(|(Vec2 { x, y }, signpost)| {
                let promise = signpost.and_then(|signpost| signpost.promise);
                ExitState {
                    x,
                    y,
                    open: !scene.exit_sealed,
                    region: signpost.map(|signpost| signpost.region.name()),
                    reward: promise.map(|promise| promise.reward.name()),
                    risk: promise.and_then(|promise| promise.risk),
                }
            });
        Self {
            mode: status.mode(),
            phase: status.phase,
            seed: seed.as_str().to_owned(),
            level: status.level,
            tick: scene.tick,
            score: status.score,
            player: PlayerState {
                x,
                y,
                z,
                angle,
                pitch,
                hp: scene.player.hp,
                weapon: scene.player.arms.is_in_use().then(|| scene.weapon().into()),
            },
            exit: scene.level.exit.map(centre_of).map(|Vec2 { x, y }| Point { x, y }),
            exits: exits.collect(),
            region: status.abyss().map(|abyss| abyss.region),
            enemies: enemies.collect(),
            items: items.collect(),
        }
    }
}
