//! From a plan to a level.

use super::enclosure;
use super::plan::{Mark, Plan};
use super::refusal::Fault;
use crate::world::grid::{Cell, Grid};
use crate::world::level::{DoorKind, Level, Scenery, Tile};

/// The level, in which void is wall, and the cells of its sprites if it has any.
pub fn build(plan: &Plan) -> Result<(Level, Option<Grid<bool>>), Fault> {
    let mut tiles = Grid::filled(plan.size, Tile::Wall);
    enclosure::flood(plan, &mut tiles)?;

    let mut sprites = None;
    for y in 0..plan.size.y {
        for cell in (0..plan.size.x).map(|x| Cell::new(x, y)) {
            match plan.mark(cell) {
                Mark::Void | Mark::Wall => {}
                Mark::Floor => tiles[cell] = Tile::Floor,
                Mark::Sprite => {
                    tiles[cell] = Tile::Floor;
                    sprites.get_or_insert_with(|| Grid::filled(plan.size, false))[cell] = true;
                }
                Mark::Door => tiles[cell] = Tile::shut_door(DoorKind::Plain),
            }
        }
    }
    Ok((Level { heading: plan.heading(), ..Level::new(tiles, plan.start, Scenery::Cellars) }, sprites))
}
