mod chronicle;
mod conditions;
mod devices;
mod exits;
mod ground;
mod incidents;
mod kits;
mod population;
mod routes;
mod run;
mod shapes;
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

const RULES_2: &AbyssRuleset = &crate::rulesets::abyss_2::RULESET;

/// Under rules 2, on the level at `depth` of a run that has taken these exits.
fn arriving(seed: u32, choices: route::Choices, depth: u32) -> Game {
    arriving_with(AbyssOptions::default(), seed, choices, depth)
}

fn arriving_with(options: AbyssOptions, seed: u32, choices: route::Choices, depth: u32) -> Game {
    let (seed, run) = (Seed::new(&seed.to_string()), AbyssRun { choices, ..AbyssRun::new(RULES_2, options) });
    let (level, _) = LevelSource::Route.level(&run, &seed, Location::level(depth));
    let (mode, scene) = Abyss::start_in(level, LevelSource::Route, run, &seed);
    Game { seed, scene, mode: crate::game::active_mode::ActiveMode::Abyss(mode) }
}

fn junction(seed: u32, choices: route::Choices, depth: u32) -> Junction {
    RULES_2.campaign.route.junction(&Seed::new(&seed.to_string()), choices, depth)
}

/// The first seed and depth whose junction `suits`, by the first exits.
fn find(suits: impl Fn(&Junction) -> bool) -> (u32, u32) {
    let mut places = (0..1000).flat_map(|seed| (1..=10).map(move |depth| (seed, depth)));
    places.find(|&(seed, depth)| suits(&junction(seed, 0, depth))).expect("some seed has such a level")
}

/// A level that `suits`, with a player who has the health to see anything out.
fn level_where(suits: impl Fn(&route::Stop) -> bool) -> Game {
    let (seed, depth) =
        find(|junction| suits(&junction.here) && junction.here.promise.is_none_or(|it| it.risk.is_none()));
    let mut game = arriving(seed, 0, depth);
    (game.scene.player.hp, game.scene.player.max_hp) = (90, 90);
    game
}

fn stand_in(game: &mut Game, cell: Cell) {
    let scene = game.scene_mut();
    scene.player.return_to(&scene.level, cell);
    game.hold(&[], 1);
}

/// Uses the device in `cell`, from whichever side can be stood on.
fn use_device(game: &mut Game, cell: Cell) {
    let scene = game.scene_mut();
    let rise = |side: Cell| (scene.level.terrain[side].floor.0 - scene.level.terrain[cell].floor.0).abs();
    let is_firm =
        |way: &Cell| footing::can_stand(&scene.level, cell - *way) && rise(cell - *way) <= footing::STEP.0;
    let way = crate::world::grid::CARDINALS.into_iter().find(is_firm).unwrap();
    scene.player.return_to(&scene.level, cell - way);
    scene.player.stance.angle = way.as_vec2().to_angle().rem_euclid(std::f32::consts::TAU);
    tap(game);
}

/// Plays for `time`, killing each enemy that hunts the player. Returns how many.
fn slaughter(game: &mut Game, time: f32) -> u32 {
    let before = status(game).fight.tally.kills;
    for _ in 0..seconds(time) {
        game.scene.creatures.iter_mut().filter(|enemy| enemy.is_besetting()).for_each(|enemy| enemy.hp = 0);
        game.hold(&[], 1);
    }
    status(game).fight.tally.kills - before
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
