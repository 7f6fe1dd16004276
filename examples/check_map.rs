//! Prints the verdict on each cub3D map: `cargo run --example check_map -- [--lenient] FILE...`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use voidwalker::cub::{MAX_FILE_BYTES, Map, Strictness};

const USAGE: &str = "usage: check_map [--lenient] FILE...";

fn main() -> ExitCode {
    let (options, files): (Vec<_>, Vec<_>) =
        std::env::args_os().skip(1).partition(|argument| argument.as_encoded_bytes().starts_with(b"-"));
    if let Some(unknown) = options.iter().find(|&option| option != "--lenient") {
        eprintln!("unknown option {}\n{USAGE}", unknown.display());
        return ExitCode::from(2);
    }
    if files.is_empty() {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }
    let strictness = if options.is_empty() { Strictness::Strict } else { Strictness::Lenient };

    let mut status = ExitCode::SUCCESS;
    for file in &files {
        // The only error here is an output that has closed, as when it is piped into `head`.
        if !check(Path::new(file), strictness, &mut io::stdout()).unwrap_or(false) {
            status = ExitCode::FAILURE;
        }
    }
    status
}

/// Writes the verdict, and returns whether the map was accepted.
fn check(path: &Path, strictness: Strictness, output: &mut impl Write) -> io::Result<bool> {
    // A file's name must not be able to drive the terminal.
    let name = path.to_string_lossy().replace(char::is_control, "\u{fffd}");
    match read(path).map(|bytes| Map::parse(&bytes, strictness)) {
        Ok(Ok(map)) => {
            map.warnings.iter().try_for_each(|warning| writeln!(output, "{name}:{warning}"))?;
            let ((width, height), (x, y, facing)) = (map.size(), map.start());
            writeln!(output, "{name}: {width}x{height}, start at ({x}, {y}) facing {facing}")?;
            return Ok(true);
        }
        Ok(Err(refusal)) => {
            write!(output, "{name}:{refusal} [{}]\n{}", refusal.code, refusal.excerpt())?;
            if refusal.lenient_accepts {
                writeln!(output, "With --lenient, this map is accepted.")?;
            }
        }
        Err(error) => writeln!(output, "{name}: cannot be read: {error}")?,
    }
    Ok(false)
}

/// Stops one byte past the limit, which is enough for the file to be refused.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
