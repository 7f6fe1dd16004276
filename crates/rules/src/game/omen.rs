//! Marks on the ground that show where something is about to land.

use glam::Vec2;

use super::event::Cause;
use super::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Omen {
    pub position: Vec2,
    /// Cells.
    pub radius: f32,
    pub shown_at: u32,
    pub lands_at: u32,
    /// To the player, and to any enemy but of the kind that sent it.
    pub damage: u32,
    pub by: Cause,
}

impl Scene {
    /// Marks the ground at `position` for a blow that lands after `ticks`.
    pub fn foretell(&mut self, by: Cause, position: Vec2, radius: f32, damage: u32, ticks: u32) {
        if self.omens.len() < self.omens.capacity() {
            self.omens.push(Omen {
                position,
                radius,
                shown_at: self.tick,
                lands_at: self.tick + ticks,
                damage,
                by,
            });
        }
    }
}
