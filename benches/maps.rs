//! Shows that reading a map is linear in its size, and that a frame is not: `cargo bench`.

mod clock;

use std::hint::black_box;

use clock::{median, timed};
use voidwalker::cub::{Map, Strictness};
use voidwalker::{Action, Command, Game, HtmlEncoder, Look, Renderer};

const SIDES: [usize; 3] = [100, 1000, 5000];
const READS: usize = 5;
const FRAMES: usize = 2000;

/// One open hall, the worst case for rays, with the player in the middle.
fn hall(side: usize) -> String {
    let (wall, inside) = ("1".repeat(side), format!("1{}1\n", "0".repeat(side - 2)));
    let mut grid = format!("{wall}\n{}{wall}\n", inside.repeat(side - 2));
    let middle = side / 2 * (side + 1) + side / 2;
    grid.replace_range(middle..=middle, "N");
    format!("NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 90,60,30\nC 0,0,40\n{grid}")
}

fn main() {
    let texts = SIDES.map(hall);
    let load = |text: &String| {
        Game::map(Map::parse(text.as_bytes(), Strictness::Strict).expect("the hall is closed"))
    };

    // The sizes take turns, so that each meets the same machine.
    let mut players = texts.each_ref().map(|text| (load(text), Renderer::new(Look::Lit), Vec::new()));
    let mut encoder = HtmlEncoder::default();
    for frame in 0..FRAMES {
        for (game, renderer, times) in &mut players {
            let actions = [Action::Forward, Action::TurnLeft, Action::Map];
            let command: Command = actions.into_iter().take(if frame == 0 { 3 } else { 2 }).collect();
            times.push(timed(|| {
                game.tick(command);
                black_box(encoder.encode(renderer.draw(game)));
            }));
        }
    }

    let frames = players.map(|(_, _, times)| median(times));
    println!(
        "| map | read, ms | ns a cell | peak bytes a cell | frame ÷ frame at 100×100 |\n| --- | --- | --- | --- | --- |"
    );
    for ((side, text), frame) in SIDES.into_iter().zip(&texts).zip(frames) {
        let read = median((0..READS).map(|_| timed(|| drop(black_box(load(text))))).collect());
        let (cells, ratio) = ((side * side) as f64, frame / frames[0]);
        let bytes = allocation_counter::measure(|| drop(load(text))).bytes_max as f64 / cells;
        println!(
            "| {side}×{side} | {:.2} | {:.1} | {bytes:.1} | {ratio:.2} |",
            read * 1e3,
            read * 1e9 / cells
        );
    }
}
