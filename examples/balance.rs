//! Prints how the bots fare: `scripts/balance [SEEDS]`.

use std::num::NonZeroU32;
use std::process::ExitCode;

fn main() -> ExitCode {
    let seeds = std::env::args().nth(1).unwrap_or_else(|| "200".into());
    let Ok(seeds) = seeds.parse::<NonZeroU32>() else {
        eprintln!("{seeds} is not a number of seeds");
        return ExitCode::from(2);
    };
    print!("{}", voidwalker::bots::report(seeds.get()));
    ExitCode::SUCCESS
}
