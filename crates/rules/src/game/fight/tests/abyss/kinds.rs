use super::*;

type Cue = fn(EventKind) -> bool;

/// Each kind, the event that is the cue, and the answer that is held for so many seconds.
const ANSWERS: [(CreatureKind, Cue, Action, f32); 14] = [
    (Skull, is_wind_up, Back, 0.5),
    (Rat, is_wind_up, Left, 0.5),
    (Bloat, is_wind_up, Back, 0.7),
    (Drowned, is_wind_up, Back, 0.5),
    (Archer, is_attack, Left, 0.5),
    (Hound, is_wind_up, Left, 0.5),
    (Cultist, is_attack, Left, 0.5),
    (Bat, is_wind_up, Left, 0.5),
    (Sapper, is_attack, Back, 0.6),
    (Brute, is_wind_up, Back, 0.5),
    (Spider, is_attack, Back, 0.5),
    (Knight, is_wind_up, Left, 0.5),
    (Bishop, is_attack, Left, 0.5),
    (Wraith, is_wind_up, Back, 0.5),
];

fn duel(kind: CreatureKind) -> Game {
    fight(&arena(&format!(".....@.....{}...", kind.facts().letter)))
}

#[test]
fn every_attack_is_shown_and_lands_on_a_still_player_and_not_on_one_who_steps() {
    for (kind, cue, answer, time) in ANSWERS {
        let outcome = |actions: &[Action]| {
            let mut game = duel(kind);
            until(&mut game, &[], cue);
            face_first(&mut game);
            game.hold(&[], seconds(0.25));
            assert_eq!(wounds(&game), 0, "{kind:?} gave no time");
            game.hold(actions, seconds(time));
            see_it_out(&mut game);
            wounds(&game)
        };
        assert_eq!((outcome(&[]) > 0, outcome(&[answer])), (true, 0), "{kind:?}");
    }
}

#[test]
fn a_guard_turns_every_blow_and_bolt() {
    for kind in [Skull, Rat, Drowned, Archer, Hound, Cultist, Bat, Brute, Spider, Knight, Bishop, Wraith] {
        let mut unguarded = duel(kind);
        until(&mut unguarded, &[], is_wound);
        let mut game = duel(kind);
        game.hold(&[], unguarded.scene.tick - 8);
        face_first(&mut game);
        until(&mut game, &[Guard], |event| event == EventKind::Parried);
        assert_eq!((wounds(&game), game.scene.tick), (0, unguarded.scene.tick), "{kind:?}");
    }
}

#[test]
fn the_drowned_lies_deaf_under_water_and_then_drags_the_player_to_it() {
    let mut game = fight("@~~~z");
    game.hold(&[Dash, Back], seconds(2.0));
    assert_eq!(first(&game).pose, Pose::Asleep);
    until(&mut game, &[Forward], is_wind_up);
    until(&mut game, &[], is_wound);
    game.hold(&[], seconds(0.5));
    assert!(first(&game).position.distance(game.scene.player.position()) < 1.1);

    let [wet, dry] = ["@~~~~~d\n", "@.....d\n"].map(|row| {
        let mut game = fight(row);
        game.hold(&[], seconds(1.5));
        first(&game).position.x
    });
    assert!(wet < dry - 1.0, "{wet} {dry}");
}

#[test]
fn an_archer_keeps_its_ledge_and_hits_a_player_who_holds_their_course() {
    let mut game = fight(&format!("{0}@......U\n{0}", "........\n".repeat(6)));
    until_wind_up(&mut game);
    game.hold(&[], seconds(0.6));
    game.hold(&[Left], seconds(1.3));
    assert_eq!(wounds(&game), 1);
    game.hold(&[], seconds(10.0));
    assert!(first(&game).z > 1.4 && first(&game).mind.hunting && !first(&game).is_besetting());
}

#[test]
fn a_hound_pounces_from_the_flank_unless_it_is_kept_in_front() {
    let wait = |is_watched: bool| {
        let mut game = duel(Hound);
        while first(&game).pose != Pose::WindUp {
            if is_watched {
                face_first(&mut game);
            }
            game.hold(&[], 1);
        }
        (game.scene.tick, game.scene.player.stance.bearing_to(first(&game).position).abs())
    };
    let (unwatched, watched) = (wait(false), wait(true));
    assert!(unwatched.1 > 0.7 && watched.0 > unwatched.0 + seconds(1.0), "{unwatched:?} {watched:?}");
}

#[test]
fn a_bat_crosses_a_chasm_and_comes_down_to_the_sword() {
    let mut game = fight("O: start, floor 1\nO.VVVVv");
    until(&mut game, &[], is_wound);
    face_first(&mut game);
    strike(&mut game);
    assert!(game.scene.creatures.is_empty());
}

#[test]
fn a_sapper_s_powder_kills_his_friends_and_he_drops_a_keg() {
    let mut game = fight("@s.VV..p");
    until(&mut game, &[], |event| event == EventKind::Killed { creature: Skull });

    let mut game = fight("@p");
    game.scene.creatures[0].hp = 0;
    until(&mut game, &[], |event| event == EventKind::Hurt { by: Cause::Creature(Sapper) });
    assert!(game.scene.tick > seconds(1.0));
}

#[test]
fn a_spider_hangs_until_it_leaps_a_gap_to_its_mark() {
    let mut game = fight("@...VX");
    game.hold(&[], seconds(1.0));
    assert!(
        first(&game).z == RULES.combat.species(Spider).unwrap().hangs && first(&game).pose == Pose::Asleep
    );
    until(&mut game, &[Forward], is_wind_up);
    until(&mut game, &[], is_attack);
    let mark = game.scene.telegraphs[0].position;
    until(&mut game, &[], is_wound);
    game.hold(&[], seconds(0.3));
    assert!(first(&game).position.distance(mark) < 0.1 && first(&game).z == 0.0, "{:?}", first(&game));
}

#[test]
fn a_knight_s_shield_stops_a_quick_blow_but_not_a_heavy_one_or_one_from_the_side() {
    let engaged = || {
        let mut game = fight(&arena("..@N.."));
        until_wind_up(&mut game);
        game
    };
    let mut game = engaged();
    strike(&mut game);
    assert_eq!(first(&game).hp, full_hp(&game));
    strike_heavily(&mut game);
    assert!(first(&game).hp < full_hp(&game));

    let mut game = engaged();
    game.hold(&[Left], seconds(0.3));
    face_first(&mut game);
    strike(&mut game);
    assert!(first(&game).hp < full_hp(&game) && first(&game).pose == Pose::WindUp);
}

#[test]
fn a_bishop_mends_and_wards_the_others_until_it_dies() {
    let mut game = fight("@s....i");
    game.scene.creatures[0].hp = 3;
    until(&mut game, &[], |event| event == EventKind::Attacked { creature: Bishop });
    until(&mut game, &[Interact], |event| {
        event == EventKind::Deflected { creature: Skull, defence: Defence::Ward }
    });
    assert_eq!(first(&game).hp, 7);
    game.scene.creatures[1].hp = 0;
    game.hold(&[], 1);
    assert!(!first(&game).is_shielded(game.scene.tick));
}

#[test]
fn a_wraith_blinks_over_a_gap_and_shoves_toward_the_drop() {
    let mut game = fight("VVVVVVVVVV\n..VVVVVVVV\n..@..VV..w\n.....VVVVV\n.....VVVVV");
    until(&mut game, &[], |event| event == EventKind::Fell);
    assert!(first(&game).position.x < 5.0);
}

#[test]
fn a_burning_bloat_swells_before_it_bursts() {
    let mut game = fight("@..........b");
    game.scene.creatures[0].burning_until = seconds(2.0);
    let swollen = ticks_when(&mut game, seconds(3.0), |scene| {
        scene.creatures.first().is_some_and(|bloat| bloat.pose == Pose::WindUp)
    });
    assert!(game.scene.creatures.is_empty() && swollen.len() as u32 >= seconds(0.4));
}
