use enumset::EnumSet;

use super::*;
use crate::game::fight::relic::Relic;
use crate::game::ware::Goods;
use crate::game::weapons::WeaponKind::{Crossbow, Knives, Maul, Pike, Sword};
use crate::input::Action::NextLevel;
use crate::world::device::DeviceKind;

fn options_with(kit: Kit) -> AbyssOptions {
    AbyssOptions { kit, ..AbyssOptions::default() }
}

fn kits(ruleset: &AbyssRuleset) -> impl Iterator<Item = Kit> {
    ruleset.campaign.kits.iter().map(|outfit| outfit.kit)
}

#[test]
fn each_kit_starts_with_its_own_arms_relics_and_health() {
    let starts = |ruleset| {
        kits(ruleset).map(move |kit| {
            let mut game = sketch::abyss_under(ruleset, options_with(kit), &[], sketch::level("@."));
            let (scene, arms) = (game.scene(), game.scene().player.arms);
            assert!(arms.spells.contains(Spell::Ember) && scene.player.hp == scene.player.max_hp);
            (scene.weapon(), arms.spell, arms.spells.len(), scene.player.hp, fight(&mut game).relics)
        })
    };
    let expected = [
        (Sword, Spell::Ember, 1, 10, EnumSet::new()),
        (Sword, Spell::Ember, 1, 8, Relic::Glove | Relic::Buckler),
        (Knives, Spell::Ember, 1, 6, Relic::Feather | Relic::Spur),
        (Pike, Spell::Frost, 3, 6, Relic::Tinder | Relic::Chalice),
        (Maul, Spell::Gust, 2, 10, Relic::Belt.into()),
        (Crossbow, Spell::Frost, 2, 8, Relic::Gargoyle.into()),
    ];
    assert_eq!(starts(RULES).collect::<Vec<_>>(), expected);
    let changed = [
        (Knives, Spell::Ember, 1, 6, Relic::Wolf | Relic::Comet),
        (Pike, Spell::Frost, 3, 6, Relic::Wick | Relic::Chalice),
        (Maul, Spell::Gust, 2, 10, Relic::Ram.into()),
        (Sword, Spell::Ember, 1, 9, Relic::Whistle.into()),
        (Maul, Spell::Ember, 1, 8, Relic::Hook | Relic::Hood),
        (Pike, Spell::Ember, 1, 8, Relic::Quill | Relic::Prism),
    ];
    assert_eq!(starts(RULES_2).filter(|start| !expected.contains(start)).collect::<Vec<_>>(), changed);
}

/// The level at `depth`, or the camp after it.
fn arrive(
    ruleset: &'static AbyssRuleset,
    options: AbyssOptions,
    seed: &str,
    depth: u32,
    is_camp: bool,
) -> Scene {
    let (mut abyss, mut scene) = Abyss::start_in(
        sketch::level("@."),
        LevelSource::Route,
        AbyssRun::new(ruleset, options),
        &Seed::new(seed),
    );
    abyss.go_to(&mut scene, Location { depth, is_camp });
    scene
}

#[test]
fn no_kit_rung_or_twist_changes_a_level_or_any_ware_but_one_that_it_gave() {
    assert_options_change_nothing(RULES, &[2, 4, 6, 8]);
    assert_options_change_nothing(RULES_2, &[4, 8]);
}

fn assert_options_change_nothing(ruleset: &'static AbyssRuleset, camps: &[u32]) {
    let plain = AbyssOptions::default();
    let mut all_options: Vec<_> = kits(ruleset).map(options_with).collect();
    all_options.push(AbyssOptions { rung: ruleset.campaign.rungs.len() as u32, ..plain });
    all_options.extend(
        ruleset.campaign.twists.iter().copied().map(|twist| AbyssOptions { twist: Some(twist), ..plain }),
    );
    let levels = [1, 4, 5, 8, 9].map(|depth| (depth, depth, false));
    let camps = (0..40).map(|seed| (seed, camps[seed as usize % camps.len()], true));
    let mut replaced = 0;
    for (seed, depth, is_camp) in levels.into_iter().chain(camps) {
        let usual = arrive(ruleset, plain, &seed.to_string(), depth, is_camp);
        for &options in &all_options {
            let scene = arrive(ruleset, options, &seed.to_string(), depth, is_camp);
            let enemies = |scene: &Scene| -> Vec<_> {
                scene
                    .creatures
                    .iter()
                    .filter(|creature| !creature.is_friend())
                    .map(|enemy| (enemy.kind, enemy.position, enemy.hp, enemy.twist))
                    .collect()
            };
            assert!(scene.level == usual.level && enemies(&scene) == enemies(&usual), "{options:?}");
            assert_eq!(scene.wares.len(), usual.wares.len());
            let run = AbyssRun::new(ruleset, options);
            for (ware, usual) in scene.wares.iter().zip(&usual.wares) {
                assert!(!run.gives(ware.goods), "{options:?} is offered {ware:?}");
                assert!(ware.goods == usual.goods || run.gives(usual.goods), "{options:?}: {ware:?}");
                replaced += u32::from(ware.goods != usual.goods);
            }
        }
    }
    assert!(replaced > 0);
}

fn on_easy(depth: u32) -> Game {
    Game::abyss_on(AbyssOptions { difficulty: Difficulty::Easy, ..AbyssOptions::default() }, "ember", depth)
}

fn die(game: &mut Game) {
    game.scene_mut().player.hp = 0;
    game.hold(&[], 1);
}

/// Takes the first ware on a device of this `kind`, from whichever side it can be reached.
fn take_from(game: &mut Game, kind: DeviceKind) {
    let device = *game.scene().level.devices.iter().find(|device| device.kind == kind).unwrap();
    game.remove_enemies();
    for way in crate::world::grid::CARDINALS {
        let scene = game.scene_mut();
        if scene.wares.iter().any(|ware| ware.cell == device.cell)
            && footing::can_stand(&scene.level, device.cell - way)
        {
            scene.player.return_to(&scene.level, device.cell - way);
            scene.player.stance.angle = way.as_vec2().to_angle();
            tap(game);
        }
    }
    assert!(game.scene().wares.iter().all(|ware| ware.cell != device.cell));
}

fn stocked_cells(game: &Game) -> Vec<Cell> {
    game.scene().wares.iter().map(|ware| ware.cell).collect()
}

#[test]
fn a_death_on_easy_restocks_no_pedestal_whether_its_level_was_cleared_or_not() {
    let has_pedestals =
        |game: &Game| game.scene().level.devices.iter().any(|device| device.kind == DeviceKind::Pedestal);
    let depth = (1..=2).find(|&depth| has_pedestals(&on_easy(depth))).unwrap();
    for is_cleared in [false, true] {
        let mut game = on_easy(depth);
        let whole = stocked_cells(&game);
        take_from(&mut game, DeviceKind::Pedestal);
        let left = stocked_cells(&game);
        assert!(left.len() + 2 <= whole.len());
        for _ in 0..2 {
            // A camp would be where they wake.
            game.hold(&[NextLevel], u32::from(is_cleared && depth == 1));
            die(&mut game);
            game = Game::restore(&game.save().unwrap()).unwrap();
            game.hold(&[NextLevel], depth - 1);
            assert_eq!((game.status().level, stocked_cells(&game)), (depth, left.clone()));
        }
    }
}

#[test]
fn a_death_on_easy_restocks_no_stall_and_leaves_what_was_not_bought() {
    let mut game = on_easy(4);
    game.hold(&[NextLevel], 1);
    fight(&mut game).treasure = 500;
    take_from(&mut game, DeviceKind::Stall);
    let left = stocked_cells(&game);
    game.hold(&[NextLevel], 1);
    die(&mut game);
    assert!(status(&game).in_camp && !left.is_empty());
    assert_eq!(stocked_cells(&game), left);
}

#[test]
fn an_emptied_pedestal_that_opens_the_way_still_does() {
    let level = || sketch::level("T: pedestal, signal 1\nG: gate, on 1\n@T\n.G");
    let options = AbyssOptions { difficulty: Difficulty::Easy, ..AbyssOptions::default() };
    let mut game = sketch::abyss_with(options, &[], level());
    tap(&mut game);
    let crate::game::active_mode::ActiveMode::Abyss(abyss) = &mut game.mode else { unreachable!() };
    abyss.run.note_leaving(&game.scene, &abyss.fight.state);
    game.scene.enter(level());
    abyss.arrive(&mut game.scene);
    assert_eq!(game.scene().wares.iter().map(|ware| ware.goods).collect::<Vec<_>>(), [Goods::Embers]);
    tap(&mut game);
    assert!(game.scene().signals.has(1));
}
