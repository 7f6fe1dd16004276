//! The interact key: attack an enemy in range, or else collect an item.

use glam::Vec2;

use crate::game::effect::EffectKind;
use crate::game::event::Event;
use crate::game::item::{Item, ItemKind};
use crate::game::scene::Scene;
use crate::game::seconds;
use crate::game::status::Prompt;
use crate::world::ray;

pub const ATTACK_REACH: f32 = 1.7;
pub const ATTACK_COOLDOWN: u32 = seconds(0.4);
/// Radians to either side of straight ahead.
const ATTACK_ARC: f32 = 0.8;
const PICKUP_REACH: f32 = 1.5;
pub const HEALING: u32 = 3;
pub const TREASURE_VALUE: u32 = 10;

/// The index of the nearest of `points` that the player can reach within `arc` of straight ahead.
fn nearest(scene: &Scene, points: impl Iterator<Item = Vec2>, reach: f32, arc: f32) -> Option<usize> {
    let stance = scene.player.stance;
    let in_reach = points.enumerate().filter(|&(_, point)| {
        stance.position.distance(point) <= reach
            && stance.bearing_to(point).abs() <= arc
            && ray::in_sight(&scene.level.tiles, stance.position, point)
    });
    let distance = |point: &Vec2| stance.position.distance(*point);
    in_reach.min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b))).map(|(index, _)| index)
}

fn enemy_in_reach(scene: &Scene) -> Option<usize> {
    nearest(scene, scene.creatures.iter().map(|creature| creature.position), ATTACK_REACH, ATTACK_ARC)
}

fn item_in_reach(scene: &Scene) -> Option<usize> {
    nearest(scene, scene.items.iter().map(|item| item.position), PICKUP_REACH, f32::INFINITY)
}

pub fn prompt(scene: &Scene) -> Option<Prompt> {
    let attack = enemy_in_reach(scene).map(|_| Prompt::Attack);
    attack.or_else(|| item_in_reach(scene).map(|index| Prompt::Take(scene.items[index].kind)))
}

pub fn interact(scene: &mut Scene, treasure: &mut u32) {
    match (enemy_in_reach(scene), item_in_reach(scene)) {
        (None, Some(item)) => collect(scene, item, treasure),
        (enemy, _) => swing(scene, enemy),
    }
}

fn collect(scene: &mut Scene, index: usize, treasure: &mut u32) {
    let Item { kind: item, position } = scene.items.remove(index);
    scene.raise(EffectKind::Glitter, position);
    let player = &mut scene.player;
    let (purse, amount) = match item {
        ItemKind::Health => {
            let missing = player.max_hp - player.hp;
            (&mut player.hp, HEALING.min(missing))
        }
        _ => (treasure, TREASURE_VALUE),
    };
    *purse += amount;
    scene.events.push(Event::Collected { item, amount });
}

fn swing(scene: &mut Scene, target: Option<usize>) {
    if scene.player.swung_at.is_some_and(|tick| scene.tick < tick + ATTACK_COOLDOWN) {
        return;
    }
    scene.player.swung_at = Some(scene.tick);
    let Some(index) = target else { return };
    let enemy = &mut scene.creatures[index];
    enemy.hp -= 1;
    enemy.hurt_at = Some(scene.tick);
    let (creature, position) = (enemy.kind, enemy.position);
    if enemy.hp == 0 {
        scene.creatures.remove(index);
        scene.raise(EffectKind::Death(creature), position);
        scene.events.push(Event::Killed { creature });
    } else {
        scene.raise(EffectKind::Impact, position);
        scene.events.push(Event::Struck { creature });
    }
}
