//! Where each signal of a level comes from and goes to, for the editor to draw and the checker to match up.

use serde::Serialize;

use super::Dungeon;
use crate::rulesets::LATEST_ABYSS;
use crate::world::device::{SCRIPTED, SignalSet, set_of, signals_in};
use crate::world::grid::Cell;
use crate::world::level::Level;
use crate::world::script::{Body, Passage};
use crate::world::text::{Section, Word, signal_name};

/// In one dungeon. More could not be told apart.
const MOST_WIRES: usize = 2000;

/// A signal, from one place in a text to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Wire {
    /// Such as `3`, `ends 3`, `key` or `leads to`.
    pub signal: String,
    pub from: WireEnd,
    pub to: WireEnd,
}

/// Both are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WireEnd {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Cell(Cell),
    /// A setting's.
    Line(usize),
}

/// Something that has to do with signals.
#[derive(Clone, Copy)]
pub struct Port {
    pub place: Place,
    pub gives: SignalSet,
    pub ends: SignalSet,
    pub awaits: SignalSet,
}

impl Place {
    pub fn word<'a>(self, section: &Section<'a>) -> Word<'a> {
        match self {
            Self::Cell(cell) => section.letter_at(cell),
            Self::Line(line) => Word { line, ..Word::FIRST },
        }
    }
}

/// Those of a level's script.
pub fn script_ports(level: &Level) -> Vec<Port> {
    let (script, mut ports) = (&level.script, Vec::new());
    let awaited = |passages: &[Passage]| passages.iter().fold(0, |all, passage| all | passage.when.signals());
    for (part, role) in script.cast() {
        let (place, awaits) =
            (Place::Cell(script.part(part).cell), role.when.signals() | awaited(&role.speech));
        ports.push(Port { place, gives: role.may_give(), ends: role.may_end(), awaits });
    }
    for relay in &script.relays {
        ports.push(Port {
            place: Place::Line(relay.line),
            gives: set_of(relay.signal),
            ends: 0,
            awaits: relay.when.signals(),
        });
    }
    for passage in [&script.goal, &script.ending, &script.defeat].into_iter().flatten() {
        ports.push(Port {
            place: Place::Line(passage.line),
            gives: 0,
            ends: 0,
            awaits: passage.when.signals(),
        });
    }
    ports.extend(script.waves.list.iter().map(|wave| Port {
        place: Place::Line(wave.line),
        gives: wave.gives,
        ends: 0,
        awaits: 0,
    }));
    ports.retain(|port| port.gives | port.ends | port.awaits != 0);
    ports
}

fn ports(level: &Level) -> Vec<Port> {
    let port = |cell, gives, awaits| Port { place: Place::Cell(cell), gives, ends: 0, awaits };
    let mut ports = script_ports(level);
    let devices = level
        .devices
        .iter()
        .filter(|device| device.part.is_none_or(|part| !level.script.role_of(part).has_effect()));
    ports.extend(devices.map(|device| port(device.cell, set_of(device.signal), 0)));
    let shifts =
        level.shifts.iter().filter(|shift| shift.signal != SCRIPTED).map(|shift| (shift.cell, shift.signal));
    let spawns = level.spawns.iter().map(|spawn| (spawn.cell, spawn.signal));
    let groups = level.posts.iter().map(|post| (post.cell, post.signal));
    ports.extend(shifts.chain(spawns).chain(groups).map(|(cell, signal)| port(cell, 0, set_of(signal))));
    ports
}

pub fn of(dungeon: &Dungeon) -> Vec<Wire> {
    let mut wires = Vec::new();
    dungeon.draw_again(LATEST_ABYSS, None, &mut |section, drawn| {
        let mut add = |signal: &dyn Fn() -> String, from: Place, to: Place| {
            let end = |Word { line, column, .. }| WireEnd { line, column };
            if from != to && wires.len() < MOST_WIRES {
                wires.push(Wire {
                    signal: signal(),
                    from: end(from.word(section)),
                    to: end(to.word(section)),
                });
            }
        };
        let (ports, script) = (ports(&drawn.level), &drawn.level.script);
        for from in ports.iter().filter(|port| port.gives | port.ends != 0) {
            for to in &ports {
                signals_in(from.gives & to.awaits)
                    .for_each(|signal| add(&|| signal_name(signal), from.place, to.place));
                signals_in(from.ends & to.awaits).for_each(|signal| {
                    add(&|| format!("ends {}", signal_name(signal)), from.place, to.place);
                });
            }
        }
        let place = |part| Place::Cell(script.part(part).cell);
        for (part, role) in script.cast() {
            script
                .part(part)
                .destination
                .into_iter()
                .for_each(|to| add(&|| "leads to".into(), place(part), Place::Cell(to)));
            let doors = script.cast().filter(|(_, door)| {
                matches!(door.body, Body::Door(_)) && door.lock_colour() == role.lock_colour()
            });
            if role.is_coloured_key() {
                doors.for_each(|(door, _)| add(&|| "key".into(), place(part), place(door)));
            }
        }
        Ok(())
    });
    wires
}
