//! The one level type that every level source yields.

use super::grid::{CARDINALS, Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorKind {
    Plain,
    /// Needs the level's key.
    Locked,
    /// Passes for a wall.
    Secret,
}

/// A slab that slides sideways into the wall. It stands between two walls, across the middle of
/// its cell; a secret one fills the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub kind: DoorKind,
    /// How far it has slid, from 0 to [`Door::WIDE_OPEN`].
    pub opening: u8,
}

impl Door {
    pub const WIDE_OPEN: u8 = 24;

    /// The share of the doorway that is clear, on its north or west side.
    pub fn gap(self) -> f32 {
        f32::from(self.opening) / f32::from(Self::WIDE_OPEN)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// A wall that stands free in a room, and is decorated differently.
    Pillar,
    Door(Door),
}

impl Tile {
    pub const fn shut_door(kind: DoorKind) -> Self {
        Self::Door(Door { kind, opening: 0 })
    }

    /// Whether it stops bodies.
    pub fn is_solid(self) -> bool {
        match self {
            Self::Floor => false,
            Self::Wall | Self::Pillar => true,
            Self::Door(door) => door.opening < Door::WIDE_OPEN,
        }
    }

    /// Whether anyone can walk through, at worst after waiting for a door.
    pub fn is_passable(self) -> bool {
        match self {
            Self::Floor => true,
            Self::Wall | Self::Pillar => false,
            Self::Door(door) => door.kind == DoorKind::Plain || door.opening > 0,
        }
    }

    fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall | Self::Pillar | Self::Door(Door { kind: DoorKind::Secret, opening: 0 }) => '#',
            Self::Door(_) => '+',
        }
    }
}

pub type Tiles = Grid<Tile>;

impl Tiles {
    /// Everything beyond the edge is solid.
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.get(cell).is_none_or(Tile::is_solid)
    }

    pub fn is_passable(&self, cell: Cell) -> bool {
        self.get(cell).is_some_and(Tile::is_passable)
    }

    /// The cardinal direction with the longest clear view from `cell`, as an angle.
    pub fn most_open_heading(&self, cell: Cell) -> f32 {
        let view = |step: Cell| (1..i32::MAX).take_while(|&n| !self.is_solid(cell + step * n)).count();
        let quarter_turns = (0..CARDINALS.len()).max_by_key(|&turns| view(CARDINALS[turns])).unwrap_or(0);
        quarter_turns as f32 * std::f32::consts::FRAC_PI_2
    }

    pub fn to_text(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub tiles: Tiles,
    pub start: Cell,
    /// Radians: 0 faces east, π/2 south.
    pub heading: f32,
    pub exit: Option<Cell>,
    /// Counted from 1. It picks the level's theme.
    pub depth: u32,
}

#[cfg(test)]
pub mod sketch {
    //! Levels drawn in ASCII, for tests.

    use super::*;
    pub use crate::world::grid::marks;

    /// `#` is wall, `I` a pillar, `+` a door, `=` a locked one and `?` a secret one.
    /// `@` is the start, facing east, and `>` the exit. Any other mark stands on floor.
    pub fn level(drawing: &str) -> Level {
        let find = |wanted| marks(drawing).find(|&(_, mark)| mark == wanted).map(|(cell, _)| cell);
        let size = marks(drawing).fold(Cell::ZERO, |size, (cell, _)| size.max(cell + 1));
        let mut tiles = Grid::filled(size, Tile::Floor);
        for (cell, mark) in marks(drawing) {
            tiles[cell] = match mark {
                '#' => Tile::Wall,
                'I' => Tile::Pillar,
                '+' => Tile::shut_door(DoorKind::Plain),
                '=' => Tile::shut_door(DoorKind::Locked),
                '?' => Tile::shut_door(DoorKind::Secret),
                _ => Tile::Floor,
            };
        }
        Level {
            tiles,
            start: find('@').expect("the drawing has an @"),
            heading: 0.0,
            exit: find('>'),
            depth: 1,
        }
    }
}
