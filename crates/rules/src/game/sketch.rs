//! Games drawn in the text form of a level, and ways to play and watch them, for tests and the gallery.

use glam::Vec2;

use super::Game;
use super::abyss::{Abyss, AbyssOptions, AbyssRuleset, AbyssRun, LevelSource};
use super::active_mode::ActiveMode;
use super::bestiary::CreatureKind;
use super::creature::Creature;
use super::descent::{Descent, DescentOptions, DescentStatus};
use super::event::EventKind;
use super::fight::relic::Relic;
use super::legend::LEGEND;
use super::scene::Scene;
use super::time::seconds;
use crate::input::Action;
use crate::rulesets::{abyss_1, descent};
use crate::world::level::Level;
use crate::world::seed::Seed;
use crate::world::text;

/// What sketches of Abyss play by. It is not the latest set, so that a new one leaves their figures true.
pub const RULES: &AbyssRuleset = &abyss_1::RULESET;
pub const DEEPEST: u32 = RULES.campaign.route.deepest();

/// The player faces east. No row's indentation counts, since the first of a string has none.
pub fn level(drawing: &str) -> Level {
    let rows: Vec<_> = drawing.lines().map(str::trim_start).collect();
    text::read(&format!("facing: east\n{}", rows.join("\n")), &LEGEND).unwrap()
}

/// A game of Descent.
pub fn game(drawing: &str) -> Game {
    game_in(level(drawing))
}

/// A game of Abyss. Its posts are left empty.
pub fn abyss(drawing: &str) -> Game {
    abyss_with(AbyssOptions::default(), &[], level(drawing))
}

pub fn abyss_with(options: AbyssOptions, relics: &[Relic], level: Level) -> Game {
    abyss_under(RULES, options, relics, level)
}

pub fn abyss_under(
    ruleset: &'static AbyssRuleset,
    options: AbyssOptions,
    relics: &[Relic],
    level: Level,
) -> Game {
    let (mut mode, mut scene) =
        Abyss::start_in(level, LevelSource::Route, AbyssRun::new(ruleset, options), &Seed::new("sketch"));
    for &relic in relics {
        mode.fight.grant(&mut scene, relic);
    }
    game_of(ActiveMode::Abyss(mode), scene)
}

pub fn game_in(level: Level) -> Game {
    let (mode, scene) =
        Descent::start_in(&descent::RULESET, level, DescentOptions::default(), &Seed::new("sketch"));
    game_of(ActiveMode::Descent(mode), scene)
}

pub fn game_with(options: DescentOptions, relics: &[Relic], drawing: &str) -> Game {
    let (mut mode, mut scene) =
        Descent::start_in(&descent::RULESET, level(drawing), options, &Seed::new("sketch"));
    for &relic in relics {
        mode.fight.grant(&mut scene, relic);
    }
    game_of(ActiveMode::Descent(mode), scene)
}

pub fn game_of(mode: ActiveMode, scene: Scene) -> Game {
    Game::of(Seed::new("sketch"), scene, mode)
}

impl Game {
    /// Plays `ticks` ticks with `actions` held.
    pub fn hold(&mut self, actions: &[Action], ticks: u32) {
        for _ in 0..ticks {
            self.tick(actions.iter().copied().collect());
        }
    }

    /// Its save, without what no save of 103e9b3 holds: the numbers of its creatures, and where a restart leads.
    pub fn save_as_released(&self) -> Option<String> {
        let mut game = self.clone();
        game.scene.creatures.iter_mut().for_each(|creature| creature.serial = 0);
        game.scene.last_serial = 0;
        if let ActiveMode::Abyss(abyss) = &mut game.mode {
            abyss.run.checkpoint = None;
        }
        game.save()
    }

    pub fn scene_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }
}

/// The ticks, within the next `ticks`, on which `happened` holds.
pub fn ticks_when(game: &mut Game, ticks: u32, mut happened: impl FnMut(&Scene) -> bool) -> Vec<u32> {
    let mut found = Vec::new();
    for _ in 0..ticks {
        game.hold(&[], 1);
        found.extend(happened(game.scene()).then_some(game.scene().tick));
    }
    found
}

/// Holds `actions` until an event is `wanted`.
#[track_caller]
pub fn until(game: &mut Game, actions: &[Action], wanted: impl Fn(EventKind) -> bool) {
    let happened = (0..seconds(30.0)).any(|_| {
        game.hold(actions, 1);
        game.scene().events.iter().any(|event| wanted(event.kind))
    });
    assert!(happened, "it never happened");
}

#[track_caller]
pub fn until_wind_up(game: &mut Game) {
    until(game, &[], |event| matches!(event, EventKind::WoundUp { .. }));
}

/// A row of letters, in the middle of an open room seven cells wide.
pub fn arena(line: &str) -> String {
    let side = format!("{}\n", ".".repeat(line.len())).repeat(3);
    format!("{side}{line}\n{side}")
}

pub fn first(game: &Game) -> Creature {
    game.scene().creatures[0]
}

/// The health that the first creature has when it is whole.
pub fn full_hp(game: &Game) -> u32 {
    game.scene().full_hp(&first(game))
}

/// Adds a creature that is whole, awake and unaware.
pub fn add_creature(game: &mut Game, kind: CreatureKind, position: Vec2) {
    let scene = game.scene_mut();
    scene.creatures.push(scene.new_creature(scene.bestiary.id_of(kind), position, None));
}

pub fn wounds(game: &Game) -> u32 {
    game.status().max_hp - game.status().hp
}

pub fn status(game: &Game) -> DescentStatus {
    game.status().descent().unwrap()
}

/// A small level with something in each of the scene's lists.
pub fn eventful() -> Game {
    let mut game = abyss(
        "l: lever, signal 1\nb: lava, floor -9, on 1, bridge, floor 0\ng: gate, on 1\nw: rat, on 2\n\
         v: stall\ni: idol, signal 2\nt: torch\nn: sign, says Hello\n\
         #######\n#t.n.c#\n#.@l.$#\n#^.v.b#\n#i.w#g#\n#...#>#\n#######",
    );
    game.scene_mut().player.stance.angle = 0.0;
    game.hold(&[Action::Interact], 2);
    game.scene_mut().player.stance.angle = 1.6;
    game.hold(&[Action::Cast], 1);
    game.hold(&[], 1);
    let scene = game.scene_mut();
    scene.telegraph(super::event::Cause::Rubble, scene.player.position(), 1.0, 1, 30);
    scene.leave_remains(&scene.creatures[0].clone());
    let lists = [
        scene.bolts.len(),
        scene.wares.len(),
        scene.waiting.len(),
        scene.signals.moving.len(),
        scene.sliding_doors.len(),
    ];
    assert!(!lists.contains(&0), "{lists:?}");
    game
}
