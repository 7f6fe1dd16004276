//! Prints the verdict on each typed dungeon: `cargo run --example check_dungeon -- [--grid] FILE...`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use voidwalker_rules::game::Game;
use voidwalker_rules::game::custom::{Dungeon, TextError};

const USAGE: &str = "usage: check_dungeon [--grid] FILE...";

fn main() -> ExitCode {
    let (options, files): (Vec<_>, Vec<_>) =
        std::env::args_os().skip(1).partition(|argument| argument.as_encoded_bytes().starts_with(b"-"));
    if let Some(unknown) = options.iter().find(|&option| option != "--grid") {
        eprintln!("unknown option {}\n{USAGE}", unknown.display());
        return ExitCode::from(2);
    }
    if files.is_empty() {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }

    let mut status = ExitCode::SUCCESS;
    for file in &files {
        // The only error here is an output that has closed, as when it is piped into `head`.
        if !check(Path::new(file), !options.is_empty(), &mut io::stdout()).unwrap_or(false) {
            status = ExitCode::FAILURE;
        }
    }
    status
}

/// Writes the verdict, and returns whether the dungeon was accepted.
fn check(path: &Path, shows_grids: bool, output: &mut impl Write) -> io::Result<bool> {
    let name = printable(&path.to_string_lossy());
    let bytes = match read(path) {
        Ok(bytes) => bytes,
        Err(error) => return writeln!(output, "{name}: cannot be read: {error}").map(|()| false),
    };
    let dungeon = match Dungeon::read_bytes(&bytes) {
        Ok(dungeon) => dungeon,
        Err(fault) => return report(&name, "error", &fault, output).map(|()| false),
    };
    for warning in dungeon.warnings() {
        report(&name, "warning", &warning, output)?;
    }
    let title = if dungeon.title().is_empty() { String::new() } else { format!("\"{}\", ", dungeon.title()) };
    writeln!(output, "{name}: {title}{}", count(dungeon.level_count() as usize, "level"))?;
    for depth in 1..=dungeon.level_count() {
        let game = Game::custom_from(dungeon.clone(), depth, None);
        let (grid, scene) = (game.grid(), game.scene());
        let creatures = count(scene.creatures.len() + scene.waiting.len(), "creature");
        let (items, devices) = (count(scene.items.len(), "item"), count(scene.level.devices.len(), "device"));
        writeln!(output, "  {depth}: {}x{}, {creatures}, {items}, {devices}", grid[0].len(), grid.len())?;
        if shows_grids {
            grid.iter().try_for_each(|row| writeln!(output, "    {row}"))?;
        }
    }
    Ok(true)
}

fn report(name: &str, kind: &str, remark: &TextError, output: &mut impl Write) -> io::Result<()> {
    let TextError { line, column, message, code, .. } = remark;
    writeln!(output, "{name}:{line}:{column}: {kind}: {message} [{code}]")
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A file's name must not be able to drive the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// Stops a little past the limit, which is enough for the text to be refused.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Dungeon::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
