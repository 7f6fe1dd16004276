//! Plays many seeds and tabulates them, in Markdown.

use std::collections::BTreeMap;
use std::fmt::Write;

use rayon::prelude::*;

use super::fugitive::Fugitive;
use super::{Bot, Style};
use crate::game::Game;
use crate::game::descent::{DescentOptions, Difficulty};
use crate::game::event::{Cause, EventKind};
use crate::game::mode::Phase;
use crate::game::time::TICKS_PER_SECOND;
use crate::game::time::seconds;

pub const LONGEST_HUNT: u32 = seconds(1200.0);
const LONGEST_DESCENT: u32 = seconds(3.0 * 3600.0);
const DEPTHS: usize = 10;

/// One run, played on through its deaths. Up to the first of them, it is a run with one life.
#[derive(Default)]
struct Descent {
    first_death: Option<(usize, Cause)>,
    /// The tick on which each depth was left, the last by winning.
    left_at: Vec<u32>,
}

impl Descent {
    fn play(seed: u32, style: Style, difficulty: Difficulty, one_life: bool) -> Self {
        let mut game = Game::descent_on(DescentOptions { difficulty, daily: one_life }, &seed.to_string(), 1);
        let (mut bot, mut run) = (Bot::new(style), Self::default());
        while game.status().phase == Phase::Playing
            && game.scene().tick < LONGEST_DESCENT
            && run.left_at.len() < DEPTHS
        {
            game.tick(bot.decide(&game));
            for event in &game.scene().events {
                match event.kind {
                    EventKind::Died { by } => _ = run.first_death.get_or_insert((run.left_at.len(), by)),
                    EventKind::Descended { .. } | EventKind::Won => run.left_at.push(game.scene().tick),
                    _ => {}
                }
            }
        }
        run
    }

    /// The number of depths that it cleared on its first life.
    fn cleared(&self) -> usize {
        self.first_death.map_or(self.left_at.len(), |(depth, _)| depth)
    }
}

/// How long the fugitive lasts on each seed, in ticks, shortest first.
pub fn hunts(seeds: u32) -> Vec<u32> {
    let mut times = for_each_seed(seeds, |seed| {
        let (mut game, mut bot) = (Game::hunt(&seed.to_string()), Fugitive::default());
        while game.status().phase == Phase::Playing && game.scene().tick < LONGEST_HUNT {
            game.tick(bot.decide(&game));
        }
        game.scene().tick
    });
    times.sort_unstable();
    times
}

pub fn for_each_seed<T: Send>(seeds: u32, play: impl Fn(u32) -> T + Sync) -> Vec<T> {
    (0..seeds).into_par_iter().map(&play).collect()
}

pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn median(ticks: impl Iterator<Item = u32>) -> String {
    let mut ticks: Vec<u32> = ticks.collect();
    ticks.sort_unstable();
    ticks.get(ticks.len() / 2).map_or("-".into(), |&ticks| clock(ticks))
}

pub fn name(cause: Cause) -> String {
    match cause {
        Cause::Creature(kind) => kind.name().into(),
        hazard => format!("{hazard:?}").to_lowercase(),
    }
}

fn by_depth(runs: &[Descent]) -> String {
    let mut table =
        String::from("| depth | arrive | die | median time | killed by |\n| --- | --- | --- | --- | --- |\n");
    for depth in (0..DEPTHS).take_while(|&depth| runs.iter().any(|run| run.cleared() >= depth)) {
        let mut causes = BTreeMap::new();
        for (_, cause) in runs.iter().filter_map(|run| run.first_death).filter(|death| death.0 == depth) {
            *causes.entry(name(cause)).or_insert(0) += 1;
        }
        let arrivals = runs.iter().filter(|run| run.cleared() >= depth).count();
        let stays = runs.iter().filter(|run| run.cleared() > depth);
        let time = median(
            stays.map(|run| run.left_at[depth] - depth.checked_sub(1).map_or(0, |above| run.left_at[above])),
        );
        let killers: Vec<_> = causes.iter().map(|(cause, count)| format!("{cause} {count}")).collect();
        let deaths: u32 = causes.values().sum();
        _ = writeln!(table, "| {} | {arrivals} | {deaths} | {time} | {} |", depth + 1, killers.join(", "));
    }
    table
}

/// How the bots fare on the seeds from `0` up to `seeds`.
pub fn report(seeds: u32) -> String {
    let mut summary = String::from(
        "| bot | difficulty | clears level 1 | wins on one life | median winning time | wins with respawns |\n\
         | --- | --- | --- | --- | --- | --- |\n",
    );
    let mut details = String::new();
    for (style, name) in [(Style::Careless, "careless"), (Style::Skilled, "skilled")] {
        for (difficulty, level) in
            [(Difficulty::Easy, "easy"), (Difficulty::Normal, "normal"), (Difficulty::Hard, "hard")]
        {
            let one_life = style == Style::Careless;
            let runs = for_each_seed(seeds, |seed| Descent::play(seed, style, difficulty, one_life));
            let share = |holds: fn(&Descent) -> bool| {
                format!("{:.1}%", 100.0 * runs.iter().filter(|run| holds(run)).count() as f32 / seeds as f32)
            };
            let (starts, wins) = (share(|run| run.cleared() > 0), share(|run| run.cleared() == DEPTHS));
            let time =
                median(runs.iter().filter(|run| run.cleared() == DEPTHS).map(|run| run.left_at[DEPTHS - 1]));
            let in_the_end =
                if one_life { "not played".into() } else { share(|run| run.left_at.len() == DEPTHS) };
            _ = writeln!(summary, "| {name} | {level} | {starts} | {wins} | {time} | {in_the_end} |");
            if difficulty == Difficulty::Normal {
                _ = write!(details, "\nThe {name} bot, on normal, with one life:\n\n{}", by_depth(&runs));
            }
        }
    }
    let times = hunts(seeds);
    let caught = times.iter().filter(|&&time| time < LONGEST_HUNT).count();
    let [shortest, middle, longest] = [0, times.len() / 2, times.len() - 1].map(|index| clock(times[index]));
    format!(
        "{summary}{details}\nIn Hunt, {caught} of {seeds} fugitives are caught: the first at {shortest}, \
         the median at {middle} and the last at {longest}.\n"
    )
}
