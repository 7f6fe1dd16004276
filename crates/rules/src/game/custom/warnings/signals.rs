//! Signals that nothing gives, and signals that nothing waits for.

use super::Report;
use super::puzzle::gives_its_signal;
use crate::game::abyss::TaskKind;
use crate::game::custom::wires::{self, Place};
use crate::game::legend::Thing;
use crate::game::signal::Signals;
use crate::world::device::{
    Device, DeviceKind, NO_SIGNAL, OWN_SIGNALS, SCRIPTED, SignalSet, TASK_DONE, signals_in, stage_signal,
};
use crate::world::level::Level;
use crate::world::script::Body;
use crate::world::text::{Code, Drawn, signal_name};
use crate::world::tile::Tile;

const NO_CHANGE: &str = "Its signal changes nothing in this cell. Say what it is, and then what it becomes, as in \"lava, on 1, bridge\".";

pub fn check(Drawn { level, idle, .. }: &Drawn, report: &mut Report) {
    if let Some((letter, cell)) = *idle {
        // The lever of that signal is not blamed too.
        let is_a_thing = level.tiles[cell] != Tile::Floor || level.props[cell].is_some();
        if is_a_thing && report.is_first_version {
            return report.needs_version_2(
                letter,
                Code::IdleSignal,
                "Only a gate, a ground or a creature can wait for a signal.",
            );
        }
        return report.at_word(letter, Code::IdleSignal, NO_CHANGE);
    }
    let (given, mut awaited) = (given(level, report), Signals::default());
    awaited.given |= level.script.awaited();
    let mut waits = |cell, signal, can_wait: bool| {
        if signal != NO_SIGNAL && !can_wait {
            let word = report.section.letter_at(cell);
            report.needs_version_2(word, Code::IdleSignal, "An item or a trap cannot wait for a signal.");
        } else if !given.has(signal) {
            report.at_cell(
                cell,
                Code::IdleSignal,
                "This waits for a signal that nothing in the level gives.",
            );
        } else if signal != NO_SIGNAL {
            awaited.note(signal);
        }
    };
    level
        .shifts
        .iter()
        .filter(|shift| shift.signal != SCRIPTED)
        .for_each(|shift| waits(shift.cell, shift.signal, true));
    level.posts.iter().for_each(|post| waits(post.cell, post.signal, true));
    for spawn in &level.spawns {
        waits(spawn.cell, spawn.signal, matches!(Thing::of(spawn), Some(Thing::Creature(_))));
    }
    check_script(level, given.given, awaited.given, report);
    let is_idle = |device: &&Device| match device.part.map(|part| level.script.role_of(part)) {
        Some(role) => !role.has_effect() && role.id.is_none() && role.speech.is_empty(),
        None => !awaited.has(device.signal),
    };
    let levers =
        level.devices.iter().filter(|device| matches!(device.kind, DeviceKind::Lever | DeviceKind::Switch));
    for lever in levers.filter(is_idle) {
        let message = if lever.signal == NO_SIGNAL {
            "This lever moves nothing. Give it \"signal 1\", and a gate or a floor \"on 1\"."
        } else {
            "No cell in this level waits for this lever's signal, with \"on\" and its number."
        };
        report.at_cell(lever.cell, Code::IdleSignal, message);
    }
}

fn check_script(level: &Level, given: SignalSet, awaited: SignalSet, report: &mut Report) {
    let (script, mut messages) = (&level.script, Vec::new());
    for port in wires::script_ports(level) {
        // Pedestals and racks that share a signal are one choice, and a page may be listening.
        let is_stand = |device: &Device| {
            Place::Cell(device.cell) == port.place
                && matches!(device.kind, DeviceKind::Pedestal | DeviceKind::Rack)
        };
        let is_heard = !script.ids.is_empty() || level.devices.iter().any(is_stand);
        let unheard = signals_in(if is_heard { 0 } else { port.gives & OWN_SIGNALS & !awaited });
        messages.extend(
            unheard.map(|signal| (port.place, format!("Nothing in this level waits for signal {signal}."))),
        );
        let missing = signals_in((port.awaits | port.ends) & !given).map(signal_name);
        messages.extend(
            missing.map(|signal| (port.place, format!("Nothing in this level gives signal {signal}."))),
        );
    }
    for (part, role) in script.cast() {
        let is_bare = !role.has_effect()
            && role.id.is_none()
            && role.speech.is_empty()
            && role.says.is_none()
            && role.lamp.is_none();
        let message = match role.body {
            Body::Area if is_bare && role.comes_and_goes() => NO_CHANGE,
            Body::Plate if is_bare => {
                "This plate moves nothing. Give it \"signal 1\", and a gate \"while 1\"."
            }
            _ => continue,
        };
        messages.push((Place::Cell(script.part(part).cell), message.into()));
    }
    for (place, message) in messages {
        report.once(place.word(report.section), Code::IdleSignal, &message);
    }
}

fn given(level: &Level, report: &mut Report) -> Signals {
    let (task, mut given) = (TaskKind::of_typed(level), Signals::default());
    given.note(NO_SIGNAL);
    // A level that has ids is made for a page, which can give any signal.
    given.given |= level.script.given() | if level.script.ids.is_empty() { 0 } else { OWN_SIGNALS };
    for device in &level.devices {
        // An altar's gates stand open without it, and one that is not the task has a warning of its own.
        if gives_its_signal(device.kind) || device.kind == DeviceKind::Altar || device.part.is_some() {
            given.note(device.signal);
        } else if device.signal != NO_SIGNAL {
            let word = report.section.letter_at(device.cell);
            report.needs_version_2(word, Code::IdleSignal, "A pedlar only talks, and gives no signal.");
        }
    }
    if task != TaskKind::Leave {
        given.note(TASK_DONE);
    }
    if task == TaskKind::Slay {
        given.note(stage_signal(2));
        given.note(stage_signal(3));
    }
    given
}
