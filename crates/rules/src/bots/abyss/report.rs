//! Plays many seeds of Abyss and tabulates them, in Markdown.

use std::collections::BTreeMap;
use std::fmt::Write;

use strum::VariantArray;

use super::{Delver, Temper};
use crate::bots::report::{for_each_seed, median, name};
use crate::game::Game;
use crate::game::abyss::AbyssOptions;
use crate::game::event::{Cause, EventKind};
use crate::game::mode::Phase;
use crate::game::time::seconds;
use crate::game::weapons::WeaponKind;
use crate::rulesets::LATEST_ABYSS;

const DEEPEST: u32 = LATEST_ABYSS.campaign.route.deepest();

/// A bot that is still on one level after this long is lost, and its run counts as a loss.
const LONGEST_STAY: u32 = seconds(15.0 * 60.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setting {
    pub temper: Temper,
    pub options: AbyssOptions,
    pub has_enemies: bool,
}

impl Setting {
    pub fn of(temper: Temper) -> Self {
        Self { temper, options: AbyssOptions::default(), has_enemies: true }
    }
}

/// One run, up to its first death.
#[derive(Debug, Default)]
pub struct Run {
    pub has_won: bool,
    killer: Option<Cause>,
    has_met_king: bool,
    /// For each depth that it reached: the ticks that it spent there, its camp included, and the wounds that it took.
    stays: Vec<(u32, u32)>,
}

impl Run {
    pub fn play(seed: u32, Setting { temper, options, has_enemies }: Setting) -> Self {
        let mut game = Game::abyss_on(options, &seed.to_string(), 1);
        let (mut bot, mut run) = (Delver::new(temper), Self::default());
        while run.killer.is_none()
            && !run.has_won
            && game.scene().tick < game.scene().arrived_at + LONGEST_STAY
        {
            if !has_enemies {
                game.remove_enemies();
            }
            let (depth, hp) = (game.scene().level.depth as usize, game.scene().player.hp);
            game.tick(bot.decide(&game));
            run.stays.resize(depth, (0, 0));
            let (ticks, wounds) = &mut run.stays[depth - 1];
            (*ticks, *wounds) = (*ticks + 1, *wounds + hp.saturating_sub(game.scene().player.hp));
            for event in &game.scene().events {
                match event.kind {
                    EventKind::Died { by } => run.killer = Some(by),
                    EventKind::Won => run.has_won = game.status().phase == Phase::Won,
                    EventKind::BossPhase { .. } => run.has_met_king |= depth == DEEPEST as usize,
                    _ => {}
                }
            }
        }
        run
    }

    fn end(&self) -> String {
        self.killer.map_or("lost".into(), name)
    }
}

fn tally<'a>(losses: impl Iterator<Item = &'a Run>) -> String {
    let mut counts = BTreeMap::new();
    losses.filter(|run| !run.has_won).for_each(|run| *counts.entry(run.end()).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| -count);
    counts.iter().map(|(cause, count)| format!("{cause} {count}")).collect::<Vec<_>>().join(", ")
}

fn by_depth(runs: &[Run]) -> String {
    let mut table = String::from(
        "| depth | arrive | median time | mean wounds | ended by |\n| --- | --- | --- | --- | --- |\n",
    );
    for depth in 1..=DEEPEST as usize {
        let stays: Vec<_> = runs.iter().filter_map(|run| run.stays.get(depth - 1)).collect();
        let wounds = stays.iter().map(|stay| stay.1).sum::<u32>() as f32 / stays.len().max(1) as f32;
        let (time, ends) = (
            median(stays.iter().map(|stay| stay.0)),
            tally(runs.iter().filter(|run| run.stays.len() == depth)),
        );
        _ = writeln!(table, "| {depth} | {} | {time} | {wounds:.1} | {ends} |", stays.len());
    }
    table
}

fn settings() -> Vec<(String, Setting)> {
    let skilled = |weapon| Setting {
        options: AbyssOptions { weapon, ..AbyssOptions::default() },
        ..Setting::of(Temper::Skilled)
    };
    let others = [
        ("careless".into(), Setting::of(Temper::Careless)),
        ("sprinter".into(), Setting::of(Temper::Sprinter)),
        ("sprinter, with no enemies".into(), Setting { has_enemies: false, ..Setting::of(Temper::Sprinter) }),
    ];
    let armed = |&weapon| (format!("skilled, {}", <&str>::from(weapon)), skilled(weapon));
    WeaponKind::VARIANTS.iter().map(armed).chain(others).collect()
}

/// How the bots whose names hold `filter` fare on the seeds from `0` up to `seeds`.
pub fn report(seeds: u32, filter: &str) -> String {
    let mut table = String::from(
        "| bot | clears level 1 | reaches the king | wins | median winning time | lost |\n| --- | --- | --- | --- | --- | --- |\n",
    );
    let mut skilled = Vec::new();
    for (name, setting) in settings().into_iter().filter(|(name, _)| name.contains(filter)) {
        let runs = for_each_seed(seeds, |seed| Run::play(seed, setting));
        let share = |holds: fn(&Run) -> bool| {
            format!("{:.1}%", 100.0 * runs.iter().filter(|run| holds(run)).count() as f32 / seeds as f32)
        };
        let columns = [
            share(|run| run.stays.len() > 1),
            share(|run| run.has_met_king || run.has_won),
            share(|run| run.has_won),
            median(
                runs.iter().filter(|run| run.has_won).map(|run| run.stays.iter().map(|stay| stay.0).sum()),
            ),
            share(|run| !run.has_won && run.killer.is_none()),
        ];
        let row = format!("| {name} | {} |", columns.join(" | "));
        // The whole report takes many minutes.
        eprintln!("{row}");
        _ = writeln!(table, "{row}");
        if !filter.is_empty() || setting.temper == Temper::Skilled {
            skilled.extend(runs);
        }
    }
    let who = if filter.is_empty() { "The skilled bot, with every weapon" } else { "All of these" };
    format!("{table}\n{who}:\n\n{}\nIn all: {}.\n", by_depth(&skilled), tally(skilled.iter()))
}
