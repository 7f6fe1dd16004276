//! For each cell, the lights that stand still and reach it, and what stands round it. It is filled
//! once for each level.

use glam::{BVec4, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::enclosure::Enclosure;
use super::lamps::{FourLamps, Lamp};
use crate::game::scene::Scene;
use crate::render::ink::{channels, rgb};
use crate::world::grid::{CARDINALS, Cell, centre_of};
use crate::world::layer::Layer;
use crate::world::level::Level;
use crate::world::ray;
use crate::world::rect::Rect;
use crate::world::terrain::{Ground, Height, Terrain};
use crate::world::theme::Theme;
use crate::world::tile::{Tile, Tiles};

const LAMP_STRENGTH: f32 = 1.7;
/// A cell keeps the strongest of those that reach it.
const MOST_LAMPS: usize = 8;
/// Room for this many open cells is taken at once and kept, so that the heap does not grow with the levels.
const USUAL_CELLS: usize = 3072;
/// A neighbour's floor must be this much higher, or its ceiling lower, to make a corner.
const LEAST_STEP: f32 = 0.15;
const CORNERS: [Cell; 4] = [Cell::ZERO, Cell::X, Cell::Y, Cell::ONE];

pub struct ShadedLamps {
    pub lamps: FourLamps,
    /// For each of the cell's [`CORNERS`], the share of each lamp that gets there.
    seen: [Vec4; 4],
}

impl ShadedLamps {
    #[inline]
    pub fn visibility(&self, within: Vec2) -> Vec4 {
        let [a, b, c, d] = self.seen;
        a.lerp(b, within.x).lerp(c.lerp(d, within.x), within.y)
    }
}

#[derive(Clone, Copy)]
pub struct CellLight {
    groups: (u32, u32),
    /// As the floor finds it. The ends are for the walls.
    below: Enclosure,
    /// The sides and the corners, as the ceiling finds them.
    above: [Vec4; 2],
    pub is_outdoors: bool,
}

impl CellLight {
    fn bare(terrain: Terrain, is_solid: bool) -> Self {
        let ends = Vec2::new(terrain.floor.cells(), terrain.ceiling.map_or(1e4, Height::cells));
        let is_outdoors = terrain.ceiling.is_none() || (is_solid && terrain.roof.is_some());
        Self {
            groups: (0, 0),
            below: Enclosure { ends, ..Enclosure::OPEN },
            above: [Vec4::ZERO; 2],
            is_outdoors,
        }
    }

    #[inline]
    pub fn enclosure(&self, normal: Vec3) -> Enclosure {
        if normal.z > 0.0 {
            Enclosure { ends: Enclosure::OPEN.ends, ..self.below }
        } else if normal.z < 0.0 {
            Enclosure { sides: self.above[0], corners: self.above[1], ..Enclosure::OPEN }
        } else {
            // Only a wall that meets this one, and is as high as the ceiling, darkens it.
            let across = Vec4::new(normal.y, normal.x, normal.y, normal.x).abs();
            Enclosure { sides: self.below.sides * self.above[0] * across, corners: Vec4::ZERO, ..self.below }
        }
    }
}

pub struct LampMap {
    /// Indices into `cells`. The first there serves all that have no entry.
    entries: Layer<u32>,
    cells: Vec<CellLight>,
    groups: Vec<ShadedLamps>,
}

impl Default for LampMap {
    fn default() -> Self {
        Self {
            entries: Layer::uniform(Cell::ZERO, 0),
            cells: Vec::with_capacity(USUAL_CELLS),
            groups: Vec::with_capacity(USUAL_CELLS * MOST_LAMPS / 4),
        }
    }
}

impl LampMap {
    pub fn survey(&mut self, scene: &Scene) {
        let level = &scene.level;
        self.entries = Layer::uniform(level.tiles.size(), 0);
        self.groups.clear();
        self.cells.clear();
        self.cells.push(CellLight::bare(level.terrain[Cell::NEG_ONE], true));
        // A map file has no lights, and may have millions of cells.
        if matches!(level.theme, Theme::Pictures(_)) {
            return;
        }
        // Light is worked out as if doors never opened.
        let tiles = level.tiles.with_doors_shut();
        let lamps = fixed_lamps(scene);
        for cell in tiles.cells().filter(|&cell| tiles[cell] != Tile::Wall) {
            let first = self.groups.len() as u32;
            self.add_groups(&tiles, &lamps, cell);
            let (bare, terrain) = (CellLight::bare(level.terrain[cell], false), level.terrain[cell]);
            let [sides, corners] =
                surroundings(level, cell, |other| other.floor.cells() > terrain.floor.cells() + LEAST_STEP);
            let above = surroundings(level, cell, |other| {
                other.ceiling.is_some_and(|ceiling| ceiling.cells() < bare.below.ends.y - LEAST_STEP)
            });
            self.entries[cell] = self.cells.len() as u32;
            self.cells.push(CellLight {
                groups: (first, self.groups.len() as u32),
                below: Enclosure { sides, corners, ..bare.below },
                above,
                ..bare
            });
        }
    }

    #[inline]
    pub fn cell(&self, cell: Cell) -> &CellLight {
        &self.cells[self.entries[cell] as usize]
    }

    #[inline]
    pub fn lamps(&self, cell: &CellLight) -> &[ShadedLamps] {
        &self.groups[cell.groups.0 as usize..cell.groups.1 as usize]
    }

    fn add_groups(&mut self, tiles: &Tiles, lamps: &[Lamp], cell: Cell) {
        let nearness = |lamp: &Lamp| {
            1.0 - (lamp.position.truncate().distance(centre_of(cell)) - 0.7).max(0.0) / lamp.reach
        };
        let reaching = lamps.iter().filter(|lamp| nearness(lamp) > 0.0);
        let seen = reaching.map(|&lamp| {
            (lamp, CORNERS.map(|corner| share_seen(tiles, lamp.position.truncate(), cell, corner)))
        });
        let mut seen: Vec<_> = seen.filter(|(_, shares)| *shares != [0.0; 4]).collect();
        while seen.len() > MOST_LAMPS {
            let weakest =
                (0..seen.len()).min_by(|&a, &b| nearness(&seen[a].0).total_cmp(&nearness(&seen[b].0)));
            seen.swap_remove(weakest.unwrap_or(0));
        }
        self.groups.extend(seen.chunks(4).map(|four| {
            let four: [_; 4] =
                std::array::from_fn(|index| four.get(index).copied().unwrap_or((Lamp::DARK, [0.0; 4])));
            let seen = std::array::from_fn(|corner| Vec4::from(four.map(|(_, shares)| shares[corner])));
            ShadedLamps { lamps: FourLamps::new(four.map(|(lamp, _)| lamp)), seen }
        }));
    }
}

fn is_open(tiles: &Tiles, cell: Cell) -> bool {
    matches!(tiles.get(cell), Some(Tile::Floor | Tile::Door(_)))
}

/// It is the mean over the cells that meet at the corner, so that neighbours agree and a shadow
/// has no edge. One that touches `cell` only at that point is left out, or light would leak.
fn share_seen(tiles: &Tiles, source: Vec2, cell: Cell, corner: Cell) -> f32 {
    let (point, outward) = ((cell + corner).as_vec2(), corner * 2 - 1);
    let [beside, ahead] = [outward * Cell::X, outward * Cell::Y].map(|step| cell + step);
    let is_joined = is_open(tiles, beside) || is_open(tiles, ahead);
    let meeting = [cell, beside, ahead, cell + outward].into_iter().take(if is_joined { 4 } else { 1 });
    let (lit, all) = meeting.filter(|&other| is_open(tiles, other)).fold((0.0, 0.0), |(lit, all), other| {
        (lit + f32::from(ray::in_sight(tiles, source, point.lerp(centre_of(other), 0.6))), all + 1.0)
    });
    lit / f32::max(all, 1.0)
}

/// The sides and the corners of an [`Enclosure`].
fn surroundings(level: &Level, cell: Cell, encloses: impl Fn(Terrain) -> bool) -> [Vec4; 2] {
    let is_shut = |step: Cell| {
        level.tiles.get(cell + step).is_none_or(|tile| tile == Tile::Wall)
            || encloses(level.terrain[cell + step])
    };
    let [sides, corners] = [CARDINALS, CARDINALS.map(|step| step + step.perp())]
        .map(|steps| Vec4::from(BVec4::from(steps.map(is_shut))));
    [sides, corners * (1.0 - sides) * (1.0 - sides.yzwx())]
}

fn fixed_lamps(scene: &Scene) -> Vec<Lamp> {
    let level = &scene.level;
    let over = |cell: Cell, height: f32, colour: Vec3, reach: f32| Lamp {
        position: centre_of(cell).extend(level.terrain[cell].floor.cells() + height),
        colour,
        reach,
    };
    let lights = level.lights.iter().map(|light| Lamp {
        position: light.position,
        colour: channels(light.colour) * LAMP_STRENGTH,
        reach: light.reach,
    });
    let exit = level.exit.map(|exit| over(exit, 0.8, rgb(0x40ffa0) * 1.3, 5.0));
    let traps = scene.traps.iter().map(|trap| over(trap.cell, 0.3, rgb(0xff3820), 1.4));
    let is_lava = |cell: &Cell| level.terrain[*cell].ground == Ground::Lava;
    // One for each square of four cells.
    let leads =
        |cell: &Cell| Rect { origin: *cell & !1, size: Cell::splat(2) }.cells().find(is_lava) == Some(*cell);
    let lava = level
        .tiles
        .cells()
        .filter(is_lava)
        .filter(leads)
        .map(|cell| over(cell, 0.7, rgb(0xff5818) * 0.9, 4.5));
    lights.chain(exit).chain(traps).chain(lava).collect()
}
