//! Plays many seeds of Abyss and tabulates them, in Markdown.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use strum::VariantArray;

use super::run::{Run, Setting, Stay};
use super::{Preference, Temper};
use crate::bots::report::{for_each_seed, median, name};
use crate::game::abyss::AbyssOptions;
use crate::game::legend::LEGEND;
use crate::game::weapons::WeaponKind;
use crate::rulesets::abyss_1;
use crate::world::regions::shaped;
use crate::world::seed::Seed;

fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f32 / whole.max(1) as f32)
}

fn share(runs: &[&Run], holds: impl Fn(&Run) -> bool) -> String {
    percent(runs.iter().filter(|run| holds(run)).count(), runs.len())
}

fn mean(numbers: impl Iterator<Item = u32>) -> f32 {
    let (sum, count) = numbers.fold((0, 0), |(sum, count), number| (sum + number, count + 1));
    sum as f32 / count.max(1) as f32
}

fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: &[String]| format!("| {} |\n", cells.join(" | "));
    let head = format!("| {} |\n|{}\n", headings.join(" | "), " --- |".repeat(headings.len()));
    rows.into_iter().fold(head, |table, row| table + &line(&row))
}

fn tally<'a>(runs: impl Iterator<Item = &'a Run>) -> String {
    let mut counts = BTreeMap::new();
    for run in runs.filter(|run| !run.has_won) {
        *counts.entry(run.killer.map_or("lost".into(), name)).or_insert(0) += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| -count);
    counts.iter().map(|(cause, count)| format!("{cause} {count}")).collect::<Vec<_>>().join(", ")
}

/// A row for each value that `key` gives a level.
fn by_level<Key: Ord + ToString>(heading: &str, runs: &[&Run], key: impl Fn(&Stay) -> Option<Key>) -> String {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for run in runs {
        for (stay, depth) in run.stays.iter().zip(1..) {
            let is_last = depth == run.stays.len() && !run.has_won;
            if let Some(key) = key(stay) {
                groups.entry(key).or_default().push((stay, is_last));
            }
        }
    }
    let rows = groups.into_iter().map(|(key, stays)| {
        let sum = |of: fn(&Stay) -> u32| stays.iter().map(|stay| of(stay.0) as usize).sum();
        vec![
            key.to_string(),
            stays.len().to_string(),
            median(stays.iter().map(|stay| stay.0.ticks)),
            percent(sum(|stay| stay.hunted), sum(|stay| stay.ticks)),
            format!("{:.1}", mean(stays.iter().map(|stay| stay.0.wounds))),
            percent(stays.iter().filter(|stay| stay.1).count(), stays.len()),
        ]
    });
    table(&[heading, "levels", "median time", "in a fight", "mean wounds", "die there"], rows)
}

fn by_first_region(runs: &[&Run]) -> String {
    let regions: BTreeSet<_> = runs.iter().map(|run| run.stays[0].stop.region).collect();
    let rows = regions.into_iter().map(|region| {
        let own: Vec<_> = runs.iter().copied().filter(|run| run.stays[0].stop.region == region).collect();
        vec![region.short_name().into(), own.len().to_string(), share(&own, |run| run.has_won)]
    });
    table(&["first region", "runs", "wins"], rows)
}

/// The mean share of one victory's things that another has too.
fn overlap<T: Ord>(sets: &[BTreeSet<T>]) -> String {
    let pairs =
        sets.iter().enumerate().flat_map(|(index, one)| sets[..index].iter().map(move |other| (one, other)));
    let (common, all) = pairs.fold((0, 0), |(common, all), (one, other)| {
        (common + 2 * one.intersection(other).count(), all + one.len() + other.len())
    });
    percent(common, all)
}

fn likeness(runs: &[Run]) -> String {
    let victories = || (0_u32..).zip(runs).filter(|(_, run)| run.has_won);
    let rooms_of = |(seed, run): (u32, &Run)| {
        let blueprints = run.stays.iter().filter_map(|stay| stay.stop.blueprint);
        blueprints
            .flat_map(|it| shaped::generate(&it, &Seed::new(&seed.to_string()), &LEGEND).rooms)
            .collect()
    };
    let rooms: Vec<_> = victories().map(rooms_of).collect();
    let relics: Vec<_> =
        victories().map(|(_, run)| run.relics.iter().map(|relic| relic as u8).collect()).collect();
    format!(
        "Two of its victories share {} of their drawn rooms and {} of their relics.",
        overlap(&rooms),
        overlap(&relics)
    )
}

fn settings() -> Vec<(String, Setting)> {
    let skilled = Setting::of(Temper::Skilled);
    let armed = |&weapon| {
        let options = AbyssOptions { weapon, ..AbyssOptions::default() };
        (format!("skilled, {}", <&str>::from(weapon)), Setting { options, ..skilled })
    };
    let others = [
        ("first exits", Setting { preference: Preference::First, ..skilled }),
        ("second exits", Setting { preference: Preference::Second, ..skilled }),
        ("risky exits", Setting { preference: Preference::Risk, ..skilled }),
        ("safe exits", Setting { preference: Preference::Safety, ..skilled }),
        ("direct", Setting::of(Temper::Direct)),
        ("careless", Setting::of(Temper::Careless)),
        ("slugger", Setting::of(Temper::Slugger)),
        ("careless, rules 1", Setting { ruleset: &abyss_1::RULESET, ..Setting::of(Temper::Careless) }),
        ("slugger, rules 1", Setting { ruleset: &abyss_1::RULESET, ..Setting::of(Temper::Slugger) }),
        ("sprinter", Setting::of(Temper::Sprinter)),
        ("sprinter, with no enemies", Setting { has_enemies: false, ..Setting::of(Temper::Sprinter) }),
    ];
    WeaponKind::VARIANTS
        .iter()
        .map(armed)
        .chain(others.map(|(name, setting)| (name.into(), setting)))
        .collect()
}

fn summary(name: &str, runs: &[&Run]) -> Vec<String> {
    let camps: Vec<_> = runs.iter().filter_map(|run| run.first_camp).collect();
    vec![
        name.into(),
        median(runs.iter().filter_map(|run| run.first_relic_at)),
        format!("{:.1}", mean(runs.iter().map(|run| run.stays[0].wounds))),
        share(runs, |run| run.stays.len() > 1),
        percent(camps.iter().filter(|(treasure, price)| treasure >= price).count(), camps.len()),
        format!("{:.1}", mean(runs.iter().map(|run| run.stays.len() as u32))),
        share(runs, |run| run.has_met_king || run.has_won),
        share(runs, |run| run.has_won),
        median(
            runs.iter().filter(|run| run.has_won).map(|run| run.stays.iter().map(|stay| stay.ticks).sum()),
        ),
        share(runs, |run| !run.has_won && run.killer.is_none()),
    ]
}

fn details(runs: &[&Run]) -> String {
    let lower = |value: &dyn std::fmt::Debug| format!("{value:?}").to_lowercase();
    let tables = [
        by_level("depth", runs, |stay| Some(stay.stop.depth)),
        by_level("shape", runs, |stay| {
            Some(
                stay.stop
                    .guardian
                    .map_or(lower(&stay.stop.shape()?), |kind| format!("lair of the {}", kind.name())),
            )
        }),
        by_level("risk", runs, |stay| {
            Some(stay.stop.promise?.risk.map_or("(none)".into(), |risk| lower(&risk)))
        }),
        by_level("incident", runs, |stay| Some(lower(&stay.stop.incident?))),
        by_first_region(runs),
    ];
    format!("{}\nKilled by: {}.\n", tables.join("\n"), tally(runs.iter().copied()))
}

/// How the bots whose names hold `filter` fare on the seeds from `0` up to `seeds`.
pub fn report(seeds: u32, filter: &str) -> String {
    let (mut rows, mut detailed, mut notes) = (Vec::new(), Vec::new(), String::new());
    for (name, setting) in settings().into_iter().filter(|(name, _)| name.contains(filter)) {
        let runs = for_each_seed(seeds, |seed| Run::play(seed, setting));
        let row = summary(&name, &Vec::from_iter(&runs));
        // The whole report takes many minutes.
        eprintln!("{}", row.join(" | "));
        rows.push(row);
        if name == "skilled, sword" {
            _ = writeln!(notes, "\n{}", likeness(&runs));
        }
        if !filter.is_empty() || name.starts_with("skilled") {
            detailed.extend(runs);
        }
    }
    let headings = [
        "bot",
        "first relic",
        "wounds on level 1",
        "clears level 1",
        "can buy at first camp",
        "mean depth",
        "reaches the king",
        "wins",
        "median winning time",
        "lost",
    ];
    let who = if filter.is_empty() { "The skilled bot, with every weapon" } else { "All of these" };
    format!("{}\n{who}:\n\n{}{notes}", table(&headings, rows), details(&Vec::from_iter(&detailed)))
}
