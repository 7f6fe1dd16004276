//! Prints views that are taken at random from a bot's runs through Abyss, with what each truly shows, for
//! `scripts/readability`. Its argument is the number of the sample.

use std::collections::BTreeMap;

use glam::IVec2;
use serde_json::{Value, json};
use voidwalker_picture::html::HtmlEncoder;
use voidwalker_picture::render::frame::{COLUMNS, ROWS};
use voidwalker_picture::render::{Content, FrameParams, Layer, Look, RUNS, Renderer};
use voidwalker_rules::bots::{Delver, Temper};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::game::descent::Difficulty;
use voidwalker_rules::world::noise::noise;

#[path = "gallery/page.rs"]
mod page;

const VIEWS: u32 = 40;
const MOST_TICKS: u32 = 7200;

/// Any tick of a run through one level is as likely as any other.
fn view(sample: u32, number: u32) -> Game {
    let options = AbyssOptions { difficulty: Difficulty::Easy, ..AbyssOptions::default() };
    let mut game = Game::abyss_on(options, &format!("view-{sample}-{number}"), number % 10 + 1);
    let (mut bot, level, mut chosen) = (Delver::new(Temper::Skilled), game.scene().level_id, game.copy());
    while game.scene().level_id == level && game.scene().tick < MOST_TICKS && !game.has_ended() {
        let seen = game.scene().tick + 1;
        if noise(IVec2::new(sample as i32, number as i32), seen) * (seen as f32) < 1.0 {
            chosen = game.copy();
        }
        game.tick(bot.decide(&game));
    }
    chosen.scene_mut().minimap_open = false;
    chosen
}

/// The cells of each enemy, the cells of hazard in each third of the view, and the column of the way on.
fn truth(game: &Game) -> Value {
    let (mut game, mut renderer) = (game.copy(), Renderer::new(Look::Lit));
    // Or the weapon and the arrows of a wound would be in the way.
    (game.scene_mut().held, game.scene_mut().player.hurt_at) = (None, None);
    renderer.draw(&game);
    let (mut enemies, mut hazards) = (BTreeMap::<_, u32>::new(), [0; 3]);
    for (column, row) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row))) {
        match renderer.content_at(column, row) {
            Content::Enemy { kind, number, .. } => *enemies.entry((number, kind.name())).or_default() += 1,
            Content::Hazard => hazards[3 * column / COLUMNS] += 1,
            Content::Scenery | Content::Other => {}
        }
    }
    let arrow = renderer.layer_if_changed(Layer::Arrows).map(ToString::to_string).unwrap_or_default();
    let way = arrow.lines().find_map(|line| line.chars().position(|glyph| glyph != ' '));
    let enemies: Vec<_> =
        enemies.into_iter().map(|((_, kind), cells)| json!({ "kind": kind, "cells": cells })).collect();
    json!({ "enemies": enemies, "hazards": hazards, "way": way })
}

fn main() {
    let Some(Ok(sample)) = std::env::args().nth(1).map(|number| number.parse()) else {
        eprintln!("Give the number of a sample, such as 1.");
        std::process::exit(2);
    };
    let views = (0..VIEWS).map(|number| view(sample, number)).map(|game| {
        let [low, high] = [*RUNS.start(), *RUNS.end()]
            .map(|runs| page::html_of(&game, Look::Lit, FrameParams { runs, ..FrameParams::STILL }));
        json!({ "frames": { "low": low, "high": high }, "truth": truth(&game) })
    });
    println!("{}", json!({ "inks": HtmlEncoder::layer_stylesheet(), "views": views.collect::<Value>() }));
}
