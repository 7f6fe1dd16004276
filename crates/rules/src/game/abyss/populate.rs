//! Fills a level's posts with enemies and loot.

use crate::game::bestiary::CreatureKind;
use crate::game::descent::Difficulty;
use crate::game::item::ItemKind;
use crate::game::legend::Thing;
use crate::world::device::PostKind;
use crate::world::level::{Level, Spawn};
use crate::world::seed::Random;

pub fn fill_posts(level: &mut Level, _difficulty: Difficulty, _random: &mut Random) {
    for post in std::mem::take(&mut level.posts) {
        let thing = match post.kind {
            PostKind::Foe | PostKind::Group => Thing::Creature(CreatureKind::Rat),
            PostKind::Perch => Thing::Creature(CreatureKind::Cultist),
            PostKind::Loot => Thing::Item(ItemKind::Treasure),
            PostKind::Entrance => continue,
        };
        level.spawns.push(Spawn { signal: post.signal, ..thing.spawn(post.cell, false) });
    }
}
