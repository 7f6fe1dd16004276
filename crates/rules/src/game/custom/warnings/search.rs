//! Plays a level in every order that matters, to find whether it can be won and whether a player can be stranded.
//!
//! A stage is the level after some steps, and an area is a strongly connected part of a stage. Only three moves
//! can be regretted: a drop, the spending of a key, and a step that moves floors. All other steps are taken at once.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, EdgeRef, Reversed, Walker};

use super::puzzle::{Act, Progress, Puzzle};
use super::slaying::slayable;
use crate::world::device::Signal;
use crate::world::footing;
use crate::world::grid::{Cell, Grid};
use crate::world::level::Level;
use crate::world::rect::Rect;

/// Cells from a moving floor within which a player may get on it.
const BOARDING: i32 = 2;

/// A move that cannot be taken back.
#[derive(Clone, Copy)]
pub enum Move {
    /// Into this cell.
    Drop(Cell),
    /// The step with this index.
    Take(usize),
}

pub struct Outcome {
    /// Nothing if the budget ran out first.
    pub can_be_won: Option<bool>,
    /// Whether all orders were tried.
    pub is_complete: bool,
    /// The first move that throws away a level that could still be won.
    pub trap: Option<Move>,
    /// The last such move on the way to the most steps that can be taken.
    pub last_move: Option<Move>,
    /// A locked door that a player comes to with no key, after as many steps as can be.
    pub last_lock: Option<Cell>,
}

#[derive(Clone, Copy)]
struct Edge {
    by: Option<Move>,
    /// False where it takes timing, luck or a burst cask. Such a move can win a level, and is never blamed for losing one.
    is_plain: bool,
}

const ONWARD: Edge = Edge { by: None, is_plain: true };

/// How many steps were taken, which, and the signals whose order counts.
type StageKey = (usize, Vec<bool>, Vec<Signal>);

struct Stage {
    progress: Progress,
    /// From which area, into which cell, and how.
    entries: Vec<(NodeIndex, Cell, Edge)>,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    are_keys_spent: bool,
    /// Each area has the number of steps that were taken.
    areas: DiGraph<usize, Edge>,
    won: NodeIndex,
    /// It stands for all that was not searched.
    unknown: NodeIndex,
    /// No step is undone, so every way into the first is known.
    pending: BTreeMap<StageKey, Stage>,
    last_lock: Option<Cell>,
    work: usize,
    budget: usize,
}

/// Stops once it has visited about `budget` cells. Unless `are_keys_spent`, one key opens every lock.
pub fn play(puzzle: &Puzzle, are_keys_spent: bool, budget: usize) -> Outcome {
    let mut areas = DiGraph::new();
    let [start, won, unknown] = [0; 3].map(|steps| areas.add_node(steps));
    let mut search = Search {
        puzzle,
        are_keys_spent,
        areas,
        won,
        unknown,
        pending: BTreeMap::new(),
        last_lock: None,
        work: 0,
        budget,
    };
    search.enter(puzzle.beginning(), vec![(start, puzzle.level.start, ONWARD)]);
    while let Some(((steps, ..), stage)) = search.pending.pop_first() {
        if search.work <= budget {
            search.explore(steps, &stage);
        } else {
            stage.entries.iter().for_each(|entry| _ = search.areas.add_edge(entry.0, unknown, ONWARD));
        }
    }
    search.outcome(start)
}

impl Search<'_> {
    fn enter(&mut self, progress: Progress, mut entries: Vec<(NodeIndex, Cell, Edge)>) {
        self.work += progress.taken.len() + entries.len();
        let order = progress.signals.iter().copied().filter(|&signal| self.puzzle.overlapping.has(signal));
        let key =
            (progress.taken.iter().filter(|&&taken| taken).count(), progress.taken.clone(), order.collect());
        self.pending
            .entry(key)
            .or_insert(Stage { progress, entries: Vec::new() })
            .entries
            .append(&mut entries);
    }

    fn explore(&mut self, steps: usize, Stage { progress, entries }: &Stage) {
        let puzzle = self.puzzle;
        if progress.is_done && puzzle.level.exit.is_none() {
            return entries.iter().for_each(|entry| _ = self.areas.add_edge(entry.0, self.won, ONWARD));
        }
        let (level, exit) = (puzzle.level_after(progress), puzzle.way_out(progress));
        let mut arrivals = Vec::new();
        for &(from, cell, edge) in entries {
            if footing::can_stand(&level, cell) {
                arrivals.push((from, cell, edge));
            } else if edge.is_plain {
                self.work += level.tiles.values().len() / 8;
                arrivals.push((from, footing::shore_near(&level, cell), edge));
            }
        }
        let moves = moves_from(&level, arrivals.iter().map(|arrival| arrival.1), exit);
        self.work += moves.node_count() + level.tiles.values().len() / 8 + puzzle.steps.len();

        let (mut area_at, mut areas) = (Grid::filled(level.tiles.size(), None), Vec::new());
        for component in kosaraju_scc(&moves) {
            let (area, cells) =
                (self.areas.add_node(steps), component.iter().map(|&node| moves[node]).collect::<Vec<_>>());
            for &cell in &cells {
                area_at[cell] = Some(area);
            }
            areas.push((area, cells));
        }
        let drops = moves.edge_references().filter_map(|edge| {
            let to = moves[edge.target()];
            let from = area_at[moves[edge.source()]].filter(|&from| Some(from) != area_at[to])?;
            Some((from, to, Edge { by: Some(Move::Drop(to)), is_plain: !puzzle.casks.contains(&to) }))
        });
        let mut joined = BTreeSet::new();
        for (from, cell, edge) in arrivals.into_iter().chain(drops) {
            if let Some(to) =
                area_at[cell].filter(|&to| to != from && joined.insert((from, to, edge.is_plain)))
            {
                self.areas.add_edge(from, to, edge);
            }
        }
        for (area, cells) in areas {
            if exit == Some(cells[0]) {
                self.areas.add_edge(area, self.won, ONWARD);
            } else {
                let holds = |cell| area_at.get(cell).flatten() == Some(area);
                self.take_steps(&Area { node: area, cells: &cells, holds: &holds, level: &level, progress });
            }
        }
    }

    fn take_steps(&mut self, area: &Area) {
        if self.work > self.budget {
            self.areas.add_edge(area.node, self.unknown, ONWARD);
            return;
        }
        let (puzzle, progress) = (self.puzzle, area.progress);
        let spent = if self.are_keys_spent { progress.doors_unlocked } else { 0 };
        let has_keys_to_spare = !self.are_keys_spent || progress.keys_taken >= puzzle.locks;
        let (mut harmless, mut risky) = (Vec::new(), Vec::new());
        for (index, step) in puzzle.steps.iter().enumerate() {
            if progress.taken[index] || !step.stands(area.level).any(area.holds) {
                continue;
            }
            match step.act {
                Act::Unlock if progress.keys_taken == spent => self.last_lock = Some(step.cell),
                Act::Unlock if !has_keys_to_spare => risky.push(vec![index]),
                _ if puzzle.moves_floors(step) => risky.push(vec![index]),
                _ => harmless.push(index),
            }
        }
        let slain = slayable(puzzle, progress, area.level, area.holds, &mut self.work);
        if slain.iter().any(|&index| puzzle.moves_floors(&puzzle.steps[index])) {
            risky.push(slain);
        } else {
            harmless.extend(slain);
        }
        if !harmless.is_empty() {
            self.enter(area.after(puzzle, &harmless), vec![(area.node, area.cells[0], ONWARD)]);
        }
        for steps in risky {
            if self.work > self.budget {
                self.areas.add_edge(area.node, self.unknown, ONWARD);
                return;
            }
            let after = area.after(puzzle, &steps);
            let entries = area.places_after(puzzle, steps[0], &after);
            self.enter(after, entries);
        }
    }

    fn outcome(&self, start: NodeIndex) -> Outcome {
        let leading_to =
            |end| Bfs::new(Reversed(&self.areas), end).iter(Reversed(&self.areas)).collect::<BTreeSet<_>>();
        let (winning, doubtful) = (leading_to(self.won), leading_to(self.unknown));
        let is_alive = |area| winning.contains(&area) || doubtful.contains(&area);

        // Each area that plain moves lead to, nearest first, with the last move that could not be taken back.
        let (mut order, mut seen, mut next, mut trap) = (vec![(start, None)], BTreeSet::new(), 0, None);
        while let Some(&(area, last)) = order.get(next) {
            next += 1;
            for edge in self.areas.edges(area).filter(|edge| edge.weight().is_plain) {
                let by = edge.weight().by;
                trap = trap.or(by.filter(|_| is_alive(area) && !is_alive(edge.target())));
                order.extend(seen.insert(edge.target()).then_some((edge.target(), by.or(last))));
            }
        }
        Outcome {
            can_be_won: if winning.contains(&start) {
                Some(true)
            } else {
                (!doubtful.contains(&start)).then_some(false)
            },
            is_complete: !doubtful.contains(&start),
            trap,
            last_move: order.iter().rev().max_by_key(|entry| self.areas[entry.0]).and_then(|entry| entry.1),
            last_lock: self.last_lock,
        }
    }
}

struct Area<'a> {
    node: NodeIndex,
    cells: &'a [Cell],
    holds: &'a dyn Fn(Cell) -> bool,
    level: &'a Level,
    progress: &'a Progress,
}

impl Area<'_> {
    fn after(&self, puzzle: &Puzzle, steps: &[usize]) -> Progress {
        let mut after = self.progress.clone();
        puzzle.take(&mut after, steps);
        after
    }

    /// Where a player may be once a step has had its effect: where they took it, or on a floor that it moved.
    fn places_after(&self, puzzle: &Puzzle, index: usize, after: &Progress) -> Vec<(NodeIndex, Cell, Edge)> {
        let step = &puzzle.steps[index];
        let mut cells: Vec<_> = match step.act {
            Act::Slay { .. } => self.cells.into(),
            _ => step.stands(self.level).filter(|&cell| (self.holds)(cell)).collect(),
        };
        let nearest = cells.iter().map(|cell| cell.distance_squared(step.cell)).min();
        let stands = cells.len();
        let moved = puzzle
            .level
            .shifts
            .iter()
            .filter(|shift| after.has(shift.signal) && !self.progress.has(shift.signal));
        let floors = moved.map(|shift| shift.cell).filter(|&cell| self.level.tiles.is_passable(cell));
        cells.extend(floors.filter(|&cell| Rect::around(cell, BOARDING).cells().any(self.holds)));
        let entry = |(nth, cell): (usize, Cell)| {
            let is_plain = nth < stands && Some(cell.distance_squared(step.cell)) == nearest;
            (self.node, cell, Edge { by: Some(Move::Take(index)), is_plain })
        };
        cells.into_iter().enumerate().map(entry).collect()
    }
}

/// Every move that follows from standing in one of `cells`. None leads on from an open `exit`.
fn moves_from(level: &Level, cells: impl Iterator<Item = Cell>, exit: Option<Cell>) -> DiGraph<Cell, ()> {
    let (mut moves, mut nodes) = (DiGraph::new(), Grid::filled(level.tiles.size(), None));
    let mut node_of =
        |moves: &mut DiGraph<Cell, ()>, cell| *nodes[cell].get_or_insert_with(|| moves.add_node(cell));
    cells.for_each(|cell| _ = node_of(&mut moves, cell));
    let mut next = NodeIndex::new(0);
    while let Some(&cell) = moves.node_weight(next) {
        if Some(cell) != exit {
            footing::may_reach(level, cell, &mut |other| {
                let other = node_of(&mut moves, other);
                moves.update_edge(next, other, ());
            });
        }
        next = NodeIndex::new(next.index() + 1);
    }
    moves
}
