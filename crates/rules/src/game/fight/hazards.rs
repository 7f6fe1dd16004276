//! What the place does to the player and to enemies alike.

pub mod burning;
pub mod falls;
pub mod telegraphs;
pub mod traps;
