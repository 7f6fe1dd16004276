//! Each incident, on the first level that has it, with nobody else there.

use super::*;
use crate::game::abyss::incident::{Incident, zone_of};
use crate::game::bestiary::CreatureKind::{
    self, Bat, Drowned, Hound, Knight, Mimic, Prisoner, Rat, Skull, Thief,
};
use crate::game::creature::{Creature, Pose};
use crate::game::item::ItemKind;
use crate::world::device::DeviceKind;
use crate::world::grid::cell_at;
use crate::world::level::Prop;
use crate::world::rect::Rect;
use crate::world::terrain::Ground;

/// The player has just come into its room, on the way out of it.
fn entering(incident: Incident) -> (Game, Rect) {
    let mut game = level_where(|stop| stop.incident == Some(incident));
    let zone = zone_of(&game.scene).unwrap();
    game.scene.creatures.retain(|creature| zone.bounds.contains(cell_at(creature.position)));
    game.scene.waiting.clear();
    stand_in(&mut game, zone.way_out);
    let speaker = incident.text().name;
    assert!(
        game.scene
            .events
            .iter()
            .any(|event| matches!(event.kind, EventKind::Spoke { speaker: who, .. } if who == speaker))
    );
    assert!(game.abyss_run().unwrap().chronicle.incidents.contains(incident));
    (game, zone.bounds)
}

fn all(game: &Game, kind: CreatureKind) -> Vec<Creature> {
    game.scene.creatures.iter().copied().filter(|creature| creature.kind == kind).collect()
}

fn cells_of(game: &Game, ground: Ground) -> usize {
    game.scene.level.tiles.cells().filter(|&cell| game.scene.level.terrain[cell].ground == ground).count()
}

fn items(game: &Game, room: Rect, kind: ItemKind) -> Vec<Cell> {
    let cells = game.scene.items.iter().filter(|item| item.kind == kind).map(|item| cell_at(item.position));
    cells.filter(|&cell| room.contains(cell)).collect()
}

#[test]
fn a_prisoner_who_is_freed_kills_his_guards_and_follows_as_far_as_a_camp() {
    let (mut game, _) = entering(Incident::Prisoner);
    let (prisoner, guards) = (all(&game, Prisoner)[0], game.scene.creatures.len() - 1);
    assert!(prisoner.pose == Pose::Asleep && guards >= 2);
    stand_in(&mut game, cell_at(prisoner.position));
    game.hold(&[], seconds(30.0));
    assert_eq!((status(&game).fight.tally.kills as usize, game.scene.creatures.len()), (guards, 1));
    while !status(&game).in_camp {
        assert_eq!(all(&game, Prisoner).len(), 1);
        game.hold(&[Action::NextLevel], 1);
    }
    assert!(game.scene.creatures.is_empty());
}

#[test]
fn in_a_feud_the_two_sides_wound_each_other() {
    let (mut game, _) = entering(Incident::Feud);
    let health = |game: &Game| [Hound, Skull].map(|kind| all(game, kind).iter().map(|it| it.hp).sum::<u32>());
    let before = health(&game);
    game.hold(&[], seconds(8.0));
    assert!(health(&game)[0] < before[0] && health(&game)[1] < before[1]);
}

#[test]
fn the_champion_yields_when_he_is_nearly_beaten() {
    let (mut game, _) = entering(Incident::Duel);
    sketch::until_wind_up(&mut game);
    assert!(!all(&game, Knight)[0].is_friend());
    game.scene.creatures[0].hp = 5;
    let wounds = sketch::wounds(&game);
    game.hold(&[], seconds(8.0));
    assert!(all(&game, Knight)[0].is_friend() && sketch::wounds(&game) == wounds);
}

#[test]
fn a_pedlar_who_is_saved_gives_his_wares_away() {
    let (mut game, room) = entering(Incident::Rescue);
    let prices = |game: &Game| -> Vec<_> {
        game.scene.wares.iter().filter(|it| room.contains(it.cell)).map(|it| it.price > 0).collect()
    };
    assert_eq!(prices(&game), [true; 2]);
    game.scene.creatures.clear();
    game.hold(&[], 1);
    assert_eq!(prices(&game), [false; 2]);
}

#[test]
fn a_thief_runs_with_the_treasure_and_gives_it_back_only_if_he_is_killed() {
    for is_caught in [true, false] {
        let (mut game, _) = entering(Incident::Thief);
        fight(&mut game).treasure = 70;
        sketch::until(&mut game, &[], |event| matches!(event, EventKind::Spoke { speaker: "The thief", .. }));
        game.hold(&[], seconds(2.0));
        assert!(
            game.status().score == 0
                && all(&game, Thief)[0].position.distance(game.scene.player.position()) > 3.0
        );
        game.scene.creatures[0].hp *= u32::from(!is_caught);
        game.hold(&[], seconds(15.0));
        assert_eq!(
            (game.status().score, status(&game).fight.tally.kills),
            if is_caught { (70, 1) } else { (0, 0) }
        );
        assert!(all(&game, Thief).is_empty() && sketch::wounds(&game) == 0);
    }
}

#[test]
fn a_flood_rises_and_brings_the_drowned() {
    let (mut game, _) = entering(Incident::Flood);
    let water = [0.0, 4.0, 16.0].map(|time| {
        game.hold(&[], seconds(time));
        cells_of(&game, Ground::Water)
    });
    assert!(
        water[0] + 20 < water[1] && water[1] + 20 < water[2] && all(&game, Drowned).len() >= 2,
        "{water:?}"
    );
}

#[test]
fn rats_pour_in_for_a_while() {
    let (mut game, _) = entering(Incident::Rats);
    game.hold(&[], seconds(10.0));
    assert!(all(&game, Rat).len() >= 6);
    assert!(slaughter(&mut game, 1.0) >= 6 && slaughter(&mut game, 5.0) == 0);
}

#[test]
fn a_blackout_brings_bats_and_ends() {
    let (mut game, _) = entering(Incident::Blackout);
    game.hold(&[], seconds(16.0));
    assert!(game.scene.gloom > 0.95 && !all(&game, Bat).is_empty());
    slaughter(&mut game, 17.0);
    assert_eq!(game.scene.gloom, 0.0);
}

#[test]
fn a_windfall_leaves_treasure_among_its_rocks() {
    let (mut game, room) = entering(Incident::Windfall);
    let before = items(&game, room, ItemKind::Treasure).len();
    game.hold(&[], seconds(12.0));
    assert!(items(&game, room, ItemKind::Treasure).len() >= before + 6 && game.scene.tremor == 0.0);
}

#[test]
fn a_wildfire_burns_the_room_and_its_sleepers() {
    let (mut game, _) = entering(Incident::Wildfire);
    assert!(game.scene.creatures.len() >= 4);
    let most = sketch::ticks_when(&mut game, seconds(8.0), |scene| {
        scene.creatures.iter().any(|it| it.is_burning(scene.tick))
    });
    assert!(!most.is_empty() && cells_of(&game, Ground::Fire) + cells_of(&game, Ground::Ash) > 15);
}

#[test]
fn a_lullaby_puts_all_to_sleep_and_shows_the_map() {
    let (game, _) = entering(Incident::Lullaby);
    assert!(game.scene.creatures.len() >= 4 && game.scene.creatures.iter().all(|it| it.pose == Pose::Asleep));
    assert!(game.scene.level.exits().all(|exit| game.scene.is_charted(exit)));
}

#[test]
fn half_of_the_toy_chests_are_mimics() {
    let (game, room) = entering(Incident::Chests);
    let mimics = all(&game, Mimic);
    assert!(
        mimics.len() == 3
            && mimics.iter().all(|it| game.scene.is_disguised(it))
            && items(&game, room, ItemKind::Hoard).len() == 3
    );
}

#[test]
fn the_frozen_watch_thaws_only_when_it_is_robbed() {
    let (mut game, room) = entering(Incident::Ice);
    let frozen = |game: &Game| game.scene.creatures.iter().filter(|it| it.is_frozen(game.scene.tick)).count();
    game.hold(&[], seconds(10.0));
    assert_eq!((frozen(&game), sketch::wounds(&game)), (5, 0));
    let hoard = items(&game, room, ItemKind::Hoard)[0];
    stand_in(&mut game, hoard);
    game.hold(&[], seconds(10.0));
    assert!(frozen(&game) == 0 && sketch::wounds(&game) > 0);
}

#[test]
fn the_statues_wake_when_their_relic_is_taken() {
    let (mut game, room) = entering(Incident::Statues);
    let statues =
        |game: &Game| room.cells().filter(|&cell| game.scene.level.props[cell] == Some(Prop::Statue)).count();
    let pedestal =
        game.scene.level.devices.iter().find(|it| it.kind == DeviceKind::Pedestal && room.contains(it.cell));
    let (cell, before) = (pedestal.unwrap().cell, statues(&game));
    assert!(before >= 4 && game.scene.creatures.is_empty(), "{before} statues");
    use_device(&mut game, cell);
    let woken = game.scene.creatures.iter().filter(|creature| !creature.is_friend()).count();
    assert_eq!((statues(&game), woken), (0, before));
}
