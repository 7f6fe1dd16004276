//! A generated level of Abyss, as what play has changed in it. The level itself is three quarters of a whole save.
//!
//! Its rule set fixes the generator, as it must for replays.

use std::ops::{Index, IndexMut};

use minicbor::{Decode, Encode};

use crate::world::grid::{Cell, Grid};
use crate::world::layer::Layer;
use crate::world::level::{Level, Prop};
use crate::world::terrain::Terrain;
use crate::world::tile::Tile;

/// The number of each cell that differs, counted row by row, and its value.
type Cells<T> = Vec<(u32, T)>;

#[derive(Encode, Decode)]
#[rustfmt::skip]
pub struct LevelChanges {
    #[n(0)] tiles: Cells<Tile>,
    #[n(1)] terrain: Cells<Terrain>,
    #[n(2)] props: Cells<Option<Prop>>,
    #[n(3)] has_generated_lights: bool,
    #[n(4)] has_generated_spawns: bool,
}

fn differences<T: Copy + PartialEq, G: Index<Cell, Output = T>>(plan: &Level, now: &G, then: &G) -> Cells<T> {
    let changed = (0..).zip(plan.tiles.cells()).filter(|&(_, cell)| now[cell] != then[cell]);
    changed.map(|(number, cell)| (number, now[cell])).collect()
}

fn changed<T: Copy, G: Clone + IndexMut<Cell, Output = T>>(
    plan: &Level,
    then: &G,
    cells: &Cells<T>,
) -> Option<G> {
    let (mut now, width) = (then.clone(), plan.tiles.size().x as u32);
    for &(number, value) in cells {
        let cell = Cell::new((number % width) as i32, (number / width) as i32);
        now[plan.tiles.contains(cell).then_some(cell)?] = value;
    }
    Some(now)
}

impl LevelChanges {
    /// The changes, and the rest of `level`. Nothing if those two would not give it back exactly.
    pub fn split(level: &Level, generated: &Level) -> Option<(Self, Level)> {
        if level.tiles.size() != generated.tiles.size() {
            return None;
        }
        let changes = Self {
            tiles: differences(level, &level.tiles, &generated.tiles),
            terrain: differences(level, &level.terrain, &generated.terrain),
            props: differences(level, &level.props, &generated.props),
            has_generated_lights: level.lights == generated.lights,
            has_generated_spawns: level.spawns == generated.spawns,
        };
        let mut rest = Level {
            tiles: Grid::filled(Cell::ONE, Tile::Floor),
            terrain: Layer::uniform(Cell::ONE, Terrain::default()),
            props: Layer::uniform(Cell::ONE, None),
            ..level.clone()
        };
        rest.lights.retain(|_| !changes.has_generated_lights);
        rest.spawns.retain(|_| !changes.has_generated_spawns);
        (changes.join(rest.clone(), generated)? == *level).then_some((changes, rest))
    }

    /// Nothing if a change is outside the level.
    pub fn join(&self, rest: Level, generated: &Level) -> Option<Level> {
        Some(Level {
            tiles: changed(generated, &generated.tiles, &self.tiles)?,
            terrain: changed(generated, &generated.terrain, &self.terrain)?,
            props: changed(generated, &generated.props, &self.props)?,
            lights: if self.has_generated_lights { generated.lights.clone() } else { rest.lights },
            spawns: if self.has_generated_spawns { generated.spawns.clone() } else { rest.spawns },
            ..rest
        })
    }
}
