//! Prints two saves of Abyss for `scripts/bench`, one a line: the view that costs most to draw, and the
//! busiest fight, of all that a bot meets on every level of a few seeds.

use std::time::Instant;

use voidwalker_picture::html::HtmlEncoder;
use voidwalker_picture::render::{FrameParams, Layer};
use voidwalker_picture::render::{Look, Renderer};
use voidwalker_rules::bots::{Delver, Temper};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::game::creature::Pose;
use voidwalker_rules::game::descent::Difficulty;

const SEEDS: [&str; 2] = ["ember", "ash"];
const MOST_TICKS: u32 = 7200;
const TICKS_BETWEEN_LOOKS: u32 = 60;
/// About what a browser takes for a span.
const SPAN_MS: f64 = 0.02;
/// Cells.
const CROWD_RADIUS: f32 = 5.0;
/// The player must outlive the measuring.
const LEAST_HEALTH: u8 = 7;

fn main() {
    let (mut renderer, mut encoder) = (Renderer::new(Look::Lit), HtmlEncoder::default());
    let mut cost_of_drawing = |game: &Game| {
        let start = Instant::now();
        renderer.draw_layers(game, FrameParams { blend: Some(1.0), ..FrameParams::default() });
        let html = renderer.layer_if_changed(Layer::World).map_or("", |world| encoder.encode_layer(world));
        start.elapsed().as_secs_f64() * 1e3 + html.matches("<span").count() as f64 * SPAN_MS
    };
    let options = AbyssOptions { difficulty: Difficulty::Easy, ..AbyssOptions::default() };
    let mut worst = [(0.0, None), (0.0, None)];
    for (seed, depth) in SEEDS.into_iter().flat_map(|seed| (1..=10).map(move |depth| (seed, depth))) {
        let (mut game, mut bot) = (Game::abyss_on(options, seed, depth), Delver::new(Temper::Sprinter));
        let level = game.scene().level_id;
        while game.scene().level_id == level && game.scene().tick < MOST_TICKS && !game.has_ended() {
            game.tick(bot.decide(&game));
            let scene = game.scene();
            if !scene.tick.is_multiple_of(TICKS_BETWEEN_LOOKS) || scene.player.hp < LEAST_HEALTH.into() {
                continue;
            }
            let awake = scene.creatures.iter().filter(|creature| creature.pose != Pose::Asleep);
            let crowd = awake.filter(|foe| foe.position.distance(scene.player.position()) < CROWD_RADIUS);
            // The least of several is the one that nothing else disturbed.
            let cost = (0..4).map(|_| cost_of_drawing(&game)).fold(f64::MAX, f64::min);
            for (worst, score) in worst.iter_mut().zip([cost, 1e3 * crowd.count() as f64 + cost]) {
                if score > worst.0 {
                    *worst = (score, game.save());
                }
            }
        }
    }
    for (_, save) in worst {
        println!("{}", save.expect("a run of Abyss can be saved"));
    }
}
