//! Writes a bot's run of Abyss as a replay, or plays replays and prints how each ends, as a line of JSON.
//!
//! ```sh
//! cargo run --example replay -- record ember ember.vwr
//! cargo run --example replay -- play ember.vwr
//! ```

use std::error::Error;
use std::{env, fs};

use serde::Serialize;
use voidwalker_replay::{Recording, RunSummary, SharedRun};
use voidwalker_rules::bots::{Delver, Temper};
use voidwalker_rules::game::{Game, State};

const USAGE: &str = "usage: replay record SEED FILE [DEPTH] | replay play FILE...";
/// An hour. A bot that has not ended its run by then is lost.
const MOST_TICKS: u32 = 60 * 60 * 60;

#[derive(Serialize)]
struct Ending {
    summary: RunSummary,
    state: State,
}

fn record(seed: &str, path: &str, depth: u32) -> Result<(), Box<dyn Error>> {
    let (mut game, mut bot) = (Game::abyss(seed, depth), Delver::new(Temper::Skilled));
    let mut recording = Recording::of(&game).expect("Abyss is recorded");
    while !game.has_ended() && game.scene().tick < MOST_TICKS {
        let command = bot.decide(&game);
        recording.tick(&mut game, command);
    }
    fs::write(path, recording.replay_bytes(&game).expect("an hour is not too long"))?;
    play(path)
}

fn play(path: &str) -> Result<(), Box<dyn Error>> {
    let refusal = |fault| format!("{path} cannot be played: {fault:?}");
    let run = SharedRun::read(&fs::read(path)?).map_err(refusal)?;
    let mut game = run.start().ok_or_else(|| refusal(run.fault().expect("only a fault stops it")))?;
    run.verify(&mut || true);
    run.seek(&mut game, run.length(), &mut || true);
    println!(
        "{}",
        serde_json::to_string(&Ending { summary: run.challenge().summary(), state: game.state() })?
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["record", seed, path] => record(seed, path, 1),
        ["record", seed, path, depth] => record(seed, path, depth.parse()?),
        ["play", paths @ ..] if !paths.is_empty() => paths.iter().try_for_each(|path| play(path)),
        _ => Err(USAGE.into()),
    }
}
