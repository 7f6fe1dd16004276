//! From a plan to a level.

use super::enclosure;
use super::plan::{Content, Plan};
use super::refusal::Fault;
use crate::world::grid::{Cell, Grid};
use crate::world::layer::Layer;
use crate::world::level::{Level, Prop};
use crate::world::terrain::{Height, Terrain};
use crate::world::theme::{Pictures, Theme};
use crate::world::tile::{DoorKind, Tile};

/// The level, in which void is wall, and walls are cubes.
pub fn build(plan: &Plan, pictures: Pictures) -> Result<Level, Fault> {
    let mut level = Level {
        heading: plan.heading(),
        terrain: Layer::uniform(plan.size, Terrain::indoors(Height::of(1.0))),
        ..Level::new(Grid::filled(plan.size, Tile::Wall), plan.start, Theme::Pictures(Box::new(pictures)))
    };
    enclosure::flood(plan, &mut level.tiles)?;
    for y in 0..plan.size.y {
        for cell in (0..plan.size.x).map(|x| Cell::new(x, y)) {
            match plan.content(cell) {
                Content::Void | Content::Wall => {}
                Content::Floor => level.tiles[cell] = Tile::Floor,
                Content::Sprite => {
                    (level.tiles[cell], level.props[cell]) = (Tile::Floor, Some(Prop::Ornament));
                }
                Content::Door => level.tiles[cell] = Tile::shut_door(DoorKind::Plain),
            }
        }
    }
    Ok(level)
}
