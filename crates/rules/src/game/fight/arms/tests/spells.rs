use super::*;

fn frozen(game: &Game) -> Vec<bool> {
    game.scene.creatures.iter().map(|enemy| enemy.is_frozen(game.scene.tick)).collect()
}

#[test]
fn the_spells_share_the_embers() {
    let mut game = yard(Sword, &[], "@....");
    for spell in [Spell::Ember, Spell::Frost, Spell::Gust] {
        cast(&mut game, spell);
    }
    game.hold(&[Cast], 1);
    assert_eq!((count(&mut game, &[], 2, EventKind::Fizzled), state(&mut game).embers), (1, 0));
}

#[test]
fn a_long_press_or_its_own_key_changes_the_spell_and_casts_nothing() {
    let mut game = yard(Sword, &[], "@....");
    game.hold(&[NextSpell], 1);
    assert_eq!(game.scene.player.arms.spell, Spell::Ember);
    game.scene.player.arms.learn(Spell::Gust);
    game.hold(&[Cast], seconds(0.5));
    wait(&mut game, 0.1);
    assert_eq!(game.scene.player.arms.spell, Spell::Ember);
    game.hold(&[NextSpell], 1);
    assert_eq!((game.scene.player.arms.spell, state(&mut game).embers), (Spell::Gust, 3));
}

#[test]
fn an_ember_sets_its_victim_alight_unless_it_stands_in_water() {
    let burnt = |drawing| {
        let mut game = yard(Sword, &[], drawing);
        cast(&mut game, Spell::Ember);
        wait(&mut game, 4.0);
        dealt(&game)[0]
    };
    assert_eq!(["@..d", "@..w"].map(burnt), [14, 8]);
}

#[test]
fn frost_holds_an_enemy_still_until_it_thaws() {
    let mut game = live(Sword, &[], "@....r");
    cast(&mut game, Spell::Frost);
    let before = first(&game).position;
    wait(&mut game, 1.5);
    assert!(first(&game).position.distance(before) < 0.01 && wounds(&game) == 0);
    until(&mut game, &[], |event| matches!(event, EventKind::Hurt { .. }));
}

#[test]
fn frost_reaches_further_and_lasts_longer_in_water() {
    for (drawing, at_first, later) in
        [("@.d..d", [true, false], [false; 2]), ("@.wWWw", [true; 2], [true; 2])]
    {
        let mut game = yard(Sword, &[], drawing);
        cast(&mut game, Spell::Frost);
        assert_eq!(frozen(&game), at_first);
        wait(&mut game, 3.0);
        assert_eq!(frozen(&game), later);
    }
}

#[test]
fn a_heavy_blow_shatters_the_ice_for_double() {
    let mut game = yard(Sword, &[], "@d.......");
    cast(&mut game, Spell::Frost);
    heavy(&mut game);
    assert_eq!((dealt(&game), frozen(&game)), (vec![2 + 18], vec![false]));
}

#[test]
fn a_gust_throws_those_in_front_and_turns_bolts() {
    let mut game = yard(Sword, &[], "d@.d.......");
    game.scene.creatures.reverse();
    cast(&mut game, Spell::Gust);
    assert!(first(&game).position.x > 6.5 && game.scene.creatures[1].position.x == 0.5);

    let mut game = yard(Sword, &[], "@.....d");
    volley(&mut game, Missile::Bolt);
    wait(&mut game, 0.4);
    cast(&mut game, Spell::Gust);
    assert_eq!((wounds(&game), dealt(&game)), (0, vec![6]));
}
