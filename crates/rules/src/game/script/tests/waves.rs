use super::*;
use crate::game::bestiary::CreatureKind;
use crate::game::fight::FightState;
use crate::world::seed::test_random;

const ROOM: &str = ".........\n.........\nP.@......\n.........\n.........";

fn arena(settings: &str) -> Game {
    game(&format!("weapon: sword\nP: pedestal, while prize\n{settings}\n{ROOM}"))
}

/// Lets the next wave come, whole. The player cannot die of it.
fn wait_for_wave(game: &mut Game) -> Vec<CreatureKind> {
    (game.scene_mut().player.hp, game.scene_mut().player.max_hp) = (99, 99);
    until(game, &[], |event| matches!(event, EventKind::WaveBegan { .. }));
    game.hold(&[], seconds(4.0));
    game.scene().creatures.iter().map(|it| it.kind).collect()
}

fn slay_all(game: &mut Game) {
    game.scene_mut().creatures.iter_mut().for_each(|it| it.hp = 0);
    game.hold(&[], 2);
}

#[test]
fn waves_come_in_turn_and_the_last_wins() {
    let mut game = arena("z: rat, name Nib, health 9, pace 0\nwave: rz\nwave: c");
    assert_eq!(wait_for_wave(&mut game), [CreatureKind::Rat; 2]);
    assert_eq!(serde_json::to_value(game.state()).unwrap()["enemies"][1]["name"], "Nib");
    slay_all(&mut game);
    assert_eq!(wait_for_wave(&mut game), [CreatureKind::Cultist]);
    slay_all(&mut game);
    until(&mut game, &[], |event| event == EventKind::Won);
}

#[test]
fn a_repeated_wave_grows_and_one_that_is_left_alive_is_joined_by_the_next() {
    let mut game = arena("z: rat, pace 0\nwave: z\nrepeat: 1");
    assert_eq!([(); 3].map(|()| wait_for_wave(&mut game).len()), [1, 4, 9]);
}

#[test]
fn each_prize_is_a_new_relic_and_taking_it_brings_the_next_wave() {
    let mut game = arena("facing: west\nz: rat, pace 0\nwave: z, prize\nrepeat: 1");
    for relics in 1..=2 {
        wait_for_wave(&mut game);
        slay_all(&mut game);
        game.hold(&[], 20);
        game.hold(&[Action::Forward], 40);
        tap(&mut game);
        let status = game.status().abyss().unwrap();
        assert_eq!((status.fight.relics.len(), status.time_to_choose), (relics, None));
        game.hold(&[Action::Back], 20);
    }
}

#[test]
fn a_chain_multiplies_each_deed_until_it_lapses() {
    let mut game = arena("z: rat, pace 0\nwave: zzzz\nscore: kill 10, wave 100, chain 2");
    wait_for_wave(&mut game);
    let scores = [0.5, 3.0, 0.5, 0.5].map(|pause| {
        game.scene_mut().creatures[0].hp = 0;
        game.hold(&[], seconds(pause));
        game.status().score
    });
    assert_eq!(scores, [10, 30, 40, 360]);
}

#[test]
fn a_sleeper_elsewhere_holds_up_no_wave_and_a_prize_needs_no_pedestal() {
    let mut game = game(
        "weapon: sword\ny: rat, asleep\nz: rat, pace 0\nG: gate, while prize\nwave: z, prize\n@......G#y",
    );
    wait_for_wave(&mut game);
    game.scene_mut().creatures[1].hp = 0;
    game.hold(&[], seconds(5.0));
    assert!(!is_solid(&game, 7));
    until(&mut game, &[], |event| event == EventKind::Won);
}

#[test]
fn only_two_parries_score_between_kills() {
    let mut game = arena("score: parry 10");
    let mut fight = FightState::new(test_random(0), true);
    let scores = [0, 0, 0, 1, 0].map(|kills| {
        game.hold(&[], 1);
        game.scene_mut().tell(EventKind::Parried);
        score::tick(game.scene_mut(), &mut fight, kills);
        fight.treasure
    });
    assert_eq!(scores, [10, 20, 20, 20, 30]);
}

#[test]
fn an_enemy_that_goes_over_the_edge_scores_a_throw() {
    let mut game = game("weapon: maul\nscore: kill 1, throw 50\nz: cultist, health 99, pace 0\n@z___");
    game.hold(&[Action::Interact], 60);
    game.hold(&[], seconds(3.0));
    assert_eq!(game.status().score, 51);
}

#[test]
fn a_seed_of_the_arena_brings_the_same_enemies_however_it_is_played() {
    let first_wave = |seed, actions: &[Action]| {
        let mut game = Game::arena(seed);
        game.hold(actions, seconds(2.6));
        game.scene().creatures.iter().map(|it| it.kind).collect::<Vec<_>>()
    };
    assert_eq!(first_wave("a", &[]).len(), 4);
    assert_eq!(first_wave("a", &[]), first_wave("a", &[Action::TurnLeft]));
    assert!(["b", "c", "d"].iter().any(|seed| first_wave(seed, &[]) != first_wave("a", &[])));
    assert_eq!(Dungeon::read(crate::rulesets::LATEST_ABYSS.campaign.arena.unwrap()).unwrap().warnings(), []);
}
