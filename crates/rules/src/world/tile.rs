//! What fills a cell: floor, wall or a door.

use minicbor::{Decode, Encode};

use super::grid::{CARDINALS, Cell, Grid};
use super::paths::DistanceField;
use crate::codec::bare_variants;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum DoorKind {
    #[n(0)] Plain,
    /// Needs the level's key.
    #[n(1)] Locked,
    /// Passes for a wall.
    #[n(2)] Secret,
    /// Bars, which stop bodies but not sight. Only a signal opens them.
    #[n(3)] Gate,
    /// Only the level's script opens it: by a signal, or by a key of its colour.
    #[n(4)] Scripted,
}

/// A slab that slides sideways into the wall. It stands between two walls, across the middle of
/// its cell; a secret one fills the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Door {
    #[n(0)] pub kind: DoorKind,
    /// How far it has slid, from 0 to [`Door::WIDE_OPEN`].
    #[n(1)] pub opening: u8,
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

bare_variants! {
    Tile { 0: Floor, 1: Wall, 2: Pillar }
    with fields { 3: Door }
}

/// How drawings and saves write each tile. A door is written shut.
pub const LETTERS: [(char, Tile); 7] = [
    ('.', Tile::Floor),
    ('#', Tile::Wall),
    ('I', Tile::Pillar),
    ('+', Tile::shut_door(DoorKind::Plain)),
    ('=', Tile::shut_door(DoorKind::Locked)),
    ('?', Tile::shut_door(DoorKind::Secret)),
    ('|', Tile::shut_door(DoorKind::Gate)),
];

impl Tile {
    /// Any letter that is not a tile's stands on floor.
    pub fn from_letter(letter: char) -> Self {
        LETTERS.iter().find(|entry| entry.0 == letter).map_or(Self::Floor, |entry| entry.1)
    }

    pub fn letter(self) -> char {
        // A scripted door has no letter of its own.
        LETTERS.iter().find(|entry| entry.1 == self.shut()).map_or('=', |entry| entry.0)
    }

    fn shut(self) -> Self {
        if let Self::Door(door) = self { Self::shut_door(door.kind) } else { self }
    }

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

    /// What the player takes it for: `#` solid, `.` floor or `+` door.
    pub fn symbol(self) -> char {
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

    /// The walking distances to `goal`, through any door that needs no key or push.
    pub fn distances_to(&self, goal: Cell) -> DistanceField {
        DistanceField::toward(self.size(), goal, |cell| self.is_passable(cell))
    }

    pub fn with_doors_shut(&self) -> Self {
        let mut shut = self.clone();
        self.cells().for_each(|cell| shut[cell] = self[cell].shut());
        shut
    }

    pub fn floor(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self[cell] == Tile::Floor)
    }
}
