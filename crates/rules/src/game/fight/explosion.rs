//! An explosion that hurts and throws enemies, and lights what will burn. It spares the player.

use glam::Vec2;

use super::context::TickContext;
use super::{enemy_damage, fire, throws};
use crate::world::grid::{cell_at, centre_of};
use crate::world::rect::Rect;

const BLAST_FORCE: f32 = 2.0;

pub fn explode(context: &mut TickContext, centre: Vec2, radius: f32, blows: u32) {
    enemy_damage::blast(context, centre, radius, blows);
    for index in 0..context.scene.creatures.len() {
        if enemy_damage::is_in_blast(context.scene, centre, radius, context.scene.creatures[index].position) {
            throws::throw(context, index, centre, BLAST_FORCE);
        }
    }
    for cell in Rect::around(cell_at(centre), radius as i32).cells() {
        if enemy_damage::is_in_blast(context.scene, centre, radius, centre_of(cell)) {
            fire::kindle(context.scene, cell);
        }
    }
}
