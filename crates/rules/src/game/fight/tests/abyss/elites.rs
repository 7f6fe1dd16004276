use super::*;
use crate::game::twist::Twist;
use crate::world::terrain::Ground;

/// A skull, `distance` cells ahead.
fn against(twist: Option<Twist>, distance: usize) -> Game {
    let mut game = fight(&arena(&format!("...@{}s...", ".".repeat(distance - 1))));
    game.scene.creatures[0].twist = twist;
    game.scene.creatures[0].hp = full_hp(&game);
    game
}

#[test]
fn an_elite_has_twice_the_health_and_leaves_a_hoard() {
    let mut game = fight("e: rat, elite\n@..e.r");
    assert_eq!((first(&game).hp, first(&game).twist.is_some()), (2 * game.scene.creatures[1].hp, true));
    game.scene.creatures[0].hp = 0;
    game.hold(&[], 1);
    assert_eq!(game.scene.items[0].kind, ItemKind::Hoard);
}

#[test]
fn a_swift_one_comes_sooner_and_more_often_but_shows_its_attack_for_as_long() {
    let [plain, swift] = [None, Some(Twist::Swift)].map(|twist| {
        let mut game = against(twist, 6);
        [is_wind_up, is_attack, is_wind_up].map(|event| {
            let since = game.scene.tick;
            until(&mut game, &[], event);
            game.scene.tick - since
        })
    });
    assert!(swift[0] < plain[0] && swift[1] == plain[1] && swift[2] < plain[2], "{plain:?} {swift:?}");
}

#[test]
fn an_armoured_one_is_hurt_only_while_open_or_by_a_heavy_blow() {
    let mut game = against(Some(Twist::Armoured), 1);
    strike(&mut game);
    assert_eq!(first(&game).hp, 16);
    until(&mut game, &[], is_wound);
    strike(&mut game);
    assert_eq!(first(&game).hp, 12);
    strike_heavily(&mut against(Some(Twist::Armoured), 1));
}

#[test]
fn a_burning_one_leaves_fire_that_does_not_hurt_it() {
    let mut game = against(Some(Twist::Burning), 6);
    until_wind_up(&mut game);
    assert!((5..10).any(|x| game.scene.level.terrain[Cell::new(x, 3)].ground == Ground::Fire));
    assert_eq!(first(&game).hp, 16);
}

#[test]
fn a_splitting_one_dies_into_two_plain_halves() {
    let mut game = against(Some(Twist::Splitting), 3);
    game.scene.creatures[0].hp = 0;
    game.hold(&[], seconds(0.3));
    let [one, other] = game.scene.creatures[..] else { panic!("{:?}", game.scene.creatures) };
    assert_eq!([one, other].map(|half| (half.kind, half.hp, half.twist)), [(Skull, 4, None); 2]);
    assert!(one.position.distance(other.position) > 0.8);
}

#[test]
fn a_vampiric_one_is_made_whole_by_the_player_s_wound() {
    let mut game = against(Some(Twist::Vampiric), 3);
    game.scene.creatures[0].hp = 1;
    until(&mut game, &[], is_attack);
    assert_eq!(first(&game).hp, 1);
    until(&mut game, &[], is_wound);
    assert_eq!(first(&game).hp, 16);
}

#[test]
fn a_blinking_one_goes_to_the_flank_when_it_is_struck() {
    let mut game = against(Some(Twist::Blinking), 1);
    strike(&mut game);
    assert_eq!(first(&game).hp, 12);
    assert!(game.scene.player.stance.bearing_to(first(&game).position).abs() > 0.6);
}
