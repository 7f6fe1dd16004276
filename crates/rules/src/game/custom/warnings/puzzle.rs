//! A level as the steps that a player can take in it, and what each changes.

use std::collections::BTreeMap;

use crate::game::abyss::TaskKind;
use crate::game::item::ItemKind;
use crate::game::legend::Thing;
use crate::game::signal::Signals;
use crate::rulesets::LATEST_ABYSS;
use crate::world::device::{DeviceKind, NO_SIGNAL, Shift, Signal, TASK_DONE, stage_signal};
use crate::world::footing::{self, STEP};
use crate::world::grid::Cell;
use crate::world::level::{Level, Prop};
use crate::world::rect::Rect;
use crate::world::terrain::Height;
use crate::world::tile::{Door, DoorKind, Tile};

/// How far above or below a player's feet a key can be picked up.
const GRASP: Height = Height(120);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Use(DeviceKind),
    TakeKey,
    Unlock,
    Slay { is_boss: bool, flies: bool },
}

pub struct Step {
    pub act: Act,
    pub cell: Cell,
    /// What a device gives, or what an enemy waits for.
    pub signal: Signal,
    pub is_task: bool,
}

/// What a player has done so far.
#[derive(Clone)]
pub struct Progress {
    /// For each step.
    pub taken: Vec<bool>,
    /// In the order that they were given.
    pub signals: Vec<Signal>,
    pub keys_taken: usize,
    pub doors_unlocked: usize,
    pub is_done: bool,
}

pub struct Puzzle {
    /// As it begins, with every secret found, every plain door open and every cask burst.
    pub level: Level,
    pub task: TaskKind,
    pub steps: Vec<Step>,
    pub locks: usize,
    pub casks: Vec<Cell>,
    /// The signals that change a floor or a ground.
    reshaping: Signals,
    /// Those of them that share a cell with another, so that their order counts.
    pub overlapping: Signals,
}

/// A pedlar only talks, and an altar's signal is its task's to give.
pub fn gives_its_signal(kind: DeviceKind) -> bool {
    !matches!(kind, DeviceKind::Pedlar | DeviceKind::Altar)
}

fn altars_signal(level: &Level) -> Option<Signal> {
    level.devices.iter().find(|device| device.kind == DeviceKind::Altar).map(|altar| altar.signal)
}

impl Puzzle {
    /// The devices in `unpaid` cannot be used.
    pub fn new(original: &Level, unpaid: &[Cell]) -> Self {
        let (task, mut level) = (TaskKind::of_typed(original), original.clone());
        let mut casks = Vec::new();
        for cell in level.tiles.cells() {
            if let Tile::Door(Door { kind: DoorKind::Plain | DoorKind::Secret, .. }) = level.tiles[cell] {
                level.tiles[cell] = Tile::Floor;
            }
            if level.props[cell] == Some(Prop::Cask) {
                level.props[cell] = None;
                casks.push(cell);
            }
        }
        let (mut reshaping, mut overlapping, mut earlier) =
            (Signals::default(), Signals::default(), BTreeMap::new());
        for &Shift { cell, signal, floor, ground } in &original.shifts {
            if Some(signal) == altars_signal(original) && level.tiles[cell] == Tile::shut_door(DoorKind::Gate)
            {
                level.tiles[cell] = Tile::Floor;
            }
            if (floor, ground) != (level.terrain[cell].floor, level.terrain[cell].ground) {
                reshaping.note(signal);
            }
            if let Some(other) = earlier.insert(cell.to_array(), signal) {
                overlapping.note(signal);
                overlapping.note(other);
            }
        }
        // One that puts a floor back is a change too.
        for shift in original.shifts.iter().filter(|shift| overlapping.has(shift.signal)) {
            if level.tiles[shift.cell] == Tile::Floor {
                reshaping.note(shift.signal);
            }
        }
        let steps = steps_of(&level, task, unpaid);
        let locks = steps.iter().filter(|step| step.act == Act::Unlock).count();
        Self { level, task, steps, locks, casks, reshaping, overlapping }
    }

    pub fn beginning(&self) -> Progress {
        let (taken, signals) = (vec![false; self.steps.len()], Vec::new());
        let mut progress = Progress { taken, signals, keys_taken: 0, doors_unlocked: 0, is_done: false };
        self.take(&mut progress, &[]);
        progress
    }

    pub fn take(&self, progress: &mut Progress, steps: &[usize]) {
        for &index in steps {
            progress.taken[index] = true;
            progress.keys_taken += usize::from(self.steps[index].act == Act::TakeKey);
            progress.doors_unlocked += usize::from(self.steps[index].act == Act::Unlock);
            self.steps[index].gives().into_iter().for_each(|signal| progress.give(signal));
        }
        if !progress.is_done && self.is_task_done(progress) {
            progress.is_done = true;
            self.given_when_done().into_iter().for_each(|signal| progress.give(signal));
        }
    }

    fn is_task_done(&self, progress: &Progress) -> bool {
        let mut parts = self.steps.iter().zip(&progress.taken).filter(|(step, _)| step.is_task);
        match self.task {
            TaskKind::Leave => false,
            TaskKind::Key => progress.keys_taken > 0,
            // The death of a boss sends away those that have yet to come.
            TaskKind::Slay => {
                parts.clone().any(|(_, &taken)| taken)
                    && parts.all(|(step, &taken)| taken || step.signal != NO_SIGNAL)
            }
            _ => parts.all(|(_, &taken)| taken),
        }
    }

    fn given_when_done(&self) -> [Signal; 2] {
        [altars_signal(&self.level).filter(|_| self.task == TaskKind::Hold).unwrap_or(NO_SIGNAL), TASK_DONE]
    }

    /// Whether a step may take a way away, as well as open one.
    pub fn moves_floors(&self, step: &Step) -> bool {
        let when_done = self.given_when_done().into_iter().filter(|_| step.is_task);
        step.gives().into_iter().chain(when_done).any(|signal| self.reshaping.has(signal))
    }

    pub fn level_after(&self, progress: &Progress) -> Level {
        let mut level = self.level.clone();
        progress.signals.iter().for_each(|&signal| level.apply(signal));
        for (step, _) in
            self.steps.iter().zip(&progress.taken).filter(|&(step, &taken)| taken && step.act == Act::Unlock)
        {
            level.tiles[step.cell] = Tile::Floor;
        }
        level
    }

    /// The exit, if it is open.
    pub fn way_out(&self, progress: &Progress) -> Option<Cell> {
        self.level.exit.filter(|_| progress.is_done || !self.must_be_done())
    }

    /// Whether the level ends only once its task is done.
    pub fn must_be_done(&self) -> bool {
        !matches!(self.task, TaskKind::Leave | TaskKind::Key)
    }
}

impl Progress {
    pub fn has(&self, signal: Signal) -> bool {
        signal == NO_SIGNAL || self.signals.contains(&signal)
    }

    fn give(&mut self, signal: Signal) {
        if !self.has(signal) {
            self.signals.push(signal);
        }
    }
}

impl Step {
    pub fn gives(&self) -> [Signal; 2] {
        match self.act {
            Act::Use(kind) if gives_its_signal(kind) => [self.signal, NO_SIGNAL],
            Act::Slay { is_boss: true, .. } => [stage_signal(2), stage_signal(3)],
            _ => [NO_SIGNAL; 2],
        }
    }

    /// The cells from which it can be taken. An enemy has none, since it can be slain from afar.
    pub fn stands(&self, level: &Level) -> impl Iterator<Item = Cell> {
        let rise = match self.act {
            Act::Use(_) => STEP.0.into(),
            Act::TakeKey => GRASP.0.into(),
            Act::Unlock => i32::MAX,
            Act::Slay { .. } => -1,
        };
        let (cell, floor) = (self.cell, |cell| i32::from(level.terrain[cell].floor.0));
        Rect::around(cell, 1).cells().filter(move |&near| {
            // Nothing is reached between two walls that touch at a corner.
            let is_clear = [Cell::new(near.x, cell.y), Cell::new(cell.x, near.y)]
                .into_iter()
                .any(|side| !level.tiles.is_solid(side));
            is_clear && footing::can_stand(level, near) && (floor(near) - floor(cell)).abs() <= rise
        })
    }
}

fn steps_of(level: &Level, task: TaskKind, unpaid: &[Cell]) -> Vec<Step> {
    let mut steps = Vec::new();
    for spawn in level.all_spawns() {
        let (cell, signal) = (spawn.cell, spawn.signal);
        match Thing::of(&spawn) {
            Some(Thing::Item(ItemKind::Key)) => steps.push(Step {
                act: Act::TakeKey,
                cell,
                signal: NO_SIGNAL,
                is_task: task == TaskKind::Key,
            }),
            Some(Thing::Creature(kind))
                if signal != TASK_DONE && (task == TaskKind::Clear || kind.is_boss()) =>
            {
                let flies = LATEST_ABYSS.combat.species(kind).is_some_and(|row| row.hover > 0.0);
                steps.push(Step {
                    act: Act::Slay { is_boss: kind.is_boss(), flies },
                    cell,
                    signal,
                    is_task: true,
                });
            }
            _ => {}
        }
    }
    for device in level.devices.iter().filter(|device| !unpaid.contains(&device.cell)) {
        let (is_task, signal) = (Some(device.kind) == task.device(), device.signal);
        let is_awaited = level.shifts.iter().any(|shift| shift.signal == signal)
            || level.spawns.iter().any(|spawn| spawn.signal == signal);
        if is_task || (signal != NO_SIGNAL && is_awaited && gives_its_signal(device.kind)) {
            steps.push(Step { act: Act::Use(device.kind), cell: device.cell, signal, is_task });
        }
    }
    let locks = level.tiles.cells().filter(|&cell| level.tiles[cell] == Tile::shut_door(DoorKind::Locked));
    steps.extend(locks.map(|cell| Step { act: Act::Unlock, cell, signal: NO_SIGNAL, is_task: false }));
    steps
}
