//! Each twist and each hardship is tried without and with.

use enumset::EnumSet;

use super::*;
use crate::game::condition::Condition;
use crate::game::creature::Pose;
use crate::game::sketch::{arena, first, ticks_when, until, until_wind_up, wounds};
use crate::game::weapons::WeaponKind;
use crate::input::Action::{Cast, Dash, NextLevel};

/// A twist by itself, or a hardship with those of the rungs below it.
fn options_with(condition: Condition) -> [AbyssOptions; 2] {
    let plain = AbyssOptions::default();
    match RULES.campaign.rungs.iter().position(|&hardship| hardship == condition) {
        Some(below) => [below, below + 1].map(|rung| AbyssOptions { rung: rung as u32, ..plain }),
        None => [plain, AbyssOptions { twist: Some(condition), ..plain }],
    }
}

/// What `measure` finds without the condition, and with it.
fn trial<T>(condition: Condition, drawing: &str, measure: impl Fn(&mut Game) -> T) -> [T; 2] {
    let level = || {
        sketch::level(&format!(
            "{LETTERS}z: cultist, asleep\nE: cultist, elite\nF: campfire\nS: stall\n{drawing}"
        ))
    };
    options_with(condition).map(|options| measure(&mut sketch::abyss_with(options, &[], level())))
}

/// The first enemy stands and takes it.
fn make_dummy(game: &mut Game) {
    let enemy = &mut game.scene_mut().creatures[0];
    (enemy.hp, enemy.mind.hunting) = (200, true);
    enemy.adopt(Pose::Open, 0, seconds(600.0));
}

fn damage_by(action: Action) -> impl Fn(&mut Game) -> u32 {
    move |game| {
        make_dummy(game);
        game.hold(&[action], 1);
        until(game, &[], |event| matches!(event, EventKind::Struck { .. }));
        200 - first(game).hp
    }
}

fn be_hurt(game: &mut Game) -> u32 {
    until(game, &[], |event| matches!(event, EventKind::Hurt { .. }));
    wounds(game)
}

fn slay(game: &mut Game, count: usize) {
    game.scene_mut().creatures.iter_mut().take(count).for_each(|enemy| enemy.hp = 0);
    game.hold(&[], 1);
}

fn ticks_between_dashes(game: &mut Game) -> usize {
    game.hold(&[Dash], 1);
    (0..300)
        .take_while(|_| {
            game.hold(&[], 1);
            !status(game).fight.can_dash
        })
        .count()
        + 1
}

#[test]
fn every_condition_is_a_twist_or_a_hardship_and_none_is_both() {
    let Campaign { twists, rungs, .. } = RULES.campaign;
    let listed: EnumSet<_> = twists.iter().chain(rungs).copied().collect();
    assert_eq!((listed, listed.len()), (EnumSet::all(), twists.len() + rungs.len()));
}

#[test]
fn a_daily_cannot_skip() {
    let depths = options_with(Condition::Glass).map(|options| {
        let mut game = Game::abyss_on(options, "ember", 1);
        game.hold(&[NextLevel], 1);
        (game.status().level, status(&game).fight.tally.ranked)
    });
    assert_eq!(depths, [(2, false), (1, true)]);
}

#[test]
fn glass_doubles_every_wound() {
    assert_eq!(trial(Condition::Glass, "@c", damage_by(Interact)), [4, 8]);
    assert_eq!(trial(Condition::Glass, "@.s", be_hurt), [1, 2]);
}

#[test]
fn thirst_drains_all_but_the_last_heart_while_there_is_prey_and_kills_slake_it() {
    let after = |time| {
        move |game: &mut Game| {
            game.hold(&[], seconds(time));
            game.status().hp
        }
    };
    assert_eq!(trial(Condition::Thirst, "@#r", after(31.0)), [10, 8]);
    assert_eq!(trial(Condition::Thirst, "@#r", after(200.0)), [10, 1]);
    assert_eq!(trial(Condition::Thirst, "@..", after(31.0)), [10, 10]);
    let slaked = trial(Condition::Thirst, "@#rrrrrrr", |game| {
        game.scene_mut().player.hp = 5;
        slay(game, 7);
        game.status().hp
    });
    assert_eq!(slaked, [5, 7]);
}

#[test]
fn powder_bursts_the_dead_after_a_warning_on_friend_and_foe() {
    let outcome = trial(Condition::Powder, "@zz", |game| {
        game.scene_mut().creatures[1].adopt(Pose::Open, 0, seconds(600.0));
        slay(game, 1);
        let is_marked = !game.scene().telegraphs.is_empty();
        game.hold(&[], seconds(1.5));
        (is_marked, wounds(game), game.scene().creatures.len())
    });
    assert_eq!(outcome, [(false, 0, 1), (true, 1, 0)]);
}

#[test]
fn a_corpse_that_bursts_over_a_device_leaves_it_standing() {
    let stands = trial(Condition::Powder, "@#vF", |game| {
        game.scene_mut().creatures[0].position.x += 1.0;
        let props = game.scene().level.props.clone();
        slay(game, 1);
        game.hold(&[], seconds(2.0));
        game.scene().level.props == props
    });
    assert_eq!(stands, [true, true]);
}

#[test]
fn roulette_changes_the_weapon_at_every_fifth_kill() {
    let held = trial(Condition::Roulette, "@#rrrrrrrrrr", |game| {
        [4, 1, 5].map(|kills| {
            slay(game, kills);
            game.scene().weapon()
        })
    });
    assert_eq!(held, [[WeaponKind::Sword; 3], [WeaponKind::Sword, WeaponKind::Pike, WeaponKind::Maul]]);
}

#[test]
fn sorcery_gives_every_spell_and_embers_and_blunts_only_steel() {
    let magic = trial(Condition::Sorcery, "@.", |game| {
        game.hold(&[], seconds(6.0));
        (game.scene().player.arms.spells.len(), fight(game).embers)
    });
    assert_eq!(magic, [(1, 3), (3, 5)]);
    assert_eq!(trial(Condition::Sorcery, "@c", damage_by(Interact)), [4, 2]);
    assert_eq!(trial(Condition::Sorcery, "@..c", damage_by(Cast)), [8, 8]);
}

#[test]
fn in_a_hush_enemies_sleep_until_a_noise_and_then_strike_harder() {
    let wakes = |actions: &'static [Action]| {
        move |game: &mut Game| {
            game.hold(actions, 1);
            game.hold(&[], 20);
            first(game).mind.hunting
        }
    };
    assert_eq!(trial(Condition::Hush, "@.s", wakes(&[])), [true, false]);
    assert_eq!(trial(Condition::Hush, "@.s", wakes(&[Dash])), [true, true]);
    assert_eq!(trial(Condition::Hush, "@.W", wakes(&[])), [true, true]);
    let hurt = trial(Condition::Hush, "s.@#", |game| {
        game.hold(&[Dash], 1);
        be_hurt(game)
    });
    assert_eq!(hurt, [1, 2]);
}

#[test]
fn a_riposte_wounds_whose_blow_is_turned_and_steel_is_blunt() {
    let dealt = trial(Condition::Riposte, "@.s", |game| {
        game.scene_mut().creatures[0].hp = 200;
        parry(game);
        200 - first(game).hp
    });
    assert_eq!(dealt, [0, 16]);
    assert_eq!(trial(Condition::Riposte, "@c", damage_by(Interact)), [4, 2]);
}

#[test]
fn a_gale_makes_a_quick_blow_throw_and_the_player_fly() {
    let left = trial(Condition::Gale, "@cVVV", |game| {
        damage_by(Interact)(game);
        game.hold(&[], seconds(2.0));
        game.scene().creatures.len()
    });
    assert_eq!(left, [1, 0]);
    let [calm, blown] = trial(Condition::Gale, "....@.s", |game| {
        be_hurt(game);
        game.hold(&[], 30);
        x(game)
    });
    assert!(blown < calm - 1.0, "{calm} {blown}");
}

#[test]
fn rock_falls_on_a_hunted_player_who_stands_still() {
    let hurt = |is_hunted, actions: &'static [Action]| {
        move |game: &mut Game| {
            make_dummy(game);
            game.scene_mut().creatures.truncate(usize::from(is_hunted));
            game.hold(actions, seconds(3.5));
            wounds(game)
        }
    };
    let hall = "c...@..............";
    assert_eq!(trial(Condition::Rockfall, hall, hurt(true, &[])), [0, 1]);
    assert_eq!(trial(Condition::Rockfall, hall, hurt(true, &[Forward])), [0, 0]);
    assert_eq!(trial(Condition::Rockfall, hall, hurt(false, &[])), [0, 0]);
}

#[test]
fn under_ransom_treasure_takes_wounds_while_it_lasts() {
    let left = trial(Condition::Ransom, "@.s", |game| {
        fight(game).treasure = 15;
        [(); 2].map(|()| {
            be_hurt(game);
            (game.status().hp, game.status().score)
        })
    });
    assert_eq!(left, [[(9, 15), (8, 15)], [(5, 5), (4, 5)]]);
}

#[test]
fn frenzy_hastens_enemies_and_the_dash() {
    let [slow, fast] = trial(Condition::Frenzy, &arena("@......s"), |game| {
        let from = first(game).position.x;
        game.hold(&[], seconds(1.0));
        from - first(game).position.x
    });
    assert!((fast / slow - 1.5).abs() < 0.05, "{slow} {fast}");
    assert_eq!(trial(Condition::Frenzy, "@....", ticks_between_dashes), [84, 42]);
}

#[test]
fn usury_raises_the_price_of_the_same_ware() {
    let [fair, dear] = trial(Condition::Usury, "@S", |game| game.scene().wares[0]);
    assert_eq!(fair.goods, dear.goods);
    assert!(dear.price >= fair.price * 4 / 3, "{} {}", fair.price, dear.price);
}

#[test]
fn a_vigil_sees_further_awake_and_asleep() {
    for drawing in ["@.........s", "@....z"] {
        let is_seen = trial(Condition::Vigil, drawing, |game| {
            game.hold(&[], 2);
            first(game).mind.hunting
        });
        assert_eq!(is_seen, [false, true], "{drawing}");
    }
}

#[test]
fn in_a_chill_a_campfire_heals_four() {
    let healed = trial(Condition::Chill, "@F", |game| {
        game.scene_mut().player.hp = 1;
        tap(game);
        game.status().hp
    });
    assert_eq!(healed, [10, 5]);
}

#[test]
fn fatigue_delays_the_next_dash() {
    assert_eq!(trial(Condition::Fatigue, "@....", ticks_between_dashes), [84, 126]);
}

#[test]
fn tenacity_hardens_elites_and_bosses_alone() {
    assert_eq!(trial(Condition::Tenacity, "@E", damage_by(Interact)), [4, 3]);
    assert_eq!(trial(Condition::Tenacity, "@c", damage_by(Interact)), [4, 4]);
}

#[test]
fn frailty_takes_two_hearts() {
    assert_eq!(
        trial(Condition::Frailty, "@.", |game| (game.status().hp, game.status().max_hp)),
        [(10, 10), (8, 8)]
    );
}

#[test]
fn wrath_shortens_the_warning() {
    let warnings = trial(Condition::Wrath, "@.s", |game| {
        until_wind_up(game);
        ticks_when(game, 60, |scene| scene.creatures[0].pose == Pose::WindUp).len() + 1
    });
    assert_eq!(warnings, [39, 33]);
}

#[test]
fn a_rung_beyond_the_last_is_the_last_and_all_of_it_is_saved() {
    let options =
        AbyssOptions { kit: Kit::Witch, rung: 99, twist: Some(Condition::Ransom), ..AbyssOptions::default() };
    let mut game = Game::restore(&Game::abyss_on(options, "ember", 1).save().unwrap()).unwrap();
    assert_eq!((status(&game).options, game.status().max_hp), (options, 2));
    assert_eq!(fight(&mut game).conditions.len(), RULES.campaign.rungs.len() + 1);
}

#[test]
fn a_fight_under_each_twist_goes_on_from_a_save_as_it_would_have() {
    for (twist, kit) in
        RULES.campaign.twists.iter().copied().zip(RULES.campaign.kits.iter().map(|outfit| outfit.kit).cycle())
    {
        let options = AbyssOptions { kit, rung: 7, twist: Some(twist), ..AbyssOptions::default() };
        let mut game = sketch::abyss_with(options, &[], sketch::level(&arena("r.D.@.srrsrb.p")));
        (game.scene.player.hp, game.scene.player.max_hp) = (100, 100);
        let brawl = |game: &mut Game| {
            for action in [Interact, Cast, Action::Guard, Action::TurnLeft, Interact, Dash].repeat(3) {
                game.hold(&[action], 20);
            }
        };
        brawl(&mut game);
        let mut restored = Game::restore(&game.save().unwrap()).unwrap();
        brawl(&mut game);
        brawl(&mut restored);
        assert!(game.save().unwrap() == restored.save().unwrap() && wounds(&game) > 0, "{twist:?}");
    }
}
