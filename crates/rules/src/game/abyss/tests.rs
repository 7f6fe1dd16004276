mod chronicle;
mod conditions;
mod devices;
mod ground;
mod kits;
mod population;
mod run;
mod status;
mod tasks;

use glam::Vec2;

use super::*;
use crate::game::Game;
use crate::game::fight::FightState;
use crate::game::sketch::{self, DEEPEST, RULES};
use crate::game::spells::Spell;
use crate::input::Action::{Forward, Interact};
use crate::world::grid::Cell;

/// Letters that the tests share.
const LETTERS: &str = "everywhere: sky\n1: floor .3\n2: floor .6\nP: floor -2\nV: void\nL: lava\n~: water\n";

fn game(drawing: &str) -> Game {
    sketch::abyss(&format!("{LETTERS}{drawing}"))
}

fn status(game: &Game) -> AbyssStatus {
    game.status().abyss().unwrap()
}

fn fight(game: &mut Game) -> &mut FightState {
    let crate::game::active_mode::ActiveMode::Abyss(abyss) = &mut game.mode else { unreachable!() };
    &mut abyss.fight.state
}

fn x(game: &Game) -> f32 {
    game.scene().player.position().x
}

fn walk(game: &mut Game, time: f32) {
    game.hold(&[Forward], seconds(time));
}

fn tap(game: &mut Game) {
    game.hold(&[Interact], 1);
    game.hold(&[], 1);
}

/// Uses what stands in the cell at `x`, `y`, from the cell to its west.
fn use_at(game: &mut Game, x: i32, y: i32) {
    let scene = game.scene_mut();
    scene.player.return_to(&scene.level, Cell::new(x - 1, y));
    tap(game);
}

fn put_at(game: &mut Game, position: Vec2) {
    game.scene_mut().player.stance.position = position;
}

/// Guards just as the first enemy's next blow falls.
fn parry(game: &mut Game) {
    sketch::until_wind_up(game);
    game.hold(&[], sketch::first(game).mind.pose_ends - game.scene().tick - 2);
    sketch::until(game, &[Action::Guard], |event| event == EventKind::Parried);
}
