//! What holds of every level. `LEVELS=20000 cargo test regions` looks at more of them.

pub(super) mod catalogue;
mod features;
mod soundness;

use super::*;
use crate::game::legend::LEGEND;
use crate::game::sketch::DEEPEST;
use crate::world::seed::test_random;

const ROUTE: &FixedRoute = &crate::rulesets::abyss_1::route::ROUTE;

fn level(seed: &str, depth: u32) -> Level {
    generate(ROUTE, depth, &Seed::new(seed), &LEGEND)
}

/// Gives `check` so many levels, of each depth in turn. It answers with what is wrong.
fn for_levels(count: u32, check: impl Fn(&Level) -> Result<(), String>) {
    let count = std::env::var("LEVELS").map_or(count, |count| count.parse().unwrap());
    let (mut faults, mut first) = (Vec::new(), String::new());
    for number in 0..count {
        let (seed, depth) = (number / DEEPEST, number % DEEPEST + 1);
        let level = level(&seed.to_string(), depth);
        if let Err(fault) = check(&level) {
            faults.push(format!("seed {seed}, depth {depth}: {fault}"));
            if first.is_empty() {
                first = catalogue::picture(&level);
            }
        }
    }
    assert!(
        faults.is_empty(),
        "{} of {count}:\n{}\n{first}",
        faults.len(),
        faults[..faults.len().min(20)].join("\n")
    );
}

fn require(holds: bool, fault: impl std::fmt::Display) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_string()) }
}

#[test]
fn most_attempts_succeed_and_every_loop_gives_levels() {
    let mut levels = 0;
    for depth in 1..=DEEPEST {
        let (brief, mut dice) =
            (Brief::new(ROUTE, depth, &Seed::new("ember"), &LEGEND), Dice(test_random(depth)));
        // For each loop, known by where its goal is and where it leads first: the attempts, and the levels.
        let mut loops = std::collections::BTreeMap::<_, [u32; 2]>::new();
        for _ in 0..60 {
            let plan = Plan::new(&brief, &mut Dice(dice.0.clone()));
            let counts =
                loops.entry([plan.goal, plan::END + 1].map(|area| plan.areas[area].place)).or_default();
            *counts = [counts[0] + 1, counts[1] + u32::from(attempt(&brief, &[], &mut dice).is_some())];
        }
        assert!(loops.values().all(|counts| counts[1] > 0), "depth {depth}: {loops:?}");
        levels += loops.values().map(|counts| counts[1]).sum::<u32>();
    }
    assert!(levels > 30 * DEEPEST, "{levels} of {}", 60 * DEEPEST);
}

#[test]
fn the_task_begins_as_the_key_and_differs_from_the_two_before() {
    let mut runs = Vec::new();
    for seed in (0..200).map(|number| Seed::new(&number.to_string())) {
        let tasks = [1, 2, 3, 5, 6, 7, 9].map(|depth| ROUTE.task_at(depth, &seed));
        assert_eq!(tasks[0], Role::Key);
        assert!(tasks.windows(3).all(|last| last[0] != last[1] && last[0] != last[2] && last[1] != last[2]));
        assert_eq!([4, 8, 10].map(|depth| ROUTE.task_at(depth, &seed)), [Role::Arena; 3]);
        if !runs.contains(&tasks) {
            runs.push(tasks);
        }
    }
    assert!(runs.len() > 50, "{} orders of tasks", runs.len());
}
