//! Signals that nothing gives, and signals that nothing waits for.

use super::Report;
use super::puzzle::gives_its_signal;
use crate::game::abyss::TaskKind;
use crate::game::legend::Thing;
use crate::game::signal::Signals;
use crate::world::device::{DeviceKind, NO_SIGNAL, TASK_DONE, stage_signal};
use crate::world::level::Level;
use crate::world::text::{Code, Drawn};

pub fn check(Drawn { level, idle, .. }: &Drawn, report: &mut Report) {
    if let Some(letter) = *idle {
        // The lever of that signal is not blamed too.
        let message = "Its signal changes nothing in this cell. Say what it is, and then what it becomes, as in \"lava, on 1, bridge\". Of doors, only a gate can wait.";
        return report.at_word(letter, Code::IdleSignal, message);
    }
    let (given, mut awaited) = (given(level, report), Signals::default());
    let mut waits = |cell, signal, can_wait: bool| {
        if signal != NO_SIGNAL && !can_wait {
            report.at_cell(
                cell,
                Code::IdleSignal,
                "An item or a trap cannot wait for a signal. Put it behind a gate that does.",
            );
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
        report.at_cell(lever.cell, Code::IdleSignal, message);
    }
}

fn given(level: &Level, report: &mut Report) -> Signals {
    let (task, mut given) = (TaskKind::of_typed(level), Signals::default());
    given.note(NO_SIGNAL);
    for device in &level.devices {
        // An altar's gates stand open without it, and one that is not the task has a warning of its own.
        if gives_its_signal(device.kind) || device.kind == DeviceKind::Altar {
            given.note(device.signal);
        } else if device.signal != NO_SIGNAL {
            report.at_cell(
                device.cell,
                Code::IdleSignal,
                "A pedlar only talks, and gives no signal. For a toll, give the signal to a stall.",
            );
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
