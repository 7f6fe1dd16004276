//! Using what stands in a level: levers, beacons, wares, the pedlar and the fire.

use super::{Abyss, source, typed};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::relic::Relic;
use crate::game::fight::state::MOST_EMBERS;
use crate::game::fight::{Fight, FightState};
use crate::game::scene::{Held, Scene};
use crate::game::ware::{Coin, Goods, Surplus, Ware};
use crate::game::{script, signal};
use crate::input::{Action, Command};
use crate::world::device::{Device, DeviceKind, NO_SIGNAL, Signal};
use crate::world::grid::{cell_at, centre_of};
use crate::world::level::Light;
use crate::world::{footing, lamps, ray};

/// Cells, to its centre, and radians to either side of straight ahead.
const ARMS_LENGTH: f32 = 1.7;
const ARC: f32 = 0.8;
const VIGOUR: u32 = 2;
/// No shrine leaves a player with less full health.
pub const FEWEST_HEARTS: u32 = 4;
/// A typed dungeon may offer any number of hearts, and a save holds no more.
pub const MOST_HEARTS: u32 = 99;

/// The index of the device that the interact key would use.
pub fn at_hand(scene: &Scene) -> Option<usize> {
    let (level, stance) = (&scene.level, scene.player.stance);
    let (mut best, mut least_turn) = (None, ARC);
    for (index, device) in level.devices.iter().enumerate() {
        let centre = centre_of(device.cell);
        let is_spent = device.used && device.kind != DeviceKind::Switch;
        if is_spent || !scene.shows(device) || centre.distance(stance.position) > ARMS_LENGTH {
            continue;
        }
        let (turn, (way, distance)) =
            (stance.bearing_to(centre).abs(), (centre - stance.position).normalize_and_length());
        // Not through a gate, or a lever behind one could be pulled from in front.
        let mut is_barred = level.tiles.is_solid(cell_at(stance.position));
        ray::trace(&level.tiles, stance.position, way, distance, |cell| {
            is_barred |= level.tiles.is_solid(cell);
        });
        let rise = level.floor_at(centre) - scene.player.support(level).floor.cells();
        if turn <= least_turn && !is_barred && rise.abs() <= footing::STEP.cells() + 0.005 {
            (best, least_turn) = (Some(index), turn);
        }
    }
    best.filter(|_| !scene.is_in_peril())
}

pub fn ware_at_hand(scene: &Scene) -> Option<Ware> {
    let cell = scene.level.devices[at_hand(scene)?].cell;
    scene.wares.iter().copied().find(|ware| ware.cell == cell)
}

/// Uses the device at hand on a fresh press. It returns what is left of the command for the fight.
pub fn use_if_asked(scene: &mut Scene, abyss: &mut Abyss, command: Command) -> Command {
    let Abyss { run, fight, junction, .. } = abyss;
    let is_pressing = command.has(Action::Interact);
    let is_fresh = is_pressing && !std::mem::replace(&mut run.was_pressing, is_pressing);
    (run.was_pressing, run.press_is_spent) = (is_pressing, run.press_is_spent && is_pressing);
    if is_fresh {
        run.press_is_spent |=
            use_what_is_at_hand(scene, fight, source::pedlars_line(run, junction.as_deref()));
    }
    if run.press_is_spent { command.without(Action::Interact) } else { command }
}

/// False if the press is left to the fight.
fn use_what_is_at_hand(scene: &mut Scene, fight: &mut Fight, patter: &'static str) -> bool {
    let (device, part) = (at_hand(scene), script::at_hand(scene));
    if typed::is_reading(scene, || device.is_some() || part.is_some() || fight.prompt(scene).is_some()) {
        script::speak_on(scene);
    } else if let Some(index) = device {
        operate(scene, fight, index, patter);
    } else if let Some(part) = part {
        script::talk(scene, part);
    } else {
        script::use_place(scene);
        return false;
    }
    true
}

fn operate(scene: &mut Scene, fight: &mut Fight, index: usize, patter: &'static str) {
    let Device { kind, cell, signal, part, .. } = scene.level.devices[index];
    if let Some(ware) = ware_at_hand(scene) {
        if !can_pay(scene, &fight.state, ware) {
            return scene.tell(EventKind::CannotPay);
        }
        buy(scene, fight, ware);
    }
    match kind {
        DeviceKind::Pedlar if part.is_some_and(|part| script::talk(scene, part)) => return,
        DeviceKind::Pedlar => return scene.tell(EventKind::Spoke { speaker: "The pedlar", line: patter }),
        // It is not used up by someone who has no need of it.
        DeviceKind::Campfire if scene.player.heal(fight.state.campfire_healing()) == 0 => return,
        DeviceKind::Beacon => {
            let position = centre_of(cell).extend(scene.level.terrain[cell].floor.cells() + 1.6);
            scene.level.lights.push(Light { position, colour: lamps::FIRE, reach: 9.0, fixture: None });
            scene.revise();
        }
        _ if choice_of(&scene.level.devices[index]).is_some() => clear_rivals(scene, signal),
        _ => {}
    }
    scene.level.devices[index].used = true;
    scene.tell_at(EventKind::Used { device: kind }, centre_of(cell));
    if let Some(part) = part {
        script::activate(scene, part);
        script::report_use(scene, part);
    } else if kind != DeviceKind::Altar {
        // An altar's gates must shut before they open: its task sees to that.
        signal::give(scene, signal);
    }
}

/// The signal that it shares with the others of which only one can be had.
fn choice_of(device: &Device) -> Option<Signal> {
    let is_stand = matches!(device.kind, DeviceKind::Pedestal | DeviceKind::Rack);
    (is_stand && device.signal != NO_SIGNAL).then_some(device.signal)
}

pub fn has_rivals(scene: &Scene, ware: Ware) -> bool {
    let devices = &scene.level.devices;
    let choice = devices.iter().find(|device| device.cell == ware.cell).and_then(choice_of);
    choice.is_some() && devices.iter().any(|other| other.cell != ware.cell && choice_of(other) == choice)
}

/// What was not chosen vanishes.
fn clear_rivals(scene: &mut Scene, choice: Signal) {
    for index in 0..scene.level.devices.len() {
        let cell = scene.level.devices[index].cell;
        if choice_of(&scene.level.devices[index]) == Some(choice) {
            scene.level.devices[index].used = true;
            scene.wares.retain(|ware| ware.cell != cell);
            scene.raise(EffectKind::Glitter, centre_of(cell));
        }
    }
}

pub fn can_pay(scene: &Scene, fight: &FightState, Ware { price, coin, .. }: Ware) -> bool {
    price
        <= match coin {
            Coin::Treasure => fight.treasure,
            Coin::Hearts => scene.player.max_hp.saturating_sub(FEWEST_HEARTS),
            Coin::Embers => fight.embers,
        }
}

/// Why `goods` would do nothing for the player, if so. They are sold all the same.
pub fn surplus(scene: &Scene, fight: &FightState, goods: Goods) -> Option<Surplus> {
    let player = &scene.player;
    let (is_useless, reason) = match goods {
        Goods::Healing => (player.hp == player.max_hp, Surplus::Unhurt),
        Goods::Vigour => (player.hp >= MOST_HEARTS, Surplus::Full),
        Goods::Embers => (fight.embers >= MOST_EMBERS, Surplus::Full),
        Goods::Relic(Relic::Phoenix) if player.arms.reborn => (true, Surplus::Spent),
        // Each heart adds to the last.
        Goods::Relic(relic) => (fight.has(relic) && relic != Relic::Heart, Surplus::Owned),
        Goods::Weapon(kind) => (scene.held == Some(Held::Weapon(kind)), Surplus::Owned),
        Goods::Spell(spell) => (player.arms.spells.contains(spell), Surplus::Owned),
    };
    is_useless.then_some(reason)
}

fn buy(scene: &mut Scene, fight: &mut Fight, Ware { cell, goods, price, coin }: Ware) {
    let player = &mut scene.player;
    *match coin {
        Coin::Treasure => &mut fight.state.treasure,
        Coin::Hearts => &mut player.max_hp,
        Coin::Embers => &mut fight.state.embers,
    } -= price;
    match goods {
        Goods::Relic(relic) => fight.grant(scene, relic),
        Goods::Weapon(kind) => scene.held = Some(Held::Weapon(kind)),
        Goods::Spell(spell) => player.arms.learn(spell),
        Goods::Healing => player.hp = player.max_hp,
        Goods::Vigour => (player.max_hp, player.hp) = (player.max_hp + VIGOUR, player.hp + VIGOUR),
        Goods::Embers => _ = fight.state.gain_embers(u32::MAX),
    }
    scene.player.max_hp = scene.player.max_hp.min(MOST_HEARTS);
    scene.player.hp = scene.player.hp.min(scene.player.max_hp);
    scene.wares.retain(|ware| ware.cell != cell);
    scene.raise(EffectKind::Glitter, centre_of(cell));
    scene.tell(EventKind::Gained { name: goods.text().name });
}
