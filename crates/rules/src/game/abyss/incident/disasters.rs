//! Incidents that change the level for a while.

use super::{Moment, Place, Script};
use crate::game::abyss::zones;
use crate::game::bestiary::CreatureKind::{Bat, Drowned, Rat};
use crate::game::creature::Pose;
use crate::game::event::Cause;
use crate::game::fight::fire;
use crate::game::item::{Item, ItemKind};
use crate::game::time::seconds;
use crate::world::grid::{cell_at, centre_of};
use crate::world::level::Prop;
use crate::world::terrain::{Ground, Height};
use crate::world::tile::Tile;

/// It rises and spreads at each interval: by this height, and by this many cells.
const FLOOD_STEP: (u32, Height, u32) = (seconds(0.6), Height(6), 1);
const FLOOD_STEPS: u32 = 32;
const STEPS_PER_DROWNED: u32 = 6;
const RAT_INTERVAL: u32 = seconds(0.5);
const BLACKOUT_TICKS: u32 = seconds(30.0);
const BAT_INTERVAL: u32 = seconds(5.0);
/// The ticks from one rock to the next and until it lands, and how many fall.
const ROCKS: (u32, u32, u32) = (seconds(0.45), seconds(1.1), 22);

pub const FLOOD: Script = Script {
    tick: flood,
    ..Script::new("A flood", "The river has found a way in. The water is rising, and there are hands in it.")
};

fn flood(moment: &mut Moment) -> bool {
    let (step, middle) = (moment.age / FLOOD_STEP.0, moment.room.centre());
    if !moment.is_due(FLOOD_STEP.0) {
        return false;
    }
    let level = &mut moment.scene.level;
    let surface = level.terrain[middle].floor + Height(FLOOD_STEP.1.0 * step as i16);
    for cell in level
        .tiles
        .cells()
        .filter(|cell| cell.as_vec2().distance(middle.as_vec2()) <= (step * FLOOD_STEP.2) as f32)
    {
        let terrain = level.terrain[cell];
        let is_dry = !terrain.ground.is_deadly() && !matches!(terrain.ground, Ground::Water | Ground::Bridge);
        if is_dry && terrain.floor <= surface && level.tiles[cell] == Tile::Floor {
            level.terrain[cell].ground = Ground::Water;
        }
    }
    if step % STEPS_PER_DROWNED == STEPS_PER_DROWNED - 1 {
        moment.summon(Drowned, moment.round_player(4), 2.5);
    }
    step >= FLOOD_STEPS
}

pub const RATS: Script = Script {
    prepare: |place| place.leave(ItemKind::Hoard, 0),
    tick: |moment| {
        if moment.is_due(RAT_INTERVAL) {
            moment.summon(Rat, moment.room, 3.5);
        }
        moment.age / RAT_INTERVAL >= 6 + moment.scene.level.depth
    },
    ..Script::new("Rats", "The walls are squeaking. All of them.")
};

pub const BLACKOUT: Script = Script {
    prepare: |place| place.leave(ItemKind::Hoard, 0),
    tick: |moment| {
        zones::darken(moment.scene);
        if moment.age > 0 && moment.is_due(BAT_INTERVAL) {
            moment.summon(Bat, moment.round_player(4), 3.0);
        }
        moment.age >= BLACKOUT_TICKS
    },
    ..Script::new("A blackout", "Far below, the king shuts his eyes. The dark is full of wings.")
};

pub const WINDFALL: Script = Script {
    tick: windfall,
    ..Script::new("A windfall", "The treasury is overhead, and its floor is giving way.")
};

/// Every other rock has treasure in it.
fn windfall(moment: &mut Moment) -> bool {
    let scene = &mut *moment.scene;
    for rock in
        scene.telegraphs.iter().filter(|rock| rock.by == Cause::Rubble && rock.lands_at == scene.tick + 1)
    {
        if moment.room.contains(cell_at(rock.position)) && (moment.age / ROCKS.0).is_multiple_of(2) {
            scene.items.push(Item::new(ItemKind::Treasure, rock.position));
        }
    }
    let (is_falling, is_over) = (moment.age < ROCKS.0 * ROCKS.2, moment.age >= ROCKS.0 * ROCKS.2 + ROCKS.1);
    moment.scene.tremor = if is_over { 0.0 } else { 0.4 };
    if is_falling
        && moment.is_due(ROCKS.0)
        && let Some(spot) = moment.spot(moment.room.grown(-1), 0.0)
    {
        moment.scene.telegraph(Cause::Rubble, spot, 1.1, 1, ROCKS.1);
    }
    is_over
}

pub const WILDFIRE: Script = Script {
    prepare: spill_oil,
    tick: wildfire,
    ..Script::new(
        "A wildfire",
        "The floor is all oil, they are all asleep, and someone has just dropped a candle.",
    )
};

fn spill_oil(place: &mut Place) {
    for cell in place.room.grown(-1).cells() {
        let ground = &mut place.scene.level.terrain[cell].ground;
        if matches!(ground, Ground::Firm | Ground::Carpet | Ground::Rails) {
            *ground = Ground::Oil;
        }
    }
    for ring in [1, 2] {
        if let Some(cell) = place.take_open(ring) {
            place.scene.level.props[cell] = Some(Prop::Cask);
        }
    }
    place.leave(ItemKind::Hoard, 0);
    place.put_locals(4 + place.depth() / 3, 2, |sleeper| sleeper.pose = Pose::Asleep);
}

/// It starts at the far side.
fn wildfire(Moment { scene, room, .. }: &mut Moment) -> bool {
    let oil = room.cells().filter(|&cell| scene.level.terrain[cell].ground == Ground::Oil);
    if let Some(cell) = oil.max_by_key(|&cell| centre_of(cell).distance(scene.player.position()) as u32) {
        fire::kindle(scene, cell);
    }
    true
}

pub const LULLABY: Script = Script {
    prepare: |place| {
        place.put_locals(4, 2, |_| {});
        place.leave(ItemKind::Health, 0);
    },
    tick: |Moment { scene, .. }| {
        for enemy in scene.creatures.iter_mut().filter(|enemy| !enemy.is_friend()) {
            enemy.mind.hunting = false;
            enemy.adopt(Pose::Asleep, scene.tick, 0);
        }
        scene.chart.reveal(&scene.level.tiles);
        true
    },
    ..Script::new(
        "A child, singing",
        "Hush, they are only tired. I will put them all to bed, and show you the way.",
    )
};
