//! The fixed views that `scripts/gallery` shoots: each theme, each figure near and far, and drawn scenes.

mod arms;
mod fights;
mod figures;
mod page;
mod regions;
mod rooms;

use std::fmt::Write;
use std::{fs, io};

use glam::Vec2;
use voidwalker_picture::html::HtmlEncoder;
use voidwalker_picture::render::{FrameParams, Look};
use voidwalker_rules::cub;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::bestiary::CreatureKind;
use voidwalker_rules::game::creature::Pose;
use voidwalker_rules::game::effect::EffectKind;
use voidwalker_rules::game::ruleset::Combat;
use voidwalker_rules::game::scene::Scene;
use voidwalker_rules::game::sight::Chart;
use voidwalker_rules::game::sketch;
use voidwalker_rules::input::Action;
use voidwalker_rules::rulesets::{descent, hunt};
use voidwalker_rules::world::grid::{Cell, centre_of};
use voidwalker_rules::world::level::Level;
use voidwalker_rules::world::{dressing, ray};

type Views = Vec<(String, Box<dyn Fn() -> Game>)>;

fn main() -> io::Result<()> {
    let mut scenes = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/gallery-scenes"))? {
        let path = entry?.path();
        scenes.push((path.file_stem().unwrap_or_default().display().to_string(), fs::read_to_string(&path)?));
    }
    scenes.sort();
    print!("{}", shoot(scenes, &std::env::args().skip(1).collect::<Vec<_>>()));
    Ok(())
}

/// The stylesheet, and then the name and the HTML of each view whose name holds one of `filters`,
/// with a NUL after each. `scenes` are the names and texts of drawn levels.
fn shoot(scenes: Vec<(String, String)>, filters: &[String]) -> String {
    let mut views = figures::views();
    let mut add = |name: String, game| views.push((name, game));
    for (name, text) in scenes {
        add(format!("scene-{name}"), Box::new(move || sketch::game(&text)));
    }
    for (name, depth) in [("cellars", 1), ("ruins", 3), ("mines", 5), ("ossuary", 7), ("sanctum", 9)] {
        add(format!("theme-{name}-start"), Box::new(move || Game::descent("ember", depth)));
        add(
            format!("theme-{name}-long"),
            Box::new(move || with_longest_view(Game::descent("ash", depth + 1))),
        );
    }
    add("theme-labyrinth".into(), Box::new(|| with_longest_view(Game::hunt("ember"))));
    add("theme-map".into(), Box::new(|| with_longest_view(Game::map(cub::samples::sample("gallery")))));
    for (name, kind) in [("death", EffectKind::Death(CreatureKind::Brute)), ("blast", EffectKind::Blast)] {
        add(format!("effect-{name}"), Box::new(move || after(kind)));
    }
    add("effect-ember".into(), Box::new(|| played(posing('.', 1, Pose::Active), Action::Cast, 14)));
    add("effect-swing".into(), Box::new(|| played(posing('.', 1, Pose::Active), Action::Interact, 5)));
    arms::add_to(&mut views);

    views.extend(rooms::views());
    regions::add(&mut views, filters);
    fights::add(&mut views, filters);

    let mut all = HtmlEncoder::layer_stylesheet() + "\0";
    let is_wanted = |name: &str| filters.is_empty() || filters.iter().any(|filter| name.contains(filter));
    for (name, game) in &views {
        for (name, look) in [(name.clone(), Look::Lit), (format!("classic-{name}"), Look::Classic)] {
            if is_wanted(&name) && (look == Look::Lit || name.contains("scene")) {
                _ = write!(all, "{name}\0{}\0", page::html_of(&game(), look, FrameParams::STILL));
            }
        }
    }
    all
}

/// `letter` stands `distance` cells ahead, in a cellar.
fn posing(letter: char, distance: usize, pose: Pose) -> Game {
    let side = format!("{}\n", ".".repeat(12)).repeat(3);
    let mut level = sketch::level(&format!(
        "{side}.@{}{letter}{}\n{side}",
        ".".repeat(distance - 1),
        ".".repeat(10 - distance)
    ));
    dressing::dress(&mut level);
    let mut game = game_with_letter(level, letter);
    game.scene_mut().creatures.iter_mut().for_each(|creature| creature.adopt(pose, 0, 0));
    game
}

/// A game of Descent. If that lacks the creature with `letter`, the scene is under a rule set that has it.
fn game_with_letter(level: Level, letter: char) -> Game {
    let has_it = |combat: &&Combat| combat.species.iter().any(|row| row.kind.facts().letter == letter);
    let others = [&hunt::COMBAT, &voidwalker_rules::rulesets::LATEST_ABYSS.combat];
    let Some(combat) = others.into_iter().find(has_it).filter(|_| !has_it(&&descent::RULESET.combat)) else {
        return sketch::game_in(level);
    };
    let (mut game, chart) = (sketch::game("@"), Chart::blank(&level));
    let held = game.scene().held.filter(|_| !combat.weapons.is_empty());
    *game.scene_mut() = Scene::new(level, chart, held, combat);
    game
}

fn played(mut game: Game, action: Action, ticks: u32) -> Game {
    game.hold(&[action], ticks);
    game
}

fn after(kind: EffectKind) -> Game {
    let mut game = posing('.', 1, Pose::Active);
    game.scene_mut().raise(kind, centre_of(Cell::new(4, 3)));
    played(game, Action::Back, 5)
}

/// Moves the player to where a fan of rays goes furthest.
fn with_longest_view(mut game: Game) -> Game {
    let scene = game.scene_mut();
    let tiles = &scene.level.tiles;
    let openness = |&(cell, angle): &(Cell, f32)| -> u32 {
        let reach = |turn: f32| {
            ray::cast(tiles, centre_of(cell), Vec2::from_angle(angle + turn), 14.0)
                .map_or(14.0, |hit| hit.distance)
        };
        [-0.5, -0.25, 0.0, 0.25, 0.5].map(|turn| (100.0 * reach(turn)) as u32).iter().sum()
    };
    let stands = tiles.floor().flat_map(|cell| [0.2, 1.8, 3.3, 5.6].map(|angle| (cell, angle)));
    if let Some((cell, angle)) = stands.max_by_key(openness) {
        (scene.player.stance.position, scene.player.stance.angle) = (centre_of(cell), angle);
    }
    game
}
