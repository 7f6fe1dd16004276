//! Where a player can walk without changing anything, and what they can do from there.

use super::model::{Model, World};
use crate::game::legend::Thing;
use crate::rulesets::LATEST_ABYSS;
use crate::world::device::DeviceKind;
use crate::world::footing::{self, STEP};
use crate::world::grid::{CARDINALS, Cell, Grid};
use crate::world::level::{Level, Prop};
use crate::world::rect::Rect;
use crate::world::script::{Body, Logic, PartId};
use crate::world::terrain::Height;
use crate::world::tile::DoorKind;

/// How far above or below a player's feet an item can be picked up.
const GRASP: Height = Height(120);
const UNREACHED: u16 = u16::MAX;

/// Whether an enemy that sets out from a cell, and is a boss or flies, can be slain from the area.
pub type CanShoot<'a> = &'a mut dyn FnMut(Cell, bool, bool) -> bool;

/// Walk to `stand`, and act there.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub stand: Cell,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Go on into a cell that changes something, or from which there is no way straight back.
    Enter(Cell),
    /// Work it, talk to it, take it, unlock it or slay it.
    Use(PartId),
    Push(PartId, Cell),
    /// Until a timer runs out.
    Wait,
}

/// The cells between which a player can walk both ways. Its buffers serve for one area after another.
pub struct Area {
    /// The nearest first.
    pub cells: Vec<Cell>,
    /// The ways out of it.
    pub exits: Vec<Move>,
    steps: Grid<u16>,
}

impl Area {
    pub fn new(size: Cell) -> Self {
        Self { cells: Vec::new(), exits: Vec::new(), steps: Grid::filled(size, UNREACHED) }
    }

    pub fn steps_to(&self, cell: Cell) -> Option<u16> {
        self.steps.get(cell).filter(|&steps| steps != UNREACHED)
    }

    /// `active` cells are left out, and one of them is an area by itself.
    pub fn flood(&mut self, level: &Level, from: Cell, active: &[Cell], most_steps: u16) {
        for cell in self.cells.drain(..) {
            self.steps[cell] = UNREACHED;
        }
        self.exits.clear();
        self.cells.push(from);
        self.steps[from] = 0;
        let mut next = 0;
        while let Some(&stand) = self.cells.get(next).filter(|&&cell| self.steps[cell] < most_steps) {
            next += 1;
            for to in CARDINALS.map(|way| stand + way) {
                if self.steps_to(to).is_some() || !footing::can_step(level, stand, to) {
                    continue;
                }
                if footing::can_step(level, to, stand) && !active.contains(&to) && !active.contains(&from) {
                    self.steps[to] = self.steps[stand] + 1;
                    self.cells.push(to);
                } else {
                    self.exits.push(Move { stand, act: Act::Enter(to) });
                }
            }
            let is_at_a_gap = || CARDINALS.into_iter().any(|way| footing::is_brink(level, stand, way));
            if !level.script.is_unarmed && is_at_a_gap() {
                footing::may_reach(level, stand, &mut |to| {
                    self.exits.extend(
                        (to.manhattan_distance(stand) > 1).then_some(Move { stand, act: Act::Enter(to) }),
                    );
                });
            }
        }
    }
}

impl Model {
    /// The cells that change something when they are walked into.
    pub fn active_cells(&self, logic: &Logic) -> Vec<Cell> {
        let parts =
            self.relevant.iter().filter(|&&part| self.is_walked_onto(logic, part) && !self.is_harmless(part));
        parts.map(|&part| logic.part(part).cell).collect()
    }

    fn is_walked_onto(&self, logic: &Logic, part: PartId) -> bool {
        let body = self.script.role_of(part).body;
        matches!(body, Body::Area | Body::Plate | Body::Teleporter | Body::Item(_))
            && logic.is_present(&self.script, part)
    }

    /// Each way in which `part` can be dealt with from `area`, the nearest first.
    pub fn moves_on(
        &self,
        part: PartId,
        logic: &Logic,
        level: &Level,
        area: &Area,
        can_shoot: CanShoot,
    ) -> Vec<Move> {
        let (role, state) = (self.script.role_of(part), logic.part(part));
        let beside = |rise: Height| {
            let is_level = |near: Cell| {
                level.terrain[near].floor.0.abs_diff(level.terrain[state.cell].floor.0)
                    <= rise.0.unsigned_abs()
            };
            // Nothing is reached between two walls that touch at a corner.
            let is_clear = |near: Cell| {
                [near.with_x(state.cell.x), near.with_y(state.cell.y)]
                    .into_iter()
                    .any(|side| !level.tiles.is_solid(side))
            };
            let mut stands: Vec<_> = Rect::around(state.cell, 1)
                .cells()
                .filter(|&near| area.steps_to(near).is_some() && is_level(near) && is_clear(near))
                .collect();
            stands.sort_by_key(|&near| (near.manhattan_distance(state.cell), area.steps_to(near)));
            stands
        };
        let stands = match role.body {
            _ if !logic.is_present(&self.script, part) => Vec::new(),
            Body::Crate(_) => return pushes(part, state.cell, level, area),
            Body::Plate | Body::Teleporter => Vec::new(),
            Body::Area => Vec::from_iter(
                area.steps_to(state.cell).map(|_| state.cell).filter(|_| self.is_harmless(part)),
            ),
            Body::Item(_) => beside(GRASP),
            Body::Enemy(_) | Body::Prop(Prop::Cask) if self.script.is_unarmed => Vec::new(),
            Body::Enemy(name) => {
                let kind = Thing::named(name).and_then(Thing::creature);
                let row = kind.and_then(|kind| LATEST_ABYSS.combat.species(kind));
                let is_mortal = row.is_some_and(|row| !row.is_deathless || role.traits.health.is_some());
                let (is_boss, flies) =
                    row.map_or((false, false), |row| (row.boss.is_some(), row.hover > 0.0));
                let can_slay = is_mortal
                    && (area.steps_to(state.cell).is_some() || can_shoot(state.cell, is_boss, flies));
                Vec::from_iter(can_slay.then_some(area.cells[0]))
            }
            Body::Door(DoorKind::Locked) if state.is_done || !self.has_spare_key(logic) => Vec::new(),
            Body::Door(DoorKind::Scripted)
                if !logic.keys(&self.script).any(|key| Some(key) == role.lock_colour()) =>
            {
                Vec::new()
            }
            Body::Door(_) | Body::Device(_) if state.is_done && !is_reusable(role.body) => Vec::new(),
            _ => beside(STEP),
        };
        stands.into_iter().map(|stand| Move { stand, act: Act::Use(part) }).collect()
    }

    /// Makes a move, and returns where it leaves the player. The world is still to be settled.
    pub fn make(&self, world: &mut World, level: &Level, Move { stand, act }: Move) -> Cell {
        match act {
            Act::Wait => stand,
            Act::Use(part) => {
                self.deal_with(&mut world.logic, part);
                stand
            }
            Act::Push(part, step) => {
                world.logic.push(level, &self.script, part, stand + 2 * step);
                stand
            }
            Act::Enter(cell) => {
                let mut arrival = cell;
                for &part in self.relevant.iter().filter(|&&part| self.script.part(part).cell == cell) {
                    if self.is_walked_onto(&world.logic, part)
                        && self.script.role_of(part).body != Body::Plate
                    {
                        self.deal_with(&mut world.logic, part);
                        let destination = self.script.part(part).destination;
                        arrival = destination.filter(|&to| footing::can_stand(level, to)).unwrap_or(arrival);
                    }
                }
                arrival
            }
        }
    }

    fn deal_with(&self, logic: &mut Logic, part: PartId) {
        let role = self.script.role_of(part);
        logic.part_mut(part).is_gone =
            matches!(role.body, Body::Item(_) | Body::Enemy(_) | Body::Prop(Prop::Cask));
        logic.activate_and_hear(&self.script, part);
        // That a place was walked over is of no account, unless all its like must be.
        if matches!(role.body, Body::Area | Body::Teleporter) && !role.needs_all && !self.is_harmless(part) {
            logic.part_mut(part).is_done = false;
        }
    }
}

fn is_reusable(body: Body) -> bool {
    matches!(body, Body::Device(DeviceKind::Switch | DeviceKind::Pedlar))
}

fn pushes(part: PartId, cell: Cell, level: &Level, area: &Area) -> Vec<Move> {
    let can_push = |&step: &Cell| {
        let rise = level.terrain[cell - step].floor.0.abs_diff(level.terrain[cell].floor.0);
        area.steps_to(cell - step).is_some()
            && rise <= STEP.0.unsigned_abs()
            && Logic::has_room_for_crate(level, cell, cell + step)
    };
    CARDINALS
        .into_iter()
        .filter(can_push)
        .map(|step| Move { stand: cell - step, act: Act::Push(part, step) })
        .collect()
}
