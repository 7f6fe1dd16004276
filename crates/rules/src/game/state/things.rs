//! The creatures, items, missiles and marks of a snapshot.

use glam::Vec2;
use serde::Serialize;

use crate::game::bestiary::CreatureKind;
use crate::game::creature::{Creature, Pose};
use crate::game::item::ItemKind;
use crate::game::scene::Scene;
use crate::game::time::TICKS_PER_SECOND;
use crate::world::colour::NamedColour;
use crate::world::script::Role;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EnemyState {
    kind: CreatureKind,
    x: f32,
    y: f32,
    z: f32,
    hp: u32,
    max_hp: u32,
    id: CreatureId,
    name: String,
    pose: &'static str,
    hunting: bool,
    elite: Option<&'static str>,
}

/// Its author's, or else a number that no other creature of the run has.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum CreatureId {
    Given(String),
    Serial(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ItemState {
    kind: ItemKind,
    x: f32,
    y: f32,
    #[serde(flatten)]
    naming: Naming,
}

/// What an author has said of a thing. What they have not is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Naming {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MissileState {
    x: f32,
    y: f32,
    z: f32,
    /// Cells a second.
    vx: f32,
    vy: f32,
    friendly: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MarkState {
    x: f32,
    y: f32,
    radius: f32,
    /// Until it lands.
    ticks: u32,
}

impl Naming {
    pub fn of(scene: &Scene, role: Option<&Role>) -> Self {
        role.map_or_else(Self::default, |role| Self {
            id: role.id.map(|index| scene.level.script.ids[index].to_string()),
            name: role.look.name.as_deref().map(String::from),
            colour: role.look.colour.map(|colour| NamedColour::nearest(colour).into()),
        })
    }
}

pub fn creatures(scene: &Scene, are_friends: bool) -> Vec<EnemyState> {
    let describe = |creature: &Creature| {
        let Creature { kind, position: Vec2 { x, y }, z, hp, .. } = *creature;
        let naming =
            Naming::of(scene, scene.species(creature).role.map(|role| scene.level.script.role(role)));
        EnemyState {
            kind,
            x,
            y,
            z,
            hp,
            max_hp: scene.full_hp(creature).max(hp),
            id: naming.id.map_or(CreatureId::Serial(creature.serial), CreatureId::Given),
            name: naming.name.unwrap_or_else(|| kind.facts().title.unwrap_or(kind.name()).into()),
            pose: match creature.pose {
                Pose::Asleep => "asleep",
                Pose::Active => "active",
                Pose::WindUp => "wind-up",
                Pose::Strike => "strike",
                Pose::Open => "open",
            },
            hunting: creature.mind.hunting,
            elite: creature.twist.map(Into::into),
        }
    };
    scene.creatures.iter().filter(|creature| creature.is_friend() == are_friends).map(describe).collect()
}

pub fn items(scene: &Scene) -> Vec<ItemState> {
    let naming = |part| Naming::of(scene, scene.role_of(part));
    scene
        .items
        .iter()
        .map(|it| ItemState { kind: it.kind, x: it.position.x, y: it.position.y, naming: naming(it.part) })
        .collect()
}

pub fn missiles(scene: &Scene) -> Vec<MissileState> {
    let missiles = scene.bolts.iter().map(|bolt| {
        let (Vec2 { x, y }, Vec2 { x: vx, y: vy }) = (bolt.position, bolt.velocity * TICKS_PER_SECOND as f32);
        MissileState { x, y, z: bolt.z, vx, vy, friendly: bolt.friendly }
    });
    missiles.collect()
}

pub fn marks(scene: &Scene) -> Vec<MarkState> {
    let marks = scene.telegraphs.iter().map(|mark| MarkState {
        x: mark.position.x,
        y: mark.position.y,
        radius: mark.radius,
        ticks: mark.lands_at.saturating_sub(scene.tick),
    });
    marks.collect()
}
