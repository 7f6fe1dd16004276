//! The search through a model's worlds. A node is an area of one world, or while a timer runs a single cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use fnv::FnvHashMap;

use super::model::{Model, World};
use super::moves::{Act, Area, Move};
use crate::game::custom::warnings::slaying::Range;
use crate::world::device::{LOSE, TASK_DONE, WIN, set_of};
use crate::world::footing;
use crate::world::grid::{Cell, Grid};
use crate::world::level::Level;

/// The ticks that a player takes from one cell to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Along the grid, with no corner cut.
    Walking = 18,
    /// More than anyone can do.
    Impossible = 9,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With crates to push, a player may have to restart. With none, only where the solution says so.
    CanBeWon,
    CannotBeWon,
    /// The budget ran out first.
    TooLarge,
    /// Its signals go round without rest.
    Loops,
}

pub struct Solution {
    pub verdict: Verdict,
    pub has_won: bool,
    /// The first way of winning that was found.
    #[cfg_attr(not(test), expect(dead_code, reason = "tests play it in the game"))]
    pub plan: Vec<Move>,
    /// The first move that throws away a level that could still be won.
    pub trap: Option<Move>,
    /// Where a player has stood, in any world.
    pub reached: Grid<bool>,
    /// In cells visited, or as much other work.
    pub work: usize,
}

/// A way into a world.
struct Arrival {
    from: Option<usize>,
    moves: Vec<Move>,
    world: Rc<World>,
    cell: Cell,
}

struct Search<'a> {
    model: &'a Model,
    pace: u16,
    level: Level,
    arranged: Option<Rc<World>>,
    area: Area,
    /// Each with the node that it was first reached from, and how.
    nodes: Vec<(Option<usize>, Vec<Move>)>,
    /// From a node to a node, and the last move of that.
    edges: Vec<(usize, usize, Move)>,
    known: FnvHashMap<Rc<World>, FnvHashMap<Cell, usize>>,
    /// Of `arrivals`: the furthest on first, and of those the oldest.
    queue: BinaryHeap<(usize, Reverse<usize>)>,
    arrivals: Vec<Option<Arrival>>,
    /// The nodes from which the level is won.
    won: Vec<usize>,
    reached: Grid<bool>,
    has_looped: bool,
    work: usize,
}

/// Stops once it has done about `budget` of work.
pub fn solve(model: &Model, pace: Pace, budget: usize) -> Solution {
    let size = model.level.tiles.size();
    let (nodes, edges, known, queue, arrivals, won) = Default::default();
    let (level, area, reached) = (model.level.clone(), Area::new(size), Grid::filled(size, false));
    let mut search = Search {
        model,
        pace: pace as u16,
        level,
        arranged: None,
        area,
        nodes,
        edges,
        known,
        queue,
        arrivals,
        won,
        reached,
        has_looped: false,
        work: 0,
    };
    match model.beginning() {
        Some(world) => search.arrive(Arrival {
            from: None,
            moves: Vec::new(),
            world: Rc::new(world),
            cell: model.level.start,
        }),
        None => search.has_looped = true,
    }
    let is_enough = |search: &Search| model.has_crates() && !search.won.is_empty();
    while search.work <= budget && !is_enough(&search) {
        let Some(arrival) = search.queue.pop().and_then(|(_, Reverse(index))| search.arrivals[index].take())
        else {
            break;
        };
        search.visit(arrival);
    }
    let verdict = match (search.won.is_empty(), search.queue.is_empty()) {
        _ if is_enough(&search) => Verdict::CanBeWon,
        _ if search.has_looped => Verdict::Loops,
        (_, false) => Verdict::TooLarge,
        (true, true) => Verdict::CannotBeWon,
        (false, true) => Verdict::CanBeWon,
    };
    let trap = search.trap().filter(|_| verdict == Verdict::CanBeWon && !model.has_crates());
    Solution {
        verdict,
        has_won: !search.won.is_empty(),
        plan: search.plan(),
        trap,
        reached: search.reached,
        work: search.work,
    }
}

impl Search<'_> {
    fn arrive(&mut self, arrival: Arrival) {
        let progress = arrival.world.logic.parts.iter().filter(|part| part.is_done).count();
        self.queue.push((progress, Reverse(self.arrivals.len())));
        self.arrivals.push(Some(arrival));
        self.work += 1;
    }

    fn visit(&mut self, Arrival { from, moves, world, cell }: Arrival) {
        let model = self.model;
        self.work += model.script.parts.len();
        let known = self.known.get(&world).and_then(|cells| cells.get(&cell)).copied();
        let node = known.unwrap_or(self.nodes.len());
        self.edges.extend(from.zip(moves.last()).map(|(from, &last)| (from, node, last)));
        if known.is_some() {
            return;
        }
        self.nodes.push((from, moves));
        model.arrange(&mut self.level, self.arranged.replace(world.clone()).as_deref(), &world);
        let is_lost = self.level.terrain[cell].ground.is_deadly();
        let stand = if is_lost { footing::shore_near(&self.level, cell) } else { cell };
        let countdown = world.logic.countdown(&model.script);
        let most_steps = countdown.map_or(u16::MAX, |ticks| (ticks - 1) / self.pace);
        self.area.flood(&self.level, stand, &model.active_cells(&world.logic), most_steps);
        self.work += self.area.cells.len()
            + self.level.shifts.len()
            + usize::from(is_lost) * self.reached.values().len();
        let alike = if countdown.is_some() { &[] } else { &self.area.cells[..] };
        self.known
            .entry(world.clone())
            .or_default()
            .extend(alike.iter().chain([&cell]).map(|&cell| (cell, node)));
        self.area.cells.iter().for_each(|&cell| self.reached[cell] = true);

        let is_done = world.ever & set_of(TASK_DONE) != 0;
        let exit = self
            .level
            .exit
            .filter(|&exit| self.area.steps_to(exit).is_some() && (is_done || !model.must_be_done()));
        let is_finished =
            is_done && model.must_be_done() && model.level.exit.is_none() && !model.script.has_own_end();
        let is_over = world.ever & set_of(WIN) != 0 || is_finished;
        if is_over || exit.is_some() {
            self.won.push(node);
            self.nodes[node].1.extend(exit.map(|stand| Move { stand, act: Act::Wait }));
        }
        // A player may pass an open exit by, and then shut it.
        if !is_over {
            self.branch(node, &world, countdown);
        }
    }

    fn branch(&mut self, node: usize, world: &Rc<World>, countdown: Option<u16>) {
        let (model, level, area) = (self.model, &self.level, &self.area);
        let (holds, mut range) = (|cell| area.steps_to(cell).is_some(), None);
        let (mut harmless, mut risky) = (Vec::new(), area.exits.clone());
        for &part in model
            .relevant
            .iter()
            .filter(|&&part| !(model.is_harmless(part) && world.logic.part(part).is_done))
        {
            let can_shoot = &mut |cell, is_boss, flies| {
                range.get_or_insert_with(|| Range::new(level, &holds)).has(cell, is_boss, flies)
            };
            let moves = model.moves_on(part, &world.logic, level, area, can_shoot);
            // While a timer runs, any detour may be regretted.
            if model.is_harmless(part) && countdown.is_none() {
                harmless.extend(moves.first());
            } else {
                risky.extend(moves);
            }
        }
        self.work += range.map_or(0, |range| range.work());
        if !harmless.is_empty() {
            return self.try_moves(node, world, harmless, 0);
        }
        for step in risky {
            let steps =
                self.area.steps_to(step.stand).unwrap_or(0) + u16::from(!matches!(step.act, Act::Use(_)));
            self.try_moves(node, world, vec![step], if countdown.is_some() { steps * self.pace } else { 0 });
        }
        let Some(expired) = countdown.and_then(|ticks| self.after(world, &[], ticks)) else { return };
        for index in 0..self.area.cells.len() {
            let (cell, world) = (self.area.cells[index], expired.0.clone());
            self.arrive(Arrival {
                from: Some(node),
                moves: vec![Move { stand: cell, act: Act::Wait }],
                world,
                cell,
            });
        }
    }

    fn try_moves(&mut self, node: usize, world: &World, moves: Vec<Move>, ticks: u16) {
        if let Some((world, cell)) = self.after(world, &moves, ticks) {
            self.arrive(Arrival { from: Some(node), moves, world, cell });
        }
    }

    /// The world once `ticks` have passed and `moves` are made, and where the player is. Nothing if the level is then lost.
    fn after(&mut self, world: &World, moves: &[Move], ticks: u16) -> Option<(Rc<World>, Cell)> {
        let (model, mut world, mut cell) = (self.model, world.clone(), self.area.cells[0]);
        let mut has_settled = ticks == 0 || model.settle(&mut world, cell, ticks).is_some();
        for &step in moves {
            cell = model.make(&mut world, &self.level, step);
        }
        has_settled &= model.settle(&mut world, cell, 0).is_some();
        self.has_looped |= !has_settled;
        self.work += model.script.step_cost();
        (has_settled && world.ever & set_of(LOSE) == 0).then(|| (Rc::new(world), cell))
    }

    fn plan(&self) -> Vec<Move> {
        let path: Vec<_> =
            std::iter::successors(self.won.first().copied(), |&node| self.nodes[node].0).collect();
        path.iter().rev().flat_map(|&node| self.nodes[node].1.iter().copied()).collect()
    }

    fn trap(&self) -> Option<Move> {
        let mut sources = vec![Vec::new(); self.nodes.len()];
        self.edges.iter().for_each(|&(from, to, _)| sources[to].push(from));
        let (mut is_alive, mut queue) = (vec![false; self.nodes.len()], self.won.clone());
        while let Some(node) = queue.pop() {
            if !std::mem::replace(&mut is_alive[node], true) {
                queue.append(&mut sources[node]);
            }
        }
        self.edges.iter().find(|&&(from, to, _)| is_alive[from] && !is_alive[to]).map(|edge| edge.2)
    }
}
