//! The dash: a short burst of speed, during which nothing can hurt the player.

use glam::Vec2;

use super::Play;
use super::harm::{self, Weapon};
use super::interact::can_reach;
use super::relic::Relic;
use super::run::Run;
use crate::game::event::EventKind;
use crate::game::player::BODY_RADIUS;
use crate::game::scene::Scene;
use crate::game::seconds;
use crate::input::{Action, Command};
use crate::world::collision;

pub const COOLDOWN: u32 = seconds(1.4);
pub const DURATION: u32 = seconds(0.2);
/// Cells, on top of any walking.
pub const LENGTH: f32 = 1.8;
const NOISE: u32 = 4;
const RAZOR_REACH: f32 = 1.0;
const RAZOR_DAMAGE: u32 = 2;

pub fn is_ready(scene: &Scene, run: &Run) -> bool {
    let cooldown = if run.has(Relic::Feather) { COOLDOWN / 2 } else { COOLDOWN };
    !scene.is_recent(scene.player.dashed_at, cooldown)
}

/// From the tick of the key to the last tick of the movement.
pub fn is_under_way(scene: &Scene) -> bool {
    scene.is_recent(scene.player.dashed_at, DURATION + 1)
}

/// Moves a player who is dashing.
pub fn carry(scene: &mut Scene, run: &Run) {
    if let Some(way) = run.dash.filter(|_| is_under_way(scene)) {
        let position = &mut scene.player.stance.position;
        *position =
            collision::slide(&scene.level.tiles, *position, way * LENGTH / DURATION as f32, BODY_RADIUS);
    }
}

pub fn obey(play: &mut Play, command: Command) {
    if command.has(Action::Dash) && is_ready(play.scene, play.run) {
        let player = &mut play.scene.player;
        play.run.dash = Some(player.stance.facing().rotate(command.movement().normalize_or(Vec2::X)));
        player.dashed_at = Some(play.scene.tick);
        play.scene.tell(EventKind::Dashed);
        play.make_noise(NOISE);
    }
    if play.run.has(Relic::Razor) && is_under_way(play.scene) {
        cut_in_passing(play);
    }
}

fn cut_in_passing(play: &mut Play) {
    for index in 0..play.scene.creatures.len() {
        let (enemy, player) = (&play.scene.creatures[index], &play.scene.player);
        let is_uncut = enemy.mind.brushed_at < player.dashed_at;
        if is_uncut && can_reach(play.scene, enemy.position, RAZOR_REACH, f32::INFINITY) {
            harm::wound(play, index, Weapon::Blade, RAZOR_DAMAGE, player.position());
            play.scene.creatures[index].mind.brushed_at = Some(play.scene.tick);
        }
    }
}
