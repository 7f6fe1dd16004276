use super::*;

#[test]
fn a_film_shows_the_same_at_a_tick_however_it_got_there() {
    let replay = verified(&Run::descent(5000).bytes());
    let (mut film, mut game) = Film::of(replay.clone()).unwrap();
    let splits = replay.challenge().summary().splits;
    for tick in [4000, 100, splits[1], 5000, 0, splits[0], splits[0] - 1] {
        let mut played = 0;
        assert!(film.seek(&mut game, tick, &mut || {
            played += 1;
            true
        }));
        let run = Run::descent(tick);
        assert_eq!(game.save(), run.game.save());
        assert_eq!(replay.challenge_at(&game).summary(), run.challenge().summary());
        assert!(played <= 5000 / 16 + 120, "{played} ticks were played to reach {tick}");
    }
}

#[test]
fn the_last_ten_seconds_of_the_run_in_play_are_a_short_way_off() {
    for ticks in [300, 2399, 2400, 2521, 2999] {
        let run = Run::abyss(ticks);
        let (mut film, mut game) = Film::of(Rc::new(run.recording.share(&run.game))).unwrap();
        let first = film.run.length().saturating_sub(600);
        assert!(film.seek(&mut game, first, &mut for_ticks(721)));
        assert_eq!(game.scene().tick, first);
        while film.tick(&mut game) {}
        assert_eq!(game.save(), run.game.save());
    }
}

#[test]
fn a_film_stops_at_its_end_unless_it_loops() {
    let (mut film, mut game) = Film::of(verified(&Run::descent(200).bytes())).unwrap();
    let mut shown = |film: &mut Film, ticks| {
        (0..ticks).for_each(|_| _ = film.tick(&mut game));
        (game.scene().tick, film.is_moving(&game))
    };
    assert_eq!([199, 500].map(|ticks| shown(&mut film, ticks)), [(199, true), (200, false)]);
    film.loop_from = Some(50);
    assert_eq!([90, 1, 10].map(|ticks| shown(&mut film, ticks)), [(200, false), (50, true), (60, true)]);
}

#[test]
fn a_ghost_is_where_its_run_was_and_only_on_that_level() {
    let (mut player, mut bot) = (Game::descent("ember", 1), Bot::new(Style::Hurried));
    let (mut raced, mut ghost) =
        (player.copy(), Ghost::of(verified(&Run::descent(3000).bytes()), &player).unwrap());
    let mut alone = player.copy();
    for _ in 0..3000 {
        raced.tick(bot.decide(&raced));
        player.tick(Command::default());
        alone.tick(Command::default());
        ghost.follow(&player);
        let expected = (raced.status().level == 1).then(|| raced.scene().player.stance);
        assert_eq!(ghost.scene_beside(&player).map(|scene| scene.player.stance), expected);
    }
    assert!(ghost.depth() == Some(raced.status().level) && raced.status().level > 1);
    assert_eq!(player.save(), alone.save());
}

#[test]
fn a_ghost_catches_up_with_a_run_that_was_continued_and_stays_where_it_ends() {
    let (raced, mut player) = (Run::descent(3000), Run::descent(2900).game);
    let mut ghost = Ghost::of(Rc::new(SharedRun::read(&raced.bytes()).unwrap()), &player).unwrap();
    assert_eq!(ghost.depth(), None);
    for _ in 0..200 {
        player.tick(Command::default());
        ghost.follow(&player);
    }
    assert_eq!(ghost.scene_beside(&player).unwrap().player.stance, raced.game.scene().player.stance);
}
