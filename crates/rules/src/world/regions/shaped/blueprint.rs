//! What a route asks of a level.

use serde::Serialize;
use strum::VariantArray;

use crate::world::regions::Region;
use crate::world::rooms::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, VariantArray)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// A loop round the heart, with a task at its far end.
    Errand,
    /// A straight row of rooms. Each gate opens when its room is cleared.
    Gauntlet,
    /// Landings round a pit, each a drop below the last.
    Shaft,
    /// Waves come to the heart from three sides.
    Siege,
    /// Beacons in the dark, and the monster.
    Maze,
    /// A winding course, with the monster behind.
    Chase,
    /// A short way to a boss.
    Lair,
}

/// Where the landmark is first seen from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Opening {
    /// From above, and in front.
    Balcony,
    /// From high in a corner.
    Gallery,
    /// Along a passage.
    Doorway,
    /// From the floor, at one side.
    Shore,
    /// From as near as shows it whole.
    Close,
}

#[derive(Clone, Copy, Debug)]
pub struct Blueprint {
    pub depth: u32,
    pub region: Region,
    pub shape: Shape,
    pub opening: Opening,
    /// The role of the room in which an errand's task is done.
    pub task: Role,
    /// Whether it keeps a room free for an incident.
    pub has_incident: bool,
    /// How many of its fights, from the last, have a second wave.
    pub second_waves: usize,
    /// The run's earlier levels in this region.
    pub visit: u32,
    /// Where the run begins in the region's lists of rooms and moods. Each visit goes on from the last.
    pub first_room: u32,
    pub first_mood: u32,
    /// The drawn rooms that it may have.
    pub rooms: &'static [&'static str],
    /// What its walls say.
    pub story: &'static [&'static str],
}
