use minicbor::Decoder;
use minicbor::data::Type;
use rayon::prelude::*;
use strum::VariantArray;

use super::*;
use crate::game::abyss::{AbyssOptions, AbyssRuleset};
use crate::game::save::level_changes::LevelChanges;
use crate::game::scene::LevelId;
use crate::game::sketch;
use crate::game::weapons::WeaponKind;
use crate::input::{Action, Command};
use crate::rulesets::LATEST_ABYSS;
use crate::world::footing;
use crate::world::grid::{CARDINALS, Cell, Grid, cell_at, centre_of};
use crate::world::level::Prop;
use crate::world::seed::Random;
use crate::world::tile::Tile;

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
        let options = AbyssOptions { difficulty: Difficulty::Easy, weapon, ..AbyssOptions::default() };
        let (mut steady, mut random) = (Game::abyss_on(options, "saves", depth), test_random(depth));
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
    let mut game = Game::restore(&sketch::eventful().save().unwrap()).unwrap();
    let commands = Command::from_iter([Action::Cast, Action::Interact, Action::TurnLeft]);
    assert_eq!(allocation_counter::measure(|| (0..120).for_each(|_| game.tick(commands))).count_total, 0);
}

#[test]
fn a_run_under_rules_from_a_later_release_is_told_to_be_newer() {
    static LATER: AbyssRuleset = AbyssRuleset { number: LATEST_ABYSS.number + 1, ..*LATEST_ABYSS };
    let mut game = sketch::abyss("@.>");
    let ActiveMode::Abyss(abyss) = &mut game.mode else { unreachable!() };
    abyss.run.ruleset = &LATER;
    assert_eq!(Game::restore(&game.save().unwrap()).err(), Some(SaveError::Newer));
    assert_eq!(SaveLabel::read(&game.save().unwrap()), Err(SaveError::Newer));
}

#[test]
fn a_run_that_is_lost_or_won_is_not_saved() {
    for phase in [Phase::Over, Phase::Won] {
        let mut game = sketch::abyss("@.>");
        let ActiveMode::Abyss(abyss) = &mut game.mode else { unreachable!() };
        abyss.run.phase = phase;
        assert_eq!(game.save(), None);
    }
}

/// Whether the item at `new` has all that the one at `old` has. Its records may have grown.
/// The one field that was dropped is the flag by which a creature chose its rules.
fn holds_all(new: &mut Decoder, old: &mut Decoder) -> bool {
    let item = |from: &mut Decoder| {
        let start = from.position();
        from.skip().unwrap();
        from.input()[start..from.position()].to_vec()
    };
    if old.datatype().unwrap() != Type::Array {
        let is_dropped = (new.datatype().unwrap(), old.datatype().unwrap()) == (Type::Null, Type::Bool);
        return item(new) == item(old) || is_dropped;
    }
    let (now, then) = (new.array().unwrap().unwrap(), old.array().unwrap().unwrap());
    now >= then && (0..then).all(|_| holds_all(new, old)) && (then..now).all(|_| new.skip().is_ok())
}

#[test]
fn a_save_of_version_three_opens_whole() {
    let save = include_str!("../../../../../../tests/fixtures/save-3.txt");
    let described: Value = include_str!("../../../../../../tests/fixtures/save-3.json").parse().unwrap();
    let game = Game::restore(save).unwrap();
    let state: Value = serde_json::to_string(&game.state()).unwrap().parse().unwrap();
    for (pointer, value) in described["state"].as_object().unwrap() {
        assert_eq!(state.pointer(pointer), Some(value), "{pointer}");
    }
    assert_eq!(json!(game.grid()), described["grid"]);
    let Game { seed, scene, mode } = Game::restore(&game.save().unwrap()).unwrap();
    let (new, old) = (codec::encode(&Contents::take(&seed, &scene, &mode).unwrap()), contents(save));
    assert!(holds_all(&mut Decoder::new(&new), &mut Decoder::new(&old)));
}

fn whole_save(Game { seed, scene, mode }: &Game) -> String {
    seal(LATEST_VERSION, &packing::compress(&codec::encode(&Contents::take(seed, scene, mode).unwrap())))
}

#[test]
fn a_generated_level_is_saved_as_its_changes_and_comes_back_exactly() {
    (1..=10).into_par_iter().for_each(|depth| {
        let mut game = Game::abyss("changes", depth);
        assert!(2 * game.save().unwrap().len() < whole_save(&game).len(), "depth {depth}");
        let level = &mut game.scene_mut().level;
        let last = level.tiles.size() - 1;
        (level.tiles[last], level.props[last]) = (Tile::Floor, Some(Prop::Bones));
        level.terrain[last].floor.0 += 1;
        level.lights.pop();
        level.shifts.clone().iter().for_each(|shift| level.apply(shift.signal));
        let save = game.save().unwrap();
        assert!(save.len() < whole_save(&game).len(), "depth {depth}");
        assert!(Game::restore(&save).unwrap().scene().level == game.scene().level, "depth {depth}");
    });
}

#[test]
fn changes_to_a_level_that_the_route_lacks_or_beyond_its_edge_are_refused() {
    let game = Game::abyss("changes", 1);
    let forged = |change: &dyn Fn(&mut Level, &mut Level)| {
        let (mut scene, mut generated) = (game.scene.clone(), game.scene.level.clone());
        change(&mut scene.level, &mut generated);
        let (changes, rest) = LevelChanges::split(&scene.level, &generated).unwrap();
        let ActiveMode::Abyss(abyss) = &game.mode else { unreachable!() };
        let scene = Scene { level: rest, ..scene };
        let fields = ("changes", scene, &abyss.fight.state, &abyss.run, None::<u8>, None::<u8>, changes);
        Game::restore(&seal(LATEST_VERSION, &packing::compress(&codec::encode(&fields)))).err()
    };
    let refusal = Some(SaveError::Damaged("its level is not one of its seed"));
    assert_eq!(forged(&|_, _| {}), None);
    for depth in [0, 11, u32::MAX] {
        assert_eq!(forged(&|level, _| level.depth = depth), refusal);
    }
    let enlarge = |level: &mut Level, generated: &mut Level| {
        level.tiles = Grid::filled(Cell::splat(200), Tile::Floor);
        generated.tiles = level.tiles.clone();
        level.tiles[Cell::splat(199)] = game.scene.level.tiles[Cell::ZERO];
    };
    assert_eq!(forged(&enlarge), refusal);
}
