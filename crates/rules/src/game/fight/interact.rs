//! What the interact key can act on, and the taking of items.

use super::context::TickContext;
use super::relic::Relic;
use super::{alarm, explosion, locks};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::item::{Item, ItemKind};
use crate::game::mode::Prompt;
use crate::game::scene::Scene;
use crate::world::grid::Cell;
use crate::world::script::Role;

pub const PICKUP_REACH: f32 = 1.5;
pub const HEALING: u32 = 3;
pub const TREASURE_VALUE: u32 = 10;
pub const HOARD_VALUE: u32 = 30;
/// A radius in cells, and damage in whole blows.
const PURSE: (f32, u32) = (3.5, 3);

/// What the key would act on.
#[derive(Clone, Copy)]
pub enum Object {
    Enemy,
    Item(usize),
    /// A creature that passes for an item.
    Lure(usize),
    SecretDoor(Cell),
}

pub fn prompt(scene: &Scene, object: Object) -> Option<Prompt> {
    Some(match object {
        Object::Enemy => Prompt::Attack,
        Object::Item(index) => Prompt::Take(scene.items[index].kind),
        Object::Lure(index) => Prompt::Take(scene.disguise(&scene.creatures[index])?),
        Object::SecretDoor(_) => Prompt::Push,
    })
}

/// Takes, springs or opens `object`. False if it is no such thing.
pub fn handle(context: &mut TickContext, object: Option<Object>) -> bool {
    match object {
        Some(Object::Item(index)) => collect(context, index),
        Some(Object::Lure(index)) => alarm::spring(context, index),
        Some(Object::SecretDoor(cell)) => locks::open_secret(context, cell),
        Some(Object::Enemy) | None => return false,
    }
    true
}

fn collect(context: &mut TickContext, index: usize) {
    let TickContext { scene, fight, .. } = context;
    let Item { kind: item, position, part } = scene.items.remove(index);
    let amount = match item {
        ItemKind::Health => scene.player.heal(HEALING),
        ItemKind::Hoard => fight.gain_treasure(HOARD_VALUE),
        ItemKind::Ember => fight.gain_embers(1),
        // It fits no ordinary lock.
        ItemKind::Key if scene.role_of(part).is_some_and(Role::is_coloured_key) => 0,
        ItemKind::Key => {
            fight.has_key = true;
            1
        }
        _ => fight.gain_treasure(TREASURE_VALUE),
    };
    scene.raise(EffectKind::Glitter, position);
    scene.tell_of(EventKind::Collected { item, amount }, part);
    if fight.has(Relic::Purse)
        && matches!(item, ItemKind::Treasure | ItemKind::Hoard)
        && scene.is_beset_within(PURSE.0)
    {
        explosion::explode(context, position, PURSE.0, PURSE.1);
    }
}
