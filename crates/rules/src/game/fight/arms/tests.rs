//! Each test plays on a small drawn map. The player faces east.

mod brawl;
mod guard;
mod place;
mod relics;
mod spells;
mod weapons;

use glam::Vec2;

use crate::game::Game;
use crate::game::abyss::AbyssOptions;
use crate::game::active_mode::ActiveMode;
use crate::game::arms::Motion;
use crate::game::bestiary::CreatureKind;
use crate::game::creature::Pose;
use crate::game::event::EventKind;
use crate::game::fight::FightState;
use crate::game::fight::TickContext;
use crate::game::fight::relic::Relic;
use crate::game::missile::Missile;
use crate::game::sketch::{self, RULES, arena, first, until, wounds};
use crate::game::spells::Spell;
use crate::game::time::seconds;
use crate::game::weapons::WeaponKind::{self, Crossbow, Knives, Maul, Pike, Sword};
use crate::input::Action::{Back, Cast, Dash, Forward, Guard, Interact, NextSpell};
use crate::world::grid::Cell;
use crate::world::terrain::Ground;

const HEALTH: u32 = 200;
/// `d` is a dummy; `w` and `o` are water and oil with one in them, and `u` and `n` have one a ledge and a stair away.
const KEY: &str = "d: cultist\nw: water, cultist\no: oil, cultist\nu: floor 1.1, ceiling 4, cultist\n\
    n: floor -.3, cultist\nW: water\nO: oil\nG: growth\nF: fire\nV: void\nL: lava\nC: cask\nT: ceiling 4\n";

/// The enemies are as they would be in play.
fn live(weapon: WeaponKind, relics: &[Relic], drawing: &str) -> Game {
    let mut game = sketch::abyss_with(
        AbyssOptions { weapon, ..AbyssOptions::default() },
        relics,
        sketch::level(&format!("{KEY}{drawing}")),
    );
    for enemy in &mut game.scene.creatures {
        enemy.hp = HEALTH;
    }
    game
}

/// The enemies stand and take it.
fn yard(weapon: WeaponKind, relics: &[Relic], drawing: &str) -> Game {
    let mut game = live(weapon, relics, drawing);
    for enemy in game.scene.creatures.iter_mut().filter(|enemy| !enemy.is_friend()) {
        enemy.mind.hunting = true;
        enemy.adopt(Pose::Open, 0, seconds(600.0));
    }
    game
}

fn state(game: &mut Game) -> &mut FightState {
    let ActiveMode::Abyss(abyss) = &mut game.mode else { unreachable!() };
    &mut abyss.fight.state
}

/// Does something that an enemy might, between two ticks.
fn interpose<T>(game: &mut Game, act: impl FnOnce(&mut TickContext) -> T) -> T {
    let ActiveMode::Abyss(abyss) = &mut game.mode else { unreachable!() };
    act(&mut abyss.fight.context(&mut game.scene))
}

/// The first enemy's blow, of two hearts, reaches the player. True if it landed.
fn assault(game: &mut Game) -> bool {
    interpose(game, |context| super::guard::meet(context, 0, 2, 0.0))
}

/// The first enemy shoots at the player.
fn volley(game: &mut Game, missile: Missile) {
    game.scene.creatures[0].mind.aim = (game.scene.player.position() - first(game).position).normalize();
    interpose(game, |context| super::shots::hurl(context.scene, 0, missile, 0.0));
}

/// The damage to each enemy.
fn dealt(game: &Game) -> Vec<u32> {
    game.scene.creatures.iter().map(|enemy| HEALTH - enemy.hp).collect()
}

fn wait(game: &mut Game, time: f32) {
    game.hold(&[], seconds(time));
}

fn tap(game: &mut Game) {
    game.hold(&[Interact], 1);
    wait(game, 0.95);
}

/// Lets go of a heavy blow, with no quick one before it.
fn heavy(game: &mut Game) {
    game.scene.player.arms.begin(Motion::Charged);
    wait(game, 1.0);
}

fn cast(game: &mut Game, spell: Spell) {
    game.scene.player.arms.learn(spell);
    game.hold(&[Cast], 1);
    wait(game, 0.8);
}

fn ground(game: &Game, x: i32, y: i32) -> Ground {
    game.scene.level.terrain[Cell::new(x, y)].ground
}

fn has_told(game: &Game, kind: EventKind) -> bool {
    game.scene.events.iter().any(|event| event.kind == kind)
}

/// How often `kind` is told while `actions` are held.
fn count(game: &mut Game, actions: &[crate::input::Action], ticks: u32, kind: EventKind) -> usize {
    let tick = |_: &u32| {
        game.hold(actions, 1);
        has_told(game, kind)
    };
    (0..ticks).filter(tick).count()
}

/// Taps the attack as fast as a finger can.
fn mash(game: &mut Game, time: f32) {
    for _ in 0..seconds(time) / 6 {
        game.hold(&[Interact], 3);
        game.hold(&[], 3);
    }
}
