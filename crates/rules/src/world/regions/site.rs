//! A level under construction, and the verbs in which the regions build it.

use super::Brief;
use super::dice::Dice;
use super::manner::{Manner, Spot};
use crate::world::device::NO_SIGNAL;
use crate::world::grid::{CARDINALS, Cell, Grid, cell_at};
use crate::world::lamps::{self, rgb};
use crate::world::layer::Layer;
use crate::world::level::{Fixture, Level, Prop, Spawn};
use crate::world::noise::noise;
use crate::world::terrain::{Ground, Height, Terrain};
use crate::world::theme::Theme;
use crate::world::tile::Tile;

/// Cells from one peak of a [`Spot::patch`] to the next.
const PATCH: i32 = 4;

/// What a cell was opened for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Rock,
    Heart,
    Way,
    Area,
    Drawn,
}

pub struct Site<'a> {
    pub level: Level,
    pub manner: &'static Manner,
    pub dice: &'a mut Dice,
    pub parts: Grid<Part>,
    /// What is now being made.
    pub part: Part,
    /// The cells by which the ways join up. No verb blocks one, so the loop stays whole whatever a region builds.
    pub aisles: Grid<bool>,
    /// It makes one level's patches unlike another's.
    pub salt: u32,
}

pub fn height(hundredths: i32) -> Height {
    Height(hundredths as i16)
}

impl<'a> Site<'a> {
    /// Solid rock, or else nothing at all.
    pub fn new(brief: &Brief, size: Cell, dice: &'a mut Dice) -> Self {
        let (manner, theme) = (brief.manner, Theme::Scenery(brief.region.scenery()));
        let mut level = Level::new(Grid::filled(size, Tile::Wall), Cell::ZERO, theme);
        if manner.has_sky {
            let ground = manner.gulf.unwrap_or_default();
            let roof = manner.gulf.is_none().then_some(Height(150));
            level.terrain = Layer::uniform(size, Terrain { ground, floor: Height(0), ceiling: None, roof });
        }
        level.depth = brief.depth;
        let (parts, aisles) = (Grid::filled(size, Part::Rock), Grid::filled(size, false));
        Self { level, manner, parts, part: Part::Rock, aisles, salt: dice.roll(0, 1 << 30) as u32, dice }
    }

    pub fn spot(&self, cell: Cell, at: Cell, half: Cell, floor: i32, style: i32) -> Spot {
        let percent = |place: Cell, purpose| (noise(place, self.salt + purpose) * 100.0) as i32;
        let mut patch = 0;
        for corner in [Cell::ZERO, Cell::X, Cell::Y, Cell::ONE] {
            let weights = PATCH - (cell % PATCH - corner * PATCH).abs();
            patch += percent(cell / PATCH + corner, 1) * weights.element_product();
        }
        Spot { cell, at, half, floor, style, chance: percent(cell, 0), patch: patch / (PATCH * PATCH) }
    }

    pub fn floor(&self, cell: Cell) -> i32 {
        self.level.terrain[cell].floor.0.into()
    }

    /// Clears `cell`. In the heart the ceiling stays at least as high as it was.
    pub fn open(&mut self, cell: Cell, ground: Ground, floor: i32, ceiling: i32) {
        let mut ceiling = Some(height(ceiling)).filter(|_| !self.manner.has_sky);
        if self.parts[cell] != Part::Rock {
            ceiling = ceiling.max(self.level.terrain[cell].ceiling);
            self.clear(cell);
        }
        self.level.terrain[cell] = Terrain { ground, floor: height(floor), ceiling, roof: None };
        (self.level.tiles[cell], self.parts[cell]) = (Tile::Floor, self.part);
    }

    /// Takes away all that stands or hangs in `cell`.
    pub fn clear(&mut self, cell: Cell) {
        self.level.props[cell] = None;
        self.level.lights.retain(|light| cell_at(light.position.truncate()) != cell);
        self.level.spawns.retain(|spawn| spawn.cell != cell);
    }

    pub fn cover(&mut self, cell: Cell, ground: Ground) {
        self.level.terrain[cell].ground = ground;
    }

    /// Raises or sinks the floor, and changes the ground. An aisle stays as it was, or bridges a deep place.
    pub fn lift(&mut self, cell: Cell, ground: Ground, rise: i32) {
        if !self.aisles[cell] {
            self.level.terrain[cell].floor = height(self.floor(cell) + rise);
            self.cover(cell, ground);
        } else if ground.is_deadly() {
            self.cover(cell, Ground::Bridge);
        }
    }

    /// A wall, a pillar or a grate. Under the sky it stands `tall` above the floor.
    pub fn build(&mut self, cell: Cell, tile: Tile, tall: i32) {
        if !self.aisles[cell] {
            self.level.tiles[cell] = tile;
            self.level.terrain[cell].roof = self.manner.has_sky.then_some(height(self.floor(cell) + tall));
        }
    }

    /// Only a window goes on a wall, and nothing goes on lava or the void.
    pub fn put(&mut self, cell: Cell, prop: Prop) {
        if prop == Prop::Window || (self.is_bare(cell) && !(prop.is_solid() && self.aisles[cell])) {
            self.level.props[cell] = Some(prop);
        }
    }

    /// Puts one of `props` there, in `percent` of cells.
    pub fn scatter(&mut self, spot: &Spot, percent: i32, props: &[Prop]) {
        if spot.chance < percent {
            self.put(spot.cell, props[spot.chance as usize % props.len()]);
        }
    }

    pub fn spikes(&mut self, cell: Cell) {
        if self.is_bare(cell) && !self.aisles[cell] {
            self.level.spawns.push(Spawn {
                name: "spikes",
                cell,
                asleep: false,
                signal: NO_SIGNAL,
                elite: false,
            });
        }
    }

    /// Whether it is floor, with nothing on it.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.level.tiles.get(cell) == Some(Tile::Floor)
            && !self.level.terrain[cell].ground.is_deadly()
            && self.level.props[cell].is_none()
    }

    /// The step from `cell` to a wall beside it.
    pub fn wall_beside(&self, cell: Cell) -> Option<Cell> {
        CARDINALS.into_iter().find(|&step| self.level.tiles.get(cell + step) == Some(Tile::Wall))
    }

    pub fn lamp(&mut self, cell: Cell, fixture: Fixture, colour: u32) {
        self.level.lights.push(lamps::light_in(&self.level, cell, Some(fixture), rgb(colour)));
    }

    /// A light with no source, `above` the floor, in the region's rarer colour.
    pub fn glow(&mut self, cell: Cell, above: i32, reach: f32) {
        let mut light = lamps::light_in(&self.level, cell, None, rgb(self.manner.flames[1]));
        (light.position.z, light.reach) = (height(self.floor(cell) + above).cells(), reach);
        self.level.lights.push(light);
    }
}
