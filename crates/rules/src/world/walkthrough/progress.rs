//! The steps that change a level, and the moves that it allows after any set of them.

use crate::world::device::{DeviceKind, NO_SIGNAL, Signal, TASK_DONE, stage_signal};
use crate::world::footing::{self, STEP};
use crate::world::grid::{CARDINALS, Cell, Grid};
use crate::world::level::Level;
use crate::world::rect::Rect;
use crate::world::tile::{Door, DoorKind, Tile};

/// The work doubles with each. Any more are taken as done from the first.
const MOST_STEPS: usize = 10;
const BOSSES: [&str; 4] = ["warden", "abbess", "censor", "king"];
/// The moves along an axis, which are the only sure ones.
pub const STRAIGHT: [u32; 8] = [2, 7, 10, 11, 13, 14, 17, 22];

/// A move is a bit, which stands for one of the 5×5 cells round the player.
pub fn offset(bit: u32) -> Cell {
    Cell::new(bit as i32 % 5, bit as i32 / 5) - 2
}

fn bit(offset: Cell) -> u32 {
    1 << (offset + 2).dot(Cell::new(1, 5))
}

#[derive(Clone, Copy)]
pub enum Moves {
    Sure,
    /// All that the cleverest player might manage.
    Possible,
}

/// The use of a device, the taking of the key, the clearing of a zone, or the slaying of a boss.
struct Step {
    place: Place,
    is_key: bool,
    is_task: bool,
    signal: Signal,
}

/// Where a step is taken from.
#[derive(Clone, Copy)]
enum Place {
    Beside(Cell),
    Within(Rect),
}

/// The level as it is after some steps.
pub struct Stage {
    pub moves: [Grid<u32>; 2],
    /// Each cell from which a step can be taken, and the bit of that step.
    pub stands: Vec<(Cell, usize)>,
}

/// A set of steps has a bit for each.
pub struct Puzzle {
    pub size: Cell,
    task: usize,
    stages: Vec<Stage>,
    /// For each set, its stage. Sets that leave the level alike share one.
    stage_numbers: Vec<usize>,
}

impl Puzzle {
    pub fn new(level: &Level, can_dash: bool) -> Self {
        let steps = steps_of(level);
        let set_of = |is_in: &dyn Fn(&Step) -> bool| -> usize {
            steps
                .iter()
                .take(MOST_STEPS)
                .enumerate()
                .map(|(index, step)| usize::from(is_in(step)) << index)
                .sum()
        };
        let (task, shaping) = (
            set_of(&|step| step.is_task),
            set_of(&|step| step.is_key || step.signal > TASK_DONE || moves_any(level, step.signal)),
        );
        let mut puzzle =
            Self { size: level.tiles.size(), task, stages: Vec::new(), stage_numbers: Vec::new() };
        let mut shapes = Vec::new();
        for taken in 0..=set_of(&|_| true) {
            let shape = (taken & shaping, task != 0 && puzzle.is_done(taken) && moves_any(level, TASK_DONE));
            puzzle.stage_numbers.push(shapes.iter().position(|&other| other == shape).unwrap_or_else(|| {
                shapes.push(shape);
                puzzle.stages.push(Stage::of(&after(level, &steps, taken, shape.1), &steps, can_dash));
                shapes.len() - 1
            }));
        }
        puzzle
    }

    pub fn states(&self) -> usize {
        self.stage_numbers.len()
    }

    pub fn stage(&self, taken: usize) -> &Stage {
        &self.stages[self.stage_numbers[taken]]
    }

    pub fn is_done(&self, taken: usize) -> bool {
        taken & self.task == self.task
    }
}

fn moves_any(level: &Level, signal: Signal) -> bool {
    level.shifts.iter().any(|shift| shift.signal == signal)
}

/// The task's come first.
fn steps_of(level: &Level) -> Vec<Step> {
    let (mut steps, mut others) = (Vec::new(), Vec::new());
    for device in &level.devices {
        let is_task = matches!(device.kind, DeviceKind::Beacon | DeviceKind::Idol | DeviceKind::Altar);
        let step = Step { place: Place::Beside(device.cell), is_key: false, is_task, signal: device.signal };
        if is_task {
            steps.push(step);
        } else if moves_any(level, device.signal) {
            others.push(step);
        }
    }
    for boss in level.spawns.iter().filter(|spawn| BOSSES.contains(&spawn.name)) {
        steps.push(Step {
            place: Place::Beside(boss.cell),
            is_key: false,
            is_task: true,
            signal: stage_signal(2),
        });
    }
    if let Some(key) = level.spawns.iter().find(|spawn| spawn.name == "key") {
        steps.push(Step {
            place: Place::Within(Rect::around(key.cell, 0)),
            is_key: true,
            is_task: steps.is_empty(),
            signal: NO_SIGNAL,
        });
    }
    for zone in level.zones.iter().filter(|zone| moves_any(level, zone.signal)) {
        others.push(Step {
            place: Place::Within(zone.bounds),
            is_key: false,
            is_task: false,
            signal: zone.signal,
        });
    }
    steps.append(&mut others);
    steps
}

fn after(level: &Level, steps: &[Step], taken: usize, is_done: bool) -> Level {
    let (mut level, mut has_key) = (level.clone(), false);
    for (index, step) in steps.iter().enumerate() {
        if index >= MOST_STEPS || taken & 1 << index != 0 {
            level.apply(step.signal);
            if step.signal == stage_signal(2) {
                level.apply(stage_signal(3));
            }
            has_key |= step.is_key;
        }
    }
    if is_done {
        level.apply(TASK_DONE);
    }
    // An altar's gates are shut only during its fight.
    let altar =
        level.devices.iter().find(|device| device.kind == DeviceKind::Altar).map(|altar| altar.signal);
    for cell in level.tiles.cells() {
        let Tile::Door(Door { kind, .. }) = level.tiles[cell] else { continue };
        let opens = match kind {
            DoorKind::Locked => has_key,
            DoorKind::Gate => {
                level.shifts.iter().any(|shift| shift.cell == cell && Some(shift.signal) == altar)
            }
            _ => true,
        };
        if opens {
            level.tiles[cell] = Tile::Floor;
        }
    }
    level
}

impl Stage {
    fn of(level: &Level, steps: &[Step], can_dash: bool) -> Self {
        let mut moves = [0; 2].map(|none| Grid::filled(level.tiles.size(), none));
        let [sure, possible] = &mut moves;
        for cell in level.tiles.cells().filter(|&cell| footing::can_stand(level, cell)) {
            for way in CARDINALS {
                if footing::can_step(level, cell, cell + way) {
                    sure[cell] |= bit(way);
                }
                if can_dash && footing::leap(level, cell, way).is_some() {
                    sure[cell] |= bit(2 * way);
                }
            }
            footing::may_reach(level, cell, &mut |other| possible[cell] |= bit(other - cell));
        }
        let mut stands = Vec::new();
        for (index, step) in steps.iter().take(MOST_STEPS).enumerate() {
            let cells: Vec<_> = match step.place {
                Place::Within(bounds) => bounds.cells().collect(),
                Place::Beside(object) => {
                    let rise = |cell: Cell| level.terrain[cell].floor.0 - level.terrain[object].floor.0;
                    CARDINALS
                        .map(|way| object + way)
                        .into_iter()
                        .filter(|&cell| rise(cell).abs() <= STEP.0)
                        .collect()
                }
            };
            stands.extend(
                cells
                    .into_iter()
                    .filter(|&cell| footing::can_stand(level, cell))
                    .map(|cell| (cell, 1 << index)),
            );
        }
        Self { moves, stands }
    }
}
