//! Places: grids, the algorithms that work on them, and the generators that make levels.

pub mod collision;
pub mod dungeon;
pub mod grid;
pub mod level;
pub mod limit;
pub mod maze;
pub mod paths;
pub mod ray;
pub mod rect;
pub mod seed;
