use super::*;
use crate::game::bestiary::CreatureKind::{self, *};
use crate::game::legend::Thing;
use crate::world::level::Spawn;
use crate::world::seed::test_random;
use crate::world::terrain::Ground;

const POSTS: &str = "G: group\nF: foe\nU: perch, floor 2\nO: loot\nY: altar, signal 1\nq: foe, on 1\n";

fn filled(drawing: &str, depth: u32, difficulty: Difficulty, seed: u32) -> Level {
    let mut level = Level { depth, ..sketch::level(&format!("{LETTERS}{POSTS}{drawing}")) };
    populate::fill_posts(&mut level, RULES, difficulty, &mut test_random(seed));
    level
}

fn enemies(level: &Level) -> Vec<(CreatureKind, Spawn)> {
    let kind = |spawn| if let Some(Thing::Creature(kind)) = Thing::of(spawn) { Some(kind) } else { None };
    level.spawns.iter().filter_map(|spawn| Some((kind(spawn)?, *spawn))).collect()
}

/// Eight fights in a row, with water by each.
fn road() -> String {
    format!("........{0}\n@.......{1}\n........{0}", "~.......".repeat(8), "G.......".repeat(8))
}

#[test]
fn each_kind_is_first_met_in_a_small_company_and_every_region_has_new_ones() {
    for seed in 0..8 {
        let mut met = Vec::new();
        for depth in 1..=DEEPEST {
            let (enemies, known) = (enemies(&filled(&road(), depth, Difficulty::Normal, seed)), met.len());
            for &(kind, spawn) in &enemies {
                if !met.contains(&kind) {
                    let company =
                        enemies.iter().filter(|other| (other.1.cell.x + 4) / 8 == (spawn.cell.x + 4) / 8);
                    let others: Vec<_> =
                        company.map(|other| other.0).filter(|&other| other != kind).collect();
                    assert!(
                        others.len() <= 2 && others.iter().all(|other| [Skull, Rat].contains(other)),
                        "{kind:?}"
                    );
                    assert!(!spawn.elite);
                    met.push(kind);
                }
            }
            assert!(depth % 2 == 0 || met.len() > known, "nothing is new at depth {depth}");
        }
        let is_posted = |kind: &CreatureKind| !kind.is_boss() && *kind != Mimic;
        assert_eq!(met.len(), RULES.combat.species.iter().map(|row| row.kind).filter(is_posted).count());
    }
}

#[test]
fn there_are_more_enemies_and_elites_deeper_down_and_on_hard() {
    let count = |depth, difficulty| {
        let enemies = enemies(&filled(&road(), depth, difficulty, 0));
        [enemies.len(), enemies.iter().filter(|enemy| enemy.1.elite).count()]
    };
    let [easy, normal, hard] =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|options| count(6, options));
    let [first, last] = [1, DEEPEST].map(|depth| count(depth, Difficulty::Normal));
    for (fewer, more) in [(easy, normal), (normal, hard), (first, last)] {
        assert!(fewer[0] < more[0] && fewer[1] < more[1], "{fewer:?} {more:?}");
    }
    assert_eq!(first[1], 0);
}

#[test]
fn a_hold_has_whole_waves_whatever_its_posts() {
    let level =
        filled("@.......q....\n......Y......\n.............\n............q", 5, Difficulty::Normal, 0);
    assert_eq!(enemies(&level).iter().filter(|enemy| enemy.1.signal == 1).count(), 16);
}

#[test]
fn in_generated_levels_everyone_has_a_cell_of_their_own_that_suits_them() {
    for (seed, depth) in (0..2).flat_map(|seed| (1..=DEEPEST).map(move |depth| (seed, depth))) {
        let run = AbyssRun::new(RULES, AbyssOptions::default());
        let (level, _) =
            LevelSource::Route.level(&run, &Seed::new(&seed.to_string()), Location::level(depth));
        let enemies = enemies(&level);
        for (index, &(kind, Spawn { cell, asleep, signal, .. })) in enemies.iter().enumerate() {
            let place = format!("{kind:?} at {cell}, depth {depth} of seed {seed}");
            assert!(
                footing::can_stand(&level, cell)
                    || RULES.combat.species(kind).unwrap().hover > 0.0
                    || signal != 0,
                "{place}"
            );
            assert!(enemies[..index].iter().all(|other| other.1.cell != cell), "{place}");
            assert!(kind != Drowned || !asleep || level.terrain[cell].ground == Ground::Water, "{place}");
        }
        let owed = [4, 2, 1, 0, 0, 0, 0, 1, 0, 1][depth as usize - 1];
        assert!(level.spawns.iter().filter(|spawn| spawn.name == "health").count() >= owed);
    }
}
