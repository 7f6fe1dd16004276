use std::panic::catch_unwind;

use minicbor::Decoder;
use minicbor::data::Type;
use rayon::prelude::*;
use strum::VariantArray;

use super::forgery::forgeries;
use super::*;
use crate::game::abyss::{AbyssTerms, RULES};
use crate::game::scene::LevelId;
use crate::game::sketch;
use crate::game::weapons::WeaponKind;
use crate::input::{Action, Command};
use crate::world::footing;
use crate::world::grid::{CARDINALS, centre_of};
use crate::world::seed::Random;

fn sealed(contents: &[u8]) -> String {
    seal(3, &lz4_flex::compress_prepend_size(contents))
}

/// All of the scene but what is only for show, whether or not it is saved.
fn described(game: &Game) -> String {
    let scene = Scene { effects: Vec::new(), events: Vec::new(), ..game.scene().clone() };
    let id: LevelId = scene.level_id;
    format!("{scene:?} {:?}", game.status()).replace(&format!("{id:?}"), "")
}

fn any_command(random: &mut Random) -> Command {
    use Action::{Cast, Dash, Forward, Guard, Interact, NextSpell, TurnLeft};
    [Forward, Forward, Interact, Interact, TurnLeft, Dash, Cast, Guard, NextSpell]
        .into_iter()
        .filter(|_| random.random_ratio(1, 4))
        .collect()
}

/// Heals the player and stands them before a device, an enemy or the exit, so that a short run meets much.
fn visit(scene: &mut Scene, choice: usize) {
    let devices = scene.level.devices.iter().map(|device| device.cell);
    let enemies = scene.creatures.iter().step_by(3).map(|enemy| cell_at(enemy.position));
    let sights: Vec<_> = devices.chain(enemies).chain(scene.level.exit).collect();
    let sight = sights[choice % sights.len()];
    if let Some(side) = (0..4).find(|&side| footing::can_stand(&scene.level, sight - CARDINALS[side])) {
        let position = centre_of(sight - CARDINALS[side]);
        let stance = &mut scene.player.stance;
        (stance.position, stance.z) = (position, scene.level.floor_at(position));
        stance.angle = side as f32 * std::f32::consts::FRAC_PI_2;
    }
    scene.player.hp = scene.player.max_hp;
}

#[test]
fn a_run_that_is_saved_and_restored_at_many_ticks_goes_on_identically() {
    (1..=10).into_par_iter().for_each(|depth| {
        let weapon = WeaponKind::VARIANTS[depth as usize % WeaponKind::VARIANTS.len()];
        let terms = AbyssTerms { difficulty: Difficulty::Easy, weapon, ..AbyssTerms::default() };
        let (mut steady, mut random) = (Game::abyss_on(terms, "saves", depth), test_random(depth));
        let mut stopped = Game::restore(&steady.save().unwrap()).unwrap();
        for round in 0..40 {
            if round % 2 == 0 {
                let choice = random.random_range(0..1000);
                visit(steady.scene_mut(), choice);
                visit(stopped.scene_mut(), choice);
            }
            for _ in 0..random.random_range(1..8) {
                let command = any_command(&mut random);
                for _ in 0..random.random_range(1..40) {
                    steady.tick(command);
                    stopped.tick(command);
                }
            }
            let place = format!("depth {depth}, tick {}", steady.scene().tick);
            assert!(stopped.save() == steady.save(), "{place}");
            let Some(save) = stopped.save() else { return };
            stopped = Game::restore(&save).unwrap_or_else(|fault| panic!("{place}: {fault}"));
            assert!(round % 8 > 0 || described(&stopped) == described(&steady), "{place}");
        }
    });
}

#[test]
fn a_restored_run_allocates_nothing_as_it_plays() {
    let mut game = Game::restore(&eventful().save().unwrap()).unwrap();
    let commands = Command::from_iter([Action::Cast, Action::Interact, Action::TurnLeft]);
    assert_eq!(allocation_counter::measure(|| (0..120).for_each(|_| game.tick(commands))).count_total, 0);
}

#[test]
fn a_run_that_began_under_other_rules_goes_on_unranked() {
    for rules in [RULES - 1, RULES, RULES + 1] {
        let mut game = sketch::abyss("@.>");
        let ModeRules::Abyss(abyss) = &mut game.rules else { unreachable!() };
        abyss.run.rules = rules;
        let standing = Game::restore(&game.save().unwrap()).unwrap().status().abyss.unwrap();
        assert_eq!((standing.rules, standing.fight.tally.ranked), (rules, rules == RULES));
    }
}

#[test]
fn a_run_that_is_lost_or_won_is_not_saved() {
    for phase in [Phase::Over, Phase::Won] {
        let mut game = sketch::abyss("@.>");
        let ModeRules::Abyss(abyss) = &mut game.rules else { unreachable!() };
        abyss.run.phase = phase;
        assert_eq!(game.save(), None);
    }
}

/// A small level with something in each of the scene's lists.
fn eventful() -> Game {
    let mut game = sketch::abyss(
        "l: lever, signal 1\nb: lava, floor -9, on 1, bridge, floor 0\ng: gate, on 1\nw: rat, on 2\n\
         v: stall\ni: idol, signal 2\nt: torch\nn: sign, says Hello\n\
         #######\n#t.n.c#\n#.@l.$#\n#^.v.b#\n#i.w#g#\n#...#>#\n#######",
    );
    game.scene_mut().player.stance.angle = 0.0;
    game.hold(&[Action::Interact], 2);
    game.scene_mut().player.stance.angle = 1.6;
    game.hold(&[Action::Cast], 1);
    game.hold(&[], 1);
    let scene = game.scene_mut();
    scene.foretell(Cause::Rubble, scene.player.position(), 1.0, 1, 30);
    scene.leave_remains(&scene.creatures[0].clone());
    let lists = [
        scene.bolts.len(),
        scene.wares.len(),
        scene.waiting.len(),
        scene.signals.moving.len(),
        scene.sliding_doors.len(),
    ];
    assert!(!lists.contains(&0), "{lists:?}");
    game
}

/// False if it is refused.
fn plays_if_it_opens(save: &str, is_drawn: bool) -> bool {
    use voidwalker::{Action, Game, Look, Renderer};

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
            catch_unwind(|| plays_if_it_opens(&sealed(bytes), index % stride == 0)).or(Err(change))
        })
        .collect();
    let panics: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.err()).collect();
    assert!(panics.is_empty(), "the audit must refuse these: {panics:#?}");
    let opened = outcomes.iter().filter(|&&outcome| outcome == Ok(true)).count();
    assert!(opened > forged.len() / 3, "only {opened} of {} forgeries were played", forged.len());
}

#[test]
fn no_forged_field_panics_the_rules_or_the_picture() {
    assert_none_panics(&forgeries(&contents(&eventful().save().unwrap())));
}

#[test]
fn no_forged_field_of_any_kind_of_creature_does_either() {
    const FIRST_CREATURE: &str = "/1/3/0/";
    let mut forged = Vec::new();
    for kind in CreatureKind::VARIANTS {
        let mut game = sketch::abyss(&format!("é: {}\n.....\n@..é>\n.....", kind.name()));
        game.hold(&[], 20);
        let own = forgeries(&contents(&game.save().unwrap()))
            .into_iter()
            .filter(|(change, _)| change.starts_with(FIRST_CREATURE));
        forged.extend(own.map(|(change, bytes)| (format!("{kind:?} {change}"), bytes)));
    }
    assert_none_panics(&forged);
}

/// Whether the item at `new` has all that the one at `old` has. Its records may have grown.
fn holds_all(new: &mut Decoder, old: &mut Decoder) -> bool {
    let item = |from: &mut Decoder| {
        let start = from.position();
        from.skip().unwrap();
        from.input()[start..from.position()].to_vec()
    };
    if old.datatype().unwrap() != Type::Array {
        return item(new) == item(old);
    }
    let (now, then) = (new.array().unwrap().unwrap(), old.array().unwrap().unwrap());
    now >= then && (0..then).all(|_| holds_all(new, old)) && (then..now).all(|_| new.skip().is_ok())
}

#[test]
fn a_save_of_version_three_opens_whole_and_plays() {
    let save = include_str!("../../../../../../tests/fixtures/save-3.txt");
    let described: Value = include_str!("../../../../../../tests/fixtures/save-3.json").parse().unwrap();
    let game = Game::restore(save).unwrap();
    let state: Value = serde_json::to_string(&game.state()).unwrap().parse().unwrap();
    for (pointer, value) in described["state"].as_object().unwrap() {
        assert_eq!(state.pointer(pointer), Some(value), "{pointer}");
    }
    assert_eq!(json!(game.grid()), described["grid"]);
    let (new, old) = (contents(&game.save().unwrap()), contents(save));
    assert!(holds_all(&mut Decoder::new(&new), &mut Decoder::new(&old)));
    assert!(plays_if_it_opens(save, true));
}
