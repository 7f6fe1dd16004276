//! Everything at once, at random.

use rand::RngExt;
use strum::VariantArray;

use super::*;
use crate::input::Action::{Left, TurnRight};
use crate::input::Command;
use crate::world::collision::overlaps_wall;
use crate::world::seed::test_random;

const BRAWL: &str = "rOOC.b.cV\n.OGG.^..V\n@..r.B.WL\nC.WWw.r.u\n.#Fb..C.m";

fn brawl(weapon: WeaponKind, seed: u32) -> Game {
    let mut random = test_random(seed);
    let relics: Vec<_> = RULES.campaign.stock.relics().filter(|_| random.random()).collect();
    let mut game = live(weapon, &relics, BRAWL);
    game.scene.player.arms.spells = enumset::EnumSet::all();
    game.scene.creatures.iter_mut().for_each(|enemy| enemy.hp = 30);
    let mut keys = [Interact, Guard, Cast, Dash, Forward, Left, TurnRight, NextSpell].map(|key| (key, false));
    for _ in 0..seconds(20.0) {
        for (_, is_down) in &mut keys {
            *is_down ^= random.random_ratio(1, 25);
        }
        (game.scene.player.hp, state(&mut game).embers) = (10, 3);
        game.tick(keys.iter().filter(|key| key.1).map(|key| key.0).collect::<Command>());
        for enemy in &game.scene.creatures {
            assert!(enemy.z.is_finite() && !overlaps_wall(&game.scene.level.tiles, enemy.position, 0.1));
        }
        assert!(game.scene.bolts.iter().all(|bolt| bolt.z.is_finite() && bolt.velocity.length() < 1.0));
    }
    game
}

#[test]
fn no_brawl_puts_a_body_in_a_wall_and_the_same_keys_give_the_same_end() {
    for &weapon in WeaponKind::VARIANTS {
        for seed in 0..3 {
            let mut game = brawl(weapon, seed);
            assert!(state(&mut game).tally.kills > 0);
            assert_eq!(game.state(), brawl(weapon, seed).state());
        }
    }
}
