//! Shows what a level of Abyss takes to generate and to light, in frames of that level: `cargo bench`.

mod clock;

use std::hint::black_box;

use clock::{median, timed};
use voidwalker_picture::html::HtmlEncoder;
use voidwalker_picture::render::{FrameParams, Layer, Look, Renderer};
use voidwalker_rules::game::Game;
use voidwalker_rules::input::{Action, Command};

const SEEDS: u32 = 21;
const FRAMES: usize = 40;
const MOST_FRAMES: f64 = 10.0;

fn main() {
    let (mut renderer, mut encoder) = (Renderer::new(Look::Lit), HtmlEncoder::default());
    // As the page draws it.
    let mut draw = |game: &Game| {
        renderer.draw_layers(
            game,
            FrameParams { blend: Some(1.0), reduced_motion: true, ..FrameParams::default() },
        );
        black_box(renderer.layer_if_changed(Layer::World).map(|world| encoder.encode_layer(world)));
    };
    println!(
        "| depth | generated, ms | lit, ms | frame, ms | generated and lit ÷ frame, at most {MOST_FRAMES} |"
    );
    println!("| --- | --- | --- | --- | --- |");
    for depth in 1..=10 {
        let mut times = [const { Vec::new() }; 3];
        for seed in (0..SEEDS).map(|seed| seed.to_string()) {
            // Art is turned into texels once in a visit, and not for each level.
            draw(&Game::abyss(&seed, depth));
            let mut game = None;
            times[0].push(timed(|| game = Some(Game::abyss(&seed, depth))));
            let mut game = game.expect("it has just been made");
            times[1].push(timed(|| draw(&game)));
            for _ in 0..FRAMES {
                times[2].push(timed(|| {
                    game.tick(Command::from_iter([Action::TurnLeft]));
                    draw(&game);
                }));
            }
        }
        let [generated, first, frame] = times.map(|times| median(times) * 1e3);
        let (lit, ratio) = (first - frame, (generated + first - frame) / frame);
        let verdict = if ratio > MOST_FRAMES { " (missed)" } else { "" };
        println!("| {depth} | {generated:.2} | {lit:.2} | {frame:.2} | {ratio:.1}{verdict} |");
    }
}
