//! The one description of a level. Generators, mazes, `.cub` files and drawn text all yield it.

use glam::Vec3;
use strum::EnumString;

use super::grid::{Cell, cell_at};
use super::layer::Layer;
use super::terrain::Terrain;
use super::theme::{Rgb, Theme};
use super::tile::Tiles;

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub tiles: Tiles,
    pub terrain: Layer<Terrain>,
    pub theme: Theme,
    pub lights: Vec<Light>,
    pub props: Layer<Option<Prop>>,
    pub inscriptions: Vec<Inscription>,
    /// What is there when the player arrives, in the order that it takes its turns.
    pub spawns: Vec<Spawn>,
    pub start: Cell,
    /// Radians: 0 faces east, π/2 south.
    pub heading: f32,
    pub exit: Option<Cell>,
    /// Counted from 1.
    pub depth: u32,
}

impl Level {
    /// A flat, bare first level with no exit, whose start faces into the open.
    pub fn new(tiles: Tiles, start: Cell, theme: Theme) -> Self {
        Self {
            terrain: Layer::uniform(tiles.size(), Terrain::default()),
            props: Layer::uniform(tiles.size(), None),
            heading: tiles.most_open_heading(start),
            tiles,
            theme,
            lights: Vec::new(),
            inscriptions: Vec::new(),
            spawns: Vec::new(),
            start,
            exit: None,
            depth: 1,
        }
    }

    /// The height of the floor under `point`, in cells.
    pub fn floor_at(&self, point: glam::Vec2) -> f32 {
        self.terrain[cell_at(point)].floor.cells()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// In cells, with z upward.
    pub position: Vec3,
    pub colour: Rgb,
    /// Cells.
    pub reach: f32,
    /// What it is seen to come from.
    pub fixture: Option<Fixture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Fixture {
    Torch,
    Brazier,
    Chandelier,
}

/// Something to look at, which the rules ignore.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Prop {
    /// What stands in a `2` cell of a map.
    Ornament,
    /// A board on a post, for an inscription.
    Sign,
    /// Stained glass, high in a wall.
    Window,
}

/// A line to read: on each face of a wall, or on the sign in an open cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inscription {
    pub cell: Cell,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    /// The name of a creature, an item or a trap. Only the game knows what it stands for.
    pub name: &'static str,
    pub cell: Cell,
    pub asleep: bool,
}
