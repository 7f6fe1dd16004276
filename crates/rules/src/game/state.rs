//! The snapshot that embedders and bots read. Its serialised form is a public promise.

mod devices;
mod things;

use glam::Vec2;
use serde::Serialize;

use super::abyss::{TaskKind, TaskProgress};
use super::condition::Condition;
use super::mode::{Mode, Phase, Prompt};
use super::narration::{Page, Sign};
use super::player::Stance;
use super::scene::Scene;
use super::spells::Spell;
use super::status::Status;
use crate::world::device::{OWN_SIGNALS, Signal, signals_in};
use crate::world::grid::centre_of;
use crate::world::seed::Seed;
use devices::DeviceState;
use things::{EnemyState, ItemState, MarkState, MissileState};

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
    friends: Vec<EnemyState>,
    items: Vec<ItemState>,
    devices: Vec<DeviceState>,
    missiles: Vec<MissileState>,
    /// The marks on the ground where a blow is about to land.
    marks: Vec<MarkState>,
    task: Option<TaskState>,
    /// What the interact key would do.
    prompt: Option<Prompt>,
    speech: Option<SpeechState>,
    sign: Option<SignState>,
    /// The level's own signals that hold.
    signals: Vec<Signal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct TaskState {
    kind: TaskKind,
    progress: TaskProgress,
    left: u32,
    /// In its author's words.
    goal: Option<String>,
    /// What the arrow and the map lead to.
    targets: Vec<Point>,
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
#[serde(rename_all = "camelCase")]
struct PlayerState {
    x: f32,
    y: f32,
    z: f32,
    angle: f32,
    pitch: f32,
    hp: u32,
    max_hp: u32,
    embers: u32,
    /// `plain` for each ordinary one, or else a colour.
    keys: Vec<&'static str>,
    /// The one in hand is the first.
    spells: Vec<Spell>,
    relics: Vec<&'static str>,
    can_dash: bool,
    /// In the modes that have several.
    #[serde(skip_serializing_if = "Option::is_none")]
    weapon: Option<&'static str>,
}

/// It and the next own their text, so that a state can be sent to another thread.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct SpeechState {
    speaker: Option<String>,
    text: String,
    page: usize,
    pages: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct SignState {
    text: Option<String>,
    link: Option<String>,
}

impl Point {
    fn of(Vec2 { x, y }: Vec2) -> Self {
        Self { x, y }
    }
}

impl PlayerState {
    fn of(scene: &Scene, status: &Status) -> Self {
        let (Stance { position: Vec2 { x, y }, z, angle, pitch, .. }, arms) =
            (scene.player.stance, scene.player.arms);
        let fight = status.fight();
        let plain_keys =
            status.abyss().map_or(0, |abyss| abyss.keys).max(fight.is_some_and(|fight| fight.has_key).into());
        let keys = std::iter::repeat_n("plain", plain_keys as usize)
            .chain(status.narration.keys.iter().map(<&str>::from));
        let spells = std::iter::once(arms.spell).chain(arms.spells - arms.spell).filter(|_| scene.is_armed());
        Self {
            x,
            y,
            z,
            angle,
            pitch,
            hp: status.hp,
            max_hp: status.max_hp,
            embers: fight.map_or(0, |fight| fight.embers),
            keys: keys.collect(),
            spells: spells.collect(),
            relics: fight.iter().flat_map(|fight| fight.relics).map(|relic| relic.text().name).collect(),
            can_dash: scene.is_armed() && fight.is_some_and(|fight| fight.can_dash),
            weapon: arms.is_in_use().then(|| if scene.is_armed() { scene.weapon().into() } else { "none" }),
        }
    }
}

impl State {
    pub(super) fn of(seed: &Seed, scene: &Scene, status: &Status) -> Self {
        let holding =
            if scene.level.script.is_live() { scene.script.logic.holding } else { scene.signals.given };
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
            player: PlayerState::of(scene, status),
            exit: scene.level.exit.map(centre_of).map(Point::of),
            exits: exits.collect(),
            region: status.abyss().map(|abyss| abyss.region),
            enemies: things::creatures(scene, false),
            friends: things::creatures(scene, true),
            items: things::items(scene),
            devices: devices::of(scene),
            missiles: things::missiles(scene),
            marks: things::marks(scene),
            task: status.abyss().map(|abyss| TaskState {
                kind: abyss.task,
                progress: abyss.progress,
                left: abyss.left,
                goal: status.narration.goal.as_ref().map(|lines| lines.join(" ")),
                targets: scene
                    .goals
                    .iter()
                    .filter(|_| scene.has_arrow())
                    .copied()
                    .map(centre_of)
                    .map(Point::of)
                    .collect(),
            }),
            prompt: status.prompt,
            speech: status.narration.speech.as_ref().map(|Page { speaker, text, page, pages }| SpeechState {
                speaker: speaker.as_deref().map(String::from),
                text: text.to_string(),
                page: *page,
                pages: *pages,
            }),
            sign: status.narration.sign.as_ref().map(|Sign { text, link, .. }| SignState {
                text: text.as_deref().map(String::from),
                link: link.as_deref().map(String::from),
            }),
            signals: signals_in(holding & OWN_SIGNALS).collect(),
        }
    }
}
