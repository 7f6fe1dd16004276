//! What the status tells the page, so that its words can be true.

use enumset::EnumSet;

use super::*;
use crate::game::condition::Condition;
use crate::game::event::Cause;
use crate::game::fight::relic::Relic;
use crate::game::fight::state::MOST_EMBERS;
use crate::game::sketch::until;
use crate::game::ware::{Goods, Surplus};
use crate::game::weapons::WeaponKind;

#[test]
fn the_phoenix_egg_is_spent_once_it_has_revived_and_stays_so_in_a_save() {
    let mut game = sketch::abyss_with(AbyssOptions::default(), &[Relic::Phoenix], sketch::level("@.s"));
    assert!(status(&game).fight.spent_relics.is_empty());
    game.scene_mut().player.hp = 1;
    until(&mut game, &[], |event| event == EventKind::Revived);
    for game in [Game::restore(&game.save().unwrap()).unwrap(), game] {
        assert_eq!(status(&game).fight.spent_relics, EnumSet::only(Relic::Phoenix));
    }
}

#[test]
fn every_known_spell_is_listed() {
    for (kit, spells) in [(Kit::Wanderer, EnumSet::only(Spell::Ember)), (Kit::Witch, EnumSet::all())] {
        let game =
            sketch::abyss_with(AbyssOptions { kit, ..AbyssOptions::default() }, &[], sketch::level("@."));
        assert_eq!(status(&game).fight.arms.unwrap().spells, spells);
    }
}

#[test]
fn a_corpse_and_a_cask_are_each_blamed_for_their_own_blast() {
    for (drawing, cause) in [("@r", Cause::Corpse), ("o: cask\n@o", Cause::Cask)] {
        let options = AbyssOptions { twist: Some(Condition::Powder), ..AbyssOptions::default() };
        let mut game = sketch::abyss_with(options, &[], sketch::level(drawing));
        game.scene_mut().player.hp = 1;
        tap(&mut game);
        until(&mut game, &[], |event| event == EventKind::Hurt { by: cause });
        assert_eq!((game.status().killer, cause.as_recorded()), (Some(cause), Cause::Cask));
    }
}

#[test]
fn an_offer_says_why_its_goods_would_do_nothing() {
    let surplus = |goods, prepare: fn(&mut Game)| {
        let mut game = game("S: shrine\n@S");
        game.scene_mut().wares[0].goods = goods;
        prepare(&mut game);
        status(&game).ware.unwrap().surplus
    };
    let own_all = |game: &mut Game| fight(game).relics = EnumSet::all();
    assert_eq!(surplus(Goods::Healing, |_| {}), Some(Surplus::Unhurt));
    assert_eq!(surplus(Goods::Healing, |game| game.scene_mut().player.hp -= 1), None);
    assert_eq!(surplus(Goods::Embers, |_| {}), None);
    assert_eq!(surplus(Goods::Embers, |game| fight(game).embers = MOST_EMBERS), Some(Surplus::Full));
    assert_eq!(surplus(Goods::Vigour, |_| {}), None);
    assert_eq!(surplus(Goods::Weapon(WeaponKind::Sword), |_| {}), Some(Surplus::Owned));
    assert_eq!(surplus(Goods::Weapon(WeaponKind::Maul), |_| {}), None);
    assert_eq!(surplus(Goods::Spell(Spell::Ember), |_| {}), Some(Surplus::Owned));
    assert_eq!(surplus(Goods::Relic(Relic::Spur), |_| {}), None);
    assert_eq!(surplus(Goods::Relic(Relic::Spur), own_all), Some(Surplus::Owned));
    assert_eq!(surplus(Goods::Relic(Relic::Heart), own_all), None);
    let revive = |game: &mut Game| game.scene_mut().player.arms.reborn = true;
    assert_eq!(surplus(Goods::Relic(Relic::Phoenix), revive), Some(Surplus::Spent));
}

#[test]
fn the_last_level_is_left_by_no_exit() {
    let has_exit = |depth| status(&Game::abyss_on(AbyssOptions::default(), "ember", depth)).has_exit;
    assert_eq!([4, DEEPEST - 1, DEEPEST].map(has_exit), [true, true, false]);
}
