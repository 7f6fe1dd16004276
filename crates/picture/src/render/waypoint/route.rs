//! Finds the way from the player to the nearest goal.

use crate::game::scene::{LevelId, Scene};
use crate::world::device::DeviceKind;
use crate::world::footing::{can_stand, can_step, leap};
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::level::Level;
use crate::world::paths::DistanceField;
use crate::world::tile::{DoorKind, Tile};

/// Steps along the way within which its next corner is looked for.
const LOOKAHEAD: u32 = 12;
/// Points to a cell at which a straight walk is checked.
const CHECKS: i32 = 4;

/// All that the way depends on.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    player: Cell,
    /// The sum of the goals, and how many goals, unused devices and moving doors there are.
    goals: Cell,
    counts: [usize; 3],
    revision: u32,
}

/// What a way may cross. Each is tried if the one before finds nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Means {
    Walking,
    Leaping,
    /// Gates and heights too: the player is led to what is in the way.
    Anything,
}

/// It searches again only when the player has changed cell, or the level has changed.
#[derive(Default)]
pub struct Route {
    /// Steps from the player.
    field: Option<(LevelId, DistanceField)>,
    latest: Option<(Question, Option<Cell>)>,
}

impl Route {
    /// The furthest cell of the way to which the player can walk straight.
    pub fn next_corner(&mut self, scene: &Scene) -> Option<Cell> {
        let (level, player) = (&scene.level, cell_at(scene.player.position()));
        if scene.goals.is_empty() || !level.tiles.contains(player) {
            return None;
        }
        if self.field.take_if(|(id, _)| *id != scene.level_id).is_some() {
            self.latest = None;
        }
        let (_, field) =
            self.field.get_or_insert_with(|| (scene.level_id, DistanceField::new(level.tiles.size())));
        let unused = level.devices.iter().filter(|device| !device.used).count();
        let counts = [scene.goals.len(), unused, scene.sliding_doors.len()];
        let question = Question { player, goals: scene.goals.iter().sum(), counts, revision: scene.revision };
        self.latest.take_if(|(asked, _)| *asked != question);
        self.latest.get_or_insert_with(|| (question, search(field, scene, player))).1
    }
}

fn search(field: &mut DistanceField, scene: &Scene, player: Cell) -> Option<Cell> {
    let level = &scene.level;
    let levers = || scene.devices().filter(|it| it.kind == DeviceKind::Lever && !it.used).map(|it| it.cell);
    for means in [Means::Walking, Means::Leaping, Means::Anything] {
        // What is sought is used from beside it, and is no way through.
        let is_sought = |cell: Cell| scene.goals.contains(&cell) || levers().any(|lever| lever == cell);
        let can_go = |from: Cell, to: Cell| {
            (from == player || !is_sought(from) || can_stand(level, from))
                && (can_cross(level, from, to, means) || is_sought(to) && is_within_reach(level, from, to))
        };
        field.search_by(player, u32::MAX, &|to, from| can_go(from, to));
        let steps_to = |cell: Cell| Some((field.steps_from(cell)?, cell.to_array()));
        let goal = scene.goals.iter().copied().filter_map(steps_to).min();
        let detour = || levers().filter_map(steps_to).min().filter(|_| means == Means::Leaping);
        let Some((mut steps, mut cell)) = goal.or_else(detour).map(|(steps, cell)| (steps, Cell::from(cell)))
        else {
            continue;
        };
        // Back along the way, to the first cell that is a straight walk from the player.
        while steps > 1 && (steps > LOOKAHEAD || !is_straight(player, cell, &can_go)) {
            steps -= 1;
            let before = CARDINALS.map(|step| cell + step).into_iter();
            cell = before
                .filter(|&from| field.steps_from(from) == Some(steps) && can_go(from, cell))
                .min_by_key(|from| from.distance_squared(player))?;
        }
        return Some(cell);
    }
    scene.goals.iter().copied().min_by_key(|goal| goal.distance_squared(player))
}

fn is_within_reach(level: &Level, from: Cell, to: Cell) -> bool {
    can_stand(level, from)
        && (level.terrain[to].floor.cells() - level.terrain[from].floor.cells()).abs() < 0.6
}

fn can_cross(level: &Level, from: Cell, to: Cell, means: Means) -> bool {
    let way = to - from;
    match (level.tiles[to], means) {
        (Tile::Wall | Tile::Pillar, _) => false,
        // The mark gives no secret away.
        (tile, _) if tile == Tile::shut_door(DoorKind::Secret) => false,
        (_, Means::Anything) => true,
        _ if can_step(level, from, to) && !level.terrain[from].ground.is_deadly() => true,
        (_, Means::Walking) => false,
        (_, Means::Leaping) => {
            let leaps_from = |cell: Cell| can_stand(level, cell) && leap(level, cell, way).is_some();
            leaps_from(from) || leaps_from(from - way)
        }
    }
}

/// Where the line crosses a corner, both ways round it must be open.
fn is_straight(from: Cell, to: Cell, can_go: &impl Fn(Cell, Cell) -> bool) -> bool {
    let checks = CHECKS * from.chebyshev_distance(to) as i32;
    let cells =
        (1..=checks).map(|check| cell_at(centre_of(from).lerp(centre_of(to), check as f32 / checks as f32)));
    cells.scan(from, |at, next| Some((std::mem::replace(at, next), next))).all(|(at, next)| {
        let hop = |a: Cell, b: Cell| a == b || can_go(a, b);
        [next.with_x(at.x), next.with_y(at.y)]
            .into_iter()
            .all(|between| hop(at, between) && hop(between, next))
    })
}
