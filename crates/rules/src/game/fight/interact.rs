//! The interact key: attack an enemy in range, or else collect an item, or else push a wall.

use super::play::Play;
use super::reach::{can_reach, nearest};
use super::state::FightState;
use super::{alarm, locks, melee};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::item::{Item, ItemKind};
use crate::game::rules::Prompt;
use crate::game::scene::Scene;
use crate::world::grid::Cell;

pub const PICKUP_REACH: f32 = 1.5;
pub const HEALING: u32 = 3;
const TREASURE_VALUE: u32 = 10;
const HOARD_VALUE: u32 = 30;

/// What the key would act on.
#[derive(Clone, Copy)]
pub enum Object {
    Enemy,
    Item(usize),
    /// A creature that passes for an item.
    Lure(usize),
    SecretDoor(Cell),
}

pub fn object(scene: &Scene, fight: &FightState) -> Option<Object> {
    let at_hand = |point| can_reach(scene, point, PICKUP_REACH, f32::INFINITY);
    let item = || {
        let items = scene.items.iter().map(|item| item.position).enumerate();
        nearest(scene, items.filter(|&(_, point)| at_hand(point)))
    };
    let lure = || scene.creatures.iter().position(|enemy| enemy.is_disguised() && at_hand(enemy.position));
    melee::target(scene, fight)
        .map(|_| Object::Enemy)
        .or_else(|| item().map(Object::Item))
        .or_else(|| lure().map(Object::Lure))
        .or_else(|| locks::secret_at_hand(scene).map(Object::SecretDoor))
}

pub fn prompt(scene: &Scene, object: Object) -> Option<Prompt> {
    Some(match object {
        Object::Enemy => Prompt::Attack,
        Object::Item(index) => Prompt::Take(scene.items[index].kind),
        Object::Lure(index) => Prompt::Take(scene.creatures[index].disguise()?),
        Object::SecretDoor(_) => Prompt::Push,
    })
}

pub fn interact(play: &mut Play) {
    if !handle(play, object(play.scene, play.fight)) {
        melee::swing(play);
    }
}

/// Takes, springs or opens `object`. False if it is no such thing.
pub fn handle(play: &mut Play, object: Option<Object>) -> bool {
    match object {
        Some(Object::Item(index)) => collect(play, index),
        Some(Object::Lure(index)) => alarm::spring(play, index),
        Some(Object::SecretDoor(cell)) => locks::open_secret(play, cell),
        Some(Object::Enemy) | None => return false,
    }
    true
}

fn collect(Play { scene, fight, .. }: &mut Play, index: usize) {
    let Item { kind: item, position } = scene.items.remove(index);
    let amount = match item {
        ItemKind::Health => scene.player.heal(HEALING),
        ItemKind::Hoard => fight.gain_treasure(HOARD_VALUE),
        ItemKind::Ember => fight.gain_embers(1),
        ItemKind::Key => {
            fight.has_key = true;
            1
        }
        _ => fight.gain_treasure(TREASURE_VALUE),
    };
    scene.raise(EffectKind::Glitter, position);
    scene.tell(EventKind::Collected { item, amount });
}
