use strum::VariantArray;

use super::*;

#[test]
fn a_tap_begins_the_blow_at_once_and_it_lands_when_the_blade_arrives_and_stops_there() {
    for weapon in [Sword, Pike, Maul, Knives] {
        let (mut game, quick) = (yard(weapon, &[], &arena("@d...")), &RULES.combat.weapon(weapon).quick);
        game.hold(&[Interact], 1);
        assert!(has_told(&game, EventKind::Wielded { weapon, heavy: false }));
        game.hold(&[], quick.lands - 1);
        assert_eq!(dealt(&game), [0], "{weapon:?}");
        game.hold(&[], 1);
        assert_eq!(dealt(&game), [quick.damage], "{weapon:?}");
        assert!(has_told(&game, EventKind::Struck { creature: CreatureKind::Cultist }));
        game.hold(&[], quick.stop);
        assert_eq!(game.scene.player.arms.age, quick.lands as f32, "{weapon:?}");
    }
}

#[test]
fn holding_the_key_charges_a_heavy_blow_which_waits_to_be_let_go() {
    for &weapon in WeaponKind::VARIANTS {
        let (mut game, row) = (yard(weapon, &[], &arena("@d........")), RULES.combat.weapon(weapon));
        assert_eq!(count(&mut game, &[Interact], seconds(3.0), EventKind::Charged), 1);
        assert_eq!(dealt(&game), [row.quick.damage], "{weapon:?}");
        let before = first(&game).position.x;
        wait(&mut game, 1.0);
        assert_eq!(dealt(&game), [row.quick.damage + row.heavy.damage], "{weapon:?}");
        assert!(first(&game).position.x > before + 1.0, "{weapon:?}");
    }
}

#[test]
fn letting_go_too_soon_deals_no_heavy_blow() {
    let mut game = yard(Sword, &[], &arena("@d..."));
    game.hold(&[Interact], RULES.combat.weapon(Sword).charge - 2);
    wait(&mut game, 1.0);
    assert_eq!(dealt(&game), [4]);
}

#[test]
fn each_weapon_has_a_pace_of_its_own_that_no_mashing_beats() {
    let blows = WeaponKind::VARIANTS.iter().map(|&weapon| {
        let mut game = yard(weapon, &[], "@d");
        mash(&mut game, 6.0);
        dealt(&game)[0] / RULES.combat.weapon(weapon).quick.damage
    });
    assert_eq!(blows.collect::<Vec<_>>(), [15, 12, 7, 24, 8]);
}

#[test]
fn each_weapon_has_a_shape_of_its_own() {
    let struck = |weapon, drawing, blow: fn(&mut Game)| {
        let mut game = yard(weapon, &[], drawing);
        blow(&mut game);
        dealt(&game).iter().filter(|&&damage| damage > 0).count()
    };
    let (line, fan, ring) = ("@dd.....", ".d.\n@d.\n.d.", ".d.\nd@d\n.d.");
    assert_eq!([Sword, Pike, Crossbow].map(|weapon| struck(weapon, line, tap)), [1, 2, 1]);
    assert_eq!([Sword, Pike, Maul, Knives].map(|weapon| struck(weapon, fan, tap)), [1, 1, 3, 1]);
    assert_eq!([struck(Sword, fan, heavy), struck(Maul, ring, heavy)], [3, 4]);
    assert_eq!([Sword, Knives].map(|weapon| struck(weapon, "@..d", heavy)), [0, 1]);
    assert_eq!([tap, heavy].map(|blow| struck(Crossbow, "@..d....d....", blow)), [1, 2]);
}

#[test]
fn a_lunge_stops_short_of_its_victim_and_of_an_edge() {
    for drawing in ["@d...", "@VVV."] {
        let mut game = yard(Knives, &[], drawing);
        heavy(&mut game);
        assert!(game.scene.player.position().x < 1.0 && wounds(&game) == 0, "{drawing}");
    }
}

#[test]
fn armour_turns_a_quick_blow_and_not_a_heavy_one() {
    let mut game = live(Sword, &[], &arena("@B..."));
    until(&mut game, &[Interact], |event| matches!(event, EventKind::Deflected { .. }));
    assert_eq!(dealt(&game), [0]);
    game.scene.player.arms.begin(Motion::Charged);
    until(&mut game, &[], |event| event == EventKind::Smashed);
    assert_eq!(dealt(&game), [9]);
}

#[test]
fn a_blow_from_behind_deals_more_and_the_knives_most() {
    let backstab = |weapon| {
        let mut game = yard(weapon, &[], "@d");
        game.scene.creatures[0].mind.aim = Vec2::X;
        tap(&mut game);
        dealt(&game)[0]
    };
    assert_eq!([Sword, Knives].map(backstab), [6, 7]);
}

#[test]
fn a_high_ledge_is_beyond_a_sword_but_not_a_pike_or_a_bolt() {
    let reaches = |weapon, drawing| {
        let mut game =
            yard(weapon, &[], &format!("P: start, ceiling 4\nD: floor -3, ceiling 4, cultist\n{drawing}"));
        tap(&mut game);
        dealt(&game)[0] > 0
    };
    assert_eq!([Sword, Pike].map(|weapon| reaches(weapon, "Pu")), [false, true]);
    assert!(reaches(Crossbow, "PTTTTTu") && reaches(Crossbow, "PVVVVVD"));
}

#[test]
fn floors_ceilings_and_tall_props_stop_a_bolt() {
    for between in ["floor 1, ceiling 3", "floor -2, ceiling .2", "obelisk"] {
        let mut game = yard(Crossbow, &[], &format!("X: {between}\n@..X..d"));
        tap(&mut game);
        assert_eq!((dealt(&game), game.scene.bolts.len()), (vec![0], 0), "{between}");
    }
}

#[test]
fn an_enemy_s_arrow_finds_the_player_s_height_and_wounds_another_kind_in_its_way() {
    let mut game = yard(Sword, &[], "P: start, ceiling 4\nPTTTTu");
    volley(&mut game, Missile::Arrow);
    wait(&mut game, 1.0);
    assert_eq!(wounds(&game), 1);

    let mut game = yard(Sword, &[], "@.r.d");
    game.scene.creatures.reverse();
    volley(&mut game, Missile::Arrow);
    wait(&mut game, 1.0);
    assert_eq!((wounds(&game), dealt(&game)), (0, vec![0, 6]));
}

#[test]
fn the_key_fights_while_there_is_an_enemy_and_takes_when_there_is_none() {
    let mut game = yard(Sword, &[], "$..\n@.d");
    game.hold(&[Interact], 1);
    assert_eq!((game.scene.items.len(), game.scene.player.arms.motion), (1, Motion::Quick));
    game.scene.creatures.clear();
    wait(&mut game, 1.0);
    game.hold(&[Interact], 1);
    assert_eq!((game.scene.items.len(), game.scene.player.arms.motion), (0, Motion::Rest));
}

#[test]
fn things_are_gathered_underfoot_but_health_stays_until_it_is_needed() {
    let left_after = |hp, actions: &[_]| {
        let mut game = yard(Sword, &[], "@h$.");
        game.scene.player.hp = hp;
        game.hold(actions, seconds(1.0));
        (game.scene.items.len(), game.scene.player.hp)
    };
    assert_eq!([10, 9, 7].map(|hp| left_after(hp, &[Forward])), [(1, 10), (1, 9), (0, 10)]);
    assert_eq!([10, 9].map(|hp| left_after(hp, &[Interact])), [(2, 10), (1, 10)]);
}

#[test]
fn remains_stay_where_an_enemy_fell() {
    let mut game = yard(Sword, &[], "@d..");
    game.scene.creatures[0].hp = 1;
    tap(&mut game);
    wait(&mut game, 5.0);
    assert_eq!(game.scene.remains.iter().map(|it| it.position).collect::<Vec<_>>(), [Vec2::new(1.5, 0.5)]);
}
