//! The interact key: attack an enemy in range, or else collect an item, or else push a wall.

use glam::Vec2;

use super::enemy::mimic;
use super::run::Run;
use super::{Play, locks, sword};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::item::{Item, ItemKind};
use crate::game::scene::Scene;
use crate::game::status::Prompt;
use crate::world::grid::Cell;
use crate::world::ray;

const PICKUP_REACH: f32 = 1.5;
pub const HEALING: u32 = 3;
pub const TREASURE_VALUE: u32 = 10;
pub const HOARD_VALUE: u32 = 30;

/// What the key would act on.
enum Object {
    Enemy,
    Item(usize),
    /// A creature that passes for a hoard.
    Lure(usize),
    SecretDoor(Cell),
}

/// Whether the player can reach `point`, within `arc` radians of straight ahead.
pub fn can_reach(scene: &Scene, point: Vec2, reach: f32, arc: f32) -> bool {
    let stance = scene.player.stance;
    stance.position.distance_squared(point) <= reach * reach
        && stance.bearing_to(point).abs() <= arc
        && ray::in_sight(&scene.level.tiles, stance.position, point)
}

/// The index that comes with the point nearest the player.
pub fn nearest(scene: &Scene, points: impl Iterator<Item = (usize, Vec2)>) -> Option<usize> {
    let distance = |point: &Vec2| scene.player.position().distance_squared(*point);
    points.min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b))).map(|(index, _)| index)
}

fn object(scene: &Scene, run: &Run) -> Option<Object> {
    let at_hand = |point| can_reach(scene, point, PICKUP_REACH, f32::INFINITY);
    let item = || {
        let items = scene.items.iter().map(|item| item.position).enumerate();
        nearest(scene, items.filter(|&(_, point)| at_hand(point)))
    };
    let lure = || scene.creatures.iter().position(|enemy| enemy.is_disguised() && at_hand(enemy.position));
    sword::target(scene, run)
        .map(|_| Object::Enemy)
        .or_else(|| item().map(Object::Item))
        .or_else(|| lure().map(Object::Lure))
        .or_else(|| locks::secret_at_hand(scene).map(Object::SecretDoor))
}

pub fn prompt(scene: &Scene, run: &Run) -> Option<Prompt> {
    Some(match object(scene, run)? {
        Object::Enemy => Prompt::Attack,
        Object::Item(index) => Prompt::Take(scene.items[index].kind),
        Object::Lure(_) => Prompt::Take(ItemKind::Hoard),
        Object::SecretDoor(_) => Prompt::Push,
    })
}

pub fn interact(play: &mut Play) {
    match object(play.scene, play.run) {
        Some(Object::Item(index)) => collect(play, index),
        Some(Object::Lure(index)) => mimic::spring(play, index),
        Some(Object::SecretDoor(cell)) => locks::open_secret(play, cell),
        Some(Object::Enemy) | None => sword::swing(play),
    }
}

fn collect(Play { scene, run, .. }: &mut Play, index: usize) {
    let Item { kind: item, position } = scene.items.remove(index);
    let amount = match item {
        ItemKind::Health => scene.player.heal(HEALING),
        ItemKind::Hoard => run.gain_treasure(HOARD_VALUE),
        ItemKind::Ember => run.gain_embers(1),
        ItemKind::Key => {
            run.has_key = true;
            1
        }
        _ => run.gain_treasure(TREASURE_VALUE),
    };
    scene.raise(EffectKind::Glitter, position);
    scene.tell(EventKind::Collected { item, amount });
}
