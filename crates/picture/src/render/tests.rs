//! What must hold of every frame, in every mode and look.

mod billboards;
mod clarity;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::bots::{Bot, Delver, Style, Temper};
use crate::cub;
use crate::game::sketch::game;
use crate::html::HtmlEncoder;
use crate::input::{Action, Command};

const LOW: FrameParams = FrameParams { runs: *RUNS.start(), ..FrameParams::STILL };

/// Calls `check` along a bot's way through levels of every theme, the king's fight among them.
fn play_through(mut check: impl FnMut(&mut Game, Command, bool)) {
    for depth in [1, 3, 5, 7, 10, 50] {
        let (mut game, mut bot) = (Game::descent("ember", depth), Bot::new(Style::Hurried));
        let mut is_first = true;
        while game.scene().level.depth == depth && game.scene().tick < 6000 {
            let command = bot.decide(&game);
            check(&mut game, command, std::mem::take(&mut is_first));
        }
    }
}

/// The same through the first minute of a level of each region of Abyss.
fn delve(mut check: impl FnMut(&mut Game, Command, bool)) {
    for depth in [1, 4, 5, 8, 9] {
        let (mut game, mut bot) = (Game::abyss("ember", depth), Delver::new(Temper::Careless));
        let level = game.scene().level_id;
        while game.scene().level_id == level && game.scene().tick < 3600 && !game.has_ended() {
            let (command, is_first) = (bot.decide(&game), game.scene().tick == 0);
            check(&mut game, command, is_first);
        }
    }
}

fn is_fighting(game: &Game) -> bool {
    let scene = game.scene();
    scene.creatures.iter().any(|creature| creature.position.distance(scene.player.position()) < 2.0)
}

#[test]
fn on_low_detail_in_every_theme_and_in_fights_the_median_frame_has_at_most_four_hundred_spans() {
    let (mut renderer, mut encoder) = (Renderer::new(Look::Lit), HtmlEncoder::default());
    let mut scenes = BTreeMap::<String, Vec<usize>>::new();
    play_through(|game, command, _| {
        let place = format!("depth {}", game.scene().level.depth);
        game.tick(command);
        if game.scene().tick % 10 == 0 {
            renderer.draw_layers(game, LOW);
            let layers = renderer.layers.values();
            let spans = layers.map(|layer| encoder.encode_layer(layer).matches("<span").count()).sum();
            if is_fighting(game) {
                scenes.entry(format!("fights at {place}")).or_default().push(spans);
            }
            scenes.entry(place).or_default().push(spans);
        }
    });
    assert!(scenes.values().flatten().count() > 1000 && scenes["fights at depth 10"].len() > 50);
    for (scene, mut spans) in scenes {
        spans.sort_unstable();
        let (median, most) = (spans[spans.len() / 2], spans[spans.len() - 1]);
        assert!(median <= 400 && most <= 700, "{scene}: {median} and {most}");
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    lit::rasterise_every_pose();
    let (mut renderers, mut encoder) =
        ([Look::Lit, Look::Classic].map(Renderer::new), HtmlEncoder::default());
    let mut check = |game: &mut Game, command, is_first: bool| {
        let (depth, level) = (game.scene().level.depth, game.scene().level_id);
        // A minute of Abyss is drawn less often, to keep the test short.
        let interval = if game.status().abyss().is_some() { 20 } else { 5 };
        let counted = allocation_counter::measure(|| {
            game.tick(command);
            std::hint::black_box(game.status());
            for renderer in renderers.iter_mut().filter(|_| game.scene().tick % interval == 1) {
                encoder.encode(
                    renderer.draw_with(game, FrameParams { blend: Some(0.5), ..FrameParams::default() }),
                );
            }
        });
        let is_steady = !is_first && game.scene().level_id == level;
        assert!(!is_steady || counted.count_total == 0, "depth {depth}, tick {}", game.scene().tick);
    };
    play_through(&mut check);
    delve(&mut check);
    for mut game in [Game::hunt("ember"), Game::map(cub::samples::sample("garden"))] {
        for tick in 0..1000 {
            check(&mut game, Command::from_iter([Action::Forward, Action::TurnLeft]), tick == 0);
        }
    }
}

fn sources_under(path: &Path) -> String {
    match path.read_dir() {
        _ if path.ends_with("tests") => String::new(),
        Ok(entries) => entries.map(|entry| sources_under(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("tests.rs") => String::new(),
        Err(_) => {
            std::fs::read_to_string(path).unwrap().split("#[cfg(test)]\nmod tests").next().unwrap().into()
        }
    }
}

/// A glyph is never computed: it is spelt out in the renderer, in the bestiary, or in an art file,
/// whose reader refuses any that the font lacks.
#[test]
fn every_glyph_that_the_renderer_can_emit_is_in_the_font() {
    let sources = ["src/render", "../rules/src/game/bestiary"]
        .map(|path| sources_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path)))
        .concat();
    let code = sources.lines().filter(|line| !line.trim_start().starts_with("//"));
    let glyphs: BTreeSet<char> = code.flat_map(str::chars).chain(' '..='~').collect();
    let missing: String = glyphs.iter().filter(|&&glyph| lit::Coverage::of(glyph).is_none()).collect();
    assert!(glyphs.contains(&'☠') && glyphs.contains(&'⣿') && missing.is_empty(), "the font lacks {missing}");
}

#[test]
fn a_blow_from_out_of_view_shows_its_direction() {
    for (drawing, column, row) in [("s@", 80, 45), (".s\n.@", 7, 22), ("@.\ns.", 148, 22), ("@s", 0, 0)] {
        let mut game = game(drawing);
        while game.scene().player.hurt_at.is_none() {
            game.hold(&[], 1);
        }
        let frame = Renderer::new(Look::Classic).draw(&game).clone();
        let arrows = [(80, 45), (7, 22), (148, 22)]
            .map(|(x, y)| frame.rows[y][x] == frame::Glyph::new('█', ink::Ink::RED));
        assert_eq!(arrows, [(80, 45), (7, 22), (148, 22)].map(|place| place == (column, row)), "{drawing}");
    }
}

#[test]
fn the_far_wall_of_a_large_hall_is_drawn() {
    let wall = "1".repeat(400);
    let hall = format!(
        "{wall}\n{0}1E{1}1\n{0}{wall}",
        format!("1{}1\n", "0".repeat(398)).repeat(300),
        "0".repeat(397)
    );
    let game = Game::map(cub::samples::with_grid(&hall));
    let middle = |look| Renderer::new(look).draw(&game).rows[24][80];
    assert_eq!(middle(Look::Classic).character, '█');
    let [_, red, green, blue] = middle(Look::Lit).ink.colour().to_be_bytes();
    assert!(red > 2 * blue && green > 2 * blue, "the east wall's stand-in is yellow: {red} {green} {blue}");
}
