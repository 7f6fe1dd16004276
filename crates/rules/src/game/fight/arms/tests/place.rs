use super::*;
use crate::world::level::Prop;

fn casks(game: &Game) -> usize {
    game.scene.level.props.values().filter(|&prop| prop == Some(Prop::Cask)).count()
}

#[test]
fn a_heavy_blow_or_a_gust_throws_an_enemy_to_its_death_where_a_quick_one_does_not() {
    let blows: [fn(&mut Game); 3] = [tap, heavy, |game| cast(game, Spell::Gust)];
    for drawing in ["@dV..", "@dL..", "@d.VVVV"] {
        let survivors = blows.map(|blow| {
            let mut game = yard(Sword, &[], drawing);
            blow(&mut game);
            wait(&mut game, 1.0);
            game.scene.creatures.len()
        });
        assert_eq!(survivors, [1, 0, 0], "{drawing}");
    }
}

#[test]
fn a_thrown_enemy_is_hurt_by_what_it_meets() {
    for (drawing, damage) in [
        ("@d......", &[0][..]),
        ("@d.#....", &[4]),
        ("@d^.....", &[12]),
        ("P: floor -1.5\n@dPPPPPP", &[12]),
        ("@d...d.........", &[4, 4]),
    ] {
        let mut game = yard(Sword, &[], drawing);
        cast(&mut game, Spell::Gust);
        assert_eq!(dealt(&game), damage, "{drawing}");
    }
}

#[test]
fn a_struck_cask_leaves_time_to_get_clear_and_then_hurts_all_near_it() {
    for (actions, hearts) in [(&[Back][..], 0), (&[], 2)] {
        let mut game = yard(Sword, &[], ".....@C.d....");
        until(&mut game, &[Interact], |event| event == EventKind::FuseLit);
        until(&mut game, actions, |event| event == EventKind::Blast);
        assert_eq!((wounds(&game), dealt(&game), casks(&game)), (hearts, vec![20], 0));
    }
}

#[test]
fn a_blow_that_is_meant_for_an_enemy_lights_no_cask() {
    let mut game = yard(Sword, &[], ".d\n@C");
    game.scene.player.stance.angle = 6.0;
    tap(&mut game);
    assert_eq!((dealt(&game), game.scene.telegraphs.len()), (vec![4], 0));
}

#[test]
fn a_shot_a_thrown_body_or_fire_sets_off_a_cask_and_it_sets_off_the_next() {
    let ways: [(_, fn(&mut Game)); 3] = [
        ("@....C.C.C...C", tap),
        ("@.d..C.C.C...C", |game| cast(game, Spell::Gust)),
        ("@.FOOC.C.C...C", |_| {}),
    ];
    for (drawing, act) in ways {
        let mut game = yard(Crossbow, &[], drawing);
        act(&mut game);
        wait(&mut game, 4.0);
        assert_eq!(casks(&game), 1, "{drawing}");
    }
}

#[test]
fn fire_spreads_over_oil_and_growth_a_cell_at_a_time_stops_at_water_and_leaves_ash() {
    let mut game = yard(Sword, &[], "@.FOGOGWO");
    wait(&mut game, 0.7);
    assert_eq!(ground(&game, 6, 0), Ground::Growth);
    wait(&mut game, 30.0);
    let grounds: Vec<_> = (1..9).map(|x| ground(&game, x, 0)).collect();
    assert_eq!(grounds, [&[Ground::Firm][..], &[Ground::Ash; 5], &[Ground::Water, Ground::Oil]].concat());
}

#[test]
fn an_ember_lights_the_oil_that_it_flies_over_and_frost_puts_it_out() {
    let mut game = yard(Sword, &[], "@O.O..");
    game.hold(&[Cast], seconds(0.3));
    assert_eq!([ground(&game, 1, 0), ground(&game, 3, 0)], [Ground::Oil, Ground::Fire]);

    let mut game = yard(Sword, &[], "@F...");
    game.scene.player.arms.learn(Spell::Frost);
    game.hold(&[Cast], 1);
    assert_eq!((count(&mut game, &[], 10, EventKind::Doused), ground(&game, 1, 0)), (1, Ground::Ash));
}

#[test]
fn fire_hurts_whoever_stands_in_it() {
    let mut game = yard(Sword, &[], "P: start, fire\nPo");
    wait(&mut game, 1.5);
    assert!((1..=2).contains(&wounds(&game)) && dealt(&game)[0] >= 2);
}

#[test]
fn a_burning_enemy_lights_what_it_is_thrown_into_and_water_puts_it_out() {
    for (drawing, burns) in [("@d.OOO", true), ("@d.WWW", false)] {
        let mut game = yard(Sword, &[Relic::Brand], drawing);
        heavy(&mut game);
        let is_lit = matches!(ground(&game, first(&game).position.x as i32, 0), Ground::Fire | Ground::Ash);
        assert_eq!((first(&game).is_burning(game.scene.tick), is_lit), (burns, burns));
    }
}

#[test]
fn fire_spares_a_burning_elite_and_an_enemy_under_a_ward() {
    let mut game = yard(Sword, &[], "P: fire, cultist\n@.PPP");
    game.scene.creatures[0].twist = Some(crate::game::twist::Twist::Burning);
    game.scene.creatures[1].shielded_until = seconds(9.0);
    wait(&mut game, 1.1);
    assert_eq!(dealt(&game), [0, 0, 3]);
}
