//! Doors, keys, secrets and traps.

use super::*;
use crate::game::event::Cause;
use crate::rulesets::descent::RULESET;
use crate::world::tile::{DoorKind, Tile};

#[test]
fn a_door_slides_open_for_a_player_who_walks_up() {
    let mut game = game("@...+..");
    assert_eq!(game.grid(), ["....+.."]);
    until(&mut game, &[Forward], |event| event == EventKind::DoorOpened);
    game.hold(&[Forward], seconds(1.2));
    assert!(game.scene().player.position().x > 6.0);
}

#[test]
fn a_vault_opens_only_to_its_key() {
    for (drawing, opens) in [("@..=..", false), ("@k.=..", true)] {
        let mut game = game(drawing);
        game.hold(&[Interact, Forward], seconds(3.0));
        assert_eq!((game.scene().player.position().x > 4.0, status(&game).fight.has_key), (opens, false));
    }
}

#[test]
fn a_secret_door_passes_for_a_wall_and_gives_a_cue_and_opens_to_a_push() {
    let mut game = game("@...?.");
    assert_eq!(game.grid(), ["....#."]);
    until(&mut game, &[Forward], |event| event == EventKind::Draught);
    game.hold(&[Forward], seconds(2.0));
    assert_eq!(game.status().prompt, Some(Prompt::Push));
    game.hold(&[Forward, Interact], seconds(2.0));
    assert_eq!((game.scene().player.position().x > 5.0, status(&game).fight.tally.secrets), (true, 1));
}

#[test]
fn spikes_tremble_before_they_hurt_and_hurt_enemies_too() {
    let mut game = game("@^#^");
    game.scene_mut().player.stance.position.x = 1.5;
    add_creature(&mut game, CreatureKind::Brute, Vec2::new(3.5, 0.5));
    until(&mut game, &[], |event| event == EventKind::TrapArmed);
    assert_eq!(wounds(&game), 0);
    until(&mut game, &[], |event| event == EventKind::Hurt { by: Cause::Spikes });
    game.hold(&[], seconds(1.0));
    assert_eq!((wounds(&game), first(&game).hp), (2, 3));
}

#[test]
fn every_vault_has_a_key_in_the_open_and_no_lock_hides_the_exit() {
    let (mut vaults, mut secrets, mut loops, mut pillars) = (0, 0, 0, 0);
    for number in 0..1500 {
        let game = Game::descent(&number.to_string(), 1 + number % 12);
        let (level, items) = (&game.scene().level, &game.scene().items);
        let (tiles, field) = (&level.tiles, level.tiles.distances_to(level.start));
        let count = |tile| tiles.cells().filter(|&cell| tiles[cell] == tile).count();
        let keys = items
            .iter()
            .filter(|item| item.kind == ItemKind::Key && field.steps_from(cell_at(item.position)).is_some());
        assert_eq!(keys.count(), count(Tile::shut_door(DoorKind::Locked)), "seed {number}");
        assert!(field.steps_from(level.exit.unwrap()).is_some());

        vaults += count(Tile::shut_door(DoorKind::Locked));
        secrets += count(Tile::shut_door(DoorKind::Secret)).min(1);
        pillars += count(Tile::Pillar).min(1);
        // A way that loops has rock inside it that does not touch the outer wall.
        let rock = DistanceField::toward(tiles.size(), glam::IVec2::ZERO, |cell| tiles[cell] == Tile::Wall);
        loops += usize::from(
            tiles.cells().any(|cell| tiles[cell] == Tile::Wall && rock.steps_from(cell).is_none()),
        );
    }
    assert!(
        [vaults, secrets, loops, pillars].iter().all(|&count| count > 1350),
        "{vaults} {secrets} {loops} {pillars}"
    );
}

#[test]
fn level_one_has_only_skulls_and_each_kind_arrives_at_its_depth() {
    for (seed, depth) in (0..40).flat_map(|seed| (1..=10).map(move |depth| (seed, depth))) {
        let game = Game::descent(&seed.to_string(), depth);
        let encounters =
            RULESET.campaign.encounters.iter().map(|encounter| (encounter.kind, encounter.first_depth));
        for (kind, first_depth) in
            encounters.into_iter().chain([(CreatureKind::Mimic, 4), (CreatureKind::King, 10)])
        {
            let is_there = game.scene().creatures.iter().any(|enemy| enemy.kind == kind);
            assert!(first_depth <= depth || !is_there, "{kind:?} at depth {depth}");
            assert!(first_depth != depth || is_there, "no {kind:?} on seed {seed}");
        }
    }
}
