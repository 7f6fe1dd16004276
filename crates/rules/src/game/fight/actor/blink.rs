//! Stepping through the void, to a place near the player.

use glam::Vec2;

use super::Actor;
use crate::game::effect::EffectKind;
use crate::world::footing;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::rect::Rect;

/// Cells that are searched to each side.
const SEARCH: i32 = 6;
/// Cells from the player. Any nearer, and its head would be out of the view.
const NEAREST: f32 = 1.4;

impl Actor<'_, '_> {
    /// A free cell in the player's sight and about their height, as near as can be to `distance` from
    /// them and `turn` radians from where they face.
    pub fn clear_spot(&self, turn: f32, distance: f32) -> Option<Vec2> {
        let (scene, body) = (&*self.context.scene, &self.context.scene.creatures[self.index]);
        let (level, eye) = (&scene.level, scene.player.position());
        let ideal = eye + Vec2::from_angle(scene.player.stance.angle + turn) * distance;
        let is_moving =
            |cell: Cell| scene.signals.moving.iter().any(|&at| level.shifts[at as usize].cell == cell);
        let (mut best, mut least) = (None, f32::INFINITY);
        let middle = if self.tactics().blink_from_afar { ideal } else { body.position };
        for cell in Rect::around(cell_at(middle), SEARCH).cells() {
            let spot = centre_of(cell);
            if spot.distance_squared(ideal) < least
                && spot.distance(eye) >= (distance - 1.0).max(NEAREST)
                && !level.tiles.is_solid(cell)
                && footing::can_stand(level, cell)
                && (level.floor_at(spot) - level.floor_at(eye)).abs() < 1.0
                && scene.creatures.iter().all(|other| other.position.distance(spot) >= 1.0)
                && level.in_sight(eye, spot)
                && !is_moving(cell)
            {
                (best, least) = (Some(spot), spot.distance_squared(ideal));
            }
        }
        best
    }

    /// Goes to a [`Self::clear_spot`], if there is one.
    pub fn blink(&mut self, turn: f32, distance: f32) {
        if let Some(spot) = self.clear_spot(turn, distance) {
            self.appear_at(spot);
        }
    }

    pub fn appear_at(&mut self, spot: Vec2) {
        self.raise(EffectKind::Glitter);
        let (z, body) = (self.context.scene.level.floor_at(spot), self.body());
        (body.position, body.previous, body.z) = (spot, spot, z);
        self.raise(EffectKind::Glitter);
    }
}
