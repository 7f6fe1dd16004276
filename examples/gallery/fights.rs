//! Fights, frame by frame: each kind's attack, and each boss's attacks and death in its arena.

use glam::Vec2;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::game::bestiary::{CreatureKind, Species};
use voidwalker_rules::game::creature::Pose;
use voidwalker_rules::game::event::EventKind;
use voidwalker_rules::game::legend::LEGEND;
use voidwalker_rules::game::time::seconds;
use voidwalker_rules::game::{signal, sketch};
use voidwalker_rules::world::device::stage_signal;
use voidwalker_rules::world::grid::Cell;
use voidwalker_rules::world::rooms;

use super::Views;
use voidwalker_rules::rulesets::LATEST_ABYSS;
use voidwalker_rules::world::level::Level;

/// Seconds from the start of a boss's strike, and of its death. The wind-up is shot at half time.
const STRIKE: f32 = 0.3;
const DEATH: [f32; 4] = [1.0, 2.5, 3.3, 3.7];

/// They are too many to shoot unless they are asked for.
pub fn add(views: &mut Views, filters: &[String]) {
    if !filters.iter().any(|filter| filter.starts_with("fight-")) {
        return;
    }
    for &Species { kind, boss, .. } in LATEST_ABYSS.combat.species {
        // They have no attack on the player to show.
        if [CreatureKind::Thief, CreatureKind::Prisoner].contains(&kind) {
            continue;
        }
        let name = format!("fight-{}", kind.name());
        let Some(boss) = boss else {
            views.push((format!("{name}-shown"), Box::new(move || shown(duel(kind)))));
            views.push((format!("{name}-made"), Box::new(move || made(duel(kind), 0.15))));
            continue;
        };
        views.push((format!("{name}-speaks"), Box::new(move || watched(in_arena(kind), seconds(1.0)))));
        for (stage, number) in boss.stages.iter().zip(1..) {
            for turn in 0..stage.attacks.len() as u8 {
                let game = move || at_turn(kind, number, turn);
                views.push((format!("{name}-{number}-{turn}-shown"), Box::new(move || shown(game()))));
                views.push((format!("{name}-{number}-{turn}-made"), Box::new(move || made(game(), STRIKE))));
            }
        }
        for (frame, time) in DEATH.into_iter().enumerate() {
            let game = move || {
                let mut game = at_turn(kind, 3, 0);
                game.scene_mut().creatures[0].hp = 0;
                watched(game, seconds(time))
            };
            views.push((format!("{name}-dies-{frame}"), Box::new(game)));
        }
    }
}

fn duel(kind: CreatureKind) -> Game {
    let (lair, side) =
        (if kind == CreatureKind::Drowned { "water" } else { "firm" }, "t.......t\n.........\n");
    let gap = ".".repeat(match kind {
        CreatureKind::Mimic => 0,
        CreatureKind::Drowned | CreatureKind::Bat => 1,
        CreatureKind::Spider => 3,
        _ => 4,
    });
    let sleep = if gap.len() < 4 { "asleep" } else { "" };
    let key = format!("everywhere: ceiling 3, {lair}\nt: torch\nz: {} {sleep}\n", kind.name());
    let mut game = playing(sketch::level(&format!("{key}{side}..@{gap}z..\n.........\nt.......t")));
    game.scene_mut().player.stance.position.x += 0.2;
    game
}

fn in_arena(kind: CreatureKind) -> Game {
    let mut arenas = rooms::all().into_iter().map(|drawing| drawing.read(&LEGEND).piece);
    let (mut level, boss) = arenas
        .find_map(|level| {
            let boss = level.spawns.iter().find(|spawn| spawn.name == kind.name())?.cell;
            Some((level, boss))
        })
        .expect("each boss has an arena");
    (level.start, level.heading) = (boss - Cell::new(5, 0), 0.0);
    playing(level)
}

fn playing(level: Level) -> Game {
    sketch::abyss_under(LATEST_ABYSS, AbyssOptions::default(), &[], level)
}

/// The boss is about to make the attack at `turn` of its `stage`.
fn at_turn(kind: CreatureKind, stage: u8, turn: u8) -> Game {
    let mut game = in_arena(kind);
    (2..=stage).for_each(|stage| signal::give(game.scene_mut(), stage_signal(stage)));
    game.scene_mut().waiting.clear();
    game.hold(&[], seconds(1.5));
    let scene = game.scene_mut();
    let boss = &mut scene.creatures[0];
    (boss.mind.stage, boss.mind.attacks, boss.mind.next_hit, boss.shielded_until) = (stage, turn, 0, 0);
    boss.adopt(Pose::Active, scene.tick, 0);
    game
}

fn shown(mut game: Game) -> Game {
    sketch::until_wind_up(&mut game);
    let ticks = sketch::first(&game).mind.pose_ends - game.scene().tick;
    watched(game, ticks / 2)
}

fn made(mut game: Game, time: f32) -> Game {
    sketch::until(&mut game, &[], |event| matches!(event, EventKind::Attacked { .. }));
    watched(game, seconds(time))
}

/// The player stands for `ticks`, and then looks at the enemy.
fn watched(mut game: Game, ticks: u32) -> Game {
    game.hold(&[], ticks);
    let scene = game.scene_mut();
    let way = scene.creatures.first().map_or(Vec2::X, |enemy| enemy.position - scene.player.position());
    scene.player.stance.angle = way.to_angle();
    game
}
