//! No save of today's version makes the rules or the picture panic.

use std::panic::catch_unwind;

use rayon::prelude::*;
use voidwalker_picture::render::{Look, Renderer};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::game::save::LATEST_VERSION;
use voidwalker_rules::game::sketch;
use voidwalker_rules::input::Action;
use voidwalker_rules::rulesets::LATEST_ABYSS;

use super::forgery::forgeries;
use super::{contents, sealed};

/// False if it is refused.
fn plays_if_it_opens(save: &str, is_drawn: bool) -> bool {
    let Ok(mut game) = Game::restore(save) else { return false };
    let mut renderer = is_drawn.then(|| Renderer::new(Look::Lit));
    for actions in
        [[Action::Forward, Action::Interact], [Action::Cast, Action::Map], [Action::Dash, Action::Guard]]
    {
        _ = (game.status(), game.state(), renderer.take().map(|mut renderer| _ = renderer.draw(&game)));
        game.hold(&actions, 20);
    }
    true
}

/// `PROPTEST_CASES` has every forgery drawn as well as played.
fn assert_none_panics(forged: &[(String, Vec<u8>)]) {
    let stride = if std::env::var_os("PROPTEST_CASES").is_some() { 1 } else { 31 };
    let outcomes: Vec<_> = (forged.par_iter().enumerate())
        .map(|(index, (change, bytes))| {
            catch_unwind(|| plays_if_it_opens(&sealed(LATEST_VERSION, bytes), index % stride == 0))
                .or(Err(change))
        })
        .collect();
    let panics: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.err()).collect();
    assert!(panics.is_empty(), "the audit must refuse these: {panics:#?}");
    let opened = outcomes.iter().filter(|&&outcome| outcome == Ok(true)).count();
    assert!(opened > forged.len() / 3, "only {opened} of {} forgeries were played", forged.len());
}

#[test]
fn no_forged_field_panics_the_rules_or_the_picture() {
    assert_none_panics(&forgeries(&contents(&sketch::eventful().save().unwrap())));
}

#[test]
fn nor_does_any_in_descent() {
    let mut game = sketch::game("#######\n#@.c.$#\n#^.#+##\n#s.#.>#\n#######");
    game.hold(&[Action::Cast], 2);
    assert_none_panics(&forgeries(&contents(&game.save().unwrap())));
}

#[test]
fn no_forged_field_of_any_kind_of_creature_does_either() {
    const FIRST_CREATURE: &str = "/1/3/0/";
    let mut forged = Vec::new();
    for kind in LATEST_ABYSS.combat.species.iter().map(|row| row.kind) {
        let mut game = sketch::abyss_under(
            LATEST_ABYSS,
            AbyssOptions::default(),
            &[],
            sketch::level(".....\n@..r>\n....."),
        );
        let scene = game.scene_mut();
        scene.creatures[0] =
            scene.new_creature(scene.bestiary.id_of(kind), scene.creatures[0].position, None);
        game.hold(&[], 20);
        let own = forgeries(&contents(&game.save().unwrap()))
            .into_iter()
            .filter(|(change, _)| change.starts_with(FIRST_CREATURE));
        forged.extend(own.map(|(change, bytes)| (format!("{kind:?} {change}"), bytes)));
    }
    assert_none_panics(&forged);
}

#[test]
fn a_save_of_version_three_plays() {
    assert!(plays_if_it_opens(include_str!("../../../../tests/fixtures/save-3.txt"), true));
}
