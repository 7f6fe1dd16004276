//! A level under construction, and the verbs in which the regions build it.

use super::Brief;
use super::dice::Dice;
use super::generator::{Generator, Spot};
use crate::world::device::NO_SIGNAL;
use crate::world::grid::{CARDINALS, Cell, Grid, cell_at};
use crate::world::lamps::{self, rgb};
use crate::world::layer::Layer;
use crate::world::level::{Fixture, Level, Prop, Spawn};
use crate::world::noise::noise;
use crate::world::rect::Rect;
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
    pub generator: &'static Generator,
    pub dice: &'a mut Dice,
    pub parts: Grid<Part>,
    /// What is now being made.
    pub part: Part,
    /// The cells by which the ways join up. No verb blocks one, so the loop stays whole whatever a region builds.
    pub aisles: Grid<bool>,
    /// The cells that can be walked to, outside the drawn rooms, once all is built.
    pub walked: Grid<bool>,
    /// It makes one level's patches unlike another's.
    pub salt: u32,
}

pub fn height(hundredths: i32) -> Height {
    Height(hundredths as i16)
}

impl<'a> Site<'a> {
    /// Solid rock, or else nothing at all.
    pub fn new(brief: &Brief, size: Cell, dice: &'a mut Dice) -> Self {
        let (generator, theme) = (brief.generator, Theme::Scenery(brief.region.scenery()));
        let tile = if generator.is_void() { Tile::Floor } else { Tile::Wall };
        let mut level = Level::new(Grid::filled(size, tile), Cell::ZERO, theme);
        if generator.has_sky {
            let ground = generator.gulf.unwrap_or_default();
            let roof = generator.gulf.is_none().then_some(Height(180));
            level.terrain = Layer::uniform(
                size,
                Terrain {
                    ground,
                    floor: Height(if roof.is_some() { 0 } else { 120 }),
                    ceiling: None,
                    roof,
                    finish: None,
                },
            );
        }
        level.depth = brief.depth;
        let (parts, aisles) = (Grid::filled(size, Part::Rock), Grid::filled(size, false));
        Self {
            level,
            generator,
            parts,
            part: Part::Rock,
            walked: aisles.clone(),
            aisles,
            salt: dice.roll(0, 1 << 30) as u32,
            dice,
        }
    }

    /// From 0 to 99. Each `purpose` gives an unrelated number.
    pub fn percent(&self, place: Cell, purpose: u32) -> i32 {
        (noise(place, self.salt + purpose) * 100.0) as i32
    }

    pub fn spot(&self, cell: Cell, at: Cell, half: Cell, floor: i32, style: i32) -> Spot {
        let mut patch = 0;
        for &corner in &[Cell::ZERO, Cell::X, Cell::Y, Cell::ONE] {
            let weights = PATCH - (cell % PATCH - corner * PATCH).abs();
            patch += self.percent(cell / PATCH + corner, 1) * weights.element_product();
        }
        Spot { cell, at, half, floor, style, chance: self.percent(cell, 0), patch: patch / (PATCH * PATCH) }
    }

    pub fn floor(&self, cell: Cell) -> i32 {
        self.level.terrain[cell].floor.0.into()
    }

    /// Clears `cell`. In the heart the ceiling stays at least as high as it was.
    pub fn open(&mut self, cell: Cell, ground: Ground, floor: i32, ceiling: i32) {
        let mut ceiling = Some(height(ceiling)).filter(|_| !self.generator.has_sky);
        if self.parts[cell] != Part::Rock {
            ceiling = ceiling.max(self.level.terrain[cell].ceiling);
            self.clear(cell);
        }
        self.level.terrain[cell] =
            Terrain { ground, floor: height(floor), ceiling, roof: None, finish: None };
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
            self.level.terrain[cell].roof = self.generator.has_sky.then_some(height(self.floor(cell) + tall));
        }
    }

    /// Under the sky, a beam whose underside is `above` the floor.
    pub fn lintel(&mut self, cell: Cell, above: i32) {
        let underside = self.floor(cell) + above;
        let terrain = &mut self.level.terrain[cell];
        (terrain.ceiling, terrain.roof) = (Some(height(underside)), Some(height(underside + 45)));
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

    /// Tells `visit` of each cell of rock or void that touches ground, and of the highest floor that it touches.
    pub fn for_each_shore(&mut self, visit: &dyn Fn(&mut Self, Cell, i32)) {
        let mut shores = Grid::filled(self.parts.size(), i32::MIN);
        let is_ground = |site: &Self, cell: Cell| {
            site.parts[cell] != Part::Rock && site.level.terrain[cell].ground != Ground::Void
        };
        for cell in self.parts.cells().filter(|&cell| is_ground(self, cell)) {
            for other in Rect::around(cell, 1).cells() {
                shores[other] = shores[other].max(self.floor(cell));
            }
        }
        for cell in self.parts.cells() {
            if shores[cell] > i32::MIN && !is_ground(self, cell) && self.parts[cell] != Part::Drawn {
                visit(self, cell, shores[cell]);
            }
        }
    }

    /// Whether it is floor, with nothing on it.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.level.tiles.get(cell) == Some(Tile::Floor)
            && !self.level.terrain[cell].ground.is_deadly()
            && self.level.props[cell].is_none()
    }

    /// Whether it can be walked to, and is out of the way.
    pub fn is_aside(&self, cell: Cell) -> bool {
        self.walked[cell] && !self.aisles[cell]
    }

    /// A wall that the player can walk up to in `cell`. Those under the sky are too broken to bear anything.
    pub fn wall_beside(&self, cell: Cell) -> Option<Cell> {
        let is_wall =
            |wall: &Cell| self.level.tiles[*wall] == Tile::Wall && self.level.props[*wall].is_none();
        CARDINALS
            .iter()
            .map(|&step| cell + step)
            .find(is_wall)
            .filter(|_| self.walked[cell] && !self.generator.has_sky)
    }

    /// By chance, a cell of an area that is not yet used and that `suits`.
    pub fn choose(&mut self, bounds: Rect, suits: &dyn Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let (mut chosen, mut others) = (None, 0);
        for cell in bounds.cells() {
            if self.parts[cell] == Part::Area
                && self.is_bare(cell)
                && suits(self, cell)
                && self.level.posts.iter().all(|post| post.cell != cell)
                && self.level.spawns.iter().all(|spawn| spawn.cell != cell)
            {
                if self.dice.roll(0, others) == 0 {
                    chosen = Some(cell);
                }
                others += 1;
            }
        }
        chosen
    }

    pub fn lamp(&mut self, cell: Cell, fixture: Fixture, colour: u32) {
        self.level.lights.push(lamps::light_in(&self.level, cell, Some(fixture), rgb(colour)));
    }
}
