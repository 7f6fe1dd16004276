//! The fixed lamps that reach one cell, and what stands round it.

use glam::{BVec4, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::lamps::{FourLamps, Lamp};
use super::occlusion::AmbientOcclusion;
use crate::world::grid::{CARDINALS, Cell};
use crate::world::level::Level;
use crate::world::terrain::{Height, Terrain};
use crate::world::tile::Tile;

/// A cell keeps the strongest of those that reach it.
const MOST_LAMPS: usize = 8;
/// A lamp that is weaker than this in a cell is left out there.
const FAINTEST: f32 = 0.008;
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
    pub terrain: Terrain,
    /// As the floor finds it. The ends are for the walls.
    below: AmbientOcclusion,
    /// The sides and the corners, as the ceiling finds them.
    above: [Vec4; 2],
    pub is_outdoors: bool,
}

impl CellLight {
    pub fn bare(terrain: Terrain, is_solid: bool) -> Self {
        Self {
            groups: [ShadedLamps { lamps: FourLamps::DARK, seen: [Vec4::ZERO; 4] }; MOST_LAMPS / 4],
            strengths: [0.0; MOST_LAMPS],
            groups_in_use: 0,
            terrain,
            below: AmbientOcclusion { ends: ends_of(terrain), ..AmbientOcclusion::OPEN },
            above: [Vec4::ZERO; 2],
            is_outdoors: terrain.ceiling.is_none() || (is_solid && terrain.roof.is_some()),
        }
    }

    pub fn enclose(&mut self, level: &Level, cell: Cell) {
        let ends = ends_of(level.terrain[cell]);
        let [sides, corners] = surroundings(level, cell, &|other| other.x > ends.x + LEAST_STEP);
        self.below = AmbientOcclusion { sides, corners, ends };
        self.above = surroundings(level, cell, &|other| other.y < ends.y - LEAST_STEP);
    }

    /// `shares` are for the cell's corners. It takes the place of a weaker lamp, if there is one.
    pub fn add(&mut self, lamp: &Lamp, strength: f32, shares: Vec4) {
        let mut weakest = 0;
        for slot in 1..MOST_LAMPS {
            weakest = if self.strengths[slot] < self.strengths[weakest] { slot } else { weakest };
        }
        if strength > FAINTEST && strength > self.strengths[weakest] {
            self.set(weakest, lamp, strength, shares);
        }
    }

    pub fn remove(&mut self, lamp: &Lamp) {
        for slot in 0..MOST_LAMPS {
            if self.groups[slot / 4].lamps.is_in(slot % 4, lamp) {
                self.set(slot, &Lamp::DARK, 0.0, Vec4::ZERO);
            }
        }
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
    pub fn occlusion(&self, normal: Vec3) -> AmbientOcclusion {
        if normal.z > 0.0 {
            AmbientOcclusion { ends: AmbientOcclusion::OPEN.ends, ..self.below }
        } else if normal.z < 0.0 {
            AmbientOcclusion { sides: self.above[0], corners: self.above[1], ..AmbientOcclusion::OPEN }
        } else {
            // Only a wall that meets this one, and is as high as the ceiling, darkens it.
            let across = Vec4::new(normal.y, normal.x, normal.y, normal.x).abs();
            AmbientOcclusion {
                sides: self.below.sides * self.above[0] * across,
                corners: Vec4::ZERO,
                ..self.below
            }
        }
    }
}

/// The heights of a floor and its ceiling.
fn ends_of(terrain: Terrain) -> Vec2 {
    Vec2::new(terrain.floor.cells(), terrain.ceiling.map_or(1e4, Height::cells))
}

/// The sides and the corners of an [`AmbientOcclusion`].
fn surroundings(level: &Level, cell: Cell, encloses: &dyn Fn(Vec2) -> bool) -> [Vec4; 2] {
    let is_shut = |step: Cell| {
        level.tiles.get(cell + step).is_none_or(|tile| tile == Tile::Wall)
            || encloses(ends_of(level.terrain[cell + step]))
    };
    let [sides, corners] = [CARDINALS, CARDINALS.map(|step| step + step.perp())]
        .map(|steps| Vec4::from(BVec4::from(steps.map(is_shut))));
    [sides, corners * (1.0 - sides) * (1.0 - sides.yzwx())]
}
