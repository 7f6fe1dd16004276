//! Places: grids, the algorithms that work on them, and the generators that make levels.

pub mod art;
pub mod bsp;
pub mod collision;
pub mod colour;
pub mod device;
pub mod dressing;
pub mod font;
pub mod footing;
pub mod grid;
pub mod lamps;
pub mod layer;
pub mod level;
pub mod maze;
pub mod noise;
pub mod paths;
pub mod ray;
pub mod rect;
pub mod regions;
pub mod rooms;
pub mod script;
pub mod seed;

pub mod terrain;
pub mod text;
pub mod theme;
pub mod tile;
pub mod walkthrough;
pub mod zone;
