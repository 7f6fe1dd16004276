use super::*;
use crate::game::sketch::{until, wounds};
use crate::game::ware::{Coin, Goods};
use crate::world::terrain::Ground;

#[test]
fn a_lever_raises_a_bridge_and_opens_a_gate() {
    let mut game = game("l: lever, signal 1\nb: void, on 1, bridge\nG: gate, on 1\n@l#####\n..bbG..");
    use_at(&mut game, 1, 0);
    game.hold(&[], seconds(2.0));
    put_at(&mut game, Vec2::new(0.5, 1.5));
    walk(&mut game, 2.5);
    assert!(x(&game) > 6.0 && wounds(&game) == 0);
}

#[test]
fn a_floor_that_gives_way_drops_the_player_onto_the_nearest_shore() {
    let mut game = game("l: lever, signal 1\nO: start, on 1, void\n.Ol");
    tap(&mut game);
    until(&mut game, &[], |event| matches!(event, EventKind::Hurt { .. }));
    assert_eq!((x(&game), game.scene().level.terrain[Cell::X].ground), (0.5, Ground::Void));
}

#[test]
fn a_lever_is_not_reached_through_a_gate_or_from_below() {
    for drawing in ["l: lever\n@.|l", "l: lever, floor 1\n@.l"] {
        let mut game = game(drawing);
        walk(&mut game, 1.0);
        assert_eq!(game.status().prompt, None, "{drawing}");
    }
}

#[test]
fn the_key_fights_an_enemy_that_is_near_unless_that_is_out_of_reach() {
    for (floor, uses) in [("0", false), ("1.5", true)] {
        let mut game = game(&format!("l: lever\nz: archer, floor {floor}\n@l\nz."));
        game.scene_mut().creatures[0].mind.hunting = true;
        tap(&mut game);
        assert_eq!(game.scene().level.devices[0].used, uses);
    }
}

#[test]
fn an_ambush_waits_for_its_signal() {
    let mut game = game("l: lever, signal 1\nz: rat, on 1\n@l.\n..z");
    game.hold(&[], seconds(2.0));
    assert!(game.scene().creatures.is_empty());
    tap(&mut game);
    until(&mut game, &[], |event| matches!(event, EventKind::Woke { .. }));
}

#[test]
fn a_vault_gives_one_of_three_and_the_others_vanish() {
    let mut game = game("p: pedestal, signal 1\n@p\n.p\n.p");
    let offered: Vec<_> = game.scene().wares.iter().map(|ware| ware.goods).collect();
    assert!(offered[0] != offered[1] && offered[1] != offered[2] && offered[0] != offered[2]);
    let name = status(&game).ware.unwrap().text.name;
    until(&mut game, &[Interact], |event| event == EventKind::Gained { name });
    use_at(&mut game, 1, 1);
    assert!(game.scene().wares.is_empty() && status(&game).ware.is_none());
}

#[test]
fn an_offer_says_whether_others_vanish_with_it() {
    for (words, other, has_rivals) in
        [("pedestal, signal 1", 'p', true), ("pedestal, signal 1", '.', false), ("pedestal", 'p', false)]
    {
        let game = game(&format!("p: {words}\n@p\n.{other}"));
        assert_eq!(status(&game).ware.unwrap().has_rivals, has_rivals, "{words} {other}");
    }
}

#[test]
fn a_price_is_shown_to_someone_who_cannot_pay_and_taken_from_someone_who_can() {
    let mut game = game("S: stall\n@S");
    let offer = status(&game).ware.unwrap();
    assert!(offer.price > 0 && !offer.can_pay);
    until(&mut game, &[Interact], |event| event == EventKind::CannotPay);

    fight(&mut game).treasure = offer.price + 7;
    game.hold(&[Interact], 5);
    assert_eq!(game.scene().wares.len(), 1, "a key that is still down buys nothing");
    game.hold(&[], 1);
    tap(&mut game);
    assert_eq!((game.status().score, game.scene().wares.len()), (7, 0));
}

#[test]
fn a_shrine_takes_hearts_for_good_but_never_the_last_four() {
    for (before, after) in [(10, 8), (5, 5)] {
        let mut game = game("S: shrine\n@S");
        let scene = game.scene_mut();
        (scene.wares[0].goods, scene.wares[0].price, scene.wares[0].coin) = (Goods::Embers, 2, Coin::Hearts);
        (scene.player.hp, scene.player.max_hp) = (before, before);
        tap(&mut game);
        assert_eq!((game.status().hp, game.status().max_hp), (after, after));
    }
}

#[test]
fn the_fire_heals_and_the_pedlar_talks() {
    let mut game = game("F: campfire\np: pedlar\n@F\n.p");
    tap(&mut game);
    game.scene_mut().player.hp = 1;
    tap(&mut game);
    assert_eq!(wounds(&game), 0);
    put_at(&mut game, Vec2::new(0.5, 1.5));
    until(&mut game, &[Interact], |event| matches!(event, EventKind::Spoke { .. }));
}
