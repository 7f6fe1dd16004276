//! The gallery's views of figures: each near and far, in each pose, and with the marks of play.

use glam::Vec2;
use strum::VariantArray;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::bestiary::CreatureKind;
use voidwalker_rules::game::creature::Pose;
use voidwalker_rules::game::event::Cause;
use voidwalker_rules::game::hazard::Bolt;
use voidwalker_rules::game::item::ItemKind;
use voidwalker_rules::game::missile::Missile;
use voidwalker_rules::game::sketch;
use voidwalker_rules::world::device::DeviceKind;
use voidwalker_rules::world::level::Prop;

use super::{Views, posing};

const DISTANCES: [usize; 3] = [1, 3, 7];
const POSES: [(&str, Pose); 4] =
    [("asleep", Pose::Asleep), ("wind-up", Pose::WindUp), ("strike", Pose::Strike), ("open", Pose::Open)];

const CAMP: &str = "P: pedlar\nS: stall\nT: tent\nF: campfire\nC: crates\nR: rack\nE: pedestal\nU: shrine
    ......T...
    ....U.....
    .....S....
    .......C..
    @....P....
    ........F.
    ...R......
    ......E...
    ..........";
const CROWD: &str = "F: fire\nC: cask\nT: statue
    .......T..
    ......a...
    ...FF..N..
    ...F.....W
    @....D....
    ...d..v...
    ....C.x...
    .......i..
    ..........";

pub fn views() -> Views {
    let mut views: Views = Vec::new();
    let mut add = |name: String, game| views.push((name, game));
    let creatures = CreatureKind::VARIANTS.iter().map(|kind| (kind.name(), kind.facts().letter));
    let items = ItemKind::VARIANTS.iter().map(|&kind| (kind.into(), kind.letter()));
    for (name, letter) in creatures.clone().chain(items).chain([("exit", '>'), ("spikes", '^')]) {
        for distance in DISTANCES {
            add(
                format!("figure-{name}-{distance}"),
                Box::new(move || posing(letter, distance, Pose::Active)),
            );
        }
    }
    for (name, letter) in creatures {
        for (pose_name, pose) in POSES {
            add(format!("pose-{name}-{pose_name}"), Box::new(move || posing(letter, 2, pose)));
        }
    }
    let props =
        Prop::VARIANTS.iter().filter(|prop| !matches!(prop, Prop::Ornament | Prop::Window | Prop::Stand));
    let devices = DeviceKind::VARIANTS.iter().map(<&str>::from);
    for name in props.map(<&str>::from).chain(devices.clone()) {
        for distance in DISTANCES {
            add(format!("figure-{name}-{distance}"), Box::new(move || standing(name, distance)));
        }
    }
    for name in devices {
        add(format!("pose-{name}-used"), Box::new(move || used(standing(name, 3))));
    }
    add(
        "figure-king-in-abyss".into(),
        Box::new(|| in_a_hall(&format!("T: throne\n{}", sketch::arena("@.....KT..")))),
    );
    add("scene-wares".into(), Box::new(|| in_a_hall(CAMP)));
    add("scene-crowd".into(), Box::new(|| in_a_hall(CROWD)));
    add("scene-marks".into(), Box::new(marked));
    add("scene-missiles".into(), Box::new(missiles));
    add("scene-telegraphs".into(), Box::new(collapse));
    views
}

fn in_a_hall(drawing: &str) -> Game {
    sketch::abyss(&format!("everywhere: ceiling 5\n{drawing}"))
}

/// What `name` means in a drawn level stands `distance` cells ahead.
fn standing(name: &str, distance: usize) -> Game {
    let line = format!("@{}é{}", ".".repeat(distance - 1), ".".repeat(10 - distance));
    let ceiling = if name == "chains" { 2 } else { 6 };
    sketch::abyss(&format!("everywhere: ceiling {ceiling}\né: {name}\n{}", sketch::arena(&line)))
}

fn used(mut game: Game) -> Game {
    let scene = game.scene_mut();
    scene.level.devices[0].used = true;
    scene.wares.clear();
    game
}

/// An elite, and creatures that are frozen, burning, shielded and dying.
fn marked() -> Game {
    let mut game =
        in_a_hall("E: hound elite\n.......W\n....E...\n....d...\n@...a...\n....N...\n......E.\n........");
    for creature in &mut game.scene_mut().creatures {
        creature.pose = Pose::Active;
        match creature.kind {
            CreatureKind::Drowned => creature.frozen_until = 200,
            CreatureKind::Archer => creature.burning_until = 200,
            CreatureKind::Knight => creature.shielded_until = 200,
            CreatureKind::Warden => {
                (creature.pose, creature.mind.pose_ends, creature.dying_since) = (Pose::Open, 210, Some(0));
            }
            _ => {}
        }
    }
    game.scene_mut().tick = 150;
    game
}

/// Each kind, coming on above and crossing below.
fn missiles() -> Game {
    let mut game = in_a_hall(&sketch::arena("@.........."));
    let scene = game.scene_mut();
    for (missile, y) in [Missile::Bolt, Missile::Arrow, Missile::Ember, Missile::Frost, Missile::Crescent]
        .into_iter()
        .zip(-2..)
    {
        let position = scene.player.position() + Vec2::new(3.0, 0.8 * y as f32);
        for (z, velocity) in [(1.2, scene.player.position() - position), (0.5, Vec2::Y)] {
            scene.launch(Bolt { position, previous: position, missile, z, velocity, ..Bolt::default() });
        }
    }
    game
}

/// Telegraphs at every stage, one of them underfoot.
fn collapse() -> Game {
    let mut game = in_a_hall(&sketch::arena("@.........."));
    let scene = game.scene_mut();
    for (x, y, ticks) in [(0.0, 0.0, 60), (3.0, 1.0, 50), (4.0, -1.5, 34), (7.0, 0.0, 100)] {
        scene.telegraph(Cause::Rubble, scene.player.position() + Vec2::new(x, y), 1.0, 1, ticks);
    }
    game.hold(&[], 30);
    game
}
