mod examples;
mod faults;
mod logic;
mod looks;
mod plan_player;
mod play;
mod reading;
mod round_trip;
mod scripting;
mod version_1;
mod warnings;

use super::*;
use crate::bots::{Delver, Temper};
use crate::game::Game;
use crate::game::event::EventKind;
use crate::game::mode::Phase;
use crate::game::sketch::RULES;
use crate::game::time::seconds;
use crate::input::Action;
use crate::world::grid::Cell;
use crate::world::terrain::{Ground, Height};
use crate::world::tile::Tile;

/// `TIMES_AS_MANY=50 cargo test` asks for a longer run of the tests that go by chance.
fn cases(usual: u32) -> u32 {
    usual * std::env::var("TIMES_AS_MANY").map_or(1, |times| times.parse().unwrap())
}

fn gist(remark: &TextError) -> String {
    format!("{}:{} {}", remark.line, remark.column, remark.code)
}

#[track_caller]
fn dungeon(text: &str) -> Dungeon {
    Dungeon::read(text).unwrap_or_else(|fault| panic!("{fault}\n{text}"))
}

#[track_caller]
fn game(text: &str) -> Game {
    Game::custom(dungeon(text))
}

#[track_caller]
fn level(text: &str) -> Level {
    dungeon(text).level(RULES, 1).0
}

#[track_caller]
fn plan(text: &str) -> Vec<String> {
    level(text).tiles.draw(Tile::letter)
}

/// Has the skilled bot, or on a level with logic the solver, play from the top, and fails unless it wins.
#[track_caller]
fn win(dungeon: &Dungeon) -> Game {
    let (mut game, mut bot) = (Game::custom(dungeon.clone()), Delver::new(Temper::Skilled));
    while !game.has_ended()
        && game.scene().tick - game.scene().arrived_at < seconds(600.0)
        && game.scene().tick < seconds(3600.0)
    {
        if solver::is_needed(&game.scene().level) && game.scene().level.script.waves.list.is_empty() {
            plan_player::PlanPlayer::play(&mut game);
        } else {
            game.tick(bot.decide(&game));
        }
    }
    let (status, place) = (game.status(), game.scene().player.position());
    assert!(
        status.phase == Phase::Won,
        "the bot is {:?} on level {} at {place} after {} s, killed by {:?}, in\n{}",
        status.phase,
        status.level,
        status.seconds,
        status.killer,
        dungeon.text()
    );
    game
}
