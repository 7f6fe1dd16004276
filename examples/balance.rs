//! Prints how the bots fare: `scripts/balance [SEEDS] [BOT]`. With `BOT`, it plays only those of Abyss's
//! bots whose names hold that, or with `arena` only the Arena's.

use std::num::NonZeroU32;
use std::process::ExitCode;

fn main() -> ExitCode {
    let seeds = std::env::args().nth(1).unwrap_or_else(|| "200".into());
    let Ok(seeds) = seeds.parse::<NonZeroU32>() else {
        eprintln!("{seeds} is not a number of seeds");
        return ExitCode::from(2);
    };
    let filter = std::env::args().nth(2);
    print!("{}", voidwalker_rules::bots::abyss_report(seeds.get(), filter.as_deref().unwrap_or_default()));
    if filter.as_deref().is_none_or(|filter| filter == "arena") {
        print!("\n{}", voidwalker_rules::bots::arena_report(seeds.get()));
    }
    if filter.is_none() {
        print!("\n{}", voidwalker_rules::bots::report(seeds.get()));
    }
    ExitCode::SUCCESS
}
