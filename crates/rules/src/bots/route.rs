//! Where a bot walks, over the part of the level that it has seen.

use glam::Vec2;

use super::Style;
use super::senses::View;
use crate::game::item::ItemKind;
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::paths::DistanceField;
use crate::world::tile::{DoorKind, Tile};

/// Ticks for which a plan is kept, unless the bot leaves its cell.
const PATIENCE: u32 = 20;
/// Steps that a bot which is not exploring goes out of its way for an item.
const DETOUR: u32 = 8;
/// Cells.
const PRESSING: u32 = 3;

pub fn wants(view: &View, style: Style, kind: ItemKind) -> bool {
    // The skilled leave health lying until little of it would be wasted.
    kind != ItemKind::Health || style == Style::Careless || view.status.hp + 2 <= view.status.max_hp
}

fn unknown_beside(view: &View, cell: Cell) -> Option<Cell> {
    CARDINALS.map(|step| cell + step).into_iter().find(|&next| view.tile(next).is_none())
}

#[derive(Default)]
pub struct Route {
    arrival: u32,
    from_here: Option<DistanceField>,
    /// The edge of the known that it is making for. It is kept until it is known, so the bot does not dither.
    frontier: Option<Cell>,
    /// Where it last saw the enemy that it is after.
    quarry: Option<Cell>,
    waypoint: Option<Cell>,
    age: u32,
}

impl Route {
    /// The next point to walk to.
    pub fn follow(&mut self, view: &View, style: Style, target: Option<Vec2>) -> Option<Vec2> {
        if self.arrival != view.arrival() {
            *self = Self { arrival: view.arrival(), ..Self::default() };
        }
        let here = cell_at(view.stance.position);
        self.quarry.take_if(|cell| *cell == here);
        // A new enemy far off is no reason to turn back, or two would keep the bot going to and fro.
        let is_pressing = |cell: &Cell| self.quarry.is_none() || cell.chebyshev_distance(here) <= PRESSING;
        self.quarry = target.map(cell_at).filter(is_pressing).or(self.quarry);
        let mut field = self.from_here.take().unwrap_or_else(|| DistanceField::new(view.size()));
        self.age += 1;
        if field.goal() != Some(here) || self.age > PATIENCE {
            let opens = |tile: Tile| {
                tile.is_passable() || (view.fight.has_key && tile == Tile::shut_door(DoorKind::Locked))
            };
            field.search(here, u32::MAX, |cell| view.tile(cell).is_some_and(opens));
            let goal = self.choose_goal(view, style, &field);
            let way_back = std::iter::successors(goal, |&cell| field.next_step(cell));
            let step = way_back.take_while(|&cell| cell != here).last();
            self.waypoint = step.or_else(|| unknown_beside(view, here)).or(goal);
            self.age = 0;
        }
        self.from_here = Some(field);
        self.waypoint.map(centre_of)
    }

    fn choose_goal(&mut self, view: &View, style: Style, field: &DistanceField) -> Option<Cell> {
        let explores = style == Style::Skilled;
        let is_near = |cell: &Cell| field.steps_from(*cell).is_some_and(|steps| explores || steps <= DETOUR);
        let items =
            view.items().filter(|item| wants(view, style, item.kind)).map(|item| cell_at(item.position));
        self.quarry.take_if(|cell| field.steps_from(*cell).is_none());
        let errand = self.quarry.or_else(|| items.filter(is_near).min_by_key(|&cell| field.steps_from(cell)));
        let exit =
            Some(view.exit_pointer()).filter(|&cell| view.is_exit(cell) && field.steps_from(cell).is_some());
        if errand.is_some() || (exit.is_some() && !explores) {
            return errand.or(exit);
        }

        let is_frontier = |cell: &Cell| unknown_beside(view, *cell).is_some();
        let (mut frontiers, pointer) =
            (field.reached().iter().copied().filter(is_frontier), view.exit_pointer());
        self.frontier = self.frontier.filter(is_frontier).or_else(|| {
            if explores {
                frontiers.next()
            } else {
                frontiers.min_by_key(|&cell| {
                    field.steps_from(cell).map(|steps| steps + 2 * cell.manhattan_distance(pointer))
                })
            }
        });
        self.frontier.or(exit)
    }
}
