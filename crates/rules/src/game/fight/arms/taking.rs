//! Taking things. They are gathered by walking over them, so the key is free for fighting whenever
//! there is anything to fight. What the player has no room for stays on the floor.

use std::f32::consts::PI;

use glam::Vec2;

use super::aim;
use crate::game::fight::context::TickContext;
use crate::game::fight::interact::{self, HEALING, Object, PICKUP_REACH};
use crate::game::fight::locks;
use crate::game::fight::state::{FightState, MOST_EMBERS};
use crate::game::item::ItemKind;
use crate::game::scene::Scene;

const UNDERFOOT: f32 = 0.75;
/// With a hunter this near, the key is for fighting.
const PERIL: f32 = 3.5;

/// An item within `reach`, or what passes for one. Health counts only if this many `wounds` need it.
fn item_within(scene: &Scene, fight: &FightState, reach: f32, wounds: u32) -> Option<Object> {
    let is_near =
        |point: Vec2| aim::reaches(scene, point.extend(scene.level.floor_at(point)), 0.1, reach, PI);
    let is_needed = |kind| match kind {
        ItemKind::Health => scene.player.hp + wounds <= scene.player.max_hp,
        ItemKind::Ember => fight.embers < MOST_EMBERS,
        _ => true,
    };
    let item = scene.items.iter().position(|item| is_needed(item.kind) && is_near(item.position));
    let lure =
        || scene.creatures.iter().position(|enemy| scene.is_disguised(enemy) && is_near(enemy.position));
    item.map(Object::Item).or_else(|| lure().map(Object::Lure))
}

/// What the key would act on.
pub fn object(scene: &Scene, fight: &FightState) -> Option<Object> {
    let stroke = &scene.weapon_row().quick;
    if scene.is_armed() && aim::target(scene, stroke.reach, stroke.arc).is_some() {
        Some(Object::Enemy)
    } else if scene.is_armed() && scene.is_beset_within(PERIL) {
        None
    } else {
        item_within(scene, fight, PICKUP_REACH, 1)
            .or_else(|| locks::secret_at_hand(scene).map(Object::SecretDoor))
    }
}

/// True if the key took or opened something.
pub fn take_at_hand(context: &mut TickContext) -> bool {
    interact::handle(context, object(context.scene, context.fight))
}

pub fn gather_underfoot(context: &mut TickContext) {
    interact::handle(context, item_within(context.scene, context.fight, UNDERFOOT, HEALING));
}
