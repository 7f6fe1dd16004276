//! Abyss's enemies, each on a small drawn map. The player faces east.

mod bosses;
mod defences;
mod elites;
mod kinds;
mod rules_2;
mod tactics;

use super::*;
use crate::game::bestiary::CreatureKind::*;
use crate::game::event::{Cause, Defence};
use crate::input::Action::{self, Guard};
use crate::world::grid::Cell;

const KEY: &str = "everywhere: ceiling 3\nV: void\n~: water\n1: floor .3\nS: statue\n\
    z: drowned, asleep, water\nX: spider, asleep\nU: archer, floor 1.5\n";

/// The player has the health to see any fight out.
fn fight(drawing: &str) -> Game {
    let mut game = abyss(&format!("{KEY}{drawing}"));
    (game.scene.player.hp, game.scene.player.max_hp) = (90, 90);
    game
}

fn is_wind_up(event: EventKind) -> bool {
    matches!(event, EventKind::WoundUp { .. })
}

fn is_attack(event: EventKind) -> bool {
    matches!(event, EventKind::Attacked { .. })
}

fn is_wound(event: EventKind) -> bool {
    matches!(event, EventKind::Hurt { .. })
}

fn face_first(game: &mut Game) {
    let way = first(game).position - game.scene.player.position();
    game.scene.player.stance.angle = way.to_angle().rem_euclid(std::f32::consts::TAU);
}

/// Plays until the first enemy winds up again, or for three seconds.
fn see_it_out(game: &mut Game) {
    for _ in 0..seconds(3.0) {
        game.hold(&[], 1);
        if game.scene.events.iter().any(|event| is_wind_up(event.kind)) {
            break;
        }
    }
}

/// A quick blow of the sword.
fn strike(game: &mut Game) {
    game.hold(&[Interact], 1);
    game.hold(&[], seconds(0.3));
}

fn strike_heavily(game: &mut Game) {
    game.hold(&[Interact], seconds(0.8));
    until(game, &[], |event| event == EventKind::Smashed);
}
