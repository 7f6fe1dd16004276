//! Names what lies between a player and a cell that they cannot reach.

use petgraph::algo::astar;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::EdgeRef;

use super::Report;
use super::puzzle::{Act, Puzzle};
use crate::world::device::Signal;
use crate::world::footing::{self, STEP};
use crate::world::grid::Cell;
use crate::world::level::{Level, Prop};
use crate::world::terrain::{Ground, Height};
use crate::world::text::decimal;
use crate::world::tile::{Door, DoorKind, Tile};

#[derive(Clone, Copy)]
enum Obstacle {
    Wall,
    Lock,
    Grate,
    /// It would give way.
    Waiting,
    Gap(Ground),
    Rise(Height),
    Prop(Prop),
    Ceiling,
}

/// A level, and how far a player gets in it.
pub struct Frontier<'a> {
    pub level: &'a Level,
    pub holds: &'a dyn Fn(Cell) -> bool,
    /// Why a cell that would give way never does, as the end of a sentence.
    pub wait_at: &'a dyn Fn(Cell) -> Option<String>,
    /// The cells that were given no floor, and rose.
    pub lifted: &'a [Cell],
}

impl Obstacle {
    fn of(Frontier { level, wait_at, .. }: &Frontier, from: Cell, to: Cell) -> Option<Self> {
        let (feet, terrain) = (level.terrain[from].floor, level.terrain[to]);
        let obstacle = match (level.tiles[to], level.props[to]) {
            _ if footing::can_step(level, from, to) => return None,
            _ if wait_at(to).is_some() => Self::Waiting,
            (Tile::Wall | Tile::Pillar, _) => Self::Wall,
            (Tile::Door(Door { kind: DoorKind::Locked, .. }), _) => Self::Lock,
            (Tile::Door(Door { opening: 0, .. }), _) => Self::Grate,
            _ if terrain.ground.is_deadly() => Self::Gap(terrain.ground),
            _ if terrain.floor > feet + STEP => Self::Rise(Height(terrain.floor.0 - feet.0)),
            (_, Some(prop)) if prop.is_solid() => Self::Prop(prop),
            _ => Self::Ceiling,
        };
        Some(obstacle)
    }

    /// What an author meant to be passed is the likeliest cause, and a wall the least.
    fn cost(self) -> u32 {
        match self {
            Self::Lock | Self::Grate | Self::Waiting => 100,
            Self::Wall => 10_000,
            _ => 300,
        }
    }
}

/// The end of a sentence, on the first obstacle of the least obstructed way to `target`.
pub fn describe(frontier: &Frontier, target: Cell, report: &Report) -> String {
    let Some((cell, obstacle)) = first_obstacle(frontier, target) else {
        return "the way to it is gone".into();
    };
    let place = report.place_of(cell);
    match obstacle {
        Obstacle::Wall => format!("the wall at {place} is in the way"),
        Obstacle::Lock => format!("the door at {place} is locked, and no key can be reached"),
        Obstacle::Grate => format!("the gate at {place} has no \"on\", so it never opens"),
        Obstacle::Waiting => format!("the cell at {place} {}", (frontier.wait_at)(cell).unwrap_or_default()),
        Obstacle::Gap(ground) if cell == target => format!("it is in the {}", <&str>::from(ground)),
        Obstacle::Gap(ground) if frontier.level.script.is_unarmed => {
            format!("the {} at {place} cannot be crossed", <&str>::from(ground))
        }
        Obstacle::Gap(ground) => format!(
            "the {} at {place} cannot be crossed, since a dash clears only one cell",
            <&str>::from(ground)
        ),
        Obstacle::Rise(_) if frontier.lifted.contains(&cell) => format!(
            "the cell at {place} was given no floor, so it was lifted to {}, like the floor beside it, and it stays there. Give it a letter with a floor of its own, as in \"z: exit, floor 0\"",
            decimal(frontier.level.terrain[cell].floor)
        ),
        Obstacle::Rise(rise) => format!(
            "the floor at {place} rises by {}, and a step climbs only {}",
            decimal(rise),
            decimal(STEP)
        ),
        Obstacle::Prop(Prop::Stand) if cell == target => "it lies too far below the floor beside it".into(),
        Obstacle::Prop(Prop::Stand) => format!(
            "the {} at {place} fills its cell",
            if frontier.level.devices.iter().any(|device| device.cell == cell) { "device" } else { "thing" }
        ),
        Obstacle::Prop(prop) => format!("the {} at {place} fills its cell", <&str>::from(prop)),
        Obstacle::Ceiling => format!("the ceiling at {place} is too low, since a body needs 1 of headroom"),
    }
}

/// Of something that waits for a signal that is never given.
pub fn describe_wait(puzzle: &Puzzle, signal: Signal, report: &Report) -> String {
    match puzzle.steps.iter().find(|step| step.gives().contains(&signal)).map(|step| (step.act, step.cell)) {
        Some((Act::Use(kind), cell)) => format!(
            "waits for the {} at {}, which cannot be reached",
            <&str>::from(kind),
            report.place_of(cell)
        ),
        _ => "waits for a signal that is never given".into(),
    }
}

fn first_obstacle(frontier: &Frontier, target: Cell) -> Option<(Cell, Obstacle)> {
    let Level { tiles, .. } = frontier.level;
    let node_of = |cell: Cell| NodeIndex::new((cell.y * tiles.size().x + cell.x) as usize);
    let mut grid = UnGraph::<Cell, ()>::default();
    for cell in tiles.cells() {
        let node = grid.add_node(cell);
        for before in [cell - Cell::X, cell - Cell::Y].into_iter().filter(|&before| tiles.contains(before)) {
            grid.add_edge(node, node_of(before), ());
        }
    }
    // It searches backward, since the cells that are reached need not touch each other.
    let obstacle = |from: NodeIndex, to: NodeIndex| Obstacle::of(frontier, grid[from], grid[to]);
    let (_, path) = astar(
        &grid,
        node_of(target),
        |node| (frontier.holds)(grid[node]),
        |edge| obstacle(edge.target(), edge.source()).map_or(1, Obstacle::cost),
        |_| 0,
    )?;
    let mut met = path.windows(2).rev().filter_map(|pair| Some((grid[pair[0]], obstacle(pair[1], pair[0])?)));
    // With a wall on the best way, nothing else is worth mending.
    met.clone().find(|(_, obstacle)| matches!(obstacle, Obstacle::Wall)).or_else(|| met.next())
}
