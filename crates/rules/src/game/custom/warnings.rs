//! What a level allows, and yet is unlikely to be meant.

use crate::game::abyss::TaskKind;
use crate::game::item::ItemKind;
use crate::game::legend::Thing;
use crate::game::signal::Signals;
use crate::world::device::{DeviceKind, NO_SIGNAL, TASK_DONE, stage_signal};
use crate::world::footing::STEP;
use crate::world::grid::Cell;
use crate::world::level::Level;
use crate::world::terrain::Height;
use crate::world::text::{Code, Drawn, Section, TextError};
use crate::world::tile::{DoorKind, Tile};
use crate::world::walkthrough::Reach;

/// How far above or below a player's feet a key can be picked up.
const GRASP: Height = Height(120);

type Warn<'a> = &'a mut dyn FnMut(Cell, Code, &str);

/// A level is told of each thing once, at the first place where it is so.
pub fn gather(section: &Section, Drawn { level, exits, idle, .. }: &Drawn, found: &mut Vec<TextError>) {
    let (earlier, task) = (found.len(), TaskKind::of_typed(level));
    if let [first, _, ..] = exits[..] {
        found.push(
            first.fault(Code::SecondExit, format_args!("A level has one exit, so only its last > counts.")),
        );
    }
    found.extend(idle.map(|letter| {
        let advice = "Say what it is, and then what it becomes, as in \"lava, on 1, bridge\". Of doors, only a gate can wait.";
        letter.fault(Code::IdleSignal, format_args!("Its signal changes nothing in this cell. {advice}"))
    }));
    let warn: Warn = &mut |cell, code, message| {
        if found[earlier..].iter().all(|warning| warning.message != message) {
            found.push(section.letter_at(cell).fault(code, format_args!("{message}")));
        }
    };
    // Or the lever of that signal would be blamed too.
    if idle.is_none() {
        check_signals(level, task, warn);
    }
    // After the signals, which are often why there is no way.
    check_ways(level, task, warn);
    for inscription in &level.inscriptions {
        if inscription.text.chars().any(|letter| letter > 'ÿ' && !"–…†‡•←↑→↓▲►▼◄◊●☠♥♦".contains(letter))
        {
            warn(
                inscription.cell,
                Code::UnshownLetter,
                "The game's font lacks a letter of what this says, and shows ? for it.",
            );
        }
    }
}

fn keys(level: &Level) -> impl Iterator<Item = Cell> {
    level
        .spawns
        .iter()
        .filter(|spawn| Thing::of(spawn) == Some(Thing::Item(ItemKind::Key)))
        .map(|key| key.cell)
}

fn check_ways(level: &Level, task: TaskKind, warn: Warn) {
    let mut reach = explore(level, task);
    let lock = level.tiles.cells().find(|&cell| level.tiles[cell] == Tile::shut_door(DoorKind::Locked));
    if let Some(lock) = lock.filter(|_| keys(level).next().is_none()) {
        warn(lock, Code::NoKey, "This door is locked, and the level has no key. Put a k in it.");
    }
    for key in keys(level).filter(|&key| !reach.touches(key, GRASP)) {
        warn(key, Code::KeyUnreachable, "This key cannot be reached.");
    }
    for device in &level.devices {
        if Some(device.kind) == task.device() && !reach.touches(device.cell, STEP) {
            warn(
                device.cell,
                Code::TaskUnreachable,
                "This cannot be reached, so the level's task cannot be done.",
            );
        } else if device.kind == DeviceKind::Altar && task != TaskKind::Hold {
            warn(
                device.cell,
                Code::SecondTask,
                "A level has one task, and this one has another, so the altar does nothing.",
            );
        }
    }
    match level.exit {
        Some(exit) if !reach.holds(exit) => warn(exit, Code::ExitUnreachable, "The exit cannot be reached."),
        Some(exit) if task == TaskKind::Idol => {
            let idol = level.devices.iter().rfind(|device| device.kind == DeviceKind::Idol);
            reach.set_out_from(idol.map_or(exit, |idol| idol.cell));
            if !reach.holds(exit) {
                warn(exit, Code::ExitUnreachable, "The exit cannot be reached once the idol is taken.");
            }
        }
        None if matches!(task, TaskKind::Leave | TaskKind::Key) => {
            warn(
                level.start,
                Code::NoExit,
                "This level has no exit and no enemy, so it never ends. Put a > in it.",
            );
        }
        _ => {}
    }
}

/// Uses all that can be used, for as long as that opens more. Every fight is taken as won.
fn explore(level: &Level, task: TaskKind) -> Reach {
    let (mut reach, mut given, mut has_key) = (Reach::from_start(level), Signals::default(), false);
    if let Some(altar) = level.devices.iter().find(|device| device.kind == DeviceKind::Altar) {
        reach.open_gates(altar.signal);
    }
    loop {
        let mut due =
            if task == TaskKind::Slay { vec![stage_signal(2), stage_signal(3)] } else { Vec::new() };
        if !has_key && keys(level).any(|key| reach.touches(key, GRASP)) {
            has_key = true;
            reach.open_all(DoorKind::Locked);
        }
        let mut is_done = task != TaskKind::Leave && (task != TaskKind::Key || has_key);
        for device in &level.devices {
            if reach.touches(device.cell, STEP) {
                due.push(device.signal);
            } else {
                is_done &= Some(device.kind) != task.device();
            }
        }
        due.extend(is_done.then_some(TASK_DONE));
        let Some(&signal) = due.iter().find(|&&signal| !given.has(signal)) else { return reach };
        given.note(signal);
        reach.give(signal);
    }
}

fn check_signals(level: &Level, task: TaskKind, warn: Warn) {
    let (mut given, mut awaited) = (Signals::default(), Signals::default());
    given.note(NO_SIGNAL);
    level.devices.iter().for_each(|device| given.note(device.signal));
    if task != TaskKind::Leave {
        given.note(TASK_DONE);
    }
    if task == TaskKind::Slay {
        given.note(stage_signal(2));
        given.note(stage_signal(3));
    }
    let mut waits = |cell, signal, can_wait: bool| {
        if signal != NO_SIGNAL && !can_wait {
            warn(
                cell,
                Code::IdleSignal,
                "An item or a trap cannot wait for a signal. Put it behind a gate that does.",
            );
        } else if !given.has(signal) {
            warn(cell, Code::IdleSignal, "This waits for a signal that nothing in the level gives.");
        } else if signal != NO_SIGNAL {
            awaited.note(signal);
        }
    };
    level.shifts.iter().for_each(|shift| waits(shift.cell, shift.signal, true));
    level.posts.iter().for_each(|post| waits(post.cell, post.signal, true));
    for spawn in &level.spawns {
        waits(spawn.cell, spawn.signal, matches!(Thing::of(spawn), Some(Thing::Creature(_))));
    }
    for lever in
        level.devices.iter().filter(|device| device.kind == DeviceKind::Lever && !awaited.has(device.signal))
    {
        let message = if lever.signal == NO_SIGNAL {
            "This lever moves nothing. Give it \"signal 1\", and a gate or a floor \"on 1\"."
        } else {
            "No cell in this level waits for this lever's signal, with \"on\" and its number."
        };
        warn(lever.cell, Code::IdleSignal, message);
    }
}
