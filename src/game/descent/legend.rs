//! The letters that stand for things in drawings: set pieces, tests and the catalogue.

use super::bestiary::BESTIARY;
use crate::game::creature::{CreatureKind, Pose};
use crate::game::hazard::{Spikes, Trap};
use crate::game::item::{Item, ItemKind};
use crate::game::scene::Scene;
use crate::world::grid::{Cell, centre_of};

pub const TRAP: char = '^';
pub const ITEMS: [(char, ItemKind); 5] = [
    ('h', ItemKind::Health),
    ('$', ItemKind::Treasure),
    ('H', ItemKind::Hoard),
    ('*', ItemKind::Ember),
    ('k', ItemKind::Key),
];

/// Puts what `mark` stands for in `cell`. An enemy's letter is in its row of the bestiary.
pub fn place(scene: &mut Scene, mark: char, cell: Cell, asleep: bool) {
    let position = centre_of(cell);
    if mark == TRAP {
        scene.traps.push(Trap { cell, spikes: Spikes::Down });
    } else if let Some(&(_, kind)) = ITEMS.iter().find(|&&(letter, _)| letter == mark) {
        scene.items.push(Item { kind, position });
    } else if let Some(species) = BESTIARY.iter().find(|species| species.mark == mark) {
        let mut enemy = species.spawn(position);
        let sleeps = match species.kind {
            CreatureKind::Skull => false,
            CreatureKind::Mimic | CreatureKind::King => true,
            _ => asleep,
        };
        if sleeps {
            enemy.pose = Pose::Asleep;
        }
        scene.exit_sealed |= species.kind == CreatureKind::King;
        scene.creatures.push(enemy);
    }
}
