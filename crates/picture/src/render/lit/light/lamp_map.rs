//! For each cell, the lights that stand still and reach it, and what stands round it. It is filled
//! once for each level, and then mended only where the level changes.

use glam::{BVec4, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::enclosure::Enclosure;
use super::lamps::{FourLamps, Lamp};
use super::shadows::{MOST_REACH, Shadows};
use super::sources;
use crate::game::scene::Scene;
use crate::render::lit::styles::Style;
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::layer::Layer;
use crate::world::level::Level;
use crate::world::rect::Rect;
use crate::world::terrain::{Height, Terrain};
use crate::world::theme::Theme;
use crate::world::tile::Tile;

/// A cell keeps the strongest of those that reach it.
const MOST_LAMPS: usize = 8;
/// A lamp that is weaker than this in a cell is left out there.
const FAINTEST: f32 = 0.008;
/// Room for this many open cells and lamps is taken at once and kept, so that the heap does not grow.
const USUAL: (usize, usize) = (4096, 1024);
/// A neighbour's floor must be this much higher, or its ceiling lower, to make a corner.
const LEAST_STEP: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct ShadedLamps {
    pub lamps: FourLamps,
    /// For each of the cell's corners, the share of each lamp that gets there.
    seen: [Vec4; 4],
}

impl ShadedLamps {
    #[inline]
    pub fn visibility(&self, within: Vec2) -> Vec4 {
        let [a, b, c, d] = self.seen;
        a.lerp(b, within.x).lerp(c.lerp(d, within.x), within.y)
    }
}

pub struct CellLight {
    groups: [ShadedLamps; MOST_LAMPS / 4],
    /// Of each lamp there. It is 0 where there is none.
    strengths: [f32; MOST_LAMPS],
    groups_in_use: usize,
    /// As it was when the rest was worked out.
    terrain: Terrain,
    /// As the floor finds it. The ends are for the walls.
    below: Enclosure,
    /// The sides and the corners, as the ceiling finds them.
    above: [Vec4; 2],
    pub is_outdoors: bool,
}

impl CellLight {
    fn bare(terrain: Terrain, is_solid: bool) -> Self {
        Self {
            groups: [ShadedLamps { lamps: FourLamps::DARK, seen: [Vec4::ZERO; 4] }; MOST_LAMPS / 4],
            strengths: [0.0; MOST_LAMPS],
            groups_in_use: 0,
            terrain,
            below: Enclosure { ends: ends_of(terrain), ..Enclosure::OPEN },
            above: [Vec4::ZERO; 2],
            is_outdoors: terrain.ceiling.is_none() || (is_solid && terrain.roof.is_some()),
        }
    }

    fn enclose(&mut self, level: &Level, cell: Cell) {
        let ends = ends_of(level.terrain[cell]);
        let [sides, corners] = surroundings(level, cell, &|other| other.x > ends.x + LEAST_STEP);
        self.below = Enclosure { sides, corners, ends };
        self.above = surroundings(level, cell, &|other| other.y < ends.y - LEAST_STEP);
    }

    fn set(&mut self, slot: usize, lamp: &Lamp, strength: f32, shares: Vec4) {
        let group = &mut self.groups[slot / 4];
        group.lamps.set(slot % 4, lamp);
        for corner in 0..4 {
            group.seen[corner][slot % 4] = shares[corner];
        }
        self.strengths[slot] = strength;
        self.groups_in_use = self.groups_in_use.max(slot / 4 + 1);
    }

    #[inline]
    pub fn lamps(&self) -> &[ShadedLamps] {
        &self.groups[..self.groups_in_use]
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
    /// The lamps that are in `cells`, and room for those that are to be.
    lamps: [Vec<Lamp>; 2],
    shadows: Shadows,
}

impl Default for LampMap {
    fn default() -> Self {
        Self {
            entries: Layer::uniform(Cell::ZERO, 0),
            cells: Vec::with_capacity(USUAL.0),
            lamps: [(); 2].map(|()| Vec::with_capacity(USUAL.1)),
            shadows: Shadows::default(),
        }
    }
}

impl LampMap {
    pub fn survey(&mut self, scene: &Scene, style: &Style) {
        let level = &scene.level;
        self.entries = Layer::uniform(level.tiles.size(), 0);
        self.lamps[0].clear();
        self.cells.clear();
        self.cells.push(CellLight::bare(level.terrain[Cell::NEG_ONE], true));
        // A map file has no lights, and may have millions of cells.
        if matches!(level.theme, Theme::Pictures(_)) {
            return;
        }
        for cell in level.tiles.cells().filter(|&cell| level.tiles[cell] != Tile::Wall) {
            let mut light = CellLight::bare(level.terrain[cell], false);
            light.enclose(level, cell);
            self.entries[cell] = self.cells.len() as u32;
            self.cells.push(light);
        }
        self.mend(scene, style);
    }

    /// Follows floors that have moved, and lights that have come or gone.
    pub fn mend(&mut self, scene: &Scene, style: &Style) {
        let level = &scene.level;
        for cell in level.tiles.cells() {
            if self
                .entry(cell)
                .is_some_and(|own| std::mem::replace(&mut own.terrain, level.terrain[cell]) != own.terrain)
            {
                for near in Rect::around(cell, 1).cells() {
                    if let Some(light) = self.entry(near) {
                        light.enclose(level, near);
                    }
                }
            }
        }
        let [old, mut new] = std::mem::take(&mut self.lamps);
        sources::gather(&mut new, scene, style);
        for (lamps, others, is_lit) in [(&old, &new, false), (&new, &old, true)] {
            for (index, lamp) in lamps.iter().enumerate() {
                if others.get(index) != Some(lamp) && !others.contains(lamp) {
                    self.switch(level, lamp, is_lit);
                }
            }
        }
        self.lamps = [new, old];
    }

    #[inline]
    pub fn cell(&self, cell: Cell) -> &CellLight {
        &self.cells[self.entries[cell] as usize]
    }

    fn entry(&mut self, cell: Cell) -> Option<&mut CellLight> {
        let index = self.entries[cell] as usize;
        self.cells.get_mut(index).filter(|_| index > 0)
    }

    fn switch(&mut self, level: &Level, lamp: &Lamp, is_lit: bool) {
        let (source, reach) =
            (cell_at(lamp.position.truncate()), ((lamp.reach + 0.9) as i32).min(MOST_REACH));
        self.shadows.cast(&level.tiles, source, reach);
        for cell in Rect::around(source, reach).cells() {
            let gap = lamp.position.truncate().distance_squared(centre_of(cell)).sqrt();
            let (index, nearness) = (self.entries[cell] as usize, 1.0 - (gap - 0.7) / lamp.reach);
            if index == 0 || nearness <= 0.0 {
                continue;
            }
            let (light, shares) = (&mut self.cells[index], self.shadows.at_corners(cell));
            let (strength, mut weakest) =
                (nearness * nearness * shares.max_element() * lamp.colour.max_element(), 0);
            for slot in 0..MOST_LAMPS {
                if !is_lit && light.groups[slot / 4].lamps.is_in(slot % 4, lamp) {
                    light.set(slot, &Lamp::DARK, 0.0, Vec4::ZERO);
                }
                weakest = if light.strengths[slot] < light.strengths[weakest] { slot } else { weakest };
            }
            if is_lit && strength > light.strengths[weakest].max(FAINTEST) {
                light.set(weakest, lamp, strength, shares);
            }
        }
    }
}

/// The heights of a floor and its ceiling.
fn ends_of(terrain: Terrain) -> Vec2 {
    Vec2::new(terrain.floor.cells(), terrain.ceiling.map_or(1e4, Height::cells))
}

/// The sides and the corners of an [`Enclosure`].
fn surroundings(level: &Level, cell: Cell, encloses: &dyn Fn(Vec2) -> bool) -> [Vec4; 2] {
    let is_shut = |step: Cell| {
        level.tiles.get(cell + step).is_none_or(|tile| tile == Tile::Wall)
            || encloses(ends_of(level.terrain[cell + step]))
    };
    let [sides, corners] = [CARDINALS, CARDINALS.map(|step| step + step.perp())]
        .map(|steps| Vec4::from(BVec4::from(steps.map(is_shut))));
    [sides, corners * (1.0 - sides) * (1.0 - sides.yzwx())]
}
