//! Each relic is tried on one drawing, without it and with it.

use super::*;

fn without_and_with<T>(relic: Relic, drawing: &str, play: impl Fn(&mut Game) -> T) -> [T; 2] {
    [&[][..], &[relic]].map(|relics| play(&mut game_with(DescentOptions::default(), relics, drawing)))
}

/// The health of all enemies together, after holding each list of actions for its ticks.
fn enemy_health(relic: Relic, drawing: &str, script: &[(&[Action], u32)]) -> [u32; 2] {
    without_and_with(relic, drawing, |game| {
        for &(actions, ticks) in script {
            game.hold(actions, ticks);
        }
        game.scene().creatures.iter().map(|enemy| enemy.hp).sum()
    })
}

fn count(game: &mut Game, action: Action, ticks: u32, wanted: EventKind) -> usize {
    let happens = |_: &u32| {
        game.hold(&[action], 1);
        game.scene().events.iter().any(|event| event.kind == wanted)
    };
    (0..ticks).filter(happens).count()
}

fn slay(game: &mut Game, kills: u32) {
    for _ in 0..kills {
        add_creature(game, CreatureKind::Rat, Vec2::new(1.5, 0.5));
        game.hold(&[Interact], SWING_TICKS);
    }
}

#[test]
fn the_pike_reaches_further() {
    assert_eq!(enemy_health(Relic::Pike, "@.s", &[(&[Interact], 1)]), [2, 1]);
}

#[test]
fn the_scythe_strikes_all_in_its_arc() {
    assert_eq!(enemy_health(Relic::Scythe, ".s\n@s\n.s", &[(&[Interact], 1)]), [5, 3]);
}

#[test]
fn quicksilver_swings_faster() {
    assert_eq!(
        without_and_with(Relic::Quicksilver, "@", |game| count(game, Interact, 96, EventKind::Swung)),
        [4, 6]
    );
}

#[test]
fn the_maul_slams_enemies_into_walls() {
    assert_eq!(enemy_health(Relic::Maul, "@c#", &[(&[Interact], 1), (&[], 15)]), [2, 1]);
}

#[test]
fn the_misericorde_finishes_the_spent() {
    let health = without_and_with(Relic::Misericorde, "@B", |game| {
        until(game, &[Interact], |event| matches!(event, EventKind::Struck { .. }));
        first(game).hp
    });
    assert_eq!(health, [4, 3]);
}

#[test]
fn the_mirror_returns_bolts() {
    let outcome = without_and_with(Relic::Mirror, "@....c", |game| {
        until(game, &[], |event| matches!(event, EventKind::Attacked { .. }));
        game.hold(&[], 28);
        game.hold(&[Interact], 40);
        (wounds(game), game.scene().creatures.len())
    });
    assert_eq!(outcome, [(2, 1), (0, 0)]);
}

#[test]
fn the_feather_dashes_twice_as_often() {
    assert_eq!(
        without_and_with(Relic::Feather, "@", |game| count(
            game,
            Dash,
            2 * dash::COOLDOWN,
            EventKind::Dashed
        )),
        [2, 4]
    );
}

#[test]
fn the_razor_cuts_each_enemy_once_in_passing() {
    assert_eq!(enemy_health(Relic::Razor, "@c..", &[(&[Dash], 1), (&[], 15)]), [3, 1]);
}

#[test]
fn the_spur_strengthens_the_swing_after_a_dash() {
    assert_eq!(enemy_health(Relic::Spur, "@..s", &[(&[Dash], 1), (&[], 12), (&[Interact], 1)]), [1, 0]);
}

#[test]
fn the_prism_splits_an_ember() {
    let bolts = without_and_with(Relic::Prism, &arena("@...."), |game| {
        game.hold(&[Cast], 1);
        (game.scene().bolts.len(), status(game).fight.embers)
    });
    assert_eq!(bolts, [(1, 2), (3, 2)]);
}

#[test]
fn powder_goes_through_armour() {
    assert_eq!(enemy_health(Relic::Powder, "@..B", &[(&[Cast], 1), (&[], 20)]), [5, 3]);
}

#[test]
fn the_tinderbox_the_fang_and_the_tithe_pay_for_kills() {
    let after = |relic, kills| {
        without_and_with(relic, "@..", |game| {
            game.scene_mut().player.hp = 5;
            slay(game, kills);
            (status(game).fight.embers, game.status().hp, game.status().score)
        })
    };
    assert_eq!(after(Relic::Tinder, 4), [(3, 5, 0), (4, 5, 0)]);
    assert_eq!(after(Relic::Fang, 15), [(3, 5, 0), (3, 6, 0)]);
    assert_eq!(after(Relic::Tithe, 3), [(3, 5, 0), (3, 5, 6)]);
}

#[test]
fn thorns_answer_a_blow() {
    assert_eq!(enemy_health(Relic::Thorns, "@s", &[(&[], 30)]), [2, 0]);
}

#[test]
fn the_ward_takes_one_blow_a_level() {
    let outcome = without_and_with(Relic::Ward, "@s", |game| {
        game.hold(&[], seconds(2.5));
        let spent = (wounds(game), status(game).fight.warded);
        game.hold(&[NextLevel], 1);
        (spent, status(game).fight.warded)
    });
    assert_eq!(outcome, [((3, false), false), ((2, false), true)]);
}

#[test]
fn the_heart_adds_health() {
    assert_eq!(
        without_and_with(Relic::Heart, "@", |game| (game.status().hp, game.status().max_hp)),
        [(10, 10), (14, 14)]
    );
}

#[test]
fn the_chart_shows_the_level_and_opens_secrets() {
    let outcome = without_and_with(Relic::Chart, "@.?.#.", |game| {
        game.hold(&[], 1);
        (game.scene().is_charted(glam::IVec2::new(5, 0)), status(game).fight.tally.secrets)
    });
    assert_eq!(outcome, [(false, 0), (true, 1)]);
}

#[test]
fn relics_combine() {
    let mut game =
        game_with(DescentOptions::default(), &[Relic::Pike, Relic::Scythe, Relic::Tithe], "..r\n@.r\n..r");
    game.hold(&[Interact], 1);
    assert_eq!((game.scene().creatures.len(), game.status().score), (0, 6));
}
