//! A player of Hunt, who knows the maze by heart: it collects gold, and flees when the monster nears.

use super::hands::Hands;
use crate::game::Game;
use crate::game::player::WALK_SPEED;
use crate::input::{Action, Command};
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::paths::DistanceField;

/// Steps. With the monster nearer than this, it forgets the gold.
const ALARM: u32 = 6;

#[derive(Default)]
pub struct Fugitive {
    /// Its own cell and the monster's when it last thought, and the cell that it chose.
    plan: Option<([Cell; 2], Cell)>,
}

impl Fugitive {
    pub fn decide(&mut self, game: &Game) -> Command {
        let scene = game.scene();
        let cells = [scene.player.position(), scene.creatures[0].position].map(cell_at);
        self.plan.take_if(|(before, _)| *before != cells);
        let (_, next) = *self.plan.get_or_insert_with(|| (cells, next_cell(game, cells)));
        let mut hands = Hands::new(scene.player.stance);
        hands.walk_to(centre_of(next));
        hands.press(Action::Interact);
        hands.command()
    }
}

fn next_cell(game: &Game, [here, monster]: [Cell; 2]) -> Cell {
    let scene = game.scene();
    let (tiles, body) = (&scene.level.tiles, scene.creatures[0]);
    let (threat, walk) = (tiles.distances_to(monster), tiles.distances_to(here));
    let steps = |field: &DistanceField, cell| field.steps_from(cell).unwrap_or(0);
    let pace = body.position.distance(body.previous) / crate::game::time::per_tick(WALK_SPEED);
    let is_safe = |cell| {
        tiles.is_passable(cell)
            && steps(&threat, cell) as f32 > steps(&walk, cell) as f32 * pace.min(1.0) + 1.5
    };
    let safe = DistanceField::toward(tiles.size(), here, is_safe);

    let in_dead_end = dead_ends(game);
    let is_worth_it = |cell: &Cell| {
        !in_dead_end.contains(cell)
            || steps(&threat, *cell) as f32 > (2 * steps(&walk, *cell) + ALARM) as f32 * pace
    };
    let gold = scene
        .items
        .iter()
        .map(|piece| cell_at(piece.position))
        .filter(|&cell| safe.steps_from(cell).is_some());
    let gold = gold
        .filter(is_worth_it)
        .min_by_key(|&cell| steps(&safe, cell))
        .filter(|_| steps(&threat, here) >= ALARM);
    let refuges = safe.reached().iter().copied().filter(|cell| !in_dead_end.contains(cell));
    let goal = gold.or_else(|| refuges.max_by_key(|&cell| steps(&threat, cell)));
    std::iter::successors(goal, |&cell| safe.next_step(cell))
        .take_while(|&cell| cell != here)
        .last()
        .unwrap_or(here)
}

/// The cells that are on no loop, and on no way between two.
fn dead_ends(game: &Game) -> Vec<Cell> {
    let tiles = &game.scene().level.tiles;
    let mut dead: Vec<Cell> = Vec::new();
    loop {
        let is_alive = |cell| tiles.is_passable(cell) && !dead.contains(&cell);
        let is_tip = |&cell: &Cell| {
            is_alive(cell) && CARDINALS.iter().filter(|&&step| is_alive(cell + step)).count() <= 1
        };
        let tips: Vec<Cell> = tiles.floor().filter(is_tip).collect();
        if tips.is_empty() {
            return dead;
        }
        dead.extend(tips);
    }
}
