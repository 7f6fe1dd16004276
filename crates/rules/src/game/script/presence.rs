//! Keeps the scene as the logic has it: what is there, which doors are open, and which floors have moved.

use glam::Vec2;

use super::{activate, casting, report_use};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::hazard::{Spikes, Trap};
use crate::game::item::Item;
use crate::game::legend::Thing;
use crate::game::player::BODY_RADIUS;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::{door, signal};
use crate::world::device::DeviceKind;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::level::{Inscription, Light, Prop};
use crate::world::script::{Body, PartId, Role, Script};
use crate::world::tile::{Door, DoorKind, Tile};

/// A lever that springs back at once is seen to be pulled for this long.
const THROW: u32 = seconds(0.5);
/// Cells, to a coloured door's centre.
const KEY_REACH: f32 = 1.8;
/// The ticks between reminders that such a door is locked.
const REMINDER: u32 = seconds(5.0);

/// All at once, and with no sound.
pub fn lay_out(scene: &mut Scene, script: &Script) {
    // What goes is first, since two things may take turns in one cell.
    for is_shown in [false, true] {
        for (part, role) in script.cast() {
            if scene.script.logic.is_present(script, part) != is_shown {
                continue;
            }
            let is_on_start = is_solid(role) && script.part(part).cell == scene.level.start;
            show(scene, script, part, is_shown && !is_on_start, true);
            let is_open = scene.script.logic.is_worked(script, part) && matches!(role.body, Body::Door(_));
            if let (Tile::Door(door), true) = (&mut scene.level.tiles[script.part(part).cell], is_open) {
                door.opening = Door::WIDE_OPEN;
            }
        }
    }
}

pub fn update(scene: &mut Scene, script: &Script) {
    for is_shown in [false, true] {
        for (part, role) in script.cast() {
            let state = scene.script.logic.part(part);
            let is_due = scene.script.part(part).is_shown != is_shown
                && scene.script.logic.is_present(script, part) == is_shown;
            if is_due && !(is_shown && is_solid(role) && !is_free(scene, state.cell)) {
                show(scene, script, part, is_shown, false);
                announce(scene, role, state.cell, state.is_gone);
            }
        }
    }
    for (part, role) in script.cast() {
        match role.body {
            Body::Door(kind) => work_door(scene, script, part, kind),
            Body::Plate => work_plate(scene, script, part),
            _ => {}
        }
        move_ground(scene, script, part);
    }
    for index in 0..scene.level.devices.len() {
        work_lever(scene, index);
    }
}

/// Finds what has been slain, taken or blown up in this tick.
pub fn note_losses(scene: &mut Scene, script: &Script) {
    let is_loose = |role: &Role| matches!(role.body, Body::Enemy(_) | Body::Companion(_) | Body::Item(_));
    let in_scene = |scene: &Scene| {
        let creatures = scene.creatures.iter().filter_map(|creature| creature.part);
        creatures.count() + scene.items.iter().filter(|item| item.part.is_some()).count()
    };
    let shown = script.cast().filter(|&(part, role)| is_loose(role) && scene.script.part(part).is_shown);
    let is_any_missing = shown.count() != in_scene(scene);
    for (part, role) in script.cast() {
        let is_lost = match role.body {
            _ if !scene.script.part(part).is_shown => false,
            Body::Prop(Prop::Cask) => scene.level.props[script.part(part).cell].is_none(),
            Body::Item(_) => is_any_missing && scene.items.iter().all(|item| item.part != Some(part)),
            _ => is_loose(role) && is_any_missing && scene.creatures.iter().all(|it| it.part != Some(part)),
        };
        if !is_lost {
            continue;
        }
        scene.script.logic.part_mut(part).is_gone = true;
        match role.body {
            Body::Item(_) => {
                activate(scene, part);
                report_use(scene, part);
            }
            // Its signal is for talking to it.
            Body::Companion(_) => {}
            _ => scene.script.logic.activate(script, part),
        }
    }
}

fn is_solid(role: &Role) -> bool {
    role.filling().is_some() || matches!(role.body, Body::Wall(_))
}

/// Whether nobody and nothing would be shut in it.
pub fn is_free(scene: &Scene, cell: Cell) -> bool {
    let overlaps = |point: Vec2, radius: f32| (point - centre_of(cell)).abs().max_element() < 0.5 + radius;
    !overlaps(scene.player.position(), BODY_RADIUS)
        && !scene.level.props[cell].is_some_and(Prop::is_solid)
        && !scene.creatures.iter().any(|creature| overlaps(creature.position, scene.species(creature).radius))
}

fn show(scene: &mut Scene, script: &Script, part: PartId, is_shown: bool, is_at_first: bool) {
    let (role, cell) = (script.role_of(part), scene.script.logic.part(part).cell);
    scene.script.part_mut(part).is_shown = is_shown;
    match (role.body, is_shown) {
        (Body::Enemy(_) | Body::Companion(_), true) => casting::bring_in(scene, script, part, is_at_first),
        (Body::Enemy(_) | Body::Companion(_), false) => {
            scene.creatures.retain(|creature| creature.part != Some(part));
        }
        (Body::Item(name), true) => {
            if let Some(Thing::Item(kind)) = Thing::named(name) {
                scene.items.push(Item { kind, position: centre_of(cell), part: Some(part) });
            }
        }
        (Body::Item(_), false) => scene.items.retain(|item| item.part != Some(part)),
        (Body::Trap(_), true) => scene.traps.push(Trap { cell, spikes: Spikes::Down }),
        (Body::Trap(_), false) => scene.traps.retain(|trap| trap.cell != cell),
        (Body::Wall(tile), _) if role.comes_and_goes() => {
            scene.level.tiles[cell] = if is_shown { tile } else { Tile::Floor };
            scene.level.terrain[cell].finish = script.part(part).finish.filter(|_| is_shown);
        }
        (Body::Exit, _) => {
            scene.level.exit =
                if is_shown { Some(cell) } else { scene.level.exit.filter(|&exit| exit != cell) }
        }
        _ => {}
    }
    let level = &mut scene.level;
    if let Some([at_rest, _]) = role.marks {
        level.terrain[cell].finish = if is_shown { Some(at_rest) } else { script.part(part).finish };
    }
    if role.filling().is_some() {
        level.props[cell] = role.filling().filter(|_| is_shown);
    }
    // What is always there was given its words and its light with the level.
    if !is_shown {
        level.inscriptions.retain(|it| it.cell != cell || Some(&it.text) != role.says.as_ref());
        let is_its_own = |light: &Light| {
            cell_at(light.position.truncate()) == cell
                && role.lamp.is_some_and(|lamp| lamp.colour == light.colour)
        };
        level.lights.retain(|light| !is_its_own(light));
    } else if role.comes_and_goes() {
        level.inscriptions.extend(role.says.clone().map(|text| Inscription { cell, text }));
        level.lights.extend(role.lamp.map(|lamp| lamp.hung_in(level, cell)));
    }
}

/// What was taken or slain has its own effects.
fn announce(scene: &mut Scene, role: &Role, cell: Cell, is_gone: bool) {
    if is_solid(role) || role.lamp.is_some() {
        scene.revise();
    }
    if is_gone || role.body == Body::Area {
        return;
    }
    scene.raise(EffectKind::Glitter, centre_of(cell));
    if scene.events.iter().all(|event| event.kind != EventKind::Appeared) {
        scene.tell_at(EventKind::Appeared, centre_of(cell));
    }
}

fn work_door(scene: &mut Scene, script: &Script, part: PartId, kind: DoorKind) {
    let (role, cell) = (script.role_of(part), script.part(part).cell);
    let Tile::Door(Door { opening, .. }) = scene.level.tiles[cell] else { return };
    if !scene.script.logic.part(part).is_done {
        let is_opened_by_hand = opening > 0 && role.when.is_empty() && kind != DoorKind::Gate;
        if is_opened_by_hand || (opening == 0 && try_key(scene, script, part)) {
            activate(scene, part);
        }
    }
    if scene.script.logic.is_worked(script, part) {
        if opening > 0 && opening < Door::WIDE_OPEN && !scene.sliding_doors.contains(&cell) {
            scene.sliding_doors.push(cell);
        }
        return door::open(scene, cell);
    }
    let shuts = !role.when.is_empty() && kind != DoorKind::Secret;
    if shuts && opening > 0 && (opening < Door::WIDE_OPEN || is_free(scene, cell)) {
        scene.sliding_doors.retain(|&other| other != cell);
        // It falls faster than it rises.
        scene.level.tiles[cell] = Tile::Door(Door { kind, opening: opening.saturating_sub(2) });
        if opening == Door::WIDE_OPEN {
            scene.tell_at(EventKind::GateShut, centre_of(cell));
        } else if opening <= 2 {
            scene.revise();
        }
    }
}

/// Whether the player has come to a coloured door with its key.
fn try_key(scene: &mut Scene, script: &Script, part: PartId) -> bool {
    let (colour, cell) = (script.role_of(part).lock_colour(), script.part(part).cell);
    if colour.is_none() || !door::is_near(scene, cell, KEY_REACH) {
        return false;
    }
    let has_key = scene.script.logic.keys(script).any(|key| Some(key) == colour);
    if !has_key && !scene.is_recent(scene.script.part(part).touched_at, REMINDER) {
        scene.script.part_mut(part).touched_at = Some(scene.tick);
        scene.tell_of(EventKind::DoorLocked, Some(part));
    }
    has_key
}

fn work_plate(scene: &mut Scene, script: &Script, part: PartId) {
    let (state, marks) = (scene.script.logic.part(part), script.role_of(part).marks);
    let Some(marks) = marks.filter(|_| scene.script.part(part).is_shown) else { return };
    let mark = Some(marks[usize::from(state.is_done)]);
    if std::mem::replace(&mut scene.level.terrain[state.cell].finish, mark) != mark {
        scene.tell_at(EventKind::PlateMoved { pressed: state.is_done }, centre_of(state.cell));
    }
}

fn move_ground(scene: &mut Scene, script: &Script, part: PartId) {
    let Some(shift) = script.part(part).shift else { return };
    let is_shifted = scene.script.logic.meets(&script.role_of(part).when);
    let has_changed =
        std::mem::replace(&mut scene.script.part_mut(part).is_shifted, is_shifted) != is_shifted;
    let is_moving = has_changed && signal::start_moving(scene, shift + usize::from(!is_shifted));
    if is_moving && scene.events.iter().all(|event| event.kind != EventKind::FloorMoved) {
        scene.tell_at(EventKind::FloorMoved, centre_of(script.part(part).cell));
    }
}

fn work_lever(scene: &mut Scene, index: usize) {
    let device = scene.level.devices[index];
    let Some(part) = device.part.filter(|_| matches!(device.kind, DeviceKind::Lever | DeviceKind::Switch))
    else {
        return;
    };
    let is_lever = device.kind == DeviceKind::Lever;
    let is_thrown = scene.script.logic.part(part).is_done
        || (is_lever && scene.is_recent(scene.script.part(part).touched_at, THROW));
    scene.level.devices[index].used = is_thrown;
    if is_lever && device.used && !is_thrown {
        scene.tell_at(EventKind::SprangBack, centre_of(device.cell));
    }
}
