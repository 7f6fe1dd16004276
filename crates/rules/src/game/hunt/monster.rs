//! The monster. It walks from the centre of one cell to the centre of the next.

use glam::Vec2;

use crate::game::bestiary::CreatureKind;
use crate::game::creature::Pose;
use crate::game::event::EventKind;
use crate::game::scene::Scene;
use crate::game::time::per_tick;
use crate::world::grid::{Cell, centre_of};
use crate::world::paths::DistanceField;

const FIRST_SPEED: f32 = per_tick(1.15);
/// Gained with each move. It is as fast as the player after about three minutes.
const SPEED_GAIN: f32 = per_tick(0.0058);
/// Cells. Enough to reach every corner of its own cell, and too little to reach through a wall.
const REACH: f32 = 0.72;
/// Cells. It looks for the player this often along its way, so no speed carries it past them.
const LONGEST_STRIDE: f32 = 0.1;

#[derive(Clone)]
pub struct Monster {
    pub position: Vec2,
    /// Cells a tick.
    pub speed: f32,
    /// Where its present move ends.
    bound_for: Cell,
}

impl Monster {
    /// Puts it in the cell that is the longest walk from the player.
    pub fn release(scene: &mut Scene, to_player: &DistanceField) -> Self {
        let lair = scene.level.tiles.floor().max_by_key(|&cell| to_player.steps_from(cell));
        let lair = lair.unwrap_or(scene.level.start);
        let species = scene.bestiary.id_of(CreatureKind::Monster);
        scene.creatures.push(scene.new_creature(species, centre_of(lair), None));
        Self { position: centre_of(lair), speed: FIRST_SPEED, bound_for: lair }
    }

    /// Walks for one tick. True if it has touched the player.
    pub fn pursue(&mut self, scene: &mut Scene, to_player: &DistanceField) -> bool {
        let prey = scene.player.position();
        let (mut left, mut has_stepped) = (self.speed, false);
        while left > 0.0 && self.position.distance(prey) > REACH {
            if self.position == centre_of(self.bound_for) {
                let Some(next) = to_player.next_step(self.bound_for) else { break };
                (self.bound_for, has_stepped) = (next, true);
                self.speed += SPEED_GAIN;
            }
            let target = centre_of(self.bound_for);
            let stride = left.min(LONGEST_STRIDE).min(self.position.distance(target));
            self.position = self.position.move_towards(target, stride);
            left -= stride;
        }
        if has_stepped {
            scene.tell_at(EventKind::Voiced { creature: CreatureKind::Monster }, self.position);
        }

        let has_touched = self.position.distance(prey) <= REACH;
        let body = &mut scene.creatures[0];
        body.position = self.position;
        if has_touched {
            body.adopt(Pose::Strike, scene.tick, 0);
        }
        has_touched
    }
}
