mod catalogue;
mod enemies;
mod levels;
mod original;
mod relics;
mod run;

use glam::Vec2;

use super::relic::Relic;
use super::sketch::{game, game_with};
use super::*;
use crate::game::creature::{Creature, CreatureKind, Pose};
use crate::game::item::ItemKind;
use crate::game::status::Prompt;
use crate::input::Action::{
    Back, Cast, Dash, Forward, Interact, Left, Map, NextLevel, Right, TurnLeft, TurnRight,
};

/// The ticks, within the next `ticks`, on which `happened` holds.
fn ticks_when(game: &mut Game, ticks: u32, mut happened: impl FnMut(&Scene) -> bool) -> Vec<u32> {
    let mut found = Vec::new();
    for _ in 0..ticks {
        game.hold(&[], 1);
        found.extend(happened(game.scene()).then_some(game.scene().tick));
    }
    found
}

/// Holds `actions` until an event is `wanted`.
#[track_caller]
fn until(game: &mut Game, actions: &[Action], wanted: impl Fn(EventKind) -> bool) {
    let happened = (0..seconds(30.0)).any(|_| {
        game.hold(actions, 1);
        game.scene().events.iter().any(|event| wanted(event.kind))
    });
    assert!(happened, "it never happened");
}

#[track_caller]
fn until_wind_up(game: &mut Game) {
    until(game, &[], |event| matches!(event, EventKind::WoundUp { .. }));
}

/// A line of the legend, in the middle of an open room seven cells wide.
fn arena(line: &str) -> String {
    let side = format!("{}\n", ".".repeat(line.len())).repeat(3);
    format!("{side}{line}\n{side}")
}

fn first(game: &Game) -> Creature {
    game.scene().creatures[0]
}

fn wounds(game: &Game) -> u32 {
    game.status().max_hp - game.status().hp
}

fn standing(game: &Game) -> Standing {
    game.status().descent.unwrap()
}
