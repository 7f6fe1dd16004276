//! The original enemy, ☠: it steps toward a nearby player, and hurts on contact.

use std::ops::RangeInclusive;

use glam::Vec2;
use rand::RngExt;

use crate::game::event::Event;
use crate::game::scene::Scene;
use crate::game::seconds;
use crate::world::grid::{cell_at, centre_of};
use crate::world::paths::DistanceField;
use crate::world::seed::Random;
use crate::world::{collision, ray};

pub const HEALTH: u32 = 2;
pub const TRACKING_RANGE: f32 = 10.0;
pub const STEP_INTERVAL: RangeInclusive<u32> = seconds(0.8)..=seconds(1.3);
pub const CONTACT_DAMAGE: u32 = 1;
pub const HIT_PAUSE: u32 = seconds(1.0);
const GLIDE_TICKS: u32 = seconds(0.6);
const RADIUS: f32 = 0.3;
const CONTACT_RANGE: f32 = 0.95;
/// It stops this far from the player and from its kin, so that it never fills the view or stacks.
const ELBOW_ROOM: f32 = 0.8;

pub fn act(scene: &mut Scene, index: usize, to_player: &DistanceField, random: &mut Random) {
    let (now, target) = (scene.tick, scene.player.position());
    let skull = &mut scene.creatures[index];
    if now >= skull.next_step && skull.position.distance(target) <= TRACKING_RANGE {
        let cell = cell_at(skull.position);
        let waypoint = match to_player.steps_from(cell) {
            Some(0 | 1) => target,
            _ => to_player.next_step(cell).map_or(skull.position, centre_of),
        };
        skull.velocity = (waypoint - skull.position).clamp_length_max(1.0) / GLIDE_TICKS as f32;
        skull.glide_ends = now + GLIDE_TICKS;
        skull.next_step = now + random.random_range(STEP_INTERVAL);
    }
    if now < skull.glide_ends {
        glide(scene, index);
    }

    let skull = &mut scene.creatures[index];
    let touching = skull.position.distance(target) <= CONTACT_RANGE;
    if now >= skull.next_hit && touching && ray::in_sight(&scene.level.tiles, skull.position, target) {
        skull.next_hit = now + HIT_PAUSE;
        scene.player.hp = scene.player.hp.saturating_sub(CONTACT_DAMAGE);
        scene.player.hurt_at = Some(now);
        scene.player.hurt_from = skull.position;
        scene.events.push(Event::Hurt { by: skull.kind });
    }
}

fn glide(scene: &mut Scene, index: usize) {
    let skull = &scene.creatures[index];
    let (from, to) =
        (skull.position, collision::slide(&scene.level.tiles, skull.position, skull.velocity, RADIUS));
    let crowds = |body: Vec2| body.distance(to) < ELBOW_ROOM.min(body.distance(from));
    if !crowds(scene.player.position()) && !scene.creatures.iter().any(|other| crowds(other.position)) {
        scene.creatures[index].position = to;
    }
}
