//! The dash: a short burst of speed, during which nothing can hurt the player.

use glam::Vec2;

use super::context::TickContext;
use super::enemy_damage;
use super::reach::can_reach;
use super::relic::Relic;
use super::state::FightState;
use crate::game::condition::Condition;
use crate::game::event::EventKind;
use crate::game::missile::Blow;
use crate::game::player::{BODY_RADIUS, DASH_TICKS};
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::input::{Action, Command};
use crate::world::footing::{self, Gait};

pub const COOLDOWN: u32 = seconds(1.4);
/// Cells, on top of any walking.
pub const LENGTH: f32 = 1.8;
const NOISE: u32 = 4;
const RAZOR_REACH: f32 = 1.0;
const RAZOR_DAMAGE: u32 = 2;

pub fn is_ready(scene: &Scene, fight: &FightState) -> bool {
    let halvings = u32::from(fight.has(Relic::Feather)) + u32::from(fight.is_under(Condition::Frenzy));
    let cooldown = if fight.is_under(Condition::Fatigue) { COOLDOWN * 3 / 2 } else { COOLDOWN } >> halvings;
    !scene.is_recent(scene.player.dashed_at, cooldown)
}

/// Moves a player who is dashing.
pub fn carry(scene: &mut Scene, way: Vec2) {
    if way != Vec2::ZERO && scene.is_dashing() {
        let (position, motion) = (&mut scene.player.stance.position, way * LENGTH / DASH_TICKS as f32);
        *position = footing::slide(&scene.level, *position, motion, BODY_RADIUS, Gait::Walking);
    }
}

pub fn start_if_asked(context: &mut TickContext, command: Command) {
    if command.has(Action::Dash)
        && is_ready(context.scene, context.fight)
        && context.scene.player.can_spring(&context.scene.level)
    {
        let player = &mut context.scene.player;
        context.fight.dash = player.stance.facing().rotate(command.movement().normalize_or(Vec2::X));
        if player.leap(&context.scene.level, context.fight.dash) {
            context.fight.dash = Vec2::ZERO;
        }
        player.dashed_at = Some(context.scene.tick);
        context.scene.tell(EventKind::Dashed);
        context.make_noise(NOISE);
    }
}

pub fn cut_in_passing(context: &mut TickContext) {
    if !context.fight.has(Relic::Razor) || !context.scene.is_dashing() {
        return;
    }
    for index in 0..context.scene.creatures.len() {
        let (enemy, player) = (&context.scene.creatures[index], &context.scene.player);
        let is_uncut = enemy.mind.brushed_at < player.dashed_at;
        if is_uncut && can_reach(context.scene, enemy.position, RAZOR_REACH, f32::INFINITY) {
            enemy_damage::wound(context, index, Blow::Blade, RAZOR_DAMAGE, player.position());
            context.scene.creatures[index].mind.brushed_at = Some(context.scene.tick);
        }
    }
}
