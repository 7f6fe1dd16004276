//! Each relic of Abyss's pool is played without and with.

use enumset::EnumSet;

use super::*;

/// A relic, the weapon and the map that it is tried with, what is done and measured, and the result without and with.
type Trial = (Relic, WeaponKind, &'static str, fn(&mut Game) -> u32, [u32; 2]);

fn total(game: &mut Game) -> u32 {
    dealt(game).iter().sum()
}

fn after(game: &mut Game, act: fn(&mut Game), measure: fn(&mut Game) -> u32) -> u32 {
    act(game);
    measure(game)
}

fn parry(game: &mut Game) {
    game.hold(&[Guard], 1);
    assault(game);
}

fn dash(game: &mut Game) {
    game.hold(&[Dash], 1);
    wait(game, 0.25);
}

fn ember(game: &mut Game) {
    cast(game, Spell::Ember);
}

/// The first enemy dies as the run's sixtieth.
fn kill(game: &mut Game) {
    (game.scene.creatures[0].hp, game.scene.player.hp, state(game).tally.kills) = (0, 5, 59);
    game.hold(&[], 1);
}

/// One dies at the player's feet as the run's sixtieth, and whatever it drops is picked up.
fn kill_beside(game: &mut Game) {
    sketch::add_creature(game, CreatureKind::Rat, game.scene.player.position());
    (game.scene.creatures[1].hp, state(game).tally.kills) = (0, 59);
    game.hold(&[], 3);
}

fn hp(game: &mut Game) -> u32 {
    game.scene.player.hp
}

fn embers(game: &mut Game) -> u32 {
    state(game).embers
}

fn cell(game: &mut Game) -> u32 {
    wait(game, 1.0);
    first(game).position.x as u32
}

fn can_dash(game: &mut Game) -> u32 {
    let ActiveMode::Abyss(abyss) = &game.mode else { unreachable!() };
    crate::game::fight::dash::is_ready(&game.scene, &abyss.fight.state).into()
}

#[rustfmt::skip]
const TRIALS: &[Trial] = &[
    (Relic::Scythe, Sword, ".d\n@d\n.d", |game| after(game, tap, total), [4, 12]),
    (Relic::Scythe, Crossbow, "....d\n@...d\n....d", |game| after(game, tap, total), [4, 12]),
    (Relic::Quicksilver, Sword, "@d", |game| { mash(game, 3.0); total(game) }, [28, 40]),
    (Relic::Hourglass, Maul, "@..", |game| count(game, &[Interact], 55, EventKind::Charged) as u32, [0, 1]),
    (Relic::Drum, Pike, "@d", |game| { mash(game, 1.8); total(game) }, [16, 26]),
    (Relic::Crescent, Sword, "@...d.....", |game| after(game, heavy, total), [0, 5]),
    (Relic::Mirror, Sword, "@..d", |game| { volley(game, Missile::Bolt); after(game, tap, hp) }, [9, 10]),
    (Relic::Glove, Pike, "@d......", |game| { parry(game); after(game, tap, total) }, [4, 10]),
    (Relic::Bell, Sword, "@d......", |game| after(game, parry, cell), [1, 5]),
    (Relic::Flint, Sword, "@d", |game| { parry(game); assault(game); embers(game) }, [3, 4]),
    (Relic::Buckler, Sword, "d@", |game| after(game, parry, hp), [8, 10]),
    (Relic::Buckler, Sword, "@d", |game| { game.hold(&[Guard], 25); assault(game); hp(game) }, [9, 10]),
    (Relic::Rime, Sword, "@d", |game| { assault(game); first(game).is_frozen(1).into() }, [0, 1]),
    (Relic::Feather, Sword, "@....", |game| { dash(game); wait(game, 0.6); can_dash(game) }, [0, 1]),
    (Relic::Wolf, Sword, "@....d", |game| { dash(game); after(game, kill, can_dash) }, [0, 1]),
    (Relic::Razor, Sword, "@d...", |game| after(game, dash, total), [0, 8]),
    (Relic::Ram, Sword, "@.d......", |game| after(game, dash, cell), [2, 5]),
    (Relic::Spur, Sword, "@..d", |game| { dash(game); tap(game); after(game, tap, total) }, [8, 16]),
    (Relic::Cinders, Sword, "@....", |game| { dash(game); (ground(game, 0, 0) == Ground::Fire).into() }, [0, 1]),
    (Relic::Prism, Sword, "@....", |game| { game.hold(&[Cast], 1); game.scene.bolts.len() as u32 }, [1, 3]),
    (Relic::Powder, Sword, "@..dd", |game| { ember(game); dealt(game)[1] }, [0, 8]),
    (Relic::Tinder, Sword, "@..r", |game| after(game, kill, embers), [3, 4]),
    (Relic::Chalice, Sword, "@..", |game| { state(game).embers = 0; after(game, ember, hp) }, [10, 9]),
    (Relic::Brand, Sword, "@d......", |game| { heavy(game); wait(game, 2.0); total(game) }, [9, 15]),
    (Relic::Pitch, Sword, "@...dd....", |game| { game.scene.creatures[0].burning_until = 9; after(game, kill, total) }, [0, 8]),
    (Relic::Salamander, Sword, "P: start, fire\nPC", |game| { wait(game, 1.5); hp(game).min(10) / 10 }, [0, 1]),
    (Relic::Eel, Sword, "@wWw.d", |game| after(game, tap, total), [4, 10]),
    (Relic::Gargoyle, Sword, "@n", |game| after(game, tap, total), [4, 8]),
    (Relic::Anvil, Sword, "P: start, floor 1.2, ceiling 4\nPTTd......", |game| { game.hold(&[Forward], 20); wait(game, 1.0); total(game) }, [0, 12]),
    (Relic::Belt, Sword, "@d...#", |game| after(game, heavy, total), [9, 17]),
    (Relic::Obol, Sword, "@dVV", |game| { game.scene.player.hp = 5; heavy(game); wait(game, 1.0); hp(game) }, [5, 6]),
    (Relic::Tithe, Sword, "@..r", |game| { kill(game); state(game).treasure }, [0, 2]),
    (Relic::Chart, Sword, "@#.......", |game| game.scene.is_charted(Cell::new(8, 0)).into(), [0, 1]),
    (Relic::Fang, Sword, "@..r", |game| after(game, kill, hp), [5, 6]),
    (Relic::Thorns, Sword, "@d", |game| { assault(game); total(game) }, [0, 8]),
    (Relic::Ward, Sword, "@d", |game| { wait(game, 0.1); assault(game); hp(game) }, [8, 10]),
    (Relic::Heart, Sword, "@.", hp, [10, 14]),
    (Relic::Phoenix, Sword, "@d", |game| { game.scene.player.hp = 1; assault(game); hp(game) }, [0, 5]),
    (Relic::Hook, Sword, "@....d", |game| after(game, tap, cell), [5, 1]),
    (Relic::Quill, Sword, "@...d..d", |game| { kill(game); wait(game, 0.5); total(game) }, [0, 4]),
    (Relic::Hood, Sword, "@N", |game| { game.scene.creatures[0].hp = 10; tap(game); game.scene.creatures.len() as u32 }, [1, 0]),
    (Relic::Seal, Sword, "@d", |game| { parry(game); first(game).is_friend().into() }, [0, 1]),
    (Relic::Seal, Sword, "@d", |game| { parry(game); wait(game, 10.5); game.scene.creatures.len() as u32 }, [1, 0]),
    (Relic::Comet, Sword, "@..d......", |game| { dash(game); after(game, tap, total) }, [4, 9]),
    (Relic::Sleet, Sword, "@d...", |game| { dash(game); first(game).is_frozen(30).into() }, [0, 1]),
    (Relic::Wick, Sword, "@..r", |game| { game.scene.creatures[0].burning_until = 9; after(game, kill, embers) }, [3, 4]),
    (Relic::Censer, Sword, "@....d", |game| { heavy(game); first(game).is_burning(game.scene.tick).into() }, [0, 1]),
    (Relic::Leech, Sword, "@d", |game| { wait(game, 0.1); assault(game); mash(game, 1.0); hp(game) }, [8, 9]),
    (Relic::Whistle, Sword, "@...d", |game| { wait(game, 4.0); (game.scene.creatures.iter().any(|it| it.kind == CreatureKind::Cultist && it.hp < HEALTH)).into() }, [0, 1]),
    (Relic::Nail, Sword, "@d......", |game| { game.scene.player.hp = 4; after(game, tap, total) }, [4, 9]),
    (Relic::Purse, Sword, "@.d...", |game| { kill_beside(game); total(game) }, [0, 12]),
    (Relic::Janus, Sword, "d@d", |game| after(game, tap, total), [4, 8]),
    (Relic::Bash, Sword, "@d......", |game| { game.hold(&[Guard], 1); cell(game) }, [1, 4]),
    (Relic::Icicle, Sword, "@d#", |game| { heavy(game); first(game).is_frozen(game.scene.tick).into() }, [0, 1]),
    (Relic::Spade, Sword, "@..r", |game| { kill(game); heavy(game); game.scene.creatures.iter().filter(|it| it.is_friend()).count() as u32 }, [0, 1]),
    (Relic::Poppy, Sword, "@.", |game| { game.hold(&[crate::input::Action::NextLevel], 1); game.scene.creatures.iter().all(|it| it.pose == Pose::Asleep).into() }, [0, 1]),
];

#[test]
fn each_relic_does_what_it_says() {
    let faults = TRIALS.iter().filter_map(|&(relic, weapon, drawing, measure, expected)| {
        let found = [&[][..], &[relic]].map(|relics| measure(&mut yard(weapon, relics, drawing)));
        (found != expected).then(|| format!("{relic:?} gave {found:?}, not {expected:?}"))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_relic_of_the_pool_has_a_trial_and_there_are_plenty() {
    assert_eq!(
        TRIALS.iter().map(|trial| trial.0).collect::<EnumSet<_>>(),
        crate::rulesets::ABYSS
            .iter()
            .flat_map(|ruleset| ruleset.campaign.stock.relics())
            .collect::<EnumSet<_>>()
    );
    assert!(RULES.campaign.stock.relics.len() >= 32);
}

#[test]
fn the_phoenix_rises_once() {
    let mut game = yard(Sword, &[Relic::Phoenix], "@d");
    for left in [5, 0] {
        wait(&mut game, 1.0);
        game.scene.player.hp = 1;
        assault(&mut game);
        assert_eq!(hp(&mut game), left);
    }
}

#[test]
fn the_chalice_never_takes_the_last_of_the_player_s_health() {
    let mut game = yard(Sword, &[Relic::Chalice], "@..");
    (game.scene.player.hp, state(&mut game).embers) = (1, 0);
    assert_eq!((count(&mut game, &[Cast], 2, EventKind::Fizzled), hp(&mut game)), (1, 1));
}
