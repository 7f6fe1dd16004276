//! Marks on the ground that show where something is about to land.

use glam::Vec2;
use minicbor::{Decode, Encode};

use super::event::Cause;
use super::scene::{CAPACITY, Scene};
use crate::codec::plain;

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Telegraph {
    #[n(0)] #[cbor(with = "plain")] pub position: Vec2,
    /// Cells.
    #[n(1)] pub radius: f32,
    #[n(2)] pub shown_at: u32,
    #[n(3)] pub lands_at: u32,
    /// To the player, and to any enemy but of the kind that sent it.
    #[n(4)] pub damage: u32,
    #[n(5)] pub by: Cause,
}

impl Scene {
    /// Marks the ground at `position` for a blow that lands after `ticks`.
    pub fn telegraph(&mut self, by: Cause, position: Vec2, radius: f32, damage: u32, ticks: u32) {
        if self.telegraphs.len() < CAPACITY {
            self.telegraphs.push(Telegraph {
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
