//! The gold: it comes in batches, each worth more than the last.

use rand::seq::SliceRandom;

use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::item::{Item, ItemKind};
use crate::game::scene::Scene;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::ray;
use crate::world::seed::Random;

const FLOOR_PER_PIECE: usize = 16;
/// The worth of a piece in the first batch, and how much more it is in each that follows.
const WORTH_STEP: u32 = 10;
/// Steps, as the crow flies: from the player, and from other pieces where there is room.
const SPACING: u32 = 3;

#[derive(Clone)]
pub struct Gold {
    pub gathered: u32,
    pub worth: u32,
    random: Random,
    /// Where the latest batch was laid.
    laid: Vec<Cell>,
}

impl Gold {
    pub fn scatter(scene: &mut Scene, random: Random) -> Self {
        let mut gold = Self { gathered: 0, worth: 0, random, laid: Vec::new() };
        gold.lay_batch(scene);
        gold
    }

    pub fn collect(&mut self, scene: &mut Scene) {
        let Some(index) = at_hand(scene) else { return };
        let Item { kind: item, position, .. } = scene.items.remove(index);
        self.gathered += self.worth;
        scene.raise(EffectKind::Glitter, position);
        scene.tell(EventKind::Collected { item, amount: self.worth });
        if scene.items.is_empty() {
            self.lay_batch(scene);
            scene.tell(EventKind::GoldAppeared { worth: self.worth });
        }
    }

    fn lay_batch(&mut self, scene: &mut Scene) {
        let mut cells: Vec<Cell> = scene.level.tiles.floor().collect();
        let (count, player) = (cells.len().div_ceil(FLOOR_PER_PIECE), cell_at(scene.player.position()));
        cells.retain(|cell| !self.laid.contains(cell));
        cells.shuffle(&mut self.random);
        self.laid.clear();
        for cell in cells {
            let is_apart =
                self.laid.iter().chain([&player]).all(|other| other.manhattan_distance(cell) >= SPACING);
            if is_apart && self.laid.len() < count {
                self.laid.push(cell);
                scene.items.push(Item::new(ItemKind::Gold, centre_of(cell)));
            }
        }
        self.worth += WORTH_STEP;
    }
}

/// The index of a piece in the player's cell or one beside it, with no wall between.
pub fn at_hand(scene: &Scene) -> Option<usize> {
    let hand = scene.player.position();
    scene.items.iter().position(|piece| {
        cell_at(piece.position).chebyshev_distance(cell_at(hand)) <= 1
            && ray::in_sight(&scene.level.tiles, hand, piece.position)
    })
}
