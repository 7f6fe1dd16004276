//! Abyss in a typed dungeon: its levels come from the text, and there are no camps.

use super::{Abyss, Stage, TaskKind};
use crate::game::custom::{self, Dungeon};
use crate::game::scene::Scene;
use crate::world::grid::Cell;
use crate::world::tile::Tile;
use crate::world::{dressing, footing};

impl Abyss {
    /// Starts in `cell`, if that can be stood on. Only a run from the dungeon's own start is ranked.
    pub fn start_typed(dungeon: Dungeon, depth: u32, cell: Option<Cell>) -> (Self, Scene) {
        let (mut level, offers) = dungeon.level(depth.clamp(1, dungeon.level_count()));
        let is_open =
            |&cell: &Cell| level.tiles.get(cell) == Some(Tile::Floor) && footing::can_stand(&level, cell);
        let elsewhere = cell.filter(|&cell| cell != level.start).filter(is_open);
        if let Some(cell) = elsewhere {
            level.start = cell;
            level.heading = dressing::inviting_heading(&level);
        }
        let (terms, seed) = (dungeon.terms(), dungeon.seed().clone());
        let (mut abyss, mut scene) = Self::begin(level, terms, &seed, Some(dungeon));
        abyss.fight.state.tally.ranked &= elsewhere.is_none();
        custom::put_on_offer(&mut scene, &offers);
        (abyss, scene)
    }

    /// A level with no exit is left when its task is done.
    pub(super) fn is_done_without_exit(&self, scene: &Scene) -> bool {
        let task = self.run.task;
        let is_done = match task.kind {
            TaskKind::Leave | TaskKind::Key => false,
            TaskKind::Idol => task.stage == Stage::UnderWay,
            _ => task.stage == Stage::Done,
        };
        is_done && self.dungeon.is_some() && scene.level.exit.is_none()
    }
}
