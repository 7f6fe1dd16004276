//! Generated levels survive the trip to text and back.

use rayon::prelude::*;

use super::*;
use crate::game::transcript::can_doze;
use crate::world::grid::cell_at;
use crate::world::level::{Light, Spawn};

/// A text keeps no order among things.
fn sorted<T: std::fmt::Debug>(things: impl IntoIterator<Item = T>) -> Vec<String> {
    let mut things: Vec<_> = things.into_iter().map(|thing| format!("{thing:?}")).collect();
    things.sort();
    things
}

/// Which wall of its cell a torch is on is not kept.
fn gist(light: &Light) -> impl std::fmt::Debug + use<> {
    (
        cell_at(light.position.truncate()),
        Height::of(light.position.z),
        light.colour,
        Height::of(light.reach),
        light.fixture,
    )
}

/// As much of the level as a text has words for, before any incident.
fn sayable(game: &Game) -> Level {
    let mut level = match &game.mode {
        crate::game::active_mode::ActiveMode::Abyss(abyss) => abyss.level_as_it_began(game.scene()),
        _ => game.scene().level.clone(),
    };
    crate::game::transcript::keep_to_words(&mut level);
    level
}

/// Returns the level as it was read back.
fn assert_survives(game: &Game) -> Level {
    let (text, original) = (game.level_as_text().unwrap(), &sayable(game));
    let (dungeon, name) = (dungeon(&text), format!("{} {}", game.seed(), original.depth));
    let copy = dungeon.level(dungeon.playable_under(RULES), 1).0;
    assert_eq!(dungeon.warnings(), [], "{name}\n{text}");
    assert_eq!(copy.tiles, original.tiles.with_doors_shut(), "{name}");
    for cell in original.tiles.cells().chain([Cell::NEG_ONE]) {
        assert_eq!(
            (copy.terrain[cell], copy.props[cell]),
            (original.terrain[cell], original.props[cell]),
            "{name} {cell}"
        );
    }
    assert_eq!(
        (copy.start, copy.exit, &copy.theme),
        (original.start, original.exit, &original.theme),
        "{name}"
    );
    assert!(
        glam::Vec2::from_angle(copy.heading).angle_to(glam::Vec2::from_angle(original.heading)).abs() < 0.01,
        "{name}"
    );
    let as_found =
        |spawn: &Spawn| Spawn { asleep: spawn.asleep && can_doze(game.scene().combat, spawn), ..*spawn };
    let things = |level: &Level| {
        [
            sorted(level.spawns.iter().filter(|spawn| !level.tiles.is_solid(spawn.cell)).map(as_found)),
            sorted(&level.devices),
            sorted(&level.shifts),
            sorted(&level.inscriptions),
        ]
    };
    assert_eq!(things(&copy), things(original), "{name}");
    assert_eq!(dungeon.options().weapon, game.scene().weapon());
    copy
}

fn assert_survives_with_its_lights(game: &Game) {
    let lights = |level: &Level| sorted(level.lights.iter().map(gist));
    assert_eq!(lights(&assert_survives(game)), lights(&game.scene().level), "{}", game.seed());
}

#[test]
fn the_levels_and_the_camps_of_abyss_survive() {
    (0..cases(2)).into_par_iter().for_each(|seed| {
        for &ruleset in crate::rulesets::ABYSS {
            let mut game =
                Game::abyss_seeded(ruleset, AbyssOptions::default(), Seed::new(&seed.to_string()), 1);
            assert_survives_with_its_lights(&game);
            while game.status().level < 10 {
                game.hold(&[Action::NextLevel], 1);
                assert_survives_with_its_lights(&game);
            }
        }
    });
}

#[test]
fn the_levels_of_descent_survive_as_bare_grids() {
    (1..=10).chain([50]).collect::<Vec<_>>().par_iter().for_each(|&depth| {
        let game = Game::descent("ember", depth);
        let lights = assert_survives(&game).lights;
        // The start may be given one more.
        assert!(
            lights.starts_with(&game.scene().level.lights)
                && lights.len() <= game.scene().level.lights.len() + 1,
            "{depth}"
        );
        assert!(!game.level_as_text().unwrap().contains("ceiling"));
    });
}

#[test]
fn a_level_is_written_as_it_began_and_can_stand_in_a_script_element() {
    for mut game in [Game::abyss("ember", 5), Game::descent("ember", 2)] {
        let fresh = game.level_as_text().unwrap();
        game.hold(&[Action::Forward, Action::Cast], 200);
        assert_eq!(Game::restore(&game.save().unwrap()).unwrap().level_as_text().unwrap(), fresh);
        assert!(!fresh.contains('<'));
    }
    assert_eq!(game(" @>\n").level_as_text().unwrap(), " @>\n");
    assert_eq!(Game::hunt("ember").level_as_text(), None);
}

#[test]
fn a_level_with_loot_inside_a_pillar_survives_without_it() {
    for seed in ["g141", "g18", "45"] {
        let game = Game::abyss_seeded(RULES, AbyssOptions::default(), Seed::new(seed), 9);
        assert_eq!(assert_survives(&game).spawns.len(), game.scene().level.spawns.len() - 1, "{seed}");
    }
}

#[test]
fn the_ranked_try_at_a_daily_has_no_text() {
    let mut game = Game::abyss("ember", 1);
    game.make_ranked_try(0);
    assert_eq!(game.level_as_text(), None);
}
