//! Games of Descent drawn in ASCII, for tests.

use super::{Descent, skull};
use crate::game::Game;
use crate::game::creature::{Creature, CreatureKind};
use crate::game::item::{Item, ItemKind};
use crate::game::scene::Scene;
use crate::world::grid::centre_of;
use crate::world::level::sketch;
use crate::world::seed::Seed;

/// A level as [`sketch::level`] reads it, with `s` for a skull, `h` health and `$` treasure.
pub fn game(drawing: &str) -> Game {
    let mut scene = Scene::new(sketch::level(drawing));
    for (cell, mark) in sketch::marks(drawing) {
        let position = centre_of(cell);
        match mark {
            's' => scene.creatures.push(Creature::new(CreatureKind::Skull, position, skull::HEALTH)),
            'h' => scene.items.push(Item { kind: ItemKind::Health, position }),
            '$' => scene.items.push(Item { kind: ItemKind::Treasure, position }),
            _ => {}
        }
    }
    let seed = Seed::new("sketch");
    Game { rules: Box::new(Descent::over(&scene, seed.clone(), 1)), seed, scene }
}
